/* Insanity, quirks and corruption for 5e: what the engine calls, and a character as data. */
#include "systems/corruption/corruption.h"

static void edited(Run *run, Character *who, const Character *before)
{
    if (!before && arg_given(run, "dex") && !arg_given(run, "init"))
        who->init = corruption_modifier(who, DEX);
}

static void add_conditions(const Campaign *campaign, const Character *who, GPtrArray *conditions)
{
    if (corruption_madness_of(campaign, who))
        texts_add(conditions, "mad");
}

static void add_state(const Campaign *campaign, const Character *who, cJSON *state)
{
    const CorruptionSheet *sheet = who->sheet;
    const Affliction *madness = corruption_madness_of(campaign, who);
    cJSON_AddNumberToObject(state, "insanity", sheet->insanity);
    cJSON_AddNumberToObject(state, "limit", corruption_limit(who));
    json_add_text(state, "madness", madness ? madness->name : NULL);
    affliction_list(campaign, who, &corruption_quirk_type, state);
    affliction_list(campaign, who, &corruption_mark_type, state);
    if (campaign->redacted)
        return;

    json_add_text(state, "source", sheet->source);
    cJSON_AddNumberToObject(state, "corruption", sheet->corruption);
}

static void measure(const Campaign *campaign, const Character *who, GArray *measures)
{
    const CorruptionSheet *sheet = who->sheet;
    measure_add(measures, "Insanity", sheet->insanity);
    if (!campaign->redacted)
        measure_add(measures, "Corruption", sheet->corruption);
}

static Ending ending(const Campaign *campaign, const Character *who)
{
    const CorruptionSheet *sheet = who->sheet;
    if (corruption_madness_of(campaign, who))
        return (Ending){.rank = SCORE_MAX + 1, .name = "Mad"};
    return (Ending){.rank = sheet->insanity, .name = text_format("Insanity %d", sheet->insanity)};
}

/* Quirks and marks are part of who she is. */
static bool is_well(const Campaign *campaign, const Character *who)
{
    return !corruption_madness_of(campaign, who);
}

static void foresee(const Campaign *campaign, const Character *who, GArray *upcoming)
{
    if (corruption_can_snap(campaign, who))
        upcoming_next_round(upcoming, campaign, who,
                            rules_fill(campaign->rules, "snaps out on {snap needs}+"));
    if (corruption_rests_by(who, clock_next(campaign, campaign->settings->morning)))
        upcoming_next_morning(upcoming, campaign, who, "may take a quirk again");
}

/* The wait for a long rest would give a secret quirk away. */
static void redact(Campaign *campaign, Character *who)
{
    CorruptionSheet *sheet = who->sheet;
    if (!campaign_first(campaign, who, &corruption_quirk_type)) {
        sheet->unrested = false;
        sheet->rested_by = 0;
    }
}

const System corruption_system = {
    .name = "corruption",
    .title = "Insanity, quirks and corruption, for 5e",
    .game = "dnd5e",
    .round = CORRUPTION_ROUND,

    .sheet = &corruption_sheet_type,
    .records = (const RecordType *const[]){&corruption_madness_type, &corruption_quirk_type,
                                           &corruption_mark_type, NULL},
    .timers = (const TimerType *const[]){&corruption_fright_timer, &corruption_stun_timer,
                                         &corruption_madness_timer, NULL},
    .commands = (const Command *const[]){corruption_insanity_commands, corruption_quirk_commands,
                                         corruption_madness_commands, corruption_mark_commands,
                                         corruption_secrecy_commands, NULL},
    .rolls = TEXTS("points", "save", "relief", "snap", "stain"),
    .chances = (const Chance[]){{"frightened", "Fright"},
                                {"stunned", "Stun"},
                                {"mad", "Madness"},
                                {"mark", "Mark"},
                                {0}},

    .check_rules = corruption_check_madness,
    .edited = edited,
    .needs_rounds = corruption_can_snap,
    .needs_mornings = corruption_awaits_rest,
    .round_start = corruption_snap,
    .morning = corruption_wake,

    .gauge_title = "Insanity",
    .state_title = "Mind",
    .columns = corruption_columns,
    .conditions = add_conditions,
    .state = add_state,
    .portray = corruption_portray,
    .measure = measure,
    .ending = ending,
    .is_well = is_well,
    .foresee = foresee,
    .redact = redact,
};
