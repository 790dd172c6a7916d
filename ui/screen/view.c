#include "ui/screen/view.h"

#include "engine/command/prepared.h"
#include "ui/screen/keys.h"

/* In a window no larger than this, a dialog takes the whole width, and stands at the bottom so that
 * the party stays in sight. */
enum { SMALL_WIDTH = 100, SMALL_HEIGHT = 32, DIALOG_WIDTH_MIN = 76, STRIP_WIDTH_MIN = 20 };

void *view_open(Screen *screen, const ViewType *type, size_t size)
{
    View *view = g_malloc0(size);

    *view = (View){.type = type, .screen = screen, .keys = type->keys};
    g_ptr_array_add(screen->views, view);
    return view;
}

void view_close(View *view)
{
    view->closed = true;
}

void view_hand_on(View *view)
{
    view->handed_on = true;
    view_close(view);
}

const Campaign *view_campaign(const View *view)
{
    return screen_campaign(view->screen);
}

int view_direction(const View *view)
{
    return key_direction(view->screen->key.code);
}

int view_dialog_width(Rect area, int wanted)
{
    if (area.width <= SMALL_WIDTH)
        return area.width - 4;
    return CLAMP(wanted, DIALOG_WIDTH_MIN, area.width - 10);
}

/* A strip beside a dialog that is too narrow to read is cleared as far as the window's frame. */
static int margin_beside(Rect frame)
{
    return frame.x < STRIP_WIDTH_MIN ? MAX(frame.x - 1, 0) : 2;
}

Rect view_dialog(const View *view, Rect area, const char *title, int width, int height)
{
    Rect frame = {.width = width + 4, .height = MIN(height + 2, area.height)};
    int spare = area.height - frame.height;

    frame.x = (area.width - frame.width) / 2;
    frame.y = area.height <= SMALL_HEIGHT ? spare : MIN(area.height / 4, spare / 2);
    picture_fade();
    paint_clear(rect_inset(frame, -margin_beside(frame), 0));
    Rect inside = paint_frame(frame, STYLE_ACCENT, title);

    paint_foot(inside, keys_bar(view, inside.width));
    return inside;
}

View *screen_top(const Screen *screen)
{
    for (guint i = screen->views->len; i-- > 0;) {
        View *view = screen->views->pdata[i];

        if (!view->closed)
            return view;
    }
    return NULL;
}

void screen_close_views(Screen *screen)
{
    EACH_POINTER (View, view, screen->views)
        view_close(view);
}

const Campaign *screen_campaign(const Screen *screen)
{
    return session_campaign(screen->session);
}

const Character *screen_selected(const Screen *screen)
{
    const Seat *seat = roster_selected(&screen->roster);

    return seat ? campaign_character(screen_campaign(screen), seat->id) : NULL;
}

const Command *screen_command(const Screen *screen, int key)
{
    EACH_POINTER (const Command, command, session_commands(screen->session))
        if (command->key == key)
            return command;
    return NULL;
}

const Command *screen_command_opening(const Screen *screen, CommandView view)
{
    EACH_POINTER (const Command, command, session_commands(screen->session))
        if (command->opens == view)
            return command;
    return NULL;
}

Invocation *screen_invoke(const Screen *screen, const Command *command)
{
    return scratch_keep(invocation_new(command, screen_campaign(screen)->system), invocation_free);
}

Invocation *screen_read(const Screen *screen, const char *line)
{
    const System *system = screen_campaign(screen)->system;

    return scratch_keep(invocation_read(session_commands(screen->session), system, line, NULL),
                        invocation_free);
}

GPtrArray *screen_expand(const Screen *screen, const Campaign *campaign, const char *line)
{
    const GPtrArray *commands = session_commands(screen->session);
    const Invocation *use = screen_read(screen, line);
    g_auto(Refusal) refusal = {0};
    Preparation found;
    GPtrArray *list = use ? prepared_expand(commands, campaign, use, &found, &refusal) : NULL;

    return scratch_keep(list, g_ptr_array_unref);
}

static void report_unread(Screen *screen, const GError *error)
{
    screen->unread = true;
    screen_say(screen, TONE_BAD, error->message);
}

GPtrArray *screen_log(Screen *screen, const LogQuery *query)
{
    g_autoptr(GError) error = NULL;
    GPtrArray *entries = session_log(screen->session, query, &error);

    if (entries)
        return entries;
    report_unread(screen, error);
    return entries_new();
}

GArray *screen_points(Screen *screen, Id who, int last)
{
    g_autoptr(GError) error = NULL;
    GArray *points = session_points(screen->session, who, last, &error);

    if (!points)
        report_unread(screen, error);
    return points;
}

void screen_say(Screen *screen, Tone tone, const char *text)
{
    g_autofree char *before = screen->message;

    screen->message = before && !g_str_has_suffix(before, text)
                          ? g_strconcat(before, " · ", text, NULL)
                          : g_strdup(before ? before : text);
    screen->message_tone = before ? MAX(tone, screen->message_tone) : tone;
}
