/* What the session's own files share. */
#pragma once

#include "app/session.h"

typedef struct Asking Asking;

struct Session {
    char *path;
    Audience audience;
    Id viewer; /* for one player, her character; else 0 */
    Store *store;
    Campaign *campaign; /* for the players, their copy; the whole one is never kept */
    GArray *hidden;     /* for the players, the ids that their copy lacks */
    GPtrArray *commands;
    const char *notice;
    Asking *asking; /* or NULL */
    int sheets_made;
};

/* The commands that move through the history. Each changes the log, tells the host's reply, and
 * returns the campaign that is to be saved, unless the host is no longer playing. */
Campaign *session_undo_or_redo(const Host *host, const Invocation *invocation);
Campaign *session_amend(const Host *host, const Invocation *invocation);

/* Appends events for what differs between two campaigns, but for the measures and conditions that
 * chart_summary() tells. */
void difference_tell(GArray *events, const Campaign *before, const Campaign *after);

/* Like session_run(), but it leaves the command that waits alone. */
Reply *session_attempt(Session *session, const Request *request);

/* Makes the request of an asking reply the command that waits. */
void asking_start(Session *session, const Request *request, Reply *reply);
