#include "systems/distress/distress.h"

const TimerType distress_breakdown_timer = {
    .name = "breakdown",
    .condition = "breakdown",
    .ended = "comes out of the breakdown",
    .coming = "breakdown ends",
};

static void break_down(Run *run, Character *who)
{
    const Campaign *campaign = run->campaign;
    Seconds length =
        roll_duration(run, who, "breakdown", rules_duration(campaign->rules, "breakdown"));
    timer_extend(run, who, &distress_breakdown_timer, NULL, length);
    sheet_of(who)->breakdown_session = campaign->clock->session;
    odds_note(run, who, "breakdown");
    tell_outcome(run, who, EVENT_COLLAPSE, "breaks down for %s", clock_words(campaign, length));
    tell_players(run, who, NULL, "breaks down");
    distress_act_out_trait(run, who);
}

/* She holds together on a roll that reaches her Distress. */
static void risk_breakdown(Run *run, Character *who)
{
    Check check = {
        .name = "distress",
        .label = "Distress roll",
        .who = who,
        .kind = CHECK_SKILL,
        .plain_dc = true,
        .sides = 100,
        .dc = sheet_of(who)->dst,
    };
    if (!roll_check(run, &check).passed)
        break_down(run, who);
}

/* Sets her Distress, and says so if that makes her nervous or composed. */
static void move_to(Run *run, Character *who, int dst)
{
    DistressSheet *sheet = who->sheet;
    int before = sheet->dst;
    bool was_nervous = distress_is_nervous(who);
    if (dst == before) {
        tell(run, who, EVENT_ASIDE, "Distress stays at %d", dst);
        return;
    }
    sheet->dst = dst;
    if (distress_is_nervous(who) == was_nervous) {
        tell(run, who, dst > before ? EVENT_FACT : EVENT_RELIEF, "Distress %d → %d", before, dst);
        return;
    }
    bool insane = sheet->permanent || distress_is_insane(run->campaign, who);
    const char *composed = insane ? "composed, but still insane" : "composed";
    const char *state = was_nervous ? composed : "nervous";
    tell(run, who, was_nervous ? EVENT_RELIEF : EVENT_SETBACK, "Distress %d → %d, now %s", before,
         dst, state);
    tell_players(run, who, NULL, "is %s", state);
}

void distress_gain(Run *run, Character *who, int points)
{
    move_to(run, who, sheet_of(who)->dst + points);
    if (points >= rules_number(run->campaign->rules, "great distress") && distress_is_nervous(who))
        risk_breakdown(run, who);
}

typedef struct Veteran {
    Run *run;
    const Character *who;
} Veteran;

/* A DiceRoller that throws the next smaller dice. Those that have none count 1 each. */
static int roll_hardened(const DiceTerm *term, void *context)
{
    static const int steps[] = {12, 10, 8, 6, 4, 3};
    const Veteran *veteran = context;
    DiceTerm smaller = *term;
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        smaller.sides = steps[i];
        if (smaller.sides < term->sides)
            return roll_term(veteran->run, veteran->who, "points", &smaller);
    }
    return dice_term_lowest(term);
}

static void stress_start(Run *run)
{
    tell_cause(run, cause_named(run, NULL), ", Distress %s", arg_text(run, "points"));
}

/* The word stands for all the targets, and the key for those that it names. */
static bool is_hardened(const Run *run, const Character *who)
{
    const Argument *hardened = invocation_argument(run->invocation, "hardened");
    if (!hardened->field->key || !hardened->text)
        return !hardened->field->key;
    g_autoptr(GArray) named = party_resolve(run->campaign, hardened->text, NULL, NULL);
    return ids_have(named, who->record.id);
}

static void stress(Run *run, Character *who)
{
    const char *formula = arg_text(run, "points");
    g_autoptr(Dice) dice = dice_parse(formula, NULL);
    distress_gain(run, who,
                  is_hardened(run, who) ? dice_total(dice, roll_hardened, &(Veteran){run, who})
                                        : roll_in_hand(run, who, "points", formula));
}

static void unwind(Run *run, Character *who)
{
    const DistressSheet *sheet = who->sheet;
    int points = arg_given(run, "all") ? sheet->dst : roll_points(run, who);
    move_to(run, who, MAX(sheet->dst - points, 0));
}

static bool is_distressed(const Campaign *campaign G_GNUC_UNUSED, const Character *who)
{
    return sheet_of(who)->dst > 0;
}

const Command distress_stress_commands[] = {
    {
        .verb = "stress",
        .title = "Gain Distress",
        .summary = "An ordeal with nothing unnatural in it brings Distress, and costs no SAN.",
        .example = "stress party 1d6",
        .topic = "stress",
        .rolls = "points, distress, breakdown",
        .fields = FIELDS({WHO_FIELD}, {AMOUNT_FIELD, .help = "usually from 1d3 to 1d6+1"},
                         {KEY_FIELD("hardened", FIELD_WHO), .label = "Hardened",
                          .help = "those used to such things, who roll smaller dice"},
                         CAUSE_FIELDS),
        .start = stress_start,
        .each = stress,
        .key = 'd',
        .exposure = true,
    },
    {
        .verb = "stress",
        .title = "Gain Distress, hardened",
        .summary = "The same for those who are used to such ordeals, and roll smaller dice.",
        .example = "stress Bram 1d6 hardened",
        .topic = "stress",
        .rolls = "points, distress, breakdown",
        .fields = FIELDS({WHO_FIELD}, {AMOUNT_FIELD, .words = true}, {WORD_FIELD("hardened")},
                         CAUSE_FIELDS),
        .start = stress_start,
        .each = stress,
        .exposure = true,
    },
    {
        .verb = "unwind",
        .title = "Unwind",
        .summary = "Rest, company or drink lowers Distress by as much as the GM allows.",
        .example = "unwind Ana 1d6",
        .topic = "stress",
        .rolls = "points",
        .fields = FIELDS({WHO_FIELD}, {AMOUNT_FIELD}),
        .each = unwind,
        .applies = is_distressed,
        .key = 'z',
    },
    {
        .verb = "unwind",
        .title = "Unwind completely",
        .summary = "Takes away all Distress.",
        .example = "unwind Ana all",
        .topic = "stress",
        .fields = FIELDS({WHO_FIELD}, {WORD_FIELD("all")}),
        .each = unwind,
        .applies = is_distressed,
    },
    {0},
};
