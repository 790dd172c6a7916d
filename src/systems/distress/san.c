#include "systems/distress/distress.h"

/* The two sides of PASS/FAIL. */
typedef struct Loss {
    const char *pass; /* NULL if there is no Sanity roll */
    const char *fail;
    int worst; /* the most that `fail` can come to */
} Loss;

const RecordType distress_habit_type = {
    .table = "habits",
    .size = sizeof(DistressHabit),
    .since = 2,
    .owned = true,
    .is_secret = record_always_secret,
    .fields = FIELDS({FIELD(DistressHabit, kind, FIELD_TEXT), .required = true},
                     {FIELD(DistressHabit, lost, FIELD_NUMBER), .max = SCORE_MAX}),
};

/* The first slash outside brackets, or NULL. Inside them a slash divides. */
static const char *find_divide(const char *text)
{
    for (int depth = 0; *text; text++) {
        depth += (*text == '(') - (*text == ')');
        if (*text == '/' && depth == 0)
            return text;
    }
    return NULL;
}

/* The most that one side of the command's loss can come to. It refuses one that cannot be read. */
static int highest_loss(Run *run, const char *side)
{
    GError *error = NULL;
    g_autoptr(Dice) dice = dice_parse(side, &error);
    if (!dice)
        refuse_error(run, "loss", error);
    else if (dice_lowest(dice) < 0 || dice_highest(dice) > SCORE_MAX)
        refuse_argument(run, "loss",
                        "a loss is limited to between 0 and %d, and \"%s\" can go beyond",
                        SCORE_MAX, text_excerpt(side));
    return dice ? dice_highest(dice) : 0;
}

static Loss named_loss(Run *run)
{
    const char *text = arg_text(run, "loss");
    const char *divide = find_divide(text);
    if (!divide)
        return (Loss){NULL, text, highest_loss(run, text)};
    if (divide == text || !divide[1] || find_divide(divide + 1))
        refuse_argument(run, "loss",
                        "\"%s\" is no Sanity loss; type PASS/FAIL, as in 0/1d6, with any "
                        "division in brackets",
                        text_excerpt(text));
    const char *pass = text_between(text, divide);
    highest_loss(run, pass);
    return (Loss){pass, divide + 1, highest_loss(run, divide + 1)};
}

Check distress_san_check(const Campaign *campaign, const Character *who)
{
    bool frail = distress_san(who) < rules_number(campaign->rules, "low san");
    return (Check){
        .name = "san",
        .label = "Sanity roll",
        .who = who,
        .kind = CHECK_UNDER,
        .sides = 100,
        .dc = distress_san(who),
        .fumble = rules_number(campaign->rules, frail ? "low fumble" : "fumble"),
    };
}

int distress_san_take(Run *run, Character *who, int points)
{
    DistressSheet *sheet = who->sheet;
    int before = distress_san(who);
    int lost = MIN(points, before);
    sheet->san = before - lost;
    if (lost) {
        odds_note(run, who, "loss");
        tell_outcome(run, who, EVENT_SETBACK, "SAN %d → %d", before, sheet->san);
        tell_players(run, who, NULL, "is down to %d SAN", sheet->san);
    }
    return lost;
}

/* Says so if a bout keeps her from losing SAN. */
static bool is_shielded(Run *run, const Character *who)
{
    bool shielded = character_has(run->campaign, who, "bout");
    if (shielded)
        tell_outcome(run, who, EVENT_FACT, "loses nothing during a bout");
    return shielded;
}

static DistressHabit *habit_for(Campaign *campaign, Character *who, const char *kind)
{
    EACH_RECORD (DistressHabit, habit, campaign, who, &distress_habit_type)
        if (text_same(habit->kind, kind))
            return habit;
    DistressHabit *habit = campaign_add(campaign, who, &distress_habit_type, NULL);
    habit->kind = kind;
    return habit;
}

/* As much of `points` as the command's kind of creature can still take, of `worst` in all. */
static int blunt_by_habit(Run *run, Character *who, int points, int worst)
{
    if (!arg_text(run, "kind") || !points)
        return points;
    DistressHabit *habit = habit_for(run->campaign, who, arg_text(run, "kind"));
    int room = MAX(worst - habit->lost, 0);
    if (points > room)
        tell_outcome(run, who, EVENT_FACT, "is used to the %s, and loses %s", habit->kind,
                     room ? text_format("only %d", room) : "nothing");
    points = MIN(points, room);
    habit->lost += MIN(points, distress_san(who));
    return points;
}

static void san_start(Run *run)
{
    const char *unnamed = named_loss(run).pass ? "Sanity roll" : "Sanity loss";
    tell_cause(run, cause_named(run, arg_text_or(run, "kind", unnamed)), ", SAN %s",
               arg_text(run, "loss"));
}

static CheckResult roll_sanity(Run *run, const Character *who)
{
    const char *called = cause_named(run, arg_text(run, "kind"));
    Check check = distress_san_check(run->campaign, who);
    check.purpose = called ? text_format("against %s", called) : NULL;
    check.headlined = true;
    return roll_check(run, &check);
}

