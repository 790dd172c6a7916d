#include "base/json.h"

#include "base/each.h"
#include "base/error.h"
#include "base/text.h"

#include <limits.h>

cJSON *json_parse(const char *text, GError **error)
{
    const char *end = text;
    if (!g_utf8_validate(text, -1, &end)) {
        error_input(error, "line %d is not UTF-8 text; save the file as UTF-8",
                    text_line_of(text, end));
        return NULL;
    }
    cJSON *root = cJSON_ParseWithOpts(text, &end, true);
    if (root)
        return root;
    if (*end)
        error_input(error, "line %d is not valid JSON at \"%s\"; check its commas and quotes",
                    text_line_of(text, end), text_excerpt(end));
    else
        error_input(error, "the JSON ends too soon, on line %d; check that the file is whole",
                    text_line_of(text, end));
    return NULL;
}

const cJSON *json_first(const cJSON *list)
{
    return list ? list->child : NULL;
}

const cJSON *json_member(const cJSON *object, const char *key)
{
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

const cJSON *json_path(const cJSON *object, const char *path)
{
    g_auto(GStrv) keys = g_strsplit(path, ".", -1);
    for (char **key = keys; *key; key++)
        object = json_member(object, *key);
    return object;
}

bool json_whole(const cJSON *item, int64_t *number)
{
    const double exact = 0x1p53;
    if (!cJSON_IsNumber(item) || !(item->valuedouble >= -exact && item->valuedouble <= exact))
        return false;
    int64_t whole = (int64_t)item->valuedouble;
    if ((double)whole != item->valuedouble)
        return false;
    *number = whole;
    return true;
}

int json_int(const cJSON *object, const char *key, int fallback)
{
    int64_t number = 0;
    bool fits =
        json_whole(json_member(object, key), &number) && number >= INT_MIN && number <= INT_MAX;
    return fits ? (int)number : fallback;
}

double json_number(const cJSON *object, const char *key, double fallback)
{
    const cJSON *member = json_member(object, key);
    return cJSON_IsNumber(member) ? member->valuedouble : fallback;
}

bool json_flag(const cJSON *object, const char *key)
{
    return cJSON_IsTrue(json_member(object, key));
}

const char *json_text(const cJSON *object, const char *key)
{
    return cJSON_GetStringValue(json_member(object, key));
}

bool json_lists(const cJSON *list, const char *text)
{
    EACH_JSON (element, list)
        if (g_strcmp0(cJSON_GetStringValue(element), text) == 0)
            return true;
    return false;
}

void json_add_text(cJSON *object, const char *key, const char *text)
{
    cJSON_AddItemToObject(object, key, text ? cJSON_CreateString(text) : cJSON_CreateNull());
}

cJSON *json_append_object(cJSON *list)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(list, object);
    return object;
}

void json_add_texts(cJSON *object, const char *key, const GPtrArray *texts)
{
    cJSON *list = cJSON_AddArrayToObject(object, key);
    EACH_POINTER (const char, text, texts)
        cJSON_AddItemToArray(list, cJSON_CreateString(text));
}

/* cJSON allocates with malloc(), as GLib does, so g_free() suits these. */
char *json_write(const cJSON *item)
{
    return cJSON_PrintUnformatted(item);
}

char *json_write_indented(const cJSON *item)
{
    return cJSON_Print(item);
}
