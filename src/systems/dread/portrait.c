/* A character as the GM sees her: what she can do, and why. */
#include "systems/dread/dread.h"
#include "systems/dread/horror.h"
#include "systems/dread/insanity.h"

enum { COLUMN_WILL, COLUMN_FORT, COLUMN_DC, COLUMN_EASES };

const Column dread_columns[] = {
    [COLUMN_WILL] = {"Will", .numeric = true},
    [COLUMN_FORT] = {"Fort", .numeric = true, .wide = true},
    [COLUMN_DC] = {"DC", .numeric = true, .wide = true, .secret = true},
    [COLUMN_EASES] = {"Eases in", .secret = true},
    {0},
};

static Tone stage_tone(int stage)
{
    if (stage <= 0)
        return TONE_QUIET;
    return stage > STAGE_STEADIED ? TONE_BAD : TONE_WARN;
}

static void portray_dread(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const Dread *dread = dread_of(campaign, who);
    int stage = dread_stage(campaign, who);
    int threshold = dread_threshold(campaign, who);
    portrait->gauge =
        (Gauge){MAX(stage, 0), STAGE_FAINT, CLAMP(threshold, 0, STAGE_FAINT), stage_tone(stage)};
    portrait->figure = text_number(stage);
    portrait->state =
        (Phrase){json_text(dread_stage_data(campaign, who), "name"), stage_tone(stage)};
    if (!dread && dread_is_immune(campaign, who))
        portrait->state.text = "Immune";
    else if (stage <= 0 && dread_mundane_fear(campaign, who))
        portrait->state.text = "No dread";
    if (stage < 0)
        portrait_trait(portrait, "stages", TONE_PLAIN, "Resists fear, so dread starts at %s",
                       text_number(dread_resting_stage(campaign, who)));
    if (!dread || campaign->redacted)
        return;

    const Timer *easing = dread_countdown(campaign, who);
    portrait->cells[COLUMN_DC].text = text_number(dread->dc);
    if (dread_holder(campaign, who))
        portrait_now(portrait, TONE_BAD, "dread held");
    else if (timer_left(campaign, easing))
        portrait->cells[COLUMN_EASES].text = clock_brief(campaign, timer_left(campaign, easing));
    else if (easing)
        portrait->cells[COLUMN_EASES].text = "this round";

    Trait *trait = portrait_trait(portrait, "stages", TONE_PLAIN, "Dread DC %d, eases by %d %s",
                                  dread->dc, dread_step(who), clock_every(campaign, dread->period));
    trait->detail = text_format("Any rise past stage %s calls for a save against insanity.",
                                text_number(threshold));
}

/* The effects that are conditions: with `limiting`, those that forbid something; else the rest. */
static void portray_conditions(const Campaign *campaign, const Character *who, bool limiting,
                               Portrait *portrait)
{
    EACH_RECORD (Effect, effect, campaign, who, &effect_type) {
        const cJSON *condition = rules_condition(campaign->rules, effect->name);
        if (!condition || json_flag(condition, "limits") != limiting)
            continue;
        portrait_now(portrait, limiting ? TONE_BAD : TONE_WARN, "%s",
                     effect_label(campaign, who, effect));
        if (limiting && !rules_item(campaign->rules, "compulsions", effect->name))
            portrait_can(portrait, "%s. %s", text_capital(effect->name),
                         json_text(condition, "text"));
    }
}

static void portray_unconscious(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const Record *faint = campaign_first(campaign, who, &dread_faint_type);
    Seconds left = timer_left(campaign, timer_find(campaign, who, &dread_waking_timer, faint));
    portrait_now(portrait, TONE_BAD, "%s",
                 left ? text_format("out for %s", clock_brief(campaign, left)) : "unconscious");
    portrait_can(portrait, "Unconscious and helpless.");
}

/* What takes her actions out of the player's hands, most binding first. The data's "compulsions"
 * are the conditions that do so whether they come from an effect, a timer or an insanity. */
static void portray_limits(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const cJSON *stage = dread_stage_data(campaign, who);
    portray_conditions(campaign, who, true, portrait);
    EACH_JSON (compulsion, rules_section(campaign->rules, "compulsions")) {
        if (!character_has(campaign, who, compulsion->string))
            continue;
        portrait_now(portrait, TONE_BAD, "%s", compulsion->string);
        portrait_can(portrait, "%s: %s", text_capital(compulsion->string), compulsion->valuestring);
    }
    if (json_text(stage, "brief"))
        portrait_now(portrait, TONE_BAD, "%s", json_text(stage, "brief"));
    if (dread_stage(campaign, who) > 0)
        portrait_can(portrait, "%s", json_text(stage, "text"));
}

