/* The step to format 2. In the log, events are data, an amended entry keeps its place, and ended
 * secrets are noted. Of the records, every system may have settings, and a foe is a character. */
#include "engine/model/secrets.h"
#include "engine/model/timer.h"
#include "engine/system.h"
#include "store/private.h"

/* The id of the next entry that meets a condition, or 0. No query stays open while entries change.
 */
static int64_t next_entry(Database *db, long long after, const char *condition)
{
    return sql_ask(db, "SELECT id FROM entries WHERE id > %lld AND %s ORDER BY id", after,
                   condition);
}

/* An event had only a tone, so its kind is the broadest of that tone, unless its words say more. */
static void make_events_data(Database *db)
{
    sql_run(
        db,
        "ALTER TABLE events RENAME tone TO kind;"
        "ALTER TABLE events ADD audience TEXT; ALTER TABLE events ADD roll TEXT;"
        "ALTER TABLE events ADD purpose TEXT; ALTER TABLE events ADD working TEXT;"
        "ALTER TABLE events ADD verdict TEXT; ALTER TABLE events ADD margin INTEGER;"
        "ALTER TABLE events ADD outcome TEXT; ALTER TABLE events ADD told TEXT;"
        "UPDATE OR ABORT events SET audience = iif(sentence IS NULL, 'gm', 'players'),"
        " told = substr(substr(sentence, 1, length(sentence) - 1), ifnull(length(name) + 2, 1)),"
        " kind = CASE"
        "  WHEN kind = 'quiet' AND sentence GLOB 'It is now *' THEN 'clock'"
        "  WHEN kind = 'headline' AND sentence GLOB 'Round *' THEN 'round'"
        "  WHEN kind = 'headline' AND sentence GLOB '* fight *' THEN 'fight'"
        "  WHEN kind = 'plain' AND sentence GLOB '* the effect *' THEN 'effect'"
        "  WHEN kind = 'bad' AND text = 'dies' THEN 'death'"
        "  ELSE CASE kind WHEN 'plain' THEN 'fact' WHEN 'quiet' THEN 'aside'"
        "    WHEN 'headline' THEN 'heading' WHEN 'good' THEN 'relief'"
        "    WHEN 'warn' THEN 'setback' WHEN 'bad' THEN 'harm' ELSE kind END END;"
        "CREATE INDEX dread_notes ON events (entry) WHERE kind = 'note' OR kind = 'reminder';"
        "CREATE INDEX dread_whispers ON events (who, entry) WHERE audience = 'player'");
}

/* An amendment stood at the log's end, with a copy of each entry from the one that it `replaces`
 * on. Each copy and its original now share a place: the one that the log shows today. */
static void place_amendment(Database *db, long long step)
{
    long long replaces = sql_ask(db, "SELECT replaces FROM entries WHERE id = %lld", step);
    bool undone = sql_ask(db, "SELECT undone FROM entries WHERE id = %lld", step);

    sql_run(
        db,
        "CREATE TEMP TABLE pairs AS SELECT"
        "  old.log_number AS old_number, %lld + row_number() OVER (ORDER BY id) - 1 AS new_number"
        " FROM entries old WHERE id >= %lld AND id < %lld AND NOT EXISTS"
        "  (SELECT 1 FROM entries WHERE log_number = old.log_number AND id > old.id AND id < %lld);"
        "UPDATE OR ABORT entries SET log_number = %s FROM pairs WHERE log_number = %s;"
        "DROP TABLE temp.pairs",
        step, replaces, step, step, undone ? "old_number" : "new_number",
        undone ? "new_number" : "old_number");
}

