#include "ui/screen/screen.h"

#include "app/asking.h"
#include "ui/screen/keys.h"
#include "ui/terminal/terminal.h"

enum { WIDTH_MIN = 60, HEIGHT_MIN = 16, MESSAGE_ROWS_MAX = 4, PLAYERS_POLL_MS = 250 };

static bool is_for_players(const Screen *screen)
{
    return screen->session && screen_campaign(screen)->redacted;
}

static void reload(Screen *screen)
{
    screen->unread = false;
    roster_load(&screen->roster, screen_campaign(screen));
    EACH_POINTER (View, view, screen->views)
        if (!view->closed && view->type->reload)
            view->type->reload(view);
}

/* Returns whether there was one. */
static bool pass_on_notice(Screen *screen)
{
    const char *notice = session_take_notice(screen->session);

    if (notice && !is_for_players(screen))
        screen_say(screen, TONE_WARN, notice);
    return notice != NULL;
}

static void forget_last_command(Screen *screen, bool keeps_offers)
{
    g_array_set_size(screen->changed, 0);
    screen->logged = false;
    if (!keeps_offers)
        g_array_remove_range(screen->offers, 0,
                             screen->following ? MIN(screen->offers->len, 1) : screen->offers->len);
}

/* Takes in a campaign that the session has had to read again. Returns whether it had. */
static bool take_in_notice(Screen *screen)
{
    if (!pass_on_notice(screen))
        return false;
    forget_last_command(screen, false);
    reload(screen);
    return true;
}

void screen_take_in(Screen *screen, const Submission *submission, const Reply *reply)
{
    if (!submission || reply->status != REPLY_DONE || reply->kind == COMMAND_TELLS) {
        take_in_notice(screen);
        return;
    }
    pass_on_notice(screen);
    forget_last_command(screen, submission->keeps_offers);
    g_array_append_vals(screen->changed, reply->changed->data, reply->changed->len);
    screen->logged = reply->kind != COMMAND_MOVES;
    if (reply->kind == COMMAND_PLAYS)
        roster_unmark(&screen->roster);
    reload(screen);
}

/* Nobody waits for it, so it gives way to a key. The next pause or command starts it again. */
static void back_up(Screen *screen, GError **error)
{
    session_watch(screen->session, screen_patience(screen));
    if (!session_back_up(screen->session, error) && screen->unfinished)
        g_clear_error(error);
    session_watch(screen->session, screen_progress(screen));
}

/* Takes in what another program has done to the campaign, and makes a backup that is due. Returns
 * whether there is more to show. */
static bool catch_up(Screen *screen)
{
    g_autoptr(GError) error = NULL;
    const char *said = text_scratch(screen->message);
    bool changed = false;

    if (is_for_players(screen))
        g_clear_pointer(&screen->message, g_free);
    bool readable = session_refresh(screen->session, &changed, &error);
    bool stale = changed || (readable && screen->unread);

    if (readable)
        back_up(screen, &error);
    if (error && !screen->message)
        screen_say(screen, TONE_BAD,
                   is_for_players(screen) ? "Waiting for the campaign" : error->message);
    pass_on_notice(screen);
    if (changed)
        forget_last_command(screen, false);
    if (stale)
        reload(screen);
    return stale || g_strcmp0(said, screen->message) != 0;
}

static void open_first_views(Screen *screen)
{
    screen_close_views(screen);
    screen->system = screen_campaign(screen)->system;
    screen->following = NULL;
    roster_clear(&screen->roster);
    roster_load(&screen->roster, screen_campaign(screen));
    forget_last_command(screen, false);
    g_hash_table_remove_all(screen->last_values);
    pass_on_notice(screen);
    screen->router->enter(screen);
}

void screen_enter(Screen *screen, Session *session)
{
    g_clear_pointer(&screen->server, server_stop);
    session_close(screen->session);
    screen->session = session;
    session_watch(session, screen_progress(screen));
    open_first_views(screen);
}

static void view_free(void *data)
{
    View *view = data;

    if (view->type->clear)
        view->type->clear(view);
    g_free(view);
}

/* Lets the top view settle, which may bring another to the top; then frees the closed ones. No view
 * outlives its system, whose commands and fields it holds. */
static void settle(Screen *screen)
{
    for (View *settled = NULL, *top; (top = screen_top(screen)) && top != settled; settled = top) {
        if (screen->session && screen_campaign(screen)->system != screen->system) {
            asking_cancel(screen->session);
            open_first_views(screen);
        } else if (top->type->settle) {
            top->type->settle(top);
        }
    }
    for (guint i = screen->views->len; i-- > 0;)
        if (((View *)screen->views->pdata[i])->closed)
            g_ptr_array_remove_index(screen->views, i);
}

static void draw_message(const Screen *screen, Rect window)
{
    Lines *rows = lines_of_text(TONE_PLAIN, screen->message, window.width - 4, MESSAGE_ROWS_MAX);

    rect_take_bottom(&window, 1);
    Rect area = rect_take_bottom(&window, (int)rows->len);
    Style style = screen->message_tone == TONE_PLAIN ? STYLE_ACCENT : screen->message_tone;

    paint_clear(area);
    Rect edge = rect_take_left(&area, 2);

    for (int row = 0; row < area.height; row++)
        paint_text(edge, row, style, "█");
    paint_lines(area, rows);
}

