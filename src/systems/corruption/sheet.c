/* A fifth-edition character's sheet, and the limit that her Wisdom sets to her Insanity. */
#include "systems/corruption/corruption.h"

enum { CORRUPTION_MAX = 1000000 };

int corruption_modifier(const Character *who, Ability ability)
{
    const CorruptionSheet *sheet = who->sheet;
    return ability_modifier(sheet->scores[ability]);
}

static int usual_wis_save(const Campaign *campaign G_GNUC_UNUSED, const Character *who)
{
    return corruption_modifier(who, WIS);
}

static int usual_int_save(const Campaign *campaign G_GNUC_UNUSED, const Character *who)
{
    return corruption_modifier(who, INT);
}

static int usual_cha_save(const Campaign *campaign G_GNUC_UNUSED, const Character *who)
{
    return corruption_modifier(who, CHA);
}

#define SCORE(ability, word, label) SCORE_FIELD(CorruptionSheet, ability, word, label)
#define SAVE(ability, word, text, rule)                                                            \
    .name = (word), .label = (text), .help = "auto is the modifier", .type = FIELD_NUMBER,         \
    .offset = offsetof(CorruptionSheet, saves[ability]), .initial = NONE, .derive = (rule),        \
    .key = true, .since = 2

const RecordType corruption_sheet_type = {
    .table = "corruption_sheets",
    .size = sizeof(CorruptionSheet),
    .owned = true,
    .fields = FIELDS(
        {SCORE(WIS, "wis", "Wisdom")}, {SAVE(WIS, "wis-save", "Wisdom save", usual_wis_save)},
        {FIELD(CorruptionSheet, insanity, FIELD_NUMBER), .label = "Insanity",
         .help = "the points held now", .max = SCORE_MAX, .key = true},
        {FIELD(CorruptionSheet, corruption, FIELD_NUMBER), .label = "Corruption",
         .help = "hidden from the players", .max = CORRUPTION_MAX, .key = true, .secret = true},
        {SCORE(STR, "str", "Strength"), .more = true},
        {SCORE(DEX, "dex", "Dexterity"), .more = true},
        {SCORE(CON, "con", "Constitution"), .more = true},
        {SCORE(INT, "int", "Intelligence"), .more = true},
        {SCORE(CHA, "cha", "Charisma"), .more = true},
        {SAVE(INT, "int-save", "Intelligence save", usual_int_save), .more = true},
        {SAVE(CHA, "cha-save", "Charisma save", usual_cha_save), .more = true},
        {FIELD(CorruptionSheet, immune, FIELD_CHOICE), .label = "Immune",
         .help = "to being frightened", .choices = TEXTS("no", "fear"),
         .spellings = (const char *const[]){"none", "frightened"}, .key = true, .more = true,
         .since = 2},
        {FIELD(CorruptionSheet, source, FIELD_TEXT), .secret = true},
        {FIELD(CorruptionSheet, unrested, FIELD_YES_NO), .secret = true, .own = true},
        {FIELD(CorruptionSheet, rested_by, FIELD_SECONDS), .secret = true, .own = true,
         .since = 2}),
};

int corruption_save(const Character *who, Ability ability)
{
    const CorruptionSheet *sheet = who->sheet;
    return sheet->saves[ability] == NONE ? corruption_modifier(who, ability)
                                         : sheet->saves[ability];
}

int corruption_limit(const Character *who)
{
    return MAX(corruption_modifier(who, WIS), 1);
}
