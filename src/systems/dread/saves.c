/* Saves and skill checks, with all that dread, insanities, damage and effects do to them. */
#include "systems/dread/dread.h"
#include "systems/dread/horror.h"
#include "systems/dread/insanity.h"

static void suggest_types(const Campaign *campaign G_GNUC_UNUSED,
                          const Character *who G_GNUC_UNUSED, GPtrArray *texts)
{
    texts_add_all(texts, TEXTS("morale", "resistance", "luck", "sacred", "profane", "insight",
                               "competence", "alchemical"));
}

const RecordType dread_buff_type = {
    .table = "buffs",
    .size = sizeof(Buff),
    .owned = true,
    .subject = &effect_type,
    .fields = FIELDS({FIELD(Buff, will, FIELD_NUMBER), .label = "Will", .key = true},
                     {FIELD(Buff, fort, FIELD_NUMBER), .label = "Fortitude", .key = true},
                     {FIELD(Buff, ref, FIELD_NUMBER), .label = "Reflex", .key = true, .since = 2},
                     {FIELD(Buff, fear, FIELD_NUMBER), .label = "Against fear", .key = true},
                     {FIELD(Buff, type, FIELD_TEXT), .label = "Type", .max = 100, .key = true,
                      .help = "of one type's bonuses, the best counts", .suggest = suggest_types},
                     {FIELD(Buff, source, FIELD_ID), .secret = true, .since = 2}),
};

const char *const dread_mundane_fears[] = {"shaken", "frightened", "panicked", NULL};
const char *const dread_save_names[] = {"will", "fort", "ref", NULL};

typedef struct StatRule {
    const char *name, *label;
    size_t bonus; /* its offset in the sheet */
    Ability ability;
} StatRule;

static const StatRule stat_rules[] = {
    [STAT_WILL] = {"will", "Will", offsetof(DreadSheet, will), WIS},
    [STAT_FORT] = {"fort", "Fortitude", offsetof(DreadSheet, fort), CON},
    [STAT_REF] = {"ref", "Reflex", offsetof(DreadSheet, ref), DEX},
    [STAT_HEAL] = {"heal", "Heal", offsetof(DreadSheet, heal), WIS},
    [STAT_DIPLOMACY] = {"diplomacy", "Diplomacy", offsetof(DreadSheet, diplomacy), CHA},
    [STAT_BLUFF] = {"bluff", "Bluff", offsetof(DreadSheet, bluff), CHA},
    [STAT_INTIMIDATE] = {"intimidate", "Intimidate", offsetof(DreadSheet, intimidate), CHA},
};

static bool is_save(Stat stat)
{
    return stat <= STAT_REF;
}

/* What the figures of a stage, a kind or a condition add to a stat: a save's by its name, and a
 * skill's as "skills" and as, say, "wis skills". */
static int figure_for(const cJSON *figures, Stat stat)
{
    if (is_save(stat))
        return json_int(figures, stat_rules[stat].name, 0);
    return json_int(figures, "skills", 0) +
           json_int(figures, stat_rules[stat].ability == WIS ? "wis skills" : "cha skills", 0);
}

const char *dread_mundane_fear(const Campaign *campaign, const Character *who)
{
    const char *strongest = NULL;
    for (const char *const *fear = dread_mundane_fears; *fear; fear++)
        if (effect_find(campaign, who, *fear))
            strongest = *fear;
    return strongest;
}

/* The worse of her dread's penalty and any mundane fear's. They never add. */
static void add_fear(Modifiers *modifiers, const Campaign *campaign, const Character *who,
                     Stat stat)
{
    const cJSON *stage = dread_stage_data(campaign, who);
    Modifier worst = {json_text(stage, "name"), figure_for(stage, stat)};
    Modifier mundane = {dread_mundane_fear(campaign, who),
                        rules_number(campaign->rules, "mundane fear")};
    if (mundane.name && mundane.value < worst.value)
        worst = mundane;
    if (worst.value)
        modifiers_add(modifiers, text_lower(worst.name), worst.value);
}

/* An insanity with a source weighs only while that is present. Of morale penalties only the worst
 * counts, and the others add. */
static void add_insanities(Modifiers *modifiers, const Campaign *campaign, const Character *who,
                           Stat stat)
{
    Modifier morale = {0};
    EACH_RECORD (Insanity, insanity, campaign, who, &dread_insanity_type) {
        const cJSON *kind = rules_kind(campaign->rules, insanity->kind);
        bool eased = insanity->presence == PRESENCE_NO ||
                     (insanity->presence == PRESENCE_HELD && json_flag(kind, "eased in hand"));
        if (eased && json_flag(kind, "has a source"))
            continue;
        int value = figure_for(json_member(kind, "modifiers"), stat);
        if (value > 0 || !json_flag(kind, "morale"))
            modifiers_add(modifiers, insanity->kind, value);
        else if (value < morale.value)
            morale = (Modifier){insanity->kind, value};
    }
    modifiers_add(modifiers, morale.name, morale.value);
}

/* As modifiers_add(), but one of the same name takes it in. */
static void add_to(Modifiers *modifiers, const char *name, int value)
{
    for (int i = 0; i < modifiers->count; i++) {
        if (g_str_equal(modifiers->each[i].name, name)) {
            modifiers->each[i].value += value;
            modifiers->total += value;
            return;
        }
    }
    modifiers_add(modifiers, name, value);
}

