#include "ui/web/client.h"

#include "ui/web/network.h"

#include <string.h>

enum { BLOCK_BYTES = 8 * 1024 };

static const char *const headers[][2] = {
    {"Cache-Control", "no-store"},
    {"Referrer-Policy", "no-referrer"},
    {"X-Content-Type-Options", "nosniff"},
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; "
     "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"Connection", "close"},
};

Client *client_new(struct MHD_Connection *connection)
{
    Client *client = g_new(Client, 1);

    *client = (Client){
        .connection = connection,
        .socket =
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
        .since = g_get_monotonic_time(),
        .viewer = NONE,
        .unsent = g_string_new(NULL),
    };
    return client;
}

void client_free(Client *client)
{
    g_free(client->state);
    g_string_free(client->unsent, TRUE);
    g_free(client);
}

static enum MHD_Result queue(Client *client, unsigned status, const char *type,
                             struct MHD_Response *response)
{
    if (!response)
        return MHD_NO;
    for (size_t i = 0; i < G_N_ELEMENTS(headers); i++)
        MHD_add_response_header(response, headers[i][0], headers[i][1]);
    if (type)
        MHD_add_response_header(response, "Content-Type", type);
    enum MHD_Result result = MHD_queue_response(client->connection, status, response);

    MHD_destroy_response(response);
    return result;
}

enum MHD_Result client_answer(Client *client, unsigned status, const char *type, const char *text)
{
    return queue(client, status, type,
                 MHD_create_response_from_buffer(text ? strlen(text) : 0, (char *)text,
                                                 MHD_RESPMEM_MUST_COPY));
}

/* With nothing to write, the connection is suspended, or the loop would spin. */
static ssize_t read_stream(void *context, uint64_t position G_GNUC_UNUSED, char *bytes, size_t room)
{
    Client *client = context;

    if (client->dropped)
        return MHD_CONTENT_READER_END_WITH_ERROR;
    if (client->unsent->len == 0 && client->is_behind) {
        g_string_printf(client->unsent, "data: %s\n\n", client->state);
        client->is_behind = false;
    }
    size_t count = MIN(room, client->unsent->len);

    memcpy(bytes, client->unsent->str, count);
    g_string_erase(client->unsent, 0, (gssize)count);
    if (count == 0) {
        client->suspended = true;
        MHD_suspend_connection(client->connection);
    }
    return (ssize_t)count;
}

enum MHD_Result client_start_stream(Client *client)
{
    client->streams = true;
    g_string_assign(client->unsent, "retry: 1000\n\n");
    return queue(client, MHD_HTTP_OK, "text/event-stream",
                 MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_BYTES, read_stream,
                                                   client, NULL));
}

static void resume(Client *client)
{
    if (client->suspended)
        MHD_resume_connection(client->connection);
    client->suspended = false;
}

void client_send(Client *client, const char *state)
{
    if (state) {
        g_free(client->state);
        client->state = g_strdup(state);
        client->is_behind = true;
    } else if (client->unsent->len == 0) {
        g_string_assign(client->unsent, "event: alive\ndata:\n\n");
    }
    client->since = g_get_monotonic_time();
    resume(client);
}

void client_drop(Client *client)
{
    client->dropped = true;
    network_hang_up(client->socket);
    resume(client);
}
