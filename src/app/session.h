/* An open campaign, and the one road by which it changes: a line is parsed, played on a copy,
 * saved in one transaction, and only then reported. */
#pragma once

#include "app/host/host.h"
#include "bestiary/catalog.h"
#include "bestiary/creature.h"
#include "engine/system.h"
#include "store/history.h"

typedef struct Session Session;

Session *session_open(const char *path, Audience audience, GError **error);

/* Turns a session for the players into that of one character's player. */
bool session_view_as(Session *session, const char *name, GError **error);

/* Never replaces a file. With a NULL path, the campaign is only in memory. */
Session *session_create(const char *path, const System *system, int64_t seed, GError **error);

void session_close(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_close)

/* The campaign as saved; for the players, without its secrets. Good until the session next plays,
 * takes an answer, is refreshed or is held. */
const Campaign *session_campaign(const Session *session);

/* The commands that this campaign knows: the system's, then the common ones. */
const GPtrArray *session_commands(const Session *session);

const char *session_path(const Session *session);

/* Unix time at which the campaign was last saved. */
int64_t session_saved_at(const Session *session);

/* What the GM should be told of the file itself, once; or NULL. */
const char *session_take_notice(Session *session);

/* Reloads the campaign if another program has changed it, and sets `changed`. */
bool session_refresh(Session *session, bool *changed, GError **error);

/* For reading several things as of one moment. It refreshes the session, and until
 * session_release() no program can change the file, and the session can do nothing else. */
bool session_hold(Session *session, Host *host, GError **error);
void session_release(Session *session);

/* Who hears of long work from now on, and may stop it. */
void session_watch(Session *session, Watcher watcher);

/* Makes the backup that is due after a break, if one is. No command runs before it is made, so a
 * front end calls this only to spare the first one the wait. */
bool session_back_up(Session *session, GError **error);

/* Writes a copy of the campaign to a new file. */
bool session_copy(Session *session, const char *path, GError **error);

/* From the log; for the players, only their sentences. */
GPtrArray *session_log(Session *session, const LogQuery *query, GError **error);
GArray *session_points(Session *session, Id who, int last, GError **error);

/* See odds_of(). `campaign` is the session's, or one that a rehearsal has left. */
GArray *session_odds(const Session *session, const Campaign *campaign, const GPtrArray *invocations,
                     Watcher watcher);

/* See forecasts_for(), with the remedies. */
GArray *session_forecasts(const Session *session, Id who, Watcher watcher);

/* The bestiary: all its entries, and the one of that name or NULL. The players have none. */
Catalog *session_catalog(Session *session, GError **error);
Creature *session_creature(Session *session, const char *name, GError **error);

/* Never returns NULL. No lock on the file outlasts it. */
Reply *session_run(Session *session, const Request *request);
