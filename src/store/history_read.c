/* Reading the log. Its texts are made safe here, since they go straight to the terminal. */
#include "store/history.h"

#include "store/creatures.h"
#include "store/private.h"

#include <inttypes.h>

enum { WATCHED_ENTRIES = 100 };

#define ENTRY_COLUMNS "id, log_number, saved_at, at, round, session, format, release, script"

/* NULL for NULL. */
static char *read_safe(const Statement *row, const char *column)
{
    const char *text = sql_text(row, column);

    return text ? text_make_safe(text) : NULL;
}

static const char *read_interned(const Statement *row, const char *column)
{
    g_autofree char *safe = read_safe(row, column);

    return text_intern(safe);
}

char *history_script(const Statement *row)
{
    const char *script = sql_text(row, "script");
    g_auto(GStrv) lines = g_strsplit(script ? script : "", "\n", -1);

    for (char **line = lines; *line; line++) {
        g_autofree char *unsafe = *line;
        *line = text_make_safe(unsafe);
    }
    return g_strjoinv("\n", lines);
}

static EventRoll read_roll(const Statement *row)
{
    return (EventRoll){
        .label = read_safe(row, "roll"),
        .purpose = read_safe(row, "purpose"),
        .working = read_safe(row, sql_is_null(row, "working") ? "roll" : "working"),
        .verdict = (Verdict)sql_word(row, "verdict", verdict_names),
        .margin = (int)sql_number(row, "margin", 0, INT_MAX),
    };
}

static Event read_event(const Statement *row, bool for_players)
{
    Event event = {
        .kind = (EventKind)sql_word(row, "kind", event_kind_names),
        .at = sql_number(row, "at", 0, EXACT_MAX),
        .round = (int)sql_number(row, "round", 0, INT_MAX),
        .who = sql_number(row, "who", 0, EXACT_MAX),
        .audience = (Audience)sql_word(row, "audience", audience_names),
        .source = sql_number(row, "source", 0, EXACT_MAX),
        .name = read_interned(row, "name"),
        .told = read_safe(row, "told"),
    };

    if (for_players)
        return event;
    if (!sql_is_null(row, "roll"))
        event.roll = read_roll(row);
    event.text = read_safe(row, event.roll.label ? "outcome" : "text");
    return event;
}

static Entry *read_entry(const Statement *row, bool for_players)
{
    Entry *entry = entry_new();

    entry->id = sql_number(row, "log_number", 1, EXACT_MAX);
    entry->saved_at = sql_number(row, "saved_at", 0, UNIX_TIME_MAX);
    entry->at = sql_number(row, "at", 0, EXACT_MAX);
    entry->round = (int)sql_number(row, "round", 0, INT_MAX);
    entry->session = (int)sql_number(row, "session", 0, INT_MAX);
    entry->format = (int)sql_number(row, "format", 1, FORMAT);
    entry->of_this_release = g_strcmp0(sql_text(row, "release"), DREAD_VERSION) == 0;
    entry->script = for_players ? NULL : history_script(row);
    return entry;
}

/* For playing it again: its changes, and all its script. An entry itself keeps only the start of a
 * bestiary. */
static void read_for_replay(Database *db, const Statement *row, Entry *entry)
{
    char *whole = creatures_are_script(entry->script)
                      ? creatures_script(db, sql_number(row, "id", 1, EXACT_MAX))
                      : NULL;

    if (whole) {
        g_free(entry->script);
        entry->script = whole;
    }
    const char *changes = sql_text(row, "changes");
    entry->changes = g_strdup(changes ? changes : "");
}

/* The events that the query's readers may see, as an SQL condition. */
static const char *visible_events(const LogQuery *query)
{
    if (!query->for_players)
        return "1";
    g_autoptr(GString) hidden = g_string_new(NULL);
    EACH_ITEM (const Id, id, query->hidden)
        text_append_item(hidden, ",", "%" PRId64, *id);
    return text_format(
        "(%s OR (" IS_WHISPER " AND who = %" PRId64 ")) AND who NOT IN (%s) AND source NOT IN (%s)"
        " AND NOT EXISTS (SELECT 1 FROM ended_secrets ended CROSS JOIN entries ending"
        "  ON ending.id = ended.entry WHERE record IN (who, source) AND " LIVE ")",
        query->whispers ? "FALSE" : "audience = 'players'", query->viewer, hidden->str,
        hidden->str);
}

/* An SQL condition: the column holds ?1, whatever its case. Only ASCII is folded quickly. */
static const char *mentions(const LogQuery *query, const char *column)
{
    return text_format("instr(%s(%s), ?1)", g_str_is_ascii(query->find) ? "lower" : "fold", column);
}

