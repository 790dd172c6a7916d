/* advance, rest, round, next and session end. */
#include "app/commands/commands.h"
#include "base/calendar.h"
#include "engine/time/combat.h"
#include "engine/time/queue.h"

bool time_refuse_in_combat(Run *run)
{
    if (combat_is_on(run->campaign))
        refuse(run, "time moves by rounds in a fight; use next or round, or combat end first");
    return run_refused(run);
}

Seconds time_first_stop(const Run *run, Seconds goal)
{
    EACH_RECORD (Timer, timer, run->campaign, NULL, &timer_record_type)
        if (arg_number(run, "pause"))
            goal = MIN(goal, timer->due);
    return goal;
}

/* "6 days 7 hours 2 rounds": exact, where words keep only two units. */
static const char *duration_text(const Campaign *campaign, Seconds length)
{
    const Seconds sizes[] = {DAY, HOUR, MINUTE, campaign->system->round};
    static const char *const nouns[] = {"day", "hour", "minute", "round"};
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); length %= sizes[i++])
        if (length >= sizes[i])
            text_append_item(text, " ", "%s", text_count(length / sizes[i], nouns[i]));
    return text_scratch(text->str);
}

/* To the minute, as the clock shows it. */
static const char *time_passed(const Campaign *campaign, Seconds length)
{
    return length > DAY && length % HOUR ? duration_text(campaign, length - length % MINUTE)
                                         : clock_words(campaign, length);
}

/* With `asks_at_end`, the table rolls what falls due at the last moment, as in a round. */
static void pass_time(Run *run, Seconds goal, bool asks_at_end)
{
    const Campaign *campaign = run->campaign;
    Seconds until = time_first_stop(run, goal);
    if (until == campaign->clock->elapsed) {
        tell(run, NULL, EVENT_ASIDE, "No time passes");
        return;
    }
    const char *length = time_passed(campaign, until - campaign->clock->elapsed);
    tell(run, NULL, EVENT_HEADING, "Time passes: %s", length);
    guint told = run->events->len;
    clock_advance(run, asks_at_end ? until - campaign->system->round : until);
    if (asks_at_end)
        clock_run(run, until);
    const char *now = clock_moment(campaign, until);
    bool quiet = told > 0 && run->events->len == told;
    if (quiet) /* a heading with nothing under it */
        g_array_set_size(run->events, told - 1);
    tell(run, NULL, EVENT_CLOCK, "%s%s %s", quiet ? length : "",
         quiet ? " later, it is" : "It is now", now);
    tell_players(run, NULL, NULL, "It is now %s", now);
    if (until < goal)
        run_offer(run, text_format("Go on to %s?", clock_moment(campaign, goal)),
                  asks_at_end
                      ? "rest pause=yes"
                      : text_format("advance %s pause=yes", duration_text(campaign, goal - until)));
}

static void advance(Run *run)
{
    if (!time_refuse_in_combat(run))
        pass_time(run, run->campaign->clock->elapsed + roll_length(run, NULL, "duration"), false);
}

static void advance_to(Run *run)
{
    const Campaign *campaign = run->campaign;
    Seconds now = campaign->clock->elapsed;
    Moment present = {clock_day(campaign, now), clock_time_of_day(now)};
    Seconds ahead = 0;
    GError *error = NULL;
    if (time_refuse_in_combat(run))
        return;
    if (!calendar_parse_moment(calendar_find(campaign->settings->calendar), arg_text(run, "when"),
                               present, campaign->settings->morning, &ahead, &error))
        refuse_error(run, "when", error);
    else if (ahead < 0)
        refuse_argument(run, "when", "that is in the past: it is %s; use undo to go back",
                        clock_moment(campaign, now));
    else if (ahead > DURATION_MAX)
        refuse_argument(run, "when", "time can move by at most 100 years in one command");
    else
        pass_time(run, now + ahead, false);
}

static void rest(Run *run)
{
    if (!time_refuse_in_combat(run))
        pass_time(run, clock_next(run->campaign, run->campaign->settings->morning), true);
}

static void pass_rounds(Run *run, int rounds)
{
    const Campaign *campaign = run->campaign;
    if (rounds * campaign->system->round > DURATION_MAX) {
        refuse_argument(run, "n", "time can move by at most 100 years in one command");
        return;
    }
    if (!combat_is_on(campaign) && rounds == 1)
        tell(run, NULL, EVENT_CLOCK, "A round passes");
    else if (!combat_is_on(campaign))
        tell(run, NULL, EVENT_CLOCK, "%d rounds pass", rounds);
    combat_pass_rounds(run, rounds);
}

static void round_command(Run *run)
{
    pass_rounds(run, arg_number(run, "n"));
}

static void next(Run *run)
{
    if (combat_is_on(run->campaign))
        combat_next(run);
    else
        pass_rounds(run, 1);
}

static void end_session(Run *run)
{
    Campaign *campaign = run->campaign;
    tell_all(run, NULL, EVENT_HEADING, "Session %d ends", campaign->clock->session);
    EACH_CHARACTER (who, campaign)
        if (campaign->system->session_end && !who->dead)
            campaign->system->session_end(run, who);
    campaign->clock->session++;
}

const Command time_commands[] = {
    {
        .verb = "next",
        .title = "Next turn or round",
        .key = ' ',
        .summary = "Goes to the next turn, or to the next round when there is no order.",
        .example = "next",
        .topic = "turns",
        .start = next,
    },
    {
        .verb = "round",
        .title = "Pass rounds",
        .summary = "Goes to the start of the Nth round from now.",
        .example = "round 3",
        .topic = "turns",
        .fields = FIELDS({HOW_MANY_FIELD, .label = "Rounds", .initial = 1}),
        .start = round_command,
    },
    {
        .verb = "advance",
        .title = "Advance the clock",
        .key = 'a',
        .summary = "Lets time pass, with all that falls due in it.",
        .example = "advance 3w",
        .topic = "time",
        .fields = FIELDS({ARG_FIELD("duration", FIELD_DURATION), .label = "By",
                          .help = "10m, 8h, 3d, 3w", .required = true, .words = true},
                         {PAUSE_FIELD}),
        .start = advance,
        .applies = commands_out_of_combat,
        .summed_up = true,
    },
    {
        .verb = "advance",
        .title = "Advance to a date or time",
        .summary = "Lets time pass until a date, a time of day, or both.",
        .example = "advance to 21:15",
        .topic = "time",
        .fields = FIELDS({WORD_FIELD("to")},
                         {ARG_FIELD("when", FIELD_TEXT), .label = "Until",
                          .help = "a date, a time such as 21:15, 9pm or dawn, or both",
                          .required = true, .words = true},
                         {PAUSE_FIELD}),
        .start = advance_to,
        .applies = commands_out_of_combat,
        .summed_up = true,
    },
    {
        .verb = "rest",
        .title = "Rest until morning",
        .key = 'R',
        .summary = "Lets time pass until the next morning.",
        .example = "rest",
        .topic = "time",
        .fields = FIELDS({PAUSE_FIELD}),
        .start = rest,
        .applies = commands_out_of_combat,
        .summed_up = true,
    },
    {
        .verb = "session",
        .title = "End the session",
        .summary = "Closes a game session, for recaps.",
        .example = "session end",
        .rolls = "in distress, luck",
        .fields = FIELDS({WORD_FIELD("end")}),
        .start = end_session,
    },
    {0},
};
