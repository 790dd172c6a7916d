/* A Pathfinder 1e actor's totals, as Foundry shows them, but without passing conditions. */
#include "exchange/actors/pf1_changes.h"
#include "exchange/reading/pathfinder.h"
#include "exchange/syntax/plain.h"

enum { CLASS_SKILL_BONUS = 3, MODIFIER_MIN = -5, NEGATIVE_LEVEL_HIT_POINTS = 5 };

static void set(const Pf1 *pf1, const char *field, double total)
{
    sheet_set_total(pf1->actor->sheet, field, total);
}

static double negative_levels(const Pf1 *pf1)
{
    return fabs(foundry_number(pf1->actor, "attributes.energyDrain", 0));
}

static int age_change(const Pf1 *pf1, Ability ability)
{
    static const struct {
        const char *category;
        int changes[ABILITY_COUNT];
    } ages[] = {
        {"young", {-2, 2, -2, 0, -2, 0}},
        {"middle", {-1, -1, -1, 1, 1, 1}},
        {"old", {-3, -3, -3, 2, 2, 2}},
        {"venerable", {-6, -6, -6, 3, 3, 3}},
    };
    const cJSON *age = json_path(pf1->actor->stats, "traits.ageCategory");
    const char *category = cJSON_IsString(age) ? age->valuestring : foundry_text(age, "base");
    for (size_t i = 0; i < G_N_ELEMENTS(ages); i++)
        if (g_str_has_prefix(category, ages[i].category))
            return ages[i].changes[ability];
    return 0;
}

static double ability_part(const Pf1 *pf1, Ability ability, const char *part, double fallback)
{
    return foundry_number(pf1->actor, text_format("abilities.%s.%s", ability_names[ability], part),
                          fallback);
}

static bool lacks_ability(const Pf1 *pf1, Ability ability)
{
    return json_path(pf1->actor->stats,
                     text_format("abilities.%s.value", ability_names[ability])) &&
           isnan(ability_part(pf1, ability, "value", NAN));
}

/* A formula that refers to a later ability gets it as it is before its changes. */
static void start_score(Pf1 *pf1, Ability ability)
{
    if (lacks_ability(pf1, ability))
        return;
    double base = ability_part(pf1, ability, "value", 10);
    pf1->scores[ability] =
        base + (base != 0 ? age_change(pf1, ability) : 0) - ability_part(pf1, ability, "drain", 0);
    pf1->modifiers[ability] = scores_modifier(pf1->scores[ability]);
}

/* Damage and penalties lower the modifier, and leave the score. A score of 0 is meant as none, yet
 * Foundry counts its −5, which packs make up for. */
static void read_score(Pf1 *pf1, Ability ability)
{
    const Actor *actor = pf1->actor;
    const char *name = ability_names[ability];
    if (!lacks_ability(pf1, ability)) {
        double damage = ability_part(pf1, ability, "damage", 0);
        double penalty = fabs(pf1_changed(pf1, -fabs(ability_part(pf1, ability, "userPenalty", 0)),
                                          0, TEXTS(text_format("%sPen", name))));
        double score = pf1_changed(pf1, pf1->scores[ability], 0, TEXTS(name));
        double modifier = scores_modifier(score) - floor(penalty / 2) - floor(damage / 2);
        pf1->scores[ability] = score;
        pf1->modifiers[ability] =
            pf1_changed(pf1, modifier < MODIFIER_MIN ? MODIFIER_MIN : modifier, 0,
                        TEXTS(text_format("%sMod", name)));
        if (damage > 0 || penalty > 0 || ability_part(pf1, ability, "drain", 0) > 0)
            sheet_note(actor->sheet, "the totals include the damage, drain or penalty to %s", name);
    }
    if (lacks_ability(pf1, ability) || ability_part(pf1, ability, "value", 10) == 0)
        sheet_set_number(actor->sheet, name, NONE);
    else
        set(pf1, name, pf1->scores[ability] < 0 ? 0 : pf1->scores[ability]);
}

/* The ability that is named at `path`: the usual one if the key is missing, and "" for none. */
static const char *ability_at(const Pf1 *pf1, const char *path, const char *usual)
{
    return json_path(pf1->actor->stats, path) ? foundry_text(pf1->actor->stats, path) : usual;
}

static double modifier_of(const Pf1 *pf1, const char *name)
{
    Ability ability = scores_ability(name);
    return ability < ABILITY_COUNT ? pf1->modifiers[ability] : 0;
}

static double class_save(const Pf1 *pf1, const cJSON *class, const char *save)
{
    const cJSON *entry = json_member(json_member(foundry_stats(class), "savingThrows"), save);
    const char *rate = cJSON_IsString(entry) ? entry->valuestring : json_text(entry, "value");
    double dice = pf1_class_hit_dice(pf1, class);
    bool is_prestige = g_str_equal(pf1_class_kind(class), "prestige");
    if (text_same(rate, "custom"))
        return foundry_formula(pf1->actor, class, json_member(entry, "custom"));
    if (g_str_equal(pf1_class_kind(class), "mythic") || text_same(rate, ""))
        return 0;
    if (text_same(rate, "high"))
        return is_prestige ? floor((dice + 1) / 2) : 2 + floor(dice / 2);
    return !rate || text_same(rate, "low") ? floor((dice + is_prestige) / 3) : NAN;
}

