/* What `random` has drawn, ready to be given to a character or rolled again. */
#include "ui/views/views.h"

#include "engine/command/words.h"
#include "engine/rules/rules.h"
#include "ui/views/format.h"

enum { RESULT_WIDTH = 76, RESULT_ROWS_MIN = 4 };

typedef struct RandomResult {
    View view;
    const Command *command;
    const char *table;
    const char *offer; /* the line that gives the result, or NULL */
    Lines *lines;
} RandomResult;

static bool can_give(const View *view)
{
    return ((const RandomResult *)view)->offer && roster_selection(&view->screen->roster, false);
}

static bool has_offer(const View *view)
{
    return ((const RandomResult *)view)->offer && !roster_has_marks(&view->screen->roster);
}

static void give(View *view)
{
    view_close(view);
    plain_form_offer(view->screen, ((RandomResult *)view)->offer);
}

static void roll_on(View *view, const char *table)
{
    view_close(view);
    submit_line(view->screen, text_format("%s %s", ((RandomResult *)view)->command->verb,
                                          table ? word_quote(table) : ""));
}

static void roll_again(View *view)
{
    roll_on(view, ((RandomResult *)view)->table);
}

static void next_table(View *view)
{
    const cJSON *tables = rules_section(view_campaign(view)->rules, "random");
    const cJSON *next = NULL;

    EACH_JSON (each, tables)
        if (text_same(each->valuestring, ((RandomResult *)view)->table))
            next = each->next;
    if (tables && tables->child)
        roll_on(view, (next ? next : tables->child)->valuestring);
}

static void reselect(View *view)
{
    roster_step(&view->screen->roster, view_direction(view));
}

static const Binding keys[] = {
    {K_ENTER, K_NONE, "give it", "Give the result to the selection", give, can_give},
    {'r', K_NONE, "roll again", "Roll again", roll_again, NULL},
    {K_DOWN, 'j', "to another", "Select the next character", reselect, has_offer},
    {K_UP, 'k', NULL, "Select the one before", reselect, has_offer},
    {K_TAB, K_NONE, "next table", "Roll on the next table", next_table, NULL},
    {K_ESC, 'q', "back", "Leave it", view_close, NULL},
    {K_ENTER, K_NONE, NULL, "The same, when there is nothing to give", view_close, NULL},
    {0},
};

static void draw(View *view, Rect area)
{
    const RandomResult *result = (const RandomResult *)view;
    int width = view_dialog_width(area, RESULT_WIDTH);
    Lines *rows = lines_wrap(result->lines, width);

    lines_cut(rows, area.height - 4, width);
    do
        lines_add(rows, TONE_PLAIN, "");
    while (rows->len <= RESULT_ROWS_MIN);
    if (can_give(view))
        line_add(lines_add(rows, TONE_QUIET, "For "), STYLE_KEY,
                 roster_selection(&view->screen->roster, false));
    paint_lines(view_dialog(view, area, "The dice say", width, (int)rows->len), rows);
}

const ViewType random_result_view = {"A random result", keys, .draw = draw, .floats = true};

static const char *main_table(const Campaign *campaign)
{
    return cJSON_GetStringValue(cJSON_GetArrayItem(rules_section(campaign->rules, "random"), 0));
}

void random_result_open(Screen *screen, const Reply *reply, const char *line)
{
    RandomResult *result = view_open(screen, &random_result_view, sizeof *result);
    const Invocation *invocation = screen_read(screen, line);
    const char *table = invocation ? g_array_index(invocation->arguments, Argument, 0).text : NULL;

    result->command = reply->command;
    result->table = table ? table : main_table(screen_campaign(screen));
    if (reply->offers->len > 0)
        result->offer = text_scratch(g_array_index(reply->offers, Offer, 0).line);
    result->lines = format_events(reply->events);
}
