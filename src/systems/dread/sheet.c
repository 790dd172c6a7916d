/* The sheet with its scores, and the campaign's options. */
#include "systems/dread/sheet.h"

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
