/* Dread and insanity for Pathfinder 1e: what the engine calls, and a character as data. */
#include "systems/dread/dread.h"
#include "systems/dread/horror.h"
#include "systems/dread/insanity.h"

/* Every result of a table must be a kind, or lead to a table whose results are. */
static bool check_kinds_of(const Rules *rules, const char *table, GError **error)
{
    EACH_JSON (entry, json_member(table_find(rules, table), "entries")) {
        const char *name = json_text(entry, "name");
        const char *then = json_text(entry, "then");
        if (then && !check_kinds_of(rules, then, error))
            return false;
        if (!then && !rules_item(rules, "kinds", text_lower(name)))
            return error_input(error, "tables.%s names \"%s\", which is not among the kinds", table,
                               name);
    }
    return true;
}

static bool check_kinds(const Rules *rules, GError **error)
{
    EACH_JSON (kind, rules_section(rules, "kinds")) {
        const char *table = json_text(kind, "subjects");
        if (table && !table_find(rules, table))
            return error_input(error,
                               "kinds.%s.subjects names the table \"%s\", which is not there",
                               kind->string, table);
        const cJSON *grip = json_member(kind, "grip");
        if (grip && !(json_text(grip, "condition") && json_text(grip, "seizes") &&
                      json_text(grip, "releases")))
            return error_input(error,
                               "kinds.%s.grip needs \"condition\", \"seizes\" and \"releases\"",
                               kind->string);
    }
    return true;
}

static bool check_rules(const Rules *rules, GError **error)
{
    return rules_require(rules, "margin per stage", 1, SCORE_MAX, error) &&
           rules_require(rules, "demoralize margin", 1, SCORE_MAX, error) &&
           rules_require(rules, "sanity per stage", 1, SCORE_MAX, error) &&
           rules_require(rules, "dc per personality", 1, SCORE_MAX, error) &&
           rules_require(rules, "insanity dc", 1, SCORE_MAX, error) &&
           rules_require(rules, "knockout dc", 1, SCORE_MAX, error) &&
           check_kinds_of(rules, "insanity", error) && check_kinds(rules, error);
}

/* Nothing is rolled, but unconsciousness and death follow her new scores. */
static void edited(Run *run, Character *who, const Character *before)
{
    if (who->dead)
        return;
    if (dread_score_left(who, CON) > 0)
        dread_conditions_reconsider(run, who);
    else if (before && before->dead)
        refuse_argument(run, "dead",
                        "%s has no Constitution left; heal it first with damage or drain",
                        who->name);
    else
        character_die(run, who);
}

/* An effect is the GM's word, so what speaks against it is only recalled. */
static void affected(Run *run, Character *who, const Record *record)
{
    const Effect *effect = (const Effect *)record;
    const Buff *buff = campaign_attached(record, &dread_buff_type);
    if (dread_condition_spares(run->campaign, who, effect->name))
        tell(run, who, EVENT_SETBACK, "would be immune to being %s; clear it if that was a slip",
             effect->name);
    if (buff->will > 0 || buff->fort > 0 || buff->ref > 0 || buff->fear > 0)
        dread_symptoms_on_help(run, who);
}

/* Her insanities stay, but not the confusion that they cause. */
static void died(Run *run, Character *who)
{
    EACH_RECORD (Insanity, insanity, run->campaign, who, &dread_insanity_type)
        if (dread_insanity_does(run->campaign, insanity, "clouds the senses"))
            insanity->gripping = false;
}

static bool needs_rounds(const Campaign *campaign, const Character *who)
{
    EACH_RECORD (Insanity, insanity, campaign, who, &dread_insanity_type)
        if (dread_symptom_is_due(campaign, who, insanity, AT_ROUND_START) ||
            dread_symptom_is_due(campaign, who, insanity, AT_HER_TURN))
            return true;
    return dread_can_steady(campaign, who) || dread_inside_needs_rounds(campaign, who) ||
           (combat_includes(campaign, who) && !dread_is_unconscious(campaign, who) &&
            character_has(campaign, who, "confused"));
}

static void round_start(Run *run, Character *who)
{
    if (dread_can_steady(run->campaign, who))
        dread_steady(run, who);
    dread_symptoms_save(run, who, AT_ROUND_START);
    if (!place_of(run->campaign, who))
        dread_conditions_struggle(run, who);
}

static void turn(Run *run, Character *who)
{
    dread_inside_on_turn(run, who);
    if (!who->dead && !(who->foe && character_is_down(who)))
        dread_symptoms_on_turn(run, who);
}

static void combat_start(Run *run, Character *who)
{
    dread_symptoms_save(run, who, AT_COMBAT_START);
}

static void combat_end(Run *run, Character *who)
{
    dread_symptoms_end_presences(run, who);
    EACH_RECORD (Horror, horror, run->campaign, who, &dread_horror_type)
        if (horror->inside)
            dread_inside_leave(run, who, horror);
    campaign_remove_all(run->campaign, who, &dread_outside_type);
}

