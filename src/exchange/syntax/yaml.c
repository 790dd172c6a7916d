#include "exchange/syntax/yaml.h"

#include "base/error.h"

#include <string.h>
#include <yaml.h>

/* Sizes are in values, and a long text counts as several. */
enum { DEPTH_MAX = 64, SIZE_MAX_VALUES = 200000, REPEATED_MAX = 20000, BYTES_IN_VALUE = 128 };

typedef struct Anchor {
    const cJSON *value;
    size_t size;
} Anchor;

typedef struct Loader {
    yaml_parser_t parser;
    yaml_event_t event;  /* the present one */
    GHashTable *anchors; /* from names to Anchor */
    size_t size;
    size_t repeated;
    const char *fault;
} Loader;

static bool fail(Loader *loader, const char *fault)
{
    loader->fault = loader->fault ? loader->fault : fault;
    return false;
}

static bool advance(Loader *loader)
{
    yaml_event_delete(&loader->event);
    if (loader->fault || yaml_parser_parse(&loader->parser, &loader->event))
        return !loader->fault;
    return fail(loader, loader->parser.problem ? loader->parser.problem : "it is too large");
}

static cJSON *load_scalar(Loader *loader)
{
    const char *text = (const char *)loader->event.data.scalar.value;
    loader->size += loader->event.data.scalar.length / BYTES_IN_VALUE;
    if (loader->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE)
        return cJSON_CreateString(text);
    cJSON *value = cJSON_ParseWithOpts(*text && strcmp(text, "~") != 0 ? text : "null", NULL, true);
    return value ? value : cJSON_CreateString(text);
}

static cJSON *load_alias(Loader *loader)
{
    const Anchor *anchor = g_hash_table_lookup(loader->anchors, loader->event.data.alias.anchor);
    if (!anchor) {
        fail(loader, "an alias has no anchor; put quotes around a text that starts with *");
        return NULL;
    }
    loader->size += anchor->size;
    loader->repeated += anchor->size;
    if (loader->repeated <= REPEATED_MAX)
        return cJSON_Duplicate(anchor->value, true);
    fail(loader, "its aliases pass the limit of 20,000 repeated values");
    return NULL;
}

static cJSON *load(Loader *loader, int depth);

static cJSON *load_list(Loader *loader, int depth)
{
    cJSON *list = cJSON_CreateArray();
    while (advance(loader) && loader->event.type != YAML_SEQUENCE_END_EVENT)
        cJSON_AddItemToArray(list, load(loader, depth + 1));
    return list;
}

/* A key that is no scalar, such as a template's {{title}}, becomes "". */
static cJSON *load_map(Loader *loader, int depth)
{
    cJSON *map = cJSON_CreateObject();
    while (advance(loader) && loader->event.type != YAML_MAPPING_END_EVENT) {
        bool is_text = loader->event.type == YAML_SCALAR_EVENT;
        g_autofree char *key = g_strdup(is_text ? (char *)loader->event.data.scalar.value : "");
        if (!is_text)
            cJSON_AddItemToObject(map, key, load(loader, depth + 1));
        if (advance(loader))
            cJSON_AddItemToObject(map, key, load(loader, depth + 1));
    }
    return map;
}

static const yaml_char_t *anchor_name(const yaml_event_t *event)
{
    if (event->type == YAML_SCALAR_EVENT)
        return event->data.scalar.anchor;
    if (event->type == YAML_SEQUENCE_START_EVENT)
        return event->data.sequence_start.anchor;
    return event->type == YAML_MAPPING_START_EVENT ? event->data.mapping_start.anchor : NULL;
}

/* The value that starts with the present event. After a fault it is NULL or a part. */
static cJSON *load(Loader *loader, int depth)
{
    if (depth > DEPTH_MAX)
        fail(loader, "it passes the limit of 64 levels of nesting");
    if (++loader->size > SIZE_MAX_VALUES)
        fail(loader, "it passes the limit of 200,000 values");
    if (loader->fault)
        return NULL;
    size_t size_before = loader->size - 1;
    char *name = g_strdup((const char *)anchor_name(&loader->event));
    cJSON *value = NULL;
    if (loader->event.type == YAML_SCALAR_EVENT)
        value = load_scalar(loader);
    else if (loader->event.type == YAML_ALIAS_EVENT)
        value = load_alias(loader);
    else if (loader->event.type == YAML_SEQUENCE_START_EVENT)
        value = load_list(loader, depth);
    else
        value = load_map(loader, depth);
    Anchor anchor = {value, loader->size - size_before};
    if (name)
        g_hash_table_replace(loader->anchors, name, g_memdup2(&anchor, sizeof anchor));
    return value;
}

cJSON *yaml_read(const char *text, int line, int most, GError **error)
{
    Loader loader = {.anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    yaml_parser_initialize(&loader.parser);
    yaml_parser_set_input_string(&loader.parser, (const yaml_char_t *)text, strlen(text));
    g_autoptr(cJSON) documents = cJSON_CreateArray();
    while (most > 0 && advance(&loader) && loader.event.type != YAML_STREAM_END_EVENT) {
        if (loader.event.type == YAML_DOCUMENT_START_EVENT && advance(&loader)) {
            cJSON_AddItemToArray(documents, load(&loader, 1));
            most--;
        }
    }
    yaml_mark_t place = loader.parser.error ? loader.parser.problem_mark : loader.event.start_mark;
    if (loader.fault)
        error_input(error, "line %d: the YAML cannot be read: %s", line + (int)place.line,
                    loader.fault);
    yaml_event_delete(&loader.event);
    yaml_parser_delete(&loader.parser);
    g_hash_table_unref(loader.anchors);
    return loader.fault ? NULL : g_steal_pointer(&documents);
}
