/* Statements, and checked columns. */
#include "store/database.h"

#include "base/scratch.h"

#include <string.h>

struct Statement {
    Database *db;
    sqlite3_stmt *handle; /* NULL after a failure */
    bool cached;
};

static Statement *statement_new(Database *db, const char *sql, bool cached)
{
    Statement *statement = g_new(Statement, 1);

    *statement = (Statement){db, .cached = cached};
    if (db->failure || (cached && (statement->handle = g_hash_table_lookup(db->cache, sql))))
        return statement;
    database_result(db, sqlite3_prepare_v2(db->handle, sql, -1, &statement->handle, NULL));
    if (cached && statement->handle)
        g_hash_table_insert(db->cache, g_strdup(sql), statement->handle);
    return statement;
}

/* A query that is left on a row would hold its lock, and bound texts do not last. */
void sql_free(Statement *statement)
{
    if (statement->cached && statement->handle) {
        sqlite3_reset(statement->handle);
        sqlite3_clear_bindings(statement->handle);
    } else {
        sqlite3_finalize(statement->handle);
    }
    g_free(statement);
}

Statement *sql_prepare(Database *db, const char *format, ...)
{
    FORMATTED(sql, format);
    return statement_new(db, sql, !strchr(format, '%'));
}

void sql_run(Database *db, const char *format, ...)
{
    FORMATTED(sql, format);
    if (!db->failure)
        database_result(db, sqlite3_exec(db->handle, sql, NULL, NULL, NULL));
}

int64_t sql_ask(Database *db, const char *format, ...)
{
    FORMATTED(sql, format);
    g_autoptr(Statement) query = statement_new(db, sql, !strchr(format, '%'));

    if (!sql_next(query))
        return 0;
    const char *column = sqlite3_column_name(query->handle, 0);
    return sql_is_null(query, column) ? 0 : sql_number(query, column, 0, EXACT_MAX);
}

void sql_bind(Statement *statement, int parameter, Cell cell)
{
    Database *db = statement->db;

    if (db->failure)
        return;
    int code = cell.is_number
                   ? sqlite3_bind_int64(statement->handle, parameter, cell.number)
                   : sqlite3_bind_text(statement->handle, parameter, cell.text, -1, SQLITE_STATIC);
    if (code == SQLITE_TOOBIG)
        database_fail(db, "cannot save so much at once in %s; do it in smaller steps", db->name);
    database_result(db, code);
}

bool sql_next(Statement *query)
{
    if (query->db->failure)
        return false;
    int code = sqlite3_step(query->handle);
    if (code == SQLITE_ROW)
        return true;
    database_result(query->db, code);
    sqlite3_reset(query->handle);
    return false;
}

/* Runs `sql`, with the cells' values for its parameters. It must change exactly one row. */
static void change_row(Database *db, const char *sql, const Cell *cells)
{
    g_autoptr(Statement) statement = statement_new(db, sql, true);

    for (int i = 0; cells[i].column; i++)
        sql_bind(statement, i + 1, cells[i]);
    sql_next(statement);
    if (!db->failure && sqlite3_changes(db->handle) != 1)
        database_damaged(db, "a row is missing, or is there twice");
}

/* The cells' columns in brackets, then `link`, then as many parameters in brackets. */
static char *assignment(const Cell *cells, const char *link)
{
    GString *sql = g_string_new(NULL);

    for (const Cell *cell = cells; cell->column; cell++)
        g_string_append(g_string_append(sql, cell == cells ? "(\"" : "\", \""), cell->column);
    g_string_append_printf(sql, "\") %s (?", link);
    for (const Cell *cell = cells + 1; cell->column; cell++)
        g_string_append(sql, ", ?");
    return g_string_free(g_string_append(sql, ")"), FALSE);
}

/* OR ABORT overrules a table that asks for conflicting rows to be dropped in silence. */
void sql_insert(Database *db, const char *table, const Cell *cells)
{
    g_autofree char *values = assignment(cells, "VALUES");
    g_autofree char *sql = g_strdup_printf("INSERT OR ABORT INTO \"%s\" %s", table, values);

    change_row(db, sql, cells);
}

void sql_update(Database *db, const char *table, const Cell *cells, const char *where)
{
    g_autofree char *values = assignment(cells, "=");
    g_autofree char *sql =
        g_strdup_printf("UPDATE OR ABORT \"%s\" SET %s WHERE %s", table, values, where);

    change_row(db, sql, cells);
}

void sql_delete(Database *db, const char *table, int64_t id)
{
    g_autofree char *sql = g_strdup_printf("DELETE FROM \"%s\" WHERE id = ?", table);

    change_row(db, sql, (Cell[]){cell_number("id", id), {0}});
}

static int index_of(const Statement *row, const char *column)
{
    for (int i = 0; i < sqlite3_column_count(row->handle); i++)
        if (sqlite3_stricmp(sqlite3_column_name(row->handle, i), column) == 0)
            return i;
    g_assert_not_reached();
}

static void bad_value(const Statement *row, const char *column)
{
    database_damaged(row->db, "a row has an impossible %s", column);
}

bool sql_is_null(const Statement *row, const char *column)
{
    return sqlite3_column_type(row->handle, index_of(row, column)) == SQLITE_NULL;
}

int64_t sql_number(const Statement *row, const char *column, int64_t min, int64_t max)
{
    int index = index_of(row, column);
    bool whole = sqlite3_column_type(row->handle, index) == SQLITE_INTEGER;
    int64_t number = sqlite3_column_int64(row->handle, index);

    if (whole && number >= min && number <= max)
        return number;
    bad_value(row, column);
    return 0;
}

const char *sql_text(const Statement *row, const char *column)
{
    int index = index_of(row, column);
    int type = sqlite3_column_type(row->handle, index);
    const char *text = (const char *)sqlite3_column_text(row->handle, index);
    size_t bytes = sqlite3_column_bytes(row->handle, index);

    if (type == SQLITE_NULL || (type == SQLITE_TEXT && text && strlen(text) == bytes))
        return text;
    bad_value(row, column);
    return NULL;
}

int sql_word(const Statement *row, const char *column, const char *const *words)
{
    const char *text = sql_text(row, column);

    for (int i = 0; text && words[i]; i++)
        if (strcmp(words[i], text) == 0)
            return i;
    bad_value(row, column);
    return 0;
}
