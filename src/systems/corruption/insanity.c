/* Insanity points: gaining them, the fright and stun that they bring, and relief. */
#include "systems/corruption/corruption.h"

const TimerType corruption_fright_timer = {
    .name = "fright",
    .condition = "frightened",
    .ended = "shakes off the fright",
    .coming = "fright ends",
};

const TimerType corruption_stun_timer = {
    .name = "stun",
    .condition = "stunned",
    .ended = "shakes off the stun",
    .coming = "stun ends",
};

/* For as many rounds as she has Insanity. */
static void frighten(Run *run, Character *who, int before)
{
    const CorruptionSheet *sheet = who->sheet;
    bool frightened = character_has(run->campaign, who, "frightened");
    if (sheet->immune == IMMUNE_TO_FEAR && !frightened) {
        tell_outcome(run, who, EVENT_SETBACK, "Insanity %d → %d of %d, but is immune to fear",
                     before, sheet->insanity, corruption_limit(who));
        tell_players(run, who, NULL, "gains Insanity");
        return;
    }
    const TimerType *shock = frightened ? &corruption_stun_timer : &corruption_fright_timer;
    timer_extend(run, who, shock, NULL, sheet->insanity * run->campaign->system->round);
    odds_note(run, who, shock->condition);
    tell_outcome(run, who, EVENT_SETBACK, "Insanity %d → %d of %d, %s for %s", before,
                 sheet->insanity, corruption_limit(who), shock->condition,
                 text_count(sheet->insanity, "round"));
    tell_players(run, who, NULL, "gains Insanity, and is %s", shock->condition);
}

void corruption_gain_insanity(Run *run, Character *who, int points, const char *source)
{
    CorruptionSheet *sheet = who->sheet;
    int before = sheet->insanity;
    int limit = corruption_limit(who);
    if (points == 0 || character_has(run->campaign, who, "mad")) {
        tell(run, who, EVENT_ASIDE, points ? "is mad already, and gains nothing" : "is unmoved");
        return;
    }
    sheet->source = source;
    sheet->insanity = MIN(before + points, limit);
    if (before + points <= limit) {
        frighten(run, who, before);
        return;
    }
    tell(run, who, EVENT_HARM, "Insanity %d + %d passes the limit of %d", before, points, limit);
    corruption_go_mad(run, who, NULL);
}

/* `reckoning` follows the figures in the log. */
static void lower(Run *run, Character *who, int points, const char *reckoning)
{
    CorruptionSheet *sheet = who->sheet;
    int before = sheet->insanity;
    if (before == 0) {
        tell(run, who, EVENT_ASIDE, "has no Insanity to lose");
        return;
    }
    sheet->insanity = MAX(before - points, 0);
    tell(run, who, EVENT_RELIEF, "Insanity %d → %d%s", before, sheet->insanity, reckoning);
    tell_players(run, who, NULL, "is down to Insanity %d", sheet->insanity);
}

void corruption_relieve(Run *run, Character *who)
{
    int rolled = roll_by_rules(run, who, "relief");
    int wisdom = corruption_modifier(who, WIS);
    lower(run, who, MAX(rolled + wisdom, 1),
          text_format(" (relief %d %s Wisdom%s)", rolled, text_signed(wisdom),
                      rolled + wisdom < 1 ? ", at least 1" : ""));
}

static const char *named_source(const Run *run)
{
    return arg_text_or(run, "source", cause_named(run, NULL));
}

/* The choices of save=. */
static const char *const save_names[] = {"wis", "int", "cha", NULL};
static const Ability save_abilities[] = {WIS, INT, CHA};

static void insanity_start(Run *run)
{
    const char *points = arg_text(run, "points");
    g_autoptr(Dice) dice = dice_parse(points, NULL);
    bool saved = arg_given(run, "dc");
    if (arg_given(run, "save") && !saved)
        refuse_argument(run, "save", "a save needs its DC; add dc=, or leave save= out");
    if (saved && dice_highest(dice) < 0)
        refuse_argument(run, "dc", "there is no save against losing Insanity; leave dc= out");
    tell_cause(run, named_source(run), ", Insanity %s%s", points,
               saved ? text_format(", DC %d", arg_number(run, "dc")) : "");
}

static bool makes_save(Run *run, const Character *who)
{
    Ability ability = save_abilities[arg_number(run, "save")];
    Check save = {
        .name = "save",
        .label = text_format("%s save", ability_labels[ability]),
        .purpose = named_source(run) ? text_format("against %s", named_source(run)) : NULL,
        .who = who,
        .kind = CHECK_SKILL,
        .dc = arg_number(run, "dc"),
        .bonus = corruption_save(who, ability),
        .headlined = true,
    };
    return roll_check(run, &save).passed;
}

static void insanity(Run *run, Character *who)
{
    if (arg_given(run, "dc") && makes_save(run, who))
        return;
    int points = roll_points(run, who);
    if (points < 0)
        lower(run, who, -points, "");
    else
        corruption_gain_insanity(run, who, points, named_source(run));
}

const Command corruption_insanity_commands[] = {
    {
        .verb = "insanity",
        .title = "Gain Insanity",
        .summary = "Insanity frightens or stuns; past the limit it brings madness.",
        .example = "insanity Ana 1d3 dc=14 source=\"the thing in the well\"",
        .topic = "insanity",
        .rolls = "save, points, madness, duration, relief",
        .fields = FIELDS(
            {WHO_FIELD},
            {POINTS_FIELD, .help = "a number or dice; a negative one lowers it", .required = true},
            {KEY_FIELD("dc", FIELD_NUMBER), .label = "DC",
             .help = "of a save that avoids it; none if left out", .min = 1, .max = SCORE_MAX},
            {KEY_FIELD("save", FIELD_CHOICE), .label = "Save", .choices = save_names, .more = true},
            {KEY_FIELD("source", FIELD_TEXT), .label = "Source",
             .help = "the cause, for choosing a quirk later", .max = CAUSE_LETTERS_MAX},
            CAUSE_FIELDS),
        .start = insanity_start,
        .each = insanity,
        .key = 'i',
        .exposure = true,
    },
    {0},
};
