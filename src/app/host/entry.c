#include "app/host/entry.h"

#include "engine/dice/question.h"
#include "engine/model/changes.h"
#include "engine/model/order.h"
#include "engine/model/secrets.h"

/* The characters and foes among `records` that `campaign` lacks. */
static GPtrArray *strangers_to(const Campaign *campaign, const GPtrArray *records)
{
    GPtrArray *strangers = g_ptr_array_new();
    EACH_POINTER (Character, who, records)
        if (who->record.type == &character_type && who->name &&
            !(campaign && campaign_character(campaign, who->record.id)))
            g_ptr_array_add(strangers, who);
    return strangers;
}

static void add_newcomer(GArray *newcomers, const Character *old, const Character *who)
{
    ARRAY_ADD(newcomers, Newcomer, old->record.id, who->record.id, old->name,
              text_intern(who->name));
}

static gboolean same_name(const void *a, const void *b)
{
    return g_str_equal(name_key(((const Character *)a)->name),
                       name_key(((const Character *)b)->name));
}

/* The same command adds the same ones in turn. In another, a name tells who is who, and those left
 * over are the others renamed, if they are as many. */
GArray *entry_newcomers(const Run *run, const Entry *earlier)
{
    GArray *newcomers = scratch_array(sizeof(Newcomer));
    g_autoptr(GPtrArray) records = campaign_records(run->campaign);
    g_autoptr(GPtrArray) news = strangers_to(run->before, records);
    if (!news->len)
        return newcomers;
    g_autoptr(GPtrArray) added = changes_records(run->campaign->system, earlier->changes, FORWARD);
    g_autoptr(GPtrArray) olds = strangers_to(NULL, added);

    bool in_turn = olds->len == news->len &&
                   g_str_equal(script_command(run->script->str), script_command(earlier->script));
    for (guint i = news->len, old = 0; !in_turn && i-- > 0;)
        if (g_ptr_array_find_with_equal_func(olds, news->pdata[i], same_name, &old))
            add_newcomer(newcomers, g_ptr_array_steal_index(olds, old),
                         g_ptr_array_steal_index(news, i));
    for (guint i = 0; olds->len == news->len && i < news->len; i++)
        add_newcomer(newcomers, olds->pdata[i], news->pdata[i]);
    return newcomers;
}

/* Giving a run's new records the ids of an earlier version's. Ids also say which record is older,
 * so one is taken only where it keeps that order. Any other record keeps its fresh id. */
typedef struct Renumbering {
    Id last_old; /* ids above it are fresh */
    GPtrArray *records;
    GPtrArray *added;   /* those of `records` with fresh ids, oldest first */
    GPtrArray *earlier; /* what the earlier version added; an id is 0 once it is taken */
    GArray *newcomers;
    GArray *ids; /* of Id: what each fresh id has become, or 0 */
} Renumbering;

static void renumber(const Renumbering *self, Id *id)
{
    Id index = *id - self->last_old - 1;
    if (index >= 0 && index < self->ids->len && g_array_index(self->ids, Id, index))
        *id = g_array_index(self->ids, Id, index);
}

static Record *earlier_record(const Renumbering *self, const Record *record)
{
    Id old_self = 0;
    EACH_ITEM (const Newcomer, newcomer, self->newcomers)
        if (newcomer->id == record->id)
            old_self = newcomer->old_id;

    EACH_POINTER (Record, earlier, self->earlier)
        if (earlier->id && earlier->type == record->type && earlier->owner == record->owner &&
            (record->type != &character_type || earlier->id == old_self))
            return earlier;
    return NULL;
}

/* Places are ordered among those of all owners, and foes apart from characters. */
static bool are_ordered(const Record *a, const Record *b)
{
    if (a->type != b->type)
        return false;
    if (a->type == &character_type)
        return ((const Character *)a)->foe == ((const Character *)b)->foe;
    return a->type == &place_type || a->owner == b->owner;
}

/* The newest id that `record` must come after. The clock's `tie` stands for a place. */
static Id newest_elder(const Renumbering *self, const Record *record, const Clock *clock)
{
    Id newest = MAX(record->about, record->type == &place_type ? clock->tie : 0);
    EACH_POINTER (const Record, other, self->records)
        if (other->id < record->id && are_ordered(other, record))
            newest = MAX(newest, other->id);
    return newest;
}

