/* What the store's own files share. */
#pragma once

#include "base/text.h"
#include "store/database.h"
#include "store/store.h"

/* Of the times that are read, so that each has a date. */
#define UNIX_TIME_MAX (INT64_C(1) << 37)

/* SQL conditions: the entries that are the story so far, those that a redo would bring back, the
 * events that are the GM's own words, and those for one player. */
#define LIVE "NOT undone AND replaced_by IS NULL"
#define REDOABLE "undone AND left_by IS NULL"
#define IS_NOTE "(kind = 'note' OR kind = 'reminder')"
#define IS_WHISPER "audience = 'player'"

struct Store {
    char *path; /* NULL for a campaign in memory */
    SystemFinder find_system;
    Database db;

    /* A file of an older format is read through a migrated copy in memory. Within a transaction the
     * two have changed places. */
    Database other;
    int64_t copied_revision;
    bool reads_copy;

    /* The row of `campaign`, as of the last begin or commit. */
    const System *system;
    int64_t format;
    int64_t revision;
    int64_t saved_at;
    Counters counters;

    int64_t backup_tried;   /* the revision of which one was last made, or could not be */
    int64_t known_revision; /* what was last created, loaded or committed; 0 before that */
};

/* Like store_begin(), but it also takes a file that has yet to be migrated, and a failure is left
 * in the database. */
void store_enter(Store *store, StoreAccess access);

/* Backs up a file of an older format, and migrates it. A failure is left in the database. */
bool store_migrate(Store *store);

/* Takes a file from `format` to FORMAT, within the caller's transaction. */
void migrate(Database *db, const System *system, int format);

/* What the step to that format does of its own. */
void migrate_2(Database *db, const System *system);

/* Makes the tables, which are empty but for the one row of `campaign`. */
void schema_create(Database *db, const System *system);

/* Makes the bestiary's table and its index. */
void creatures_create(Database *db);

/* Refuses a file that holds SQL which would run. */
void schema_refuse_code(Database *db);

/* Refuses such a file too, and one whose log cannot be reached. Its cost is bounded. */
void schema_check(Database *db);

/* Creates the table of a type of record, as that format has it. */
void table_create(Database *db, const RecordType *type, int format);

/* Adds what that format brought: the table, or columns that hold their initial values. */
void table_extend(Database *db, const RecordType *type, int format);

/* Appends a new record for each row, with every field checked. Free them with g_free(). */
void table_load(Database *db, const RecordType *type, GPtrArray *records);

void table_insert(Database *db, const Record *record);
void table_change(Database *db, const Change *change);

/* The highest number in the log, undone or not. */
int64_t history_last_number(Database *db);

/* The row's script, with each line made safe. */
char *history_script(const Statement *row);

/* Takes in a new entry's script, if it is made of `creature` lines. Returns how many of its bytes
 * the entry itself must keep: all of any other script, and of this kind only the start, so that
 * reading the log does not read a whole bestiary. */
size_t creatures_insert(Database *db, int64_t entry, const char *script);

/* The whole of such a script, or NULL if the entry has another kind. */
char *creatures_script(Database *db, int64_t entry);

static inline int64_t unix_time(void)
{
    return g_get_real_time() / G_USEC_PER_SEC;
}
