#include "systems/madness/madness.h"

#include "engine/dice/question.h"

/* The results that leave no madness behind. */
static const char *const passing_results[] = {"horror", "system shock", NULL};

bool madness_is_result(const Rules *rules, const char *name)
{
    return g_strv_contains(passing_results, text_lower(name)) ||
           rules_item(rules, "kinds", text_lower(name));
}

static void suffer_shock(Run *run, Character *who)
{
    MadnessSheet *sheet = who->sheet;
    Check shock = ability_shock_check(who, madness_figure(run->campaign, who, "shock"));
    shock.contingent = true;
    modifiers_add(&shock.modifiers, "madness", rules_number(run->campaign->rules, "shock"));
    if (!roll_check(run, &shock).passed) {
        character_die(run, who);
        return;
    }
    int con = sheet->scores[CON];
    sheet->scores[CON] = MAX(con - 1, 0);
    tell_outcome(run, who, EVENT_COLLAPSE, "lives, at 0 hit points; Constitution %d → %d", con,
                 sheet->scores[CON]);
    tell_players(run, who, NULL, "collapses from shock, and lives");
    if (character_hp(who) > 0)
        character_wound(run, who, character_hp(who));
}

static void lose_memories(Run *run, const Character *who, Madness *amnesia)
{
    const MadnessSheet *sheet = who->sheet;
    int percent = roll_amount(run, who, "memory", "1d100");
    amnesia->xp_lost = (int)((int64_t)sheet->xp * percent / 100);
    amnesia->old_level = sheet->level;
    int level = madness_level(run->campaign, who);
    tell(run, who, EVENT_SETBACK, "forgets %d%% of a lifetime%s%s", percent,
         sheet->xp ? text_format(", XP %d → %d", sheet->xp, sheet->xp - amnesia->xp_lost)
                   : "; the sheet has no XP, so the level is yours to lower",
         level < sheet->level ? text_format(", and counts as level %d", level) : "");
}

/* `secret` is the GM's word, or NONE to go by the kind. */
static void gain(Run *run, Character *who, const char *kind, int secret)
{
    const Campaign *campaign = run->campaign;
    const cJSON *definition = rules_kind(campaign->rules, kind);
    Symptom symptom = madness_kind_symptom(definition);
    const Madness *had =
        symptom ? madness_with(campaign, who, symptom) : madness_find(campaign, who, kind);
    if (had) {
        tell_outcome(run, who, EVENT_ASIDE, "has %s already, and nothing changes",
                     madness_noun(campaign, had));
        return;
    }
    Madness *madness = campaign_add(run->campaign, who, &madness_type, NULL);
    madness->kind = kind;
    madness->secret = secret == NONE ? json_flag(definition, "secret") : secret;
    odds_note(run, who, "madness");
    const char *noun = madness_noun(campaign, madness);
    tell_outcome(run, who, EVENT_AFFLICTION, "succumbs to %s%s", noun,
                 affliction_secrecy(madness->secret));
    tell_players(run, who, &madness->record, "succumbs to %s", noun);

    if (symptom == SYMPTOM_FORGETTING)
        lose_memories(run, who, madness);
    else if (symptom == SYMPTOM_ALTERS)
        madness_splinter(run, who, madness);
    else if (symptom == SYMPTOM_SHIFTS)
        timer_set(run, who, &madness_shift_timer, &madness->record, madness_shift_timer.period);
    if (json_flag(definition, "has a subject"))
        run_offer(
            run, text_format("Note the subject of %s's %s?", who->name, noun),
            text_format("adjust %s %s subject=", word_quote_name(who->name), word_quote(kind)));
}

static void suffer(Run *run, Character *who, const char *result, int secret)
{
    if (g_str_equal(result, "horror")) {
        madness_reaction_offer(run, who, PERIL_HORROR,
                               "is horrified, as by a failed horror check, but sane");
    } else if (g_str_equal(result, "system shock")) {
        tell_outcome(run, who, EVENT_HARM, "goes into shock");
        suffer_shock(run, who);
    } else {
        gain(run, who, result, secret);
    }
}

static Modifiers frailties(const Campaign *campaign, const Character *who)
{
    const MadnessSheet *sheet = who->sheet;
    int low = rules_number(campaign->rules, "low score");
    Modifiers modifiers = {0};
    modifiers_add(&modifiers, "low Wisdom", sheet->scores[WIS] <= low);
    modifiers_add(&modifiers, "low Charisma", sheet->scores[CHA] <= low);
    modifiers_add(&modifiers, "chaotic", madness_ethos(who) == CHAOTIC);
    modifiers_add(&modifiers, "recent failure", madness_failed_lately(campaign, who));
    return modifiers;
}

/* "Madness result 3 +1 chaotic = 4", unless it was given by name. */
static void tell_result_roll(Run *run, const Character *who, const Modifiers *modifiers)
{
    const GArray *rolls = run_rolls(run);
    const Throw *thrown = &g_array_index(rolls, Roll, rolls->len - 1).thrown;
    const char *reasons = modifiers_words(modifiers);
    if (!thrown->entry)
        tell_roll(run, who, "Madness result", "%d%s", thrown->value,
                  *reasons ? text_format(" %s = %d", reasons, thrown->value + modifiers->total)
                           : "");
}

static const char *roll_result(Run *run, const Character *who)
{
    Modifiers modifiers = frailties(run->campaign, who);
    Draw draw = {.table = "madness", .who = who, .modifier = modifiers.total, .review = true};
    Drawn drawn = table_draw(run, &draw);
    tell_result_roll(run, who, &modifiers);
    return text_lower(drawn.name);
}

void madness_strike(Run *run, Character *who)
{
    suffer(run, who, roll_result(run, who), NONE);
}

static GPtrArray *all_results(const Rules *rules)
{
    GPtrArray *results = g_ptr_array_new();
    rules_names(rules, "kinds", results);
    texts_add_all(results, passing_results);
    return results;
}

static void suggest_results(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                            GPtrArray *texts)
{
    g_autoptr(GPtrArray) results = all_results(campaign->rules);
    EACH_POINTER (const char, result, results)
        if (!table_veil(campaign, result))
            texts_add(texts, result);
}

/* NULL if none is named, or it is refused. */
static const char *named_result(Run *run)
{
    if (!arg_text(run, "result"))
        return NULL;
    g_autoptr(GPtrArray) results = all_results(run->campaign->rules);
    const char *result = madness_argument_among(run, "result", results);
    return result && !table_refuse_veiled(run, result) ? result : NULL;
}

static void madden_start(Run *run)
{
    named_result(run);
    tell_cause(run, cause_named(run, NULL), ": madness, with no check");
}

static void madden(Run *run, Character *who)
{
    const char *result = named_result(run);
    suffer(run, who, result ? result : roll_result(run, who), arg_number_or(run, "secret", NONE));
}

const Command madness_onset_commands[] = {
    {
        .verb = "madden",
        .title = "Drive mad",
        .summary = "Magic that allows no check, or the GM's word; the result is rolled or named.",
        .example = "madden Ana paranoia",
        .topic = "results",
        .rolls = "result, memory, fragments, shock",
        .fields = FIELDS({WHO_FIELD}, {DRAWN_FIELD("result", "Result"), .suggest = suggest_results},
                         {SECRET_FIELD}, CAUSE_FIELDS),
        .start = madden_start,
        .each = madden,
        .key = 'i',
    },
    {0},
};
