#include "ui/web/server.h"

#include "base/built_in.h"
#include "base/error.h"
#include "ui/web/audiences.h"
#include "ui/web/client.h"
#include "ui/web/network.h"

#include <string.h>

/* docs/phones.md states these. */
enum {
    CONNECTIONS_MAX = 256,
    CONNECTIONS_OF_ONE_ADDRESS_MAX = 64,
    STREAMS_OF_ONE_LINK_MAX = 32,
    REQUESTS_OF_ONE_LINK_MAX = 200, /* in a second */
    CONNECTION_BYTES_MAX = 16 * 1024,
    PATIENCE_SECONDS = 10,
    TICK_MS = 250,
};

#define HEARTBEAT (10 * G_TIME_SPAN_SECOND)

struct Server {
    struct MHD_Daemon *daemon;
    Audiences *audiences;
    char *address;
    GPtrArray *clients; /* oldest first */
    bool has_news;      /* for the GM's screen */
    bool can_read;      /* the campaign's file, in this pass */
    gint64 last_tick;

    gint64 second;        /* the one in which requests are being counted */
    GHashTable *requests; /* from each link's key to their number */
};

static void note_connection(void *context, struct MHD_Connection *connection, void **own,
                            enum MHD_ConnectionNotificationCode code)
{
    Server *server = context;

    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
        *own = client_new(connection);
        g_ptr_array_add(server->clients, *own);
        return;
    }
    server->has_news = server->has_news || ((Client *)*own)->streams;
    g_ptr_array_remove(server->clients, *own);
}

static const char *header(const Client *client, const char *name)
{
    return MHD_lookup_connection_value(client->connection, MHD_HEADER_KIND, name);
}

static bool is_too_often(Server *server, const char *key)
{
    gint64 second = g_get_monotonic_time() / G_TIME_SPAN_SECOND;

    if (second != server->second)
        g_hash_table_remove_all(server->requests);
    server->second = second;
    int count = GPOINTER_TO_INT(g_hash_table_lookup(server->requests, key)) + 1;

    g_hash_table_insert(server->requests, g_strdup(key), GINT_TO_POINTER(count));
    return count > REQUESTS_OF_ONE_LINK_MAX;
}

/* Reads its headers. Returns the status with which it is refused, or 0. */
static unsigned admit(Server *server, Client *client, const char *method, const char *url)
{
    g_autofree char *address = network_own_address(client->socket);
    const char *length = header(client, "Content-Length");

    client->route = route_read(method, url);
    if (client->route.resource &&
        route_is_own_host(header(client, "Host"), header(client, "Origin"), address))
        client->viewer = audiences_viewer(server->audiences, client->route.key);
    if (client->viewer == NONE || (client->viewer == 0 && client->route.resource == RESOURCE_DIE))
        return MHD_HTTP_NOT_FOUND;
    if (is_too_often(server, client->route.key))
        return MHD_HTTP_TOO_MANY_REQUESTS;
    return length && g_ascii_strtoull(length, NULL, 10) > ROUTE_BODY_MAX
               ? MHD_HTTP_CONTENT_TOO_LARGE
               : 0;
}

static bool is_watching(const Client *client, Id viewer)
{
    return client->streams && !client->dropped && client->viewer == viewer;
}

/* A link's oldest streams make room: they are those of pages that have gone to sleep. */
static enum MHD_Result start_stream(Server *server, Client *client)
{
    int count = 1;

    for (guint i = server->clients->len; i-- > 0;)
        if (is_watching(server->clients->pdata[i], client->viewer) &&
            ++count > STREAMS_OF_ONE_LINK_MAX)
            client_drop(server->clients->pdata[i]);
    server->has_news = true;
    return client_start_stream(client);
}

static unsigned take_die(Server *server, const Client *client)
{
    SentDie die;

    if (strlen(client->body) != client->body_length || !route_read_die(client->body, &die))
        return MHD_HTTP_BAD_REQUEST;
    Receipt receipt = audiences_receive(server->audiences, client->viewer, &die);

    server->has_news = server->has_news || receipt == RECEIPT_TAKEN;
    if (receipt == RECEIPT_TAKEN)
        return MHD_HTTP_NO_CONTENT;
    return receipt == RECEIPT_NOT_ASKED ? MHD_HTTP_CONFLICT : MHD_HTTP_BAD_REQUEST;
}

static enum MHD_Result send_state(Server *server, Client *client)
{
    const char *state = audiences_state(server->audiences, client->viewer);

    return client_answer(client, state ? MHD_HTTP_OK : MHD_HTTP_SERVICE_UNAVAILABLE,
                         "application/json", state);
}

static enum MHD_Result send_file(Client *client, const char *name, const char *type)
{
    return client_answer(client, MHD_HTTP_OK, text_format("text/%s; charset=utf-8", type),
                         built_in_text(text_format("ui/web/pages/%s", name)));
}

/* The link may have been revoked while the body was coming. */
static enum MHD_Result answer(Server *server, Client *client)
{
    bool is_good = audiences_viewer(server->audiences, client->route.key) == client->viewer;

    switch (is_good ? client->route.resource : RESOURCE_NONE) {
    case RESOURCE_PAGE:
        return send_file(client, "page.html", "html");
    case RESOURCE_STYLE:
        return send_file(client, "page.css", "css");
    case RESOURCE_SCRIPT:
        return send_file(client, "page.js", "javascript");
    case RESOURCE_STATE:
        return send_state(server, client);
    case RESOURCE_EVENTS:
        return start_stream(server, client);
    case RESOURCE_DIE:
        return client_answer(client, take_die(server, client), NULL, NULL);
    default:
        return client_answer(client, MHD_HTTP_NOT_FOUND, NULL, NULL);
    }
}

