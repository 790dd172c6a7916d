/* An investigator from The Dhole's House. The JSON is made from XML, so every number is a string,
 * and a list of one may be a bare object. */
#include "exchange/actors/actors.h"

static void read_number(ImportSheet *sheet, const char *name, const cJSON *item)
{
    int number = (int)sheet_json_number(sheet, name, item, NONE);
    if (number != NONE)
        sheet_set_number(sheet, name, number);
}

static void read_skill(ImportSheet *sheet, const cJSON *skill)
{
    if (text_same(json_text(skill, "name"), "Cthulhu Mythos"))
        read_number(sheet, "mythos", json_member(skill, "value"));
}

bool dholes_house_read(Reading *reading, const cJSON *root)
{
    static const char *const keys[][2] = {
        {"pow", "POW"}, {"int", "INT"}, {"dex", "DEX"}, {"luck", "Luck"}, {"san", "Sanity"}};
    const cJSON *investigator = json_member(root, "Investigator");
    if (!cJSON_IsObject(investigator))
        return false;
    reading_format(reading, "a Dhole's House investigator for Call of Cthulhu", "coc7");
    ImportSheet *sheet =
        reading_sheet(reading, json_text(json_member(investigator, "PersonalDetails"), "Name"), 0);
    if (!sheet)
        return true;
    const cJSON *characteristics = json_member(investigator, "Characteristics");
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        read_number(sheet, keys[i][0], json_member(characteristics, keys[i][1]));
    sheet_set_leading(sheet, "hp", json_text(characteristics, "HitPtsMax"));
    const cJSON *skills = json_path(investigator, "Skills.Skill");
    read_skill(sheet, skills);
    EACH_JSON (skill, skills)
        read_skill(sheet, skill);
    return true;
}