static void give_entries_places(Database *db)
{
    sql_run(db,
            "ALTER TABLE entries ADD log_number INTEGER; ALTER TABLE entries ADD left_by INTEGER;"
            "ALTER TABLE entries ADD format INTEGER; ALTER TABLE entries ADD release TEXT;"
            "UPDATE OR ABORT entries SET log_number = id, format = 1;"
            "CREATE INDEX dread_log ON entries (log_number); DROP INDEX undone_entries;"
            "CREATE INDEX dread_redoable ON entries (id) WHERE undone AND left_by IS NULL");

    for (long long step = 0; (step = next_entry(db, step, "id = step AND replaces"));)
        place_amendment(db, step);

    sql_run(db, "ALTER TABLE entries DROP replaces;"
                "CREATE TEMP TABLE old_points AS SELECT points.*, log_number"
                " FROM points JOIN entries ON id = entry;"
                "DROP TABLE points;"
                "CREATE TABLE points (\n"
                "  entry INTEGER, number INTEGER, at INTEGER, who INTEGER, measure TEXT,"
                " value INTEGER,\n"
                "  log_number INTEGER, PRIMARY KEY (log_number, entry, number)) WITHOUT ROWID;"
                "INSERT INTO points SELECT entry, number, at, who, measure, value, log_number"
                " FROM old_points;"
                "DROP TABLE old_points");
}

/* Of the records that entries removed, those that were secret. Format 1 had no house rule on
 * secrets, so a new campaign can judge; no sentence came of a timer. */
static void find_ended_secrets(Database *db, const System *system)
{
    sql_run(db, "CREATE TABLE ended_secrets (\n"
                "  record INTEGER, entry INTEGER, PRIMARY KEY (record, entry)) WITHOUT ROWID");

    g_autoptr(Campaign) judge = campaign_new(system, 0);
    g_autoptr(Statement) row =
        sql_prepare(db, "SELECT id, changes FROM entries WHERE changes NOTNULL");
    while (sql_next(row)) {
        long long entry = sql_number(row, "id", 1, INT64_MAX);
        const char *changes = sql_text(row, "changes");
        g_autoptr(GPtrArray) removed = changes_records(system, changes ? changes : "", BACKWARD);

        EACH_POINTER (const Record, record, removed)
            if (record->type != &timer_record_type && record_check(record, NULL) &&
                record_is_secret(judge, record))
                sql_run(db, "INSERT OR ABORT INTO ended_secrets VALUES (%lld, %lld)",
                        (long long)record->id, entry);
    }
}

/* A system that had no settings of its own was played by the first choice of each. */
static void add_options(Database *db, const RecordType *type)
{
    g_autofree Record *options = record_new(type);

    sql_run(db, "UPDATE OR ABORT campaign SET last_id = last_id + 1");
    options->id = sql_ask(db, "SELECT last_id FROM campaign");
    EACH_FIELD (field, type->fields)
        if (field->type == FIELD_CHOICE)
            record_set(options, field, (Value){.number = 0});
    table_insert(db, options);
}

/* A foe was only a name on a place in the order. It now gets a character and a sheet, in the tables
 * and throughout the history, which come and go with that place. */
typedef struct Foes {
    const System *system;
    Id last_id;         /* of format 1 */
    GHashTable *movers; /* from a place that a foe moved to, to its id; both point to Id */
} Foes;

/* Each id of format 1 has two set aside, for a foe and its sheet. */
static Id foe_on(const Foes *foes, Id place)
{
    const Id *mover = g_hash_table_lookup(foes->movers, &place);

    return mover ? *mover : foes->last_id + 2 * place - 1;
}

/* The foe and its sheet. */
static GPtrArray *records_of_foe(const System *system, Id id, const char *name)
{
    GPtrArray *records = g_ptr_array_new_with_free_func(g_free);
    Character *foe = (Character *)record_new(&character_type);
    Record *sheet = record_new(system->sheet);

    foe->record.id = sheet->owner = id;
    foe->name = name;
    foe->foe = foe->npc = true;
    foe->pronouns = PRONOUNS_IT;
    sheet->id = id + 1;
    g_ptr_array_add(records, foe);
    g_ptr_array_add(records, sheet);
    return records;
}

/* A foe's place, as one side of a change has it. */
typedef struct OldPlace {
    cJSON *record;
    Id id;
    const char *foe;
    bool passed_on; /* the foe only moved, from this place or to it */
} OldPlace;

