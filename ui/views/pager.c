#include "ui/views/pager.h"

#include "ui/screen/keys.h"
#include "ui/views/format.h"
#include "ui/views/views.h"

enum { PAGER_WIDTH_MAX = 110 };

Pager *pager_open(Screen *screen, const ViewType *type, size_t size, const char *title)
{
    Pager *pager = view_open(screen, type, size);

    pager->title = title;
    pager->lines = lines_new();
    pager->view.list = list_new(LIST_READ, NULL);
    return pager;
}

void pager_wrap(View *view)
{
    Pager *pager = (Pager *)view;
    int widest = 0;

    EACH_POINTER (const Line, line, pager->lines)
        widest = MAX(widest, line->width);
    int width = view_dialog_width(paint_whole(), MIN(widest, PAGER_WIDTH_MAX));

    if (!pager->rows || width != pager->width)
        pager->rows = lines_wrap(pager->lines, width);
    pager->width = width;
}

Rect pager_draw_above(Pager *pager, Rect area, int rows)
{
    List *list = pager->view.list;
    Rect inside =
        view_dialog(&pager->view, area, pager->title, pager->width, (int)pager->rows->len + rows);
    Rect foot = rect_take_bottom(&inside, rows);

    list_draw_rows(list, inside, pager->rows);
    if (list->shown < list->count)
        paint_corner(inside,
                     line_of(TONE_QUIET, text_format("%d–%d of %d", list->top + 1,
                                                     list->top + list->shown, list->count)));
    return foot;
}

void pager_draw(View *view, Rect area)
{
    pager_draw_above((Pager *)view, area, 0);
}

void pager_give_way(View *view)
{
    view_close(view);
    View *beneath = screen_top(view->screen);

    if (beneath && beneath->type == &main_view)
        keys_press(beneath);
}

static const Binding keys[] = {
    {K_ENTER, ' ', "close", "Close it. Any key of the main screen closes it too, and then acts",
     view_close, NULL},
    {K_ESC, 'q', NULL, "Close it", view_close, NULL},
    {0},
};

const ViewType pager_view = {"An answer or a summary", keys, PAGER_HOOKS,
                             .other_key = pager_give_way};

void pager_answer(Screen *screen, const char *line, const Reply *reply)
{
    Pager *pager = pager_open(screen, &pager_view, sizeof(Pager), line);
    g_auto(GStrv) document = g_strsplit(reply->document ? reply->document : "", "\n", -1);

    pager->lines = format_events(reply->events);
    for (char **each = document; *each; each++)
        lines_add(pager->lines, TONE_PLAIN, g_strchomp(*each));
}

typedef struct Pause {
    Pager pager;
    const char *onward; /* the line for the rest of the time */
} Pause;

static void go_on(View *view)
{
    view_close(view);
    submit_or_say(view->screen, (Submission){((Pause *)view)->onward, .confirmed = true});
}

static const Binding pause_keys[] = {
    {K_ENTER, K_NONE, "go on", "Let the rest of the time pass", go_on, NULL},
    {K_ESC, 'q', "stay here", "Stay at the reminder", view_close, NULL},
    {0},
};

const ViewType pause_view = {"An advance that has stopped at a reminder", pause_keys, PAGER_HOOKS};

/* What is left of an advance that has stopped, which is offered last; or NULL. */
static const Offer *rest_of(const Screen *screen, const GArray *offers)
{
    const Offer *last = offers->len > 0 ? &g_array_index(offers, Offer, offers->len - 1) : NULL;
    const Invocation *offered = last ? screen_read(screen, last->line) : NULL;

    return offered && offered->command->summed_up ? last : NULL;
}

/* An amendment may lie far back in the log, so it is told here too. */
void pager_summary(Screen *screen, const Reply *reply)
{
    const Offer *rest = rest_of(screen, reply->offers);
    Pause *self = (Pause *)pager_open(screen, rest ? &pause_view : &pager_view, sizeof *self,
                                      rest ? text_scratch(rest->question) : "What has changed");
    Lines *lines = self->pager.lines;

    self->onward = rest ? text_scratch(rest->line) : NULL;
    lines_append(lines, format_events(reply->summary));
    if (lines->len == 0)
        lines_add(lines, TONE_PLAIN, "Everyone is as before.");
    if (reply->kind == COMMAND_MOVES) {
        lines_add(lines, TONE_PLAIN, "");
        lines_append(lines, format_events(reply->events));
    }
}
