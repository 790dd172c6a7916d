/* Fear, horror and madness checks for AD&D 2e: what the engine calls, and a character as data. */
#include "systems/common/initiative.h"
#include "systems/madness/madness.h"

static bool is_alignment(const Rules *rules G_GNUC_UNUSED, const char *name)
{
    return text_same(name, "own alignment") || madness_alignment_named(name);
}

static bool is_group(const Rules *rules G_GNUC_UNUSED, const char *name)
{
    return g_strv_contains(madness_groups, name);
}

static bool is_duration(const Rules *rules G_GNUC_UNUSED, const char *text)
{
    g_autoptr(Duration) duration = duration_parse(text, MINUTE, false, NULL);
    return duration && duration_longest(duration) > 0;
}

/* What the rules read from the entries of their tables, and so must be able to understand. */
static const struct {
    const char *table, *key;
    bool (*is_known)(const Rules *rules, const char *text);
    const char *wanted;
} readings[] = {
    {"madness", "name", madness_is_result, "horror, system shock or one of the kinds"},
    {"alignment", "name", is_alignment, "an alignment or \"own alignment\""},
    {"class", "group", is_group, "warrior, wizard, priest or rogue"},
    {"fear", "lasts", is_duration, "a duration such as 1d4r"},
    {"horror", "lasts", is_duration, "a duration such as 1d4r"},
};

static bool check_entries(const Rules *rules, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(readings); i++) {
        const char *table = readings[i].table;
        bool by_name = g_str_equal(readings[i].key, "name");
        EACH_JSON (entry, json_member(table_find(rules, table), "entries")) {
            const char *text = json_text(entry, readings[i].key);
            if (by_name && (json_text(entry, "then") || json_text(entry, "subject")))
                return error_input(error, "tables.%s cannot lead on to another table", table);
            if (text && !readings[i].is_known(rules, text))
                return error_input(error, "tables.%s names \"%s\"%s, which is not %s", table, text,
                                   by_name ? "" : text_format(" for %s", json_text(entry, "name")),
                                   readings[i].wanted);
        }
    }
    return true;
}

static bool check_symptoms(const Rules *rules, GError **error)
{
    EACH_JSON (kind, rules_section(rules, "kinds"))
        if (madness_kind_symptom(kind) == SYMPTOM_COUNT)
            return error_input(error,
                               "kinds.%s.symptom must be apathy, stupor, shifts, suspicion, "
                               "forgetting, alters or none",
                               kind->string);
    return true;
}

static bool check_fragments(const Rules *rules, GError **error)
{
    g_autoptr(Dice) dice = dice_parse(rules_dice(rules, "fragments"), NULL);
    return dice_highest(dice) <= SCORE_MAX ||
           error_input(error, "dice.fragments must come to at most %d", SCORE_MAX);
}

static bool check_rules(const Rules *rules, GError **error)
{
    return rules_require(rules, "fragments per alter", 1, SCORE_MAX, error) &&
           rules_require(rules, "months of grace", 1, SCORE_MAX, error) &&
           check_symptoms(rules, error) && check_fragments(rules, error) &&
           check_entries(rules, error);
}

static void add_conditions(const Campaign *campaign, const Character *who, GPtrArray *conditions)
{
    if (madness_with(campaign, who, SYMPTOM_STUPOR))
        texts_add(conditions, "catatonic");
}

static void add_madness(cJSON *object, const Campaign *campaign, const Character *who,
                        const Madness *madness)
{
    json_add_text(object, "kind", madness->kind);
    json_add_text(object, "subject", madness->subject);
    cJSON_AddBoolToObject(object, "secret", madness->secret);
    if (madness_symptom(campaign, madness) != SYMPTOM_ALTERS)
        return;
    cJSON_AddNumberToObject(object, "fragments", madness->fragments);
    cJSON_AddNumberToObject(object, "in_control", madness->in_control);
    cJSON *alters = cJSON_AddArrayToObject(object, "alters");
    EACH_RECORD (Alter, alter, campaign, who, &madness_alter_type) {
        cJSON *details = json_append_object(alters);
        EACH_FIELD (field, madness_alter_type.fields)
            json_add_text(details, field->name, record_get(&alter->record, field).text);
    }
}

