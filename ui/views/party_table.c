#include "ui/views/main_view.h"

#include "ui/views/format.h"
#include "ui/widgets/plot.h"

enum {
    GAP = 2,
    MARKS_WIDTH = 2,
    GAUGE_CELLS = 10,
    CELL_WIDTH_MAX = 20,
    NOW_WIDTH_MIN = 12,
    NOW_WIDTH_FIRST = 16,
    NOW_WIDTH_AMPLE = 60,
};

/* The width of each column; 0 for one that is left out. */
typedef struct PartyTable {
    const Screen *screen;
    const System *system;
    int count, name, gauge, figure, state;
    int hit_points; /* a foe's, which take the place of the gauge and its figure */
    int now;        /* the least that shows what comes first in it */
    int all_now;    /* and what shows all of it */
    int cells[COLUMNS_MAX];
    int columns;
    bool roomy; /* each seat has a second row, for what she can do */
} PartyTable;

static void widen(int *width, const char *text, int most)
{
    *width = line_widen(*width, text, most);
}

static void measure_seat(PartyTable *table, const Seat *seat, int name_max)
{
    const Portrait *portrait = seat->portrait;

    widen(&table->name, seat->name, name_max);
    if (seat->count != NONE)
        table->count = MAX(line_measure("Init"), table->count);
    table->gauge = MAX(table->gauge, MIN(portrait->gauge.max, GAUGE_CELLS));
    if (portrait->now->len > 0)
        widen(&table->now, g_array_index(portrait->now, Phrase, 0).text, NOW_WIDTH_FIRST);
    Line *now = line_new();

    format_now(now, portrait);
    table->all_now = MAX(table->all_now, MIN(now->width, NOW_WIDTH_AMPLE));
    widen(seat->foe ? &table->hit_points : &table->figure, portrait->figure, CELL_WIDTH_MAX);
    widen(&table->state, portrait->state.text, CELL_WIDTH_MAX);
    for (int i = 0; i < table->columns; i++)
        widen(&table->cells[i], portrait->cells[i].text, CELL_WIDTH_MAX);
}

static int spaced(int width)
{
    return width > 0 ? width + GAP : 0;
}

/* The first column always stays, if need be in the gauge's place. The other ordinary ones have the
 * next claim on the room, and then the wide ones. */
static void fit_columns(PartyTable *table, int width)
{
    int least_now = MAX(table->now + 2, NOW_WIDTH_MIN);
    int room = width - MARKS_WIDTH - spaced(table->count) - spaced(table->name + 1) -
               table->figure - 1 - spaced(table->state) - spaced(table->cells[0]);

    if (room - spaced(table->gauge) < NOW_WIDTH_MIN)
        table->gauge = 0;
    room -= spaced(table->gauge);
    for (int wide = 0; wide < 2; wide++) {
        for (int i = 1; i < table->columns; i++) {
            if (table->system->columns[i].wide != wide)
                continue;
            if (room - spaced(table->cells[i]) <
                (wide ? MAX(table->all_now, 2 * least_now) : least_now))
                table->cells[i] = 0;
            room -= spaced(table->cells[i]);
        }
    }
}

static PartyTable table_of(const Screen *screen, Rect area)
{
    int width = area.width;
    PartyTable table = {.screen = screen, .system = screen_campaign(screen)->system};
    const Column *columns = table.system->columns;

    widen(&table.name, "Name", width);
    widen(&table.state, table.system->state_title, CELL_WIDTH_MAX);
    for (; columns && columns[table.columns].title; table.columns++)
        widen(&table.cells[table.columns], columns[table.columns].title, CELL_WIDTH_MAX);
    EACH_POINTER (const Seat, seat, screen->roster.seats)
        measure_seat(&table, seat, width / 5);
    fit_columns(&table, width);
    table.figure =
        MAX(table.figure, MAX(line_measure(table.system->gauge_title) + 1, table.hit_points) -
                              spaced(table.gauge));
    table.roomy = area.height > 2 * screen->roster.list.count;
    return table;
}

static void add_cell(Line *line, Style style, const char *text, int width, bool numeric)
{
    if (width == 0)
        return;
    (numeric ? line_right : line_left)(line, style, text, width);
    line_pad(line, line->width + GAP);
}

