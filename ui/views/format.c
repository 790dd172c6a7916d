#include "ui/views/format.h"

#include "engine/model/clock.h"
#include "engine/model/order.h"
#include "engine/model/party.h"
#include "engine/report/upcoming.h"
#include "engine/report/wording.h"

#include <string.h>

enum { NAME_WIDTH_MAX = 14, TITLE_WIDTH_MIN = 8, SERVING_WIDTH_MIN = 20 };

const char *format_name(const char *name, int width)
{
    const char *stem = NULL;
    int number = line_measure(name) > width ? party_name_number(name, &stem) : 0;

    if (!number)
        return name;
    const char *tail = text_format("… %d", number);
    g_autofree char *head = g_strdup(stem);

    while (*head && line_measure(head) + line_measure(tail) > width)
        *g_utf8_prev_char(head + strlen(head)) = '\0';
    return text_format("%s%s", head, tail);
}

const char *format_numbers(const Campaign *campaign, const Character *foe)
{
    g_autoptr(GString) text = g_string_new(foe->ac == NONE ? NULL : text_format("AC %d", foe->ac));

    EACH_FIELD (field, campaign->system->sheet->fields) {
        Value value = character_stored(foe, field);

        if (field->key && character_takes(foe, field) &&
            value.number != field_initial(field).number)
            text_append_item(text, ", ", "%s %s", field->name, field_format(field, value));
    }
    return text_scratch(text->str);
}

void format_now(Line *line, const Portrait *portrait)
{
    for (guint i = 0; i < portrait->now->len; i++) {
        const Phrase *phrase = &g_array_index(portrait->now, Phrase, i);

        line_add(line, TONE_QUIET, i > 0 ? "; " : "");
        line_add(line, phrase->tone, phrase->text);
    }
}

static void add_aside(Lines *lines, Style style, const char *lead, const char *text)
{
    if (!text)
        return;
    Line *line = lines_add(lines, TONE_PLAIN, "  ");

    line_hang(line);
    line_add(line, style, lead);
    line_add(line, style, text);
}

void format_traits(Lines *lines, const Portrait *portrait, bool full)
{
    if (portrait->can)
        lines_add(lines, STYLE_BOLD, portrait->can);
    EACH_ITEM (const Trait, trait, portrait->traits) {
        lines_add(lines, trait->line.tone, trait->line.text)->hang = 2;
        add_aside(lines, TONE_PLAIN, "", full ? trait->detail : NULL);
        add_aside(lines, TONE_PLAIN, "Set off by: ", full ? trait->trigger : NULL);
        add_aside(lines, TONE_QUIET, "To play it: ", full ? trait->hint : NULL);
    }
}

Lines *format_upcoming(const GArray *upcoming, int most)
{
    Lines *lines = lines_new();
    int count = MIN((int)upcoming->len, most);
    int width = 0;

    for (int i = 0; i < count; i++)
        width = line_widen(width, g_array_index(upcoming, Upcoming, i).when, INT_MAX);
    for (int i = 0; i < count; i++) {
        const Upcoming *matter = &g_array_index(upcoming, Upcoming, i);
        Line *line = lines_add(lines, TONE_PLAIN, "");

        line_left(line, TONE_QUIET, matter->when, width + 2);
        line_hang(line);
        if (matter->name)
            line_addf(line, TONE_PLAIN, "%s: ", matter->name);
        line_add(line, TONE_PLAIN, matter->text);
    }
    return lines;
}

Lines *format_upcoming_of(const Campaign *campaign, const Character *who)
{
    g_autoptr(GArray) hers = upcoming_of(campaign, who);

    for (guint i = 0; i < hers->len; i++)
        g_array_index(hers, Upcoming, i).name = NULL;
    return format_upcoming(hers, INT_MAX);
}

void format_name_column(Line *line, Style style, const char *name, int width)
{
    line_left(line, style, format_name(name, width), width);
    line_pad(line, line->width + 2);
}

/* A roll's working is left plain, so that its result stands out. */
void format_event(Line *line, const Event *event, int name_width)
{
    Tone tone = event_tone(event);
    const char *result = wording_result(event);

    if (event->name)
        format_name_column(line, tone == TONE_HEADLINE ? tone : TONE_PLAIN, event->name,
                           name_width);
    line_hang(line);
    line->hang += event->name ? 0 : (int)strspn(result, " ");
    line_add(line, TONE_PLAIN, wording_working(event));
    line->joint = event->roll.verdict && event->text ? line->count - 1 : 0;
    line_add(line, tone, result);
}

int format_name_width(const Event *event, int least)
{
    return line_widen(least, event->name, NAME_WIDTH_MAX);
}

