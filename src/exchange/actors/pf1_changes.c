#include "exchange/actors/pf1_changes.h"

/* The types of bonus, in the order in which changes of one priority are made. */
static const char *const types[] = {
    "untyped",      "untypedPerm", "base",    "enh",    "dodge",  "haste",
    "inherent",     "deflection",  "morale",  "luck",   "sacred", "insight",
    "resist",       "profane",     "trait",   "racial", "size",   "competence",
    "circumstance", "alchemical",  "penalty", NULL};

static const char *const stacking_types[] = {"untyped",      "untypedPerm", "dodge", "racial",
                                             "circumstance", "penalty",     NULL};

typedef struct Change {
    double value;
    bool sets;
    int priority;
    int target; /* its place among those asked for */
    const char *type;
} Change;

/* For what was renamed between versions. */
static const char *either(const cJSON *object, const char *key, const char *other_key)
{
    const char *text = json_text(object, key);
    text = text && *text ? text : json_text(object, other_key);
    return text ? text : "";
}

const char *pf1_class_kind(const cJSON *class)
{
    return either(foundry_stats(class), "subType", "classType");
}

const char *pf1_target(const cJSON *change)
{
    return either(change, "subTarget", "target");
}

/* "Arcane Archer" and "arcaneArcher" are the same. `name` may be NULL. */
static const cJSON *find_class(const Pf1 *pf1, const char *name)
{
    const char *key = label_letters(name, DIGITS);
    return *key ? g_hash_table_lookup(pf1->tagged, key) : NULL;
}

/* The class that gave a feature, or NULL. */
static const cJSON *class_of(const Scope *scope)
{
    if (foundry_is(scope->item, "class"))
        return scope->item;
    const cJSON *stats = foundry_stats(scope->item);
    const cJSON *name =
        json_path(stats, *foundry_text(stats, "class") ? "class" : "associations.classes");
    while (cJSON_IsArray(name))
        name = name->child;
    return find_class(scope->totals, cJSON_GetStringValue(name));
}

static double stored_number(const cJSON *object, const char *path, double fallback)
{
    const cJSON *item = json_path(object, path);
    if (cJSON_IsBool(item))
        return cJSON_IsTrue(item);
    int64_t number = 0;
    if (cJSON_IsString(item) && text_to_number(item->valuestring, &number))
        return (double)number;
    return cJSON_IsNumber(item) ? item->valuedouble : fallback;
}

static double class_level(const cJSON *class)
{
    return stored_number(foundry_stats(class), "level", 1);
}

static double look_up_class(const Scope *scope, const char *path)
{
    const cJSON *class = NULL;
    if (text_take(&path, "classes.")) {
        const char *name = path;
        path += strcspn(path, ".");
        class = find_class(scope->totals, text_between(name, path));
        if (!class)
            return 0;
    } else if (text_take(&path, "class")) {
        class = class_of(scope);
    }
    bool is_level = g_str_equal(path, ".level") || g_str_equal(path, ".unlevel");
    return class && is_level ? class_level(class) : NAN;
}

static double look_up(const char *path, const void *context)
{
    const Scope *scope = context;
    const Pf1 *pf1 = scope->totals;
    const cJSON *stats = foundry_stats(scope->item);
    const struct {
        const char *path;
        double value;
    } totals[] = {
        {"attributes.hd.total", pf1->hit_dice},
        {"details.level.value", pf1->level},
        {"details.mythicTier", pf1->tier},
        {"attributes.bab.total", pf1->attack},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(totals); i++)
        if (g_str_equal(path, totals[i].path))
            return totals[i].value;
    if (g_str_equal(path, "attributes.energyDrain") || g_str_equal(path, "details.cr.base") ||
        (g_str_has_prefix(path, "skills.") && g_str_has_suffix(path, ".rank")))
        return stored_number(pf1->actor->stats, path, 0);
    if (foundry_is(scope->item, "class") && g_strv_contains(TEXTS("level", "item.level"), path))
        return class_level(scope->item);
    if (foundry_is(scope->item, "class") && g_str_equal(path, "hitDice"))
        return *foundry_text(stats, "customHD") ? NAN : class_level(scope->item);
    if (text_take(&path, "item.dFlags."))
        return stored_number(json_path(stats, "flags.dictionary"), path, 0);
    if (text_take(&path, "item."))
        return stored_number(stats, path, g_str_equal(path, "level") ? 0 : NAN);
    Ability ability = foundry_take_ability(&path);
    if (ability == ABILITY_COUNT)
        return look_up_class(scope, path);
    if (g_str_equal(path, ".mod"))
        return pf1->modifiers[ability];
    return g_str_equal(path, ".total") ? pf1->scores[ability] : NAN;
}

double pf1_class_hit_dice(const Pf1 *pf1, const cJSON *class)
{
    if (*foundry_text(foundry_stats(class), "customHD"))
        return floor(
            foundry_formula(pf1->actor, class, json_member(foundry_stats(class), "customHD")));
    return g_str_equal(pf1_class_kind(class), "mythic") ? 0 : class_level(class);
}

