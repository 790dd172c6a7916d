#include "systems/madness/madness.h"

/* Few carry more at once; the figure beside the gauge has no limit. */
enum { GAUGE_MAX = 4 };

enum { COLUMN_THERAPY = PERIL_MADNESS + 1 };

const Column madness_columns[] = {
    [PERIL_FEAR] = {"Fear", .numeric = true},
    [PERIL_HORROR] = {"Horror", .numeric = true},
    [PERIL_MADNESS] = {"Mad", .numeric = true},
    [COLUMN_THERAPY] = {"Therapy", .numeric = true, .wide = true},
    {0},
};

static void portray_mind(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    int count = campaign_count(campaign, who, &madness_type);
    Tone afflicted = count > 1 ? TONE_BAD : TONE_WARN;
    Tone tone = count ? afflicted : TONE_QUIET;
    portrait->gauge = (Gauge){MIN(count, GAUGE_MAX), GAUGE_MAX, NONE, tone};
    portrait->figure = text_number(count);
    portrait->state = (Phrase){madness_state_word(campaign, who), tone};
}

/* What takes her actions out of the player's hands, most binding first. */
static void portray_limits(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const Alter *alter = madness_alter_in_control(campaign, who);
    if (character_has(campaign, who, "catatonic")) {
        portrait_now(portrait, TONE_BAD, "no actions");
        portrait_can(portrait, "Catatonic: takes no action. Attacks hit, and saves fail.");
        return;
    }
    EACH_RECORD (Effect, effect, campaign, who, &effect_type) {
        const char *reaction = madness_reaction_text(campaign->rules, effect->name);
        if (!reaction)
            continue;
        portrait_now(portrait, TONE_BAD, "%s", effect->name);
        portrait_can(portrait, "%s", reaction);
    }
    if (alter) {
        portrait_now(portrait, TONE_BAD, "%s",
                     alter->name ? text_format("is %s", alter->name)
                                 : madness_controller(campaign, who));
        portrait_can(portrait, "Is %s: %s; %s.", alter->name ? alter->name : "somebody else",
                     madness_alter_manner(alter), alter->classes);
    }
    if (madness_with(campaign, who, SYMPTOM_APATHY)) {
        portrait_now(portrait, TONE_BAD, "may not act");
        portrait_can(portrait, "Does nothing %d%% of the time, and otherwise acts at −4.",
                     rules_number(campaign->rules, "apathy"));
    }
}

/* What is particular to her madness today, in a few words; or NULL. */
static const char *particulars(const Campaign *campaign, const Character *who,
                               const Madness *madness)
{
    const Character *suspect = madness_suspect(campaign, who);
    if (madness_symptom(campaign, madness) == SYMPTOM_SUSPICION && suspect)
        return text_format("suspects %s", suspect->name);
    if (madness->shift) {
        g_autofree char *letters = g_ascii_strup(madness->shift, -1);
        return text_format("acts as %s", letters);
    }
    if (madness->xp_lost)
        return text_format("as level %d", madness_level(campaign, who));
    return NULL;
}

static void portray_madness(const Campaign *campaign, const Character *who, const Madness *madness,
                            Portrait *portrait)
{
    const cJSON *kind = madness_rules(campaign, madness);
    const char *today = particulars(campaign, who, madness);
    bool is_her_state = !campaign_next(&madness->record);
    if (today || !is_her_state)
        portrait_now(portrait, TONE_WARN, "%s", today ? today : madness_noun(campaign, madness));

    g_autoptr(GString) more = g_string_new(text_if(", %s", today));
    if (madness->xp_lost)
        g_string_append_printf(more, ", %d XP lost", madness->xp_lost);
    if (madness->fragments)
        g_string_append_printf(
            more, ", %s and %s", text_count(madness->fragments, "fragment"),
            text_count(campaign_count(campaign, who, &madness_alter_type), "alter"));
    Trait *trait = portrait_affliction(portrait, madness->kind, TONE_WARN, "%s%s%s",
                                       text_capital(madness_label(campaign, madness)), more->str,
                                       affliction_secrecy(madness->secret));
    trait->detail = rules_fill(campaign->rules, json_text(kind, "text"));
    trait->hint = json_text(kind, "hint");
}

