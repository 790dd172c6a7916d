/* The one procedure by which dread is gained, whatever its source. */
#include "systems/dread/dread.h"
#include "systems/dread/insanity.h"

/* Dread that has got past her save, or that allowed none. */
typedef struct Gain {
    int dc;
    int stages;
    Seconds duration;
    bool natural_one;
} Gain;

bool dread_exposure_passes_over(Run *run, const Character *who)
{
    bool immune = dread_is_immune(run->campaign, who);
    if (immune)
        tell(run, who, EVENT_ASIDE, "is immune");
    return immune;
}

Check dread_exposure_check(const Run *run, const Character *who, int dc, const char *against)
{
    Check save = dread_check(run->campaign, who, STAT_WILL, PERIL_DREAD, dc);
    save.purpose = text_format("against %s", against);
    save.degree = rules_number(run->campaign->rules, "margin per stage");
    modifiers_add(&save.modifiers, "circumstance", arg_number(run, "mod"));
    return save;
}

/* Stages add; the higher DC, the longer period and the later end stand. */
static void deepen(Run *run, Character *who, Gain gain)
{
    Dread *dread = dread_begin(run->campaign, who, gain.dc);
    dread->stage = MIN(dread->stage + gain.stages, STAGE_FAINT);
    dread->dc = MAX(dread->dc, gain.dc);
    dread->period = MAX(dread->period, gain.duration);
    if (dread_holder(run->campaign, who))
        timer_cancel(run, who, &dread_easing_timer, &dread->record);
    else
        timer_extend(run, who, &dread_easing_timer, &dread->record, gain.duration);
}

/* The first failure gives an insanity, and no further save is rolled. */
static void resist_insanity(Run *run, Character *who, int saves, int dc, const Record *source)
{
    const Campaign *campaign = run->campaign;
    int strength =
        rules_number(campaign->rules, "insanity dc") + MAX(dread_stage(campaign, who), 0);
    for (int i = 0; i < saves; i++) {
        Check save = dread_check(campaign, who, STAT_WILL, PERIL_PLAIN, dc);
        save.name = "resist";
        save.purpose = i ? "against insanity again" : "against insanity";
        save.secret = source && record_is_secret(campaign, source);
        if (!roll_check(run, &save).passed) {
            dread_insanity_gain(run, who, &(Onset){.dc = strength});
            return;
        }
    }
}

static void take(Run *run, Character *who, Gain gain, const Record *source)
{
    const Campaign *campaign = run->campaign;
    Id newest_before = campaign->counters.last_id;
    int before = dread_stage(campaign, who);

    deepen(run, who, gain);
    dread_tell_stage(run, who, before, "dread", source);
    odds_note(run, who, "dread");

    int stage = dread_stage(campaign, who);
    bool past_threshold = stage > before && stage > dread_threshold(campaign, who);
    resist_insanity(run, who, gain.natural_one + past_threshold, gain.dc, source);
    dread_symptoms_on_dread(run, who, newest_before);
    dread_symptoms_reconsider(run, who);
    if (stage > before && stage == STAGE_FAINT)
        dread_faint_begin(run, who, gain.dc, source);
}

void dread_exposure_strike(Run *run, Character *who, const CheckResult *save, Seconds duration,
                           const Record *source)
{
    take(run, who, (Gain){save->target, save->degrees, duration, save->fumbled}, source);
}

void dread_exposure_inflict(Run *run, Character *who, int stages, Seconds duration)
{
    take(run, who, (Gain){arg_number(run, "dc"), stages, duration, false}, NULL);
}

void dread_exposure_face(Run *run, Character *who, const Check *save, const char *duration,
                         const Record *source)
{
    if (dread_exposure_passes_over(run, who))
        return;
    CheckResult result = roll_check(run, save);
    if (!result.passed)
        dread_exposure_strike(run, who, &result, roll_duration(run, who, "duration", duration),
                              source);
}
