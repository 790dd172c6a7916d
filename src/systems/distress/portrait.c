#include "systems/distress/distress.h"

enum { COLUMN_SAN, COLUMN_TODAY, COLUMN_LUCK, COLUMN_TRAIT };

const Column distress_columns[] = {
    [COLUMN_SAN] = {"SAN", .numeric = true},
    [COLUMN_TODAY] = {"Today", .numeric = true, .wide = true},
    [COLUMN_LUCK] = {"Luck", .numeric = true},
    [COLUMN_TRAIT] = {"Trait", .wide = true},
    {0},
};

/* ", ends in 3 rounds", or "" without a timer. */
static const char *until(const Campaign *campaign, const Timer *timer)
{
    return timer ? text_format(", ends %s", timer_in(campaign, timer)) : "";
}

static void portray_bout(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const Affliction *bout = distress_bout_of(campaign, who);
    if (!bout)
        return;
    const Timer *timer = timer_find(campaign, who, &distress_bout_timer, &bout->record);
    portrait_now(portrait, TONE_BAD, "%s", bout->name);
    portrait_can(portrait, "%s", bout->text ? bout->text : "In a bout of madness.");

    Trait *trait = portrait_trait(portrait, "bout", TONE_BAD, "Bout: %s%s%s", bout->name,
                                  affliction_secrecy(bout->secret), until(campaign, timer));
    trait->detail = "The GM has the reins, and no SAN can be lost until it ends.";
}

static void portray_breakdown(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const Timer *timer = timer_find(campaign, who, &distress_breakdown_timer, NULL);
    if (!timer)
        return;
    const cJSON *kind = distress_trait_kind(campaign->rules, distress_trait_shown(campaign, who));
    const char *acts = json_text(kind, "text");
    if (distress_bout_of(campaign, who))
        portrait_now(portrait, TONE_BAD, "breakdown");
    portrait_can(portrait, "%s", acts ? acts : "In a breakdown, acts on the dominant Dark Trait.");
    portrait_trait(portrait, "breakdown", TONE_BAD, "Breakdown%s", until(campaign, timer));
}

static void add_insanity(Portrait *portrait, const char *degree, const char *end,
                         const char *detail)
{
    portrait_now(portrait, TONE_BAD, "%s insanity", degree);
    Trait *trait = portrait_affliction(portrait, "insanity", TONE_BAD, "%s insanity%s",
                                       text_capital(degree), end);
    trait->detail = detail;
}

static void portray_insanity(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    static const char fragile[] = "Any loss of SAN brings a bout of madness.";
    const DistressSheet *sheet = who->sheet;
    const Timer *temporary = timer_find(campaign, who, &distress_temporary_timer, NULL);
    if (sheet->permanent) {
        add_insanity(portrait, "permanent", "", "Only editing SAN to above 0 ends it.");
        portrait_can(portrait, "Permanently insane, and in the GM's hands.");
    }
    if (sheet->indefinite)
        add_insanity(portrait, "indefinite", ", until cured", fragile);
    if (temporary)
        add_insanity(portrait, "temporary", until(campaign, temporary), fragile);
    if ((sheet->indefinite || temporary) && !portrait->can)
        portrait_can(portrait, "%s", fragile);
}

static void portray_care(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const char *care = distress_care_of(campaign, who);
    if (!care)
        return;
    portrait_now(portrait, TONE_PLAIN, "%s", distress_care_words(care));
    portrait_affliction(portrait, "care", TONE_PLAIN, "%s",
                        text_capital(distress_care_words(care)));
}

/* `noun` names its page, and the rules' "lasting" has what it does. */
static void portray_lasting(const Campaign *campaign, const Character *who, const RecordType *type,
                            const char *noun, Portrait *portrait)
{
    EACH_RECORD (Affliction, lasting, campaign, who, type) {
        portrait_now(portrait, TONE_WARN, "%s: %s", noun, lasting->name);
        Trait *trait =
            portrait_affliction(portrait, noun, TONE_WARN, "%s: %s%s", text_capital(noun),
                                lasting->name, affliction_secrecy(lasting->secret));
        trait->detail = json_text(rules_section(campaign->rules, "lasting"), noun);
        trait->hint = lasting->text;
    }
}