/* A condition has the penalty of its data, unless its effect has figures of its own. */
static void add_conditions(Modifiers *modifiers, const Campaign *campaign, const Character *who,
                           Stat stat)
{
    EACH_RECORD (Buff, buff, campaign, who, &dread_buff_type) {
        const Effect *effect = campaign_subject(campaign, &buff->record, &effect_type);
        if (!buff->will && !buff->fort && !buff->ref)
            add_to(modifiers, effect->name,
                   figure_for(rules_condition(campaign->rules, effect->name), stat));
    }
}

/* One of the two that an effect can give: to the save, and against fear. */
typedef struct Bonus {
    const Effect *effect;
    const char *type;
    int value;
} Bonus;

static void gather_bonuses(GArray *bonuses, const Effect *effect, Stat stat, Peril peril)
{
    const Buff *buff = campaign_attached(&effect->record, &dread_buff_type);
    if (!buff)
        return;
    const int saves[] = {buff->will, buff->fort, buff->ref};
    ARRAY_ADD(bonuses, Bonus, effect, buff->type, saves[stat]);
    if (peril >= PERIL_FEAR)
        ARRAY_ADD(bonuses, Bonus, effect, buff->type, buff->fear);
}

/* Whether a better bonus of the same type counts instead. Of equal ones, the first does. */
static bool is_outdone(const Bonus *bonus, const GArray *bonuses)
{
    if (bonus->value < 0 || !bonus->type)
        return false;
    EACH_ITEM (const Bonus, rival, bonuses)
        if (text_same(rival->type, bonus->type) &&
            (rival->value > bonus->value || (rival->value == bonus->value && rival < bonus)))
            return true;
    return false;
}

static void add_buffs(Check *save, const Campaign *campaign, Stat stat, Peril peril)
{
    const Character *who = save->who;
    g_autoptr(GArray) bonuses = g_array_new(FALSE, FALSE, sizeof(Bonus));
    EACH_RECORD (Effect, effect, campaign, who, &effect_type)
        if (!dread_is_aura(effect))
            gather_bonuses(bonuses, effect, stat, peril);
    g_autoptr(GPtrArray) auras = dread_auras_on(campaign, who);
    EACH_POINTER (const Effect, aura, auras)
        gather_bonuses(bonuses, aura, stat, peril);

    EACH_ITEM (const Bonus, bonus, bonuses) {
        if (!bonus->value || is_outdone(bonus, bonuses))
            continue;
        add_to(&save->modifiers, bonus->effect->name, bonus->value);
        if (dread_is_aura(bonus->effect) && !save->without)
            save->without = text_format("outside %s %s", word_quote(who->name),
                                        word_quote(bonus->effect->name));
    }
}

/* For Check.known_bonus, whose `stat` tells the peril too. */
static int known_bonus(const Campaign *campaign, const Character *thrower, int stat)
{
    return dread_check_total(campaign, thrower, stat / PERIL_COUNT, stat % PERIL_COUNT);
}

/* A check with no bonus yet. */
static Check bare_check(const Character *who, Stat stat, int dc)
{
    return (Check){
        .name = stat_rules[stat].name,
        .label = stat_rules[stat].label,
        .who = who,
        .kind = is_save(stat) ? CHECK_SAVE : CHECK_SKILL,
        .dc = dc,
    };
}

Check dread_check(const Campaign *campaign, const Character *who, Stat stat, Peril peril, int dc)
{
    const StatRule *rule = &stat_rules[stat];
    const DreadSheet *sheet = who->sheet;
    Check check = bare_check(who, stat, dc);
    check.bonus = G_STRUCT_MEMBER(const int, sheet, rule->bonus);
    check.known_bonus = known_bonus;
    check.stat = (int)(stat * PERIL_COUNT + peril);

    int score = sheet->scores[rule->ability];
    if (score != NONE)
        modifiers_add(&check.modifiers, ability_labels[rule->ability],
                      dread_score_modifier(who, rule->ability) - ability_modifier(score));
    add_fear(&check.modifiers, campaign, who, stat);
    add_insanities(&check.modifiers, campaign, who, stat);
    add_conditions(&check.modifiers, campaign, who, stat);
    if (is_save(stat))
        add_buffs(&check, campaign, stat, peril);
    if (peril >= PERIL_FEAR)
        modifiers_add(&check.modifiers, "bravery", sheet->bravery);
    if (peril == PERIL_DREAD && dread_is_resisted(campaign, who))
        modifiers_add(&check.modifiers, "resistance", rules_number(campaign->rules, "resistance"));
    return check;
}

int dread_check_total(const Campaign *campaign, const Character *who, Stat stat, Peril peril)
{
    Check check = dread_check(campaign, who, stat, peril, 0);
    return check.bonus + check.modifiers.total;
}

void dread_require_helper(Run *run)
{
    helper_require(run, "bonus");
    const Character *who = arg_character(run, "by");
    if (who && dread_is_unconscious(run->campaign, who))
        refuse_argument(run, "by", "%s is unconscious; name somebody else", who->name);
}

Check dread_check_by(const Campaign *campaign, Helper helper, const Character *patient, Stat stat,
                     int dc, const char *purpose)
{
    Check check = helper.who ? dread_check(campaign, helper.who, stat, PERIL_PLAIN, dc)
                             : bare_check(patient, stat, dc);
    check.purpose = purpose;
    check.who = patient;
    check.helper = helper.who;
    check.outsider = !helper.who;
    if (check.outsider)
        check.bonus = helper.skill;
    return check;
}