/* It is called for the headers, then for each piece of the body, and then once more. */
static enum MHD_Result handle(void *context, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version G_GNUC_UNUSED,
                              const char *piece, size_t *size, void **request)
{
    Client *client =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;

    if (!((Server *)context)->can_read)
        return MHD_NO;
    if (!*request) {
        unsigned refusal = admit(context, client, method, url);

        *request = client;
        return refusal ? client_answer(client, refusal, NULL, NULL) : MHD_YES;
    }
    if (client->viewer == NONE || client->body_length + *size > ROUTE_BODY_MAX)
        return MHD_NO;
    if (*size == 0)
        return answer(context, client);
    memcpy(client->body + client->body_length, piece, *size);
    client->body_length += *size;
    *size = 0;
    return MHD_YES;
}

Server *server_start(Session *session, const char *address, GError **error)
{
    int listener = network_listen(address, error);

    if (listener < 0)
        return NULL;
    Server *server = g_new(Server, 1);

    *server = (Server){
        .audiences = audiences_new(session),
        .address = network_own_address(listener),
        .clients = g_ptr_array_new_with_free_func((GDestroyNotify)client_free),
        .requests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    struct MHD_OptionItem options[] = {
        {MHD_OPTION_LISTEN_SOCKET, listener, NULL},
        {MHD_OPTION_CONNECTION_LIMIT, CONNECTIONS_MAX, NULL},
        {MHD_OPTION_PER_IP_CONNECTION_LIMIT, CONNECTIONS_OF_ONE_ADDRESS_MAX, NULL},
        {MHD_OPTION_CONNECTION_MEMORY_LIMIT, CONNECTION_BYTES_MAX, NULL},
        {MHD_OPTION_CONNECTION_TIMEOUT, PATIENCE_SECONDS, NULL},
        {MHD_OPTION_END, 0, NULL},
    };

    server->daemon = MHD_start_daemon(MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, handle, server,
                                      MHD_OPTION_ARRAY, options, MHD_OPTION_NOTIFY_CONNECTION,
                                      note_connection, server, MHD_OPTION_END);
    if (server->daemon)
        return server;
    error_input(error, "the server at %s could not be started", server->address);
    server_stop(server);
    return NULL;
}

/* The daemon must not be stopped while a connection is suspended. */
void server_stop(Server *server)
{
    EACH_POINTER (Client, client, server->clients)
        client_drop(client);
    if (server->daemon)
        MHD_stop_daemon(server->daemon);
    audiences_free(server->audiences);
    g_free(server->address);
    g_ptr_array_unref(server->clients);
    g_hash_table_unref(server->requests);
    g_free(server);
}

const char *server_address(const Server *server)
{
    return server->address;
}

int server_awaits(Server *server, Awaited *awaited)
{
    MHD_UNSIGNED_LONG_LONG wait = TICK_MS;
    fd_set failing;

    FD_ZERO(&failing);
    MHD_get_fdset(server->daemon, &awaited->reading, &awaited->writing, &failing,
                  &awaited->highest);
    MHD_get_timeout(server->daemon, &wait);
    return (int)CLAMP(wait, 1, TICK_MS);
}

/* `good_keys` holds those that this pass has found good. */
static bool is_still_good(const Server *server, Client *client, GHashTable *good_keys)
{
    if (!g_hash_table_contains(good_keys, client->route.key) &&
        audiences_viewer(server->audiences, client->route.key) != client->viewer)
        return false;
    g_hash_table_add(good_keys, client->route.key);
    return true;
}

/* No state goes out on a link that has not just been found good. */
static void tend_stream(Server *server, Client *client, GHashTable *good_keys, gint64 now,
                        bool ticks)
{
    const char *state = audiences_state(server->audiences, client->viewer);
    bool is_new = state && g_strcmp0(state, client->state) != 0;

    if (!is_new && !ticks)
        return;
    if (!is_still_good(server, client, good_keys) || (ticks && network_has_hung_up(client->socket)))
        client_drop(client);
    else if (is_new || now > client->since + HEARTBEAT)
        client_send(client, is_new ? state : NULL);
}

bool server_run(Server *server)
{
    gint64 now = g_get_monotonic_time();
    g_autoptr(GHashTable) good_keys = g_hash_table_new(g_str_hash, g_str_equal);
    bool ticks = now >= server->last_tick + TICK_MS * G_TIME_SPAN_MILLISECOND;

    server->last_tick = ticks ? now : server->last_tick;
    server->has_news = false;
    server->can_read = audiences_begin(server->audiences);
    MHD_run(server->daemon);
    EACH_POINTER (Client, client, server->clients) {
        if (client->streams && !client->dropped && server->can_read)
            tend_stream(server, client, good_keys, now, ticks);
        else if (now > client->since + PATIENCE_SECONDS * G_TIME_SPAN_SECOND)
            client_drop(client);
    }
    MHD_run(server->daemon);
    audiences_end(server->audiences);
    return server->has_news;
}

bool server_has_joined(const Server *server, Id viewer)
{
    EACH_POINTER (const Client, client, server->clients)
        if (is_watching(client, viewer))
            return true;
    return false;
}
