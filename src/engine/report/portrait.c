#include "engine/report/portrait.h"

#include "engine/model/character.h"
#include "engine/model/clock.h"
#include "engine/model/effect.h"
#include "engine/model/order.h"
#include "engine/model/plans.h"

#include <string.h>

void portrait_now(Portrait *portrait, Tone tone, const char *format, ...)
{
    FORMATTED(text, format);
    EACH_ITEM (const Phrase, shown, portrait->now)
        if (g_str_equal(shown->text, text))
            return;
    ARRAY_ADD(portrait->now, Phrase, text_scratch(text), tone);
}

void portrait_can(Portrait *portrait, const char *format, ...)
{
    FORMATTED(text, format);
    portrait->can = portrait->can ? text_format("%s %s", portrait->can, text) : text_scratch(text);
}

Trait *portrait_trait(Portrait *portrait, const char *topic, Tone tone, const char *format, ...)
{
    FORMATTED(text, format);
    ARRAY_ADD(portrait->traits, Trait, .line = {text_scratch(text), tone}, .topic = topic);
    return &g_array_index(portrait->traits, Trait, portrait->traits->len - 1);
}

Trait *portrait_affliction(Portrait *portrait, const char *topic, Tone tone, const char *format,
                           ...)
{
    FORMATTED(text, format);
    Trait *trait = portrait_trait(portrait, topic, tone, "%s", text);
    trait->lasting = true;
    return trait;
}

/* A label of one word is a name, such as Will, and keeps its capital. */
static const char *label_in_sentence(const Field *field)
{
    return strchr(field->label, ' ') ? text_lower(field->label) : field->label;
}

/* ", +2 Will, +4 against fear, morale" */
static void append_keys(GString *text, const Record *record)
{
    EACH_FIELD (field, record->type->fields) {
        Value value = record_get(record, field);
        if (field->type == FIELD_NUMBER && value.number)
            g_string_append_printf(text, ", %s %s", text_signed((int)value.number),
                                   label_in_sentence(field));
        else if (value.text)
            g_string_append_printf(text, ", %s", value.text);
    }
}

static void portray_effect(const Campaign *campaign, const Character *who, const Effect *effect,
                           Portrait *portrait)
{
    const RecordType *keys_type = campaign->system->effect;
    const Record *keys = keys_type ? campaign_attached(&effect->record, keys_type) : NULL;
    const Timer *timer = timer_find(campaign, who, &effect_timer, &effect->record);
    const cJSON *condition = rules_condition(campaign->rules, effect->name);
    const char *name = effect_label(campaign, who, effect);

    g_autoptr(GString) line = g_string_new(text_capital(name));
    if (keys)
        append_keys(line, keys);
    if (timer)
        g_string_append_printf(line, ", ends %s", timer_in(campaign, timer));
    if (!who->npc && effect_is_secret(campaign, effect))
        g_string_append(line, ", secret");
    Trait *trait =
        portrait_trait(portrait, condition ? "conditions" : "effects", TONE_PLAIN, "%s", line->str);
    trait->detail = json_text(condition, "text");
    portrait_now(portrait, TONE_PLAIN, "%s", name);
}

static void portray_wounds(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const Place *place = place_of(campaign, who);
    const char *figure =
        who->hp == NONE ? NULL : text_format("%s/%d", text_number(character_hp(who)), who->hp);
    if (who->foe) {
        Tone tone = character_is_down(who) ? TONE_QUIET : TONE_PLAIN;
        portrait->state =
            (Phrase){figure || who->wounds ? text_capital(character_wounds(who)) : "", tone};
        portrait->figure = campaign->redacted ? NULL : figure;
    } else if (character_is_down(who)) {
        portrait_now(portrait, TONE_BAD, "down, at %s hp", figure);
    } else if (who->wounds) {
        portrait_now(portrait, TONE_PLAIN, "%s hp", figure);
    }
    if (place && place->holding)
        portrait_now(portrait, TONE_WARN, "holding");
}

static void portray_abilities(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    EACH_RECORD (Prepared, ability, campaign, who, &prepared_type) {
        Trait *trait = portrait_trait(portrait, "prepared", TONE_PLAIN, "%s%s",
                                      text_capital(ability->name), text_if(": %s", ability->when));
        trait->detail = text_format("%s%s", ability->line, text_if(". %s", ability->note));
    }
}

Portrait *portrait_new(const Campaign *campaign, const Character *who)
{
    Portrait *portrait = g_new0(Portrait, 1);
    portrait->gauge.mark = NONE;
    portrait->now = g_array_new(FALSE, FALSE, sizeof(Phrase));
    portrait->traits = g_array_new(FALSE, FALSE, sizeof(Trait));

    if (who->away)
        portrait_now(portrait, TONE_QUIET, "away");
    portray_wounds(campaign, who, portrait);
    if (character_is_played(campaign, who) && !(who->foe && campaign->redacted))
        campaign->system->portray(campaign, who, portrait);
    portray_abilities(campaign, who, portrait);
    EACH_RECORD (Effect, effect, campaign, who, &effect_type)
        if (effect == effect_find(campaign, who, effect->name))
            portray_effect(campaign, who, effect, portrait);
    if (who->sleepless)
        portrait_now(portrait, TONE_WARN, "sleepless");

    if (who->dead) {
        g_array_set_size(portrait->now, 0);
        portrait->state = (Phrase){"Dead", TONE_BAD};
        portrait->can = NULL;
    }
    return portrait;
}

void portrait_free(Portrait *portrait)
{
    if (!portrait)
        return;
    g_array_unref(portrait->now);
    g_array_unref(portrait->traits);
    g_free(portrait);
}

const char *portrait_banner(const Campaign *campaign)
{
    return campaign->system->banner ? campaign->system->banner(campaign) : NULL;
}
