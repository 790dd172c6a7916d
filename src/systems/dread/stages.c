/* Dread itself: its stage, its countdown, and steadying. */
#include "systems/dread/dread.h"
#include "systems/dread/horror.h"

const RecordType dread_type = {
    .table = "dread_effects",
    .size = sizeof(Dread),
    .owned = true,
    .ends_at_death = true,
    .fields =
        FIELDS({FIELD(Dread, stage, FIELD_NUMBER), .min = STAGE_RESISTANT, .max = STAGE_FAINT},
               {FIELD(Dread, dc, FIELD_NUMBER), .min = -DC_MAX, .max = DC_MAX, .secret = true},
               {FIELD(Dread, period, FIELD_SECONDS), .secret = true}),
};

Dread *dread_of(const Campaign *campaign, const Character *who)
{
    return campaign_first(campaign, who, &dread_type);
}

Dread *dread_begin(Campaign *campaign, Character *who, int dc)
{
    Dread *dread = dread_of(campaign, who);
    if (!dread) {
        dread = campaign_add(campaign, who, &dread_type, NULL);
        dread->stage = dread_resting_stage(campaign, who);
        dread->dc = dc;
    }
    return dread;
}

Timer *dread_countdown(const Campaign *campaign, const Character *who)
{
    const Dread *dread = dread_of(campaign, who);
    return dread ? timer_find(campaign, who, &dread_easing_timer, &dread->record) : NULL;
}

bool dread_is_resisted(const Campaign *campaign, const Character *who)
{
    const DreadSheet *sheet = who->sheet;
    const DreadOptions *options = campaign->options;
    return sheet->immune == IMMUNE_FEAR && options->resistance == RESISTANCE_ON;
}

bool dread_is_immune(const Campaign *campaign, const Character *who)
{
    const DreadSheet *sheet = who->sheet;
    return sheet->immune != IMMUNE_NO && !dread_is_resisted(campaign, who);
}

int dread_resting_stage(const Campaign *campaign, const Character *who)
{
    const DreadSheet *sheet = who->sheet;
    if (dread_is_resisted(campaign, who))
        return STAGE_RESISTANT;
    return sheet->delirium ? -1 : 0;
}

int dread_stage(const Campaign *campaign, const Character *who)
{
    const Dread *dread = dread_of(campaign, who);
    return dread ? dread->stage : dread_resting_stage(campaign, who);
}

int dread_threshold(const Campaign *campaign, const Character *who)
{
    return rules_number(campaign->rules, "threshold") + dread_score_modifier(who, WIS);
}

int dread_step(const Character *who)
{
    return MAX(dread_score_modifier(who, WIS), 1);
}

int dread_stages_for_sanity(const Campaign *campaign, int points)
{
    return points ? 1 + points / rules_number(campaign->rules, "sanity per stage") : 0;
}

bool dread_is_unconscious(const Campaign *campaign, const Character *who)
{
    return campaign_first(campaign, who, &dread_faint_type) ||
           dread_stage(campaign, who) == STAGE_FAINT || dread_score_any_used_up(who) ||
           effect_find(campaign, who, "unconscious");
}

const cJSON *dread_stage_data(const Campaign *campaign, const Character *who)
{
    int stage = dread_stage(campaign, who);
    return cJSON_GetArrayItem(rules_section(campaign->rules, "stages"), MAX(stage, 0));
}

void dread_tell_stage(Run *run, const Character *who, int before, const char *verb,
                      const Record *source)
{
    int stage = dread_stage(run->campaign, who);
    const char *name = json_text(dread_stage_data(run->campaign, who), "name");
    EventKind kind = stage < before ? EVENT_RELIEF : EVENT_SETBACK;
    if (stage >= before && stage > STAGE_STEADIED)
        kind = EVENT_HARM;
    tell_outcome(run, who, kind, "%s %s → %s, %s", verb, text_number(before), text_number(stage),
                 name);
    if (MAX(stage, 0) == MAX(before, 0) || stage == STAGE_FAINT ||
        campaign_first(run->campaign, who, &dread_faint_type))
        return;
    if (stage <= 0)
        tell_players(run, who, source, "is no longer afraid");
    else
        tell_players(run, who, source, "is %s%s", stage < before ? "calmer, but still " : "",
                     text_lower(name));
}

