#include "ui/views/log_rows.h"

#include "engine/model/clock.h"
#include "engine/report/wording.h"
#include "ui/views/format.h"
#include "ui/views/log_summary.h"

#include <string.h>

enum {
    WHEN_WIDTH = 6,
    COMMAND_WIDTH_MAX = 130, /* a creature's line spells out all its abilities */
    END_EVENTS_MAX = 300, /* of one entry, where only the end is drawn: more than a window holds */
};

void log_rows_clear(LogRows *log)
{
    g_clear_pointer(&log->entries, g_ptr_array_unref);
    g_clear_pointer(&log->rows, g_array_unref);
    log->list = (List){0};
    log->has_start = log->lacks_end = false;
}

/* Returns whether any event was added. */
static bool add_events(GArray *rows, const Entry *entry, Id who, const char *find)
{
    guint before = rows->len;

    EACH_ITEM (const Event, event, entry->events) {
        bool is_hers = !who || event->who == who || event_tone(event) == TONE_HEADLINE;

        if (is_hers && (!find || text_contains(wording_line(event), find)))
            ARRAY_ADD(rows, LogRow, entry, event);
    }
    return rows->len > before;
}

static GArray *rows_of(const LogRows *log, const GPtrArray *entries)
{
    g_autoptr(Scratch) wordings G_GNUC_UNUSED = scratch_open();
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(LogRow));

    EACH_POINTER (const Entry, entry, entries) {
        if (log->with_commands || entry->events->len == 0)
            ARRAY_ADD(rows, LogRow, entry, NULL);
        if (!add_events(rows, entry, log->who, log->find))
            add_events(rows, entry, log->who, NULL);
    }
    return rows;
}

static void prepend_entries(LogRows *log, GPtrArray *older)
{
    g_autoptr(GArray) rows = rows_of(log, older);

    g_array_prepend_vals(log->rows, rows->data, rows->len);
    g_ptr_array_extend_and_steal(older, log->entries);
    log->entries = older;
    log->list.top += (int)rows->len;
    log->list.selected += (int)rows->len;
    list_resize(&log->list, (int)log->rows->len);
}

static int count_events(const GPtrArray *entries)
{
    guint count = 0;

    EACH_POINTER (const Entry, entry, entries)
        count += entry->events->len;
    return (int)count;
}

void log_rows_extend(LogRows *log, int wanted)
{
    if (!log->rows) {
        log->entries = entries_new();
        log->rows = g_array_new(FALSE, FALSE, sizeof(LogRow));
    }
    while (!log->has_start && log->list.count < wanted) {
        const Entry *oldest = log->entries->len ? log->entries->pdata[0] : NULL;
        int missing = wanted - log->list.count;
        LogQuery query = {.last = missing,
                          .enough = missing,
                          .before = oldest ? oldest->id : 0,
                          .last_events = log->with_commands ? 0 : END_EVENTS_MAX,
                          .who = log->who,
                          .find = log->find};
        GPtrArray *older = screen_log(log->screen, &query);

        log->has_start = MAX((int)older->len, count_events(older)) < missing;
        prepend_entries(log, older);
    }
}

void log_rows_rewind(LogRows *log)
{
    log_rows_clear(log);
    log->has_start = log->lacks_end = true;
    log_rows_extend(log, 0);
}

void log_rows_read_on(LogRows *log, int wanted)
{
    while (log->lacks_end && log->list.count < wanted) {
        const Entry *newest = log->entries->len ? log->entries->pdata[log->entries->len - 1] : NULL;
        LogQuery query = {.first = wanted - log->list.count,
                          .from = newest ? newest->id + 1 : 0,
                          .find = log->find};
        GPtrArray *newer = screen_log(log->screen, &query);
        g_autoptr(GArray) rows = rows_of(log, newer);

        log->lacks_end = (int)newer->len == query.first;
        g_ptr_array_extend_and_steal(log->entries, newer);
        g_array_append_vals(log->rows, rows->data, rows->len);
        list_resize(&log->list, (int)log->rows->len);
    }
}

static const LogRow *row_at(const LogRows *log, int index)
{
    return &g_array_index(log->rows, LogRow, index);
}

const Entry *log_rows_selected(const LogRows *log)
{
    return log->list.count > 0 ? row_at(log, log->list.selected)->entry : NULL;
}

static Seconds time_of(const LogRow *row)
{
    return row->event ? row->event->at : row->entry->at;
}

/* "R2" in a fight, and else the time of day. */
static const char *when(const LogRow *row)
{
    int round = row->event ? row->event->round : row->entry->round;

    return round > 0 ? text_format("R%d", round) : clock_time(time_of(row));
}

/* The selected entry, or else the one that the last command left. */
static bool stands_out(const LogRows *log, const Entry *entry)
{
    if (log->with_commands)
        return entry == row_at(log, log->list.selected)->entry;
    return log->screen->logged && !log->who && entry == row_at(log, log->list.count - 1)->entry;
}

