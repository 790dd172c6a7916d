/* What must hold of any campaign. It is checked when one is loaded, so that rules can rely on it,
 * and before one is saved, so that what is saved can be loaded. */
#include "base/calendar.h"
#include "engine/model/order.h"
#include "engine/model/plans.h"
#include "engine/model/secrets.h"
#include "engine/model/veil.h"

/* Far beyond any real campaign, and far from overflowing. */
#define COUNTER_MAX ((int64_t)1 << 52)

static bool is_single(const Campaign *campaign, const RecordType *type)
{
    return type == &clock_type || type == &settings_type || type == campaign->system->options;
}

static bool has_subject(const Campaign *campaign, const Record *record, const RecordType *subject)
{
    if (!subject)
        return record->about == 0;
    return record->about < record->id && campaign_subject(campaign, record, subject);
}

static bool is_about_hers(const Campaign *campaign, const Record *record)
{
    const Record *each = campaign_character(campaign, record->owner)->owned;
    while (each != record && each->id != record->about)
        each = each->next;
    return each != record;
}

static bool timer_fits(const Campaign *campaign, const Timer *timer)
{
    const TimerType *type = timer_type(campaign->system, timer);
    Seconds left = timer_left(campaign, timer);
    if (!type || (type == &reminder_timer) != (timer->record.owner == 0))
        return false;
    return has_subject(campaign, &timer->record, type->subject) &&
           left % campaign->system->round == 0 &&
           (timer->position.count == NONE ? left > 0 : left >= 0 && combat_is_on(campaign));
}

static bool fields_refer_well(const Campaign *campaign, const Record *record)
{
    EACH_FIELD (field, record->type->fields) {
        Value value = record_get(record, field);
        if (field->type == FIELD_CHARACTER && value.number &&
            !campaign_character(campaign, value.number))
            return false;
        if (field->kind && value.text && !rules_kind(campaign->rules, value.text))
            return false;
    }
    return true;
}

static bool record_fits(const Campaign *campaign, const Record *record)
{
    const RecordType *type = record->type;
    if (record->id < 1 || record->id > campaign->counters.last_id)
        return false;
    if (record->owner ? type == &character_type || is_single(campaign, type) : type->owned)
        return false;
    if (type == &timer_record_type)
        return timer_fits(campaign, (const Timer *)record);
    if (type == &confidence_type)
        return is_about_hers(campaign, record);
    if (type == &place_type && !combat_is_on(campaign))
        return false;
    return has_subject(campaign, record, type->subject) && fields_refer_well(campaign, record);
}

static bool check_singles(const Campaign *campaign, GError **error)
{
    const RecordType *const singles[] = {&clock_type, &settings_type, campaign->system->options};
    for (size_t i = 0; i < G_N_ELEMENTS(singles); i++)
        if (singles[i] && campaign_count(campaign, NULL, singles[i]) != 1)
            return error_input(error, "%s must have one row", singles[i]->table);
    return true;
}

static bool check_characters(const Campaign *campaign, GError **error)
{
    if (campaign->characters->len > CHARACTERS_MAX)
        return error_input(error, "a campaign is limited to 1,000 characters");
    if (campaign->foes->len > FOES_MAX)
        return error_input(error, "the stage is limited to 1,000 foes");
    g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
    EACH_FIGHTER (who, campaign) {
        if (campaign_count(campaign, who, campaign->system->sheet) != 1)
            return error_input(error, "%s must have one sheet", who->name);
        if (who->foe ? !who->npc : who->shown)
            return error_input(error, "%s is only half a foe", who->name);
        if (!who->foe && !g_hash_table_add(keys, (char *)who->key))
            return error_input(error, "two characters are called %s", who->name);
    }
    return true;
}

static bool check_clock(const Campaign *campaign, GError **error)
{
    const Counters *counters = &campaign->counters;
    if (counters->serial < 0 || counters->serial > COUNTER_MAX || counters->last_id > COUNTER_MAX)
        return error_input(error, "its counters are out of range");
    if (!calendar_find(campaign->settings->calendar))
        return error_input(error, "there is no calendar called %s", campaign->settings->calendar);
    if (campaign->clock->elapsed % campaign->system->round != 0)
        return error_input(error, "the clock stands between two rounds");
    if (campaign->clock->turn && !combat_turn(campaign))
        return error_input(error, "the turn belongs to nobody in the order");
    return true;
}

static bool check_values(const GPtrArray *records, GError **error)
{
    EACH_POINTER (const Record, record, records)
        if (!record_check(record, error))
            return false;
    return true;
}

static bool misplaced(const Record *record, GError **error)
{
    return error_input(error, "row %" G_GINT64_FORMAT " of %s does not fit the rest", record->id,
                       record->type->table);
}

static bool check_structure(const Campaign *campaign, const GPtrArray *records, GError **error)
{
    if (!check_characters(campaign, error) || !check_clock(campaign, error))
        return false;
    EACH_POINTER (const Record, record, records)
        if (!record_fits(campaign, record))
            return misplaced(record, error);
    const char *emptied = table_emptied(campaign);
    return !emptied || error_input(error, "every entry of the %s table would be veiled", emptied);
}

bool campaign_check(const Campaign *campaign, GError **error)
{
    g_autoptr(GPtrArray) records = campaign_records(campaign);
    return check_values(records, error) && check_structure(campaign, records, error);
}

/* Characters go in first, since they own the rest. */
static bool insert_all(Campaign *campaign, const GPtrArray *sorted, GError **error)
{
    const Record *const *records = (const Record *const *)sorted->pdata;
    for (guint i = 0; i < sorted->len; i++)
        if ((i > 0 && records[i]->id == records[i - 1]->id) ||
            (records[i]->type == &character_type && !campaign_insert(campaign, records[i])))
            return misplaced(records[i], error);
    EACH_POINTER (const Record, record, sorted)
        if (record->type != &character_type && !campaign_insert(campaign, record))
            return misplaced(record, error);
    return true;
}

Campaign *campaign_assemble(const System *system, Counters counters, const GPtrArray *records,
                            GError **error)
{
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    g_ptr_array_extend(sorted, (GPtrArray *)records, NULL, NULL);
    g_ptr_array_sort(sorted, records_oldest_first);

    g_autoptr(Campaign) campaign = campaign_new_empty(system, counters);
    if (!check_values(sorted, error) || !insert_all(campaign, sorted, error) ||
        !check_singles(campaign, error))
        return NULL;
    campaign->rules = rules_load(system, campaign->settings->house, error);
    if (!campaign->rules || !check_structure(campaign, sorted, error))
        return NULL;
    return g_steal_pointer(&campaign);
}
