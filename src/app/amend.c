/* amend: the log is taken back to before an entry, which is played in its new form. From there two
 * campaigns go on side by side, the one that was and the one that is to be.
 *
 * Each later entry is tried on both. If it comes to the same on both, the amendment does not touch
 * it, and it stays as it is saved, whatever the rules say today. Else its new outcome takes its
 * place, provided that today's rules give the saved one too: so no change is a change of rules. */
#include "app/host/entry.h"
#include "app/host/replay.h"
#include "app/private.h"
#include "engine/model/clock.h"
#include "engine/play/play.h"

#include <string.h>

typedef struct Amendment {
    const Host *host;
    int64_t number; /* of the entry that is amended */
    int64_t step;
    Campaign *then, *now; /* before the entry in hand; either may be NULL after a failure */
    Run *amended;         /* the run of the command that was given */
    GArray *newcomers;    /* of Newcomer: those whose ids differ in the two */
    int64_t rewritten;    /* how many later entries */
} Amendment;

static void go_on_with(Amendment *self, Campaign *now)
{
    campaign_free(self->now);
    self->now = now;
}

/* The request's own dice, which may be asked for. */
static DiceSource real_dice(const Amendment *self, const Entry *stored)
{
    const Request *request = self->host->request;
    int part = (int)(stored->id - self->number);
    return (DiceSource){request->mode, request->answers, request->rerolls, part, part > 0};
}

/* Only to compare: whatever is missing is rolled, the same in both campaigns. */
static const DiceSource trial_dice = {.mode = ROLL_FREELY, .part = 1, .lenient = true};

static Run *play_on_now(const Amendment *self, const Entry *stored, DiceSource source)
{
    Cast cast = {self->then, .earlier = self->newcomers};
    return scratch_keep(replay_entry(self->host, cast, self->now, stored, &source), run_free);
}

static Entry *outcome_of(Run *run, const Entry *stored)
{
    return scratch_keep(entry_of_run(run, stored), entry_free);
}

static bool needed_more_dice(const Run *run)
{
    EACH_ITEM (const Roll, roll, run_rolls(run))
        if (roll->origin != ORIGIN_GIVEN)
            return true;
    return false;
}

/* `after` is the campaign that `outcome` leads to, or NULL after a failure. Takes it over. */
static void put_in_place(Amendment *self, const Entry *stored, const Run *run, Entry *outcome,
                         Campaign *after)
{
    const GArray *newcomers = entry_newcomers(run, stored);
    EACH_ITEM (const Newcomer, newcomer, newcomers)
        if (newcomer->id != newcomer->old_id)
            g_array_append_val(self->newcomers, *newcomer);
    outcome->id = stored->id;
    outcome->saved_at = stored->saved_at;
    history_add(self->host->store, outcome, self->step);
    go_on_with(self, after);
}

static void play_amended(Amendment *self, const Entry *stored, const Argument *command)
{
    const Host *host = self->host;
    DiceSource source = real_dice(self, stored);
    const char *line = replay_keep_dice(host, stored, self->now, command->text, &source);
    Run *run = self->amended =
        scratch_keep(replay_script(host, NULL, self->now, line, &source), run_free);
    bool logged = run->kind == COMMAND_PLAYS || run->kind == COMMAND_ROLLS;
    Entry *outcome = logged ? outcome_of(run, stored) : NULL;
    Argument fault = {run->refusal.field, .start = command->start + run->refusal.start,
                      .end = command->start + run->refusal.end};
    if (outcome)
        put_in_place(self, stored, run, outcome, replay_apply(host, self->now, outcome));
    else if (run_asks(run))
        reply_tell_of(host->reply, run);
    else if (run_refused(run))
        refusal_set(&host->reply->refusal, &fault, "%s", run->refusal.message);
    else
        refusal_set(&host->reply->refusal, command,
                    "that changes nothing, so it cannot be an entry");
}