/* Whether the query wants an entry for what it says, as an SQL expression. */
static const char *wanted_entries(const LogQuery *query, const char *visible)
{
    const char *has_event =
        text_format("EXISTS (SELECT 1 FROM events WHERE entry = entries.id AND %s%s", visible,
                    query->who ? text_format(" AND who = %" PRId64, query->who) : "");
    const char *has_any = query->who || query->for_players ? text_format("%s)", has_event) : "1";

    if (!query->find)
        return has_any;
    if (query->for_players)
        return text_format("%s AND %s)", has_event, mentions(query, "sentence"));
    return text_format("CASE WHEN %s THEN %s ELSE %s AND (%s OR %s)) END",
                       mentions(query, "script"), has_any, has_event, mentions(query, "name"),
                       mentions(query, "text"));
}

/* Those that were undone along with the entry first made for a place, each as it last stood. An
 * amendment to an entry that is not among them is left out. */
static const char *undone_with(int64_t number)
{
    return text_format(
        "id IN (SELECT max(id) FROM entries one WHERE undone AND log_number >= %" PRId64
        " AND left_by IS (SELECT left_by FROM entries WHERE log_number = %" PRId64 " ORDER BY id)"
        " GROUP BY log_number HAVING min(id) = (SELECT min(id) FROM entries WHERE log_number = "
        "one.log_number))",
        number, number);
}

/* The entries to look at, as an SQL condition. */
static const char *candidates(const LogQuery *query)
{
    GString *sql = g_string_new(query->undone ? "undone" : LIVE);

    if (query->undone_with)
        g_string_assign(sql, undone_with(query->undone_with));
    if (query->from)
        g_string_append_printf(sql, " AND log_number >= %" PRId64, query->from);
    if (query->before)
        g_string_append_printf(sql, " AND log_number < %" PRId64, query->before);
    if (query->session)
        g_string_append_printf(sql,
                               " AND session = %d AND log_number > coalesce((SELECT log_number "
                               "FROM entries WHERE " LIVE
                               " AND step AND session < %d ORDER BY log_number DESC), 0)",
                               query->session, query->session);
    if (query->notes)
        g_string_append(sql, " AND id IN (SELECT entry FROM events INDEXED BY dread_notes"
                             " WHERE " IS_NOTE ")");
    if (query->whispers)
        g_string_append_printf(sql,
                               " AND id IN (SELECT entry FROM events INDEXED BY dread_whispers"
                               " WHERE " IS_WHISPER " AND who = %" PRId64 ")",
                               query->viewer);
    return text_scratch_string(sql);
}

/* The entries in the query's order, each with whether it is wanted. That is a column, and no
 * condition, so that a long search comes back often enough to be watched. */
static Statement *select_entries(Database *db, const LogQuery *query, const char *visible)
{
    const char *order = query->first ? "ASC" : "DESC";
    Statement *rows =
        sql_prepare(db,
                    "SELECT %s AS wanted, " ENTRY_COLUMNS
                    "%s FROM entries WHERE %s ORDER BY log_number %s, id %s",
                    wanted_entries(query, visible), query->undone_with ? ", changes" : "",
                    candidates(query), order, order);

    if (query->find)
        sql_bind(rows, 1, cell_text("text", text_scratch_take(text_fold(query->find))));
    return rows;
}

static Statement *select_events(Database *db, const LogQuery *query, const char *visible)
{
    return sql_prepare(db,
                       "SELECT at, round, kind, who, source, name, text, told, audience, roll,"
                       " purpose, working, verdict, margin, outcome FROM (SELECT * FROM events"
                       " WHERE entry = ? AND %s ORDER BY number DESC LIMIT %d) ORDER BY number",
                       visible, query->last_events ? query->last_events : -1);
}

static bool has_enough(const LogQuery *query, guint entries, guint events)
{
    int most = query->first ? query->first : query->last;

    return (most > 0 && entries >= (guint)most) ||
           (query->enough > 0 && events >= (guint)query->enough);
}

static void reverse(GPtrArray *entries)
{
    for (guint i = 0, j = entries->len; i + 1 < j--; i++) {
        void *newer = entries->pdata[i];

        entries->pdata[i] = entries->pdata[j];
        entries->pdata[j] = newer;
    }
}

