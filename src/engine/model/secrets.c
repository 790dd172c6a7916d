#include "engine/model/secrets.h"

#include "engine/model/character.h"
#include "engine/model/effect.h"
#include "engine/model/order.h"

const RecordType confidence_type = {
    .table = "confidences",
    .size = sizeof(Record),
    .fields = (const Field[]){{0}},
    .since = 2,
    .owned = true,
    .is_secret = record_always_secret,
};

bool record_is_confided(const Record *record)
{
    return campaign_attached(record, &confidence_type);
}

bool campaign_knows(const Campaign *campaign, const Character *who)
{
    return !campaign->redacted || campaign->viewer == who->record.id;
}

bool record_is_secret(const Campaign *campaign, const Record *record)
{
    const Character *owner = campaign_character(campaign, record->owner);
    if (owner && owner->foe)
        return record != owner->sheet && record->type != &place_type;
    if (record->type == &timer_record_type)
        return timer_type(campaign->system, (const Timer *)record)->secret;
    if (record->type == &effect_type)
        return effect_is_secret(campaign, (const Effect *)record);
    EACH_FIELD (field, record->type->fields) {
        if (field->type != FIELD_CHARACTER)
            continue;
        const Character *named = campaign_character(campaign, record_get(record, field).number);
        if (named && named->npc)
            return true;
    }
    return record->type->is_secret && record->type->is_secret(record);
}

static bool is_known_to(Id viewer, const Record *record)
{
    return viewer && record->owner == viewer &&
           (record->type == &confidence_type || record_is_confided(record));
}

/* A set of pointers to ids, which starts with those of `hidden`, unless that is NULL. Owners and
 * subjects come before what is theirs, so one pass does. */
static GHashTable *find_secrets(const Campaign *campaign, Id viewer, const GArray *hidden)
{
    GHashTable *secrets = g_hash_table_new(g_int64_hash, g_int64_equal);
    EACH_ITEM (Id, id, hidden)
        g_hash_table_add(secrets, id);
    g_autoptr(GPtrArray) records = campaign_records(campaign);
    EACH_POINTER (Record, record, records)
        if (g_hash_table_contains(secrets, &record->owner) ||
            g_hash_table_contains(secrets, &record->about) ||
            (record_is_secret(campaign, record) && !is_known_to(viewer, record)))
            g_hash_table_add(secrets, &record->id);
    return secrets;
}

static bool is_public(const Record *record, void *secrets)
{
    return !g_hash_table_contains(secrets, &record->id);
}

static void reset_secret_fields(Record *record, Id viewer)
{
    bool hers = viewer && record->owner == viewer;
    EACH_FIELD (field, record->type->fields)
        if (field->secret && !(field->own && hers))
            record_set(record, field, field_initial(field));
}

/* The players know a shown foe's name and place, and its wounds in words. */
static void blur_foe(Character *foe)
{
    Character whole = *foe;
    character_blur_wounds(&whole);
    record_reset(&foe->record);
    record_reset(foe->sheet);
    foe->name = whole.name;
    foe->hp = whole.hp;
    foe->wounds = whole.wounds;
    foe->foe = foe->npc = foe->shown = true;
}

static Campaign *copy_for(const Campaign *campaign, Id viewer, const GArray *hidden)
{
    g_autoptr(GHashTable) secrets = find_secrets(campaign, viewer, hidden);
    Campaign *copy = campaign_copy_some(campaign, is_public, secrets);
    copy->redacted = true;
    copy->viewer = viewer;
    copy->counters = (Counters){.last_id = campaign->counters.last_id};
    EACH_FOE (foe, copy)
        blur_foe(foe);
    if (copy->system->redact)
        EACH_CHARACTER (who, copy)
            copy->system->redact(copy, who);

    g_autoptr(GPtrArray) records = campaign_records(copy);
    EACH_POINTER (Record, record, records)
        reset_secret_fields(record, viewer);
    return copy;
}

Campaign *secrets_remove(const Campaign *campaign, Id viewer)
{
    return copy_for(campaign, viewer, NULL);
}

Campaign *secrets_remove_from_past(const Campaign *campaign, const GArray *hidden)
{
    return copy_for(campaign, 0, hidden);
}

GArray *secrets_list(const Campaign *campaign)
{
    g_autoptr(GHashTable) secrets = find_secrets(campaign, 0, NULL);
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(Id));
    g_autoptr(GList) keys = g_hash_table_get_keys(secrets);
    for (const GList *key = keys; key; key = key->next)
        g_array_append_vals(ids, key->data, 1);
    return ids;
}
