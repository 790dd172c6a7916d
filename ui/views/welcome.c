/* Where we left off: what the GM needs to remember after a break. */
#include "ui/views/views.h"

#include "engine/model/character.h"
#include "engine/model/clock.h"
#include "engine/report/upcoming.h"
#include "ui/views/format.h"
#include "ui/views/pager.h"

#define LONG_BREAK (8 * HOUR)

enum { NOTES_SHOWN = 3, UPCOMING_SHOWN = 4, NAME_WIDTH_MAX = 18 };

typedef struct Welcome {
    Pager pager;
    bool session_has_entries;
} Welcome;

static bool can_close_session(const View *view)
{
    return ((const Welcome *)view)->session_has_entries;
}

static void close_session(View *view)
{
    view_close(view);
    submit_line(view->screen, "session end");
}

static const Binding keys[] = {
    {K_ENTER, K_ESC, "go on", "Go on with the same session", view_close, NULL},
    {K_TAB, K_NONE, "close the last session, and start a new one",
     "Close the last session, so that its recap ends there", close_session, can_close_session},
    {' ', K_NONE, NULL, "The same as Enter", view_close, NULL},
    {0},
};

const ViewType welcome_view = {"Where we left off", keys, PAGER_HOOKS, .other_key = pager_give_way};

static Lines *last_notes(Screen *screen)
{
    g_autoptr(GPtrArray) entries =
        screen_log(screen, &(LogQuery){.last = NOTES_SHOWN, .notes = true});
    Lines *lines = lines_new();

    EACH_POINTER (const Entry, entry, entries)
        EACH_ITEM (const Event, event, entry->events)
            if (event_tone(event) == TONE_NOTE)
                format_event(lines_add(lines, TONE_PLAIN, ""), event, 0);
    return lines;
}

/* All that still holds for her, her afflictions first. */
static void add_afflictions(Line *line, const Portrait *portrait, const Character *who)
{
    line_add(line, portrait->state.tone, portrait->state.text);
    line_add(line, TONE_WARN, who->away ? "; away" : "");
    if (who->wounds && who->hp != NONE)
        line_addf(line, TONE_PLAIN, "; %s/%d hp", text_number(character_hp(who)), who->hp);
    for (int lasting = 1; lasting >= 0 && !who->dead; lasting--) {
        EACH_ITEM (const Trait, trait, portrait->traits) {
            if (trait->lasting != lasting || trait->derived)
                continue;
            line_add(line, TONE_QUIET, "; ");
            line_add(line, lasting ? trait->line.tone : TONE_QUIET, trait->line.text);
        }
    }
}

static Lines *those_present(const Screen *screen, bool foes)
{
    Lines *lines = lines_new();
    int width = roster_name_width(&screen->roster, NAME_WIDTH_MAX);

    EACH_POINTER (const Seat, seat, screen->roster.seats) {
        if (seat->foe != foes)
            continue;
        Line *line = lines_add(lines, TONE_PLAIN, "");

        line_left(line, TONE_PLAIN, seat->name, width);
        line_pad(line, width + 2);
        line_hang(line);
        add_afflictions(line, seat->portrait,
                        campaign_character(screen_campaign(screen), seat->id));
    }
    return lines;
}

static void add_moment(Lines *lines, const Campaign *campaign)
{
    const char *banner = portrait_banner(campaign);
    Line *line = lines_add(lines, TONE_PLAIN, "");

    line_addf(line, TONE_PLAIN, "Session %d · %s  ", campaign->clock->session,
              clock_moment(campaign, campaign->clock->elapsed));
    line_add(line, STYLE_KEY, format_turn(campaign));
    if (banner)
        lines_add(lines, TONE_BAD | STYLE_BOLD, banner);
}

void welcome_open(Screen *screen)
{
    const Campaign *campaign = screen_campaign(screen);
    Seconds away = g_get_real_time() / G_USEC_PER_SEC - session_saved_at(screen->session);

    if (away < LONG_BREAK || campaign->characters->len == 0)
        return;
    Pager *pager = pager_open(screen, &welcome_view, sizeof(Welcome), "Where we left off");
    g_autoptr(GArray) upcoming = upcoming_list(campaign);
    g_autoptr(GPtrArray) last = screen_log(screen, &(LogQuery){.last = 1});

    ((Welcome *)pager)->session_has_entries =
        last->len > 0 && ((const Entry *)last->pdata[0])->session == campaign->clock->session;
    add_moment(pager->lines, campaign);
    lines_add_section(pager->lines, "Last notes", last_notes(screen));
    lines_add_section(pager->lines, "The party", those_present(screen, false));
    lines_add_section(pager->lines, "Foes", those_present(screen, true));
    lines_add_section(pager->lines, "Due next", format_upcoming(upcoming, UPCOMING_SHOWN));
}
