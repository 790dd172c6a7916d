#include "bestiary/creature.h"

#include "base/each.h"
#include "base/error.h"
#include "base/names.h"
#include "base/text.h"

enum { RATING_MAX = 99 };

Creature *creature_new(const char *name)
{
    Creature *creature = g_new(Creature, 1);
    *creature = (Creature){
        .fields = g_array_new(FALSE, FALSE, sizeof(CreatureField)),
        .abilities = g_array_new(FALSE, FALSE, sizeof(CreatureAbility)),
        .unread = g_array_new(FALSE, FALSE, sizeof(CreatureAbility)),
        .texts = g_string_chunk_new(256),
    };
    creature->name = g_string_chunk_insert(creature->texts, name);
    return creature;
}

void creature_free(Creature *creature)
{
    if (!creature)
        return;
    g_array_unref(creature->fields);
    g_array_unref(creature->abilities);
    g_array_unref(creature->unread);
    g_string_chunk_free(creature->texts);
    g_free(creature);
}

/* The creature's own copy of a text, or NULL for an empty one. */
static const char *keep(Creature *creature, const char *text)
{
    return text && *text ? g_string_chunk_insert(creature->texts, text) : NULL;
}

static CreatureField *find_field(const Creature *creature, const char *key)
{
    EACH_ITEM (CreatureField, field, creature->fields)
        if (g_str_equal(field->key, key))
            return field;
    return NULL;
}

void creature_set(Creature *creature, const char *key, const char *value)
{
    CreatureField *field = find_field(creature, key);
    const char *kept = keep(creature, value);
    if (!kept)
        return;
    if (g_str_equal(key, "cr"))
        creature->cr = kept;
    else if (g_str_equal(key, "source"))
        creature->source = kept;
    else if (field)
        field->value = kept;
    else
        ARRAY_ADD(creature->fields, CreatureField, g_string_chunk_insert(creature->texts, key),
                  kept);
}

const char *creature_field(const Creature *creature, const char *key)
{
    const CreatureField *field = find_field(creature, key);
    return field ? field->value : NULL;
}

/* Its place in the list, or the list's length. */
static guint find_ability(const GArray *abilities, const char *name)
{
    const char *key = name_key(name);
    guint place = 0;
    while (place < abilities->len &&
           !g_str_equal(name_key(g_array_index(abilities, CreatureAbility, place).name), key))
        place++;
    return place;
}

const CreatureAbility *creature_ability(const Creature *creature, const char *name)
{
    guint place = find_ability(creature->abilities, name);
    return place < creature->abilities->len
               ? &g_array_index(creature->abilities, CreatureAbility, place)
               : NULL;
}

static CreatureAbility keep_ability(Creature *creature, CreatureAbility ability)
{
    return (CreatureAbility){
        .name = g_string_chunk_insert(creature->texts, ability.name),
        .command = keep(creature, ability.command),
        .when = keep(creature, ability.when),
        .note = keep(creature, ability.note),
        .text = keep(creature, ability.text),
    };
}

void creature_set_ability(Creature *creature, CreatureAbility ability)
{
    CreatureAbility kept = keep_ability(creature, ability);
    guint unread = find_ability(creature->unread, kept.name);
    guint place = find_ability(creature->abilities, kept.name);
    if (unread < creature->unread->len)
        g_array_remove_index(creature->unread, unread);
    if (place < creature->abilities->len)
        g_array_remove_index(creature->abilities, place);
    if (kept.command)
        g_array_insert_val(creature->abilities, place, kept);
}

void creature_add_unread(Creature *creature, CreatureAbility ability)
{
    CreatureAbility kept = keep_ability(creature, ability);
    g_array_append_val(creature->unread, kept);
}

const char *creature_rating(const char *text, GError **error)
{
    static const char *const fractions[][5] = {
        {"1/8", "⅛", "0.125", "0.13", "0.12"}, {"1/6", "⅙", "0.166", "0.17", "0.16"},
        {"1/4", "¼", "0.25", ".25"},           {"1/3", "⅓", "0.333", "0.33", ".33"},
        {"1/2", "½", "0.5", "0.50", ".5"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(fractions); i++)
        for (size_t j = 0; j < G_N_ELEMENTS(fractions[i]); j++)
            if (text_same(text, fractions[i][j]))
                return fractions[i][0];
    int64_t number;
    if (text_to_number(text, &number) && number >= 0 && number <= RATING_MAX)
        return text_number((int)number);
    error_input(error,
                "\"%s\" is no challenge rating; use a number up to %d, or 1/2, 1/3, 1/4, "
                "1/6 or 1/8",
                text_excerpt(text), RATING_MAX);
    return NULL;
}

const char *creature_numbers(const Creature *creature)
{
    GString *numbers = g_string_new(NULL);
    EACH_ITEM (const CreatureField, field, creature->fields)
        if (!g_str_equal(field->key, "notes") && !g_str_equal(field->value, "no"))
            text_append_item(numbers, ", ", "%s %s", field->key, field->value);
    return text_scratch_string(numbers);
}

static void add_given(cJSON *object, const char *key, const char *text)
{
    if (text)
        json_add_text(object, key, text);
}

static void add_abilities(cJSON *json, const char *key, const GArray *abilities)
{
    cJSON *list = cJSON_AddArrayToObject(json, key);
    EACH_ITEM (const CreatureAbility, ability, abilities) {
        cJSON *item = json_append_object(list);
        json_add_text(item, "name", ability->name);
        add_given(item, "command", ability->command);
        add_given(item, "when", ability->when);
        add_given(item, "note", ability->note);
        add_given(item, "text", ability->text);
    }
}

static void add_value(cJSON *object, const char *key, const char *value)
{
    int64_t number;
    if (value && !g_str_equal(key, "notes") && text_to_number(value, &number))
        cJSON_AddNumberToObject(object, key, (double)number);
    else
        json_add_text(object, key, value);
}

cJSON *creature_to_json(const Creature *creature)
{
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "name", creature->name);
    add_value(json, "cr", creature->cr);
    json_add_text(json, "source", creature->source);
    cJSON *fields = cJSON_AddObjectToObject(json, "fields");
    EACH_ITEM (const CreatureField, field, creature->fields)
        add_value(fields, field->key, field->value);
    add_abilities(json, "abilities", creature->abilities);
    if (creature->unread->len)
        add_abilities(json, "unread", creature->unread);
    return json;
}

static void read_value(Creature *creature, const cJSON *item)
{
    if (item)
        creature_set(creature, item->string,
                     cJSON_IsNumber(item) ? text_format("%d", item->valueint) : item->valuestring);
}

static CreatureAbility read_ability(const cJSON *item)
{
    return (CreatureAbility){json_text(item, "name"), json_text(item, "command"),
                             json_text(item, "when"), json_text(item, "note"),
                             json_text(item, "text")};
}

Creature *creature_from_json(const cJSON *json)
{
    Creature *creature = creature_new(json_text(json, "name"));
    read_value(creature, json_member(json, "cr"));
    read_value(creature, json_member(json, "source"));
    EACH_JSON (item, json_member(json, "fields"))
        read_value(creature, item);
    EACH_JSON (item, json_member(json, "abilities"))
        creature_set_ability(creature, read_ability(item));
    EACH_JSON (item, json_member(json, "unread"))
        creature_add_unread(creature, read_ability(item));
    return creature;
}