static void portray_stat(const Campaign *campaign, const Character *who, Stat stat, Peril peril,
                         Portrait *portrait)
{
    Check check = dread_check(campaign, who, stat, peril, 0);
    const char *label = peril == PERIL_DREAD ? "Against dread" : check.label;
    if (!check.modifiers.count)
        return;
    Trait *trait = portrait_trait(portrait, "modifiers", TONE_PLAIN, "%s %s = %s base, %s", label,
                                  text_signed(check.bonus + check.modifiers.total),
                                  text_signed(check.bonus), modifiers_words(&check.modifiers));
    trait->derived = true;
}

static Phrase save_cell(const Campaign *campaign, const Character *who, Stat stat, int base)
{
    int total = dread_check_total(campaign, who, stat, PERIL_PLAIN);
    Tone changed = total < base ? TONE_WARN : TONE_GOOD;
    return (Phrase){text_signed(total), total == base ? TONE_PLAIN : changed};
}

static void portray_saves(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    const DreadSheet *sheet = who->sheet;
    bool bare_foe =
        who->foe && who->hp == NONE && sheet->level == NONE && !sheet->will && !sheet->fort;
    if (!bare_foe) {
        portrait->cells[COLUMN_WILL] = save_cell(campaign, who, STAT_WILL, sheet->will);
        portrait->cells[COLUMN_FORT] = save_cell(campaign, who, STAT_FORT, sheet->fort);
    }
    portray_stat(campaign, who, STAT_WILL, PERIL_PLAIN, portrait);
    if (!who->foe && dread_check_total(campaign, who, STAT_WILL, PERIL_DREAD) !=
                         dread_check_total(campaign, who, STAT_WILL, PERIL_PLAIN))
        portray_stat(campaign, who, STAT_WILL, PERIL_DREAD, portrait);
}

/* ", present, treated by Bram" */
static void append_circumstances(GString *line, const Campaign *campaign, const Insanity *insanity)
{
    const Care *care = dread_care_for(insanity);
    if (insanity->presence != PRESENCE_NO)
        g_string_append(line, insanity->presence == PRESENCE_HELD ? ", held" : ", present");
    if (dread_insanity_does(campaign, insanity, "splinters") && !campaign->redacted)
        g_string_append_printf(
            line, ", %s", text_count(dread_insanity_personalities(campaign, insanity), "other"));
    if (insanity->persona)
        g_string_append_printf(line, ", number %d in control", insanity->persona);
    if (care)
        g_string_append_printf(line, ", treated by %s",
                               helper_name(helper_recalled(campaign, care->healer, 0)));
    else if (insanity->diagnosed)
        g_string_append(line, ", diagnosed");
    if (insanity->secret)
        g_string_append(line, ", secret");
}

static void portray_insanity(const Campaign *campaign, const Insanity *insanity, Portrait *portrait)
{
    const char *label = dread_insanity_label(campaign, insanity);
    const char *condition = dread_symptom_condition(campaign, insanity);
    if (condition)
        portrait_now(portrait, TONE_BAD, "%s", condition);
    portrait_now(portrait, insanity->presence ? TONE_BAD : TONE_WARN, "%s", label);

    g_autoptr(GString) line = g_string_new(text_capital(label));
    if (!campaign->redacted)
        g_string_append_printf(line, ", DC %d", insanity->dc);
    append_circumstances(line, campaign, insanity);
    Trait *trait = portrait_affliction(portrait, insanity->kind, TONE_WARN, "%s", line->str);
    trait->detail =
        rules_fill(campaign->rules, json_text(rules_kind(campaign->rules, insanity->kind), "text"));
    trait->hint = dread_insanity_advice(campaign, insanity);
}

static const char *harm_text(int damage, int drain)
{
    if (damage && drain)
        return text_format("%d damage, %d drain", damage, drain);
    return damage ? text_format("%d damage", damage) : text_format("%d drain", drain);
}

static void portray_harm(const Character *who, Portrait *portrait)
{
    const DreadSheet *sheet = who->sheet;
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        int damage = sheet->damage[ability];
        int drain = sheet->drain[ability];
        if (!damage && !drain)
            continue;
        portrait_now(portrait, TONE_WARN, "%s %s", text_capital(ability_names[ability]),
                     text_signed(-damage - drain));
        portrait_affliction(portrait, "ability damage", TONE_WARN, "%s: %s",
                            ability_labels[ability], harm_text(damage, drain));
    }
}

