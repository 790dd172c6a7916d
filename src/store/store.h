/* A campaign's file. The store knows field tables, never a rule system.
 *
 * All work happens between store_begin() and store_end(). Each begins by reading the file
 * afresh, so one that was replaced meanwhile is noticed, and no lock outlasts a command. Errors
 * have the code ERROR_STORE. */
#pragma once

#include "base/watcher.h"
#include "engine/model/changes.h"

/* Of the files that this program writes; see migrate.c. */
enum { FORMAT = 2 };

typedef struct Store Store;

typedef enum StoreAccess { STORE_READ, STORE_WRITE } StoreAccess;

/* The rule system of that name, or NULL. */
typedef const System *(*SystemFinder)(const char *name);

/* Touches no file. With a NULL path, the campaign is kept in memory. */
Store *store_new(const char *path, SystemFinder find_system);
void store_free(Store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_free)

/* Makes the file, whole or not at all, and never in place of another. Needs no store_begin(). */
bool store_create(Store *store, const Campaign *campaign, GError **error);

/* Whether nothing has failed since store_begin(). Failure is sticky, like ferror(): the first is
 * kept until store_end(), and after it nothing is read or written. */
bool store_ok(const Store *store, GError **error);

/* Records a failure of the caller's finding, unless there is one. */
void store_fail(Store *store, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Who hears of long work from now on. */
void store_watch(Store *store, Watcher watcher);

/* Tells the watcher of the caller's own. Returns whether nothing has failed. If it is to stop, that
 * is a failure with the code ERROR_INPUT. */
bool store_goes_on(Store *store, const char *doing, double done);

/* Backs up and migrates a campaign of an older format, unless it is read-only. For outside a
 * transaction. */
bool store_bring_up_to_date(Store *store, GError **error);

/* Whether the campaign, as of the last store_begin(), has been left for a while with no backup. */
bool store_needs_backup(const Store *store);

/* Makes that backup, in a transaction for reading. It fails for a damaged campaign. But a copy that
 * cannot be written does not keep the GM from playing: `notice` is set to a message instead. */
bool store_back_up(Store *store, char **notice, GError **error);

/* Opens the file and starts a transaction, waiting briefly for another program's to end. */
bool store_begin(Store *store, StoreAccess access, GError **error);

/* Whether the file holds what this store last created, loaded or committed. */
bool store_is_current(const Store *store);

/* Makes the next store_is_current() say no. */
void store_forget(Store *store);

Campaign *store_load(Store *store, GError **error);

/* Writes the changed records, and the counters of `campaign`. */
void store_save(Store *store, const Campaign *campaign, const GArray *changes);

/* Makes the transaction durable, under a new random revision, unless something has failed. */
bool store_commit(Store *store, GError **error);

/* Drops whatever was not committed, and lets go of the file. Harmless without a transaction. */
void store_end(Store *store);

/* Each commit gives the file another, as of the last store_begin() or store_commit(). */
int64_t store_revision(const Store *store);

/* Unix time of the last commit, as of the last store_begin() or store_commit(). */
int64_t store_saved_at(const Store *store);

/* Writes a consistent copy to a new file. Needs a transaction for reading. Its failure does not
 * stick. */
bool store_copy(Store *store, const char *path, GError **error);

/* Whether the file at `path` is a campaign, of any format. Changes nothing. */
bool store_is_campaign(const char *path);
