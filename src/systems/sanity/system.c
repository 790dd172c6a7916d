/* Sanity points for AD&D 2e: what the engine calls, and a character as data. */
#include "systems/common/initiative.h"
#include "systems/sanity/sanity.h"

/* The rows of a list go downwards, and each gives `key` a value within the range. */
static bool check_bands(const Rules *rules, const char *list, const char *key, int min, int max,
                        GError **error)
{
    int last = INT_MAX;
    int row = 0;
    EACH_JSON (band, rules_section(rules, list)) {
        int above = json_int(band, "above", INT_MAX);
        int value = json_int(band, key, 0);
        row++;
        if (above >= last)
            return error_input(error, "%s[%d] needs an \"above\" that is lower than any before it",
                               list, row);
        if (value < min || value > max)
            return error_input(error, "%s[%d].%s must be from %d to %d", list, row, key, min, max);
        last = above;
    }
    /* A list that allows no 0 has no blanks, so it must cover every value. */
    return !min || last < 0 ||
           error_input(error, "%s must end with a row whose \"above\" is -1", list);
}

static bool check_rules(const Rules *rules, GError **error)
{
    return rules_require(rules, "longest count", 1, FIGURE_MAX, error) &&
           rules_require(rules, "moderate", 0, rules_number(rules, "stable"), error) &&
           rules_require(rules, "severe", 0, rules_number(rules, "moderate"), error) &&
           rules_require(rules, "lowest fee", 0, rules_number(rules, "highest fee"), error) &&
           check_bands(rules, "intervals", "days", 1, FIGURE_MAX, error) &&
           check_bands(rules, "vigil", "hours", 1, FIGURE_MAX, error) &&
           check_bands(rules, "rest", "safe", 0, rules_number(rules, "longest count"), error) &&
           check_bands(rules, "rest", "break", 0, FIGURE_MAX, error) &&
           check_bands(rules, "rest", "asylum", 0, FIGURE_MAX, error);
}

/* A lower maximum takes the score down with it, which is no loss and calls for no check. */
static void keep_within_maximum(Run *run, Character *who)
{
    int score = sanity_score(run->campaign, who);
    int maximum = sanity_maximum(run->campaign, who);
    if (score > maximum)
        tell(run, who, EVENT_FACT, "sanity %d → %d, the new maximum", score, maximum);
    sheet_of(who)->sanity = MIN(score, maximum);
}

static void consider_given_score(Run *run, Character *who)
{
    int score = sanity_score(run->campaign, who);
    int maximum = sanity_maximum(run->campaign, who);
    if (score > maximum)
        refuse_argument(run, "sanity",
                        "%s's sanity can be at most %d; raise wis or extra for a higher maximum",
                        who->name, maximum);
    else if (sheet_of(who)->permanent && score > 0)
        tell(run, who, EVENT_SETBACK, "is still permanently insane, which only a cure ends");
}

/* Nothing is rolled. One who is brought back takes up again what her death had stopped. */
static void edited(Run *run, Character *who, const Character *before)
{
    if (arg_given(run, "sanity"))
        consider_given_score(run, who);
    keep_within_maximum(run, who);
    sanity_permanent_consider(run, who);
    if (who->dead)
        return;
    if (before && before->dead)
        sanity_month_start(run, who);
    if (!before || before->dead || before->sleepless != who->sleepless)
        sanity_vigil_reset(run, who);
    sanity_episode_resume(run, who);
    sanity_mertoran_resume(run, who);
}

static void add_state(const Campaign *campaign, const Character *who, cJSON *state)
{
    const SanitySheet *sheet = who->sheet;
    cJSON_AddNumberToObject(state, "con", sheet->scores[CON]);
    cJSON_AddNumberToObject(state, "maximum", sanity_maximum(campaign, who));
    json_add_text(state, "ongoing", sanity_ongoing_names[sanity_ongoing(campaign, who)]);
    cJSON_AddBoolToObject(state, "temporary", sheet->temporary);
    cJSON_AddBoolToObject(state, "permanent", sheet->permanent);
    cJSON_AddBoolToObject(state, "magical", sheet->magical);
    json_add_text(state, "shows", sheet->shows);
    json_add_text(state, "lodging", sanity_lodging_names[sheet->lodging]);
    if (campaign->redacted)
        return;
    cJSON_AddNumberToObject(state, "fees", sheet->fees);
    cJSON_AddNumberToObject(state, "sanity", sanity_score(campaign, who));
    cJSON_AddNumberToObject(state, "effective", sanity_effective(campaign, who));
    timer_add_json(state, "recheck_in", campaign,
                   timer_find(campaign, who, &sanity_recheck_timer, NULL));
    cJSON_AddBoolToObject(state, "therapy", sanity_therapist(campaign, who) != NULL);
    cJSON_AddNumberToObject(state, "leaf", sheet->leaf);
}

