/* Fainting at the tenth stage, the heart attack, and waking. */
#include "systems/dread/dread.h"

typedef struct Faint {
    Record record;
    bool holds_stage; /* her stage drops only when she wakes */
} Faint;

const RecordType dread_faint_type = {
    .table = "faints",
    .size = sizeof(Faint),
    .owned = true,
    .ends_at_death = true,
    .fields = FIELDS({FIELD(Faint, holds_stage, FIELD_YES_NO)}),
};

static void drop_stage(Run *run, Character *who)
{
    int stage = dread_stage(run->campaign, who);
    if (stage > STAGE_WOKEN)
        dread_lower(run, who, stage - STAGE_WOKEN, "dread drops");
}

static void risk_heart(Run *run, Character *who, int dc, const Record *source)
{
    const DreadSheet *sheet = who->sheet;
    Check save = dread_check(run->campaign, who, STAT_FORT, PERIL_PLAIN, dc);
    save.purpose = "against a heart attack";
    if (roll_check(run, &save).passed || sheet->scores[CON] == NONE)
        return;
    tell_outcome(run, who, EVENT_COLLAPSE, "a heart attack");
    tell_players(run, who, source, "has a heart attack");
    dread_score_harm(run, who, CON, false, roll_by_rules(run, who, "heart"));
}

void dread_faint_begin(Run *run, Character *who, int dc, const Record *source)
{
    Campaign *campaign = run->campaign;
    const DreadOptions *options = campaign->options;
    tell_both(run, who, source, EVENT_COLLAPSE, "faints");
    odds_note(run, who, "faint");

    risk_heart(run, who, dc, source);
    if (who->dead)
        return;

    campaign_remove_all(campaign, who, &dread_faint_type);
    Faint *faint = campaign_add(campaign, who, &dread_faint_type, NULL);
    faint->holds_stage = options->faint == FAINT_HOLD;
    Seconds out = roll_duration(run, who, "wake", rules_duration(campaign->rules, "wake"));
    timer_set(run, who, &dread_waking_timer, &faint->record, out);

    tell(run, who, EVENT_FACT, "will wake %s", clock_in(campaign, out));
    if (!faint->holds_stage)
        drop_stage(run, who);
}

static void faint_end(Run *run, Character *who, Faint *faint)
{
    campaign_remove(run->campaign, &faint->record);
    if (dread_score_any_used_up(who) || effect_find(run->campaign, who, "unconscious")) {
        tell_outcome(run, who, EVENT_FACT, "is over the faint, but stays unconscious");
    } else {
        tell_outcome(run, who, EVENT_RELIEF, "wakes");
        tell_players(run, who, NULL, "wakes");
    }
    if (faint->holds_stage)
        drop_stage(run, who);
}

static void wake(Run *run, Character *who, const Timer *timer)
{
    faint_end(run, who, campaign_subject(run->campaign, &timer->record, &dread_faint_type));
}

const TimerType dread_waking_timer = {
    .name = "waking",
    .subject = &dread_faint_type,
    .fire = wake,
    .coming = "wakes",
};

static void rouse(Run *run, Character *who)
{
    Faint *faint = campaign_first(run->campaign, who, &dread_faint_type);
    if (!faint) {
        refuse_argument(run, "who", "%s has not fainted, so cannot be roused", who->name);
        return;
    }
    Check check = dread_check_by(run->campaign, helper_named(run, "bonus"), who, STAT_HEAL,
                                 rules_number(run->campaign->rules, "rouse dc"), "to rouse");
    if (roll_check(run, &check).passed)
        faint_end(run, who, faint);
}

const Command dread_faint_commands[] = {
    {
        .verb = "rouse",
        .title = "Rouse from a faint",
        .summary = "A Heal check, as a full-round action, wakes one who has fainted.",
        .example = "rouse Ana by=Bram",
        .topic = "fainting",
        .rolls = "heal",
        .fields = FIELDS({WHO_FIELD}, {BY_FIELD}, {BONUS_FIELD}),
        .start = dread_require_helper,
        .each = rouse,
        .needs = &dread_faint_type,
    },
    {0},
};