static void add_command(Line *line, const Entry *entry, bool selected)
{
    line_add(line, selected ? STYLE_KEY : TONE_QUIET, "› ");
    line_hang(line);
    line_add(line, selected ? STYLE_KEY : TONE_QUIET, script_command(entry->script));
    line_cut(line, COMMAND_WIDTH_MAX);
}

/* A name is not repeated beneath itself. */
static void add_event(Line *line, const LogRows *log, int index)
{
    const LogRow *row = row_at(log, index);
    const LogRow *above = index > 0 && index != log->list.top ? row - 1 : NULL;
    Event event = *row->event;

    if (event.name && above && above->entry == row->entry && above->event &&
        g_strcmp0(above->event->name, event.name) == 0 && above->event->at == event.at)
        event.name = "";
    format_event(line, &event, log->name_width);
}

static void add_row(const void *context, int index, int width, Lines *rows)
{
    const LogRows *log = context;
    const Campaign *campaign = screen_campaign(log->screen);
    const LogRow *row = row_at(log, index);
    const LogRow *above = row_at(log, MAX(index - 1, 0));
    bool new_day =
        index == 0 || clock_day(campaign, time_of(above)) != clock_day(campaign, time_of(row));
    bool marked = stands_out(log, row->entry);
    bool timed = new_day || index == log->list.top || strcmp(when(above), when(row)) != 0;
    bool pointed = log->with_commands && index == log->list.selected;
    const char *mark = marked ? "▎" : " ";
    Line *line = line_new();

    if (new_day) {
        Line *date =
            lines_add(rows, STYLE_ACCENT, index > 0 && above->entry == row->entry ? mark : " ");

        line_addf(date, TONE_QUIET, "── %s", clock_date(campaign, time_of(row)));
    }
    line_left(line, TONE_QUIET, timed ? when(row) : "", WHEN_WIDTH);
    if (row->event)
        add_event(line, log, index);
    else
        add_command(line, row->entry, marked);
    line_highlight(line, log->find);
    lines_append_behind(rows, STYLE_ACCENT, pointed ? "▸" : mark, mark, line_wrap(line, width - 1));
}

/* The marks stand in the frame's margin. */
static Rect with_margin(Rect area)
{
    area.x--;
    area.width++;
    return area;
}

/* For the rows that might be in sight with the one at `index`. */
static void measure_names(LogRows *log, int index, int height)
{
    log->name_width = 0;
    for (int i = MAX(index - height, 0); i < MIN(index + height, log->list.count); i++)
        if (row_at(log, i)->event)
            log->name_width = format_name_width(row_at(log, i)->event, log->name_width);
}

void log_rows_draw(LogRows *log, Rect area)
{
    log_rows_extend(log, log->list.count - log->list.selected + 2 * area.height);
    log_rows_read_on(log, log->list.selected + 2 * area.height);
    measure_names(log, log->list.selected, area.height);
    list_draw(&log->list, with_margin(area), add_row, log);
}

/* Whether an entry tells of one moment, and names somebody in the row at `index` or above it. */
static bool needs_summary(const LogRows *log, int index)
{
    const Entry *entry = row_at(log, index)->entry;
    Seconds end = time_of(row_at(log, log->list.count - 1));
    bool named = false;

    for (; index >= 0 && row_at(log, index)->entry == entry; index--) {
        const LogRow *row = row_at(log, index);

        if (end - time_of(row) > MINUTE)
            return false;
        named = named || (row->event && row->event->name);
    }
    return named;
}

/* `hidden` is the last row that is not wholly in sight, or -1. */
static LogSight sight_of(const LogRows *log, int hidden)
{
    if (hidden < 0 || !stands_out(log, row_at(log, hidden)->entry))
        return SIGHT_ALL;
    return needs_summary(log, hidden) ? SIGHT_SUMMARY : SIGHT_END;
}

LogSight log_rows_draw_end(LogRows *log, Rect area)
{
    Lines *rows = lines_new();

    area = with_margin(area);
    log_rows_extend(log, area.height + 1);
    measure_names(log, log->list.count, area.height);
    int first = log->list.count;

    log->list.top = -1;
    while (first > 0 && (int)rows->len < area.height)
        add_row(log, --first, area.width, rows);
    rows = lines_new();
    log->list.top = first;
    for (int index = first; index < log->list.count; index++)
        add_row(log, index, area.width, rows);
    LogSight sight = sight_of(log, (int)rows->len > area.height ? first : first - 1);

    if (sight == SIGHT_SUMMARY) {
        const GArray *events = row_at(log, log->list.count - 1)->entry->events;

        rows = lines_new();
        lines_append_behind(rows, STYLE_ACCENT, "▎", "▎",
                            log_summary_rows(events, area.width - 1, area.height));
    }
    if ((int)rows->len > area.height)
        g_ptr_array_remove_range(rows, 0, rows->len - (guint)area.height);
    paint_lines(area, rows);
    return sight;
}