static void san(Run *run, Character *who)
{
    Loss loss = named_loss(run);
    CheckResult result = loss.pass ? roll_sanity(run, who) : (CheckResult){0};
    int fail = roll_in_hand(run, who, "fail", loss.fail);
    if (!is_shielded(run, who)) {
        int points = result.fumbled ? loss.worst : fail;
        if (result.passed)
            points = roll_in_hand(run, who, "pass", loss.pass);
        distress_lose(run, who, blunt_by_habit(run, who, points, loss.worst));
    }
    distress_gain(run, who, fail);
}

static void check_reality(Run *run, Character *who)
{
    Check check = distress_san_check(run->campaign, who);
    check.label = "Reality check";
    if (roll_check(run, &check).passed)
        tell_outcome(run, who, EVENT_RELIEF, "sees things as they are");
    else if (!is_shielded(run, who))
        distress_lose(run, who, rules_number(run->campaign->rules, "reality loss"));
}

void distress_san_restore(Run *run, Character *who, int points, EventKind kind)
{
    DistressSheet *sheet = who->sheet;
    int before = distress_san(who);
    sheet->san = MIN(before + points, distress_san_max(who));
    const char *capped = before + points > sheet->san ? ", the most there can be" : "";
    if (sheet->san == before) {
        tell_outcome(run, who, EVENT_ASIDE, "SAN stays at %d%s", before, capped);
        return;
    }
    tell_outcome(run, who, kind, "SAN %d → %d%s%s", before, sheet->san, capped,
                 sheet->permanent ? "; the insanity is permanent all the same" : "");
    tell_players(run, who, NULL, "is back up to %d SAN", sheet->san);
}

static void gain(Run *run, Character *who)
{
    distress_san_restore(run, who, roll_points(run, who), EVENT_RELIEF);
}

static void learn_mythos(Run *run, Character *who)
{
    DistressSheet *sheet = who->sheet;
    int known = sheet->mythos;
    int san = distress_san(who);
    int points = roll_points(run, who);
    sheet->mythos = MIN(known + points, SAN_MAX);
    sheet->san = distress_san(who);
    if (sheet->mythos == known) {
        tell(run, who, EVENT_ASIDE, "Cthulhu Mythos stays at %d", known);
        return;
    }
    tell(run, who, EVENT_SETBACK, "Cthulhu Mythos %d → %d, %s", known, sheet->mythos,
         sheet->san < san ? text_format("SAN %d → %d", san, sheet->san)
                          : text_format("SAN at most %d", distress_san_max(who)));
    tell_players(run, who, NULL, "now has %d in Cthulhu Mythos", sheet->mythos);
    distress_notice_ruin(run, who);
}

static void suggest_kinds(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                          GPtrArray *texts)
{
    EACH_CHARACTER (each, campaign)
        EACH_RECORD (DistressHabit, habit, campaign, each, &distress_habit_type)
            texts_add_once(texts, habit->kind);
}

static void suggest_losses(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                           GPtrArray *texts)
{
    rules_names(campaign->rules, "usual losses", texts);
}

const Command distress_san_commands[] = {
    {
        .verb = "san",
        .title = "Sanity roll or loss",
        .summary = "Something unnatural costs SAN, and brings Distress even on a pass.",
        .example = "san party 1/1d6",
        .topic = "sanity",
        .rolls = "san, fail, pass, idea, hours, bout, duration, distress, breakdown",
        .fields =
            FIELDS({WHO_FIELD},
                   {ARG_FIELD("loss", FIELD_TEXT), .label = "Loss",
                    .help = "PASS/FAIL, as 0/1d6; or 1d6 for no roll", .suggest = suggest_losses,
                    .required = true, .words = true},
                   {KEY_FIELD("kind", FIELD_TEXT), .label = "Creature",
                    .help = "a kind to which they grow used", .max = 100, .suggest = suggest_kinds},
                   CAUSE_FIELDS),
        .start = san_start,
        .each = san,
        .key = 's',
        .exposure = true,
    },
    {
        .verb = "gain",
        .title = "Regain SAN",
        .summary = "A victory or long care restores SAN, up to 99 less Cthulhu Mythos.",
        .example = "gain Ana 1d6",
        .topic = "sanity",
        .rolls = "points",
        .fields = FIELDS({WHO_FIELD}, {AMOUNT_FIELD}),
        .each = gain,
    },
    {
        .verb = "mythos",
        .title = "Gain Cthulhu Mythos",
        .summary = "Raises Cthulhu Mythos, which lowers the most SAN that there can be.",
        .example = "mythos Ana 5",
        .topic = "mythos",
        .rolls = "points",
        .fields = FIELDS({WHO_FIELD}, {AMOUNT_FIELD}),
        .each = learn_mythos,
    },
    {
        .verb = "reality",
        .title = "Reality check",
        .summary = "A Sanity roll to see through a delusion; failure costs SAN, but no Distress.",
        .example = "reality Ana",
        .topic = "insanity",
        .rolls = "san, bout, duration",
        .fields = FIELDS({WHO_FIELD}),
        .each = check_reality,
    },
    {0},
};
