/* The one procedure by which dread is gained, and those of its sources that are no creature's
 * ability: discovery and sanity-damage. */
#include "systems/dread/dread.h"
#include "systems/dread/insanity.h"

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
static void deepen(Run *run, Character *who, int stages, int dc, Seconds duration)
{
    Dread *dread = dread_begin(run->campaign, who, dc);
    dread->stage = MIN(dread->stage + stages, STAGE_FAINT);
    dread->dc = MAX(dread->dc, dc);
    dread->period = MAX(dread->period, duration);
    if (dread_holder(run->campaign, who))
        timer_cancel(run, who, &dread_easing_timer, &dread->record);
    else
        timer_extend(run, who, &dread_easing_timer, &dread->record, duration);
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

void dread_exposure_strike(Run *run, Character *who, const CheckResult *save, Seconds duration,
                           const Record *source)
{
    const Campaign *campaign = run->campaign;
    Id newest_before = campaign->counters.last_id;
    int before = dread_stage(campaign, who);
    int dc = save->target;

    deepen(run, who, save->degrees, dc, duration);
    dread_tell_stage(run, who, before, "dread", source);
    odds_note(run, who, "dread");

    int stage = dread_stage(campaign, who);
    bool past_threshold = stage > before && stage > dread_threshold(campaign, who);
    resist_insanity(run, who, save->fumbled + past_threshold, dc, source);
    dread_symptoms_on_dread(run, who, newest_before);
    dread_symptoms_reconsider(run, who);
    if (stage > before && stage == STAGE_FAINT)
        dread_faint_begin(run, who, dc, source);
}

void dread_exposure_inflict(Run *run, Character *who, int stages, Seconds duration)
{
    CheckResult as_if_failed = {.target = arg_number(run, "dc"), .degrees = stages};
    dread_exposure_strike(run, who, &as_if_failed, duration, NULL);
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

static int figure(const Run *run, const char *section, const char *name)
{
    return json_int(rules_section(run->campaign->rules, section), name, 0);
}

static int discovery_dc(const Run *run)
{
    return arg_number_or(run, "dc", figure(run, "discovery dc", arg_choice(run, "gravity")));
}

static const char *discovery_name(const Run *run)
{
    return arg_text_or(run, "called", text_format("a %s discovery", arg_choice(run, "gravity")));
}

static void discovery_start(Run *run)
{
    tell_cause(run, discovery_name(run), ", DC %d", discovery_dc(run));
}

static void discovery(Run *run, Character *who)
{
    const char *gravity = arg_choice(run, "gravity");
    const char *closeness = arg_choice(run, "closeness");
    Check save = dread_exposure_check(run, who, discovery_dc(run), discovery_name(run));
    save.headlined = true;
    modifiers_add(&save.modifiers, closeness, figure(run, "save penalties", closeness));
    dread_exposure_face(run, who, &save, rules_duration(run->campaign->rules, gravity), NULL);
}

static void sanity_damage(Run *run, Character *who)
{
    if (dread_exposure_passes_over(run, who))
        return;
    int points = roll_points(run, who);
    if (points)
        dread_exposure_inflict(run, who, dread_stages_for_sanity(run->campaign, points),
                               points * run->campaign->system->round);
    else
        tell(run, who, EVENT_ASIDE, "takes no sanity damage");
}

const Command dread_source_commands[] = {
    {
        .verb = "discovery",
        .title = "Disturbing discovery",
        .summary = "A terrible revelation: a Will save, or dread for rounds, minutes or days.",
        .example = "discovery party moderate",
        .topic = "exposure",
        .rolls = "will, duration, resist, insanity, fort, heart, wake",
        .fields = FIELDS({WHO_FIELD},
                         {ARG_FIELD("gravity", FIELD_CHOICE), .label = "How grave",
                          .choices = TEXTS("minor", "moderate", "major"), .required = true},
                         {ARG_FIELD("closeness", FIELD_CHOICE), .label = "How close",
                          .choices = TEXTS("impersonal", "personal", "extreme")},
                         {DC_FIELD, .help = "if not the usual one", .more = true}, {MOD_FIELD},
                         {CALLED_FIELD}),
        .start = discovery_start,
        .each = discovery,
        .key = 'd',
        .exposure = true,
    },
    {
        .verb = "sanity-damage",
        .title = "Sanity damage",
        .summary = "Turns another game's sanity damage into dread, with no save.",
        .example = "sanity-damage Ana 8",
        .topic = "exposure",
        .rolls = "points, resist, insanity, fort, heart, wake",
        .fields = FIELDS({WHO_FIELD}, {AMOUNT_FIELD}, {DC_FIELD, .initial = USUAL_DC}),
        .each = sanity_damage,
        .exposure = true,
    },
    {0},
};
