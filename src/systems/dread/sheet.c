/* The sheet, the campaign's options, and harm to ability scores: damage and drain. */
#include "systems/dread/dread.h"
#include "systems/dread/insanity.h"

#define SCORE(ability, word, label) SCORE_FIELD(DreadSheet, ability, word, label), .or_none = true
#define BONUS(member, text) FIELD(DreadSheet, member, FIELD_NUMBER), .label = (text), .key = true
#define HARM(member, ability, word)                                                                \
    .name = word "_" #member, .type = FIELD_NUMBER,                                                \
    .offset = offsetof(DreadSheet, member[ability]), .max = 1000000

const char *const dread_immunities[] = {"no", "fear", "mind", NULL};

const RecordType dread_sheet_type = {
    .table = "dread_sheets",
    .size = sizeof(DreadSheet),
    .owned = true,
    .fields =
        FIELDS({SCORE(WIS, "wis", "Wisdom"), .foes = FOES_TOO},
               {BONUS(will, "Will"), .foes = FOES_TOO, .help = "the total save bonus"},
               {BONUS(fort, "Fortitude"), .foes = FOES_TOO, .help = "the total save bonus"},
               {BONUS(ref, "Reflex"), .more = true, .foes = FOES_TOO,
                .help = "the total save bonus", .since = 2},
               {BONUS(level, "Level"), .more = true, .foes = FOES_TOO, .help = "or Hit Dice",
                .max = SCORE_MAX, .initial = NONE, .or_none = true, .since = 2},
               {SCORE(CON, "con", "Constitution")},
               {FIELD(DreadSheet, immune, FIELD_CHOICE), .label = "Immune",
                .help = "to fear, or to all that affects the mind", .choices = dread_immunities,
                .key = true, .foes = FOES_TOO},
               {BONUS(bravery, "Bravery"), .help = "added to saves against fear", .more = true},
               {BONUS(heal, "Heal"), .more = true}, {BONUS(diplomacy, "Diplomacy"), .more = true},
               {BONUS(bluff, "Bluff"), .more = true},
               {BONUS(intimidate, "Intimidate"), .foes = FOES_TOO, .more = true, .since = 2},
               {SCORE(STR, "str", "Strength"), .more = true},
               {SCORE(DEX, "dex", "Dexterity"), .more = true},
               {SCORE(INT, "int", "Intelligence"), .more = true},
               {SCORE(CHA, "cha", "Charisma"), .more = true},
               {FIELD(DreadSheet, delirium, FIELD_YES_NO), .label = "Delirium warrior", .key = true,
                .more = true},
               {HARM(damage, STR, "str")}, {HARM(damage, DEX, "dex")}, {HARM(damage, CON, "con")},
               {HARM(damage, INT, "int")}, {HARM(damage, WIS, "wis")}, {HARM(damage, CHA, "cha")},
               {HARM(drain, STR, "str")}, {HARM(drain, DEX, "dex")}, {HARM(drain, CON, "con")},
               {HARM(drain, INT, "int")}, {HARM(drain, WIS, "wis")}, {HARM(drain, CHA, "cha")}),
};

const RecordType dread_options_type = {
    .table = "dread_options",
    .size = sizeof(DreadOptions),
    .fields = FIELDS({FIELD(DreadOptions, resistance, FIELD_CHOICE), .label = "Resistance",
                      .help = "whether immunity to fear only resists dread",
                      .choices = TEXTS("on", "off"), .key = true},
                     {FIELD(DreadOptions, steady, FIELD_CHOICE), .label = "Steadying",
                      .help = "lowers dread by the character's step, or by one",
                      .choices = TEXTS("step", "one"), .key = true},
                     {FIELD(DreadOptions, faint, FIELD_CHOICE), .label = "Fainting",
                      .help = "drops the stage at once, or holds it until waking",
                      .choices = TEXTS("drop", "hold"), .key = true}),
};

int dread_score_modifier(const Character *who, Ability ability)
{
    const DreadSheet *sheet = who->sheet;
    if (sheet->scores[ability] == NONE)
        return 0;
    return ability_modifier(sheet->scores[ability] - sheet->drain[ability]) -
           sheet->damage[ability] / 2;
}

