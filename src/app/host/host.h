/* What the application's own commands may reach beyond their run: the request, the reply, and the
 * campaign's file to read. Only the session writes to it. A system's commands have none of this,
 * and there is no host while odds are worked out.
 *
 * A failure of the store is sticky, and the session reports it in place of any other outcome. So a
 * command that is given nothing from the file need only stop. */
#pragma once

#include "app/host/reply.h"
#include "store/history.h"

typedef struct Host {
    const Campaign *campaign; /* as it is saved; for the players, their copy */
    const GArray *hidden;     /* for the players, the ids that their copy lacks; else NULL */
    const GPtrArray *commands;
    Store *store; /* in a transaction */
    const Request *request;
    Reply *reply;
    const char *path; /* of the file, or NULL for a campaign in memory */
} Host;

/* Whether the command has not failed, been refused or asked for dice. */
bool host_is_playing(const Host *host);

/* For long work outside the store. When the GM stops it, the store fails. */
Watcher host_watcher(const Host *host);

/* Entries of the log, as the session's audience may see them. NULL after a failure. */
GPtrArray *host_log(const Host *host, const LogQuery *query);
