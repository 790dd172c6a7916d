/* A row of `creatures` is one line of an entry's script. Its `name` is NULL if the line removes the
 * creature. */
#include "store/creatures.h"

#include "base/names.h"
#include "bestiary/published.h"
#include "store/private.h"

#include <string.h>

/* How many of the GM's names on either side of a mistyped one are quickly looked through. */
enum { NEIGHBOURS = 100 };

/* CROSS JOIN keeps SQLite from going through the log to find the rows. */
#define LIVE_ROWS "creatures CROSS JOIN entries ON entries.id = entry WHERE " LIVE
#define NEWEST_FIRST "log_number DESC, place DESC"

void creatures_create(Database *db)
{
    sql_run(db, "CREATE TABLE creatures (\n"
                "  entry INTEGER, place INTEGER, key TEXT, name TEXT, cr TEXT, line TEXT,\n"
                "  PRIMARY KEY (entry, place));"
                "CREATE INDEX dread_creatures ON creatures (key, entry, place, name, cr)");
}

bool creatures_are_script(const char *script)
{
    return script && g_str_has_prefix(script, "creature ");
}

static void insert_line(Database *db, int64_t entry, int place, const char *line)
{
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    const char *removed = creature_removed_by(line);
    g_autoptr(Creature) creature = removed ? NULL : creature_from_line(line, NULL);
    if (!removed && !creature) {
        database_damaged(db, "an entry of its bestiary cannot be read");
        return;
    }
    const Cell cells[] = {
        cell_number("entry", entry),
        cell_number("place", place),
        cell_text("key", name_key(removed ? removed : creature->name)),
        cell_text("name", removed ? NULL : creature->name),
        cell_text("cr", removed ? NULL : creature->cr),
        cell_text("line", line),
        {0},
    };
    sql_insert(db, "creatures", cells);
}

size_t creatures_insert(Database *db, int64_t entry, const char *script)
{
    if (!creatures_are_script(script))
        return strlen(script);
    g_auto(GStrv) lines = g_strsplit(script, "\n", 0);

    for (int i = 0; lines[i]; i++)
        insert_line(db, entry, i + 1, lines[i]);

    /* A second line shows that the entry is an import. */
    size_t first = strcspn(script, "\n");
    return script[first] ? first + 1 + strcspn(script + first + 1, "\n") : first;
}

static const char *safe_text(Database *db, const Statement *row, const char *column)
{
    const char *text = sql_text(row, column);

    if (!text || text_is_safe(text))
        return text;
    database_damaged(db, "an entry of its bestiary is not text");
    return NULL;
}

char *creatures_script(Database *db, int64_t entry)
{
    g_autoptr(Statement) row =
        sql_prepare(db, "SELECT line FROM creatures WHERE entry = ? ORDER BY place");
    GString *script = g_string_new(NULL);

    sql_bind(row, 1, cell_number("entry", entry));
    while (sql_next(row)) {
        const char *line = safe_text(db, row, "line");

        text_append_item(script, "\n", "%s", line ? line : "");
    }
    return g_string_free(script, script->len == 0);
}

static Creature *find_own(Database *db, const char *name)
{
    g_autoptr(Statement) row = sql_prepare(db, "SELECT line, name FROM " LIVE_ROWS
                                               " AND key = ? ORDER BY " NEWEST_FIRST " LIMIT 1");

    sql_bind(row, 1, cell_text("key", name_key(name)));
    if (!sql_next(row) || sql_is_null(row, "name"))
        return NULL;
    const char *line = safe_text(db, row, "line");
    Creature *creature = line ? creature_from_line(line, NULL) : NULL;
    if (creature)
        creature->own = true;
    else
        database_damaged(db, "an entry of its bestiary cannot be read");
    return creature;
}

Creature *creatures_find(Store *store, const char *name)
{
    Creature *own = find_own(&store->db, name);

    return own || store->db.failure ? own : published_find(store->system, name);
}

/* Adds the GM's creatures from the key `first` on: `limit` of them at most. */
static void list_own(Database *db, const char *first, int limit, Catalog *catalog)
{
    g_autoptr(Statement) row = sql_prepare(db, "SELECT key, name, cr FROM " LIVE_ROWS
                                               " AND key >= ? ORDER BY key, " NEWEST_FIRST);
    g_autoptr(GString) last = g_string_new(NULL);

    sql_bind(row, 1, cell_text("key", first));
    while (limit > 0 && sql_next(row)) {
        Listing listing = {safe_text(db, row, "name"), safe_text(db, row, "key"),
                           safe_text(db, row, "cr"), .own = true};

        if (!listing.key || g_str_equal(listing.key, last->str))
            continue;
        g_string_assign(last, listing.key);
        if (listing.name) {
            catalog_add(catalog, listing);
            limit--;
        }
    }
}

static Catalog *list(Store *store, const char *first, int limit)
{
    g_autoptr(Catalog) catalog = catalog_new();

    list_own(&store->db, first, limit, catalog);
    published_list(store->system, catalog);
    return store->db.failure ? NULL : g_steal_pointer(&catalog);
}

Catalog *creatures_catalog(Store *store)
{
    return list(store, "", INT_MAX);
}

Catalog *creatures_around(Store *store, const char *name)
{
    Database *db = &store->db;
    g_autoptr(Statement) row = sql_prepare(
        db, "SELECT DISTINCT key FROM creatures WHERE key < ? ORDER BY key DESC LIMIT 1 OFFSET %d",
        NEIGHBOURS - 1);

    sql_bind(row, 1, cell_text("key", name_key(name)));
    const char *first = sql_next(row) ? text_scratch(safe_text(db, row, "key")) : NULL;
    return list(store, first ? first : "", 2 * NEIGHBOURS);
}

bool creatures_fit(Store *store, const GPtrArray *names, GError **error)
{
    Database *db = &store->db;

    if (sql_ask(db, "SELECT count(*) FROM creatures") + names->len <= CREATURES_MAX)
        return database_ok(db, error);
    g_autoptr(Catalog) own = catalog_new();
    list_own(db, "", INT_MAX, own);
    EACH_POINTER (const char, name, names)
        catalog_add(own, (Listing){.name = name, .key = name_key(name)});
    g_autoptr(GPtrArray) all = catalog_search(own, NULL, NULL);
    return database_ok(db, error) &&
           (all->len <= CREATURES_MAX ||
            error_input(error,
                        "a campaign's bestiary holds at most 10,000 creatures, and this "
                        "would make %u; import fewer with only=, or remove some",
                        all->len));
}
