#include "store/database.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

enum { BUSY_MILLISECONDS = 3000, VALUE_BYTES_MAX = 128 * 1024 * 1024 };

/* Where things stand in the header of any SQLite file. */
enum { HEADER_FORMAT = 60, HEADER_APPLICATION = 68, HEADER_BYTES = 100 };

/* Nothing that the file defines may run, and a missing column must not pass for a string. */
static void distrust(sqlite3 *handle)
{
    static const int switched_off[] = {
        SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_FKEY,
        SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_DQS_DML,
    };

    for (size_t i = 0; i < G_N_ELEMENTS(switched_off); i++)
        sqlite3_db_config(handle, switched_off[i], 0, NULL);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, VALUE_BYTES_MAX);
}

static void require_file(Database *db, const char *path)
{
    struct stat status;

    if (stat(path, &status) == 0) {
        if (!S_ISREG(status.st_mode))
            database_fail(db, "%s is not a file; name a campaign's .dread file", db->name);
    } else if (errno == ENOENT) {
        database_fail(db, "there is no campaign at %s; check the name, or create it with --new",
                      db->name);
    } else {
        database_errno(db, errno);
    }
}

void database_open(Database *db, const char *path)
{
    g_autofree char *location = g_strdup(":memory:");

    if (path) {
        /* After "./", SQLite cannot take a name for a URI or for ":memory:". */
        g_free(location);
        location = g_strconcat(g_path_is_absolute(path) ? "" : "./", path, NULL);
        require_file(db, path);
    }
    if (db->failure)
        return;

    /* Even a reader opens for writing if it may: it must roll back a crashed writer's journal. */
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    database_result(db, sqlite3_open_v2(location, &db->handle, flags, NULL));
    if (db->failure)
        return;
    sqlite3_extended_result_codes(db->handle, 1);
    sqlite3_busy_timeout(db->handle, BUSY_MILLISECONDS);
    distrust(db->handle);
}

void database_close(Database *db)
{
    sqlite3_close(g_steal_pointer(&db->handle));
    g_clear_error(&db->failure);
}

/* SQLite's own handle on the file. Closing one of ours would drop the process's locks on it. */
static sqlite3_file *open_file(Database *db)
{
    sqlite3_file *file = NULL;

    if (!db->failure)
        sqlite3_file_control(db->handle, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    return file && file->pMethods ? file : NULL;
}

static uint32_t big_endian(const unsigned char *bytes)
{
    uint32_t number = 0;

    memcpy(&number, bytes, sizeof number);
    return GUINT32_FROM_BE(number);
}

uint32_t database_format(Database *db)
{
    static const char magic[] = "SQLite format 3";
    unsigned char header[HEADER_BYTES] = {0};
    sqlite3_file *file = open_file(db);

    if (!file)
        return 0;
    int code = file->pMethods->xRead(file, header, sizeof header, 0);
    if (code != SQLITE_IOERR_SHORT_READ)
        database_result(db, code);
    if (memcmp(header, magic, sizeof magic) != 0 ||
        big_endian(header + HEADER_APPLICATION) != APPLICATION_ID)
        return 0;
    return big_endian(header + HEADER_FORMAT);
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

void database_check_whole(Database *db)
{
    g_autoptr(Statement) check = sql_prepare(db, "PRAGMA integrity_check(1)");

    if (sql_next(db, check) && g_strcmp0(sql_text(db, check, 0), "ok") != 0)
        database_damaged(db, "it fails SQLite's integrity check");
}
