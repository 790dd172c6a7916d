/* A connection to a campaign's file, which trusts nothing in it. For the store's own use.
 *
 * Failure is sticky, like ferror(): the first is kept, and after it statements do nothing, queries
 * have no rows and columns are empty. So callers write straight-line code, and ask database_ok()
 * at its end. */
#pragma once

#include "base/error.h"
#include "base/platform.h"
#include "store/store.h"

#include <sqlite3.h>
#include <stdint.h>

enum { APPLICATION_ID = 0x44524544 }; /* "DRED" */

/* Of the numbers that are read, so that sums and JSON numbers made from them are exact. */
#define EXACT_MAX (INT64_C(1) << 53)

typedef struct Database {
    sqlite3 *handle;   /* NULL while it is closed */
    GHashTable *cache; /* statements, by their SQL; NULL while it is closed */
    const char *name;  /* for messages */
    bool writing;      /* whether a failure is one to save, or to read */
    GError *failure;
    Watcher watcher;
    bool resting;
    GStatBuf seen; /* the file when it was opened, or at the last database_rest() */
} Database;

/* Opens a file that exists, or a new database in memory for NULL. Reads nothing yet. */
void database_open(Database *db, const char *path);

/* Each rolls back and closes. database_close() also forgets the failure. */
void database_disconnect(Database *db);
void database_close(Database *db);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Database, database_close)

/* Ends the transaction, if there is one. */
void database_roll_back(Database *db);

/* Rolls back and forgets the failure, but may stay open, since parsing the schema again would be
 * half of a command's work. It holds no lock, and no page of the file. `path` is the one it was
 * opened on. */
void database_rest(Database *db, const char *path);

/* Goes on with a resting connection if `path` still leads to the file that it left, and that looks
 * unchanged. A file's times are too coarse to prove that, so the caller must check its revision. */
bool database_wake(Database *db, const char *path);

/* Whether a statement waits briefly for another program's lock, as at first, or fails at once. */
void database_set_patience(Database *db, bool waits);

/* The format that the file's header names, or 0 if it is no campaign's. It takes no lock and
 * recovers no journal, so another program's database is left as it is. */
uint32_t database_format(Database *db);

/* Refuses a file that ends within a page, which SQLite would fill up with zeros. */
void database_check_length(Database *db);

/* Reads every page, and refuses a file whose structure is broken. */
void database_check_whole(Database *db);

/* Tells the watcher how far some long work has come, and fails if it is to stop. Returns whether
 * nothing has failed. */
bool database_goes_on(Database *db, const char *doing, double done);

/* Puts all of `source` in an empty database. */
void database_fill(Database *copy, Database *source);

/* Copies the database to a new file that only its owner can read: whole or not at all, and never in
 * place of another. `db` must not be in a transaction for writing. */
bool database_copy(Database *db, const char *path, GError **error);

/* Whether nothing has failed. If something has, `error` is set to a copy of the failure. */
bool database_ok(const Database *db, GError **error);

/* Each records a failure, unless there is one. `code` is a result of SQLite's, which may be good;
 * `number` is an errno. */
void database_fail(Database *db, const char *format, ...) G_GNUC_PRINTF(2, 3);
void database_damaged(Database *db, const char *format, ...) G_GNUC_PRINTF(2, 3);
void database_newer(Database *db);
void database_result(Database *db, int code);
void database_errno(Database *db, int number);

/* A value to be written or bound. A list of them ends with an empty one. */
typedef struct Cell {
    const char *column;
    bool is_number;
    int64_t number;
    const char *text; /* or NULL, for NULL */
} Cell;

#define cell_number(column, value) ((Cell){column, .is_number = true, .number = (value)})
#define cell_text(column, value) ((Cell){column, .text = (value)})

/* Texts are bound, never formatted. SQL with nothing to fill in is prepared only once for the
 * connection, so one such statement must be freed before the same is asked for again. */
typedef struct Statement Statement;
Statement *sql_prepare(Database *db, const char *format, ...) G_GNUC_PRINTF(2, 3);
void sql_free(Statement *statement);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Statement, sql_free)

/* Runs any number of statements. */
void sql_run(Database *db, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The number, from 0 up, that a query gives first; or 0 for NULL or no row. */
int64_t sql_ask(Database *db, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Parameters count from 1. A text must last until the statement has run. */
void sql_bind(Statement *statement, int parameter, Cell cell);

/* Moves to the next row. At the end it returns false, and the query can be bound and run again. */
bool sql_next(Statement *query);

/* A value of another type, or out of range, is damage. A text may be NULL, may be any bytes, and
 * lasts until the next row. */
bool sql_is_null(const Statement *row, const char *column);
int64_t sql_number(const Statement *row, const char *column, int64_t min, int64_t max);
const char *sql_text(const Statement *row, const char *column);

/* The index of the column's text among `words`, which end with NULL. */
int sql_word(const Statement *row, const char *column, const char *const *words);

/* Each must change exactly one row. In `where`, ?1 is the first cell's value. */
void sql_insert(Database *db, const char *table, const Cell *cells);
void sql_update(Database *db, const char *table, const Cell *cells, const char *where);
void sql_delete(Database *db, const char *table, int64_t id);
