/* A character from D&D Beyond. It stores base scores, and lists of modifiers by where they come
 * from; its totals are worked out here. */
#include "exchange/actors/actors.h"
#include "exchange/reading/scores.h"

enum { SCORE_CAP = 20 };

/* D&D Beyond's numbers for what a player has set by hand, and for a bonus that is the proficiency
 * bonus. */
enum { SAVE_OVERRIDE = 38, SAVE_OTHER_BONUS, SAVE_MAGIC_BONUS, SAVE_PROFICIENCY };
enum { BONUS_IS_PROFICIENCY = 1 };

typedef struct Hero {
    const cJSON *root;
    GPtrArray *modifiers; /* those in force */
    GHashTable *classes;  /* from a feature's id to its class; NULL before its level */
    double scores[ABILITY_COUNT];
    double level;
    double proficiency;
} Hero;

static double modifier_of(const Hero *hero, Ability ability)
{
    return scores_modifier(hero->scores[ability]);
}

static void *feature_key(const cJSON *object, const char *key)
{
    return GINT_TO_POINTER(json_int(object, key, 0));
}

static void read_classes(Hero *hero)
{
    EACH_JSON (class, json_member(hero->root, "classes")) {
        hero->level += json_int(class, "level", 0);
        EACH_JSON (feature, json_member(class, "classFeatures")) {
            const cJSON *definition = json_member(feature, "definition");
            bool is_reached =
                json_int(definition, "requiredLevel", 0) <= json_int(class, "level", 0);
            if (is_reached || !g_hash_table_contains(hero->classes, feature_key(definition, "id")))
                g_hash_table_insert(hero->classes, feature_key(definition, "id"),
                                    is_reached ? (cJSON *)class : NULL);
        }
    }
    hero->proficiency = floor((fmax(hero->level, 1) + 7) / 4);
}

/* Only the first class gives its proficiency in saves. */
static bool has_class_modifier(const Hero *hero, const cJSON *modifier)
{
    void *class = NULL;
    if (!g_hash_table_lookup_extended(hero->classes, feature_key(modifier, "componentId"), NULL,
                                      &class))
        return true;
    return class && (json_flag(class, "isStartingClass") ||
                     !cJSON_IsFalse(json_member(modifier, "availableToMulticlass")));
}

static bool is_in_use(const cJSON *item)
{
    const cJSON *definition = json_member(item, "definition");
    if (json_flag(definition, "canAttune") && !json_flag(item, "isAttuned"))
        return false;
    return !json_flag(definition, "isConsumable") &&
           (json_flag(item, "equipped") || !json_flag(definition, "canEquip"));
}

/* In the rules of 2024 a background raises scores, and then a species does not. */
static bool has_background_scores(const Hero *hero)
{
    EACH_JSON (feat, json_path(hero->root, "background.definition.grantedFeats"))
        if (json_text(feat, "name") && strstr(json_text(feat, "name"), "Ability Score"))
            return true;
    return false;
}

static void gather_modifiers(Hero *hero)
{
    bool skips_species = has_background_scores(hero);
    const cJSON *inventory = json_member(hero->root, "inventory");
    EACH_JSON (source, json_member(hero->root, "modifiers")) {
        EACH_JSON (modifier, source) {
            const char *subtype = json_text(modifier, "subType");
            if (!subtype || (inventory && text_same(source->string, "item")) ||
                (skips_species && text_same(source->string, "race") &&
                 g_str_has_suffix(subtype, "-score")) ||
                (text_same(source->string, "class") && !has_class_modifier(hero, modifier)))
                continue;
            g_ptr_array_add(hero->modifiers, (cJSON *)modifier);
        }
    }
    EACH_JSON (source, inventory) {
        const cJSON *granted =
            is_in_use(source) ? json_path(source, "definition.grantedModifiers") : NULL;
        EACH_JSON (modifier, granted)
            g_ptr_array_add(hero->modifiers, (cJSON *)modifier);
    }
}

