#include "engine/model/campaign.h"

Campaign *campaign_new_empty(const System *system, Counters counters)
{
    Campaign *campaign = g_new(Campaign, 1);
    *campaign = (Campaign){.system = system,
                           .counters = counters,
                           .characters = g_ptr_array_new(),
                           .foes = g_ptr_array_new(),
                           .memory = g_ptr_array_new_with_free_func(g_free)};
    return campaign;
}

Campaign *campaign_new(const System *system, int64_t seed)
{
    Campaign *campaign = campaign_new_empty(system, (Counters){.seed = seed});
    campaign->rules = rules_load(system, NULL, NULL);
    campaign_add(campaign, NULL, &clock_type, NULL);
    campaign_add(campaign, NULL, &settings_type, NULL);
    if (system->options)
        campaign_add(campaign, NULL, system->options, NULL);
    return campaign;
}

void campaign_free(Campaign *campaign)
{
    if (!campaign)
        return;
    g_ptr_array_unref(campaign->characters);
    g_ptr_array_unref(campaign->foes);
    g_ptr_array_unref(campaign->memory);
    g_free(campaign);
}

static Record *duplicate(Campaign *campaign, const Record *record)
{
    Record *copy = g_memdup2(record, record->type->size);
    copy->next = NULL;
    g_ptr_array_add(campaign->memory, copy);
    return copy;
}

static Record **list_head(Campaign *campaign, Character *owner)
{
    return owner ? &owner->owned : &campaign->shared;
}

/* Links `record` at `end`, the end of the owner's list, and returns the new end. */
static Record **link_at(Campaign *campaign, Character *owner, Record **end, Record *record)
{
    *end = record;
    if (owner && record->type == campaign->system->sheet)
        owner->sheet = record;
    else if (record->type == &clock_type)
        campaign->clock = (Clock *)record;
    else if (record->type == &settings_type)
        campaign->settings = (Settings *)record;
    else if (record->type == campaign->system->options)
        campaign->options = record;
    return &record->next;
}

static void append(Campaign *campaign, Character *owner, Record *record)
{
    Record **end = list_head(campaign, owner);
    while (*end)
        end = &(*end)->next;
    link_at(campaign, owner, end, record);
}

static Character *append_character(Campaign *campaign, Record *record)
{
    Character *who = (Character *)record;
    who->sheet = NULL;
    who->owned = NULL;
    g_ptr_array_add(who->foe ? campaign->foes : campaign->characters, who);
    return who;
}

static void copy_list(Campaign *copy, Character *owner, const Record *first, RecordFilter keeps,
                      void *context)
{
    Record **end = list_head(copy, owner);
    for (const Record *record = first; record; record = record->next)
        if (!keeps || keeps(record, context))
            end = link_at(copy, owner, end, duplicate(copy, record));
}

Campaign *campaign_copy_some(const Campaign *campaign, RecordFilter keeps, void *context)
{
    Campaign *copy = campaign_new_empty(campaign->system, campaign->counters);
    copy->rules = campaign->rules;
    copy->redacted = campaign->redacted;
    copy->viewer = campaign->viewer;
    copy_list(copy, NULL, campaign->shared, keeps, context);
    EACH_FIGHTER (who, campaign) {
        if (!keeps || keeps(&who->record, context))
            copy_list(copy, append_character(copy, duplicate(copy, &who->record)), who->owned,
                      keeps, context);
    }
    return copy;
}

Campaign *campaign_copy(const Campaign *campaign)
{
    return campaign_copy_some(campaign, NULL, NULL);
}

bool campaign_insert(Campaign *campaign, const Record *record)
{
    Character *owner = campaign_character(campaign, record->owner);
    if (record->owner && !owner)
        return false;
    if (record->type == &character_type) {
        Character *who = append_character(campaign, duplicate(campaign, record));
        who->key = text_intern(name_key(who->name));
    } else {
        append(campaign, owner, duplicate(campaign, record));
    }
    return true;
}

static void add_list(GPtrArray *records, Record *first)
{
    for (Record *record = first; record; record = record->next)
        g_ptr_array_add(records, record);
}

GPtrArray *campaign_records(const Campaign *campaign)
{
    GPtrArray *records = g_ptr_array_new();
    add_list(records, campaign->shared);
    EACH_FIGHTER (who, campaign) {
        g_ptr_array_add(records, who);
        add_list(records, who->owned);
    }
    return records;
}