/* The view that fills the window, and then the dialog on top or else that view's keys. */
static void draw_views(Screen *screen, Rect window)
{
    View **stack = (View **)screen->views->pdata;
    View *top = screen_top(screen);
    guint base = screen->views->len - 1;
    Rect area = window;
    Rect bar = rect_take_bottom(&area, 1);

    while (stack[base]->type->floats)
        base--;
    stack[base]->type->draw(stack[base], area);
    rect_take_left(&bar, 1);
    if (top->type->floats)
        top->type->draw(top, window);
    else
        paint_line(bar, 0, keys_bar(top, bar.width));
    if (screen->message)
        draw_message(screen, window);
}

static bool is_large_enough(Rect window)
{
    return window.width >= WIDTH_MIN && window.height >= HEIGHT_MIN;
}

static void draw(Screen *screen)
{
    View *top = screen_top(screen);
    Rect window = paint_whole();

    screen->unfinished = false;
    if (top->type->work && is_large_enough(window))
        top->type->work(top);
    screen->key_came = 0;
    g_autoptr(Scratch) frame G_GNUC_UNUSED = scratch_open();

    picture_begin();
    if (is_large_enough(window)) {
        draw_views(screen, window);
    } else {
        const char *text =
            text_format("The window is too small. It needs %d by %d.", WIDTH_MIN, HEIGHT_MIN);

        paint_lines(window, lines_of_text(TONE_PLAIN, text, window.width, INT_MAX));
    }
    picture_show();
}

/* Returns whether there is more to show. */
static bool serve(Screen *screen)
{
    Scratch *requests = scratch_open();
    bool has_news = server_run(screen->server);

    scratch_free(requests);
    return take_in_notice(screen) || has_news;
}

/* The pages, slow work, and the look at the file come only once the picture is out. */
static void use_pause(Screen *screen)
{
    bool has_news = screen->server && serve(screen);
    bool caught_up = screen_top(screen)->type->home && catch_up(screen);

    if (has_news || caught_up || screen->unfinished) {
        settle(screen);
        draw(screen);
    }
}

static void await_key(const Screen *screen)
{
    Awaited awaited = {0};
    int wait = is_for_players(screen) ? PLAYERS_POLL_MS : WAIT_FOR_EVER;

    if (screen->server)
        wait = server_awaits(screen->server, &awaited);
    terminal_await(wait, awaited);
}

/* While nothing can be seen, nothing can be done but to repaint, suspend or leave. */
static void handle_key(Screen *screen)
{
    int code = screen->key.code;
    bool visible = is_large_enough(paint_whole());

    if (code == K_GONE || (code == K_CTRL('c') && !visible)) {
        screen_close_views(screen);
    } else if (visible ? code != K_RESIZE && code != K_UNKNOWN
                       : code == K_CTRL('l') || code == K_CTRL('z')) {
        g_clear_pointer(&screen->message, g_free);
        keys_press(screen_top(screen));
    }
}

static void answer_key(Screen *screen)
{
    screen->key = terminal_read();
    screen->key_came = g_get_monotonic_time();
    screen->progress_painted = 0;
    scratch_keep(screen->key.pasted, g_free);
    handle_key(screen);
    settle(screen);
    screen->key = (Key){0};
}

/* Nothing is drawn while keys are waiting, so the screen never lags behind the typing. */
static void take_step(Screen *screen)
{
    if (terminal_has_key()) {
        answer_key(screen);
    } else if (screen->key_came) {
        draw(screen);
    } else {
        use_pause(screen);
        await_key(screen);
    }
}

/* Opens the first views, and runs until the last is closed. */
static void run(Screen *screen, Session *session, Server *server)
{
    g_autoptr(Scratch) scratch = scratch_open();

    if (session)
        screen_enter(screen, session);
    else
        screen->router->enter(screen);
    screen->server = server;
    settle(screen);
    screen->key_came = g_get_monotonic_time();
    while (screen->views->len > 0) {
        if (screen_top(screen)->type->home) {
            scratch_free(scratch);
            scratch = scratch_open();
        }
        take_step(screen);
    }
}

static void offer_clear(void *data)
{
    g_free(((OpenOffer *)data)->question);
    g_free(((OpenOffer *)data)->line);
}

bool screen_run(const Router *router, Session *session, const char *address, GError **error)
{
    Server *server = address ? server_start(session, address, error) : NULL;

    if ((address && !server) || !terminal_open(error)) {
        g_clear_pointer(&server, server_stop);
        session_close(session);
        return false;
    }
    g_autoptr(GPtrArray) views = g_ptr_array_new_with_free_func(view_free);
    g_autoptr(GHashTable) values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(Scratch) lasting G_GNUC_UNUSED = scratch_open();
    Screen screen = {
        .router = router,
        .views = views,
        .changed = scratch_array(sizeof(Id)),
        .offers = scratch_array(sizeof(OpenOffer)),
        .history = line_history_new("history"),
        .drafts = line_history_new("drafts"),
        .last_values = values,
    };

    g_array_set_clear_func(screen.offers, offer_clear);
    run(&screen, session, server);
    terminal_close();
    roster_clear(&screen.roster);
    g_free(screen.message);
    g_clear_pointer(&screen.server, server_stop);
    session_close(screen.session);
    return true;
}