/* Those on the side "before", or "after". Format 1 added and removed places, and altered none. */
static GArray *old_places(const Foes *foes, const cJSON *changes, const char *side)
{
    GArray *places = g_array_new(FALSE, FALSE, sizeof(OldPlace));

    EACH_JSON (change, changes) {
        OldPlace place = {.record = cJSON_GetObjectItemCaseSensitive(change, side)};

        place.foe = json_text(json_member(place.record, "values"), "foe");
        if (place.foe && json_whole(json_member(place.record, "id"), &place.id) && place.id > 0 &&
            place.id <= foes->last_id)
            g_array_append_val(places, place);
    }
    return places;
}

static void follow_moves(Foes *foes, const GArray *left, const GArray *taken)
{
    EACH_ITEM (OldPlace, from, left) {
        for (guint j = 0; j < taken->len && !from->passed_on; j++) {
            OldPlace *to = &g_array_index(taken, OldPlace, j);
            Id foe = foe_on(foes, from->id);

            if (!g_str_equal(from->foe, to->foe))
                continue;
            g_hash_table_insert(foes->movers, g_memdup2(&to->id, sizeof(Id)),
                                g_memdup2(&foe, sizeof(Id)));
            from->passed_on = to->passed_on = true;
        }
    }
}

static void give_owners(const Foes *foes, const GArray *places, cJSON *changes, const char *side)
{
    EACH_ITEM (const OldPlace, place, places) {
        Id id = foe_on(foes, place->id);
        g_autoptr(GPtrArray) records = records_of_foe(foes->system, id, place->foe);

        for (guint j = 0; !place->passed_on && j < records->len; j++)
            cJSON_AddItemToObject(json_append_object(changes), side,
                                  changes_write_record(records->pdata[j], NULL));
        cJSON_DeleteItemFromObjectCaseSensitive(place->record, "owner");
        cJSON_AddNumberToObject(place->record, "owner", (double)id);
    }
}

static void put_foes_in_entry(Database *db, Foes *foes, long long id)
{
    g_autoptr(Statement) row = sql_prepare(db, "SELECT changes FROM entries WHERE id = %lld", id);
    const char *written = sql_next(row) ? sql_text(row, "changes") : NULL;
    g_autoptr(cJSON) changes = written ? json_parse(written, NULL) : NULL;
    if (!cJSON_IsArray(changes))
        return;
    g_autoptr(GArray) left = old_places(foes, changes, "before");
    g_autoptr(GArray) taken = old_places(foes, changes, "after");

    follow_moves(foes, left, taken);
    give_owners(foes, left, changes, "before");
    give_owners(foes, taken, changes, "after");
    g_autofree char *text = json_write(changes);
    sql_update(db, "entries", (Cell[]){cell_number("id", id), cell_text("changes", text), {0}},
               "id = ?1");
}

static void put_foes_in_tables(Database *db, const Foes *foes)
{
    g_autoptr(Statement) row = sql_prepare(db, "SELECT id, foe FROM places WHERE foe NOTNULL");

    while (sql_next(row)) {
        long long place = sql_number(row, "id", 1, foes->last_id);
        long long id = foe_on(foes, place);
        g_autoptr(GPtrArray) records = records_of_foe(foes->system, id, sql_text(row, "foe"));

        EACH_POINTER (const Record, record, records)
            table_insert(db, record);
        sql_run(db, "UPDATE OR ABORT places SET owner = %lld WHERE id = %lld", id, place);
    }
}

static void make_foes_characters(Database *db, const System *system)
{
    g_autoptr(GHashTable) movers =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
    Foes foes = {system, sql_ask(db, "SELECT last_id FROM campaign"), movers};

    for (int64_t id = 0; (id = next_entry(db, id, "instr(changes, '\"foe\":\"')"));)
        put_foes_in_entry(db, &foes, id);
    put_foes_in_tables(db, &foes);
    sql_run(db, "ALTER TABLE places DROP foe; ALTER TABLE campaign DROP width;"
                "UPDATE OR ABORT campaign SET last_id = 3 * last_id");
}

void migrate_2(Database *db, const System *system)
{
    make_events_data(db);
    give_entries_places(db);
    find_ended_secrets(db, system);
    creatures_create(db);
    make_foes_characters(db, system);
    if (system->options && system->options->since == 2)
        add_options(db, system->options);
}
