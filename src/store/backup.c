/* Automatic backups: after a break, and before a migration. */
#include "store/private.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { BREAK_SECONDS = 4 * 60 * 60, BACKUPS_KEPT = 10 };

static const char *backups_folder(const Store *store)
{
    size_t extension = g_str_has_suffix(store->path, ".dread") ? strlen(".dread") : 0;

    return text_format("%.*s.backups", (int)(strlen(store->path) - extension), store->path);
}

/* A backup is named for when its last command was saved, in UTC, and for its revision. So names
 * sort by age, and one state is backed up once. */
#define BACKUP_PATTERN "?\??\?-?\?-?\?_??????Z_????????.dread"

static const char *backup_path(const Store *store)
{
    g_autoptr(GDateTime) saved = g_date_time_new_from_unix_utc(store->saved_at);
    g_autofree char *stamp = g_date_time_format(saved, "%Y-%m-%d_%H%M%S");

    return text_format("%s/%sZ_%08" PRIx32 ".dread", backups_folder(store), stamp,
                       (uint32_t)store->revision);
}

static int newest_first(const void *a, const void *b)
{
    return strcmp(*(const char *const *)b, *(const char *const *)a);
}

/* Whether a backup still holds the revision that it is named for, and so was never played in. */
static bool is_as_made(const char *path)
{
    g_auto(Database) db = {.name = path};

    database_open(&db, path);
    uint32_t revision = (uint32_t)sql_ask(&db, "SELECT revision & 0xffffffff FROM campaign");
    return !db.failure && g_str_has_suffix(path, text_format("_%08" PRIx32 ".dread", revision));
}

/* Whatever the clock says, the backup just made stays; so do the GM's own files, and backups that
 * she has made her own. */
static void rotate(const char *folder, const char *just_made)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) others = g_ptr_array_new();

    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (g_pattern_match_simple(BACKUP_PATTERN, name) && !g_str_has_suffix(just_made, name))
            texts_add(others, text_format("%s/%s", folder, name));
    g_ptr_array_sort(others, newest_first);
    for (guint i = 0, kept = 1; i < others->len; i++)
        if (is_as_made(others->pdata[i]) && ++kept > BACKUPS_KEPT)
            g_unlink(others->pdata[i]);
}

static bool is_backed_up(const Store *store)
{
    return store_is_campaign(backup_path(store));
}

static bool back_up(Store *store, GError **error)
{
    const char *folder = backups_folder(store);
    const char *path = backup_path(store);

    if (g_mkdir(folder, 0700) != 0 && errno != EEXIST) {
        g_auto(Database) target = {.name = folder, .writing = true};
        database_errno(&target, errno);
        return database_ok(&target, error);
    }
    if (!database_copy(&store->db, path, error))
        return false;
    rotate(folder, path);
    return true;
}

/* Whether every page and every value is good. Only such a file may push an old backup out. */
static bool is_sound(Store *store)
{
    int64_t known = store->known_revision;

    campaign_free(store_load(store, NULL));
    store->known_revision = known;
    database_check_whole(&store->db);
    return !store->db.failure;
}

/* Leaves the migration uncommitted. */
static bool try_migration(Store *store)
{
    store_enter(store, STORE_WRITE);
    if (store->db.failure)
        return false;
    migrate(&store->db, store->system, (int)store->format);
    store->counters.last_id = sql_ask(&store->db, "SELECT last_id FROM campaign");
    return is_sound(store);
}

bool store_migrate(Store *store)
{
    GError **failure = &store->db.failure;

    /* A trial first, since only the migrated file can be loaded to see whether it is sound. */
    if (!try_migration(store))
        return false;

    store_enter(store, STORE_READ);
    if (!*failure && !is_backed_up(store) && !back_up(store, failure))
        g_prefix_error(failure,
                       "an older campaign needs a backup before it is brought up to date: ");
    if (*failure || !try_migration(store) || !store_commit(store, NULL))
        return false;
    store_forget(store);

    /* Format 1 let everyone read a campaign and its backups. */
    platform_keep_from_others(store->path);
    platform_keep_from_others(backups_folder(store));
    return true;
}

bool store_bring_up_to_date(Store *store, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(store->path);

    store_enter(store, STORE_READ);
    if (!store->db.failure && store->format < FORMAT && platform_can_write(store->path) &&
        platform_can_write(folder))
        store_migrate(store);
    bool ready = store_ok(store, error);
    store_end(store);
    return ready;
}

/* By the file's time too, in case it was last saved on a machine whose clock is ahead. */
static bool was_left(const Store *store)
{
    GStatBuf status;
    int64_t saved_at = store->saved_at;

    if (g_stat(store->path, &status) == 0)
        saved_at = MIN(saved_at, (int64_t)status.st_mtime);
    return unix_time() - saved_at >= BREAK_SECONDS;
}

bool store_needs_backup(const Store *store)
{
    return store->path && !store->reads_copy && store->backup_tried != store->revision &&
           was_left(store) && !is_backed_up(store);
}

bool store_back_up(Store *store, char **notice, GError **error)
{
    g_autoptr(GError) failure = NULL;

    if (!is_sound(store))
        return store_ok(store, error);
    if (!back_up(store, &failure) && failure->code != ERROR_STORE) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return false;
    }
    *notice =
        failure ? g_strdup_printf("no automatic backup was made: %s", failure->message) : NULL;
    store->backup_tried = store->revision;
    return true;
}
