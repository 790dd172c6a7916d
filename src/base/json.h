/* cJSON without its traps: strict parsing, exact keys and whole numbers. Every reader takes NULL
 * for an object, and gives NULL or the fallback for a member that is missing or of another type. */
#pragma once

#include <cJSON.h>
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

/* `item` is each element of a list, or each member of an object, in turn. `list` may be NULL. */
#define EACH_JSON(item, list)                                                                      \
    for (const cJSON *item = json_first(list); item; (item) = (item)->next)
const cJSON *json_first(const cJSON *list);

/* Refuses invalid UTF-8 and anything after the value, and names the line of a fault. */
cJSON *json_parse(const char *text, GError **error);

const cJSON *json_member(const cJSON *object, const char *key);

/* Follows keys joined by dots: "system.abilities.wis". */
const cJSON *json_path(const cJSON *object, const char *path);

/* Whether `item` is a whole number that a double holds exactly; if so, it is put in `number`. */
bool json_whole(const cJSON *item, int64_t *number);

int json_int(const cJSON *object, const char *key, int fallback);
double json_number(const cJSON *object, const char *key, double fallback);
bool json_flag(const cJSON *object, const char *key);

/* Lives as long as `object`. */
const char *json_text(const cJSON *object, const char *key);

/* Whether `text` is an element of `list`. */
bool json_lists(const cJSON *list, const char *text);

/* Adds a string, or null for NULL. */
void json_add_text(cJSON *object, const char *key, const char *text);

/* Adds an empty object to a list, and returns it. */
cJSON *json_append_object(cJSON *list);

/* Adds a list of strings. */
void json_add_texts(cJSON *object, const char *key, const GPtrArray *texts);

/* On one line, or indented. Free with g_free(). */
char *json_write(const cJSON *item);
char *json_write_indented(const cJSON *item);