static void portray_care(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const Therapy *therapy = madness_therapy_of(campaign, who);
    const Stay *stay = madness_stay_of(campaign, who);
    if (!therapy)
        return;
    int needed = madness_figure(campaign, who, "reason");
    portrait->cells[COLUMN_THERAPY].text = text_format("%d/%d", therapy->successes, needed);
    portrait_now(portrait, TONE_PLAIN, stay ? "in a sanitarium" : "in therapy");

    Trait *trait = portrait_affliction(portrait, stay ? "sanitariums" : "hypnosis", TONE_PLAIN,
                                       "%s, %d of %s", stay ? "In a sanitarium" : "Under hypnosis",
                                       therapy->successes, text_count(needed, "good session"));
    if (stay)
        trait->detail = text_format(
            "It costs %d gp a month%s.%s%s", stay->fee,
            campaign->redacted ? ""
                               : text_format(", and its care gives %s", text_signed(stay->quality)),
            stay->months_unpaid ? " This month is unpaid." : "",
            stay->withheld ? " The next will not be paid." : "");
}

static void portray_plots(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const MadnessSheet *sheet = who->sheet;
    const Character *gaslighter = madness_gaslighter(campaign, who);
    if (gaslighter) {
        portrait_now(portrait, TONE_WARN, "gaslit");
        portrait_affliction(portrait, "gaslighting", TONE_WARN, "Gaslit by %s", gaslighter->name);
    }
    if (sheet->powers_failed)
        portrait_trait(portrait, "gaslighting", TONE_BAD, "Has failed %s",
                       text_count(sheet->powers_failed, "powers check"));
}

/* Its cell is the face that she needs on the die. */
static void portray_check(const Campaign *campaign, const Character *who, Peril peril,
                          Portrait *portrait)
{
    Check check = madness_check_for(campaign, who, peril);
    portrait->cells[peril].text = text_format("%d+", check_needs(&check));

    modifiers_add(&check.modifiers, "magical defense", check.bonus);
    if (check.modifiers.count)
        portrait_trait(portrait, "checks", TONE_PLAIN, "%s %s, rolled at %s", check.label,
                       text_number(check.dc), modifiers_words(&check.modifiers));
}

static void portray_failures(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    if (madness_failed_lately(campaign, who))
        portrait_trait(portrait, "results", TONE_PLAIN,
                       "Failed a check within 24 hours: +1 on a result");
    EACH_RECORD (Failure, failure, campaign, who, &madness_failure_type)
        if (failure->scene)
            portrait_trait(portrait, "checks", TONE_QUIET, "Scene \"%s\": %s on horror and madness",
                           failure->scene, text_signed(madness_scene_modifier(campaign, failure)));
}

static void portray_alters(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const Alter *in_control = madness_alter_in_control(campaign, who);
    int number = 0;
    EACH_RECORD (Alter, alter, campaign, who, &madness_alter_type) {
        Trait *trait =
            portrait_trait(portrait, "alters", alter == in_control ? TONE_BAD : TONE_QUIET,
                           "%s%s: %s", text_capital(madness_alter_title(alter, ++number)),
                           alter == in_control ? ", in control" : "", madness_alter_manner(alter));
        trait->detail = text_format("%s.", text_capital(madness_alter_past(alter)));
        trait->hint = alter->notes;
    }
}

void madness_portray(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    portray_mind(campaign, who, portrait);
    portray_limits(campaign, who, portrait);
    if (madness_is_stressed(campaign, who))
        portrait_now(portrait, TONE_WARN, "under stress");
    EACH_RECORD (Madness, madness, campaign, who, &madness_type)
        portray_madness(campaign, who, madness, portrait);
    portray_care(campaign, who, portrait);
    portray_plots(campaign, who, portrait);
    for (Peril peril = PERIL_FEAR; peril <= PERIL_MADNESS; peril++)
        portray_check(campaign, who, peril, portrait);
    portray_failures(campaign, who, portrait);
    portray_alters(campaign, who, portrait);
}
