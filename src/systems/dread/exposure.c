/* The one procedure by which dread is gained, and those of its sources that are no creature's
 * ability: discovery and sanity-damage. */
#include "base/scratch.h"
#include "engine/dice/branches.h"
#include "engine/dice/rolls.h"
#include "engine/model/secrets.h"
#include "engine/rules/rules.h"
#include "engine/run/tell.h"
#include "engine/time/timers.h"
#include "systems/dread/dread.h"
#include "systems/dread/insanity.h"
#include "systems/dread/sheet.h"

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
    Dread *dread = dread_of(run->campaign, who);
    if (!dread) {
        dread = campaign_add(run->campaign, who, &dread_type, NULL);
        dread->stage = dread_resting_stage(run->campaign, who);
        dread->dc = dc;
    }
    dread->stage = MIN(dread->stage + stages, STAGE_FAINT);
    dread->dc = MAX(dread->dc, dc);
    dread->period = MAX(dread->period, duration);
    if (dread_holder(run->campaign, who))
        timer_cancel(run, who, &dread_easing_timer, &dread->record);
    else
        timer_extend(run, who, &dread_easing_timer, &dread->record, duration);
}

/* The first failure gives an insanity, and no further save is rolled. */
static void resist_insanity(Run *run, Character *who, const Exposure *exposure, int saves)
{
    const Campaign *campaign = run->campaign;
    int stage = dread_stage(campaign, who);
    for (int i = 0; i < saves; i++) {
        Check save = dread_check(campaign, who, STAT_WILL, PERIL_PLAIN, exposure->dc);
        save.name = "resist";
        save.purpose = i ? "against insanity again" : "against insanity";
        save.secret = exposure->source && record_is_secret(campaign, exposure->source);
        if (!roll_check(run, &save).passed) {
            int dc = rules_number(campaign->rules, "insanity dc") + MAX(stage, 0);
            dread_insanity_gain(run, who, &(Onset){.dc = dc});
            return;
        }
    }
}

void dread_exposure_strike(Run *run, Character *who, const Exposure *exposure)
{
    const Campaign *campaign = run->campaign;
    Id newest_before = campaign->counters.last_id;
    int before = dread_stage(campaign, who);

    deepen(run, who, exposure->stages, exposure->dc, exposure->duration);
    int stage = dread_stage(campaign, who);
    bool rose = stage > before;
    dread_tell_stage(run, who, before, "dread", exposure->source);
    odds_note(run, who, "dread");

    resist_insanity(run, who, exposure,
                    exposure->natural_one + (rose && stage > dread_threshold(campaign, who)));
    dread_symptoms_on_dread(run, who, newest_before);
    dread_symptoms_reconsider(run, who);
    if (rose && stage == STAGE_FAINT)
        dread_faint_begin(run, who, exposure->dc, exposure->source);
}

void dread_exposure_face(Run *run, Character *who, const Check *save, const char *duration,
                         const Record *source)
{
    if (dread_exposure_passes_over(run, who))
        return;
    CheckResult result = roll_check(run, save);
    if (!result.passed)
        dread_exposure_strike(run, who,
                              &(Exposure){save->dc, result.degrees,
                                          roll_duration(run, who, "duration", duration),
                                          result.fumbled, source});
}

static const char *const gravities[] = {"minor", "moderate", "major", NULL};
static const char *const closenesses[] = {"impersonal", "personal", "extreme", NULL};

static int figure(const Run *run, const char *section, const char *name)
{
    return json_int(rules_section(run->campaign->rules, section), name, 0);
}

static int discovery_dc(const Run *run)
{
    return arg_number_or(run, "dc",
                         figure(run, "discovery dc", gravities[arg_number(run, "gravity")]));
}

static const char *discovery_name(const Run *run)
{
    return arg_text_or(run, "called",
                       text_format("a %s discovery", gravities[arg_number(run, "gravity")]));
}

static void discovery_start(Run *run)
{
    tell_cause(run, discovery_name(run), ", DC %d", discovery_dc(run));
}

static void discovery(Run *run, Character *who)
{
    const char *gravity = gravities[arg_number(run, "gravity")];
    const char *closeness = closenesses[arg_number(run, "closeness")];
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
        dread_exposure_strike(run, who,
                              &(Exposure){.dc = arg_number(run, "dc"),
                                          .stages = dread_stages_for_sanity(run->campaign, points),
                                          .duration = points * run->campaign->system->round});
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
                         {.name = "gravity",
                          .label = "How grave",
                          .type = FIELD_CHOICE,
                          .choices = gravities,
                          .required = true},
                         {.name = "closeness",
                          .label = "How close",
                          .type = FIELD_CHOICE,
                          .choices = closenesses},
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
        .fields = FIELDS({WHO_FIELD}, {POINTS_FIELD, .max = SCORE_MAX, .required = true},
                         {DC_FIELD, .initial = USUAL_DC}),
        .each = sanity_damage,
        .exposure = true,
    },
    {0},
};
