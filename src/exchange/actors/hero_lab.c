/* Hero Lab's XML output, and its portfolios: a zip file with that output for each character, or in
 * old versions one XML file with a stat block for each hero. Its numbers are totals. */
#include "exchange/actors/actors.h"
#include "exchange/blocks/blocks.h"
#include "exchange/reading/pathfinder.h"
#include "exchange/reading/scores.h"
#include "exchange/syntax/plain.h"

static const char *attribute(const Xml *element, const char *name)
{
    return xml_attribute(element, name) ? xml_attribute(element, name) : "";
}

/* "Bluff +3, Heal +1": the attributes `name` and `value` of each such child that is active. */
static const char *list_of(const Xml *list, const char *child, const char *name, const char *value)
{
    GString *text = g_string_new(NULL);
    EACH_XML (item, list, child)
        if (!text_same(xml_attribute(item, "active"), "no"))
            text_append_item(text, ", ", "%s %s", attribute(item, name), attribute(item, value));
    return text_scratch_string(text);
}

static const char *specials_of(const Xml *character, const char *list, const char *name)
{
    return list_of(xml_child(character, list), "special", name, "");
}

/* A score that a creature lacks has a dash for its text. */
static void read_scores(ImportSheet *sheet, const Xml *character)
{
    EACH_XML (score, xml_child(character, "attributes"), "attribute") {
        const Xml *value = xml_child(score, "attrvalue");
        const char *shown = attribute(value, "text");
        Ability ability = scores_ability(xml_attribute(score, "name"));
        if (ability == ABILITY_COUNT)
            continue;
        if (*shown && !g_ascii_isdigit(*shown))
            sheet_set_number(sheet, ability_names[ability], NONE);
        else
            sheet_set_leading(sheet, ability_names[ability], xml_attribute(value, "modified"));
    }
}

static const char *find_saves(const Xml *saves)
{
    const char *remarks =
        attribute(xml_child(xml_child(saves, "allsaves"), "situationalmodifiers"), "text");
    EACH_XML (save, saves, "save")
        if (text_same(xml_attribute(save, "abbr"), "Will"))
            return text_format("%s; %s; %s", list_of(saves, "save", "abbr", "save"), remarks,
                               attribute(xml_child(save, "situationalmodifiers"), "text"));
    return NULL;
}

static void read_numbers(ImportSheet *sheet, const Xml *character)
{
    static const char *const lists[] = {"auras", "attack", "defensive", "otherspecials"};
    const Xml *health = xml_child(character, "health");
    const Xml *skills = xml_child(character, "skills");
    const char *rating = label_at(attribute(xml_child(character, "challengerating"), "text"), "CR");
    g_autoptr(GString) abilities = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        EACH_XML (special, xml_child(character, lists[i]), "special")
            pathfinder_add_ability(abilities, xml_attribute(special, "name"), NULL,
                                   xml_text(special, "description"));
    read_scores(sheet, character);
    PathfinderEntries entries = {
        .rating = sheet->is_monster ? rating : NULL,
        .type = list_of(xml_child(character, "types"), "type", "name", ""),
        .init = xml_attribute(xml_child(character, "initiative"), "total"),
        .ac = xml_attribute(xml_child(character, "armorclass"), "ac"),
        .hp = xml_attribute(health, "hitpoints"),
        .hit_dice = *attribute(health, "hitdice")
                        ? attribute(health, "hitdice")
                        : text_format("%s HD", attribute(xml_child(character, "classes"), "level")),
        .saves = find_saves(xml_child(character, "saves")),
        .defenses = specials_of(character, "defensive", "name"),
        .immune = xml_child(character, "immunities") ? specials_of(character, "immunities", "name")
                                                     : NULL,
        .skills = skills ? list_of(skills, "skill", "name", "value") : NULL,
        .aura = specials_of(character, "auras", "shortname"),
        .special_attacks = specials_of(character, "attack", "shortname"),
        .abilities = abilities,
    };
    pathfinder_read(sheet, &entries);
    if (*attribute(character, "playername"))
        sheet_set(sheet, "player", attribute(character, "playername"));
}

/* Every character has a CR here, so its role tells whether it is a player's. */
static void read_character(Reading *reading, const Xml *character, bool is_companion)
{
    ImportSheet *sheet = reading_sheet(reading, xml_attribute(character, "name"), 0);
    if (sheet) {
        sheet->is_monster = is_companion || text_same(xml_attribute(character, "role"), "npc");
        read_numbers(sheet, character);
    }
    EACH_XML (companion, xml_child(character, "minions"), "character")
        read_character(reading, companion, true);
}

/* Its block has the name in capitals. */
static char *old_block(const Xml *hero)
{
    g_autofree char *name = plain_text(attribute(hero, "heroname"));
    g_autofree char *capitals = g_utf8_strup(g_strstrip(name), -1);
    g_autofree char *plain = plain_text(xml_text(hero, "statblock"));
    const char *at = strstr(plain, capitals);
    return at ? g_strdup_printf("%.*s%s%s", (int)(at - plain), plain, name, at + strlen(capitals))
              : g_steal_pointer(&plain);
}

static void read_old_hero(Reading *reading, const Xml *hero)
{
    g_autofree char *block = old_block(hero);
    GPtrArray *sheets = reading->import->sheets;
    guint first = sheets->len;
    if (!pathfinder_blocks_read(reading, block))
        return;
    reading->import->format = "a Hero Lab portfolio";
    for (guint i = first; i < sheets->len; i++) {
        ImportSheet *sheet = sheets->pdata[i];
        sheet->line = hero->line;
        sheet->is_monster = text_same(xml_attribute(hero, "isally"), "no");
        if (i == first && *attribute(hero, "playername"))
            sheet_set(sheet, "player", attribute(hero, "playername"));
    }
}

void hero_lab_read(Reading *reading, const Xml *character)
{
    bool is_output = character->parent && g_str_equal(character->parent->name, "public");
    if (xml_child(character, "statblock"))
        read_old_hero(reading, character);
    else if (is_output && !find_saves(xml_child(character, "saves")))
        reading_format(reading, "a Hero Lab character of another game", "another");
    else if (is_output && reading_format(reading, "Hero Lab's XML for Pathfinder 1e", "pf1"))
        read_character(reading, character, false);
}

static bool visit_character(const Xml *character, void *context)
{
    Reading *reading = context;
    hero_lab_read(reading, character);
    return !reading->error;
}

bool hero_lab_read_portfolio(Reading *reading, Archive *archive)
{
    if (!archive_has(archive, "index.xml"))
        return false;
    bool found = false;
    const char *name = NULL;
    for (size_t i = 0; (name = archive_name(archive, i)) && !reading->error; i++) {
        if (!g_str_has_prefix(name, "statblocks_xml") || !g_str_has_suffix(name, ".xml"))
            continue;
        found = true;
        archive_visit(archive, name, TEXTS("character"), visit_character, reading, &reading->error);
    }
    if (!found)
        reading_refuse(reading, 0,
                       "the portfolio holds no XML stat blocks; save it again in Hero Lab");
    reading->import->format = "a Hero Lab portfolio";
    return true;
}
