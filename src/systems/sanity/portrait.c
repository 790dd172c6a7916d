#include "systems/sanity/sanity.h"

enum { COLUMN_RISK, COLUMN_RECHECK, COLUMN_FEES };

const Column sanity_columns[] = {
    [COLUMN_RISK] = {"Risk", .numeric = true, .secret = true},
    [COLUMN_RECHECK] = {"Check in", .wide = true, .secret = true},
    [COLUMN_FEES] = {"Fees", .numeric = true, .wide = true, .secret = true},
    {0},
};

static Tone mind_tone(Mind mind)
{
    if (mind == MIND_STABLE)
        return TONE_GOOD;
    return mind < MIND_SEVERE ? TONE_WARN : TONE_BAD;
}

static const char *mind_text(const Campaign *campaign, Mind mind, const char *key)
{
    return rules_fill(campaign->rules, sanity_mind_text(campaign, mind, key));
}

static void portray_score(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    int score = sanity_score(campaign, who);
    int maximum = sanity_maximum(campaign, who);
    int risk = sanity_episode_chance(campaign, who);
    portrait->gauge = (Gauge){CLAMP(score, 0, maximum), maximum, NONE, portrait->state.tone};
    portrait->figure = text_format("%s/%d", text_number(score), maximum);
    if (risk && !sanity_is_insane(who) && !who->dead)
        portrait->cells[COLUMN_RISK].text = text_format("%d%%", risk);
}

/* How her insanity shows, or NULL. */
static const char *form_of(const Character *who)
{
    const SanitySheet *sheet = who->sheet;
    return sheet->shows ? sheet->shows : sheet->theme;
}

static void portray_mind(const Campaign *campaign, const Character *who, Mind mind,
                         const char *topic, Portrait *portrait)
{
    const char *form = form_of(who);
    const cJSON *entry = form ? table_entry(campaign->rules, "episode", form) : NULL;
    const char *hint = mind >= MIND_TEMPORARY ? json_text(entry, "text") : NULL;
    Trait *trait = portrait_affliction(
        portrait, topic, mind_tone(mind), "%s%s%s", mind_text(campaign, mind, "title"),
        affliction_secrecy(mind == MIND_MAGICAL && sanity_curse_is_hidden(campaign, who)),
        text_if(": %s", form));
    trait->detail = mind_text(campaign, mind, "rule");
    trait->hint = hint ? hint : mind_text(campaign, mind, "hint");
}

static void portray_episode(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const Timer *recheck = timer_find(campaign, who, &sanity_recheck_timer, NULL);
    if (sanity_mind(campaign, who) != MIND_TEMPORARY)
        portrait_now(portrait, TONE_BAD, "episode");
    portray_mind(campaign, who, MIND_TEMPORARY, "episodes", portrait);
    if (recheck)
        portrait->cells[COLUMN_RECHECK].text = clock_brief(campaign, timer_left(campaign, recheck));
    if (!campaign->redacted)
        portrait_trait(portrait, "first aid", TONE_PLAIN, "First aid has %sbeen tried",
                       sheet_of(who)->aided ? "" : "not ");
}

static void portray_insanity(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const SanitySheet *sheet = who->sheet;
    Mind mind = sanity_mind(campaign, who);
    if (mind == MIND_STABLE)
        return;
    portrait_can(portrait, "%s", mind_text(campaign, mind, "text"));
    if (!sanity_is_insane(who))
        portray_mind(campaign, who, mind, "ongoing insanity", portrait);
    if (sheet->permanent)
        portray_mind(campaign, who, MIND_PERMANENT, "permanent insanity", portrait);
    if (sheet->permanent && sheet->magical)
        portrait_now(portrait, TONE_BAD, "cursed");
    if (sheet->magical)
        portray_mind(campaign, who, MIND_MAGICAL, "magical insanity", portrait);
    if (sheet->temporary)
        portray_episode(campaign, who, portrait);
}

static void portray_drugs(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const SanitySheet *sheet = who->sheet;
    const Timer *calm = timer_find(campaign, who, &sanity_calm_timer, NULL);
    bool on_mertoran = sanity_mertoran_is_taken(campaign, who);
    if (calm) {
        portrait_now(portrait, TONE_GOOD, "calm");
        portrait_trait(portrait, "arthorvin", TONE_GOOD,
                       "Calm: no new episode until Arthorvin wears off, %s",
                       timer_in(campaign, calm));
    }
    if (on_mertoran)
        portrait_now(portrait, TONE_PLAIN, "Mertoran");
    if (sheet->leaf)
        portrait_trait(portrait, "mertoran", TONE_PLAIN,
                       "Mertoran: %d%% against an episode, and %s", MIN(sheet->leaf, 100),
                       on_mertoran ? "growing" : "fading");
}

static void portray_care(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    static const char *const lodgings[] = {[LODGING_SAFE] = "safe lodging",
                                           [LODGING_BREAK] = "on a break",
                                           [LODGING_ASYLUM] = "in an asylum"};
    const SanitySheet *sheet = who->sheet;
    const char *therapist = sanity_therapist(campaign, who);
    int mornings = sanity_mornings_to_go(campaign, who);
    if (sheet->lodging != LODGING_WILD)
        portrait_now(portrait, TONE_PLAIN, "%s", lodgings[sheet->lodging]);
    if (therapist) {
        portrait_now(portrait, TONE_PLAIN, "therapy");
        portrait_trait(portrait, "therapy", TONE_PLAIN, "Therapy each morning with %s", therapist);
    }
    if (mornings)
        portrait_trait(portrait, "rest", TONE_PLAIN, "Safe sleep gives a point in %s",
                       text_count(mornings, "morning"));
    if (who->sleepless && !who->dead)
        portrait_trait(portrait, "sleep deprivation", TONE_WARN, "Awake for %s",
                       text_count(sanity_vigil_length(campaign, who) / HOUR, "hour"));
    if (sheet->fees) {
        portrait->cells[COLUMN_FEES].text = text_number(sheet->fees);
        portrait_trait(portrait, "drugs", TONE_PLAIN, "Fees so far: %d gp", sheet->fees);
    }
}

void sanity_portray(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    Mind mind = sanity_mind(campaign, who);
    bool in_full = campaign->redacted && mind != MIND_STABLE; /* no gauge stands beside it */
    portrait->state =
        (Phrase){mind_text(campaign, mind, in_full ? "title" : "name"), mind_tone(mind)};
    if (!campaign->redacted)
        portray_score(campaign, who, portrait);
    if (timer_find(campaign, who, &sanity_carthagu_timer, NULL)) {
        portrait_now(portrait, TONE_BAD, "asleep");
        portrait_can(portrait, "Asleep, and cannot be woken.");
    }
    portray_insanity(campaign, who, portrait);
    portray_drugs(campaign, who, portrait);
    portray_care(campaign, who, portrait);
    if (mind != MIND_STABLE && form_of(who))
        portrait_now(portrait, mind_tone(mind), "%s", form_of(who));
}
