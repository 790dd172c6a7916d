#include "exchange/tables/headings.h"

#include "base/built_in.h"
#include "base/names.h"

enum { HEADING_BYTES_MAX = 100 };

/* In lower case. "MaxHP" is two. */
static char **split_words(const char *heading)
{
    g_autoptr(GString) spaced = g_string_new(NULL);
    for (const char *at = heading; *at; at++) {
        g_string_append_c(spaced, *at);
        if (g_ascii_islower(at[0]) && g_ascii_isupper(at[1]))
            g_string_append_c(spaced, ' ');
    }
    g_autofree char *key = name_fold(spaced->str);
    return g_strsplit_set(key, " _-.,:?*#%+'()[]", -1);
}

/* A group's number, and then the words run together without fillers. */
static const char *key_of(int group, char **words, const cJSON *fillers)
{
    GString *key = g_string_new(text_format("%d ", group));
    for (char **word = words; *word; word++)
        if (!json_lists(fillers, *word))
            g_string_append(key, *word);
    return text_scratch_string(key);
}

/* A heading that two meanings share goes to the one that this system has. */
static void learn(Reading *reading, int group, const char *heading, const char *meaning)
{
    g_auto(GStrv) words = split_words(heading);
    char *key = (char *)reading_keep(reading, key_of(group, words, NULL));
    if (!g_hash_table_contains(reading->headings, key) || reading_field(reading, meaning))
        g_hash_table_insert(reading->headings, key, (char *)meaning);
}

/* The fields' own names are group 0, and the data's groups follow. */
static void learn_all(Reading *reading, const cJSON *groups)
{
    int number = 0;
    EACH_POINTER (const Field, field, reading->fields)
        learn(reading, number, field->name, field->name);
    EACH_JSON (group, groups) {
        number++;
        EACH_JSON (meaning, json_member(group, "headings")) {
            learn(reading, number, meaning->string, meaning->string);
            EACH_JSON (heading, meaning)
                learn(reading, number, heading->valuestring, meaning->string);
        }
    }
}

static const char *look_up(Reading *reading, const char *heading)
{
    static const cJSON *groups;
    if (!groups)
        groups = json_parse(built_in_text("data/headings.json"), NULL);
    if (g_hash_table_size(reading->headings) == 0)
        learn_all(reading, groups);
    g_auto(GStrv) words = split_words(heading);
    const char *foreign = NULL;
    for (int number = 0; number <= cJSON_GetArraySize(groups); number++) {
        const cJSON *fillers = json_member(cJSON_GetArrayItem(groups, number - 1), "fillers");
        const char *meaning =
            g_hash_table_lookup(reading->headings, key_of(number, words, fillers));
        if (meaning && reading_field(reading, meaning))
            return meaning;
        foreign = foreign ? foreign : meaning;
    }
    return foreign;
}

const char *headings_meaning(Reading *reading, const char *heading)
{
    if (!*heading || strlen(heading) > HEADING_BYTES_MAX)
        return NULL;
    const char *meaning = look_up(reading, heading);
    const char *bracket = strchr(heading, '(');
    if (meaning || !bracket || !look_up(reading, bracket))
        return meaning;

    /* "Wisdom (Wis)", "Heal (Wis)". */
    g_autofree char *before = g_strndup(heading, bracket - heading);
    return look_up(reading, before);
}

bool headings_is_surer(const char *heading, const char *meaning)
{
    const char *const *sure = g_str_equal(meaning, "init") ? TEXTS("bonus", "mod", "modifier")
                                                           : TEXTS("total", "max", "maximum");
    g_auto(GStrv) words = split_words(heading);
    for (char **word = words; *word; word++)
        if (g_strv_contains(sure, *word))
            return true;
    return false;
}
