#include "store/database.h"

#include <errno.h>
#include <string.h>

enum {
    BUSY_MILLISECONDS = 3000,
    WATCHED_INSTRUCTIONS = 10000,
    VALUE_BYTES_MAX = 128 * 1024 * 1024
};

/* The header of any SQLite file, as far as we read it. Its numbers are big-endian. */
typedef struct Header {
    char magic[18];
    uint8_t journal;
    char before_format[41];
    uint32_t format, before_application, application;
} Header;
G_STATIC_ASSERT(offsetof(Header, format) == 60 && offsetof(Header, application) == 68);

/* No trigger or view of the file's may run, and a missing column must not pass for a string. An
 * index may call SQLite's own functions, since none of those that it may name has a side effect. */
static void distrust(sqlite3 *handle)
{
    sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_FKEY, 0, NULL);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DQS_DML, 0, NULL);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, VALUE_BYTES_MAX);
}

/* SQL's fold(text). SQLite itself knows the case of ASCII letters only. */
static void fold(sqlite3_context *context, int count G_GNUC_UNUSED, sqlite3_value **arguments)
{
    const char *text = (const char *)sqlite3_value_text(arguments[0]);

    if (text && g_utf8_validate(text, -1, NULL))
        sqlite3_result_text(context, g_utf8_casefold(text, -1), -1, g_free);
}

static void require_file(Database *db, const char *path)
{
    if (g_stat(path, &db->seen) == 0) {
        if (!S_ISREG(db->seen.st_mode))
            database_fail(db, "%s is not a file; name a campaign's .dread file", db->name);
    } else if (errno == ENOENT) {
        database_fail(db, "there is no campaign at %s; check the name, or create it with --new",
                      db->name);
    } else {
        database_errno(db, errno);
    }
}

static void finalize(void *statement)
{
    sqlite3_finalize(statement);
}

void database_set_patience(Database *db, bool waits)
{
    sqlite3_busy_timeout(db->handle, waits ? BUSY_MILLISECONDS : 0);
}

void database_open(Database *db, const char *path)
{
    /* After "./", SQLite cannot take a name for a URI or for ":memory:". */
    g_autofree char *location =
        path ? g_strconcat(g_path_is_absolute(path) ? "" : "./", path, NULL) : g_strdup(":memory:");

    if (path)
        require_file(db, path);
    if (db->failure)
        return;

    /* Even a reader opens for writing if it may: it must roll back a crashed writer's journal. */
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    database_result(db, sqlite3_open_v2(location, &db->handle, flags, NULL));
    if (db->failure)
        return;
    db->cache = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, finalize);
    sqlite3_extended_result_codes(db->handle, 1);
    database_set_patience(db, true);
    distrust(db->handle);
    database_result(db,
                    sqlite3_create_function(db->handle, "fold", 1, SQLITE_UTF8 | SQLITE_DIRECTONLY,
                                            NULL, fold, NULL, NULL));
}

void database_disconnect(Database *db)
{
    g_clear_pointer(&db->cache, g_hash_table_unref);
    sqlite3_close(g_steal_pointer(&db->handle));
    db->resting = false;
}

void database_close(Database *db)
{
    database_disconnect(db);
    g_clear_error(&db->failure);
}

void database_roll_back(Database *db)
{
    if (db->handle && !sqlite3_get_autocommit(db->handle))
        sql_run(db, "ROLLBACK");
}

/* SQLite's own handle on the file. Closing one of ours would drop the process's locks on it. */
static sqlite3_file *open_file(Database *db)
{
    sqlite3_file *file = NULL;

    if (db->handle && !db->failure)
        sqlite3_file_control(db->handle, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    return file && file->pMethods ? file : NULL;
}

static Header read_header(Database *db)
{
    Header header = {0};
    sqlite3_file *file = open_file(db);
    int code = file ? file->pMethods->xRead(file, &header, sizeof header, 0) : SQLITE_OK;

    if (code != SQLITE_IOERR_SHORT_READ)
        database_result(db, code);
    return header;
}

uint32_t database_format(Database *db)
{
    static const char magic[] = "SQLite format 3";
    Header header = read_header(db);

    if (memcmp(header.magic, magic, sizeof magic) != 0 ||
        GUINT32_FROM_BE(header.application) != APPLICATION_ID)
        return 0;
    return GUINT32_FROM_BE(header.format);
}

/* If another tool has turned the write-ahead log on, only closing leaves the one file whole. */
static bool has_rollback_journal(Database *db)
{
    return read_header(db).journal == 1;
}

/* Whether `path` still leads to the open file. If so, `now` is its status. */
static bool is_same_file(const Database *db, const char *path, GStatBuf *now)
{
    return g_stat(path, now) == 0 && platform_is_same_file(now, &db->seen) &&
           now->st_mode == db->seen.st_mode;
}

void database_rest(Database *db, const char *path)
{
    GStatBuf now;

    if (db->resting && !db->failure)
        return;
    database_roll_back(db);
    if (!has_rollback_journal(db) || db->failure || !is_same_file(db, path, &now)) {
        database_close(db);
        return;
    }
    sqlite3_db_release_memory(db->handle);
    db->seen = now;
    db->resting = true;
}

bool database_wake(Database *db, const char *path)
{
    GStatBuf now;
    bool rested = db->resting;

    db->resting = false;
    return rested && is_same_file(db, path, &now) && now.st_size == db->seen.st_size &&
           now.st_ctime == db->seen.st_ctime && database_format(db) == FORMAT;
}

void database_check_length(Database *db)
{
    int64_t page_bytes = sql_ask(db, "PRAGMA page_size");
    sqlite3_file *file = open_file(db);
    sqlite3_int64 bytes = 0;

    if (!file)
        return;
    database_result(db, file->pMethods->xFileSize(file, &bytes));
    if (page_bytes <= 0 || bytes % page_bytes != 0)
        database_damaged(db, "it ends in the middle of a page");
}

bool database_goes_on(Database *db, const char *doing, double done)
{
    if (!db->failure && db->watcher.goes_on &&
        !db->watcher.goes_on(db->watcher.context, doing, done))
        database_result(db, SQLITE_INTERRUPT);
    return !db->failure;
}

static int watch_check(void *db)
{
    return !database_goes_on(db, "Checking the campaign", 0);
}

static bool passes_check(Database *db)
{
    g_autoptr(Statement) check = sql_prepare(db, "PRAGMA integrity_check(1)");
    if (db->failure)
        return false;

    sqlite3_progress_handler(db->handle, WATCHED_INSTRUCTIONS, watch_check, db);
    bool passes = sql_next(check) && g_strcmp0(sql_text(check, "integrity_check"), "ok") == 0;
    sqlite3_progress_handler(db->handle, 0, NULL, NULL);
    return passes;
}

void database_check_whole(Database *db)
{
    /* The check reports a read that failed as damage, so it is believed only the second time. */
    for (int attempt = 0; attempt < 2; attempt++)
        if (passes_check(db))
            return;
    database_damaged(db, "it fails SQLite's integrity check");
}