static Line *headings(const PartyTable *table)
{
    const System *system = table->system;
    Line *line = line_new();

    line_pad(line, MARKS_WIDTH);
    add_cell(line, TONE_QUIET, "Init", table->count, true);
    add_cell(line, TONE_QUIET, "Name", table->name + 1, false);
    line_left(line, TONE_QUIET, system->gauge_title, spaced(table->gauge) + table->figure + 1);
    add_cell(line, TONE_QUIET, system->state_title, table->state, false);
    for (int i = 0; i < table->columns; i++)
        add_cell(line, TONE_QUIET, system->columns[i].title, table->cells[i],
                 system->columns[i].numeric);
    line_add(line, TONE_QUIET, "Now");
    return line;
}

static void add_portrait(Line *line, const PartyTable *table, const Seat *seat)
{
    const Portrait *portrait = seat->portrait;
    Style style =
        portrait->state.tone | (ids_have(table->screen->changed, seat->id) ? STYLE_BOLD : 0);
    int end = line->width + spaced(table->gauge) + table->figure;

    if (table->gauge > 0 && !seat->foe)
        plot_gauge(line, &portrait->gauge, table->gauge);
    line_right(line, style, portrait->figure, end - line->width);
    line_pad(line, end + 1);
    add_cell(line, style, portrait->state.text, table->state, false);
    for (int i = 0; i < table->columns; i++)
        add_cell(line, portrait->cells[i].tone, portrait->cells[i].text, table->cells[i],
                 table->system->columns[i].numeric);
    format_now(line, portrait);
}

static const char *count_text(const Seat *seat)
{
    if (seat->count == NONE)
        return "";
    return text_format("%s%d", seat->has_turn ? "»" : "", seat->count);
}

static void add_name(Line *line, const PartyTable *table, const Seat *seat)
{
    bool selected = seat == roster_selected(&table->screen->roster);
    bool changed = ids_have(table->screen->changed, seat->id);
    Style weight = (seat->out ? TONE_QUIET : TONE_PLAIN) | (changed ? STYLE_BOLD : 0);

    line_add(line, STYLE_KEY, selected ? "▸" : " ");
    line_add(line, seat->marked ? TONE_WARN | STYLE_BOLD : STYLE_KEY, seat->marked ? "✓" : " ");
    add_cell(line, seat->has_turn ? STYLE_KEY : TONE_PLAIN, count_text(seat), table->count, true);
    int start = line->width;

    line_add(line, selected ? STYLE_KEY | STYLE_REVERSE : weight,
             format_name(seat->name, table->name));
    line_cut(line, start + table->name);
    line_pad(line, start + table->name + 1);
    line_add(line, STYLE_KEY, changed ? "• " : "  ");
}

static void add_seat(const void *context, int index, int width G_GNUC_UNUSED, Lines *rows)
{
    const PartyTable *table = context;
    const Seat *seat = table->screen->roster.seats->pdata[index];
    Line *line = lines_add(rows, TONE_PLAIN, "");

    add_name(line, table, seat);
    if (table->roomy) {
        Line *can = lines_add(rows, TONE_PLAIN, "");

        line_pad(can, line->width);
        line_add(can, TONE_QUIET, seat->portrait->can);
    }
    add_portrait(line, table, seat);
}

/* Once the list has scrolled away from the one whose turn it is, that row is held at its edge. */
static void hold_turn_in_view(const PartyTable *table, List *list, Rect area)
{
    Lines *row = lines_new();
    int turn = 0;

    while (turn < list->count && !((const Seat *)list->items->pdata[turn])->has_turn)
        turn++;
    if (turn == list->count || (turn >= list->top && turn < list->top + list->shown))
        return;
    paint_clear(area);
    add_seat(table, turn, area.width, row);
    paint_lines(turn < list->top ? rect_take_top(&area, 1) : rect_take_bottom(&area, 1), row);
    list_draw(list, area, add_seat, table);
}

void party_table_draw(Screen *screen, Rect area)
{
    PartyTable table = table_of(screen, area);

    paint_line(rect_take_top(&area, 1), 0, headings(&table));
    list_draw(&screen->roster.list, area, add_seat, &table);
    hold_turn_in_view(&table, &screen->roster.list, area);
}
