/* The sources of dread that are no creature's ability: discovery and sanity-damage. */
#include "systems/dread/dread.h"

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
