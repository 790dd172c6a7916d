/* A character's sheet: her fields, her traits in full, what is coming for her, and her chart. */
#include "ui/views/views.h"

#include "engine/command/words.h"
#include "engine/play/forecast.h"
#include "engine/play/odds.h"
#include "ui/views/format.h"
#include "ui/views/log_rows.h"
#include "ui/widgets/plot.h"

enum { SIDE_BY_SIDE_WIDTH = 140, FIELD_WIDTH = 25, VALUE_WIDTH = 5, GAUGE_CELLS = 10 };
enum { FORECAST_HEIGHT = 3, WEEK_WIDTH = 2, AXIS_WIDTH = 6 };

typedef struct CharacterView {
    View view;
    GArray *points; /* of Point: all of hers */
    LogRows log;
    Lines *forecast; /* NULL until it has been worked out, and empty if there is none */
} CharacterView;

static void clear(View *view)
{
    CharacterView *self = (CharacterView *)view;

    g_clear_pointer(&self->points, g_array_unref);
    log_rows_clear(&self->log);
}

static void reload(View *view)
{
    CharacterView *self = (CharacterView *)view;
    const Character *who = screen_selected(view->screen);

    clear(view);
    self->forecast = NULL;
    if (!who)
        return;
    self->points = screen_points(view->screen, who->record.id, 0);
    self->log = (LogRows){.screen = view->screen, .who = who->record.id};
}

static void turn(View *view)
{
    roster_step(&view->screen->roster, view_direction(view));
    view->list->top = 0;
}

static void edit(View *view)
{
    plain_form_open(view->screen, screen_command(view->screen, view->screen->key.code),
                    word_quote_name(screen_selected(view->screen)->name));
}

static const Binding keys[] = {
    {K_RIGHT, K_TAB, "next character", "Turn to the next character", turn, NULL},
    {K_LEFT, K_BACK_TAB, NULL, "Turn to the one before", turn, NULL},
    {'e', K_NONE, "edit", "Edit the sheet", edit, NULL},
    {K_ENTER, K_NONE, "actions", "List all that can be done now", actions_open, NULL},
    {'b', K_NONE, "rules", "Read the rules of the affliction", rulebook_open_at_selection, NULL},
    {'v', K_NONE, NULL, "Go back", view_close, NULL},
    {K_ESC, 'q', "back", "Go back", view_close, NULL},
    {0},
};

/* It shows whoever is selected, and a dialog over it may have selected another. */
static void settle(View *view)
{
    const Character *who = screen_selected(view->screen);

    if (!who)
        view_close(view);
    else if (who->record.id != ((CharacterView *)view)->log.who)
        reload(view);
}

/* Her chance of being well, as a bar for each week. */
static void add_weeks(Lines *lines, const GArray *well)
{
    for (int row = FORECAST_HEIGHT - 1; row >= 0; row--) {
        Line *line = lines_add(lines, TONE_QUIET, row == FORECAST_HEIGHT - 1 ? "100%" : "    ");

        line_add(line, STYLE_FRAME, " │");
        for (guint i = 0; i < well->len * WEEK_WIDTH; i++) {
            double height = g_array_index(well, double, i / WEEK_WIDTH) * FORECAST_HEIGHT;

            line_add(line, TONE_GOOD, plot_block((int)(height * EIGHTHS) - row * EIGHTHS));
        }
    }
    Line *weeks = lines_add(lines, TONE_QUIET, "week");

    for (int week = 1; week <= (int)well->len; week += week == 1 ? 3 : 4) {
        line_pad(weeks, AXIS_WIDTH + (week - 1) * WEEK_WIDTH);
        line_addf(weeks, TONE_QUIET, "%d", week);
    }
}

static void foresee(View *view)
{
    CharacterView *self = (CharacterView *)view;
    Screen *screen = view->screen;
    const Character *who = screen_selected(screen);
    g_autoptr(GArray) forecasts = NULL;

    if (self->forecast)
        return;
    if (!who->foe && !who->dead && !odds_is_well(view_campaign(view), who->record.id))
        forecasts = session_forecasts(screen->session, who->record.id, screen_patience(screen));
    self->forecast = forecasts || !screen->unfinished ? lines_new() : NULL;
    if (!forecasts)
        return;
    add_weeks(self->forecast, g_array_index(forecasts, Forecast, 0).well);
    EACH_ITEM (const Forecast, forecast, forecasts) {
        const char *remedy = forecast->remedy.name;
        Line *line = lines_add(self->forecast, TONE_QUIET,
                               remedy ? text_format("With %s: ", remedy) : "As things stand: ");

        line->hang = 2;
        line_add(line, TONE_PLAIN, forecast_words(forecast));
    }
}

