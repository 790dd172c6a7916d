/* A run of ability scores, however it is laid out: "Str 15, Dex 8", "Str 15 +2 +4", or a row of
 * names over a row of numbers. */
#pragma once

#include "systems/common/abilities.h"

enum { SCORE_NAMES_MAX = 16 };

typedef struct Score {
    bool given;
    int value;      /* NONE for a dash */
    int second;     /* the 18 of 16/18, or NONE */
    int bonuses[2]; /* the first of the signed numbers after it, in brackets or not */
    int bonus_count;
} Score;

typedef struct Scores {
    Score of[SCORE_NAMES_MAX]; /* in the order of their names */
    int numbers;               /* how many are given, and no dash */
    bool is_whole;             /* all are given, and one is a number */
    const char *end;           /* of the run */
} Scores;

/* The labels of the d20 games' scores, in the order of Ability. */
extern const char *const six_scores[];

/* The one with that brief or full name, whatever its case; or ABILITY_COUNT. `name` may be NULL. */
Ability scores_ability(const char *name);

/* For a score that may be NAN. */
double scores_modifier(double score);

/* Its value, or NAN if it is not given or a dash. */
double score_number(const Score *score);

/* The run that starts at `text`. `names` has the labels of each score, and ends with NULL. A score
 * is not given if it is dice or a range, or if more numbers than one could be meant. */
Scores scores_read(const char *text, const char *const *names);