static bool is(const cJSON *modifier, const char *type, const char *subtype)
{
    return text_same(json_text(modifier, "type"), type) &&
           text_same(json_text(modifier, "subType"), subtype);
}

static const char *restriction_of(const cJSON *modifier)
{
    return json_text(modifier, "restriction") ? json_text(modifier, "restriction") : "";
}

/* A number, an ability's modifier, the proficiency bonus, or the sum of those. */
static double value_of(const Hero *hero, const cJSON *modifier)
{
    double value = json_number(modifier, "value", 0);
    int stat = json_int(modifier, "statId", 0);
    if (stat >= 1 && stat <= ABILITY_COUNT)
        value += modifier_of(hero, (Ability)(stat - 1));
    EACH_JSON (type, json_member(modifier, "bonusTypes"))
        value += cJSON_GetNumberValue(type) == BONUS_IS_PROFICIENCY ? hero->proficiency : 0;
    return value;
}

/* These two pass over a modifier that holds only in some cases. */
static double sum_bonuses(const Hero *hero, const char *subtype)
{
    double sum = 0;
    EACH_POINTER (const cJSON, modifier, hero->modifiers)
        if (is(modifier, "bonus", subtype) && !*restriction_of(modifier))
            sum += value_of(hero, modifier);
    return sum;
}

static bool has(const Hero *hero, const char *type, const char *subtype)
{
    EACH_POINTER (const cJSON, modifier, hero->modifiers)
        if (is(modifier, type, subtype) && !*restriction_of(modifier))
            return true;
    return false;
}

static double stat_in(const Hero *hero, const char *list, Ability ability)
{
    EACH_JSON (stat, json_member(hero->root, list))
        if (json_int(stat, "id", 0) == (int)ability + 1)
            return json_number(stat, "value", NAN);
    return NAN;
}

/* Bonuses stop at 20, or at the maximum that one of them names. An item may set a score higher. */
static double work_out_score(const Hero *hero, Ability ability)
{
    const char *subtype = text_format("%s-score", ability_labels[ability]);
    double base = stat_in(hero, "stats", ability);
    double score = base;
    double cap = SCORE_CAP;
    double named_cap = 0;
    double least = 0;
    EACH_POINTER (const cJSON, modifier, hero->modifiers) {
        double value = json_number(modifier, "value", 0);
        int named = 0;
        if (is(modifier, "bonus", "ability-score-maximum") &&
            json_int(modifier, "statId", 0) == (int)ability + 1)
            cap += value;
        else if (is(modifier, "set", subtype))
            least = fmax(least, value);
        if (!is(modifier, "bonus", subtype))
            continue;
        score += value;
        if (label_number(restriction_of(modifier), "maximum of", &named) ||
            label_number(restriction_of(modifier), "maximum is now", &named))
            named_cap = fmax(named_cap, named);
    }
    double other = stat_in(hero, "bonusStats", ability);
    double override = stat_in(hero, "overrideStats", ability);
    if (override > 0 || isnan(base))
        return override > 0 ? override : NAN;
    return fmax(fmin(score, fmax(fmax(cap, named_cap), base)) + (isnan(other) ? 0 : other), least);
}

static double set_by_hand(const Hero *hero, int type, Ability ability, double fallback)
{
    const char *id = text_format("%d", ability + 1);
    EACH_JSON (entry, json_member(hero->root, "characterValues"))
        if (json_int(entry, "typeId", 0) == type &&
            (text_same(json_text(entry, "valueId"), id) ||
             json_int(entry, "valueId", 0) == (int)ability + 1))
            return json_number(entry, "value", fallback);
    return fallback;
}

