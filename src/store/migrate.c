/* Bringing a file of an older format up to date, one numbered step after another.
 *
 * Step N adds the tables and columns whose `since` is N, with their initial values, and then does
 * whatever else that format needs. The history needs no change for the former, since a value that
 * it does not name is the initial one. A step that changes a value changes the history with it. */
#include "store/private.h"

static void (*const steps[FORMAT + 1])(Database *db, const System *system) = {
    [2] = migrate_2,
};

/* SQLite alters no table while any view is out of order, so the GM's own stand aside. Returns their
 * definitions, and those of her indexes on `points`, which is made anew. */
static GPtrArray *take_views_out(Database *db)
{
    GPtrArray *definitions = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) drops = g_string_new(NULL);
    g_autoptr(Statement) row = sql_prepare(
        db, "SELECT sql, iif(type = 'view', printf('DROP VIEW \"%%w\";', name), '') AS removal"
            " FROM sqlite_schema WHERE sql GLOB 'CREATE VIEW *'"
            " OR tbl_name = 'points' AND type = 'index' AND sql GLOB 'CREATE *INDEX *'");

    while (sql_next(row)) {
        const char *drop = sql_text(row, "removal");

        g_ptr_array_add(definitions, g_strdup(sql_text(row, "sql")));
        g_string_append(drops, drop ? drop : "");
    }
    sql_run(db, "%s", drops->str);
    return definitions;
}

static void put_views_back(Database *db, const GPtrArray *definitions)
{
    EACH_POINTER (const char, definition, definitions) {
        g_autoptr(Statement) first = sql_prepare(db, "%s", definition);

        sql_next(first);
    }
}

void migrate(Database *db, const System *system, int format)
{
    schema_refuse_code(db);
    g_autoptr(GPtrArray) types = campaign_record_types(system);
    g_autoptr(GPtrArray) views = take_views_out(db);

    while (++format <= FORMAT) {
        EACH_POINTER (const RecordType, type, types)
            table_extend(db, type, format);
        steps[format](db, system);
        sql_run(db, "PRAGMA user_version = %d", format);
    }
    put_views_back(db, views);
}
