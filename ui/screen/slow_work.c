/* Work that takes longer than a key should: it either gives way, or shows its progress. */
#include "ui/screen/view.h"

#include "ui/terminal/terminal.h"

#define WORK_BEFORE_REPAINT (4 * G_TIME_SPAN_MILLISECOND)
#define FIRST_PAINT (3 * G_TIME_SPAN_MILLISECOND)
#define REPAINT (50 * G_TIME_SPAN_MILLISECOND)

/* An Esc that comes sooner was typed ahead, and is meant for what follows the work. */
#define FIRST_STOP (250 * G_TIME_SPAN_MILLISECOND)

enum { BAR_CELLS = 20 };

static bool has_patience(void *context, const char *doing G_GNUC_UNUSED, double done G_GNUC_UNUSED)
{
    Screen *screen = context;

    if (screen->key_came ? g_get_monotonic_time() > screen->key_came + WORK_BEFORE_REPAINT
                         : terminal_has_key())
        screen->unfinished = true;
    return !screen->unfinished;
}

Watcher screen_patience(Screen *screen)
{
    return (Watcher){has_patience, screen};
}

static void paint_progress(const char *doing, double done)
{
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    Rect window = paint_whole();
    Rect row = rect_take_bottom(&window, 1);
    Line *line = line_of(TONE_PLAIN, text_format(" %s  ", doing));

    for (int cell = 0; cell < BAR_CELLS; cell++)
        line_add(line, STYLE_ACCENT, cell < done * BAR_CELLS ? "■" : "·");
    line_add(line, STYLE_KEY, "  Esc");
    line_add(line, TONE_PLAIN, " stop");
    paint_clear(row);
    paint_line(row, 0, line);
    picture_show();
}

static bool goes_on(void *context, const char *doing, double done)
{
    Screen *screen = context;
    gint64 now = g_get_monotonic_time();

    if (screen->key.code == K_NONE || now < screen->key_came + FIRST_PAINT ||
        now < screen->progress_painted + REPAINT)
        return true;
    screen->progress_painted = now;
    paint_progress(doing, done);
    return now < screen->key_came + FIRST_STOP || !terminal_is_interrupted();
}

Watcher screen_progress(Screen *screen)
{
    return (Watcher){goes_on, screen};
}
