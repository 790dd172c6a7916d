/* House rules need no schema: the system's own data is the sample of what may stand where. */
#include "engine/rules/house.h"

#include <string.h>

/* The sections to which house rules may add members of their own. */
static const char *const open_sections[] = {"kinds",    "retired",    "tables", "topics",
                                            "prepared", "conditions", NULL};

/* Every key that a member of a common section may have, whether or not the system uses it. */
static const char common_shapes[] =
    "{\"kinds\": {\"-\": {\"text\": \"\"}},"
    " \"conditions\": {\"-\": {\"text\": \"\", \"visible\": true, \"stacks\": true}},"
    " \"tables\": {\"-\": {"
    "   \"title\": \"\", \"die\": 0, \"last\": 0, \"roll\": \"\", \"give\": \"\","
    "   \"entries\": [{\"from\": 0, \"to\": 0, \"name\": \"\", \"text\": \"\","
    "                  \"subject\": \"\", \"then\": \"\"}]}},"
    " \"topics\": {\"-\": {\"title\": \"\", \"text\": [\"\"], \"rulings\": [\"\"]}},"
    " \"prepared\": {\"-\": {\"line\": \"\", \"note\": \"\", \"offer\": \"\"}}}";

static const char *type_name(const cJSON *item)
{
    if (cJSON_IsObject(item))
        return "an object";
    if (cJSON_IsArray(item))
        return "a list";
    if (cJSON_IsString(item))
        return "a text";
    if (cJSON_IsNumber(item))
        return "a number";
    return cJSON_IsBool(item) ? "true or false" : "null";
}

/* The children of `samples` that have that key; with NULL, all of them. */
static GPtrArray *children_of(const GPtrArray *samples, const char *key)
{
    GPtrArray *children = g_ptr_array_new();
    EACH_POINTER (const cJSON, sample, samples)
        for (cJSON *child = sample->child; child; child = child->next)
            if (!key || g_strcmp0(child->string, key) == 0)
                g_ptr_array_add(children, child);
    return children;
}

static bool refuse_key(const char *place, const char *key, const GPtrArray *siblings,
                       GError **error)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    EACH_POINTER (const cJSON, item, siblings)
        texts_add_once(keys, item->string);
    return error_input(error, "%s is not a key that the rules know%s", place, text_hint(key, keys));
}

static bool check_leaf(const cJSON *item, const char *place, GError **error)
{
    int64_t number;
    if (cJSON_IsNumber(item) && (!json_whole(item, &number) || ABS(number) > FIGURE_MAX))
        return error_input(error, "%s must be a whole number within ±%d", place, FIGURE_MAX);
    if (cJSON_IsString(item) && !text_is_safe(item->valuestring))
        return error_input(error, "%s must be one line of plain text", place);
    return true;
}

static bool check_shape(const cJSON *item, const GPtrArray *samples, const char *place,
                        GError **error);

static bool check_list(const cJSON *list, const GPtrArray *samples, const char *place,
                       GError **error)
{
    g_autoptr(GPtrArray) elements = children_of(samples, NULL);
    int number = 0;
    EACH_JSON (element, list)
        if (!check_shape(element, elements, text_format("%s[%d]", place, ++number), error))
            return false;
    return true;
}