const char *dread_holder(const Campaign *campaign, const Character *who)
{
    EACH_RECORD (Influence, influence, campaign, who, &dread_influence_type)
        if (influence->inside && influence->failed)
            return "doom";
    EACH_RECORD (Horror, horror, campaign, who, &dread_horror_type)
        if (horror->holds_dread)
            return "horror";
    return NULL;
}

void dread_let_go(Run *run, Character *who, const char *holder, Seconds period)
{
    Dread *dread = dread_of(run->campaign, who);
    if (dread)
        dread->period = MAX(dread->period, period);
    if (!dread || dread_holder(run->campaign, who)) {
        tell(run, who, EVENT_FACT, "leaves %s", holder);
        return;
    }
    timer_set(run, who, &dread_easing_timer, &dread->record, dread->period);
    tell(run, who, EVENT_FACT, "leaves %s; dread will ease %s", holder,
         clock_in(run->campaign, dread->period));
}

/* Every hold ends with it. */
static void dread_end(Run *run, Character *who)
{
    campaign_remove_all(run->campaign, who, &dread_type);
    EACH_RECORD (Influence, influence, run->campaign, who, &dread_influence_type)
        influence->failed = false;
    EACH_RECORD (Horror, horror, run->campaign, who, &dread_horror_type)
        horror->holds_dread = false;
}

void dread_lower(Run *run, Character *who, int stages, const char *verb)
{
    Dread *dread = dread_of(run->campaign, who);
    if (!dread || !stages) {
        tell(run, who, EVENT_ASIDE, dread ? "dread is unchanged" : "has no dread to lose");
        return;
    }
    int before = dread->stage;
    dread->stage -= stages;
    if (dread->stage <= 0)
        dread_end(run, who);
    dread_tell_stage(run, who, before, verb, NULL);
}

static void dread_ease(Run *run, Character *who, const Timer *timer)
{
    const Dread *dread = campaign_subject(run->campaign, &timer->record, &dread_type);
    timer_set(run, who, &dread_easing_timer, &dread->record, dread->period);
    dread_lower(run, who, dread_step(who), "dread eases");
}

static const char *describe_easing(const Campaign *campaign, const Character *who,
                                   const Timer *timer G_GNUC_UNUSED)
{
    int stage = dread_stage(campaign, who) - dread_step(who);
    return stage > 0 ? text_format("dread eases to %d", stage) : "dread ends";
}

const TimerType dread_easing_timer = {
    .name = "easing",
    .subject = &dread_type,
    .fire = dread_ease,
    .describe = describe_easing,
    .secret = true,
};

const TimerType dread_steadying_bar_timer = {
    .name = "steadying bar",
    .coming = "may try to steady again",
};

bool dread_can_steady(const Campaign *campaign, const Character *who)
{
    return dread_stage(campaign, who) > STAGE_STEADIED &&
           !timer_find(campaign, who, &dread_steadying_bar_timer, NULL);
}

void dread_steady(Run *run, Character *who)
{
    const DreadOptions *options = run->campaign->options;
    const Dread *dread = dread_of(run->campaign, who);
    Check save = dread_check(run->campaign, who, STAT_WILL, PERIL_DREAD, dread->dc);
    save.name = "steady";
    save.purpose = "to steady";

    if (roll_check(run, &save).passed) {
        int fall = options->steady == STEADY_ONE ? 1 : dread_step(who);
        dread_lower(run, who, MIN(fall, dread->stage - STAGE_STEADIED), "dread");
    } else if (dread->stage == STAGE_FAINT && options->faint == FAINT_HOLD) {
        timer_set(run, who, &dread_steadying_bar_timer, NULL, DAY);
        tell_outcome(run, who, EVENT_HARM, "cannot try again for a day");
    }
}
