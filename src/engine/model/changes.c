#include "engine/model/changes.h"

GArray *changes_between(const Campaign *before, const Campaign *after)
{
    g_autoptr(GPtrArray) olds = campaign_records(before);
    g_autoptr(GPtrArray) news = campaign_records(after);
    g_autoptr(GHashTable) unmatched = g_hash_table_new(g_int64_hash, g_int64_equal);
    EACH_POINTER (Record, record, news)
        g_hash_table_insert(unmatched, &record->id, record);

    GArray *changes = g_array_new(FALSE, FALSE, sizeof(Change));
    EACH_POINTER (const Record, old, olds) {
        const Record *now = g_hash_table_lookup(unmatched, &old->id);
        if (!now || !record_equal(old, now))
            ARRAY_ADD(changes, Change, old, now);
        g_hash_table_remove(unmatched, &old->id);
    }
    EACH_POINTER (const Record, added, news)
        if (g_hash_table_contains(unmatched, &added->id))
            ARRAY_ADD(changes, Change, NULL, added);
    return changes;
}

bool changes_none(const Campaign *before, const Campaign *after)
{
    g_autoptr(GArray) changes = changes_between(before, after);
    return changes->len == 0;
}

const Record *change_record(const Change *change)
{
    return change->after ? change->after : change->before;
}

Id change_character(const Change *change)
{
    const Record *record = change_record(change);
    return record->type == &character_type ? record->id : record->owner;
}

bool change_is_newer(const Change *change, int format)
{
    const Record *before = change->before;
    const Record *after = change->after;
    const RecordType *type = change_record(change)->type;
    if (!before || !after || type->since > format)
        return type->since > format;
    bool newer =
        after->type == type && before->owner == after->owner && before->about == after->about;
    EACH_FIELD (field, type->fields)
        newer = newer && (field->since > format || record_same_field(before, after, field));
    return newer;
}

cJSON *changes_write_record(const Record *record, const Record *other)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "table", record->type->table);
    cJSON_AddNumberToObject(object, "id", (double)record->id);
    cJSON_AddNumberToObject(object, "owner", (double)record->owner);
    cJSON_AddNumberToObject(object, "about", (double)record->about);

    cJSON *values = cJSON_AddObjectToObject(object, "values");
    EACH_FIELD (field, record->type->fields) {
        Value value = record_get(record, field);
        if (other && record_same_field(record, other, field))
            continue;
        if (field->type == FIELD_TEXT)
            json_add_text(values, field->name, value.text);
        else
            cJSON_AddNumberToObject(values, field->name, (double)value.number);
    }
    return object;
}

char *changes_write(const GArray *changes)
{
    g_autoptr(cJSON) list = cJSON_CreateArray();
    EACH_ITEM (const Change, change, changes) {
        cJSON *object = json_append_object(list);
        if (change->before)
            cJSON_AddItemToObject(object, "before",
                                  changes_write_record(change->before, change->after));
        if (change->after)
            cJSON_AddItemToObject(object, "after",
                                  changes_write_record(change->after, change->before));
    }
    return json_write(list);
}

static bool read_values(Record *record, const cJSON *values)
{
    EACH_FIELD (field, record->type->fields) {
        const cJSON *item = json_member(values, field->name);
        Value value = {0};
        if (!item)
            continue;
        if (field->type == FIELD_TEXT)
            value.text = text_intern(cJSON_GetStringValue(item));
        else if (!json_whole(item, &value.number))
            return false;
        record_set(record, field, value);
    }
    return true;
}

/* NULL if `object` is no record of one of the types. */
static Record *read_record(const GPtrArray *types, const cJSON *object)
{
    EACH_POINTER (const RecordType, type, types) {
        if (g_strcmp0(type->table, json_text(object, "table")) != 0)
            continue;
        g_autofree Record *record = record_new(type);
        bool whole = json_whole(json_member(object, "id"), &record->id) &&
                     json_whole(json_member(object, "owner"), &record->owner) &&
                     json_whole(json_member(object, "about"), &record->about) &&
                     read_values(record, json_member(object, "values"));
        return whole ? g_steal_pointer(&record) : NULL;
    }
    return NULL;
}

