/* The QR code of one link at a time, with nothing of the GM's beside it. */
#include "ui/views/views.h"

#include "app/commands/invite_links.h"
#include "ui/views/format.h"
#include "ui/views/menu.h"
#include "ui/web/network.h"

#include <qrencode.h>
#include <string.h>

enum { QUIET_MODULES = 4, WORDS_WIDTH = 35 };

typedef struct Phones {
    View view;
    Id viewer;        /* whose link is shown, or 0 for the table's */
    const char *key;  /* or NULL, if there is none to be had */
    const char *host; /* with its port */
} Phones;

/* The address to give out. A server that listens everywhere has no one of its own. */
static const char *host_to_give(const Server *server)
{
    const char *address = server_address(server);
    g_autoptr(GPtrArray) all = g_str_has_prefix(address, "0.0.0.0:") ? network_addresses() : NULL;

    return all && all->len > 0 ? text_format("%s%s", (char *)all->pdata[0], strchr(address, ':'))
                               : address;
}

static void fetch_link(Phones *self, bool anew)
{
    Screen *screen = self->view.screen;
    g_autoptr(GError) error = NULL;
    Host host;
    char *key = session_hold(screen->session, &host, &error)
                    ? links_key(&host, self->viewer, anew, &error)
                    : NULL;

    session_release(screen->session);
    self->key = text_scratch_take(key);
    self->host = host_to_give(screen->server);
    if (error)
        screen_say(screen, TONE_BAD, error->message);
}

static void turn(View *view)
{
    Phones *self = (Phones *)view;
    g_autoptr(GArray) viewers = g_array_new(FALSE, TRUE, sizeof(Id));
    int index = 0;

    g_array_set_size(viewers, 1);
    EACH_CHARACTER (who, view_campaign(view)) {
        index = who->record.id == self->viewer ? (int)viewers->len : index;
        if (!who->npc)
            g_array_append_val(viewers, who->record.id);
    }
    index = index_cycle(index, view_direction(view), (int)viewers->len);
    self->viewer = g_array_index(viewers, Id, index);
    fetch_link(self, false);
}

static void renew(View *view)
{
    fetch_link((Phones *)view, true);
}

static void stop(View *view)
{
    g_clear_pointer(&view->screen->server, server_stop);
    view_close(view);
}

/* Serves the pages at that address, and no longer at any other. */
static bool serve(Screen *screen, const char *address)
{
    g_autoptr(GError) error = NULL;

    g_clear_pointer(&screen->server, server_stop);
    screen->server = server_start(screen->session, address, &error);
    if (error)
        screen_say(screen, TONE_BAD, error->message);
    return !error;
}

static void serve_there(Screen *screen, const MenuItem *item)
{
    if (serve(screen, item->text))
        phones_open(screen);
}

static void choose_address(View *view)
{
    const GPtrArray *addresses = scratch_keep(network_addresses(), g_ptr_array_unref);
    GPtrArray *items = scratch_pointers();

    EACH_POINTER (const char, address, addresses) {
        Reach reach = network_reach("", address, false);
        MenuItem item = {.title = address, .text = address, .choose = serve_there};

        item.detail = reach == REACH_LOOPBACK ? "this computer alone" : NULL;
        item.detail = reach == REACH_PUBLIC ? "public: the internet may reach it" : item.detail;
        menu_add(items, item);
    }
    view_close(view);
    menu_open(view->screen, "Serve the pages at", items, true);
}

static const Binding keys[] = {
    {K_RIGHT, ' ', "next player", "Show the next player's code", turn, NULL},
    {K_LEFT, K_NONE, NULL, "Show the one before", turn, NULL},
    {'n', K_NONE, "new link", "Make a new link; the old one stops working", renew, NULL},
    {'a', K_NONE, "address", "Serve at another of this computer's addresses", choose_address, NULL},
    {'s', K_NONE, "stop serving", "Stop serving the pages", stop, NULL},
    {K_ESC, 'q', "back", "Go back, and go on serving", view_close, NULL},
    {0},
};

