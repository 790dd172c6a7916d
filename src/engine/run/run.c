#include "engine/run/run.h"

#include "engine/model/clock.h"
#include "engine/system.h"

void run_replace_campaign(Run *run, Campaign *campaign)
{
    campaign_free(run->campaign);
    run->campaign = campaign;
}

cJSON *run_json(Run *run)
{
    if (!run->json)
        run->json = cJSON_CreateObject();
    return run->json;
}

void offers_add(GArray *offers, const char *question, const char *line)
{
    Offer offer = {question, line};
    g_array_append_val(offers, offer);
}

void run_offer(Run *run, const char *question, const char *line)
{
    offers_add(run->offers, question, line);
}

static G_GNUC_PRINTF(3, 0) void refuse_at(Run *run, const char *name, const char *format,
                                          va_list arguments)
{
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    refusal_set(&run->refusal, name ? invocation_argument(run->invocation, name) : NULL, "%s",
                message);
}

void refuse(Run *run, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    refuse_at(run, NULL, format, arguments);
    va_end(arguments);
}

void refuse_argument(Run *run, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    refuse_at(run, name, format, arguments);
    va_end(arguments);
}

void refuse_error(Run *run, const char *name, GError *error)
{
    refuse_argument(run, name, "%s", error->message);
    g_error_free(error);
}

bool run_refused(const Run *run)
{
    return run->refusal.message != NULL;
}

void refuse_overwork(Run *run, const char *what)
{
    const Campaign *campaign = run->campaign;
    if (run_refused(run))
        return;
    Seconds gone = campaign->clock->elapsed - run->before->clock->elapsed - campaign->system->round;
    if (gone > 0)
        refuse(run, "one command is limited to 250,000 %s; it could have gone %s", what,
               clock_words(campaign, gone));
    else
        refuse(run, "one command is limited to 250,000 %s; do it in parts", what);
}
