/* A Monster of Combat Manager, in its bestiary or in a saved party or fight. Its elements are the
 * entries of a stat block. */
#include "exchange/actors/actors.h"
#include "exchange/reading/pathfinder.h"
#include "exchange/reading/scores.h"

static const char *text_or_empty(const Xml *monster, const char *name)
{
    return xml_text(monster, name) ? xml_text(monster, name) : "";
}

/* Once a monster has been edited, its numbers are newer than its texts. A missing score is nil. */
static const char *find_scores(const Xml *monster)
{
    const char *line = xml_text(monster, "AbilitiyScores");
    if (!xml_child(monster, "Wisdom") || text_same(xml_text(monster, "StatsParsed"), "false"))
        return line ? line : xml_text(monster, "AbilityScores");
    GString *scores = g_string_new(NULL);
    for (const char *const *name = ability_labels; *name; name++) {
        const char *score = text_or_empty(monster, *name);
        g_string_append_printf(scores, "%.3s %s, ", *name, *score ? score : "—");
    }
    return text_scratch_string(scores);
}

static const char *find_saves(const Xml *monster)
{
    const char *line = text_or_empty(monster, "Saves");
    if (!xml_child(monster, "Will"))
        return line;
    const char *will = strstr(line, "Will ");
    const char *remarks = will ? will + strcspn(will, "(;") : "";
    return text_format("Fort %s, Ref %s, Will %s %s; %s", text_or_empty(monster, "Fort"),
                       text_or_empty(monster, "Ref"), text_or_empty(monster, "Will"), remarks,
                       *remarks ? "" : text_or_empty(monster, "Save_Mods"));
}

static GString *write_abilities(const Xml *monster)
{
    GString *abilities = g_string_new(NULL);
    const Xml *list = xml_child(monster, "SpecialAbilitiesList");
    if (!xml_child(list, "SpecialAbility"))
        pathfinder_add_ability(abilities, NULL, NULL, xml_text(monster, "SpecialAbilities"));
    EACH_XML (ability, list, "SpecialAbility")
        pathfinder_add_ability(abilities, xml_text(ability, "Name"), xml_text(ability, "Type"),
                               xml_text(ability, "Text"));
    return abilities;
}

/* A character that was added for its place in the order, and never filled in. */
static bool is_blank(const Xml *record, const Xml *monster)
{
    return text_same(xml_text(record, "IsBlank"), "true") &&
           text_same(xml_text(monster, "Will"), "0") &&
           g_str_has_prefix(find_scores(monster), "Str 10, Dex 10, Con 10, Int 10, Wis 10, Cha 10");
}

/* A party's or a fight's Character has the name, and says whose side it is on. */
bool combat_manager_read(Reading *reading, const Xml *record)
{
    const Xml *monster =
        g_str_equal(record->name, "Character") ? xml_child(record, "Monster") : record;
    if (!monster || !find_scores(monster) ||
        (!xml_child(monster, "Fort") && !xml_child(monster, "Saves")))
        return false;
    reading_format(reading, "Combat Manager's XML", "pf1");
    const char *name = xml_text(*text_or_empty(record, "Name") ? record : monster, "Name");
    ImportSheet *sheet = reading_sheet(reading, name, record->line);
    if (!sheet)
        return true;
    bool is_player = text_same(xml_text(record, "IsMonster"), "false");
    const char *hp =
        xml_child(record, "MaxHP") ? xml_text(record, "MaxHP") : xml_text(monster, "HP");
    sheet->is_monster = !is_player;
    if (is_blank(record, monster)) {
        pathfinder_read(sheet, &(PathfinderEntries){.init = xml_text(monster, "Init"), .hp = hp});
        sheet_note(sheet, "is a blank in Combat Manager, so its scores and saves are left unset");
        return true;
    }
    g_autoptr(GString) abilities = write_abilities(monster);
    PathfinderEntries entries = {
        .rating = is_player ? NULL : xml_text(monster, "CR"),
        .type = xml_text(monster, "Type"),
        .init = xml_text(monster, "Init"),
        .ac = xml_text(monster, "AC"),
        .hp = hp,
        .hit_dice = xml_text(monster, "HD"),
        .saves = find_saves(monster),
        .defenses = xml_text(monster, "DefensiveAbilities"),
        .immune = text_or_empty(monster, "Immune"),
        .scores = find_scores(monster),
        .skills = xml_text(monster, "Skills"),
        .aura = xml_text(monster, "Aura"),
        .melee = xml_text(monster, "Melee"),
        .special_attacks = xml_text(monster, "SpecialAttacks"),
        .abilities = abilities,
    };
    pathfinder_read(sheet, &entries);
    return true;
}