GPtrArray *history_read(Store *store, const LogQuery *query)
{
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    Database *db = &store->db;
    const char *visible = visible_events(query);
    double length = (double)history_last_number(db);
    g_autoptr(Statement) rows = select_entries(db, query, visible);
    g_autoptr(Statement) events = select_events(db, query, visible);
    g_autoptr(GPtrArray) entries = entries_new();
    guint events_read = 0;

    for (int seen = 1; !has_enough(query, entries->len, events_read) && sql_next(rows); seen++) {
        if (seen % WATCHED_ENTRIES == 0)
            database_goes_on(db, "Reading the log", MIN(seen / length, 1));
        if (!sql_number(rows, "wanted", 0, 1))
            continue;
        Entry *entry = read_entry(rows, query->for_players);

        g_ptr_array_add(entries, entry);
        if (query->undone_with)
            read_for_replay(db, rows, entry);
        sql_bind(events, 1, cell_number("entry", sql_number(rows, "id", 1, EXACT_MAX)));
        while (sql_next(events)) {
            Event event = read_event(events, query->for_players);

            g_array_append_val(entry->events, event);
        }
        events_read += entry->events->len;
    }
    if (!query->first)
        reverse(entries);
    return db->failure ? NULL : g_steal_pointer(&entries);
}

/* The nearest live entry at `number`, or beyond it in that direction; or NULL. */
static Entry *nearest_entry(Database *db, int64_t number, Direction direction)
{
#define SELECT_LIVE "SELECT " ENTRY_COLUMNS ", changes FROM entries WHERE " LIVE
    g_autoptr(Statement) row = sql_prepare(
        db, direction == FORWARD ? SELECT_LIVE " AND log_number >= ? ORDER BY log_number"
                                 : SELECT_LIVE " AND log_number <= ? ORDER BY log_number DESC");

    sql_bind(row, 1, cell_number("log_number", number));
    if (!sql_next(row))
        return NULL;
    Entry *entry = read_entry(row, false);
    read_for_replay(db, row, entry);
    return entry;
}

Cursor cursor_open(Store *store, int64_t from, Direction direction, const char *doing)
{
    int64_t last = history_last_number(&store->db);

    return (Cursor){store, direction, doing, from, last, direction == FORWARD ? from : last, NULL};
}

void cursor_close(Cursor *cursor)
{
    g_clear_pointer(&cursor->entry, entry_free);
}

const Entry *cursor_next(Cursor *cursor)
{
    Database *db = &cursor->store->db;
    bool forward = cursor->direction == FORWARD;
    int64_t passed = forward ? cursor->next - cursor->from : cursor->last - cursor->next;
    int64_t length = cursor->last - cursor->from + 1;

    cursor_close(cursor);
    if (passed >= length)
        return NULL;
    cursor->entry = nearest_entry(db, cursor->next, cursor->direction);
    if (!cursor->entry || cursor->entry->id < cursor->from ||
        !database_goes_on(db, cursor->doing, (double)passed / (double)length))
        return NULL;
    cursor->next = cursor->entry->id + (forward ? 1 : -1);
    return cursor->entry;
}

static Point read_point(Database *db, const Statement *row)
{
    Point point = {
        .at = sql_number(row, "at", 0, EXACT_MAX),
        .who = sql_number(row, "who", 0, EXACT_MAX),
        .measure = read_interned(row, "measure"),
        .value = (int)sql_number(row, "value", INT_MIN, INT_MAX),
    };

    if (!point.measure)
        database_damaged(db, "a point of a chart has no measure");
    return point;
}

GArray *history_points(Store *store, Id who, int last)
{
    Database *db = &store->db;
    g_autoptr(GArray) newest_first = g_array_new(FALSE, FALSE, sizeof(Point));
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
    g_autoptr(Statement) rows =
        sql_prepare(db, "SELECT points.at AS at, who, measure, value FROM points CROSS JOIN entries"
                        " ON id = entry WHERE ? IN (0, who) AND " LIVE
                        " ORDER BY points.log_number DESC, entry DESC, number DESC");

    sql_bind(rows, 1, cell_number("who", who));
    while ((last <= 0 || newest_first->len < (guint)last) && sql_next(rows)) {
        Point point = read_point(db, rows);

        g_array_append_val(newest_first, point);
    }
    for (guint left = newest_first->len; left > 0; left--)
        g_array_append_val(points, g_array_index(newest_first, Point, left - 1));
    return db->failure ? NULL : g_steal_pointer(&points);
}

GArray *history_ended_secrets(Store *store)
{
    Database *db = &store->db;
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(Id));
    g_autoptr(Statement) rows = sql_prepare(
        db, "SELECT record FROM ended_secrets CROSS JOIN entries ON id = entry WHERE " LIVE);

    while (sql_next(rows))
        ARRAY_ADD(ids, Id, sql_number(rows, "record", 0, EXACT_MAX));
    return db->failure ? NULL : g_steal_pointer(&ids);
}
