#include "systems/sanity/sanity.h"

/* Her cell of the table of rest, had she that score: mornings to a point if safe, else points in a
 * month. It is 0 for a blank, and for one who can gain nothing. */
static int cell_at(const Campaign *campaign, const Character *who, Lodging lodging, int score)
{
    if (sanity_is_insane(who) || score >= sanity_maximum(campaign, who))
        return 0;
    return json_int(sanity_band(campaign, "rest", score), sanity_lodging_names[lodging], 0);
}

static int rest_cell(const Campaign *campaign, const Character *who)
{
    return cell_at(campaign, who, sheet_of(who)->lodging, sanity_score(campaign, who));
}

/* The points that so many mornings after safe sleep give. `count` runs on from one to the next. */
static int sleep_safely(const Campaign *campaign, const Character *who, int mornings, int *count)
{
    int points = 0;
    while (mornings-- > 0) {
        int needed = cell_at(campaign, who, LODGING_SAFE, sanity_score(campaign, who) + points);
        bool gains = ++*count >= needed && needed;
        points += gains;
        if (gains || *count >= rules_number(campaign->rules, "longest count"))
            *count = 0;
    }
    return points;
}

static bool sleeps_safely(const Character *who)
{
    return sheet_of(who)->lodging == LODGING_SAFE && !who->sleepless;
}

int sanity_mornings_to_go(const Campaign *campaign, const Character *who)
{
    int needed = sleeps_safely(who) ? rest_cell(campaign, who) : 0;
    return needed ? MAX(needed - sheet_of(who)->mornings, 1) : 0;
}

static const char *sum_up_sleep(const Campaign *campaign G_GNUC_UNUSED,
                                const Character *who G_GNUC_UNUSED, int days G_GNUC_UNUSED,
                                int points)
{
    return text_format("gains %d in all from safe sleep", points);
}

static bool counts_months(const Character *who)
{
    const SanitySheet *sheet = who->sheet;
    return sheet->lodging == LODGING_BREAK || sheet->lodging == LODGING_ASYLUM;
}

/* Whether this is a month's morning on which safe sleep would give nothing. */
static bool is_restless(const Character *who)
{
    return counts_months(who) && (who->sleepless || sanity_is_insane(who));
}

bool sanity_needs_mornings(const Campaign *campaign, const Character *who)
{
    return sanity_therapist(campaign, who) || sleeps_safely(who) || is_restless(who);
}

/* Whether she slept is settled before therapy, which may end a vigil. */
void sanity_morning(Run *run, Character *who)
{
    SanitySheet *sheet = who->sheet;
    bool slept_safely = sleeps_safely(who);
    sheet->restless += is_restless(who);
    sanity_therapy_hold(run, who);
    if (!slept_safely)
        return;
    guint first = daily_begin(run);
    int points = sleep_safely(run->campaign, who, 1, &sheet->mornings);
    sanity_raise(run, who, points, "from safe sleep");
    daily_note(run, who, first, sum_up_sleep, points);
}

void sanity_month_start(Run *run, Character *who)
{
    sheet_of(who)->restless = 0;
    if (counts_months(who))
        timer_set(run, who, &sanity_month_timer, NULL, MONTH);
    else
        timer_cancel(run, who, &sanity_month_timer, NULL);
}

static bool is_on_break(const Character *who)
{
    return sheet_of(who)->lodging == LODGING_BREAK;
}

void sanity_break_spoil(Run *run, Character *who)
{
    if (is_on_break(who))
        sanity_month_start(run, who);
}

static int month_fee(const Character *who)
{
    const SanitySheet *sheet = who->sheet;
    return sheet->permanent ? sheet->fee / 2 : sheet->fee;
}

/* A month that is cut short gives what safe sleep would have, and costs its whole days. */
static void settle_part_month(Run *run, Character *who)
{
    const Campaign *campaign = run->campaign;
    const Timer *month = timer_find(campaign, who, &sanity_month_timer, NULL);
    if (!month)
        return;
    Seconds began = month->due - MONTH;
    Seconds days = (campaign->clock->elapsed - began) / DAY;
    int fee = (int)(month_fee(who) * days / (MONTH / DAY));
    if (fee) {
        sanity_charge(who, fee);
        tell(run, who, EVENT_FACT, "owes %d gp for %s in the asylum", fee, text_count(days, "day"));
    }
    int mornings = (int)((clock_next(campaign, campaign->settings->morning) - began - 1) / DAY);
    int points = sleep_safely(campaign, who, mornings - sheet_of(who)->restless, &(int){0});
    sanity_raise(run, who, points, "from the safe sleep of a month cut short");
}

void sanity_month_stop(Run *run, Character *who)
{
    settle_part_month(run, who);
    timer_cancel(run, who, &sanity_month_timer, NULL);
}