static void add_state(const Campaign *campaign, const Character *who, cJSON *state)
{
    const MadnessSheet *sheet = who->sheet;
    const Therapy *therapy = madness_therapy_of(campaign, who);
    const Madness *shifted = madness_with(campaign, who, SYMPTOM_SHIFTS);
    cJSON_AddNumberToObject(state, "con", sheet->scores[CON]);
    cJSON_AddNumberToObject(state, "xp", madness_xp_left(campaign, who));
    cJSON_AddNumberToObject(state, "level", madness_level(campaign, who));
    json_add_text(state, "alignment",
                  shifted && shifted->shift ? shifted->shift : madness_true_alignment(who));

    cJSON *checks = cJSON_AddObjectToObject(state, "checks");
    for (const char *const *peril = madness_perils; *peril; peril++)
        cJSON_AddNumberToObject(checks, *peril, madness_figure(campaign, who, *peril));

    cJSON *madnesses = cJSON_AddArrayToObject(state, "madnesses");
    EACH_RECORD (Madness, madness, campaign, who, &madness_type)
        add_madness(json_append_object(madnesses), campaign, who, madness);

    cJSON_AddItemToObject(state, "therapy",
                          therapy ? cJSON_CreateNumber(therapy->successes) : cJSON_CreateNull());
    if (campaign->redacted)
        return;
    const Character *suspect = madness_suspect(campaign, who);
    json_add_text(state, "suspect", suspect ? suspect->name : NULL);
    cJSON_AddNumberToObject(state, "powers_failed", sheet->powers_failed);
    cJSON_AddNumberToObject(state, "fees", sheet->fees);
}

static void measure(const Campaign *campaign, const Character *who, GArray *measures)
{
    const Therapy *therapy = madness_therapy_of(campaign, who);
    measure_add(measures, "madnesses", campaign_count(campaign, who, &madness_type));
    if (therapy)
        measure_add(measures, "good sessions", therapy->successes);
}

/* More madnesses are worse, and then one that stands higher in the table. */
static Ending ending(const Campaign *campaign, const Character *who)
{
    const Madness *madness = madness_newest(campaign, who);
    const cJSON *entry = madness ? table_entry(campaign->rules, "madness", madness->kind) : NULL;
    int count = campaign_count(campaign, who, &madness_type);
    return (Ending){.rank = count * DICE_SIDES_MAX + json_int(entry, "from", 0),
                    .name = madness_state_word(campaign, who)};
}

static void foresee(const Campaign *campaign, const Character *who, GArray *upcoming)
{
    if (madness_needs_mornings(campaign, who))
        upcoming_next_morning(upcoming, campaign, who, "picks a suspect");
}

static bool is_well(const Campaign *campaign, const Character *who)
{
    return !madness_any(campaign, who);
}

static void forget(Campaign *campaign, Character *who)
{
    MadnessSheet *sheet = who->sheet;
    sheet->fees = sheet->powers_failed = 0;
    campaign_remove_all(campaign, who, &madness_suspicion_type);
    EACH_RECORD (Madness, madness, campaign, who, &madness_type) {
        madness->shift = NULL;
        madness->in_control = 0;
    }
}

/* Care for none but secret madnesses is secret too. */
static void redact(Campaign *campaign, Character *who)
{
    if (!madness_any(campaign, who))
        campaign_remove_all(campaign, who, &madness_therapy_type);
}

const System madness_system = {
    .name = "madness",
    .title = "Fear, horror and madness, for AD&D 2e",
    .game = "adnd",
    .round = MINUTE,

    .sheet = &madness_sheet_type,
    .options = &initiative_options_type,
    .records = (const RecordType *const[]){&madness_failure_type, &madness_type,
                                           &madness_alter_type, &madness_suspicion_type,
                                           &madness_stress_type, &madness_gaslighting_type,
                                           &madness_therapy_type, &madness_stay_type, NULL},
    .timers = (const TimerType *const[]){&madness_shift_timer, &madness_stress_timer,
                                         &madness_gaslighting_timer, &madness_therapy_timer,
                                         &madness_fee_timer, NULL},
    .commands = (const Command *const[]){madness_check_commands, madness_reaction_commands,
                                         madness_onset_commands, madness_symptom_commands,
                                         madness_alter_commands, madness_stress_commands,
                                         madness_cure_commands, madness_care_commands,
                                         madness_gaslight_commands, NULL},
    .rolls = TEXTS("check", "apathy", "suspect", "memory", "fragments", "shock", "switch",
                   "persona", "intuition", "powers", "therapy", "quality"),
    .chances = (const Chance[]){{"fail", "Fails"}, {"madness", "Madness"}, {"dead", "Death"}, {0}},

    .check_rules = check_rules,
    .needs_mornings = madness_needs_mornings,
    .morning = madness_morning,
    .lowest_first = initiative_is_low,
    .combat_start = madness_combat_start,
    .combat_end = madness_combat_end,
    .invent = madness_invent_alter,

    .gauge_title = "Madness",
    .state_title = "Mind",
    .columns = madness_columns,
    .conditions = add_conditions,
    .state = add_state,
    .portray = madness_portray,
    .measure = measure,
    .ending = ending,
    .is_well = is_well,
    .remedies = (const RemedyStart[]){madness_try_hypnosis, madness_try_sanitarium,
                                      madness_try_spell, NULL},
    .forget = forget,
    .foresee = foresee,
    .before_downtime = madness_before_downtime,
    .redact = redact,
};
