#include "tests/durability/faulty_disk.h"

#include <glib.h>
#include <sqlite3.h>
#include <unistd.h>

typedef enum Call { CALL_LOOK, CALL_CHANGE, CALL_WRITE } Call;

/* A file's methods, some of them replaced. They come first, so that the file leads to the rest. */
typedef struct Methods {
    sqlite3_io_methods wrapped;
    const sqlite3_io_methods *real;
} Methods;

/* SQLite gives a file's methods no context of ours. */
static struct {
    sqlite3_vfs wrapped;
    sqlite3_vfs *real;
    Fault fault;
    int good;
    bool armed, struck;
    Syncs syncs;
} disk;

static bool fails(Call call)
{
    static const Call least[] = {[FAULT_ONCE] = CALL_LOOK,
                                 [FAULT_STAYS] = CALL_CHANGE,
                                 [FAULT_FULL] = CALL_WRITE,
                                 [FAULT_CRASH] = CALL_CHANGE};

    if (!disk.armed || call < least[disk.fault])
        return false;
    if (disk.struck)
        return disk.fault != FAULT_ONCE;
    disk.struck = disk.good-- == 0;
    return disk.struck;
}

static int failure(int code)
{
    if (disk.fault == FAULT_CRASH)
        _exit(CRASHED);
    return disk.fault == FAULT_FULL ? SQLITE_FULL : code;
}

static const sqlite3_io_methods *real(const sqlite3_file *file)
{
    return ((const Methods *)file->pMethods)->real;
}

static int faulty_read(sqlite3_file *file, void *bytes, int count, sqlite3_int64 offset)
{
    return fails(CALL_LOOK) ? SQLITE_IOERR_READ : real(file)->xRead(file, bytes, count, offset);
}

static int faulty_write(sqlite3_file *file, const void *bytes, int count, sqlite3_int64 offset)
{
    bool was_good = !disk.struck;

    if (!fails(CALL_WRITE))
        return real(file)->xWrite(file, bytes, count, offset);
    if (was_good)
        real(file)->xWrite(file, bytes, count / 2, offset);
    return failure(SQLITE_IOERR_WRITE);
}

static int faulty_truncate(sqlite3_file *file, sqlite3_int64 size)
{
    return fails(CALL_CHANGE) ? failure(SQLITE_IOERR_TRUNCATE) : real(file)->xTruncate(file, size);
}

static int faulty_sync(sqlite3_file *file, int flags)
{
    (void)file;
    disk.syncs.full += (flags & SQLITE_SYNC_FULL) == SQLITE_SYNC_FULL;
    return fails(CALL_CHANGE) ? failure(SQLITE_IOERR_FSYNC) : SQLITE_OK;
}

static int faulty_lock(sqlite3_file *file, int level)
{
    return fails(CALL_LOOK) ? SQLITE_IOERR_LOCK : real(file)->xLock(file, level);
}

static int faulty_close(sqlite3_file *file)
{
    g_autofree Methods *methods = (Methods *)file->pMethods;

    file->pMethods = methods->real;
    return methods->real->xClose(file);
}

static int faulty_open(sqlite3_vfs *vfs, const char *path, sqlite3_file *file, int flags,
                       int *opened)
{
    (void)vfs;
    file->pMethods = NULL;
    if (fails(flags & SQLITE_OPEN_CREATE ? CALL_CHANGE : CALL_LOOK))
        return failure(SQLITE_IOERR);
    int code = disk.real->xOpen(disk.real, path, file, flags, opened);
    if (code != SQLITE_OK)
        return code;

    Methods *methods = g_new(Methods, 1);
    *methods = (Methods){*file->pMethods, file->pMethods};
    methods->wrapped.xRead = faulty_read;
    methods->wrapped.xWrite = faulty_write;
    methods->wrapped.xTruncate = faulty_truncate;
    methods->wrapped.xSync = faulty_sync;
    methods->wrapped.xLock = faulty_lock;
    methods->wrapped.xClose = faulty_close;
    file->pMethods = &methods->wrapped;
    return SQLITE_OK;
}

static int faulty_delete(sqlite3_vfs *vfs, const char *path, int sync_folder)
{
    (void)vfs;
    disk.syncs.folder += sync_folder != 0;
    if (!fails(CALL_CHANGE))
        return disk.real->xDelete(disk.real, path, 0);
    if (disk.fault == FAULT_ONCE)
        disk.real->xDelete(disk.real, path, 0);
    return failure(SQLITE_IOERR_DIR_FSYNC);
}

void faulty_disk_install(void)
{
    disk.real = sqlite3_vfs_find(NULL);
    disk.wrapped = *disk.real;
    disk.wrapped.zName = "faulty";
    disk.wrapped.xOpen = faulty_open;
    disk.wrapped.xDelete = faulty_delete;
    sqlite3_vfs_register(&disk.wrapped, true);
}

void faulty_disk_arm(Fault fault, int good)
{
    disk.fault = fault;
    disk.good = good;
    disk.armed = true;
    disk.struck = false;
}

bool faulty_disk_mend(void)
{
    disk.armed = false;
    return disk.struck;
}

Syncs faulty_disk_take_syncs(void)
{
    Syncs syncs = disk.syncs;

    disk.syncs = (Syncs){0};
    return syncs;
}
