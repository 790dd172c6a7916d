/* The whole log, to search, and to pick a command from for amending. */
#include "ui/views/views.h"

#include "ui/views/format.h"
#include "ui/views/log_rows.h"
#include "ui/views/search.h"

typedef struct LogView {
    Searchable searchable;
    LogRows log;
} LogView;

static LogRows *log_of(View *view)
{
    return &((LogView *)view)->log;
}

static void reload(View *view)
{
    log_rows_clear(log_of(view));
    log_rows_extend(log_of(view), 1);
}

static bool can_amend(const View *view)
{
    return search_is_idle(view) && view->list->count > 0;
}

static void amend(View *view)
{
    amend_open(view->screen, log_rows_selected(log_of(view)));
}

/* To the command of this entry or the one before, or of the next. */
static void jump(View *view)
{
    LogRows *log = log_of(view);

    log_rows_extend(log, log->list.count - log->list.selected + 1);
    do
        list_move(view->list, view_direction(view));
    while (view->list->selected > 0 && view->list->selected < view->list->count - 1 &&
           g_array_index(log->rows, LogRow, view->list->selected).event);
}

static void go_to_start(View *view)
{
    log_rows_rewind(log_of(view));
}

static const Binding keys[] = {
    {K_ENTER, K_NONE, "keep", "While searching: keep what was found", search_keep, search_is_typed},
    {'/', K_NONE, "search", "Show only what has these letters in it", search_begin, search_is_idle},
    {K_ENTER, 'm', "amend", "Amend the selected command", amend, can_amend},
    {K_LEFT, K_RIGHT, "command before", "Go to the command before, or the next", jump, can_amend},
    {K_HOME, K_NONE, NULL, "Go to the campaign's start", go_to_start, search_is_idle},
    {K_END, K_NONE, NULL, "Go to the last command", reload, search_is_idle},
    {K_ESC, K_NONE, "show all", "End the search", search_drop, search_is_on},
    {'q', 'l', NULL, "Go back", view_close, search_is_idle},
    {K_ESC, K_NONE, "back", "Go back", view_close, NULL},
    {0},
};

static void settle(View *view)
{
    LogRows *log = log_of(view);

    if (search_follow(view, &log->find))
        reload(view);
    log_rows_extend(log, log->list.count - log->list.selected + log->list.shown + 1);
    log_rows_read_on(log, log->list.selected + 2 * log->list.shown + 2);
}

static void draw(View *view, Rect area)
{
    format_header(view->screen, rect_take_top(&area, 1));
    Rect inside = paint_frame(area, STYLE_FRAME, "The whole log");

    log_rows_draw(log_of(view), inside);
    if (view->list->count == 0)
        paint_text(inside, 0, TONE_QUIET,
                   log_of(view)->find ? "Nothing in the log has that."
                                      : "Nothing has happened yet.");
    search_draw(view, inside);
}

static void clear(View *view)
{
    log_rows_clear(log_of(view));
}

const ViewType log_view = {"The whole log",  keys,          .draw = draw, .reload = reload,
                           .settle = settle, .clear = clear};

void log_view_open(View *view)
{
    View *log = view_open(view->screen, &log_view, sizeof(LogView));

    *log_of(log) = (LogRows){.screen = view->screen, .with_commands = true};
    log->list = &log_of(log)->list;
    if (view->screen->key.code == '/')
        search_begin(log);
}
