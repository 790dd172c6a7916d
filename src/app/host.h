/* What the application's own commands may reach beyond their run: the campaign's file, the request
 * and the reply. A system's commands have none of this, and there is no host while odds are worked
 * out. */
#pragma once

#include "app/session.h"

typedef struct Host {
    Session *session;
    Store *store; /* in a transaction, for writing unless the command only tells */
    const Request *request;
    Reply *reply;
} Host;

Host *host_of(const Run *run);

/* Ends the command because the file could not be read or written. Takes `error` over. */
void host_fail(Run *run, GError *error);

/* Entries of the log, as this session's audience may see them. NULL after a failure. */
GPtrArray *host_log(Run *run, const LogQuery *query);

/* The log entry for a run that has been played, or NULL after refusing it because it has left the
 * campaign in a state that could not be loaded again. */
Entry *host_entry(Run *run);
