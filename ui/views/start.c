/* The start screen: recent campaigns, a new one, and the samples. */
#include "ui/views/views.h"

#include "app/campaigns.h"
#include "systems/systems.h"
#include "ui/views/format.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

enum { START_WIDTH = 76, NAME_WIDTH = 26, BANNER_HEIGHT = 5 };

/* With neither a path nor a system, it is the new campaign. */
typedef struct Choice {
    const char *group, *name, *detail;
    const char *path;
    const System *system;
    int64_t saved_at;
} Choice;

void start_remember(const char *path)
{
    if (!path)
        return;
    LineHistory *recent = line_history_new("recent");
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    const GPtrArray *paths = line_history_lines(recent);

    if (paths->len == 0 || strcmp(paths->pdata[paths->len - 1], whole) != 0)
        line_history_add(recent, whole);
}

static const char *how_long_ago(int64_t saved_at)
{
    Seconds ago = g_get_real_time() / G_USEC_PER_SEC - saved_at;

    return ago < HOUR ? "within the hour" : text_format("%s ago", duration_brief(ago, MINUTE));
}

static void add_choice(GPtrArray *choices, Choice choice)
{
    g_ptr_array_add(choices, scratch_copy(&choice, sizeof choice));
}

static void add_campaign(GPtrArray *choices, const char *path, bool elsewhere)
{
    const char *whole = text_scratch_take(g_canonicalize_filename(path, NULL));
    g_autofree char *folder = g_path_get_dirname(whole);
    GStatBuf status;

    EACH_POINTER (const Choice, choice, choices)
        if (strcmp(choice->path, whole) == 0)
            return;
    if (g_stat(whole, &status) != 0)
        return;
    const char *when = how_long_ago(status.st_mtime);
    const char *detail = elsewhere ? text_format("%s, in %s", when, folder) : when;

    add_choice(choices, (Choice){"Recent", format_file_name(whole), detail, whole,
                                 .saved_at = status.st_mtime});
}

static int newest_first(const void *a, const void *b)
{
    int64_t first = (*(const Choice *const *)a)->saved_at;
    int64_t second = (*(const Choice *const *)b)->saved_at;

    return (first < second) - (first > second);
}

static GPtrArray *list_choices(void)
{
    GPtrArray *choices = scratch_pointers();
    g_autoptr(GPtrArray) in_folder = campaigns_list();
    const GPtrArray *opened = line_history_lines(line_history_new("recent"));

    EACH_POINTER (const char, path, in_folder)
        add_campaign(choices, path, false);
    EACH_POINTER (const char, path, opened)
        add_campaign(choices, path, true);
    g_ptr_array_sort(choices, newest_first);
    add_choice(choices, (Choice){"Begin", "A new campaign", .detail = "a name, then the party"});
    for (const System *const *system = systems; *system; system++)
        add_choice(choices,
                   (Choice){"Try a sample", (*system)->name, (*system)->title, .system = *system});
    return choices;
}

static void open_choice(View *view, const Choice *choice)
{
    g_autoptr(GError) error = NULL;
    Session *session = choice->path ? session_open(choice->path, FOR_GM, &error)
                                    : campaigns_open_sample(choice->system, &error);

    if (session)
        screen_enter(view->screen, session);
    else
        screen_say(view->screen, TONE_BAD, error->message);
}

static void choose(View *view)
{
    const Choice *choice = list_selected(view->list);

    if (choice->path || choice->system)
        open_choice(view, choice);
    else
        new_campaign_open(view);
}

static void open_sample(View *view)
{
    open_choice(view, &(Choice){.system = systems[0]});
}

static void quit(View *view)
{
    screen_close_views(view->screen);
}

static bool has_campaign(const View *view)
{
    return view->screen->session != NULL;
}

static const Binding keys[] = {
    {K_ENTER, K_NONE, "open", "Open what is selected", choose, NULL},
    {'n', K_NONE, "new campaign", "Begin a new campaign", new_campaign_open, NULL},
    {'s', K_NONE, "sample", "Open the first sample", open_sample, NULL},
    {K_ESC, K_NONE, "back", "Go back to the open campaign", view_close, has_campaign},
    {'q', K_NONE, "quit", "Quit", quit, NULL},
    {0},
};

static void add_row(const void *context, int index, int width G_GNUC_UNUSED, Lines *rows)
{
    const List *list = context;
    const Choice *choice = list->items->pdata[index];
    const Choice *above = index > 0 ? list->items->pdata[index - 1] : NULL;

    if (!above || strcmp(above->group, choice->group) != 0) {
        lines_add(rows, TONE_PLAIN, "");
        lines_add(rows, TONE_HEADLINE, choice->group);
    }
    Line *line = lines_add_item(rows, choice->name, index == list->selected);

    line_cut(line, NAME_WIDTH);
    line_pad(line, NAME_WIDTH + 2);
    line_add(line, TONE_QUIET, choice->detail);
}

static void draw_banner(Rect area)
{
    static const char *const letters[] = {
        "   █                      █",
        "▄▀▀█  █▄▀  ▄▀▀▄  ▀▀▀▄  ▄▀▀█",
        "█  █  █    █▀▀▀  ▄▀▀█  █  █",
        " ▀▀▀  ▀     ▀▀▀  ▀▀▀▀   ▀▀▀",
    };
    bool has_blocks = MB_CUR_MAX > 1;

    for (int row = 0; row < (int)G_N_ELEMENTS(letters) && has_blocks; row++)
        paint_text(area, row, TONE_BAD, letters[row]);
    if (!has_blocks)
        paint_text(area, 2, TONE_BAD | STYLE_BOLD, "d r e a d");
    paint_text(area, BANNER_HEIGHT - 1, TONE_QUIET,
               "Fear, madness and the clock, for the game master.");
}

static void draw(View *view, Rect area)
{
    Rect inside = paint_frame(area, STYLE_FRAME, NULL);
    int height =
        BANNER_HEIGHT + list_height(view->list, inside.width, inside.height, add_row, view->list);

    rect_take_left(&inside, MAX(inside.width - START_WIDTH, 4) / 2);
    rect_take_top(&inside, (inside.height - height) / 3);
    draw_banner(rect_take_top(&inside, BANNER_HEIGHT));
    list_draw(view->list, inside, add_row, view->list);
}

const ViewType start_view = {"The start screen", keys, .draw = draw};

void start_open(Screen *screen)
{
    View *view = view_open(screen, &start_view, sizeof *view);

    view->list = list_new(LIST_WRAPS, list_choices());
}