static void read_save(const Pf1 *pf1, const char *save, const char *usual)
{
    const char *entry = text_format("attributes.savingThrows.%s", save);
    double own = modifier_of(pf1, ability_at(pf1, text_format("%s.ability", entry), usual));
    EACH_POINTER (const cJSON, item, pf1->classes)
        own += class_save(pf1, item, save);
    double start =
        foundry_number(pf1->actor, text_format("%s.base", entry), 0) - negative_levels(pf1);
    set(pf1, save, pf1_changed(pf1, start, own, TEXTS("allSavingThrows", save)));
}

/* Class skills are an object of flags, or in later versions a list. */
static bool is_class_skill(const Pf1 *pf1, const char *const *keys)
{
    EACH_POINTER (const cJSON, item, pf1->items) {
        EACH_JSON (skill, json_member(foundry_stats(item), "classSkills")) {
            const char *key = cJSON_IsTrue(skill) ? skill->string : skill->valuestring;
            if (key && g_strv_contains(keys, key))
                return true;
        }
    }
    return false;
}

/* Until version 12, a skill had a key of three letters. */
static void read_skill(const Pf1 *pf1, const char *name, const char *old_key, const char *usual)
{
    const char *key = json_member(json_member(pf1->actor->stats, "skills"), name) ? name : old_key;
    double ranks = foundry_number(pf1->actor, text_format("skills.%s.rank", key), 0);
    const char *ability = ability_at(pf1, text_format("skills.%s.ability", key), usual);
    bool is_favoured =
        ranks > 0 &&
        (cJSON_IsTrue(json_path(pf1->actor->stats, text_format("skills.%s.cs", key))) ||
         is_class_skill(pf1, TEXTS(name, old_key)));
    const char *const *targets =
        TEXTS("skills", text_format("%sSkills", ability), text_format("skill.%s", name),
              text_format("skill.%s", old_key), text_format("skill.~%s", name),
              text_format("skill.~%s", old_key), ranks > 0 ? NULL : "unskills");
    double start = ranks + (is_favoured ? CLASS_SKILL_BONUS : 0) - negative_levels(pf1);
    set(pf1, name, pf1_changed(pf1, start, 0, targets) + modifier_of(pf1, ability));
}

/* Initiative is a check of its ability. Packs from before Foundry 10 left that blank for Dex. */
static void read_initiative(const Pf1 *pf1)
{
    const char *ability = ability_at(pf1, "attributes.init.ability", "dex");
    if (!*ability && !json_member(pf1->actor->root, "system"))
        ability = "dex";
    const char *const *targets =
        TEXTS("init", *ability ? "allChecks" : NULL, text_format("%sChecks", ability));
    set(pf1, "init",
        pf1_changed(pf1, foundry_number(pf1->actor, "attributes.init.value", 0), 0, targets) +
            modifier_of(pf1, ability));
}

/* A world may work hit points out by settings of its own. Its classes then keep the one die that
 * they start with. */
static void read_hit_points(const Pf1 *pf1)
{
    double base = foundry_number(pf1->actor, "attributes.hp.base", 0);
    double rolled = 0;
    double first_dice = 0;
    double favoured = 0;
    bool has_later_levels = pf1->hit_dice > pf1->classes->len;
    EACH_POINTER (const cJSON, item, pf1->classes) {
        const cJSON *stats = foundry_stats(item);
        rolled += json_number(stats, "hp", 0);
        first_dice += json_int(stats, "level", 1) > 0 ? json_int(stats, "hd", 0) : 0;
        favoured += json_int(json_path(stats, "fc.hp"), "value", 0);
    }
    bool is_automatic = base == 0 && (rolled == 0 || (has_later_levels && rolled <= first_dice));
    double own = rolled + favoured +
                 pf1->hit_dice * modifier_of(pf1, ability_at(pf1, "attributes.hpAbility", "con"));
    double total = pf1_changed(pf1, base, own, TEXTS("mhp")) -
                   NEGATIVE_LEVEL_HIT_POINTS * negative_levels(pf1);
    set(pf1, "hp", is_automatic ? NAN : total);
}

/* One line of a note on saves: "+[[2]] racial against fear". NAN if it gives no number. */
static double fear_bonus(const Pf1 *pf1, const cJSON *item, const char *line)
{
    const char *opening = strstr(line, "[[");
    const char *closing = opening ? strstr(opening, "]]") : NULL;
    int bonus = 0;
    if (!closing)
        return pathfinder_fear_bonus(line, &bonus) ? (double)bonus : NAN;
    g_autoptr(cJSON) formula = cJSON_CreateString(text_between(opening + 2, closing));
    return (opening > line && opening[-1] == '-' ? -1 : 1) *
           foundry_formula(pf1->actor, item, formula);
}

/* Adds what an item's notes on Will saves give against fear to `bonus`, and what they make it
 * immune to to `immunities`. Returns whether there was any such bonus. */
