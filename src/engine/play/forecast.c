#include "engine/play/forecast.h"

#include "engine/play/forecast_chain.h"
#include "engine/play/odds.h"
#include "engine/time/combat.h"
#include "engine/time/queue.h"

/* With the first, the chance that any week's figure is out by 0.03 is about one in a thousand. A
 * remedy is only put in words, for which the second does. */
enum { SAMPLES = 4500, REMEDY_SAMPLES = 1000 };

/* About what a sample costs. A chain is given up once it has cost as much as sampling would. */
enum { WORK_PER_SAMPLE = 120 };

/* A forecast whose first sample costs more than this would take minutes. */
enum { SAMPLE_WORK_MAX = 5000 };

typedef struct Patient {
    Inquiry *inquiry;
    const Campaign *campaign;
    Id who;
    Chain *chain;
} Patient;

static int samples_for(RemedyStart remedy)
{
    return remedy ? REMEDY_SAMPLES : SAMPLES;
}

static bool follow_chain(const Patient *patient, RemedyStart remedy, GArray *well)
{
    patient->inquiry->work_left = (int64_t)samples_for(remedy) * WORK_PER_SAMPLE;
    if (!chain_start(patient->chain, patient->campaign, remedy))
        return false;
    for (guint week = 0; week < well->len; week++) {
        if (!chain_advance(patient->chain, (week + 1) * WEEK))
            return false;
        g_autoptr(GArray) prospects = chain_prospects(patient->chain);
        EACH_ITEM (const Prospect, prospect, prospects)
            if (odds_is_well(prospect->campaign, patient->who))
                g_array_index(well, double, week) += prospect->chance;
    }
    return true;
}

static void sample(const Patient *patient, RemedyStart remedy, GArray *well)
{
    int samples = samples_for(remedy);
    patient->inquiry->work_left = SAMPLE_WORK_MAX;
    for (int i = 0; i < samples && !patient->inquiry->refusal->message; i++) {
        g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
        g_autoptr(Run) run = trial_new(patient->inquiry, patient->campaign, NULL, i);
        trial_begin_downtime(run, patient->who, remedy);
        EACH_ITEM (double, chance, well) {
            clock_advance(run, run->campaign->clock->elapsed + WEEK);
            if (odds_is_well(run->campaign, patient->who))
                *chance += 1.0 / samples;
        }
        if (trial_end(patient->inquiry, run) && i == 0 && patient->inquiry->work_left < 0)
            refusal_set(patient->inquiry->refusal, NULL,
                        "%s has too much to roll for in so many weeks; forecast fewer",
                        campaign_character(patient->campaign, patient->who)->name);
    }
}

static void add_forecast(GArray *forecasts, const Patient *patient, RemedyStart start, int weeks)
{
    Forecast forecast = {0};
    if (start) {
        g_autoptr(Run) run = trial_new(patient->inquiry, patient->campaign, NULL, 0);
        forecast.remedy = start(run, campaign_character(run->campaign, patient->who));
        if (!forecast.remedy.name)
            return;
    }
    forecast.well = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(double)), weeks);
    bool too_many = forecasts->len && g_array_index(forecasts, Forecast, 0).sampled;
    forecast.sampled = too_many || !follow_chain(patient, start, forecast.well);
    if (forecast.sampled)
        sample(patient, start, g_array_set_size(g_array_set_size(forecast.well, 0), weeks));
    g_array_append_val(forecasts, forecast);
}

static void forecast_clear(void *forecast)
{
    g_array_unref(((Forecast *)forecast)->well);
}

GArray *forecasts_for(Inquiry *inquiry, const Campaign *campaign, Id who, int weeks,
                      bool with_remedies)
{
    g_autoptr(Run) peace = trial_new(inquiry, campaign, NULL, 0);
    if (combat_is_on(campaign))
        combat_end(peace);
    if (!trial_end(inquiry, peace))
        return NULL;

    g_autoptr(Chain) chain = chain_new(inquiry, who, false);
    Patient patient = {inquiry, peace->campaign, who, chain};
    g_autoptr(GArray) forecasts = g_array_new(FALSE, FALSE, sizeof(Forecast));
    g_array_set_clear_func(forecasts, forecast_clear);
    add_forecast(forecasts, &patient, NULL, weeks);

    const RemedyStart *remedy = with_remedies ? campaign->system->remedies : NULL;
    for (; remedy && *remedy && !inquiry->refusal->message; remedy++)
        add_forecast(forecasts, &patient, *remedy, weeks);
    return inquiry->refusal->message ? NULL : g_steal_pointer(&forecasts);
}

int forecast_week(const Forecast *forecast, double chance)
{
    for (guint i = 0; i < forecast->well->len; i++)
        if (odds_rounded(g_array_index(forecast->well, double, i)) >= chance)
            return (int)i + 1;
    return 0;
}

const char *forecast_words(const Forecast *forecast)
{
    int weeks = (int)forecast->well->len;
    double at_end = g_array_index(forecast->well, double, weeks - 1);
    int early = forecast_week(forecast, 0.1);
    int likely = forecast_week(forecast, 0.5);
    int late = forecast_week(forecast, 0.9);

    if (odds_rounded(at_end) == 0)
        return text_format("not well within %s", text_count(weeks, "week"));
    if (at_end < 0.01)
        return text_format("next to no chance within %s", text_count(weeks, "week"));
    if (at_end < 0.5)
        return text_format("unlikely to be well in %s (%s)", text_count(weeks, "week"),
                           odds_percent(at_end));
    if (!late)
        return text_format("likely well in week %d (from week %d; %s by week %d)", likely, early,
                           odds_percent(at_end), weeks);
    return early == late
               ? text_format("likely well in week %d", likely)
               : text_format("likely well in week %d (weeks %d to %d)", likely, early, late);
}
