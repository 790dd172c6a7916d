#include "systems/madness/madness.h"

typedef struct Stress {
    Record record;
    Seconds since;
    Position position; /* in the order, at which it began, until that fight ends */
} Stress;

const RecordType madness_stress_type = {
    .table = "stress",
    .size = sizeof(Stress),
    .owned = true,
    .is_secret = record_always_secret,
    .fields = FIELDS({FIELD(Stress, since, FIELD_SECONDS)},
                     {COUNT_FIELD(Stress), .or_none = true, .secret = true},
                     {RANK_FIELD(Stress), .secret = true}),
};

static const char *sum_up_hours(const Campaign *campaign, const Character *who, int hours,
                                int failed)
{
    return text_format("fails %d of %d hourly switch checks; in control now: %s", failed, hours,
                       madness_controller(campaign, who));
}

static void hour_ends(Run *run, Character *who, const Timer *timer G_GNUC_UNUSED)
{
    guint first = daily_begin(run);
    madness_switch_check(run, who);
    daily_note_passing(run, who, first, sum_up_hours,
                       madness_alter_in_control(run->campaign, who) != NULL);
}

const TimerType madness_stress_timer = {
    .name = "stress",
    .period = HOUR,
    .subject = &madness_stress_type,
    .fire = hour_ends,
    .coming = "switch check, under stress",
};

bool madness_is_stressed(const Campaign *campaign, const Character *who)
{
    return campaign_first(campaign, who, &madness_stress_type);
}

/* The hours count from the start of the stress, but no timer runs while they can do nothing. */
void madness_stress_reconsider(Run *run, Character *who)
{
    const Stress *stress = campaign_first(run->campaign, who, &madness_stress_type);
    if (!stress)
        return;
    Seconds lasted = run->campaign->clock->elapsed - stress->since;
    if (madness_has_alters(run->campaign, who))
        timer_set(run, who, &madness_stress_timer, &stress->record, HOUR - lasted % HOUR)
            ->position = combat_is_on(run->campaign) ? stress->position : NO_POSITION;
    else
        timer_cancel(run, who, &madness_stress_timer, &stress->record);
}

void madness_combat_end(Run *run, Character *who)
{
    Stress *stress = campaign_first(run->campaign, who, &madness_stress_type);
    if (stress)
        stress->position = NO_POSITION;
}

void madness_before_downtime(const Campaign *campaign, GArray *offers)
{
    EACH_CHARACTER (who, campaign)
        if (!who->dead && madness_is_stressed(campaign, who) && madness_has_alters(campaign, who))
            offers_add(offers, text_format("%s is still under stress. End it first?", who->name),
                       text_format("stress %s off", word_quote_name(who->name)));
}

static void set_stress(Run *run, Character *who)
{
    bool on = g_str_equal(arg_choice(run, "state"), "on");
    if (on == madness_is_stressed(run->campaign, who)) {
        tell(run, who, EVENT_ASIDE, on ? "is under stress already" : "is not under stress");
    } else if (on) {
        Stress *stress = campaign_add(run->campaign, who, &madness_stress_type, NULL);
        stress->since = run->campaign->clock->elapsed;
        stress->position = combat_position(run->campaign);
        madness_stress_reconsider(run, who);
        tell(run, who, EVENT_SETBACK, "is under stress, %s",
             madness_has_alters(run->campaign, who) ? "with a switch check every hour"
                                                    : "but has no alters to switch to");
    } else {
        campaign_remove_all(run->campaign, who, &madness_stress_type);
        tell(run, who, EVENT_RELIEF, "is no longer under stress");
    }
}

static bool stress_matters(const Campaign *campaign, const Character *who)
{
    return madness_has_alters(campaign, who) || madness_is_stressed(campaign, who);
}

const Command madness_stress_commands[] = {
    {
        .verb = "stress",
        .title = "Prolonged stress",
        .summary = "Starts or ends the hourly switch checks of one who has alters.",
        .example = "stress Ana on",
        .topic = "alters",
        .rolls = "each hour, switch and persona",
        .fields = FIELDS({WHO_FIELD}, {ARG_FIELD("state", FIELD_CHOICE), .label = "Stress",
                                       .choices = TEXTS("on", "off"), .required = true}),
        .each = set_stress,
        .applies = stress_matters,
        .key = 's',
    },
    {0},
};