static void refuse_later(const Amendment *self, const Entry *stored, const char *why)
{
    refusal_set(&self->host->reply->refusal, NULL,
                "the later \"%s\" %s (that is entry %" G_GINT64_FORMAT ")",
                text_excerpt(script_command(stored->script)), why, stored->id);
}

/* A later entry, and what today's rules make of it in each campaign. The scratch keeps it all. */
typedef struct Trial {
    const Entry *stored;
    const Campaign *next; /* the campaign that was, after it */
    bool faithful;        /* whether `was` is what is stored */
    Entry *was, *is;      /* NULL where it is refused */
    Run *run;             /* which gave `is` */
} Trial;

/* The new outcome stays an entry of the old one's format. */
static void replace_later(Amendment *self, const Trial *trial)
{
    g_autoptr(Campaign) replayed = replay_apply(self->host, self->then, trial->was);
    Campaign *after = replay_apply(self->host, self->now, trial->is);
    if (!after)
        return;
    replay_drop_extras(after, trial->next, replayed);
    g_autoptr(GArray) changes = changes_between(self->now, after);
    g_free(trial->is->changes);
    trial->is->changes = changes_write(changes);
    trial->is->format = trial->stored->format;
    put_in_place(self, trial->stored, trial->run, trial->is, after);
    self->rewritten++;
}

static void play_touched(Amendment *self, Trial *trial)
{
    Reply *reply = self->host->reply;
    if (needed_more_dice(trial->run)) {
        trial->run = play_on_now(self, trial->stored, real_dice(self, trial->stored));
        trial->is = outcome_of(trial->run, trial->stored);
    }
    if (trial->is) {
        replace_later(self, trial);
    } else if (run_asks(trial->run)) {
        reply->given = run_given_rolls(self->amended, NULL);
        reply_tell_of(reply, trial->run);
    } else {
        refuse_later(self, trial->stored,
                     text_format("would then be refused: %s", trial->run->refusal.message));
    }
}

/* For an entry that today's rules refuse outright, so that it cannot be tried: whether the two
 * campaigns differ in someone whom it names or changes, or in what every command reads. */
static bool may_touch(const Amendment *self, const Entry *stored, const Campaign *next)
{
    g_autoptr(GArray) differences = changes_between(self->then, self->now);
    g_autoptr(GArray) own = changes_between(self->then, next);
    EACH_ITEM (const Change, difference, differences) {
        const RecordType *type = change_record(difference)->type;
        const Character *who = campaign_character(self->then, change_character(difference));
        if (type == &clock_type || type == &settings_type || type == next->system->options ||
            (who && strstr(name_key(stored->script), who->key)))
            return true;
        EACH_ITEM (const Change, change, own)
            if (who && change_character(change) == who->record.id)
                return true;
    }
    return false;
}

static Trial try_on_both(const Amendment *self, const Entry *stored, const Campaign *next)
{
    Entry *was = scratch_keep(replay_faithfully(self->host, stored, self->then, next), entry_free);
    bool faithful = was != NULL;
    if (!faithful) {
        g_autoptr(Run) unamended =
            replay_script(self->host, NULL, self->then, stored->script, &trial_dice);
        was = outcome_of(unamended, stored);
    }
    Run *run = play_on_now(self, stored, trial_dice);
    return (Trial){stored, next, faithful, was, outcome_of(run, stored), run};
}

static bool is_untouched(const Amendment *self, const Trial *trial)
{
    const Entry *was = trial->was;
    const Entry *is = trial->is;
    if (was && is && entry_same_outcome(was, is) && g_str_equal(was->script, is->script))
        return true;

    /* What was merely rolled stays rolled, even if its table is gone. */
    if (replay_is_aside(self->host, trial->stored))
        return !trial->faithful || !is || needed_more_dice(trial->run);
    return !was && !is && !may_touch(self, trial->stored, trial->next);
}