static void add_state(Lines *lines, const Portrait *portrait)
{
    Line *line = lines_add(lines, TONE_PLAIN, "");

    if (portrait->gauge.max > 0)
        plot_gauge(line, &portrait->gauge, MIN(portrait->gauge.max, GAUGE_CELLS));
    line_addf(line, portrait->state.tone | STYLE_BOLD, " %s %s   ",
              portrait->figure ? portrait->figure : "",
              portrait->state.text ? portrait->state.text : "");
    line_hang(line);
    format_now(line, portrait);
}

/* Short values stand in columns, and a long one has a line to itself. */
static void add_field(Lines *lines, const char *label, const char *value, int width)
{
    Line *line = lines->pdata[lines->len - 1];
    int room = FIELD_WIDTH - 3 - MAX(line_measure(value), VALUE_WIDTH);
    bool is_short = line_measure(label) <= room;

    if (line->width > 0 && (!is_short || line->hang > 0 || line->width + FIELD_WIDTH - 3 > width))
        line = lines_add(lines, TONE_PLAIN, "");
    if (is_short) {
        line_left(line, TONE_QUIET, label, room);
        line_right(line, TONE_PLAIN, value, FIELD_WIDTH - 3 - room);
        line_pad(line, MIN(line->width + 3, width));
    } else {
        line_addf(line, TONE_QUIET, "%s  ", label);
        line_hang(line);
        line_add(line, TONE_PLAIN, value);
    }
}

static void add_fields(Lines *lines, const Campaign *campaign, const Character *who, int width)
{
    g_autoptr(GPtrArray) fields = fields_of(campaign->system, who);

    lines_heading(lines, "Sheet");
    lines_add(lines, TONE_PLAIN, "");
    EACH_POINTER (const Field, field, fields) {
        Value value = character_value(campaign, who, field);
        const char *text = field_format(field, value);

        if (*text && (field->type != FIELD_YES_NO || value.number))
            add_field(lines, field->label ? field->label : field->name, text, width);
    }
}

static Lines *text_rows(const CharacterView *self, const Portrait *portrait, int width)
{
    const Campaign *campaign = view_campaign(&self->view);
    const Character *who = screen_selected(self->view.screen);
    Lines *lines = lines_new();

    add_state(lines, portrait);
    format_traits(lines, portrait, true);
    add_fields(lines, campaign, who, width);
    lines_add_section(lines, "Coming up", format_upcoming_of(campaign, who));
    if (self->forecast)
        lines_add_section(lines, "The chance of being well", self->forecast);
    else
        lines_heading(lines, "Working out the chance of being well…");
    return lines_wrap(lines, width);
}

static void draw(View *view, Rect area)
{
    CharacterView *self = (CharacterView *)view;
    const Character *who = screen_selected(view->screen);
    bool wide = area.width >= SIDE_BY_SIDE_WIDTH;

    format_header(view->screen, rect_take_top(&area, 1));
    if (!who)
        return;
    const Portrait *portrait = roster_selected(&view->screen->roster)->portrait;
    Course course = {view_campaign(view), who, portrait->gauge.max, self->points, .whole = true};
    Rect text =
        paint_frame(wide ? rect_frame_left(&area, area.width / 2) : area, STYLE_FRAME, who->name);
    Lines *rows = text_rows(self, portrait, text.width);

    if (wide) {
        Rect chart =
            paint_frame(rect_frame_top(&area, area.height * 2 / 5), STYLE_FRAME, "Over time");

        if (!who->foe)
            paint_lines(chart, plot_course(&course, chart.width, CLAMP(chart.height - 12, 3, 10)));
        log_rows_draw_end(&self->log, paint_frame(area, STYLE_FRAME, "In the log"));
    } else if (!who->foe) {
        lines_add_section(rows, "Over time", plot_course(&course, text.width, 5));
    }
    list_draw_rows(view->list, text, rows);
}

const ViewType character_view = {
    "A character's sheet", keys,          .draw = draw, .reload = reload, .settle = settle,
    .work = foresee,       .clear = clear};

void character_open(View *view)
{
    View *sheet = view_open(view->screen, &character_view, sizeof(CharacterView));

    sheet->list = list_new(LIST_READ, NULL);
}
