/* One connection, which makes one request. An open page's request is for a stream of events, each
 * of which is its whole state; so one that reads slowly only skips some. */
#pragma once

#include "engine/types.h"
#include "ui/web/route.h"

#include <microhttpd.h>

typedef struct Client {
    struct MHD_Connection *connection;
    int socket;
    gint64 since; /* when it connected, or its stream was last given something */
    Route route;
    Id viewer;
    char body[ROUTE_BODY_MAX + 1];
    size_t body_length;

    bool streams, suspended, dropped;
    char *state;    /* the latest that its stream was given */
    bool is_behind; /* that is yet to be written, after `unsent` */
    GString *unsent;
} Client;

Client *client_new(struct MHD_Connection *connection);
void client_free(Client *client);

/* Each queues its answer. `text` may be NULL, for none. */
enum MHD_Result client_answer(Client *client, unsigned status, const char *type, const char *text);
enum MHD_Result client_start_stream(Client *client);

/* Gives its stream a state, or with NULL only a sign of life. */
void client_send(Client *client, const char *state);

/* Ends it at once. Nothing more is written. */
void client_drop(Client *client);