/* A blessing that was given no time would otherwise help with every weekly save. */
static void ask_about_brief_effects(const Campaign *campaign, GArray *offers)
{
    EACH_JSON (prepared, rules_section(campaign->rules, "prepared")) {
        g_autoptr(GString) under = g_string_new(NULL);
        EACH_CHARACTER (who, campaign) {
            const Effect *effect = effect_find(campaign, who, prepared->string);
            if (effect && !timer_find(campaign, who, &effect_timer, &effect->record))
                text_append_item(under, ",", "%s", word_quote_name(who->name));
        }
        if (under->len && json_flag(prepared, "brief"))
            offers_add(offers, text_format("Has %s worn off?", prepared->string),
                       text_format("clear %s %s", under->str, word_quote(prepared->string)));
    }
}

static void before_downtime(const Campaign *campaign, GArray *offers)
{
    ask_about_brief_effects(campaign, offers);
    dread_doom_before_downtime(campaign, offers);
    dread_inside_before_downtime(campaign, offers);
}

static bool needs_mornings(const Campaign *campaign, const Character *who)
{
    EACH_RECORD (Insanity, insanity, campaign, who, &dread_insanity_type)
        if (insanity->presence == PRESENCE_YES ||
            dread_symptom_is_due(campaign, who, insanity, AT_MORNING))
            return true;
    return dread_score_heals_overnight(who);
}

static void morning(Run *run, Character *who)
{
    dread_symptoms_end_presences(run, who);
    if (who->dead)
        return;
    dread_score_heal_overnight(run, who);
    dread_symptoms_save(run, who, AT_MORNING);
}

static void add_conditions(const Campaign *campaign, const Character *who, GPtrArray *conditions)
{
    EACH_JSON (condition, json_member(dread_stage_data(campaign, who), "conditions"))
        texts_add(conditions, text_lower(condition->valuestring));
    if (dread_is_unconscious(campaign, who))
        texts_add(conditions, "unconscious");
    EACH_RECORD (Insanity, insanity, campaign, who, &dread_insanity_type)
        if (dread_symptom_condition(campaign, insanity))
            texts_add(conditions, dread_symptom_condition(campaign, insanity));
}

static void add_by_ability(cJSON *object, const int *points)
{
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++)
        cJSON_AddNumberToObject(object, ability_names[ability], points[ability]);
}

static void add_dread(cJSON *object, const Campaign *campaign, const Character *who)
{
    const Dread *dread = dread_of(campaign, who);
    cJSON_AddNumberToObject(object, "stage", dread_stage(campaign, who));
    cJSON_AddNumberToObject(object, "threshold", dread_threshold(campaign, who));
    if (campaign->redacted)
        return;
    cJSON_AddItemToObject(object, "dc", dread ? cJSON_CreateNumber(dread->dc) : cJSON_CreateNull());
    timer_add_json(object, "eases_in", campaign, dread_countdown(campaign, who));
}

static void add_insanity(cJSON *object, const Campaign *campaign, const Character *who,
                         const Insanity *insanity)
{
    json_add_text(object, "kind", insanity->kind);
    json_add_text(object, "subject", insanity->subject);
    cJSON_AddBoolToObject(object, "diagnosed", insanity->diagnosed);
    if (campaign->redacted)
        return;
    cJSON_AddNumberToObject(object, "dc", insanity->dc);
    cJSON_AddNumberToObject(object, "recovery_in",
                            (double)dread_recovery_left(campaign, who, insanity));
    cJSON_AddBoolToObject(object, "secret", insanity->secret);
    cJSON_AddBoolToObject(object, "treated", dread_care_for(insanity) != NULL);
    if (dread_insanity_does(campaign, insanity, "splinters"))
        cJSON_AddNumberToObject(object, "personalities",
                                dread_insanity_personalities(campaign, insanity));
}

static void add_state(const Campaign *campaign, const Character *who, cJSON *state)
{
    const DreadSheet *sheet = who->sheet;
    cJSON *saves = cJSON_AddObjectToObject(state, "saves");
    for (Stat stat = STAT_WILL; stat <= STAT_REF; stat++)
        cJSON_AddNumberToObject(saves, dread_save_names[stat],
                                dread_check_total(campaign, who, stat, PERIL_PLAIN));
    cJSON_AddNumberToObject(state, "negative_levels", effect_count(campaign, who, NEGATIVE_LEVEL));
    if (who->foe)
        return;
    add_by_ability(cJSON_AddObjectToObject(state, "damage"), sheet->damage);
    add_by_ability(cJSON_AddObjectToObject(state, "drain"), sheet->drain);
    add_dread(cJSON_AddObjectToObject(state, "dread"), campaign, who);

    cJSON *insanities = cJSON_AddArrayToObject(state, "insanities");
    EACH_RECORD (Insanity, insanity, campaign, who, &dread_insanity_type)
        add_insanity(json_append_object(insanities), campaign, who, insanity);
}

static void measure(const Campaign *campaign, const Character *who, GArray *measures)
{
    measure_add(measures, "dread", dread_stage(campaign, who));
    EACH_RECORD (Insanity, insanity, campaign, who, &dread_insanity_type)
        measure_add(measures, text_format("%s DC", dread_insanity_label(campaign, insanity)),
                    insanity->dc);
}

