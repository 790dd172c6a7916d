#include "tests/scenarios/claims.h"

#include "base/duration.h"

#include <math.h>
#include <string.h>

/* A copy of what a path leads to, or NULL. */
static cJSON *look_up(const cJSON *item, const char *path)
{
    g_auto(GStrv) steps = g_strsplit(path, ".", 0);
    for (char **step = steps; *step && item; step++) {
        if (g_str_equal(*step, "#"))
            return cJSON_CreateNumber(cJSON_GetArraySize(item));
        item = cJSON_IsArray(item) ? cJSON_GetArrayItem(item, (int)g_ascii_strtoll(*step, NULL, 10))
                                   : json_member(item, *step);
    }
    return cJSON_Duplicate(item, true);
}

static cJSON *read_value(const char *text)
{
    static const char units[] = "smhdw";
    static const Seconds lengths[] = {1, MINUTE, HOUR, DAY, WEEK};
    char *unit;
    Seconds count = g_ascii_strtoll(text, &unit, 10);
    if (unit > text && strlen(unit) == 1 && strchr(units, *unit))
        return cJSON_CreateNumber((double)(count * lengths[strchr(units, *unit) - units]));
    cJSON *value = json_parse(text, NULL);
    return value ? value : cJSON_CreateString(text);
}

static bool agrees(const cJSON *actual, const cJSON *expected)
{
    if (cJSON_IsNumber(actual) && cJSON_IsNumber(expected))
        return fabs(actual->valuedouble - expected->valuedouble) < 0.000005;
    return cJSON_Compare(actual, expected, true);
}

static char *check_condition(const cJSON *subject, const char *claim)
{
    const cJSON *conditions = json_member(subject, "conditions");
    const cJSON *condition;
    bool found = false;
    cJSON_ArrayForEach (condition, conditions)
        found = found || g_str_equal(condition->valuestring, claim + 1);
    if (conditions && found == (*claim == '+'))
        return NULL;
    g_autofree char *list = json_write(conditions ? conditions : subject);
    return g_strdup_printf("%s, but the conditions are %s", claim, list);
}

char *claim_check(const cJSON *subject, const char *claim)
{
    if (*claim == '+' || *claim == '-')
        return check_condition(subject, claim);

    g_auto(GStrv) sides = g_strsplit(claim, "=", 2);
    g_autoptr(cJSON) actual = sides[1] ? look_up(subject, sides[0]) : NULL;
    if (!actual)
        return g_strdup_printf("there is no %s", sides[0]);
    g_autoptr(cJSON) expected = read_value(sides[1]);
    g_autofree char *found = json_write(actual);
    return agrees(actual, expected)
               ? NULL
               : g_strdup_printf("%s is %s, not %s", sides[0], found, sides[1]);
}