static void measure(const Campaign *campaign, const Character *who, GArray *measures)
{
    measure_add(measures, "sanity", sanity_score(campaign, who));
}

static Ending ending(const Campaign *campaign, const Character *who)
{
    Mind mind = sanity_mind(campaign, who);
    return (Ending){.rank = (int)mind, .name = sanity_mind_text(campaign, mind, "name")};
}

static void foresee(const Campaign *campaign, const Character *who, GArray *upcoming)
{
    const char *therapist = sanity_therapist(campaign, who);
    if (therapist)
        upcoming_next_morning(upcoming, campaign, who, text_format("therapy with %s", therapist));
    if (sanity_mornings_to_go(campaign, who) == 1)
        upcoming_next_morning(upcoming, campaign, who, "gains 1 from safe sleep");
}

static void redact(Campaign *campaign, Character *who)
{
    SanitySheet *sheet = who->sheet;
    sheet->seems = sanity_ongoing_by_score(campaign, who);
    if (sanity_curse_is_hidden(campaign, who)) {
        sheet->permanent = true;
        sheet->temporary = sheet->magical = false;
    }
    if (sheet->shows_secretly)
        sheet->shows = NULL;
    if (sanity_mind(campaign, who) == MIND_STABLE)
        sheet->theme = NULL;
}

static bool is_well(const Campaign *campaign G_GNUC_UNUSED, const Character *who)
{
    return !sanity_is_insane(who);
}

static const char *keeps(const Campaign *campaign, const Character *who)
{
    int score = sanity_score(campaign, who);
    int stable = rules_number(campaign->rules, "stable");
    if (score >= stable)
        return NULL;
    return text_format("the ongoing insanity of a score under %d (now %s)", stable,
                       text_number(score));
}

static Remedy try_restoration(Run *run, Character *who)
{
    return (Remedy){.name = sanity_curse_end(run, who) ? "a restoration" : NULL};
}

static void forget(Campaign *campaign G_GNUC_UNUSED, Character *who)
{
    SanitySheet *sheet = who->sheet;
    sheet->fees = sheet->restless = 0;
    sheet->aided = false;
    sheet->shows = NULL;
}

const System sanity_system = {
    .name = "sanity",
    .title = "Sanity points, for AD&D 2e",
    .game = "adnd",
    .round = MINUTE,

    .sheet = &sanity_sheet_type,
    .options = &initiative_options_type,
    .records = (const RecordType *const[]){&sanity_therapy_type, &sanity_curse_type, NULL},
    .timers =
        (const TimerType *const[]){&sanity_recheck_timer, &sanity_curse_timer, &sanity_vigil_timer,
                                   &sanity_month_timer, &sanity_calm_timer, &sanity_arthorvin_timer,
                                   &sanity_carthagu_timer, &sanity_dose_timer, &sanity_fading_timer,
                                   NULL},
    .commands = (const Command *const[]){sanity_score_commands, sanity_insanity_commands,
                                         sanity_rest_commands, sanity_care_commands,
                                         sanity_drug_commands, NULL},
    .rolls = TEXTS("points", "episode", "drop", "healing", "setback", "leaf", "death", "shock"),
    .chances =
        (const Chance[]){
            {"episode", "Episode"}, {"permanent", "Permanent"}, {"dead", "Death"}, {0}},

    .check_rules = check_rules,
    .edited = edited,
    .died = sanity_month_stop,
    .reconsider = keep_within_maximum,
    .needs_rounds = sanity_break_is_disturbed,
    .needs_mornings = sanity_needs_mornings,
    .round_start = sanity_break_interrupt,
    .turn = sanity_break_interrupt,
    .morning = sanity_morning,
    .lowest_first = initiative_is_low,
    .combat_start = sanity_break_interrupt,
    .combat_end = sanity_break_resume,

    .gauge_title = "Sanity",
    .state_title = "State",
    .gauge_is_secret = true,
    .columns = sanity_columns,
    .state = add_state,
    .portray = sanity_portray,
    .measure = measure,
    .ending = ending,
    .is_well = is_well,
    .keeps = keeps,
    .remedies = (const RemedyStart[]){sanity_try_therapy, sanity_try_asylum, try_restoration, NULL},
    .forget = forget,
    .foresee = foresee,
    .before_downtime = sanity_before_downtime,
    .redact = redact,
};
