#include "engine/run/tell.h"

#include "engine/model/secrets.h"
#include "engine/report/wording.h"

/* No event is made while odds are worked out, or after a refusal. */
static bool is_heard(const Run *run)
{
    return !run->is_trial && !run_refused(run);
}

static Event *last_event(const Run *run)
{
    return &g_array_index(run->events, Event, run->events->len - 1);
}

static Event *add_event(Run *run, const Character *who, EventKind kind)
{
    const Clock *clock = run->campaign->clock;
    ARRAY_ADD(run->events, Event, .kind = kind, .at = clock->elapsed, .round = clock->round,
              .who = who ? who->record.id : 0, .name = who ? text_intern(who->name) : NULL);
    run->matter.roll_awaits_outcome = false;
    if (run->events->len > RUN_WORK_MAX && run->kind != COMMAND_TELLS)
        refuse_overwork(run, "events");
    return last_event(run);
}

static void add_sentence(Run *run, const Character *who, const Record *source, const char *text)
{
    if ((who && who->npc) || (source && record_is_secret(run->campaign, source)))
        return;
    Event *event = last_event(run);
    g_assert(event->who == (who ? who->record.id : 0));
    g_free(event->told);
    event->audience = FOR_PLAYERS;
    event->told = g_strdup(text);
    event->source = source ? source->id : 0;
}

void tell(Run *run, const Character *who, EventKind kind, const char *format, ...)
{
    if (!is_heard(run))
        return;
    FORMATTED(text, format);
    add_event(run, who, kind)->text = g_steal_pointer(&text);
}

void tell_cause(Run *run, const char *cause, const char *format, ...)
{
    if (!cause || !is_heard(run))
        return;
    FORMATTED(rest, format);
    tell(run, NULL, EVENT_CAUSE, "%s%s", text_capital(cause), rest);
}

void tell_check(Run *run, const Character *who, EventRoll roll)
{
    add_event(run, who, EVENT_FACT)->roll = roll;
    run->matter.roll_awaits_outcome = true;
}

void tell_roll(Run *run, const Character *who, const char *label, const char *format, ...)
{
    if (!is_heard(run))
        return;
    FORMATTED(working, format);
    tell_check(run, who, (EventRoll){g_strdup(label), .working = g_steal_pointer(&working)});
}

void tell_outcome(Run *run, const Character *who, EventKind kind, const char *format, ...)
{
    if (!is_heard(run))
        return;
    bool of_her_roll =
        run->matter.roll_awaits_outcome && who && last_event(run)->who == who->record.id;
    Event *event = of_her_roll ? last_event(run) : add_event(run, who, kind);
    FORMATTED(text, format);
    event->kind = kind;
    event->text = g_steal_pointer(&text);
    run->matter.roll_awaits_outcome = false;
}

void tell_players(Run *run, const Character *who, const Record *source, const char *format, ...)
{
    if (!is_heard(run))
        return;
    FORMATTED(text, format);
    add_sentence(run, who, source, text);
}

void tell_both(Run *run, const Character *who, const Record *source, EventKind kind,
               const char *format, ...)
{
    if (!is_heard(run))
        return;
    FORMATTED(text, format);
    add_event(run, who, kind)->text = g_strdup(text);
    add_sentence(run, who, source, text);
}

void tell_one_player(Run *run, const char *text)
{
    if (!is_heard(run))
        return;
    last_event(run)->audience = FOR_ONE_PLAYER;
    last_event(run)->told = g_strdup(text);
}

static bool reaches_a_player(const Run *run)
{
    EACH_TARGET (who, run)
        if (!who->npc)
            return true;
    return false;
}

/* The name is what the GM has said that it is, or else the ability of a foe whom they can see. */
void tell_public_name(Run *run, guint first)
{
    if (!is_heard(run) || !invocation_argument(run->invocation, "told"))
        return;
    const char *name = arg_text(run, "told");
    bool by_another = !arg_given(run, "told") && arg_given(run, "by");
    const Character *by = by_another ? arg_character(run, "by") : NULL;
    if (by && by->shown && !by->away && arg_given(run, "called"))
        name = text_format("%s's %s", by->name, arg_text(run, "called"));
    if (!name || !reaches_a_player(run))
        return;
    if (run->events->len == first || last_event(run)->kind != EVENT_CAUSE)
        tell_cause(run, name, "%s", "");
    add_sentence(run, NULL, by ? &by->record : NULL, text_capital(name));
}