static Ending ending(const Campaign *campaign, const Character *who)
{
    return (Ending){.rank = MAX(dread_stage(campaign, who), 0),
                    .name = json_text(dread_stage_data(campaign, who), "name")};
}

/* ", DC 16", but not for the players. */
static const char *dc_told(const Campaign *campaign, int dc)
{
    return campaign->redacted ? "" : text_format(", DC %d", dc);
}

static void foresee(const Campaign *campaign, const Character *who, GArray *upcoming)
{
    if (dread_can_steady(campaign, who))
        upcoming_next_round(
            upcoming, campaign, who,
            text_format("steadies%s", dc_told(campaign, dread_of(campaign, who)->dc)));
    EACH_RECORD (Insanity, insanity, campaign, who, &dread_insanity_type) {
        const char *save =
            text_format("saves against %s%s", insanity->kind, dc_told(campaign, insanity->dc));
        if (dread_symptom_is_due(campaign, who, insanity, AT_ROUND_START))
            upcoming_next_round(upcoming, campaign, who, save);
        if (dread_symptom_is_due(campaign, who, insanity, AT_MORNING))
            upcoming_next_morning(upcoming, campaign, who, save);
    }
    EACH_RECORD (Horror, horror, campaign, who, &dread_horror_type)
        if (dread_inside_asks(campaign, who, horror))
            upcoming_next_round(upcoming, campaign, who,
                                text_format("saves against %s, DC %d",
                                            dread_horror_name(campaign, horror), horror->dc));
    if (dread_score_heals_overnight(who))
        upcoming_next_morning(upcoming, campaign, who, "heals ability damage");
}

static bool is_well(const Campaign *campaign, const Character *who)
{
    return !campaign_first(campaign, who, &dread_insanity_type);
}

/* A personality changes no save, and neither does a grip, unless it calls for one each round. */
static void forget(Campaign *campaign, Character *who)
{
    EACH_RECORD (Insanity, insanity, campaign, who, &dread_insanity_type) {
        insanity->splinters = insanity->persona = 0;
        insanity->gripping = dread_symptom_is_due(campaign, who, insanity, AT_ROUND_START);
    }
    EACH_RECORD (Care, care, campaign, who, &dread_care_type)
        if (campaign->clock->elapsed - care->since >= CARE_NEEDED)
            care->since = LONG_AGO;
}

const System dread_system = {
    .name = "dread",
    .title = "Dread and insanity, for Pathfinder 1e",
    .game = "pf1",
    .round = 6,

    .sheet = &dread_sheet_type,
    .options = &dread_options_type,
    .effect = &dread_buff_type,
    .records =
        (const RecordType *const[]){&dread_type, &dread_faint_type, &dread_insanity_type,
                                    &dread_care_type, &dread_doom_type, &dread_influence_type,
                                    &dread_horror_type, &dread_ward_type, &dread_tie_type,
                                    &dread_aura_type, &dread_giver_type, &dread_outside_type, NULL},
    .timers =
        (const TimerType *const[]){&dread_easing_timer, &dread_steadying_bar_timer,
                                   &dread_waking_timer, &dread_confusion_timer, &dread_calm_timer,
                                   &dread_recovery_timer, &dread_ward_timer, &dread_tie_timer,
                                   &dread_remainder_timer, NULL},
    .commands =
        (const Command *const[]){dread_fear_commands, dread_source_commands, dread_save_commands,
                                 dread_aura_commands, dread_doom_commands, dread_relief_commands,
                                 dread_faint_commands, dread_insanity_commands,
                                 dread_symptom_commands, dread_recovery_commands,
                                 dread_restoration_commands, dread_score_commands, NULL},
    .rolls = TEXTS("will", "resist", "steady", "fort", "heart", "wake", "linger", "symptom",
                   "persona", "recovery", "relief", "heal", "diplomacy", "bluff", "restore", "tie",
                   "points", "ref", "intimidate", "level"),
    .chances = (const Chance[]){{"dread", "Dread"},
                                {"insanity", "Insanity"},
                                {"faint", "Faint"},
                                {"dead", "Death"},
                                {0}},

    .check_rules = check_rules,
    .edited = edited,
    .affected = affected,
    .reconsider = dread_conditions_reconsider,
    .died = died,
    .withdraws = dread_inside_withdraw,
    .needs_rounds = needs_rounds,
    .needs_mornings = needs_mornings,
    .round_start = round_start,
    .turn = turn,
    .turn_end = dread_conditions_struggle,
    .morning = morning,
    .combat_start = combat_start,
    .combat_end = combat_end,
    .tends_the_dead = true,
    .knows_foes = true,

    .gauge_title = "Dread",
    .state_title = "Stage",
    .columns = dread_columns,
    .conditions = add_conditions,
    .state = add_state,
    .portray = dread_portray,
    .measure = measure,
    .ending = ending,
    .is_well = is_well,
    .remedies = dread_remedies,
    .forget = forget,
    .foresee = foresee,
    .banner = dread_doom_banner,
    .before_downtime = before_downtime,
};