static void portray_traits(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const DistressSheet *sheet = who->sheet;
    const char *name = distress_trait_shown(campaign, who);
    const char *others = campaign->redacted ? sheet->known_traits : sheet->traits;
    const cJSON *kind = distress_trait_kind(campaign->rules, name);
    bool showing = distress_is_nervous(who);
    portrait->cells[COLUMN_TRAIT] = (Phrase){name, sheet->known_trait ? TONE_PLAIN : TONE_QUIET};
    if (showing && !g_str_equal(portrait->state.text, "Nervous"))
        portrait_now(portrait, TONE_WARN, "nervous");
    if (name && showing)
        portrait_now(portrait, TONE_WARN, "%s", name);
    if (showing && !portrait->can)
        portrait_can(portrait, "%s",
                     json_text(kind, "hint")
                         ? json_text(kind, "hint")
                         : "Nervous: a Psychology roll would see what lies beneath.");
    if (name) {
        Trait *trait = portrait_affliction(portrait, kind ? kind->string : "trait",
                                           showing ? TONE_WARN : TONE_PLAIN, "Dark Trait: %s%s",
                                           name, sheet->known_trait ? "" : ", secret");
        trait->detail = distress_trait_summary(kind);
        trait->hint = json_text(kind, "hint");
    }
    if (others)
        portrait_trait(portrait, "trait", TONE_PLAIN, "Other traits: %s%s", others,
                       sheet->known_traits ? "" : ", secret");
}

static void portray_san(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const DistressSheet *sheet = who->sheet;
    int limit = distress_day_limit(campaign, who);
    portrait->cells[COLUMN_SAN] =
        (Phrase){text_number(distress_san(who)), sheet->day_losses ? TONE_WARN : TONE_PLAIN};
    if (sheet->day_losses)
        portrait->cells[COLUMN_TODAY].text = text_format("%d/%d", sheet->day_losses, limit);

    Trait *trait = portrait_trait(portrait, "sanity", TONE_PLAIN, "SAN %d of %d, %d lost today",
                                  distress_san(who), distress_san_max(who), sheet->day_losses);
    if (!sheet->indefinite)
        trait->detail = text_format("Losing %d in the day brings indefinite insanity.", limit);

    if (sheet->mythos) {
        trait = portrait_trait(portrait, "mythos", TONE_PLAIN, "Cthulhu Mythos %d", sheet->mythos);
        trait->detail = "It lowers the most SAN that there can be by as much.";
    }
    EACH_RECORD (DistressHabit, habit, campaign, who, &distress_habit_type)
        portrait_trait(portrait, "sanity", TONE_QUIET, "Has lost %d SAN in all to the %s",
                       habit->lost, habit->kind);
}

static void portray_luck(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const DistressSheet *sheet = who->sheet;
    portrait->cells[COLUMN_LUCK].text = text_number(sheet->luck);
    Trait *trait = portrait_trait(portrait, "luck", TONE_PLAIN, "Luck %d of %d", sheet->luck,
                                  distress_luck_max(campaign, who));
    if (campaign->redacted)
        trait->detail = "Spend it to better a roll; some comes back after each session.";
    else if (!who->npc)
        trait->detail =
            text_format("This session has earned %s of %s%s.",
                        text_count(distress_luck_dice(campaign, who), "roll"),
                        rules_dice(campaign->rules, "luck"),
                        distress_has_spotlight(campaign, who) ? ", and the spotlight" : "");
}

/* The gravest of her states. */
static Phrase state_of(const Campaign *campaign, const Character *who)
{
    if (distress_bout_of(campaign, who))
        return (Phrase){"Bout", TONE_BAD};
    if (timer_find(campaign, who, &distress_breakdown_timer, NULL))
        return (Phrase){"Breakdown", TONE_BAD};
    if (sheet_of(who)->permanent || distress_is_insane(campaign, who))
        return (Phrase){"Insane", TONE_BAD};
    return distress_is_nervous(who) ? (Phrase){"Nervous", TONE_WARN}
                                    : (Phrase){"Composed", TONE_QUIET};
}

void distress_portray(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const DistressSheet *sheet = who->sheet;
    int full = MAX(sheet->pow, 1);
    portrait->state = state_of(campaign, who);
    portrait->gauge = (Gauge){MIN(sheet->dst, full), full, MAX(distress_nervous_at(who) - 1, 0),
                              distress_is_nervous(who) ? TONE_WARN : TONE_PLAIN};
    portrait->figure = text_number(sheet->dst);

    portray_bout(campaign, who, portrait);
    portray_breakdown(campaign, who, portrait);
    portray_insanity(campaign, who, portrait);
    portray_care(campaign, who, portrait);
    portray_traits(campaign, who, portrait);
    portray_lasting(campaign, who, &distress_phobia_type, "phobia", portrait);
    portray_lasting(campaign, who, &distress_mania_type, "mania", portrait);
    portray_san(campaign, who, portrait);
    portray_luck(campaign, who, portrait);
}
