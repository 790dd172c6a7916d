/* undo and redo. */
#include "app/host/entry.h"
#include "app/host/replay.h"
#include "app/private.h"
#include "engine/play/play.h"

#include <string.h>

static void tell_step(Reply *reply, const Step *step, Direction direction)
{
    const char *more = "";
    if (!step->amends && step->entries > 1)
        more = text_format(", and %s redone with it", text_count(step->entries - 1, "command"));
    else if (strchr(step->script, '\n'))
        more = ", and the rest of that import";
    reply_tell(reply, EVENT_FACT, "%s%s %s%s", direction == BACKWARD ? "Undid" : "Redid",
               step->amends ? " the amendment to" : ":", script_command(step->script), more);
}

static void refuse_too_many(Reply *reply, const Argument *count, const char *verb, int possible)
{
    if (possible)
        refusal_set(&reply->refusal, count, "there %s only %s to %s", possible == 1 ? "is" : "are",
                    text_count(possible, "step"), verb);
    else
        refusal_set(&reply->refusal, NULL, "there is nothing to %s", verb);
}

/* For each step, the log is taken back to where that begins, and followed to its end as it then
 * stands. */
static Campaign *move(const Host *host, const Argument *count, const char *verb)
{
    Direction direction = g_str_equal(verb, "undo") ? BACKWARD : FORWARD;
    g_autoptr(Workbench) bench = workbench_new(host->campaign);
    for (int moved = 0; moved < count->value.number; moved++) {
        Step step = history_find_step(host->store, direction);
        if (!step.id) {
            refuse_too_many(host->reply, count, verb, moved);
            return NULL;
        }
        replay_changes(host, bench, step.first, BACKWARD);
        history_move(host->store, &step, direction);
        replay_changes(host, bench, step.first, FORWARD);
        tell_step(host->reply, &step, direction);
    }
    return replay_assemble(host, bench);
}

/* Gives a character a name, which then means nobody else. */
static void call_by(Campaign *campaign, Id id, const char *name)
{
    Character *who = name ? campaign_character(campaign, id) : NULL;
    if (!who)
        return;
    EACH_FIGHTER (namesake, campaign)
        if (g_str_equal(namesake->key, name_key(name)))
            namesake->key = "";
    who->name = name;
    who->key = name_key(name);
}

/* A copy with the names that an undone entry knew: of those whom it tells of, and of those whom the
 * entries before it have added anew. */
static Campaign *named_as_in(const Campaign *campaign, const Entry *entry, const GArray *newcomers)
{
    Campaign *copy = campaign_copy(campaign);
    for (guint i = entry->events->len; i-- > 0;)
        call_by(copy, g_array_index(entry->events, Event, i).who,
                g_array_index(entry->events, Event, i).name);
    EACH_ITEM (const Newcomer, newcomer, newcomers) {
        const Character *who = campaign_character(campaign, newcomer->id);
        if (who && g_str_equal(who->name, newcomer->name))
            call_by(copy, newcomer->id, newcomer->old_name);
    }
    return copy;
}

/* Adds an undone entry to the step anew, and returns the campaign after it. */
static Campaign *play_anew(const Host *host, const Campaign *before, const Entry *undone,
                           GArray *newcomers, int64_t step)
{
    const Request *request = host->request;
    Reply *reply = host->reply;
    DiceSource source = {request->mode, request->answers, request->rerolls, (int)undone->id, true};
    g_autoptr(Campaign) then = named_as_in(before, undone, newcomers);
    g_autoptr(Run) run = replay_entry(host, (Cast){.then = then}, before, undone, &source);
    if (run_asks(run)) {
        reply->given = "";
        reply_tell_of(reply, scratch_keep(g_steal_pointer(&run), run_free));
        return NULL;
    }
    g_autoptr(Entry) entry = entry_of_run(run, NULL);
    if (!entry) {
        refusal_set(&reply->refusal, NULL,
                    "entry %" G_GINT64_FORMAT ", \"%s\", would now be refused: %s", undone->id,
                    text_excerpt(script_command(undone->script)), run->refusal.message);
        return NULL;
    }
    const GArray *added = entry_newcomers(run, undone);
    g_array_append_vals(newcomers, added->data, added->len);
    reply_tell(reply, EVENT_HEADING, "Redid: %s", script_command(entry->script));
    EACH_ITEM (const Event, event, entry->events)
        events_add(reply->events, event);
    reply_add_rolls(reply, run);
    history_add(host->store, entry, step);
    return g_steal_pointer(&run->campaign);
}

static Campaign *redo_from(const Host *host, const Argument *from)
{
    int64_t number = from->value.number;
    g_autoptr(GPtrArray) undone = history_read(host->store, &(LogQuery){.undone_with = number});
    if (!undone || !undone->len || ((Entry *)undone->pdata[0])->id != number) {
        refusal_set(&host->reply->refusal, from,
                    "entry %" G_GINT64_FORMAT " is not undone; log undone=yes lists those that "
                    "are, and an undone amendment is given again with amend",
                    number);
        return NULL;
    }

    g_autoptr(GArray) newcomers = g_array_new(FALSE, FALSE, sizeof(Newcomer));
    int64_t step = history_start_step(host->store);
    Campaign *campaign = campaign_copy(host->campaign);
    for (guint i = 0; campaign && i < undone->len; i++) {
        g_autoptr(Campaign) before = campaign;
        campaign = store_goes_on(host->store, "Playing it again", (double)i / undone->len)
                       ? play_anew(host, before, undone->pdata[i], newcomers, step)
                       : NULL;
    }
    return campaign;
}

Campaign *session_undo_or_redo(const Host *host, const Invocation *invocation)
{
    const Argument *count = invocation_argument(invocation, "n");
    const Argument *from = invocation_argument(invocation, "from");
    if (!from || !from->text)
        return move(host, count, invocation->command->verb);
    if (!count->text)
        return redo_from(host, from);
    refusal_set(&host->reply->refusal, from, "redo takes a number of steps or from=, but not both");
    return NULL;
}
