#include "engine/model/veil.h"

const RecordType veil_type = {
    .table = "veils",
    .size = sizeof(Veil),
    .fields = FIELDS({FIELD(Veil, entry, FIELD_TEXT), .required = true}),
};

const cJSON *table_find(const Rules *rules, const char *table)
{
    return rules_item(rules, "tables", table);
}

const cJSON *table_entry(const Rules *rules, const char *table, const char *name)
{
    EACH_JSON (entry, json_member(table_find(rules, table), "entries"))
        if (text_same(json_text(entry, "name"), name))
            return entry;
    return NULL;
}

Veil *table_veil(const Campaign *campaign, const char *entry)
{
    EACH_RECORD (Veil, veil, campaign, NULL, &veil_type)
        if (text_same(veil->entry, entry))
            return veil;
    return NULL;
}

void table_names(const Campaign *campaign, const char *table, GPtrArray *names)
{
    EACH_JSON (entry, json_member(table_find(campaign->rules, table), "entries"))
        if (!table_veil(campaign, json_text(entry, "name")))
            texts_add_once(names, json_text(entry, "name"));
}

static bool can_come_up(const Campaign *campaign, const cJSON *table)
{
    EACH_JSON (entry, json_member(table, "entries"))
        if (json_int(entry, "from", 0) <= json_int(table, "die", 0) &&
            !table_veil(campaign, json_text(entry, "name")))
            return true;
    return false;
}

const char *table_emptied(const Campaign *campaign)
{
    EACH_JSON (table, rules_section(campaign->rules, "tables"))
        if (!can_come_up(campaign, table))
            return table->string;
    return NULL;
}
