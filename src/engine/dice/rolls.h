/* Named rolls. Each comes from the command line, from the GM's answer, or from the generator, and
 * always returns. One that the GM has yet to give takes a generated value and leaves a question;
 * such a run is thrown away, and made again with the answers.
 *
 * `who` is the character that the roll is about, or NULL. `name` and `dice` are texts. */
#pragma once

#include "engine/run/run.h"

/* An amount. A plain number is no roll. */
int roll_amount(Run *run, const Character *who, const char *name, const char *dice);

/* The same, for dice that the game has her player throw. They are asked for as her saves are. */
int roll_in_hand(Run *run, const Character *who, const char *name, const char *dice);

/* The amount in the command's POINTS_FIELD. */
int roll_points(Run *run, const Character *who);

/* The rules' "dice" that have the roll's name. */
int roll_by_rules(Run *run, const Character *who, const char *name);

/* Picks one of `count` things, counted from 0, by a die with as many sides. */
int roll_pick(Run *run, const Character *who, const char *name, int count);

/* One handful of dice, for a rule that takes a formula apart. As roll_in_hand(). */
int roll_term(Run *run, const Character *who, const char *name, const DiceTerm *term);

/* A length of time: "3r", "1d4h". Dice always come to at least a round. */
Seconds roll_duration(Run *run, const Character *who, const char *name, const char *duration);

/* The length in the command's argument of that name. The roll is called "duration". */
Seconds roll_length(Run *run, const Character *who, const char *argument);

/* A number from 1 to `highest` that her sheet lacks, by its field's name. It is given and logged
 * like a roll, and asked for on screen, but never generated: elsewhere the command is refused. */
int ask_figure(Run *run, const Character *who, const char *name, int highest);

/* For the odds: the Chance of that name has come about for her. */
void odds_note(Run *run, const Character *who, const char *name);