bool sanity_break_is_disturbed(const Campaign *campaign, const Character *who)
{
    return is_on_break(who) && !sheet_of(who)->fighting && combat_includes(campaign, who);
}

void sanity_break_interrupt(Run *run, Character *who)
{
    if (!is_on_break(who))
        return;
    sheet_of(who)->fighting = true;
    settle_part_month(run, who);
    sanity_month_start(run, who);
}

void sanity_break_resume(Run *run, Character *who)
{
    SanitySheet *sheet = who->sheet;
    if (is_on_break(who) && (sheet->fighting || party_includes(who))) {
        sanity_break_interrupt(run, who);
        tell(run, who, EVENT_FACT, "starts the month's break again, after the fight");
    }
    sheet->fighting = false;
}

static void month_ends(Run *run, Character *who, const Timer *timer G_GNUC_UNUSED)
{
    SanitySheet *sheet = who->sheet;
    bool asylum = sheet->lodging == LODGING_ASYLUM;
    sheet->restless = 0;
    if (asylum) {
        sanity_charge(who, month_fee(who));
        tell(run, who, EVENT_FACT, "owes %d gp for a month in the asylum", month_fee(who));
        sanity_episode_end(run, who);
    }
    sanity_raise(run, who, rest_cell(run->campaign, who),
                 asylum ? "from the asylum's care" : "from a month's break");
}

static const char *describe_month(const Campaign *campaign, const Character *who,
                                  const Timer *timer G_GNUC_UNUSED)
{
    if (sheet_of(who)->lodging == LODGING_ASYLUM)
        return text_format("ends an asylum month, %d gp", month_fee(who));
    int points = rest_cell(campaign, who);
    return points ? text_format("ends a month's break, up to +%d", points)
                  : "ends a month's break, with no gain";
}

const TimerType sanity_month_timer = {
    .name = "month",
    .phase = PHASE_WEEKLY,
    .period = MONTH,
    .fire = month_ends,
    .describe = describe_month,
    .secret = true,
};

static int named_fee(const Run *run)
{
    return arg_number_or(run, "fee", rules_number(run->campaign->rules, "lowest fee"));
}

static void check_fee(Run *run)
{
    int lowest = rules_number(run->campaign->rules, "lowest fee");
    int highest = rules_number(run->campaign->rules, "highest fee");
    if (arg_given(run, "fee") && arg_number(run, "place") != LODGING_ASYLUM)
        refuse_argument(run, "fee", "only an asylum charges a fee; leave fee= out");
    else if (named_fee(run) < lowest || named_fee(run) > highest)
        refuse_argument(run, "fee", "an asylum's fee must be from %d to %d gp", lowest, highest);
}

/* Only an asylum takes the fee. */
static void lodge_in(Run *run, Character *who, Lodging lodging, int fee)
{
    static const char *const told[] = {
        [LODGING_WILD] = "goes back to sleeping rough",
        [LODGING_SAFE] = "finds a safe place to sleep",
        [LODGING_BREAK] = "takes a break from adventuring",
        [LODGING_ASYLUM] = "enters an asylum",
    };
    SanitySheet *sheet = who->sheet;
    settle_part_month(run, who);
    sheet->lodging = lodging;
    sheet->fee = lodging == LODGING_ASYLUM ? fee : 0;
    sheet->mornings = 0;
    sanity_month_start(run, who);
    tell_all(run, who, EVENT_FACT, "%s", told[sheet->lodging]);
}

static void lodge(Run *run, Character *who)
{
    lodge_in(run, who, arg_number(run, "place"), named_fee(run));
}

Remedy sanity_try_asylum(Run *run, Character *who)
{
    int fee = rules_number(run->campaign->rules, "lowest fee");
    if (!sanity_can_mend(who) || sheet_of(who)->lodging == LODGING_ASYLUM)
        return (Remedy){0};
    lodge_in(run, who, LODGING_ASYLUM, fee);
    return (Remedy){"an asylum", fee};
}

static const char *recall_fee(const Campaign *campaign, const Character *who G_GNUC_UNUSED)
{
    return rules_fill(campaign->rules,
                      "An asylum's fee is {lowest fee} gp unless you give another.");
}

const Command sanity_rest_commands[] = {
    {
        .verb = "lodging",
        .title = "Change lodging",
        .summary = "Says where a character rests from now on, which decides what rest restores.",
        .example = "lodging Ana asylum fee=500",
        .topic = "rest",
        .fields = FIELDS({WHO_FIELD},
                         {ARG_FIELD("place", FIELD_CHOICE), .label = "Place",
                          .choices = sanity_lodging_names, .required = true},
                         {KEY_FIELD("fee", FIELD_NUMBER), .label = "Fee",
                          .help = "an asylum's, in gp a month", .max = SANITY_TALLY_MAX,
                          .initial = NONE}),
        .start = check_fee,
        .each = lodge,
        .remark = recall_fee,
        .key = 'o',
    },
    {0},
};