/* Proficiency that is set by hand is 1 for none, 2 for half, 3 for whole and 4 for double. */
static double work_out_save(const Hero *hero, Ability ability)
{
    const char *subtype = text_format("%s-saving-throws", ability_labels[ability]);
    bool is_proficient =
        has(hero, "proficiency", subtype) || has(hero, "proficiency", "saving-throws");
    double degree = set_by_hand(hero, SAVE_PROFICIENCY, ability, is_proficient ? 3 : 1);
    double total = modifier_of(hero, ability) +
                   floor(hero->proficiency * (degree == 4 ? 2 : (degree - 1) / 2)) +
                   sum_bonuses(hero, subtype) + sum_bonuses(hero, "saving-throws") +
                   set_by_hand(hero, SAVE_OTHER_BONUS, ability, 0) +
                   set_by_hand(hero, SAVE_MAGIC_BONUS, ability, 0);
    return set_by_hand(hero, SAVE_OVERRIDE, ability, total);
}

static double work_out_initiative(const Hero *hero)
{
    double total = modifier_of(hero, DEX) + sum_bonuses(hero, "initiative") +
                   sum_bonuses(hero, "ability-checks");
    if (has(hero, "proficiency", "initiative"))
        return total + hero->proficiency;
    if (has(hero, "half-proficiency-round-up", "initiative") ||
        has(hero, "half-proficiency-round-up", "dexterity-ability-checks"))
        return total + ceil(hero->proficiency / 2);
    return total + (has(hero, "half-proficiency", "initiative") ? floor(hero->proficiency / 2) : 0);
}

/* What a class's feature gives for each level, it gives for the levels of that class. */
static double work_out_hit_points(const Hero *hero)
{
    if (json_number(hero->root, "overrideHitPoints", 0) > 0)
        return json_number(hero->root, "overrideHitPoints", 0);
    double total = json_number(hero->root, "baseHitPoints", NAN) +
                   json_number(hero->root, "bonusHitPoints", 0) +
                   modifier_of(hero, CON) * hero->level + sum_bonuses(hero, "hit-points");
    EACH_POINTER (const cJSON, modifier, hero->modifiers) {
        const cJSON *class =
            g_hash_table_lookup(hero->classes, feature_key(modifier, "componentId"));
        if (is(modifier, "bonus", "hit-points-per-level"))
            total += json_number(modifier, "value", 0) * json_number(class, "level", hero->level);
    }
    return total;
}

static void read_hero(ImportSheet *sheet, const cJSON *root)
{
    g_autoptr(GPtrArray) modifiers = g_ptr_array_new();
    g_autoptr(GHashTable) classes = g_hash_table_new(NULL, NULL);
    Hero hero = {root, modifiers, classes, .level = 0};
    read_classes(&hero);
    gather_modifiers(&hero);
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        hero.scores[ability] = work_out_score(&hero, ability);
        sheet_set_total(sheet, ability_names[ability], hero.scores[ability]);
    }
    sheet_set_total(sheet, "init", work_out_initiative(&hero));
    for (Ability ability = INT; ability < ABILITY_COUNT; ability++)
        sheet_set_total(sheet, text_format("%s-save", ability_names[ability]),
                        work_out_save(&hero, ability));
    sheet_set_total(sheet, "hp", work_out_hit_points(&hero));
    if (has(&hero, "immunity", "frightened"))
        sheet_set(sheet, "immune", "fear");
}

bool dnd_beyond_read(Reading *reading, const cJSON *root)
{
    if (cJSON_IsObject(json_member(root, "data")))
        root = json_member(root, "data");
    if (cJSON_IsObject(json_member(root, "character")))
        root = json_member(root, "character");
    if (!json_member(cJSON_GetArrayItem(json_member(root, "stats"), 0), "id") ||
        !cJSON_IsObject(json_member(root, "modifiers")))
        return false;
    reading_format(reading, "a D&D Beyond character for D&D 5e", "dnd5e");
    ImportSheet *sheet = reading_sheet(reading, json_text(root, "name"), 0);
    if (sheet)
        read_hero(sheet, root);
    return true;
}