static void carry_over(Amendment *self, const Entry *stored, const Campaign *next)
{
    Trial trial = try_on_both(self, stored, next);
    Campaign *kept = is_untouched(self, &trial)
                         ? changes_apply(self->now, stored->changes, FORWARD, NULL)
                         : NULL;
    if (kept)
        go_on_with(self, kept);
    else if (trial.faithful)
        play_touched(self, &trial);
    else
        refuse_later(self, stored,
                     "was played under rules that have since changed, so it cannot be played "
                     "again; set things right with a new command");
}

/* Takes both campaigns past an entry. Returns whether the next must be played too. What is made
 * for an entry is freed at once, unless the reply tells of its run. */
static bool pass_entry(Amendment *self, const Entry *stored, const Argument *command)
{
    bool is_later = self->amended != NULL;
    g_autoptr(Scratch) scratch = scratch_open();
    Campaign *next = replay_apply(self->host, self->then, stored);
    if (next && is_later)
        carry_over(self, stored, next);
    else if (next)
        play_amended(self, stored, command);
    scratch_close(scratch);
    if (!is_later || self->host->reply->status == REPLY_ASKING)
        scratch_keep(g_steal_pointer(&scratch), scratch_free);

    campaign_free(self->then);
    self->then = next;
    if (!next || !self->now || !host_is_playing(self->host))
        return false;
    self->then->counters = self->now->counters;
    if (!changes_none(self->then, self->now))
        return true;

    /* The two have met again, so all the rest stays as it is. */
    go_on_with(self, campaign_copy(self->host->campaign));
    self->now->counters = self->then->counters;
    return false;
}

static void report(const Amendment *self)
{
    Reply *reply = self->host->reply;
    const Run *run = self->amended;
    const Campaign *old = self->host->campaign;
    Seconds elapsed = self->now->clock->elapsed;
    bool is_past = run->campaign->clock->elapsed != elapsed;

    EACH_ITEM (const Event, event, run->events)
        if (!is_past || event->kind != EVENT_CLOCK)
            events_add(reply->events, event);
    reply_add_rolls(reply, run);
    if (self->rewritten)
        reply_tell(reply, EVENT_ASIDE, "Played again after it: %s",
                   text_count(self->rewritten, "command"));
    if (is_past && elapsed != old->clock->elapsed)
        reply_tell(reply, EVENT_CLOCK, "It is now %s", clock_moment(self->now, elapsed));
    difference_tell(reply->summary, old, self->now);
}

static bool check_replacement(const Host *host, const Argument *command)
{
    g_autoptr(Invocation) invocation =
        invocation_read(host->commands, host->campaign->system, command->text, NULL);
    CommandKind kind = invocation ? invocation_kind(invocation) : COMMAND_PLAYS;
    if (kind == COMMAND_TELLS || kind == COMMAND_MOVES)
        refusal_set(&host->reply->refusal, command,
                    "%s is not logged, so it cannot take an entry's place",
                    invocation->command->verb);
    return !host->reply->refusal.message;
}

Campaign *session_amend(const Host *host, const Invocation *invocation)
{
    const Argument *entry = invocation_argument(invocation, "entry");
    const Argument *command = invocation_argument(invocation, "command");
    Amendment self = {host, entry->value.number, .newcomers = scratch_array(sizeof(Newcomer))};
    if (!check_replacement(host, command) || !(self.then = replay_rewind(host, self.number)))
        return NULL;
    self.now = campaign_copy(self.then);
    self.step = history_start_step(host->store);

    g_auto(Cursor) cursor = cursor_open(host->store, self.number, FORWARD, "Playing what followed");
    const Entry *stored = cursor_next(&cursor);
    if (!stored || stored->id != self.number)
        refusal_set(&host->reply->refusal, entry,
                    "the log has no entry %" G_GINT64_FORMAT "; log shows their numbers",
                    self.number);
    else
        while (stored && pass_entry(&self, stored, command))
            stored = cursor_next(&cursor);
    if (self.amended && self.now && host_is_playing(host))
        report(&self);
    campaign_free(self.then);
    return self.now;
}
