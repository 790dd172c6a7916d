#include "ui/web/page_state.h"

#include "app/commands/state.h"
#include "engine/model/order.h"
#include "engine/report/log.h"
#include "engine/report/portrait.h"
#include "engine/report/upcoming.h"
#include "engine/report/wording.h"

static const char *const tone_names[] = {
    [TONE_PLAIN] = "plain", [TONE_QUIET] = "quiet",    [TONE_GOOD] = "good", [TONE_WARN] = "warn",
    [TONE_BAD] = "bad",     [TONE_HEADLINE] = "plain", [TONE_NOTE] = "note",
};

static cJSON *add_phrase(cJSON *array, Phrase phrase)
{
    cJSON *object = json_append_object(array);

    json_add_text(object, "text", phrase.text);
    json_add_text(object, "tone", tone_names[phrase.tone]);
    return object;
}

static void add_card(cJSON *cards, const Campaign *copy, const Character *who)
{
    const System *system = copy->system;
    g_autoptr(Portrait) portrait = portrait_new(copy, who);
    cJSON *card = add_phrase(cards, portrait->state);
    cJSON *figures = cJSON_AddArrayToObject(card, "figures");
    cJSON *now = cJSON_AddArrayToObject(card, "now");

    json_add_text(card, "name", who->name);
    json_add_text(card, "can", portrait->can);
    cJSON_AddBoolToObject(card, "own", who->record.id == copy->viewer);
    cJSON_AddBoolToObject(card, "foe", who->foe);
    cJSON_AddBoolToObject(card, "turn",
                          combat_turn(copy) && combat_turn(copy) == place_of(copy, who));
    if (!system->gauge_is_secret && portrait->gauge.max > 0) {
        cJSON *gauge = cJSON_AddObjectToObject(card, "gauge");

        json_add_text(gauge, "title", system->gauge_title);
        cJSON_AddNumberToObject(gauge, "value", portrait->gauge.value);
        cJSON_AddNumberToObject(gauge, "max", portrait->gauge.max);
    }
    for (int i = 0; system->columns[i].title; i++)
        if (!system->columns[i].secret && !system->columns[i].wide && portrait->cells[i].text)
            add_phrase(figures, (Phrase){text_format("%s %s", system->columns[i].title,
                                                     portrait->cells[i].text),
                                         TONE_QUIET});
    EACH_ITEM (const Phrase, phrase, portrait->now)
        add_phrase(now, *phrase);
}

static void add_own(cJSON *own, const Campaign *copy, const Character *who)
{
    g_autoptr(Portrait) portrait = portrait_new(copy, who);
    g_autoptr(GArray) upcoming = upcoming_of(copy, who);
    cJSON *traits = cJSON_AddArrayToObject(own, "traits");
    cJSON *coming = cJSON_AddArrayToObject(own, "coming");

    EACH_ITEM (const Trait, trait, portrait->traits) {
        cJSON *item = add_phrase(traits, trait->line);

        json_add_text(item, "effect", trait->detail);
        json_add_text(item, "trigger", trait->trigger);
        json_add_text(item, "hint", trait->hint);
    }
    EACH_ITEM (const Upcoming, matter, upcoming) {
        cJSON *item = json_append_object(coming);

        json_add_text(item, "when", matter->when);
        json_add_text(item, "text", matter->text);
    }
}

/* The newest first. */
static void add_news(cJSON *list, const GPtrArray *entries)
{
    int count = 0;

    for (guint i = entries ? entries->len : 0; i-- > 0;) {
        const GArray *events = ((const Entry *)entries->pdata[i])->events;

        for (guint j = events->len; j-- > 0;) {
            const Event *event = &g_array_index(events, Event, j);

            if (count++ < NEWS_MAX)
                add_phrase(list, (Phrase){wording_line(event),
                                          event_tone(event) == TONE_NOTE ? TONE_NOTE : TONE_PLAIN});
        }
    }
}

cJSON *page_state(const Campaign *copy, const GPtrArray *told, const GPtrArray *whispered)
{
    const Character *viewer = campaign_character(copy, copy->viewer);
    g_autoptr(GPtrArray) everyone = g_ptr_array_new();

    EACH_FIGHTER (who, copy)
        g_ptr_array_add(everyone, who);
    cJSON *state = state_json(copy, everyone);
    cJSON *cards = cJSON_AddArrayToObject(state, "cards");

    EACH_FIGHTER (who, copy)
        add_card(cards, copy, who);
    add_news(cJSON_AddArrayToObject(state, "news"), told);
    add_news(cJSON_AddArrayToObject(state, "whispers"), whispered);
    if (viewer)
        add_own(cJSON_AddObjectToObject(state, "own"), copy, viewer);
    return state;
}
