#include "ui/web/network.h"

#include "base/error.h"
#include "base/text.h"

#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/socket.h>
#include <unistd.h>

enum { USUAL_PORT = 7373, PORTS_TRIED = 10, PORT_MAX = 65535 };

static bool is_within(uint32_t address, uint32_t network, int bits)
{
    return address >> (32 - bits) == network >> (32 - bits);
}

Reach network_reach(const char *interface, const char *address, bool point_to_point)
{
    const char *const *prefixes = TEXTS("br-", "bridge", "cni", "docker", "flannel", "lxc", "lxd",
                                        "nordlynx", "podman", "ppp", "tailscale", "tap", "tun",
                                        "utun", "vboxnet", "veth", "virbr", "vmnet", "wg", "zt");
    uint32_t number = ntohl(inet_addr(address));
    bool is_virtual = point_to_point || text_take_any(&interface, prefixes);
    bool is_private = is_within(number, 0x0A000000, 8) || is_within(number, 0xAC100000, 12) ||
                      is_within(number, 0xC0A80000, 16);
    bool is_shared = is_within(number, 0x64400000, 10) || is_within(number, 0xA9FE0000, 16);

    if (is_within(number, 0x7F000000, 8))
        return REACH_LOOPBACK;
    if (!is_private && !is_shared)
        return REACH_PUBLIC;
    return is_shared || is_virtual ? REACH_VIRTUAL : REACH_LOCAL;
}

GPtrArray *network_addresses(void)
{
    GPtrArray *addresses = g_ptr_array_new();
    struct ifaddrs *all = NULL;

    getifaddrs(&all);
    for (Reach reach = REACH_LOCAL; reach <= REACH_PUBLIC; reach++) {
        for (const struct ifaddrs *each = all; each; each = each->ifa_next) {
            if (!each->ifa_addr || each->ifa_addr->sa_family != AF_INET ||
                !(each->ifa_flags & IFF_RUNNING))
                continue;
            const char *text =
                text_scratch(inet_ntoa(((struct sockaddr_in *)each->ifa_addr)->sin_addr));

            if (network_reach(each->ifa_name, text, each->ifa_flags & IFF_POINTOPOINT) == reach)
                texts_add_once(addresses, text);
        }
    }
    if (all)
        freeifaddrs(all);
    return addresses;
}

/* Returns -1 with errno set, if it fails. */
static int listen_at(struct in_addr host, int port)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons((uint16_t)port), .sin_addr = host};
    int listener = socket(AF_INET, SOCK_STREAM, 0);

    if (listener < 0)
        return -1;
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(listener, (struct sockaddr *)&address, sizeof address) == 0 &&
        listen(listener, SOMAXCONN) == 0)
        return listener;
    int fault = errno;

    close(listener);
    errno = fault;
    return -1;
}

int network_listen(const char *address, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(address, ":", 2);
    bool has_port = parts[0] && parts[1];
    gint64 port = USUAL_PORT;
    struct in_addr host;

    if (!parts[0] ||
        inet_pton(AF_INET, text_same(parts[0], "localhost") ? "127.0.0.1" : parts[0], &host) != 1 ||
        (has_port && !g_ascii_string_to_signed(parts[1], 10, 0, PORT_MAX, &port, NULL))) {
        error_input(error, "\"%s\" is no IPv4 address and port, such as 192.168.1.5:%d",
                    text_excerpt(address), USUAL_PORT);
        return -1;
    }
    int listener = listen_at(host, (int)port);

    for (int more = 1; listener < 0 && errno == EADDRINUSE && !has_port && more < PORTS_TRIED;
         more++)
        listener = listen_at(host, (int)port + more);
    if (listener < 0)
        error_input(error, "nothing can be served at %s: %s", address, g_strerror(errno));
    return listener;
}

char *network_own_address(int socket)
{
    struct sockaddr_in address = {0};

    getsockname(socket, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    return g_strdup_printf("%s:%d", inet_ntoa(address.sin_addr), ntohs(address.sin_port));
}

bool network_has_hung_up(int socket)
{
    char byte;

    return recv(socket, &byte, 1, MSG_PEEK | MSG_DONTWAIT) >= 0 ||
           (errno != EAGAIN && errno != EINTR);
}

void network_hang_up(int socket)
{
    shutdown(socket, SHUT_RDWR);
}
