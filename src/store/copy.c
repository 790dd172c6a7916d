/* New files. Each is written under a temporary name, and takes its own only when it is whole and
 * on the disk. */
#include "store/database.h"

#include <errno.h>

enum { PAGES_AT_ONCE = 256 };

void database_fill(Database *copy, Database *source)
{
    if (copy->failure)
        return;

    sqlite3_backup *backup = sqlite3_backup_init(copy->handle, "main", source->handle, "main");
    if (!backup) {
        database_result(copy, sqlite3_errcode(copy->handle));
        return;
    }
    int code = SQLITE_OK;
    for (double done = 0;
         code == SQLITE_OK && database_goes_on(copy, "Copying the campaign", done);) {
        code = sqlite3_backup_step(backup, PAGES_AT_ONCE);
        done = 1 - sqlite3_backup_remaining(backup) / MAX(1.0, sqlite3_backup_pagecount(backup));
    }
    int finished = sqlite3_backup_finish(backup);
    database_result(copy, code);
    database_result(copy, finished);
}

static int take_name(const char *temporary, const char *path)
{
    g_autofree char *journal = g_strconcat(path, "-journal", NULL);

    if (g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
        return EEXIST;

    /* A journal that outlived its campaign would be played back into the new file. */
    g_unlink(journal);
    return platform_rename_exclusive(temporary, path);
}

bool database_copy(Database *db, const char *path, GError **error)
{
    g_auto(Database) copy = {.name = path, .writing = true, .watcher = db->watcher};
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *temporary = g_build_filename(folder, ".dread-XXXXXX", NULL);

    if (!database_ok(db, error))
        return false;
    int descriptor = g_mkstemp(temporary);
    if (descriptor < 0) {
        database_errno(&copy, errno);
        return database_ok(&copy, error);
    }
    g_close(descriptor, NULL);

    database_open(&copy, temporary);
    sql_run(&copy,
            "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
    database_fill(&copy, db);
    database_disconnect(&copy);
    int number = copy.failure ? 0 : take_name(temporary, path);
    if (number == EEXIST)
        database_fail(&copy, "%s exists already, and is never replaced; choose another name", path);
    else if (number)
        database_errno(&copy, number);
    g_unlink(temporary);
    platform_sync_folder(folder);
    return database_ok(&copy, error);
}
