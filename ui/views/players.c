/* The players' view, for the table's monitor. Its session holds no secrets, so nothing here has to
 * hide any; it only leaves out what the system marks as the GM's. */
#include "ui/views/views.h"

#include "engine/model/clock.h"
#include "engine/report/wording.h"
#include "ui/views/format.h"
#include "ui/widgets/plot.h"

enum {
    PAGE_WIDTH_MAX = 100,
    NAME_WIDTH_MAX = 24,
    GAUGE_CELLS = 10,
    STATE_WIDTH = 10,
    LARGE_HEIGHT = 32,
    NEWS_MAX = 6,
};

typedef struct Players {
    View view;
    List list;
    GPtrArray *news; /* the last entries of the log */
    int name_width;
    bool airy; /* an empty row stands between characters */
} Players;

static void reload(View *view)
{
    Players *players = (Players *)view;

    g_clear_pointer(&players->news, g_ptr_array_unref);
    players->news = session_log(view->screen->session, &(LogQuery){.last = NEWS_MAX}, NULL);
    players->name_width = roster_name_width(&view->screen->roster, NAME_WIDTH_MAX);
    list_resize(&players->list, view->screen->roster.list.count);
}

/* Characters stand in party order, so that nobody moves when a fight begins; then come the foes
 * that are shown. */
static const Seat *seat_of(const Players *players, int index)
{
    const Campaign *campaign = view_campaign(&players->view);
    int party = (int)campaign->characters->len;
    const Character *who =
        index < party ? campaign->characters->pdata[index] : campaign->foes->pdata[index - party];

    return roster_seat(&players->view.screen->roster, who->record.id);
}

static void add_state(Line *line, const System *system, const Portrait *portrait)
{
    Gauge gauge = portrait->gauge;

    gauge.mark = NONE;
    if (!system->gauge_is_secret) {
        int end = line->width + GAUGE_CELLS + 2;

        if (gauge.max > 0)
            plot_gauge(line, &gauge, GAUGE_CELLS);
        line_pad(line, end);
    }
    line_left(line, portrait->state.tone | STYLE_BOLD, portrait->state.text,
              MAX(line_measure(portrait->state.text), STATE_WIDTH));
    line_pad(line, line->width + 3);
    for (int i = 0; system->columns && system->columns[i].title; i++)
        if (!system->columns[i].secret && !system->columns[i].wide && portrait->cells[i].text)
            line_addf(line, portrait->cells[i].tone, "%s %s   ", system->columns[i].title,
                      portrait->cells[i].text);
    format_now(line, portrait);
}

static void add_character(const void *context, int index, int width, Lines *rows)
{
    const Players *players = context;
    const Campaign *campaign = view_campaign(&players->view);
    const Seat *seat = seat_of(players, index);
    Line *line = line_of(STYLE_KEY, seat->has_turn ? "▸ " : "  ");
    Lines *below = lines_new();

    line_left(line, seat->has_turn ? STYLE_KEY : STYLE_BOLD, seat->name, players->name_width);
    line_pad(line, line->width + 3);
    line_hang(line);
    add_state(line, campaign->system, seat->portrait);
    lines_append(rows, line_wrap(line, width));
    const char *indent = text_format("%*s", line->hang, "");

    if (seat->portrait->can)
        lines_add(below, TONE_PLAIN, seat->portrait->can);
    if (seat->id == campaign->viewer) { /* what only her own player is shown */
        format_traits(below, &(Portrait){.traits = seat->portrait->traits}, true);
        lines_append(below, format_upcoming_of(campaign, campaign_character(campaign, seat->id)));
    }
    lines_append_behind(rows, TONE_PLAIN, indent, indent, lines_wrap(below, width - line->hang));
    if (players->airy)
        lines_add(rows, TONE_PLAIN, "");
}

static void paint_centered(Rect area, const Lines *rows)
{
    for (int row = 0; row < (int)rows->len; row++) {
        Rect rest = area;

        rect_take_left(&rest, (area.width - ((const Line *)rows->pdata[row])->width) / 2);
        paint_line(rest, row, rows->pdata[row]);
    }
}

/* "Ana · Bram", if there are two in the order or more. */
static void add_order(Lines *rows, const Roster *roster, int width)
{
    Line *line = line_new();
    int count = 0;

    EACH_POINTER (const Seat, seat, roster->seats) {
        if (seat->count == NONE)
            continue;
        line_add(line, TONE_QUIET, count++ > 0 ? " · " : "");
        line_add(line, seat->has_turn ? STYLE_KEY : TONE_QUIET, seat->name);
    }
    if (count > 1)
        lines_append(rows, line_wrap(line, width));
}

static void draw_clock(const Screen *screen, Rect *area)
{
    const Campaign *campaign = screen_campaign(screen);
    bool large = area->height >= LARGE_HEIGHT;
    Lines *rows = lines_new();

    lines_add(rows, TONE_HEADLINE, format_title(screen));
    if (large) {
        lines_add(rows, TONE_PLAIN, "");
        plot_digits(rows, TONE_QUIET, clock_time(campaign->clock->elapsed));
        lines_add(rows, TONE_PLAIN, "");
    }
    lines_add(rows, TONE_PLAIN, clock_moment(campaign, campaign->clock->elapsed));
    lines_add(rows, STYLE_KEY, format_turn(campaign));
    add_order(rows, &screen->roster, area->width);
    rect_take_top(area, large ? 2 : 0);
    paint_centered(rect_take_top(area, (int)rows->len + (large ? 2 : 1)), rows);
}

static void draw_news(const Players *players, Rect area)
{
    Lines *rows = lines_new();

    EACH_POINTER (const Entry, entry, players->news) {
        const GArray *events = entry->events;

        for (guint j = events->len - MIN(events->len, NEWS_MAX); j < events->len; j++)
            lines_add(rows, TONE_QUIET, wording_line(&g_array_index(events, Event, j)));
    }
    guint shown = MIN(rows->len, (guint)MIN(area.height, NEWS_MAX));

    g_ptr_array_remove_range(rows, 0, rows->len - shown);
    paint_centered(rect_take_bottom(&area, (int)shown), rows);
}

static void draw(View *view, Rect area)
{
    Players *players = (Players *)view;
    int margin = MAX(area.width - PAGE_WIDTH_MAX, 4) / 2;

    rect_take_left(&area, margin);
    area.width -= margin;
    draw_clock(view->screen, &area);
    players->airy = true;
    players->airy =
        list_height(&players->list, area.width, INT_MAX, add_character, players) <= area.height;
    int height = list_height(&players->list, area.width, area.height, add_character, players);

    list_draw(&players->list, rect_take_top(&area, height), add_character, players);
    rect_take_top(&area, 1);
    draw_news(players, area);
}

static const Binding keys[] = {
    {'q', K_NONE, NULL, "Quit", view_close, NULL},
    {0},
};

static void clear(View *view)
{
    g_clear_pointer(&((Players *)view)->news, g_ptr_array_unref);
}

const ViewType players_view = {"The players' view", keys,           .draw = draw,
                               .reload = reload,    .clear = clear, .home = true};

void players_open(Screen *screen)
{
    Players *players = view_open(screen, &players_view, sizeof *players);

    players->list.kind = LIST_READ;
    players->view.list = &players->list;
    reload(&players->view);
}
