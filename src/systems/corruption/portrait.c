/* A character as the GM sees her: what she can do, and why. */
#include "systems/corruption/corruption.h"

enum { COLUMN_SAVE, COLUMN_CORRUPTION, COLUMN_RELIEF };

const Column corruption_columns[] = {
    [COLUMN_SAVE] = {"Wis save", .numeric = true},
    [COLUMN_CORRUPTION] = {"Corruption", .numeric = true, .secret = true},
    [COLUMN_RELIEF] = {"Relief", .wide = true},
    {0},
};

static Phrase state_of(const Campaign *campaign, const Character *who)
{
    const CorruptionSheet *sheet = who->sheet;
    if (character_has(campaign, who, "mad"))
        return (Phrase){"Mad", TONE_BAD};
    if (sheet->insanity >= corruption_limit(who))
        return (Phrase){"At limit", TONE_BAD};
    return sheet->insanity ? (Phrase){"Strained", TONE_WARN} : (Phrase){"Sound", TONE_QUIET};
}

static const char *madness_end(const Campaign *campaign, const Character *who,
                               const Affliction *madness)
{
    const Timer *timer = timer_find(campaign, who, &corruption_madness_timer, &madness->record);
    if (timer)
        return text_format("passes %s", timer_in(campaign, timer));
    return corruption_can_snap(campaign, who)
               ? rules_fill(campaign->rules, "until {snap} shows {snap needs} or more")
               : "until the GM ends it";
}

static void portray_madness(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const Affliction *madness = corruption_madness_of(campaign, who);
    if (!madness)
        return;
    portrait_now(portrait, TONE_BAD, "%s", madness->name);
    if (madness->text)
        portrait_can(portrait, "%s", madness->text);

    Trait *trait = portrait_affliction(
        portrait, "madness", TONE_BAD, "%s%s, %s", text_capital(madness->name),
        affliction_secrecy(madness->secret), madness_end(campaign, who, madness));
    trait->hint = json_text(table_entry(campaign->rules, "madness", madness->name), "hint");
}

/* She may have the condition from Insanity, from an effect, or from both. */
static void portray_shock(const Campaign *campaign, const Character *who, const TimerType *shock,
                          Portrait *portrait)
{
    if (!character_has(campaign, who, shock->condition))
        return;
    const cJSON *condition = rules_condition(campaign->rules, shock->condition);
    portrait_now(portrait, TONE_BAD, "%s", shock->condition);
    portrait_can(portrait, "%s: %s", text_capital(shock->condition), json_text(condition, "text"));

    const Timer *timer = timer_find(campaign, who, shock, NULL);
    if (timer)
        portrait_trait(portrait, "conditions", TONE_BAD, "%s by Insanity, ends %s",
                       text_capital(shock->condition), timer_in(campaign, timer));
}

static void portray_insanity(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const CorruptionSheet *sheet = who->sheet;
    int limit = corruption_limit(who);
    const char *relief = text_format("%s%s", rules_dice(campaign->rules, "relief"),
                                     text_signed(corruption_modifier(who, WIS)));
    portrait->cells[COLUMN_SAVE].text = text_signed(corruption_save(who, WIS));
    portrait->cells[COLUMN_RELIEF].text = relief;
    portrait->state = state_of(campaign, who);
    portrait->gauge = (Gauge){MIN(sheet->insanity, limit), limit, NONE, portrait->state.tone};
    portrait->figure = text_format("%d/%d", sheet->insanity, limit);
    if (!sheet->insanity)
        return;

    const char *barred = corruption_quirk_barred(campaign, who);
    Trait *trait = portrait_trait(portrait, "insanity", TONE_PLAIN, "Insanity %d of %d%s",
                                  sheet->insanity, limit, text_if(", last from %s", sheet->source));
    trait->detail = barred ? text_format("%s %s.", who->name, barred)
                           : text_format("A quirk would lower it by %s, and at least 1.", relief);
}

static void portray_quirks(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    EACH_RECORD (Affliction, quirk, campaign, who, &corruption_quirk_type) {
        Trait *trait = portrait_affliction(portrait, "quirk", TONE_WARN, "Quirk: %s%s", quirk->name,
                                           affliction_secrecy(quirk->secret));
        trait->detail = json_text(table_entry(campaign->rules, "quirk", quirk->name), "text");
    }
}

static void portray_corruption(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const CorruptionSheet *sheet = who->sheet;
    const cJSON *taint = corruption_taint(campaign->rules, sheet->corruption);
    if (sheet->corruption)
        portrait->cells[COLUMN_CORRUPTION] =
            (Phrase){text_number(sheet->corruption), taint ? TONE_BAD : TONE_WARN};
    if (taint) {
        Trait *trait = portrait_affliction(portrait, "taint", TONE_BAD, "%s, at Corruption %d",
                                           json_text(taint, "name"), sheet->corruption);
        trait->detail = json_text(taint, "text");
    }
    EACH_RECORD (Affliction, mark, campaign, who, &corruption_mark_type) {
        Trait *trait =
            portrait_affliction(portrait, "mark", TONE_WARN, "Mark %d: %s%s", mark->number,
                                mark->name, mark->secret || campaign->redacted ? "" : ", revealed");
        trait->detail = mark->text;
    }
}

/* The GM's row has room only for their number; the players have no other place for their names. */
static void portray_at_a_glance(const Campaign *campaign, const Character *who,
                                const RecordType *type, const char *noun, Tone tone,
                                Portrait *portrait)
{
    int count = campaign_count(campaign, who, type);
    if (campaign->redacted)
        EACH_RECORD (Affliction, affliction, campaign, who, type)
            portrait_now(portrait, tone, "%s", affliction->name);
    else if (count)
        portrait_now(portrait, tone, "%s", text_count(count, noun));
}

void corruption_portray(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    portray_shock(campaign, who, &corruption_stun_timer, portrait);
    portray_madness(campaign, who, portrait);
    portray_shock(campaign, who, &corruption_fright_timer, portrait);
    portray_insanity(campaign, who, portrait);
    portray_corruption(campaign, who, portrait);
    portray_quirks(campaign, who, portrait);
    if (((const CorruptionSheet *)who->sheet)->immune == IMMUNE_TO_FEAR)
        portrait_trait(portrait, "insanity", TONE_GOOD, "Immune to fear");
    portray_at_a_glance(campaign, who, &corruption_mark_type, "mark", TONE_WARN, portrait);
    portray_at_a_glance(campaign, who, &corruption_quirk_type, "quirk", TONE_PLAIN, portrait);
}
