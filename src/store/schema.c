/* The tables of a campaign's file as a whole, in the present format. */
#include "store/private.h"

/* A command's cost is mostly the pages that it touches, so most indexes are ones that few commands
 * write to. Their names tell them from the GM's own. history.c explains `entries`. */
static const char common_tables[] =
    "CREATE TABLE campaign (\n"
    "  system TEXT, revision INTEGER, saved_at INTEGER,\n"
    "  seed INTEGER, serial INTEGER, last_id INTEGER);"
    "CREATE TABLE entries (\n"
    "  id INTEGER PRIMARY KEY, log_number INTEGER, step INTEGER, undone INTEGER, left_by INTEGER,\n"
    "  replaced_by INTEGER, saved_at INTEGER, at INTEGER, round INTEGER, session INTEGER,\n"
    "  script TEXT, changes TEXT, format INTEGER, release TEXT);"
    "CREATE INDEX dread_log ON entries (log_number);"
    "CREATE INDEX dread_redoable ON entries (id) WHERE undone AND left_by IS NULL;"
    "CREATE TABLE events (\n"
    "  entry INTEGER, number INTEGER, at INTEGER, round INTEGER, kind TEXT, who INTEGER,\n"
    "  name TEXT, text TEXT, sentence TEXT, source INTEGER, audience TEXT,\n"
    "  roll TEXT, purpose TEXT, working TEXT, verdict TEXT, margin INTEGER, outcome TEXT,\n"
    "  told TEXT, PRIMARY KEY (entry, number)) WITHOUT ROWID;"
    "CREATE INDEX dread_notes ON events (entry) WHERE kind = 'note' OR kind = 'reminder';"
    "CREATE INDEX dread_whispers ON events (who, entry) WHERE audience = 'player';"
    "CREATE TABLE points (\n"
    "  entry INTEGER, number INTEGER, at INTEGER, who INTEGER, measure TEXT, value INTEGER,\n"
    "  log_number INTEGER, PRIMARY KEY (log_number, entry, number)) WITHOUT ROWID;"
    "CREATE TABLE ended_secrets (\n"
    "  record INTEGER, entry INTEGER, PRIMARY KEY (record, entry)) WITHOUT ROWID";

void schema_create(Database *db, const System *system)
{
    g_autoptr(GPtrArray) types = campaign_record_types(system);

    sql_run(db, "PRAGMA application_id = %d; PRAGMA user_version = %d; %s", APPLICATION_ID, FORMAT,
            common_tables);
    creatures_create(db);
    EACH_POINTER (const RecordType, type, types)
        table_create(db, type, FORMAT);
    sql_insert(db, "campaign", (Cell[]){cell_text("system", system->name), {0}});
}

static bool has_computed_column(Database *db, const char *table)
{
    g_autoptr(Statement) column =
        sql_prepare(db, "SELECT 1 FROM pragma_table_xinfo(?) WHERE hidden");

    sql_bind(column, 1, cell_text("name", table));
    return sql_next(column);
}

/* SQLite starts each definition that it stores with such words. They are believed before the
 * columns beside them, since the object is made from its definition alone. */
static bool is_code(Database *db, const char *name, const char *definition, bool says_as)
{
    if (g_str_has_prefix(definition, "CREATE TABLE "))
        return says_as && has_computed_column(db, name);
    return !g_str_has_prefix(definition, "CREATE INDEX ") &&
           !g_str_has_prefix(definition, "CREATE UNIQUE INDEX ") &&
           !g_str_has_prefix(definition, "CREATE VIEW ");
}

/* Triggers never run here, but a file that has one was tampered with. Virtual tables and computed
 * columns would run. The GM's own tables, views and indexes do no harm. */
void schema_refuse_code(Database *db)
{
    g_autoptr(Statement) row = sql_prepare(
        db, "SELECT name, sql, lower(sql) GLOB '*as[^a-z]*' says_as FROM sqlite_schema");

    while (sql_next(row)) {
        const char *name = sql_text(row, "name");
        const char *definition = sql_text(row, "sql");

        if (name && definition && is_code(db, name, definition, sql_number(row, "says_as", 0, 1)))
            database_fail(
                db,
                "%s holds SQL code that dread did not put there (in %.60s) and was left as "
                "it is; remove that with sqlite3, or go back to a copy",
                db->name, name);
    }
}

/* Reads the last row of a table, which is where the next command will write. */
static void reach_end(Database *db, const char *table, const char *key, const char *columns)
{
    sql_run(db, "SELECT %s FROM %s ORDER BY %s DESC LIMIT 1", columns, table, key);
}

void schema_check(Database *db)
{
    database_check_length(db);
    schema_refuse_code(db);
    reach_end(
        db, "entries", "id",
        "log_number, step, undone, left_by, replaced_by, saved_at, at, round, session, script,"
        " changes, format, release");
    reach_end(db, "entries", "log_number", "id");
    reach_end(db, "events", "entry",
              "number, at, round, kind, who, name, text, sentence, source, audience, roll,"
              " purpose, working, verdict, margin, outcome, told");
    reach_end(db, "points", "log_number", "entry, number, at, who, measure, value");
    reach_end(db, "creatures", "rowid", "line");
    reach_end(db, "creatures", "entry", "entry");
    reach_end(db, "creatures", "key", "key");
    reach_end(db, "ended_secrets", "record", "entry");
    sql_ask(db, "SELECT min(id) FROM entries WHERE " REDOABLE);
    sql_ask(db, "SELECT entry FROM events INDEXED BY dread_notes WHERE " IS_NOTE " LIMIT 1");
    sql_ask(db, "SELECT entry FROM events INDEXED BY dread_whispers WHERE " IS_WHISPER " LIMIT 1");
}