static const cJSON *start_of(const cJSON *change, Direction direction)
{
    return json_member(change, direction == FORWARD ? "before" : "after");
}

static const cJSON *end_of(const cJSON *change, Direction direction)
{
    return json_member(change, direction == FORWARD ? "after" : "before");
}

GPtrArray *changes_records(const System *system, const char *written, Direction direction)
{
    g_autoptr(cJSON) list = json_parse(written, NULL);
    g_autoptr(GPtrArray) types = campaign_record_types(system);
    GPtrArray *records = g_ptr_array_new_with_free_func(g_free);
    EACH_JSON (change, list) {
        Record *record =
            start_of(change, direction) ? NULL : read_record(types, end_of(change, direction));
        if (record)
            g_ptr_array_add(records, record);
    }
    g_ptr_array_sort(records, records_oldest_first);
    return records;
}

struct Workbench {
    const System *system;
    Counters counters;
    GPtrArray *types;
    GHashTable *records; /* by id */
};

static void put(Workbench *bench, const Record *record)
{
    Record *copy = g_memdup2(record, record->type->size);
    g_hash_table_replace(bench->records, &copy->id, copy);
}

Workbench *workbench_new(const Campaign *campaign)
{
    g_autoptr(GPtrArray) records = campaign_records(campaign);
    Workbench *bench = g_new(Workbench, 1);
    *bench = (Workbench){
        campaign->system,
        campaign->counters,
        campaign_record_types(campaign->system),
        g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free),
    };
    EACH_POINTER (const Record, record, records)
        put(bench, record);
    return bench;
}

void workbench_free(Workbench *bench)
{
    if (!bench)
        return;
    g_ptr_array_unref(bench->types);
    g_hash_table_unref(bench->records);
    g_free(bench);
}

/* Only the fields that differ count, so it fits whatever an amendment has done to the others. */
static bool alter(Record *held, const Record *from, const Record *to)
{
    if (held->type != from->type || held->type != to->type || held->id != to->id)
        return false;
    EACH_FIELD (field, held->type->fields) {
        if (record_same_field(from, to, field))
            continue;
        if (!record_same_field(held, from, field))
            return false;
        record_set(held, field, record_get(to, field));
    }
    held->owner = to->owner;
    held->about = to->about;
    return true;
}

static bool apply_one(Workbench *bench, const cJSON *start, const cJSON *end)
{
    g_autofree Record *from = read_record(bench->types, start);
    g_autofree Record *to = read_record(bench->types, end);
    if (!from != !start || !to != !end || (!from && !to))
        return false;

    Record *held = g_hash_table_lookup(bench->records, from ? &from->id : &to->id);
    if (!from) {
        put(bench, to);
        return !held;
    }
    if (!to)
        return held && record_equal(held, from) && g_hash_table_remove(bench->records, &from->id);
    return held && alter(held, from, to);
}

bool workbench_apply(Workbench *bench, const char *written, Direction direction, GError **error)
{
    g_autoptr(cJSON) list = json_parse(written, NULL);
    bool fits = cJSON_IsArray(list);
    EACH_JSON (change, list)
        fits = fits && apply_one(bench, start_of(change, direction), end_of(change, direction));
    return fits || error_input(error, "its history does not lead to what it holds");
}

Campaign *workbench_assemble(const Workbench *bench, GError **error)
{
    g_autoptr(GPtrArray) records = g_ptr_array_new();
    g_autoptr(GList) held = g_hash_table_get_values(bench->records);
    for (const GList *each = held; each; each = each->next)
        g_ptr_array_add(records, each->data);
    return campaign_assemble(bench->system, bench->counters, records, error);
}

Campaign *changes_apply(const Campaign *campaign, const char *written, Direction direction,
                        GError **error)
{
    g_autoptr(Workbench) bench = workbench_new(campaign);
    return workbench_apply(bench, written, direction, error) ? workbench_assemble(bench, error)
                                                             : NULL;
}