void campaign_intern_texts(Campaign *campaign)
{
    g_autoptr(GPtrArray) records = campaign_records(campaign);
    EACH_POINTER (Record, record, records)
        EACH_FIELD (field, record->type->fields)
            if (field->type == FIELD_TEXT)
                record_set(record, field,
                           (Value){.text = text_intern(record_get(record, field).text)});
    EACH_FIGHTER (who, campaign)
        who->key = text_intern(who->key);
}

static void *make(Campaign *campaign, const RecordType *type)
{
    Record *record = record_new(type);
    record->id = ++campaign->counters.last_id;
    g_ptr_array_add(campaign->memory, record);
    return record;
}

static Character *add_fighter(Campaign *campaign, const char *name, bool foe)
{
    Character *who = make(campaign, &character_type);
    who->name = name;
    who->key = name_key(name);
    who->foe = who->npc = foe;
    campaign_add(campaign, append_character(campaign, &who->record), campaign->system->sheet, NULL);
    return who;
}

Character *campaign_add_character(Campaign *campaign, const char *name)
{
    return add_fighter(campaign, name, false);
}

Character *campaign_add_foe(Campaign *campaign, const char *name)
{
    Character *foe = add_fighter(campaign, name, true);
    foe->pronouns = PRONOUNS_IT;
    return foe;
}

void campaign_remove_character(Campaign *campaign, Character *who)
{
    for (Record *record = who->owned; record; record = record->next)
        record->removed = true;
    who->record.removed = true;
    g_ptr_array_remove(who->foe ? campaign->foes : campaign->characters, who);
}

Character *campaign_character_after(const GPtrArray *characters, Id id)
{
    guint low = 0;
    guint high = characters->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (((const Record *)characters->pdata[middle])->id <= id)
            low = middle + 1;
        else
            high = middle;
    }
    return low < characters->len ? characters->pdata[low] : NULL;
}

Character *campaign_fighter_after(const Campaign *campaign, const Character *who)
{
    if (who && who->foe)
        return campaign_character_after(campaign->foes, who->record.id);
    Character *next = campaign_character_after(campaign->characters, who ? who->record.id : 0);
    return next ? next : campaign_character_after(campaign->foes, 0);
}

static Character *with_id(const GPtrArray *characters, Id id)
{
    Character *who = id > 0 ? campaign_character_after(characters, id - 1) : NULL;
    return who && who->record.id == id ? who : NULL;
}

Character *campaign_character(const Campaign *campaign, Id id)
{
    Character *who = with_id(campaign->characters, id);
    return who ? who : with_id(campaign->foes, id);
}

void *campaign_add(Campaign *campaign, Character *owner, const RecordType *type,
                   const Record *about)
{
    Record *record = make(campaign, type);
    record->owner = owner ? owner->record.id : 0;
    record->about = about ? about->id : 0;
    append(campaign, owner, record);
    return record;
}

void campaign_remove(Campaign *campaign, Record *record)
{
    if (!record || record->removed)
        return;
    Record **link = list_head(campaign, campaign_character(campaign, record->owner));
    while (*link && *link != record)
        link = &(*link)->next;
    g_assert(*link);
    *link = record->next;
    record->removed = true;

    for (Record *later = record->next; later; later = later->next)
        if (later->about == record->id)
            campaign_remove(campaign, later);
}

/* A removed record keeps its `next`, so a loop that stands on one finds its way on. */
static Record *first_from(Record *record, const RecordType *type)
{
    while (record && (record->type != type || record->removed))
        record = record->next;
    return record;
}

void *campaign_first(const Campaign *campaign, const Character *owner, const RecordType *type)
{
    return first_from(owner ? owner->owned : campaign->shared, type);
}

void *campaign_next(const Record *record)
{
    return first_from(record->next, record->type);
}

void campaign_remove_all(Campaign *campaign, Character *owner, const RecordType *type)
{
    for (Record *each = campaign_first(campaign, owner, type); each; each = campaign_next(each))
        campaign_remove(campaign, each);
}

int campaign_count(const Campaign *campaign, const Character *owner, const RecordType *type)
{
    int count = 0;
    for (Record *each = campaign_first(campaign, owner, type); each; each = campaign_next(each))
        count++;
    return count;
}

void *campaign_attached(const Record *record, const RecordType *type)
{
    Record *each = first_from(record->next, type);
    while (each && each->about != record->id)
        each = campaign_next(each);
    return each;
}

void *campaign_subject(const Campaign *campaign, const Record *record, const RecordType *type)
{
    Record *each = campaign_first(campaign, campaign_character(campaign, record->owner), type);
    while (each && each->id != record->about)
        each = campaign_next(each);
    return each;
}
