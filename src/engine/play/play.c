#include "engine/play/play.h"

#include "engine/command/prepared.h"
#include "engine/dice/given.h"
#include "engine/run/tell.h"
#include "engine/time/combat.h"
#include "engine/time/queue.h"

enum { FOLLOWS_MAX = 8 };

Run *run_new(const Campaign *campaign, const GPtrArray *commands, const DiceSource *source)
{
    Run *run = g_new(Run, 1);
    *run = (Run){
        .campaign = campaign_copy(campaign),
        .before = campaign,
        .commands = commands,
        .events = events_new(),
        .chart = chart_start(),
        .offers = g_array_new(FALSE, FALSE, sizeof(Offer)),
        .script = g_string_new(NULL),
        .roller = roller_new(source),
        .matter.position = NO_POSITION,
    };
    return run;
}

void run_free(Run *run)
{
    if (!run)
        return;
    campaign_free(run->campaign);
    refusal_clear(&run->refusal);
    g_array_unref(run->events);
    g_array_unref(run->offers);
    g_string_free(run->script, TRUE);
    cJSON_Delete(run->json);
    roller_free(run->roller);
    chart_clear(&run->chart);
    g_free(run);
}

/* Makes it the invocation that is being played, and plays its start. */
static void begin(Run *run, const Invocation *invocation)
{
    guint first_event = run->events->len;
    run->invocation = invocation;
    if (invocation->command->start)
        invocation->command->start(run);
    tell_public_name(run, first_event);
}

static void play_targets(Run *run, const Command *command)
{
    if (!run->invocation->targets->len)
        tell(run, NULL, EVENT_ASIDE, "Nobody is in the party");
    EACH_TARGET (who, run) {
        if (!who || run_refused(run))
            continue;
        if (who->dead && !command_who(command)->dead_too)
            tell(run, who, EVENT_ASIDE, "is dead, and is passed over");
        else
            command->each(run, who);
    }
}

void run_perform(Run *run, const Invocation *invocation)
{
    const Command *command = invocation->command;
    const Invocation *outer = run->invocation;
    run->matter.position = combat_position(run->campaign);
    begin(run, invocation);
    if (command->each)
        play_targets(run, command);
    if (command->kind == COMMAND_PLAYS && !run_refused(run))
        combat_settle(run);
    queue_close(run);
    run->invocation = outer;
}

static void play_line(Run *run, const char *line)
{
    g_autoptr(Invocation) invocation =
        invocation_parse(run->commands, run->campaign, line, &run->refusal);
    if (!invocation || !given_read(run, invocation))
        return;
    if (!run->invocation)
        run->kind = invocation_kind(invocation);

    gsize logged = run->script->len;
    guint first_roll = run_rolls(run)->len;
    run_perform(run, invocation);
    if (run->script->len > logged || run_refused(run))
        return;
    text_append_item(run->script, "\n", "%s%s", invocation_line(invocation, false),
                     text_if(" rolled %s", given_text(run_rolls(run), first_roll)));
}

void run_play(Run *run, const char *line)
{
    if (run_refused(run))
        return;
    play_line(run, line);
    if (!run->invocation)
        given_finish(run);
    else /* The line is a handler's, so a refusal cannot point into what the GM typed. */
        run->refusal.start = run->refusal.end = 0;
}

static void play_on(Run *run, Character *who, Invocation *invocation)
{
    const Invocation *outer = run->invocation;
    const Command *command = invocation->command;
    if (command->hosted && !run->host) {
        refuse(run, "%s has no odds", command->verb);
        return;
    }
    invocation->depth = outer->depth + 1;
    begin(run, invocation);
    if (command->each && !who->dead && !run_refused(run))
        command->each(run, who);
    run->invocation = outer;
}

void follow_with(Run *run, Character *who, const char *name, const Character *by, int dc)
{
    Preparation next;
    GError *error = NULL;
    if (run_refused(run))
        return;
    if (run->invocation->depth == FOLLOWS_MAX) {
        refuse(run, "%s leads on and on; one ability can lead to at most %d others", name,
               FOLLOWS_MAX);
        return;
    }
    if (!prepared_find_next(run->campaign, name, by, &next, &error)) {
        refuse_error(run, NULL, error);
        return;
    }
    g_autoptr(GPtrArray) list =
        prepared_aim(run->commands, run->campaign, &next, word_enquote(who->name), &run->refusal);
    EACH_POINTER (Invocation, each, list) {
        invocation_default(each, "dc", text_format("%d", dc));
        invocation_default(each, "by", by ? by->name : NULL);
        if (!run_refused(run) && invocation_resolve(each, run->campaign, &run->refusal))
            play_on(run, who, each);
    }
    run->refusal.start = run->refusal.end = 0; /* The GM has not typed these lines. */
    if (next.note)
        tell(run, NULL, EVENT_SETBACK, "%s", next.note);
}

void follow_require(Run *run, const char *argument, const Character *by)
{
    const char *name = arg_text(run, argument);
    GError *error = NULL;
    if (name && !prepared_find_next(run->campaign, name, by, &(Preparation){0}, &error))
        refuse_error(run, argument, error);
}
