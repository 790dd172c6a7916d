/* A Call of Cthulhu actor. What has not been rolled yet is null. */
#include "exchange/actors/foundry.h"

/* The skill's id is the same in every language; older files have only its name. */
static bool is_mythos(const cJSON *item)
{
    const char *id = foundry_text(item, "flags.CoC7.cocidFlag.id");
    return foundry_is(item, "skill") && (g_str_equal(id, "i.skill.cthulhu-mythos") ||
                                         (strstr(foundry_text(item, "name"), "Cthulhu") &&
                                          !strchr(foundry_text(item, "name"), '(')));
}

/* A skill is the sum of its adjustments, which from version 8 hold its base. Before that, anyone
 * but an investigator had a value of their own. */
static double skill_value(const Actor *actor, const cJSON *item)
{
    const cJSON *stats = foundry_stats(item);
    double total = 0;
    EACH_JSON (part, json_member(stats, "adjustments"))
        total += sheet_json_number(actor->sheet, "mythos", part, 0);
    if (json_path(stats, "adjustments.base"))
        return total;
    double value = sheet_json_number(actor->sheet, "value", json_member(stats, "value"), -1);
    if (value >= 0 && !foundry_is(actor->root, "character"))
        return value;
    return total + foundry_formula(actor, item, json_member(stats, "base"));
}

/* An effect names a skill by its name or by its id. */
static void read_mythos(const Actor *actor, const cJSON *item)
{
    const char *const keys[] = {foundry_text(item, "name"), "i.skill.cthulhu-mythos"};
    double value = skill_value(actor, item);
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        value = active_effects_apply(actor, text_format("skills.%s.value", keys[i]), value);
        value = active_effects_apply(actor, text_format("skills.%s.system.value", keys[i]), value);
    }
    sheet_set_total(actor->sheet, "mythos", value);
}

static double stat(const Actor *actor, const char *path)
{
    return active_effects_apply(actor, path, foundry_number(actor, path, NAN));
}

/* Pulp rules double the usual maximum, and the file does not say whether they are in use; but
 * present hit points above the usual show that it is not the one. */
static void read_hit_points(const Actor *actor)
{
    double present = foundry_number(actor, "attribs.hp.value", NAN);
    double usual = floor(
        (stat(actor, "characteristics.con.value") + stat(actor, "characteristics.siz.value")) / 10);
    double most = stat(actor, "attribs.hp.max");
    if (!(most > 0))
        most = present > usual ? NAN : usual;
    if (!isnan(most) || !isnan(present))
        sheet_set_total(actor->sheet, "hp",
                        isnan(most) && actor->sheet->is_monster ? present : most);
}

void foundry_read_coc7(Actor *actor)
{
    static const char *const paths[][2] = {
        {"pow", "characteristics.pow.value"}, {"int", "characteristics.int.value"},
        {"dex", "characteristics.dex.value"}, {"san", "attribs.san.value"},
        {"luck", "attribs.lck.value"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++)
        if (!isnan(foundry_number(actor, paths[i][1], NAN)))
            sheet_set_total(actor->sheet, paths[i][0], stat(actor, paths[i][1]));
    const char *player = foundry_text(actor->stats, "infos.playername");
    if (*player)
        sheet_set(actor->sheet, "player", player);
    const cJSON *item = json_first(actor->items);
    while (item && !is_mythos(item))
        item = item->next;
    if (item)
        read_mythos(actor, item);
    read_hit_points(actor);
}
