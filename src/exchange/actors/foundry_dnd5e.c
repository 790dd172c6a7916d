/* A D&D 5e actor. Its scores are stored as they are before active effects. */
#include "exchange/actors/foundry.h"

enum { ALERT_BONUS_OF_2014 = 5 };

typedef struct Hero {
    const Actor *actor;
    GHashTable *classes; /* from identifiers to items */
    double scores[ABILITY_COUNT];
    double level;
    double rating;
    double proficiency;
    bool is_of_2024;
} Hero;

static double modifier(const Hero *hero, Ability ability)
{
    return scores_modifier(hero->scores[ability]);
}

static double look_up(const char *path, const void *context)
{
    const Hero *hero = ((const Scope *)context)->totals;
    Ability ability = foundry_take_ability(&path);
    if (ability < ABILITY_COUNT && g_str_equal(path, ".mod"))
        return modifier(hero, ability);
    if (ability < ABILITY_COUNT)
        return g_str_equal(path, ".value") ? hero->scores[ability] : NAN;
    if (g_str_equal(path, "prof") || g_str_equal(path, "attributes.prof"))
        return hero->proficiency;
    if (g_str_equal(path, "details.level"))
        return hero->level;
    if (g_str_equal(path, "details.cr"))
        return hero->rating;
    if (!text_take(&path, "classes.") || !g_str_has_suffix(path, ".levels"))
        return NAN;
    g_autofree char *name = g_strndup(path, strcspn(path, "."));
    return json_int(foundry_stats(g_hash_table_lookup(hero->classes, name)), "levels", 0);
}

static void read_classes(Hero *hero)
{
    EACH_JSON (item, hero->actor->items) {
        const cJSON *stats = foundry_stats(item);
        if (!foundry_is(item, "class"))
            continue;
        const char *name = *foundry_text(stats, "identifier") ? json_text(stats, "identifier")
                                                              : foundry_text(item, "name");
        g_hash_table_insert(hero->classes, g_strdelimit(g_ascii_strdown(name, -1), " ", '-'),
                            (cJSON *)item);
        hero->level +=
            sheet_json_number(hero->actor->sheet, "levels", json_member(stats, "levels"), 1);
        hero->is_of_2024 |= g_str_equal(foundry_text(stats, "source.rules"), "2024");
    }
    hero->rating = cJSON_GetNumberValue(json_path(hero->actor->stats, "details.cr"));
    double rank = fmax(hero->level, hero->actor->sheet->is_monster ? hero->rating : 0);
    hero->proficiency =
        active_effects_apply(hero->actor, "attributes.prof", floor((fmax(rank, 1) + 7) / 4));
}

static void read_scores(Hero *hero)
{
    const Actor *actor = hero->actor;
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        const char *path = text_format("abilities.%s.value", ability_names[ability]);
        double base = foundry_number(actor, path, NAN);
        hero->scores[ability] = active_effects_apply(actor, path, base);
        if (!isnan(base))
            sheet_set_total(actor->sheet, ability_names[ability], hero->scores[ability]);
    }
}

static bool has_flag(const Hero *hero, const char *name)
{
    const char *path = text_format("flags.dnd5e.%s", name);
    return active_effects_apply(hero->actor, path,
                                cJSON_IsTrue(json_path(hero->actor->root, path))) > 0;
}

/* What is added to an ability's rolls of a kind, "check" or "save", and to all of that kind. */
static double roll_bonus(const Hero *hero, Ability ability, const char *kind)
{
    const char *name = ability_names[ability];
    return active_effects_bonus(hero->actor, text_format("abilities.%s.bonuses.%s", name, kind),
                                text_format("abilities.%s.%s.roll.bonus", name, kind)) +
           active_effects_bonus(hero->actor, text_format("bonuses.abilities.%s", kind),
                                text_format("rolls.ability.%s.bonus", kind));
}

/* The rules of 2024 changed what these features add. A character's classes tell the edition. */
static double initiative_features(const Hero *hero, Ability ability)
{
    if (hero->is_of_2024)
        return has_flag(hero, "initiativeAlert") ? hero->proficiency : 0;
    double bonus = has_flag(hero, "initiativeAlert") ? ALERT_BONUS_OF_2014 : 0;
    if (has_flag(hero, "remarkableAthlete") && ability <= CON)
        return bonus + ceil(hero->proficiency / 2);
    return bonus + (has_flag(hero, "jackOfAllTrades") ? floor(hero->proficiency / 2) : 0);
}