static bool read_notes(const Pf1 *pf1, const cJSON *item, double *bonus, GString *immunities)
{
    bool found = false;
    EACH_JSON (note, json_member(foundry_stats(item), "contextNotes")) {
        if (!g_strv_contains(TEXTS("will", "allSavingThrows"), pf1_target(note)))
            continue;
        g_auto(GStrv) lines = g_strsplit(foundry_text(note, "text"), "\n", -1);
        for (char **line = lines; *line; line++) {
            if (label_at(*line, "Immune|Immunity")) {
                g_string_append_printf(immunities, "%s, ", *line);
            } else if (label_after(*line, "fear") && !label_after(*line, "allies") &&
                       strpbrk(*line, "+[")) {
                *bonus += fear_bonus(pf1, item, *line);
                found = true;
            }
        }
    }
    return found;
}

static void read_nature(const Pf1 *pf1)
{
    const Actor *actor = pf1->actor;
    g_autoptr(GString) immunities = g_string_new(NULL);
    g_autoptr(GString) types = g_string_new(NULL);
    foundry_gather(json_path(actor->stats, "traits.ci"), immunities);
    foundry_gather(json_path(actor->stats, "traits.di"), immunities);
    foundry_gather(json_path(actor->stats, "traits.creatureTypes"), types);
    double bravery = 0;
    bool is_brave = false;
    EACH_POINTER (const cJSON, item, pf1->items) {
        foundry_gather(json_member(foundry_stats(item), "creatureType"), types);
        foundry_gather(json_member(foundry_stats(item), "creatureTypes"), types);
        if (foundry_is(item, "class") && g_str_equal(pf1_class_kind(item), "racial"))
            foundry_gather(json_member(item, "name"), types);
        bool has_bonus = read_notes(pf1, item, &bravery, immunities);
        bool is_bravery =
            foundry_is(item, "feat") && label_at(foundry_text(item, "name"), "Bravery");
        bravery = is_bravery && !has_bonus ? NAN : bravery;
        is_brave = is_brave || has_bonus || is_bravery;
    }
    pathfinder_read(actor->sheet,
                    &(PathfinderEntries){.type = types->str, .immune = immunities->str});
    if (is_brave)
        set(pf1, "bravery", bravery);
}

/* Templates raise a rating. Below 1 they do so by steps, which are not followed here. */
static void read_rating(const Pf1 *pf1)
{
    double base = cJSON_GetNumberValue(json_path(pf1->actor->stats, "details.cr.base"));
    double offset = 0;
    EACH_POINTER (const cJSON, item, pf1->items)
        if (!isnan(base))
            offset +=
                foundry_formula(pf1->actor, item, json_member(foundry_stats(item), "crOffset"));
    foundry_set_rating(pf1->actor,
                       offset == 0 || (base >= 1 && base + offset >= 1) ? base + offset : NAN);
}

/* An actor that was converted from a stat block may have that in its notes, and has its auras as
 * features named "Aura: …". */
static void read_abilities(const Pf1 *pf1)
{
    const Actor *actor = pf1->actor;
    g_autofree char *notes = plain_text(foundry_text(actor->stats, "details.notes.value"));
    bool is_block = label_number(notes, "Fort", &(int){0}) && label_number(notes, "Cha", &(int){0});
    g_autoptr(GString) auras = g_string_new(foundry_text(actor->stats, "traits.aura.custom"));
    g_autoptr(GString) abilities = g_string_new(NULL);
    EACH_POINTER (const cJSON, item, pf1->items) {
        const char *name = foundry_text(item, "name");
        const char *kind = foundry_text(foundry_stats(item), "abilityType");
        if (g_strv_contains(TEXTS("su", "ex", "sp"), kind))
            pathfinder_add_ability(abilities, name, text_capital(kind),
                                   foundry_text(foundry_stats(item), "description.value"));
        if (text_take(&name, "Aura: ") && g_ascii_isalpha(*name))
            text_append_item(auras, ", ", "%s", name);
    }
    g_string_replace(auras, "Dc ", "DC ", 0);
    pathfinder_read(actor->sheet, &(PathfinderEntries){.block = is_block ? notes : NULL,
                                                       .aura = auras->str,
                                                       .abilities = abilities});
}

void foundry_read_pf1(Actor *actor)
{
    Pf1 pf1;
    pf1_init(&pf1, actor);
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++)
        start_score(&pf1, ability);
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++)
        read_score(&pf1, ability);
    read_save(&pf1, "will", "wis");
    read_save(&pf1, "fort", "con");
    read_save(&pf1, "ref", "dex");
    read_skill(&pf1, "heal", "hea", "wis");
    read_skill(&pf1, "diplomacy", "dip", "cha");
    read_skill(&pf1, "bluff", "blf", "cha");
    read_skill(&pf1, "intimidate", "int", "cha");
    read_initiative(&pf1);
    read_nature(&pf1);
    if (pf1.hit_dice != 0) {
        set(&pf1, "level", pf1.hit_dice);
        read_hit_points(&pf1);
    }
    read_rating(&pf1);
    read_abilities(&pf1);
}
