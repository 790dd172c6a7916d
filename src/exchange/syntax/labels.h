/* Labels and numbers in running text, whose lines may be wrapped anywhere. */
#pragma once

#include <stdbool.h>

#define DIGITS "0123456789"

/* Steps over spaces and line ends. */
void label_skip_blanks(const char **cursor);

/* Steps over a hyphen, a minus or a dash of any kind. */
bool label_take_dash(const char **cursor);

/* Steps over a plus or a dash that a number follows. Gives 1, -1, or 0 for none. */
int label_take_sign(const char **cursor);

/* Steps over a number and its sign. One that is out of all bounds is clamped to a million. */
bool label_take_number(const char **cursor, int *number);

/* Whether label_take_number() would find one. */
bool label_starts_number(const char *text);

/* Whether the number before `rest` is a count of dice. */
bool label_is_dice(const char *rest);

/* What follows a label, its colon and blanks, if `text` starts with it as a whole word; or NULL.
 * `labels` is one, or several of which the first that fits is taken: "Hit Points|HP". A capital
 * after a small letter starts a word. Case does not matter otherwise, and a space in a label
 * stands for any blanks. */
const char *label_at(const char *text, const char *labels);

/* Steps over that, if there is one. */
bool label_take(const char **cursor, const char *labels);

/* What follows the first label anywhere in `text`, or NULL. `text` may be NULL. */
const char *label_after(const char *text, const char *labels);

/* The number after the first label that has one. */
bool label_number(const char *text, const char *labels, int *number);

/* Only its ASCII letters, in lower case, and the characters in `also`. `text` may be NULL. */
const char *label_letters(const char *text, const char *also);

/* A copy without what stands in round brackets. */
const char *label_outside_brackets(const char *text);
