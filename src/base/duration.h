/* Lengths of game time: 3r, 1d4r, 2d, 1d12d, 1h30m, "1d4 rounds", 1d12x10m. */
#pragma once

#include "base/dice.h"

typedef int64_t Seconds;

#define MINUTE ((Seconds)60)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)
#define WEEK (7 * DAY)
#define MONTH (30 * DAY)
#define YEAR (365 * DAY)
#define DURATION_MAX (100 * YEAR)

typedef struct Duration Duration;

/* `round` is the length of a round. With `bare_is_rounds`, a number or dice with no unit counts
 * rounds; without, it is refused. So is a negative duration, and one that could pass the limit. It
 * borrows `text`. */
Duration *duration_parse(const char *text, Seconds round, bool bare_is_rounds, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Duration, g_free)

/* The length, at least 0, and rounded up to whole rounds. `roller` is called once for each dice
 * term, from left to right. */
Seconds duration_total(const Duration *duration, DiceRoller roller, void *context);
Seconds duration_longest(const Duration *duration);

/* For reading, in its two largest units: "3 rounds", "1 hour 30 minutes", "4 days", "now". Days
 * are not gathered into weeks or months, and short rounds stay rounds up to two minutes. */
const char *duration_words(Seconds length, Seconds round);

/* For a narrow column, in its largest unit alone, to the nearest: "3 rounds", "40 min",
 * "5 hours", "4 days", "now". */
const char *duration_brief(Seconds length, Seconds round);