int dread_score_left(const Character *who, Ability ability)
{
    const DreadSheet *sheet = who->sheet;
    if (sheet->scores[ability] == NONE)
        return INT_MAX;
    return sheet->scores[ability] - sheet->damage[ability] - sheet->drain[ability];
}

bool dread_score_any_used_up(const Character *who)
{
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++)
        if (dread_score_left(who, ability) <= 0)
            return true;
    return false;
}

static void collapse(Run *run, Character *who, Ability ability)
{
    if (ability == CON) {
        character_die(run, who);
        return;
    }
    tell_all(run, who, EVENT_COLLAPSE, "falls unconscious");
    dread_symptoms_reconsider(run, who);
    if (ability == INT || ability == WIS || ability == CHA)
        dread_insanity_gain(run, who,
                            &(Onset){.dc = rules_number(run->campaign->rules, "knockout dc")});
}

void dread_score_harm(Run *run, Character *who, Ability ability, bool drain, int amount)
{
    DreadSheet *sheet = who->sheet;
    int *harm = drain ? &sheet->drain[ability] : &sheet->damage[ability];
    int before = *harm;
    bool was_used_up = dread_score_left(who, ability) <= 0;
    if (amount > 0 && sheet->scores[ability] == NONE) {
        tell_outcome(run, who, EVENT_ASIDE, "has no %s to lose", ability_labels[ability]);
        return;
    }

    *harm = MAX(before + amount, 0);
    if (*harm == before) {
        tell(run, who, EVENT_ASIDE, "%s is unchanged", ability_labels[ability]);
        return;
    }
    tell_outcome(run, who, amount > 0 ? EVENT_HARM : EVENT_RELIEF, "%s %s %d → %d",
                 ability_labels[ability], drain ? "drain" : "damage", before, *harm);
    if (!was_used_up && dread_score_left(who, ability) <= 0)
        collapse(run, who, ability);
    else if (was_used_up && !who->dead && !dread_is_unconscious(run->campaign, who))
        tell_all(run, who, EVENT_RELIEF, "comes round");
}

bool dread_score_heals_overnight(const Character *who)
{
    const DreadSheet *sheet = who->sheet;
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++)
        if (sheet->damage[ability])
            return !who->sleepless && !who->dead;
    return false;
}

void dread_score_heal_overnight(Run *run, Character *who)
{
    const DreadSheet *sheet = who->sheet;
    for (Ability ability = STR; ability < ABILITY_COUNT && !who->sleepless; ability++)
        if (sheet->damage[ability])
            dread_score_harm(run, who, ability, false, -1);
}

static void harm(Run *run, Character *who, bool drain)
{
    Ability ability = arg_number(run, "ability");
    g_autoptr(Dice) dice = dice_parse(arg_text(run, "points"), NULL);
    if (who->dead && dice_lowest(dice) >= 0) {
        tell(run, who, EVENT_ASIDE, "is dead, and is passed over");
        return;
    }
    int points = roll_points(run, who);
    dread_score_harm(run, who, ability, drain, who->dead ? MIN(points, 0) : points);
}

static void damage(Run *run, Character *who)
{
    harm(run, who, false);
}

static void drain(Run *run, Character *who)
{
    harm(run, who, true);
}

static const Field harm_fields[] = {
    {WHO_FIELD, .dead_too = true},
    {ARG_FIELD("ability", FIELD_CHOICE), .label = "Ability", .choices = ability_names,
     .spellings = (const char *const[]){"strength", "dexterity", "constitution", "intelligence",
                                        "wisdom", "charisma"},
     .required = true},
    {POINTS_FIELD, .help = "a negative number heals", .required = true},
    {0},
};

const Command dread_score_commands[] = {
    {
        .verb = "damage",
        .title = "Ability damage",
        .summary = "Deals or heals ability damage; a mind knocked out gains an insanity.",
        .example = "damage Ana wis 4",
        .topic = "ability damage",
        .rolls = "points, insanity",
        .fields = harm_fields,
        .each = damage,
    },
    {
        .verb = "drain",
        .title = "Ability drain",
        .summary = "Deals or restores ability drain, which rest does not heal.",
        .example = "drain Ana con 2",
        .topic = "ability damage",
        .rolls = "points, insanity",
        .fields = harm_fields,
        .each = drain,
    },
    {0},
};