/* The oldest versions have the bonus in `value`, and a total in `bonus`. */
static void read_initiative(const Hero *hero)
{
    const Actor *actor = hero->actor;
    Ability named = scores_ability(foundry_text(actor->stats, "attributes.init.ability"));
    Ability ability = named < ABILITY_COUNT ? named : DEX;
    double bonus =
        json_path(actor->stats, "attributes.init.value")
            ? active_effects_bonus(actor, "attributes.init.value", NULL)
            : active_effects_bonus(actor, "attributes.init.bonus", "attributes.init.roll.bonus");
    sheet_set_total(actor->sheet, "init",
                    modifier(hero, ability) + bonus + roll_bonus(hero, ability, "check") +
                        initiative_features(hero, ability));
}

static void read_save(const Hero *hero, Ability ability)
{
    const Actor *actor = hero->actor;
    const char *name = ability_names[ability];
    const char *path = text_format("abilities.%s.proficient", name);
    const cJSON *stored = json_path(actor->stats, path);
    double proficient =
        active_effects_apply(actor, path, cJSON_IsNumber(stored) ? stored->valuedouble : 0);
    if (proficient > 1 || has_flag(hero, "diamondSoul") ||
        active_effects_apply(actor, "rolls.ability.save.proficiency", 0) >= 1)
        proficient = 1;
    if (sheet_text(actor->sheet, name))
        sheet_set_total(actor->sheet, text_format("%s-save", name),
                        modifier(hero, ability) + floor(proficient * hero->proficiency) +
                            roll_bonus(hero, ability, "save"));
}

/* A class records what was gained at each level: a roll, "max" or "avg". */
static double class_hit_points(const Hero *hero, const cJSON *stats)
{
    const char *die = foundry_text(stats, json_member(stats, "hd") ? "hd.denomination" : "hitDice");
    double sides = text_take(&die, "d") ? (double)text_take_digits(&die) : NAN;
    EACH_JSON (advancement, json_member(stats, "advancement")) {
        if (!foundry_is(advancement, "HitPoints"))
            continue;
        double total = 0;
        EACH_JSON (level, json_member(advancement, "value")) {
            double gain = cJSON_GetNumberValue(level);
            if (cJSON_IsString(level))
                gain = g_str_equal(level->valuestring, "max") ? sides : sides / 2 + 1;
            gain += modifier(hero, CON);
            total += gain < 1 ? 1 : gain;
        }
        return total;
    }
    return NAN;
}

/* A character's stored maximum, if there is one, overrides what its classes give. */
static void read_hit_points(const Hero *hero)
{
    const Actor *actor = hero->actor;
    double most = foundry_number(actor, "attributes.hp.max", NAN);
    if (isnan(most) && hero->level == 0)
        return;
    if (isnan(most)) {
        most = active_effects_bonus(actor, "attributes.hp.bonuses.level", NULL) * hero->level +
               active_effects_bonus(actor, "attributes.hp.bonuses.overall", NULL);
        EACH_JSON (item, actor->items)
            if (foundry_is(item, "class"))
                most += class_hit_points(hero, foundry_stats(item));
    }
    sheet_set_total(actor->sheet, "hp", active_effects_apply(actor, "attributes.hp.max", most));
}

void foundry_read_dnd5e(Actor *actor)
{
    g_autoptr(GHashTable) classes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Hero hero = {actor, .classes = classes, .scores = {NAN, NAN, NAN, NAN, NAN, NAN}};
    actor->look_up = look_up;
    actor->totals = &hero;
    read_classes(&hero);
    read_scores(&hero);
    read_initiative(&hero);
    for (Ability ability = INT; ability < ABILITY_COUNT; ability++)
        read_save(&hero, ability);
    read_hit_points(&hero);
    foundry_set_rating(actor, hero.rating);
    if (g_strv_contains(TEXTS("flat", "natural"), foundry_text(actor->stats, "attributes.ac.calc")))
        actor->sheet->ac = json_int(json_path(actor->stats, "attributes.ac"), "flat", NONE);
    g_autoptr(GString) immunities = g_string_new(NULL);
    foundry_gather(json_path(actor->stats, "traits.ci.value"), immunities);
    if (label_after(immunities->str, "frightened") ||
        active_effects_add_word(actor, "traits.ci.value", "frightened"))
        sheet_set(actor->sheet, "immune", "fear");
}