/* "DC 15 Will" */
static const char *save_text(const Campaign *campaign, const Character *who, const Horror *horror)
{
    return text_format("DC %d %s", horror->dc, dread_horror_check(campaign, who, horror).label);
}

static void portray_inside(const Campaign *campaign, const Character *who, const Horror *horror,
                           Portrait *portrait)
{
    const char *name = dread_horror_name(campaign, horror);
    bool spared = dread_horror_spares(campaign, who, horror);
    if (horror->succumbed)
        portrait_trait(portrait, "abilities", TONE_WARN, "Inside %s, and under it until out", name);
    else if (!spared && horror->repeat == REPEAT_TURN)
        portrait_trait(portrait, "abilities", TONE_WARN, "Inside %s: %s each turn", name,
                       save_text(campaign, who, horror));
    else if (!spared)
        portrait_trait(portrait, "abilities", TONE_PLAIN, "Inside %s", name);
}

static void portray_ward(const Campaign *campaign, const Character *who, const Ward *ward,
                         Portrait *portrait)
{
    const Timer *timer = timer_find(campaign, who, &dread_ward_timer, &ward->record);
    portrait_affliction(
        portrait, "abilities", TONE_GOOD, "Immune to %s for %s more",
        dread_horror_name(campaign, &(Horror){.called = ward->called, .by = ward->by}),
        clock_words(campaign, MAX(timer_left(campaign, timer), campaign->system->round)));
}

static void portray_as_victim(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    EACH_RECORD (Horror, horror, campaign, who, &dread_horror_type) {
        if (horror->inside)
            portray_inside(campaign, who, horror, portrait);
        const char *conditions = dread_conditions_tied(campaign, who, horror);
        if (horror->ends_by_save && conditions)
            portrait_trait(portrait, "abilities", TONE_WARN,
                           "%s at each turn's end, to be no longer %s",
                           save_text(campaign, who, horror), conditions);
    }
    EACH_RECORD (Ward, ward, campaign, who, &dread_ward_type)
        portray_ward(campaign, who, ward, portrait);
    if (!campaign->redacted)
        EACH_RECORD (Outside, outside, campaign, who, &dread_outside_type)
            portrait_trait(portrait, "auras", TONE_PLAIN, "Outside the aura \"%s\"", outside->name);
}

/* Adds a name to the line that starts with `head`, or starts that line. */
static void list_under(GPtrArray *lines, const char *head, const char *name)
{
    for (guint i = 0; i < lines->len; i++) {
        const char *line = g_ptr_array_index(lines, i);
        if (g_str_has_prefix(line, head)) {
            lines->pdata[i] = (char *)text_format("%s, %s", line, name);
            return;
        }
    }
    texts_add(lines, text_format("%s%s", head, name));
}

static void portray_as_source(const Campaign *campaign, const Character *source, Portrait *portrait)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    EACH_FIGHTER (who, campaign) {
        EACH_RECORD (Ward, ward, campaign, who, &dread_ward_type)
            if (ward->by == source->record.id)
                list_under(lines, text_format("Immune to %s: ", ward->called), who->name);
        EACH_RECORD (Horror, horror, campaign, who, &dread_horror_type)
            if (horror->by == source->record.id && horror->inside &&
                !dread_horror_ward(campaign, who, horror))
                list_under(lines, text_format("Inside %s: ", horror->called), who->name);
    }
    EACH_POINTER (const char, line, lines)
        portrait_trait(portrait, "abilities", TONE_PLAIN, "%s", line);
}

void dread_portray(const Campaign *campaign, const Character *who, Portrait *portrait)
{
    if (dread_is_unconscious(campaign, who))
        portray_unconscious(campaign, who, portrait);
    else
        portray_limits(campaign, who, portrait);
    portray_conditions(campaign, who, false, portrait);
    EACH_RECORD (Insanity, insanity, campaign, who, &dread_insanity_type)
        portray_insanity(campaign, insanity, portrait);
    portray_harm(who, portrait);
    portray_as_victim(campaign, who, portrait);
    portray_as_source(campaign, who, portrait);
    portray_saves(campaign, who, portrait);
    if (!who->foe)
        portray_dread(campaign, who, portrait);
    portray_stat(campaign, who, STAT_FORT, PERIL_PLAIN, portrait);
    portray_stat(campaign, who, STAT_REF, PERIL_PLAIN, portrait);
}
