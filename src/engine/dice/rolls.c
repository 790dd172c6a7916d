#include "engine/dice/rolls.h"

#include "engine/dice/roller.h"

/* A formula being rolled: each of its terms is the same need, but for the dice. */
typedef struct Formula {
    Run *run;
    Need need;
} Formula;

static int roll_formula_term(const DiceTerm *term, void *context)
{
    Formula *formula = context;
    formula->need.term = *term;
    return roller_take(formula->run, &formula->need).value;
}

static int roll_formula(Run *run, Need need, const char *text)
{
    GError *error = NULL;
    g_autoptr(Dice) dice = dice_parse(text, &error);
    if (!dice) {
        refuse_error(run, NULL, error);
        return 0;
    }
    return dice_total(dice, roll_formula_term, &(Formula){run, need});
}

int roll_amount(Run *run, const Character *who, const char *name, const char *dice)
{
    return roll_formula(run, (Need){.who = who, .name = name}, dice);
}

int roll_in_hand(Run *run, const Character *who, const char *name, const char *dice)
{
    return roll_formula(run, (Need){.who = who, .name = name, .in_hand = true}, dice);
}

int roll_points(Run *run, const Character *who)
{
    return roll_amount(run, who, "points", arg_text(run, "points"));
}

int roll_by_rules(Run *run, const Character *who, const char *name)
{
    return roll_amount(run, who, name, rules_dice(run->campaign->rules, name));
}

int roll_pick(Run *run, const Character *who, const char *name, int count)
{
    Need need = {.who = who, .name = name, .term = {.count = 1, .sides = count}};
    return roller_take(run, &need).value - 1;
}

int roll_term(Run *run, const Character *who, const char *name, const DiceTerm *term)
{
    Need need = {.who = who, .name = name, .term = *term, .in_hand = true};
    return roller_take(run, &need).value;
}

int ask_figure(Run *run, const Character *who, const char *name, int highest)
{
    Need need = {.who = who, .name = name, .term = {.count = 1, .sides = highest}, .figure = true};
    return roller_take(run, &need).value;
}

Seconds roll_duration(Run *run, const Character *who, const char *name, const char *duration)
{
    Seconds round = run->campaign->system->round;
    GError *error = NULL;
    g_autoptr(Duration) parsed = duration_parse(duration, round, true, &error);
    if (!parsed) {
        refuse_error(run, NULL, error);
        return round;
    }
    Formula formula = {run, {.who = who, .name = name}};
    Seconds length = duration_total(parsed, roll_formula_term, &formula);
    return duration_longest(parsed) ? MAX(length, round) : 0;
}

Seconds roll_length(Run *run, const Character *who, const char *argument)
{
    return roll_duration(run, who, "duration", arg_text(run, argument));
}
