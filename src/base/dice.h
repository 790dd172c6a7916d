/* Dice formulas: 3d6+2, d%, 1d12 x 10, (2d6-1)/2, 4d6kh3. This module knows their arithmetic;
 * the faces come from the caller. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    DICE_COUNT_MAX = 1000, /* in a whole formula */
    DICE_SIDES_MAX = 1000,
    DICE_DEPTH_MAX = 32,
    DICE_TOTAL_MAX = 1000000000, /* no part of a formula can reach past this, either way */
};

/* One handful of like dice. Its value is the sum of the kept faces. */
typedef struct DiceTerm {
    int count;
    int sides;
    int dropped;      /* how many of them do not count */
    bool keep_lowest; /* whether the dropped ones are the highest */
} DiceTerm;

typedef struct Dice Dice;

/* Refuses a formula that could divide by zero or pass a limit. A plain number is a formula. It
 * borrows `text`. */
Dice *dice_parse(const char *text, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Dice, g_free)

/* Gives the value of one term. */
typedef int (*DiceRoller)(const DiceTerm *term, void *context);

/* The formula's total. `roller` is called once for each term, from left to right. */
int dice_total(const Dice *dice, DiceRoller roller, void *context);

/* For a duration. Steps over as much as is a formula at `*cursor`, and gives its total, or with no
 * `roller` its highest. A unit of time may follow, so it leaves the second d of 2d6d1h. */
bool dice_take(const char **cursor, DiceRoller roller, void *context, int *total, GError **error);

int dice_lowest(const Dice *dice);
int dice_highest(const Dice *dice);
int dice_term_count(const Dice *dice);

int dice_term_lowest(const DiceTerm *term);
int dice_term_highest(const DiceTerm *term);

/* "1d20", "4d6kh3". */
const char *dice_term_text(const DiceTerm *term);

/* The value of a fair throw. It is a pure function of `key`. */
int dice_term_throw(const DiceTerm *term, uint64_t key);

/* The chance of each value from the lowest to the highest, as doubles. NULL when there are too
 * many values, or too many ways to keep dice, to work them out at once. */
GArray *dice_term_chances(const DiceTerm *term);

/* Folds `value` into the key for a throw. Keys that differ in anything give unrelated throws. */
uint64_t dice_mix(uint64_t key, uint64_t value);

/* Division that rounds down, as every game here does. */
int dice_divide(int dividend, int divisor);
