/* Dread by the GM's word, and the magic that lowers it: dread, remove-fear and sanity-heal. */
#include "systems/dread/dread.h"
#include "systems/dread/insanity.h"

static int most_stages(const Run *run)
{
    g_autoptr(Dice) stages = dice_parse(arg_text(run, "stages"), NULL);
    return dice_highest(stages);
}

static void shift_start(Run *run)
{
    if (most_stages(run) > 0 && !arg_given(run, "for"))
        refuse_argument(run, "for", "more dread needs for=, as in: dread Ana +2 for=1h");
    else if (most_stages(run) < 0 && (arg_given(run, "for") || arg_given(run, "dc")))
        refuse_argument(run, arg_given(run, "for") ? "for" : "dc",
                        "lowering dread takes no for= or dc=; leave it out");
}

static void shift(Run *run, Character *who)
{
    if (most_stages(run) > 0 && dread_exposure_passes_over(run, who))
        return;
    int stages = roll_amount(run, who, "points", arg_text(run, "stages"));
    if (stages > 0)
        dread_exposure_inflict(run, who, stages, roll_length(run, who, "for"));
    else
        dread_lower(run, who, -stages, "dread");
}

static void clear(Run *run, Character *who)
{
    dread_lower(run, who, STAGE_FAINT, "dread");
}

static bool may_set(Run *run, const Character *who)
{
    int resting = dread_resting_stage(run->campaign, who);
    if (arg_given(run, "stage") && arg_number(run, "stage") <= resting)
        refuse_argument(run, "stage", "%s rests at stage %s; give a higher one, or use dread clear",
                        who->name, text_number(resting));
    else if (!dread_of(run->campaign, who) &&
             !(arg_given(run, "stage") && arg_given(run, "period")))
        refuse(run, "%s has no dread yet, so give both stage= and period=", who->name);
    return !run_refused(run);
}

static void set(Run *run, Character *who)
{
    if (dread_exposure_passes_over(run, who) || !may_set(run, who))
        return;
    int before = dread_stage(run->campaign, who);
    Dread *dread = dread_begin(run->campaign, who, USUAL_DC);
    dread->stage = arg_number_or(run, "stage", dread->stage);
    dread->dc = arg_number_or(run, "dc", dread->dc);
    if (arg_given(run, "period"))
        dread->period = roll_length(run, who, "period");
    const char *holder = dread_holder(run->campaign, who);
    if (!holder && arg_given(run, "eases"))
        timer_set(run, who, &dread_easing_timer, &dread->record, roll_length(run, who, "eases"));
    else if (!holder && !dread_countdown(run->campaign, who))
        timer_set(run, who, &dread_easing_timer, &dread->record, dread->period);

    if (dread->stage != before)
        dread_tell_stage(run, who, before, "dread", NULL);
    tell(run, who, EVENT_FACT, "dread has DC %d, and eases %s%s", dread->dc,
         clock_every(run->campaign, dread->period),
         text_if(", but not while the %s holds it", holder));
    dread_symptoms_reconsider(run, who);
}

static void remove_fear_start(Run *run)
{
    run_offer(
        run, "Also give the spell's +4 against fear?",
        text_format("use \"remove fear\" %s", invocation_argument(run->invocation, "who")->text));
}

static void remove_fear(Run *run, Character *who)
{
    int strength = arg_number(run, "strength");
    dread_symptoms_on_help(run, who);
    dread_lower(run, who, strength + 1, "dread");
    for (int i = 0; i <= strength; i++) {
        Effect *fear = effect_find(run->campaign, who, dread_mundane_fears[i]);
        if (fear)
            effect_end(run, who, fear);
    }
}

static void sanity_heal(Run *run, Character *who)
{
    dread_symptoms_on_help(run, who);
    int points = roll_points(run, who);
    dread_lower(run, who, dread_stages_for_sanity(run->campaign, points), "dread");
}

const Command dread_relief_commands[] = {
    {
        .verb = "dread",
        .title = "Raise or lower dread",
        .summary = "Adds stages with no save, or takes them away.",
        .example = "dread Ana +2 for=1h",
        .topic = "exposure",
        .rolls = "points, duration, resist, insanity, fort, heart, wake",
        .fields =
            FIELDS({WHO_FIELD},
                   {ARG_FIELD("stages", FIELD_DICE), .label = "Stages", .help = "+2, -1",
                    .required = true},
                   {FOR_FIELD, .help = "needed when it rises"}, {DC_FIELD, .initial = USUAL_DC}),
        .start = shift_start,
        .each = shift,
    },
    {
        .verb = "dread",
        .title = "Clear dread",
        .summary = "Ends all dread at once.",
        .example = "dread Ana clear",
        .topic = "easing",
        .fields = FIELDS({WHO_FIELD}, {WORD_FIELD("clear")}),
        .each = clear,
        .needs = &dread_type,
    },
    {
        .verb = "dread",
        .title = "Set dread exactly",
        .summary = "Enters a running game's dread, or overrules a result; nothing is rolled.",
        .example = "dread Ana set stage=4 dc=20 period=3d eases=5h",
        .topic = "easing",
        .fields =
            FIELDS({WHO_FIELD}, {WORD_FIELD("set")},
                   {KEY_FIELD("stage", FIELD_NUMBER), .label = "Stage", .min = STAGE_RESISTANT + 1,
                    .max = STAGE_FAINT},
                   {DC_FIELD},
                   {KEY_FIELD("period", FIELD_DURATION), .label = "Eases every", .rounds = true},
                   {KEY_FIELD("eases", FIELD_DURATION), .label = "Next in", .rounds = true}),
        .start = require_change,
        .each = set,
    },
    {
        .verb = "remove-fear",
        .title = "Remove fear",
        .summary = "Lowers dread by 1, 2 or 3, and ends mundane fear of that strength or less.",
        .example = "remove-fear Ana",
        .topic = "easing",
        .fields = FIELDS({WHO_FIELD}, {ARG_FIELD("strength", FIELD_CHOICE), .label = "Could remove",
                                       .choices = dread_mundane_fears, .initial = 2}),
        .start = remove_fear_start,
        .each = remove_fear,
        .remark = dread_symptoms_wary,
    },
    {
        .verb = "sanity-heal",
        .title = "Heal sanity damage",
        .summary = "Lowers dread as another game's healing of sanity damage would.",
        .example = "sanity-heal Ana 3",
        .topic = "easing",
        .fields = FIELDS({WHO_FIELD}, {AMOUNT_FIELD}),
        .each = sanity_heal,
        .remark = dread_symptoms_wary,
        .needs = &dread_type,
    },
    {0},
};