static bool is_dark(const QRcode *code, int x, int y)
{
    return x >= 0 && y >= 0 && x < code->width && y < code->width &&
           code->data[y * code->width + x] & 1;
}

/* A cell holds two modules, one above the other. */
static Lines *code_rows(const char *link)
{
    static const char *const halves[] = {" ", "▀", "▄", "█"};
    QRcode *code = QRcode_encodeString8bit(link, 0, QR_ECLEVEL_L);
    Lines *rows = lines_new();

    for (int y = -QUIET_MODULES; code && y < code->width + QUIET_MODULES; y += 2) {
        Line *row = lines_add(rows, STYLE_PAPER, "");

        for (int x = -QUIET_MODULES; x < code->width + QUIET_MODULES; x++)
            line_add(row, STYLE_PAPER, halves[is_dark(code, x, y) + 2 * is_dark(code, x, y + 1)]);
    }
    QRcode_free(code);
    return rows;
}

static Lines *words(const Phones *self, bool has_code)
{
    const Screen *screen = self->view.screen;
    const Character *who = campaign_character(screen_campaign(screen), self->viewer);
    const char *joined = format_joined(screen);
    Lines *rows = lines_new();

    lines_add_text(rows, TONE_HEADLINE,
                   who ? text_format("For %s's player alone", who->name)
                       : "For the whole table, or a TV",
                   WORDS_WIDTH);
    lines_add(rows, TONE_PLAIN, "");
    lines_add(rows, STYLE_ACCENT, text_format("http://%s/", self->host));
    lines_add(rows, STYLE_ACCENT, text_format("%s/", self->key));
    lines_add(rows, TONE_PLAIN, "");
    if (!has_code)
        lines_add_text(rows, TONE_WARN,
                       "The code needs UTF-8 and a window of 80 by 24. Type the link instead.",
                       WORDS_WIDTH);
    if (joined)
        lines_add_text(rows, TONE_GOOD, text_format("Joined: %s", joined), WORDS_WIDTH);
    else if (g_str_has_prefix(self->host, "127."))
        lines_add_text(rows, TONE_WARN,
                       "Only this computer reaches this address. For phones, join a network and "
                       "choose its address.",
                       WORDS_WIDTH);
    else
        lines_add_text(rows, TONE_QUIET,
                       "Nobody has joined yet. If a phone cannot, the usual causes are this "
                       "computer's firewall, a guest Wi-Fi that keeps devices apart, and WSL, "
                       "which has a network of its own.",
                       WORDS_WIDTH);
    return rows;
}

static void draw(View *view, Rect area)
{
    const Phones *self = (const Phones *)view;

    if (!self->key)
        return;
    Lines *code = code_rows(text_format("http://%s/%s/", self->host, self->key));
    int width = code->len > 0 ? ((const Line *)code->pdata[0])->width + 3 : area.width;
    bool fits = picture_letter_width(U'▀') == 1 && (int)code->len <= area.height &&
                width + WORDS_WIDTH <= area.width;
    Lines *beside = words(self, fits);

    rect_take_left(&area, (area.width - (fits ? width : 0) - WORDS_WIDTH) / 2);
    rect_take_top(&area, fits ? (area.height - (int)code->len) / 2 : 0);
    if (fits)
        paint_lines(rect_take_left(&area, width), code);
    rect_take_top(&area, 2);
    paint_lines(area, beside);
}

/* Another program may remove the one whose code is shown, which must not pass for the table's. */
static void settle(View *view)
{
    Phones *self = (Phones *)view;

    if (self->viewer && !campaign_character(view_campaign(view), self->viewer)) {
        self->viewer = 0;
        fetch_link(self, false);
    }
}

const ViewType phones_view = {"The table's phones", keys, .draw = draw, .settle = settle};

void phones_open(Screen *screen)
{
    g_autoptr(GPtrArray) addresses = network_addresses();
    bool has_address =
        addresses->len > 0 && network_reach("", addresses->pdata[0], false) != REACH_PUBLIC;

    if (screen->server || serve(screen, has_address ? addresses->pdata[0] : "127.0.0.1"))
        fetch_link(view_open(screen, &phones_view, sizeof(Phones)), false);
}