Lines *format_events(const GArray *events)
{
    Lines *lines = lines_new();
    int name_width = 0;

    EACH_ITEM (const Event, event, events)
        name_width = format_name_width(event, name_width);
    EACH_ITEM (const Event, event, events)
        format_event(lines_add(lines, TONE_PLAIN, ""), event, name_width);
    return lines;
}

void format_ability(Lines *lines, const CreatureAbility *ability)
{
    Line *line = lines_add(lines, STYLE_BOLD, text_capital(ability->name));

    line_add(line, TONE_QUIET, text_if("  %s", ability->when));
    add_aside(lines, STYLE_ACCENT, "", ability->command);
    add_aside(lines, ability->command ? TONE_PLAIN : TONE_WARN, "", ability->note);
    add_aside(lines, TONE_QUIET, "", ability->text);
}

const char *format_file_name(const char *path)
{
    char *name = g_path_get_basename(path);

    if (g_str_has_suffix(name, ".dread"))
        *strrchr(name, '.') = '\0';
    return text_scratch_take(name);
}

const char *format_title(const Screen *screen)
{
    const char *title = screen_campaign(screen)->settings->title;
    const char *path = session_path(screen->session);

    if (title)
        return title;
    return path ? format_file_name(path) : "dread";
}

const char *format_turn(const Campaign *campaign)
{
    const char *name = combat_turn_name(campaign);

    if (!combat_is_on(campaign))
        return NULL;
    if (!name)
        return text_format("Round %d", campaign->clock->round);
    return text_format("Round %d · %s's turn", campaign->clock->round, name);
}

const char *format_edit(const Screen *screen, const char *key, bool value)
{
    return text_format("edit %s %s=%s", roster_selection(&screen->roster, true), key,
                       value ? "yes" : "no");
}

const char *format_line_with(const Screen *screen, const char *line, const char *key,
                             const char *value)
{
    Invocation *invocation = screen_read(screen, line);

    if (invocation && invocation_argument(invocation, key))
        invocation_set(invocation, key, value);
    return invocation ? invocation_line(invocation, true) : line;
}

const char *format_date(const Campaign *campaign, Seconds at, int width)
{
    const char *date = clock_date(campaign, at);
    const char *day = strchr(date, ' ');

    return line_measure(date) > width && day && strchr(day + 1, ' ') && g_ascii_isdigit(day[1])
               ? day + 1
               : date;
}

const char *format_joined(const Screen *screen)
{
    g_autoptr(GString) names =
        g_string_new(server_has_joined(screen->server, 0) ? "the table" : NULL);

    EACH_CHARACTER (who, screen_campaign(screen))
        if (server_has_joined(screen->server, who->record.id))
            text_append_item(names, ", ", "%s", who->name);
    return names->len > 0 ? text_scratch(names->str) : NULL;
}

/* While the pages are served, that takes the title's place. */
static void add_title(Line *line, const Screen *screen)
{
    const char *joined = screen->server ? format_joined(screen) : NULL;

    if (screen->server)
        line_addf(line, joined ? TONE_GOOD : TONE_WARN, "Serving %s",
                  joined ? joined : "nobody yet");
    else
        line_add(line, TONE_HEADLINE, format_title(screen));
}

/* The title gives way first, and then the date. */
void format_header(const Screen *screen, Rect area)
{
    const Campaign *campaign = screen_campaign(screen);
    const char *banner = portrait_banner(campaign);
    const char *turn = format_turn(campaign);
    Line *left = line_of(TONE_PLAIN, " ");
    Line *clock = line_new();
    Line *right = line_of(TONE_BAD | STYLE_BOLD, banner);

    line_cut(right, area.width / (turn ? 3 : 2));
    line_add(right, TONE_PLAIN, banner && turn ? "  " : "");
    line_add(right, STYLE_KEY, turn);
    line_cut(right, area.width - 12);
    int room = area.width - right->width - 4;
    int date_room = screen->server ? room - 7 - SERVING_WIDTH_MIN : room - 7;

    line_addf(clock, TONE_PLAIN, "%s,", format_date(campaign, campaign->clock->elapsed, date_room));
    line_cut(clock, MAX(date_room, 0) + 1);
    line_addf(clock, STYLE_BOLD, " %s", clock_time(campaign->clock->elapsed));
    if (room - clock->width - 3 >= TITLE_WIDTH_MIN) {
        add_title(left, screen);
        line_cut(left, room - clock->width - 2);
        line_pad(left, left->width + 3);
    }
    line_append(left, clock);
    line_pad(left, area.width - right->width - 1);
    line_append(left, right);
    paint_line(area, 0, left);
}