/* The members of a section of like objects, such as "kinds", may have any key that one has. */
static bool check_object(const cJSON *object, const GPtrArray *samples, const char *place,
                         GError **error)
{
    bool open = g_strv_contains(open_sections, place);
    g_autoptr(GPtrArray) all = children_of(samples, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    EACH_JSON (member, object) {
        const char *key = member->string;
        const char *inner = text_format("%s%s%s", place, *place ? "." : "", text_excerpt(key));
        bool retired = !*place && g_str_equal(key, "retired");
        g_autoptr(GPtrArray) named = children_of(samples, retired ? "kinds" : key);
        bool alike = *place && !strchr(place, '.') && cJSON_IsObject(member);

        if (!g_hash_table_add(seen, member->string))
            return error_input(error, "%s is there twice", inner);
        if (!open && !named->len)
            return refuse_key(inner, key, all, error);
        if (open && (!*key || !text_is_safe(key) || !g_str_equal(key, text_lower(key))))
            return error_input(error, "%s must be named in lower case", inner);
        if (!check_shape(member, open || alike ? all : named, inner, error))
            return false;
    }
    return true;
}

/* `samples` are what the system's own data has in like places. */
static bool check_shape(const cJSON *item, const GPtrArray *samples, const char *place,
                        GError **error)
{
    if (!samples->len)
        return error_input(error, "%s must be left out", place);
    const char *wanted = type_name(g_ptr_array_index(samples, 0));
    if (!g_str_equal(type_name(item), wanted))
        return error_input(error, "%s must be %s, not %s", *place ? place : "the file", wanted,
                           type_name(item));
    if (cJSON_IsObject(item))
        return check_object(item, samples, place, error);
    if (cJSON_IsArray(item))
        return check_list(item, samples, place, error);
    return check_leaf(item, place, error);
}

/* Whether `house` has only keys and types that `base` has in like places. */
static bool check_shapes(const cJSON *base, const cJSON *house, GError **error)
{
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    g_autoptr(cJSON) common = json_parse(common_shapes, NULL);
    g_autoptr(GPtrArray) samples = g_ptr_array_new();
    g_ptr_array_add(samples, (cJSON *)base);
    g_ptr_array_add(samples, common);
    return check_shape(house, samples, "", error);
}

static void merge(cJSON *into, const cJSON *from)
{
    EACH_JSON (member, from) {
        cJSON *old = cJSON_GetObjectItemCaseSensitive(into, member->string);
        if (cJSON_IsObject(old))
            merge(old, member);
        else if (old)
            cJSON_ReplaceItemViaPointer(into, old, cJSON_Duplicate(member, true));
        else
            cJSON_AddItemToObject(into, member->string, cJSON_Duplicate(member, true));
    }
}

static bool check_figures(const cJSON *rules, const cJSON *base, GError **error)
{
    EACH_JSON (number, json_member(rules, "numbers")) {
        bool was_positive = json_int(json_member(base, "numbers"), number->string, 0) > 0;
        if (was_positive && number->valueint < 0)
            return error_input(error, "numbers.%s cannot be negative", number->string);
    }
    return true;
}

static bool check_formulas(const cJSON *rules, Seconds round, GError **error)
{
    EACH_JSON (formula, json_member(rules, "dice")) {
        g_autoptr(Dice) dice = dice_parse(formula->valuestring, error);
        if (dice && dice_lowest(dice) >= 0 && dice_highest(dice) <= FIGURE_MAX)
            continue;
        if (dice)
            error_input(error, "its totals must be from 0 to %d", FIGURE_MAX);
        g_prefix_error(error, "dice.%s: ", formula->string);
        return false;
    }
    EACH_JSON (formula, json_member(rules, "durations")) {
        g_autoptr(Duration) duration = duration_parse(formula->valuestring, round, false, error);
        if (duration && duration_longest(duration) > 0)
            continue;
        if (duration)
            error_input(error, "it must be at least a round");
        g_prefix_error(error, "durations.%s: ", formula->string);
        return false;
    }
    return true;
}

static bool check_needed(const cJSON *rules, const char *section, const char *key, GError **error)
{
    EACH_JSON (member, json_member(rules, section))
        if (!json_member(member, key))
            return error_input(error, "%s.%s needs \"%s\"", section, member->string, key);
    return true;
}

static bool leads_on(const cJSON *table)
{
    EACH_JSON (entry, json_member(table, "entries"))
        if (json_member(entry, "subject") || json_member(entry, "then"))
            return true;
    return false;
}

static bool check_follow_up(const cJSON *entry, const cJSON *tables, GError **error)
{
    const char *subject = json_text(entry, "subject");
    const char *next = subject ? subject : json_text(entry, "then");
    if (subject && json_member(entry, "then"))
        return error_input(error, "has both \"subject\" and \"then\"");
    if (next && !json_member(tables, next))
        return error_input(error, "leads to the table \"%s\", which is not there", next);
    if (next && leads_on(json_member(tables, next)))
        return error_input(error, "leads to the table \"%s\", which leads on again", next);
    return true;
}

static bool check_entry(const cJSON *entry, int next_face, const cJSON *tables, GError **error)
{
    const char *name = json_text(entry, "name");
    int from = json_int(entry, "from", NONE);
    int to = json_int(entry, "to", NONE);
    if (!name || !*name || from == NONE || to == NONE)
        return error_input(error, "needs \"from\", \"to\" and \"name\"");
    if (from > next_face)
        return error_input(error, "starts at %d, which leaves a gap at %d", from, next_face);
    if (from < next_face)
        return error_input(error, "starts at %d, which overlaps; the next face is %d", from,
                           next_face);
    if (to < from)
        return error_input(error, "ends before it starts");
    return check_follow_up(entry, tables, error);
}

static bool check_table(const cJSON *table, const cJSON *tables, GError **error)
{
    int die = json_int(table, "die", 0);
    int last = json_int(table, "last", die);
    if (die < 1 || die > DICE_SIDES_MAX || last < die)
        return error_input(error,
                           "tables.%s needs a \"die\" from 1 to %d, and no \"last\" below it",
                           table->string, DICE_SIDES_MAX);

    int next_face = 1;
    int number = 0;
    EACH_JSON (entry, json_member(table, "entries")) {
        number++;
        if (!check_entry(entry, next_face, tables, error)) {
            g_prefix_error(error, "tables.%s.entries[%d] ", table->string, number);
            return false;
        }
        next_face = json_int(entry, "to", 0) + 1;
    }
    return next_face == last + 1 ||
           error_input(error, "tables.%s has entries up to %d, but must cover 1 to %d",
                       table->string, next_face - 1, last);
}

static bool check_tables(const cJSON *rules, const cJSON *base, GError **error)
{
    const cJSON *tables = json_member(rules, "tables");
    EACH_JSON (item, tables)
        if (!check_table(item, tables, error))
            return false;
    EACH_JSON (item, json_member(rules, "random"))
        if (!json_member(tables, item->valuestring) &&
            !json_lists(json_member(base, "random"), item->valuestring))
            return error_input(error, "random names the table \"%s\", which is not there",
                               item->valuestring);
    return cJSON_GetArraySize(json_member(rules, "random")) > 0 ||
           error_input(error, "random must name at least one table");
}

cJSON *house_apply(const cJSON *base, const cJSON *house, Seconds round, GError **error)
{
    if (!check_shapes(base, house, error))
        return NULL;

    g_autoptr(cJSON) rules = cJSON_Duplicate(base, true);
    merge(rules, house);
    bool whole = check_figures(rules, base, error) && check_formulas(rules, round, error) &&
                 check_tables(rules, base, error) && check_needed(rules, "kinds", "text", error) &&
                 check_needed(rules, "conditions", "text", error) &&
                 check_needed(rules, "retired", "text", error) &&
                 check_needed(rules, "topics", "title", error) &&
                 check_needed(rules, "topics", "text", error) &&
                 check_needed(rules, "prepared", "line", error);
    return whole ? g_steal_pointer(&rules) : NULL;
}
