/* Writing the log, and moving through its steps.
 *
 * No row is ever deleted, and each new one has the next `id`. Its `log_number` is its place in the
 * log. A step's rows have consecutive ids, and hold the first of them in `step`, which is NULL for
 * an aside. An amendment's rows take the places of older ones, which hold its step in `replaced_by`
 * while it is not undone. Undone rows can be redone until a new step puts itself in `left_by`. */
#include "store/history.h"

#include "engine/report/wording.h"
#include "store/private.h"

static void insert_event(Database *db, int64_t entry, guint number, const Event *event)
{
    const Cell cells[] = {
        cell_number("entry", entry),
        cell_number("number", number),
        cell_number("at", event->at),
        cell_number("round", event->round),
        cell_text("kind", event_kind_names[event->kind]),
        cell_number("who", event->who),
        cell_text("name", event->name),
        cell_text("text", wording_text(event)),
        cell_text("sentence", wording_sentence(event)),
        cell_number("source", event->source),
        cell_text("audience", audience_names[event->audience]),
        cell_text("roll", event->roll.label),
        cell_text("purpose", event->roll.purpose),
        cell_text("working", event->roll.working),
        cell_text("verdict", verdict_names[event->roll.verdict]),
        cell_number("margin", event->roll.margin),
        cell_text("outcome", event->roll.label ? event->text : NULL),
        cell_text("told", event->told),
        {0},
    };
    sql_insert(db, "events", cells);
}

static void insert_point(Database *db, int64_t entry, guint number, int64_t log_number,
                         const Point *point)
{
    const Cell cells[] = {
        cell_number("entry", entry),           cell_number("number", number),
        cell_number("at", point->at),          cell_number("who", point->who),
        cell_text("measure", point->measure),  cell_number("value", point->value),
        cell_number("log_number", log_number), {0},
    };
    sql_insert(db, "points", cells);
}

static int64_t next_id(Database *db)
{
    return sql_ask(db, "SELECT max(id) FROM entries") + 1;
}

int64_t history_last_number(Database *db)
{
    return sql_ask(db, "SELECT max(log_number) FROM entries");
}

static void insert_entry(Database *db, const Entry *entry, int64_t log_number, int64_t step)
{
    int64_t id = next_id(db);
    int format = entry->format ? entry->format : FORMAT;
    g_autofree char *script = g_strndup(entry->script, creatures_insert(db, id, entry->script));
    const Cell cells[] = {
        cell_number("id", id),
        cell_number("log_number", log_number),
        step ? cell_number("step", step) : cell_text("step", NULL),
        cell_number("undone", false),
        cell_number("saved_at", entry->saved_at ? entry->saved_at : unix_time()),
        cell_number("at", entry->at),
        cell_number("round", entry->round),
        cell_number("session", entry->session),
        cell_text("script", script),
        cell_text("changes", entry->changes),
        cell_number("format", format),
        cell_text("release", format == FORMAT ? DREAD_VERSION : NULL),
        {0},
    };

    sql_insert(db, "entries", cells);
    for (guint i = 0; i < entry->events->len; i++)
        insert_event(db, id, i + 1, &g_array_index(entry->events, Event, i));
    for (guint i = 0; i < entry->points->len; i++)
        insert_point(db, id, i + 1, log_number, &g_array_index(entry->points, Point, i));
    EACH_ITEM (const Id, record, entry->secrets)
        sql_insert(db, "ended_secrets",
                   (Cell[]){cell_number("record", *record), cell_number("entry", id), {0}});
}

int64_t history_start_step(Store *store)
{
    int64_t step = next_id(&store->db);
    g_autoptr(Statement) rows =
        sql_prepare(&store->db, "UPDATE OR ABORT entries SET left_by = ? WHERE " REDOABLE);

    sql_bind(rows, 1, cell_number("left_by", step));
    sql_next(rows);
    return step;
}

void history_add(Store *store, const Entry *entry, int64_t step)
{
    Database *db = &store->db;

    if (entry->id)
        sql_run(db,
                "UPDATE OR ABORT entries SET replaced_by = %lld WHERE log_number = %lld AND " LIVE,
                (long long)step, (long long)entry->id);
    insert_entry(db, entry, entry->id ? entry->id : history_last_number(db) + 1, step);
}

Step history_find_step(Store *store, Direction direction)
{
    Database *db = &store->db;
    long long id =
        direction == FORWARD
            ? sql_ask(db, "SELECT min(id) FROM entries WHERE " REDOABLE)
            : sql_ask(db, "SELECT step FROM entries WHERE step AND NOT undone ORDER BY id DESC");
    if (!id)
        return (Step){0};
    long long end = sql_ask(
        db, "SELECT id FROM entries WHERE id >= %lld AND step IS NOT %lld ORDER BY id", id, id);
    long long first = sql_ask(db, "SELECT log_number FROM entries WHERE id = %lld", id);
    g_autoptr(Statement) row = sql_prepare(db, "SELECT script FROM entries WHERE id = %lld", id);
    Step step = {
        .id = id,
        .first = first,
        .script = sql_next(row) ? text_scratch_take(history_script(row)) : NULL,
        .entries = (end ? end : next_id(db)) - id,
        .amends =
            sql_ask(db, "SELECT id FROM entries WHERE log_number = %lld AND id < %lld", first, id),
    };

    if (!first || step.entries < 1)
        database_damaged(db, "a step of its history is missing");
    return db->failure ? (Step){0} : step;
}

void history_move(Store *store, const Step *step, Direction direction)
{
    Database *db = &store->db;
    long long id = step->id;
    const char *rows = text_format("id >= %lld AND id < %lld", id, id + step->entries);
    const char *in_their_places =
        text_format("log_number IN (SELECT log_number FROM entries WHERE %s)", rows);

    if (direction == FORWARD)
        sql_run(db, "UPDATE OR ABORT entries SET replaced_by = %lld WHERE %s AND " LIVE, id,
                in_their_places);
    else
        sql_run(db,
                "UPDATE OR ABORT entries SET replaced_by = NULL WHERE %s AND replaced_by = %lld",
                in_their_places, id);
    sql_run(db, "UPDATE OR ABORT entries SET undone = %d WHERE %s", direction == BACKWARD, rows);
}

static char *landmark_of(Database *db, int64_t id)
{
    g_autoptr(Statement) row =
        sql_prepare(db, "SELECT saved_at || ' ' || script AS entry FROM entries WHERE id = ?");

    sql_bind(row, 1, cell_number("id", id));
    const char *entry = sql_next(row) ? sql_text(row, "entry") : NULL;
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, entry ? entry : "", -1);

    return g_strdup_printf("%" G_GINT64_FORMAT ":%s", id, sum);
}

char *history_landmark(Store *store)
{
    return landmark_of(&store->db, next_id(&store->db) - 1);
}

bool history_has_landmark(Store *store, const char *landmark)
{
    g_autofree char *own = landmark_of(&store->db, g_ascii_strtoll(landmark, NULL, 10));

    return g_str_equal(own, landmark);
}
