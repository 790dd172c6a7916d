#include "engine/play/odds_trial.h"

#include "engine/model/order.h"
#include "engine/model/plans.h"
#include "engine/time/queue.h"

Run *trial_new(const Inquiry *inquiry, const Campaign *campaign, Branches *branches, int number)
{
    Run *run = run_new(campaign, inquiry->commands, &(DiceSource){.part = number});
    run->is_trial = true;
    run->roller->branches = branches;
    return run;
}

/* A rule reads through a character's records, so each step costs more for one who has very many. */
static int64_t work_of(const Run *run)
{
    enum { USUAL_RECORDS = 16 };
    int most = 0;
    EACH_CHARACTER (who, run->campaign) {
        int records = 0;
        for (const Record *record = who->owned; record; record = record->next)
            records++;
        most = MAX(most, records);
    }
    int64_t steps = run->campaign->characters->len + run_rolls(run)->len + run->matter.number;
    return steps * (1 + most / USUAL_RECORDS);
}

bool trial_end(Inquiry *inquiry, Run *run)
{
    const Watcher *watcher = &inquiry->watcher;
    queue_close(run);
    inquiry->work_left -= work_of(run);
    if (run_refused(run))
        refusal_set(inquiry->refusal, NULL, "%s", run->refusal.message);
    else if (watcher->goes_on && !watcher->goes_on(watcher->context, inquiry->doing, inquiry->done))
        refusal_set(inquiry->refusal, NULL, "stopped");
    return !inquiry->refusal->message;
}

static void add_to_cast(GArray *cast, Id id)
{
    if (id && !ids_have(cast, id))
        g_array_append_val(cast, id);
}

static void add_named(GArray *cast, const Record *first)
{
    for (const Record *record = first; record; record = record->next)
        EACH_FIELD (field, record->type->fields)
            if (field->type == FIELD_CHARACTER)
                add_to_cast(cast, record_get(record, field).number);
}

static bool keeps(const Record *record, void *cast)
{
    return record->type != &character_type || ids_have(cast, record->id);
}

static void add_arguments(GArray *cast, const Campaign *campaign, const Invocation *invocation)
{
    EACH_ITEM (const Argument, argument, invocation->arguments) {
        if (argument->field->type == FIELD_CHARACTER)
            add_to_cast(cast, argument->value.number);
        if (argument->field->type != FIELD_WHO || !argument->field->key || !argument->text)
            continue;
        g_autoptr(GArray) named = party_resolve(campaign, argument->text, NULL, NULL);
        EACH_ITEM (const Id, id, named)
            add_to_cast(cast, *id);
    }
}

Campaign *trial_cast(const Campaign *campaign, Id who, const GPtrArray *invocations)
{
    g_autoptr(GArray) cast = g_array_new(FALSE, FALSE, sizeof(Id));
    add_to_cast(cast, who);
    EACH_POINTER (const Invocation, invocation, invocations)
        add_arguments(cast, campaign, invocation);

    const Place *turn = combat_turn(campaign);
    add_to_cast(cast, turn ? turn->record.owner : 0);
    add_named(cast, campaign->shared);
    EACH_ITEM (const Id, id, cast)
        add_named(cast, campaign_character(campaign, *id)->owned);
    return campaign_copy_some(campaign, keeps, cast);
}

void trial_begin_downtime(Run *run, Id who, RemedyStart remedy)
{
    if (remedy)
        remedy(run, campaign_character(run->campaign, who));
    queue_close(run);
    g_autoptr(Campaign) whole = run->campaign;
    run->campaign = trial_cast(whole, who, NULL);
    campaign_remove_all(run->campaign, NULL, &reminder_type);
}
