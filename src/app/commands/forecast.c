/* forecast, and advance until well. */
#include "engine/play/forecast.h"
#include "app/commands/commands.h"
#include "engine/play/odds.h"
#include "engine/time/queue.h"

static void add_chances(cJSON *object, const Forecast *forecast)
{
    cJSON *well = cJSON_AddArrayToObject(object, "well");
    EACH_ITEM (const double, chance, forecast->well)
        cJSON_AddItemToArray(well, cJSON_CreateNumber(odds_rounded(*chance)));
    cJSON_AddBoolToObject(object, "sampled", forecast->sampled);
}

static void add_forecasts(cJSON *object, const Character *who, const GArray *forecasts)
{
    cJSON_AddStringToObject(object, "name", who->name);
    add_chances(object, &g_array_index(forecasts, Forecast, 0));
    cJSON *choices = cJSON_AddArrayToObject(object, "choices");
    for (guint i = 1; i < forecasts->len; i++) {
        const Forecast *forecast = &g_array_index(forecasts, Forecast, i);
        cJSON *choice = json_append_object(choices);
        cJSON_AddStringToObject(choice, "name", forecast->remedy.name);
        cJSON_AddNumberToObject(choice, "monthly_fee", forecast->remedy.monthly_fee);
        add_chances(choice, forecast);
    }
}

static const char *cost_words(const Forecast *forecast)
{
    int fee = forecast->remedy.monthly_fee;
    int months = (int)((forecast_week(forecast, 0.5) * WEEK + MONTH - WEEK) / MONTH);
    if (!fee)
        return "";
    return months ? text_format("; %d gp a month, about %d gp by then", fee, fee * months)
                  : text_format("; %d gp a month", fee);
}

static void tell_forecasts(Run *run, const Character *who, const GArray *forecasts)
{
    const Forecast *first = &g_array_index(forecasts, Forecast, 0);
    double at_end = g_array_index(first->well, double, first->well->len - 1);
    const System *system = run->campaign->system;
    const char *kept = system->keeps ? system->keeps(run->campaign, who) : NULL;
    const char *but = text_if(", apart from %s", kept);
    if (!odds_is_well(run->campaign, who->record.id))
        tell(run, who, EVENT_FACT, "%s%s", forecast_words(first),
             text_if("; that leaves aside %s", kept));
    else if (odds_rounded(at_end) < 1)
        tell(run, who, EVENT_FACT, "is well now%s; the chance of that after %s is %s", but,
             text_count(first->well->len, "week"), odds_percent(at_end));
    else
        tell(run, who, kept ? EVENT_FACT : EVENT_ASIDE, "is well%s", but);

    for (guint i = 1; i < forecasts->len; i++) {
        const Forecast *forecast = &g_array_index(forecasts, Forecast, i);
        tell(run, NULL, EVENT_ASIDE, "  given %s: %s%s", forecast->remedy.name,
             forecast_words(forecast), cost_words(forecast));
    }
}

static void forecast(Run *run)
{
    const Campaign *campaign = run->campaign;
    cJSON *list = cJSON_AddArrayToObject(run_json(run), "forecast");
    g_autoptr(GPtrArray) targets = odds_targets(campaign, run->invocation);
    Inquiry inquiry = {run->commands, &run->refusal, .watcher = host_watcher(run->host),
                       .doing = "Working out the forecast"};
    for (guint i = 0; i < targets->len; i++) {
        const Character *who = targets->pdata[i];
        inquiry.done = (double)i / targets->len;
        g_autoptr(GArray) forecasts =
            forecasts_for(&inquiry, campaign, who->record.id, arg_number(run, "weeks"),
                          !odds_is_well(campaign, who->record.id));
        if (!forecasts)
            return;
        add_forecasts(json_append_object(list), who, forecasts);
        tell_forecasts(run, who, forecasts);
    }
    if (!targets->len)
        tell(run, NULL, EVENT_ASIDE, "There is nobody living to forecast for");
}

static bool is_ailing(const Campaign *campaign, const Character *who)
{
    return !who->dead && !odds_is_well(campaign, who->record.id);
}

static bool any_is_ailing(const Run *run)
{
    g_autoptr(GPtrArray) targets = odds_targets(run->campaign, run->invocation);
    EACH_POINTER (const Character, who, targets)
        if (is_ailing(run->campaign, who))
            return true;
    return false;
}

static void advance_until_well(Run *run)
{
    const Campaign *campaign = run->campaign;
    if (time_refuse_in_combat(run))
        return;
    if (!any_is_ailing(run)) {
        tell(run, NULL, EVENT_ASIDE, "Nobody needs to get well, so no time passes");
        return;
    }
    Seconds start = campaign->clock->elapsed;
    tell(run, NULL, EVENT_HEADING, "Time passes, until all is well or for a year");
    clock_advance_while(run, time_first_stop(run, start + YEAR), any_is_ailing);

    Seconds now = campaign->clock->elapsed;
    tell_all(run, NULL, EVENT_CLOCK, "It is now %s, after %s", clock_moment(campaign, now),
             clock_words(campaign, now - start));
    g_autoptr(GPtrArray) targets = odds_targets(campaign, run->invocation);
    EACH_POINTER (const Character, who, targets)
        if (now == start + YEAR && is_ailing(campaign, who))
            tell(run, who, EVENT_SETBACK, "is still not well");
    if (now < start + YEAR && any_is_ailing(run))
        run_offer(run, "Go on until all is well?", invocation_line(run->invocation, false));
}

static bool can_await_recovery(const Campaign *campaign, const Character *who)
{
    return !combat_is_on(campaign) && (!who || is_ailing(campaign, who));
}

#define PATIENTS_FIELD ARG_FIELD("who", FIELD_WHO), .label = "Who", .help = "the party, if left out"

const Command forecast_commands[] = {
    {
        .verb = "forecast",
        .title = "How long until well?",
        .summary = "Tells when each is likely to be well, and what care would change.",
        .example = "forecast Ana weeks=12",
        .topic = "odds",
        .kind = COMMAND_TELLS,
        .fields =
            FIELDS({PATIENTS_FIELD}, {KEY_FIELD("weeks", FIELD_NUMBER), .label = "Weeks", .min = 1,
                                      .max = FORECAST_WEEKS_MAX, .initial = FORECAST_WEEKS}),
        .start = forecast,
    },
    {
        .verb = "advance",
        .title = "Advance until well",
        .summary = "Lets time pass until those named are free of lasting afflictions, or a year.",
        .example = "advance until well Ana",
        .topic = "time",
        .fields =
            FIELDS({WORD_FIELD("until")}, {WORD_FIELD("well")}, {PATIENTS_FIELD}, {PAUSE_FIELD}),
        .start = advance_until_well,
        .applies = can_await_recovery,
        .summed_up = true,
    },
    {0},
};
