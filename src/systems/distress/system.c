/* Distress, Dark Traits and Luck for Call of Cthulhu: what the engine calls, and an investigator
 * as data. */
#include "systems/distress/distress.h"

static bool check_rules(const Rules *rules, GError **error)
{
    return rules_require(rules, "day divisor", 1, SCORE_MAX, error) &&
           rules_require(rules, "great distress", 1, SCORE_MAX, error) &&
           rules_require(rules, "first insight", 0, SAN_MAX, error) &&
           rules_require(rules, "later insight", 0, SAN_MAX, error);
}

static void settle_san(Run *run, Character *who)
{
    DistressSheet *sheet = who->sheet;
    if (sheet->san > distress_san_max(who))
        tell(run, who, EVENT_SETBACK, "SAN stops at %d, the most that Cthulhu Mythos %d leaves",
             distress_san_max(who), sheet->mythos);
    sheet->san = distress_san(who);
    if (sheet->permanent && sheet->san > 0 && arg_given(run, "san")) {
        sheet->permanent = false;
        tell_all(run, who, EVENT_CURE, "is no longer permanently insane");
    }
    distress_notice_ruin(run, who);
}

/* Nothing is rolled. What was left to the rules is fixed now, so that later edits leave it be. A
 * change of SAN moves that with which her day began by as much. */
static void edited(Run *run, Character *who, const Character *before)
{
    DistressSheet *sheet = who->sheet;
    const DistressSheet *old = before ? before->sheet : NULL;
    if (sheet->trait && !(old && text_same(old->trait, sheet->trait)))
        table_refuse_veiled(run, sheet->trait);
    distress_settle_traits(run, who);
    if (old && !(text_same(old->trait, sheet->trait) && text_same(old->traits, sheet->traits)))
        distress_end_confidence(run, who);
    sheet->start_luck = distress_start_luck(who);
    settle_san(run, who);
    if (before)
        sheet->day_san =
            CLAMP(sheet->day_san + distress_san(who) - distress_san(before), -SCORE_MAX, SCORE_MAX);
    else
        distress_day_begin(run, who);
    if (!before && !who->npc && !sheet->trait)
        distress_offer_trait(run, who);
}

static int initiative(Run *run G_GNUC_UNUSED, const Character *who)
{
    return sheet_of(who)->dex;
}

static void add_conditions(const Campaign *campaign, const Character *who, GPtrArray *conditions)
{
    const DistressSheet *sheet = who->sheet;
    texts_add(conditions, distress_is_nervous(who) ? "nervous" : "composed");
    if (distress_bout_of(campaign, who))
        texts_add(conditions, "bout");
    if (sheet->indefinite)
        texts_add(conditions, "indefinite");
    if (sheet->permanent)
        texts_add(conditions, "permanent");
}

static void add_state(const Campaign *campaign, const Character *who, cJSON *state)
{
    const DistressSheet *sheet = who->sheet;
    const Affliction *bout = distress_bout_of(campaign, who);
    cJSON_AddNumberToObject(state, "san", distress_san(who));
    cJSON_AddNumberToObject(state, "dst", sheet->dst);
    cJSON_AddNumberToObject(state, "luck", sheet->luck);
    json_add_text(state, "trait", distress_trait_shown(campaign, who));
    cJSON_AddBoolToObject(state, "revealed", sheet->known_trait != NULL);
    json_add_text(state, "bout", bout ? bout->name : NULL);
    cJSON_AddNumberToObject(state, "lost_today", sheet->day_losses);
    affliction_list(campaign, who, &distress_phobia_type, state);
    affliction_list(campaign, who, &distress_mania_type, state);
    json_add_text(state, "care", distress_care_of(campaign, who));
}

static void measure(const Campaign *campaign G_GNUC_UNUSED, const Character *who, GArray *measures)
{
    const DistressSheet *sheet = who->sheet;
    measure_add(measures, "Distress", sheet->dst);
    measure_add(measures, "SAN", distress_san(who));
    measure_add(measures, "Luck", sheet->luck);
}

/* The gravest of her conditions. */
static Ending ending(const Campaign *campaign, const Character *who)
{
    static const char *const gravity[] = {"composed",  "nervous",    "breakdown", "bout",
                                          "temporary", "indefinite", "permanent"};
    int rank = G_N_ELEMENTS(gravity) - 1;
    while (rank > 0 && !character_has(campaign, who, gravity[rank]))
        rank--;
    return (Ending){.rank = rank, .name = text_capital(gravity[rank])};
}

/* Her own player knows the traits that have been confided. */
static void redact(Campaign *campaign G_GNUC_UNUSED, Character *who)
{
    DistressSheet *sheet = who->sheet;
    if (record_is_confided(&sheet->record)) {
        sheet->known_trait = sheet->trait;
        sheet->known_traits = sheet->traits;
    }
}

const System distress_system = {
    .name = "distress",
    .title = "Distress, Dark Traits and Luck, for Call of Cthulhu 7e",
    .game = "coc7",
    .round = 6,

    .sheet = &distress_sheet_type,
    .records = (const RecordType *const[]){&distress_bout_type, &distress_phobia_type,
                                           &distress_mania_type, &distress_habit_type,
                                           &distress_care_type, &distress_told_trait_type, NULL},
    .timers = (const TimerType *const[]){&distress_breakdown_timer, &distress_bout_timer,
                                         &distress_temporary_timer, &distress_day_timer,
                                         &distress_care_timer, NULL},
    .commands = (const Command *const[]){distress_san_commands, distress_stress_commands,
                                         distress_luck_commands, distress_bout_commands,
                                         distress_care_commands, distress_day_commands,
                                         distress_trait_commands, NULL},
    .rolls = TEXTS("san", "pass", "fail", "idea", "hours", "points", "distress", "breakdown",
                   "luck", "care"),
    .chances = (const Chance[]){{"loss", "Loses SAN"},
                                {"breakdown", "Breakdown"},
                                {"bout", "Bout"},
                                {"indefinite", "Indefinite"},
                                {"permanent", "Permanent"},
                                {0}},

    .check_rules = check_rules,
    .edited = edited,
    .reconsider = distress_settle_traits,
    .needs_mornings = distress_day_has_news,
    .morning = distress_morning,
    .tends_the_dead = true,
    .initiative = initiative,
    .initiative_score = "DEX",
    .session_end = distress_session_end,

    .gauge_title = "Distress",
    .state_title = "State",
    .columns = distress_columns,
    .conditions = add_conditions,
    .state = add_state,
    .portray = distress_portray,
    .measure = measure,
    .ending = ending,
    .is_well = distress_is_well,
    .keeps = distress_keeps,
    .remedies = distress_remedies,
    .foresee = distress_foresee,
    .redact = redact,
};
