/* Foundry's active effects: which are in force, and what each change does to a number. */
#include "exchange/actors/foundry.h"

/* By Foundry's numbers, which are also its order. From version 14 it has words for them. */
typedef enum Mode {
    MODE_CUSTOM,
    MODE_MULTIPLY,
    MODE_ADD,
    MODE_AT_MOST,
    MODE_AT_LEAST,
    MODE_OVERRIDE,
    MODE_SUBTRACT,
    MODE_COUNT,
} Mode;

static const char *const mode_names[] = {"custom",  "multiply", "add",     "downgrade",
                                         "upgrade", "override", "subtract"};

typedef struct Change {
    const char *path;
    const cJSON *value;
    const cJSON *effect;
    Mode mode;
    int priority;
} Change;

static Mode mode_of(const cJSON *change)
{
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        if (text_same(json_text(change, "type"), mode_names[mode]))
            return mode;
    int mode = json_int(change, "mode", json_text(change, "type") ? MODE_CUSTOM : MODE_ADD);
    return mode >= 0 && mode <= MODE_OVERRIDE ? (Mode)mode : MODE_CUSTOM;
}

static void add_changes(GArray *changes, const cJSON *effect)
{
    if (json_flag(effect, "disabled") || foundry_is(effect, "enchantment") ||
        cJSON_IsTrue(json_path(effect, "duration.expired")))
        return;
    const cJSON *list = json_path(effect, "system.changes");
    list = cJSON_GetArrayItem(list, 0) ? list : json_member(effect, "changes");
    EACH_JSON (each, list) {
        Change change = {foundry_text(each, "key"), json_member(each, "value"), effect,
                         mode_of(each), 0};
        text_take_any(&change.path, TEXTS("system.", "data."));
        change.priority = json_int(
            each, "priority", 10 * (int)(change.mode == MODE_SUBTRACT ? MODE_ADD : change.mode));
        g_array_append_val(changes, change);
    }
}

static bool is_in_use(const cJSON *item)
{
    const cJSON *stats = foundry_stats(item);
    bool unattuned =
        json_int(stats, "attunement", 0) == 1 ||
        (text_same(json_text(stats, "attunement"), "required") && !json_flag(stats, "attuned"));
    return !unattuned && !cJSON_IsFalse(json_member(stats, "equipped"));
}

/* The id of the item from which an effect was copied, or "". */
static const char *origin_of(const cJSON *effect)
{
    const char *dot = strrchr(foundry_text(effect, "origin"), '.');
    return dot ? dot + 1 : "";
}

static int compare_priorities(const void *a, const void *b)
{
    int first = ((const Change *)a)->priority;
    int second = ((const Change *)b)->priority;
    return (first > second) - (first < second);
}

/* Older versions copy an item's effects to its owner. */
GArray *active_effects_find(const cJSON *root)
{
    GArray *changes = scratch_array(sizeof(Change));
    g_autoptr(GHashTable) idle = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) copied = g_hash_table_new(g_str_hash, g_str_equal);
    EACH_JSON (item, json_member(root, "items"))
        if (*foundry_text(item, "_id") && !is_in_use(item))
            g_hash_table_add(idle, (char *)json_text(item, "_id"));
    EACH_JSON (effect, json_member(root, "effects")) {
        g_hash_table_add(copied, (char *)origin_of(effect));
        if (!g_hash_table_contains(idle, origin_of(effect)))
            add_changes(changes, effect);
    }
    EACH_JSON (item, json_member(root, "items")) {
        const char *id = foundry_text(item, "_id");
        if (!is_in_use(item) || (*id && g_hash_table_contains(copied, id)))
            continue;
        EACH_JSON (effect, json_member(item, "effects"))
            if (json_flag(effect, "transfer"))
                add_changes(changes, effect);
    }
    g_array_sort(changes, compare_priorities);
    return changes;
}

static double apply(Mode mode, double value, double amount)
{
    if (mode == MODE_OVERRIDE || isnan(amount))
        return amount;
    if (mode == MODE_ADD || mode == MODE_SUBTRACT)
        return mode == MODE_ADD ? value + amount : value - amount;
    if (mode == MODE_MULTIPLY)
        return value * amount;
    if (mode == MODE_CUSTOM || isnan(value))
        return NAN;
    return mode == MODE_AT_MOST ? fmin(value, amount) : fmax(value, amount);
}

double active_effects_apply(const Actor *actor, const char *path, double value)
{
    EACH_ITEM (const Change, change, actor->effects) {
        if (!g_str_equal(change->path, path))
            continue;
        bool sets_flag = change->mode == MODE_CUSTOM && g_str_has_prefix(path, "flags.");
        value = apply(sets_flag ? MODE_OVERRIDE : change->mode, value,
                      foundry_formula(actor, change->effect, change->value));
    }
    return value;
}

/* Dice alone, as in "+1d4", are none. */
static double fixed_bonus(const Actor *actor, const cJSON *source, const cJSON *formula)
{
    if (says(cJSON_GetStringValue(formula), "^[-+ ]*[0-9]*d[0-9][^-+]*$"))
        return 0;
    return foundry_formula(actor, source, formula);
}

/* Modules write a change that adds to a formula as a custom one. */
double active_effects_bonus(const Actor *actor, const char *path, const char *new_path)
{
    const cJSON *moved = new_path ? json_path(actor->stats, new_path) : NULL;
    double value = fixed_bonus(actor, NULL, moved ? moved : json_path(actor->stats, path));
    EACH_ITEM (const Change, change, actor->effects)
        if (g_str_equal(change->path, path) || g_strcmp0(change->path, new_path) == 0)
            value = apply(change->mode == MODE_CUSTOM ? MODE_ADD : change->mode, value,
                          fixed_bonus(actor, change->effect, change->value));
    return value;
}

bool active_effects_add_word(const Actor *actor, const char *path, const char *word)
{
    EACH_ITEM (const Change, change, actor->effects)
        if (g_str_equal(change->path, path) && text_same(cJSON_GetStringValue(change->value), word))
            return true;
    return false;
}