static bool is_in_effect(const cJSON *item)
{
    const cJSON *stats = foundry_stats(item);
    if (foundry_is(item, "buff"))
        return json_flag(stats, "active");
    if (foundry_is(item, "implant"))
        return json_flag(stats, "implanted");
    if (json_int(stats, "quantity", 1) == 0 || json_flag(stats, "disabled") ||
        json_int(json_member(stats, "hp"), "value", 1) <= 0)
        return false;
    return !cJSON_IsFalse(json_member(stats, "equipped"));
}

static double attack_rate(const cJSON *class)
{
    const char *rate = foundry_text(foundry_stats(class), "bab");
    if (g_str_equal(rate, "high"))
        return 1;
    if (g_str_equal(rate, "med"))
        return 0.75;
    return g_str_equal(rate, "custom") ? NAN : 0.5;
}

static void add_item(Pf1 *pf1, const cJSON *item)
{
    const char *const names[] = {foundry_text(item, "name"),
                                 foundry_text(foundry_stats(item), "tag")};
    g_ptr_array_add(pf1->items, (cJSON *)item);
    pf1->is_immune_to_morale |=
        json_flag(json_member(foundry_stats(item), "changeFlags"), "immuneToMorale");
    if (!foundry_is(item, "class") && !json_member(foundry_stats(item), "savingThrows"))
        return;
    g_ptr_array_add(pf1->classes, (cJSON *)item);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        g_hash_table_insert(pf1->tagged, (char *)label_letters(names[i], DIGITS), (cJSON *)item);
}

void pf1_init(Pf1 *pf1, Actor *actor)
{
    g_autoptr(GString) immunities = g_string_new(NULL);
    foundry_gather(json_path(actor->stats, "traits.ci"), immunities);
    *pf1 = (Pf1){
        .actor = actor,
        .items = scratch_pointers(),
        .classes = scratch_pointers(),
        .tagged = scratch_keep(g_hash_table_new(g_str_hash, g_str_equal), g_hash_table_unref),
        .is_immune_to_morale = strstr(immunities->str, "moraleEffects"),
    };
    actor->look_up = look_up;
    actor->totals = pf1;
    EACH_JSON (item, actor->items)
        if (is_in_effect(item))
            add_item(pf1, item);
    EACH_POINTER (const cJSON, class, pf1->classes) {
        double hit_dice = pf1_class_hit_dice(pf1, class);
        pf1->hit_dice += hit_dice;
        pf1->attack += floor(hit_dice * attack_rate(class));
        *(g_str_equal(pf1_class_kind(class), "mythic") ? &pf1->tier : &pf1->level) +=
            class_level(class);
    }
}

/* The length of the list if it is not there. */
static int place_in(const char *const *list, const char *text)
{
    int place = 0;
    while (list[place] && !g_str_equal(list[place], text))
        place++;
    return place;
}

static int compare_changes(const void *first, const void *second)
{
    const Change *a = first;
    const Change *b = second;
    if (a->priority != b->priority)
        return a->priority > b->priority ? -1 : 1;
    return a->target != b->target ? a->target - b->target
                                  : place_in(types, a->type) - place_in(types, b->type);
}

/* A change may also be a script, which cannot be run here. */
static void add_change(const Pf1 *pf1, GArray *changes, const cJSON *item, const cJSON *source,
                       int target)
{
    const char *operation = foundry_text(source, "operator");
    const char *type = either(source, "modifier", "type");
    if (pf1->is_immune_to_morale && g_str_equal(type, "morale"))
        return;
    Change change = {
        .value = foundry_formula(pf1->actor, item, json_member(source, "formula")),
        .sets = g_str_equal(operation, "set") || g_str_equal(operation, "="),
        .priority = json_int(source, "priority", 0),
        .target = target,
        .type = *type ? type : "untyped",
    };
    if (g_str_equal(operation, "script"))
        change.value = NAN;
    g_array_append_val(changes, change);
}

/* Of each type that does not stack, only the highest counts. */
double pf1_changed(const Pf1 *pf1, double start, double own, const char *const *targets)
{
    g_autoptr(GArray) changes = g_array_new(false, false, sizeof(Change));
    EACH_POINTER (const cJSON, item, pf1->items) {
        EACH_JSON (source, json_member(foundry_stats(item), "changes"))
            if (g_strv_contains(targets, pf1_target(source)))
                add_change(pf1, changes, item, source, place_in(targets, pf1_target(source)));
    }
    ARRAY_ADD(changes, Change, own, .target = (int)g_strv_length((char **)targets) - 1,
              .type = "untypedPerm");
    g_array_sort(changes, compare_changes);
    double highest[G_N_ELEMENTS(types)] = {0};
    bool is_met[G_N_ELEMENTS(types)] = {0};
    double total = start;
    EACH_ITEM (const Change, change, changes) {
        int type = place_in(types, change->type);
        if (change->sets) {
            total = change->value;
        } else if (g_strv_contains(stacking_types, change->type)) {
            total += change->value;
        } else if (!is_met[type] || !(change->value <= highest[type])) {
            total += change->value - highest[type];
            highest[type] = change->value;
            is_met[type] = true;
        }
    }
    return total;
}