static void renumber_records(const Renumbering *self, const Clock *clock)
{
    EACH_POINTER (Record, record, self->added) {
        renumber(self, &record->owner);
        renumber(self, &record->about);
        Record *earlier = earlier_record(self, record);
        if (!earlier || earlier->id <= newest_elder(self, record, clock))
            continue;
        g_array_index(self->ids, Id, record->id - self->last_old - 1) = earlier->id;
        record->id = earlier->id;
        earlier->id = 0;
    }
}

static void renumber_references(const Renumbering *self, const Run *run)
{
    EACH_POINTER (Record, record, self->records) {
        EACH_FIELD (field, record->type->fields) {
            if (field->type != FIELD_ID && field->type != FIELD_CHARACTER)
                continue;
            Value value = record_get(record, field);
            renumber(self, &value.number);
            record_set(record, field, value);
        }
    }
    EACH_ITEM (Event, event, run->events) {
        renumber(self, &event->who);
        renumber(self, &event->source);
    }
    EACH_ITEM (Point, point, run->chart.points)
        renumber(self, &point->who);
}

static void take_earlier_ids(const Run *run, const Entry *entry)
{
    Id last_old = run->before->counters.last_id;
    g_autoptr(GPtrArray) records = campaign_records(run->campaign);
    g_autoptr(GPtrArray) added = g_ptr_array_new();
    EACH_POINTER (Record, record, records)
        if (record->id > last_old)
            g_ptr_array_add(added, record);
    if (!added->len)
        return;
    g_ptr_array_sort(added, records_oldest_first);

    g_autoptr(GPtrArray) earlier = changes_records(run->campaign->system, entry->changes, FORWARD);
    g_autoptr(GArray) ids = g_array_new(FALSE, TRUE, sizeof(Id));
    g_array_set_size(ids, (guint)(run->campaign->counters.last_id - last_old));
    Renumbering renumbering = {last_old, records, added, earlier, entry_newcomers(run, entry), ids};
    renumber_records(&renumbering, run->before->clock);
    renumber_references(&renumbering, run);
}

GArray *entry_changed_characters(const Campaign *after, const GArray *changes)
{
    GArray *ids = scratch_array(sizeof(Id));
    EACH_ITEM (const Change, change, changes) {
        Id id = change_character(change);
        if (campaign_character(after, id) && !ids_have(ids, id))
            g_array_append_val(ids, id);
    }
    return ids;
}

static GArray *ended_secrets(const Campaign *before, const GArray *changes)
{
    g_autoptr(GArray) secrets = secrets_list(before);
    GArray *ended = g_array_new(FALSE, FALSE, sizeof(Id));
    EACH_ITEM (const Change, change, changes)
        if (!change->after && ids_have(secrets, change->before->id))
            g_array_append_val(ended, change->before->id);
    return ended;
}

Entry *entry_of_run(Run *run, const Entry *earlier)
{
    GError *error = NULL;
    if (run_refused(run) || run_asks(run))
        return NULL;
    if (!campaign_check(run->campaign, &error)) {
        refuse_error(run, NULL, error);
        return NULL;
    }

    /* The changes point at the records, and so follow their renumbering. */
    g_autoptr(GArray) changes = changes_between(run->before, run->campaign);
    const GArray *changed = entry_changed_characters(run->campaign, changes);
    EACH_ITEM (const Id, id, changed)
        chart_sample(&run->chart, run->before, run->campaign,
                     campaign_character(run->campaign, *id));
    if (earlier)
        take_earlier_ids(run, earlier);

    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){
        .at = run->before->clock->elapsed,
        .round = run->before->clock->round,
        .session = run->before->clock->session,
        .last_id = run->campaign->counters.last_id,
        .script = g_strdup(run->script->str),
        .changes = changes_write(changes),
        .events = g_array_ref(run->events),
        .points = g_array_ref(run->chart.points),
        .secrets = ended_secrets(run->before, changes),
    };
    return entry;
}
