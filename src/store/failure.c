/* What the GM is told when the file fails her. */
#include "store/database.h"

#include "base/text.h"

#include <errno.h>

bool database_ok(const Database *db, GError **error)
{
    if (db->failure)
        g_propagate_error(error, g_error_copy(db->failure));
    return !db->failure;
}

void database_fail(Database *db, const char *format, ...)
{
    if (db->failure)
        return;
    FORMATTED(message, format);

    /* It may quote the file, or its path. */
    g_autofree char *safe = text_make_safe(message);
    error_store(&db->failure, "%s", safe);
}

void database_damaged(Database *db, const char *format, ...)
{
    FORMATTED(fault, format);
    database_fail(db,
                  "%s is damaged (%s) and was left as it is; go back to a copy, such as the "
                  "newest in the .backups folder beside it",
                  db->name, fault);
}

void database_newer(Database *db)
{
    database_fail(db, "%s was saved by a newer version of dread; upgrade dread to open it",
                  db->name);
}

static void cannot(Database *db, const char *cause, const char *remedy)
{
    database_fail(db, "cannot %s %s: %s; %s", db->writing ? "save" : "read", db->name, cause,
                  remedy);
}

void database_errno(Database *db, int number)
{
    switch (number) {
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
        cannot(db, "the disk is full", "free some space and try again");
        break;
    case EACCES:
    case EPERM:
    case EROFS:
        cannot(db, db->writing ? "it or its folder is read-only" : "permission is denied",
               "change the permissions, or use a folder that you can write to");
        break;
    case ENOENT:
    case ENOTDIR:
        cannot(db, "there is no such folder", "check the path");
        break;
    default:
        cannot(db, g_strerror(number), "check the path and the disk, and try again");
    }
}

static void refused_write(Database *db, int code)
{
    if (code == SQLITE_READONLY_DBMOVED)
        cannot(db, "it was just moved or replaced", "try again");
    else if (code == SQLITE_READONLY_ROLLBACK)
        cannot(db, "a save was cut short, and it is read-only",
               "copy it with its -journal file to a folder that you can write to");
    else
        database_errno(db, EROFS);
}

/* The names of the indexes that someone else has put on the file's tables, or NULL. */
static char *added_indexes(const Database *db)
{
    sqlite3_stmt *row = NULL;

    sqlite3_prepare_v2(db->handle,
                       "SELECT group_concat(name, ', ') FROM sqlite_schema WHERE type = 'index'"
                       " AND sql NOTNULL AND name NOT GLOB 'dread_*' AND name != 'undone_entries'",
                       -1, &row, NULL);
    char *names = sqlite3_step(row) == SQLITE_ROW
                      ? g_strdup((const char *)sqlite3_column_text(row, 0))
                      : NULL;
    sqlite3_finalize(row);
    return names;
}

/* Our SQL is constant, so if it does not fit the file, the file is at fault. But an index of the
 * GM's own may forbid a row, or need a function that only her tool has, and that is no damage. */
static void misfit(Database *db, int code)
{
    g_autofree char *cause = g_strdup(sqlite3_errmsg(db->handle));
    bool broken = code == SQLITE_CORRUPT || code == SQLITE_NOTADB ||
                  g_str_has_prefix(cause, "no such table") ||
                  g_str_has_prefix(cause, "no such column");
    g_autofree char *indexes = broken ? NULL : added_indexes(db);

    if (g_str_has_suffix(cause, " already exists") || g_str_has_prefix(cause, "there is already"))
        cannot(db, text_format("this version needs a name that is taken (%.200s)", cause),
               "give your own another name with sqlite3");
    else if (indexes)
        cannot(db, text_format("an index that dread did not make is in the way (%.200s)", cause),
               text_format("drop it with sqlite3; it is among: %.200s", indexes));
    else
        database_damaged(db, "%.200s", cause);
}

void database_result(Database *db, int code)
{
    if (db->failure)
        return;
    int number = sqlite3_system_errno(db->handle);

    switch (code & 0xff) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        break;
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        cannot(db, "another program has it locked", "let that finish or close it, and try again");
        break;
    case SQLITE_INTERRUPT:
        error_input(&db->failure, "stopped; nothing has changed");
        break;
    case SQLITE_READONLY:
        refused_write(db, code);
        break;
    case SQLITE_FULL:
        database_errno(db, ENOSPC);
        break;
    case SQLITE_NOMEM:
        cannot(db, "there is not enough memory", "close other programs and try again");
        break;
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
    case SQLITE_IOERR:
        database_errno(db, number ? number : EIO);
        break;
    default:
        misfit(db, code & 0xff);
    }
}
