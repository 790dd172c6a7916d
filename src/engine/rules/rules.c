#include "engine/rules/rules.h"

#include "base/built_in.h"
#include "engine/rules/house.h"
#include "engine/system.h"

#include <string.h>

struct Rules {
    const System *system;
    const char *house;
    cJSON *root;
    const Rules *older;
};

/* Every Rules made so far. They never change, so campaigns and their copies can share them. */
static const Rules *newest;

static cJSON *read_with_house(const System *system, const char *text, GError **error)
{
    if (strlen(text) > HOUSE_BYTES_MAX) {
        error_input(error, "house rules are limited to 1 MiB");
        return NULL;
    }
    g_autoptr(cJSON) house = json_parse(text, error);
    if (!house)
        return NULL;
    const cJSON *base = rules_load(system, NULL, NULL)->root;
    g_autoptr(cJSON) root = house_apply(base, house, system->round, error);
    if (root && system->check_rules && !system->check_rules(&(Rules){.root = root}, error))
        return NULL;
    return g_steal_pointer(&root);
}

const Rules *rules_load(const System *system, const char *house, GError **error)
{
    for (const Rules *rules = newest; rules; rules = rules->older)
        if (rules->system == system && g_strcmp0(rules->house, house) == 0)
            return rules;

    const char *own = built_in_text(text_format("data/%s.json", system->name));
    cJSON *root = house ? read_with_house(system, house, error) : json_parse(own, error);
    if (!root)
        return NULL;
    Rules *rules = g_new(Rules, 1);
    *rules = (Rules){system, text_intern(house), root, newest};
    return newest = rules;
}

const cJSON *rules_root(const Rules *rules)
{
    return rules->root;
}

const cJSON *rules_section(const Rules *rules, const char *name)
{
    return json_member(rules->root, name);
}

const cJSON *rules_item(const Rules *rules, const char *section, const char *name)
{
    return json_member(rules_section(rules, section), name);
}

int rules_number(const Rules *rules, const char *name)
{
    const cJSON *number = rules_item(rules, "numbers", name);
    g_assert(number);
    return number->valueint;
}

const char *rules_dice(const Rules *rules, const char *name)
{
    return json_text(rules_section(rules, "dice"), name);
}

const char *rules_duration(const Rules *rules, const char *name)
{
    return json_text(rules_section(rules, "durations"), name);
}

static const char *figure_named(const Rules *rules, const char *name)
{
    const cJSON *number = rules_item(rules, "numbers", name);
    if (number)
        return text_number(number->valueint);
    return rules_dice(rules, name) ? rules_dice(rules, name) : rules_duration(rules, name);
}

const char *rules_fill(const Rules *rules, const char *text)
{
    GString *filled = g_string_new(NULL);
    for (const char *open; (open = strchr(text, '{'));) {
        size_t length = strcspn(open + 1, "{}");
        g_autofree char *name = g_strndup(open + 1, length);
        const char *figure = open[length + 1] == '}' ? figure_named(rules, name) : NULL;
        g_string_append_len(filled, text, open - text);
        g_string_append(filled, figure ? figure : "{");
        text = figure ? open + length + 2 : open + 1;
    }
    return text_scratch_string(g_string_append(filled, text));
}

bool rules_require(const Rules *rules, const char *name, int min, int max, GError **error)
{
    int number = rules_number(rules, name);
    return (number >= min && number <= max) ||
           error_input(error, "numbers.%s must be from %d to %d", name, min, max);
}

const cJSON *rules_kind(const Rules *rules, const char *name)
{
    const cJSON *kind = rules_item(rules, "kinds", name);
    return kind ? kind : rules_item(rules, "retired", name);
}

const cJSON *rules_condition(const Rules *rules, const char *name)
{
    return rules_item(rules, "conditions", name);
}

void rules_names(const Rules *rules, const char *section, GPtrArray *names)
{
    EACH_JSON (member, rules_section(rules, section))
        g_ptr_array_add(names, member->string ? member->string : member->valuestring);
}
