/* Matters that come back day after day, which an advance tells once. */
#pragma once

#include "engine/run/run.h"

/* What follows her name, for so many days that came to so many points. It is also what tells one
 * matter from another. */
typedef const char *(*DailySum)(const Campaign *campaign, const Character *who, int days,
                                int points);

/* For rules, around one day of a matter of hers. The second takes what the first returned. */
guint daily_begin(Run *run);
void daily_note(Run *run, const Character *who, guint first, DailySum sum, int points);

/* The same for a matter whose news is outdated by the next, so that only the last stays. */
void daily_note_passing(Run *run, const Character *who, guint first, DailySum sum, int points);

/* At the end of an advance, puts one event in place of each matter that came more than once. What
 * the players were told, or what weighs as much as a cure, stays. */
void daily_sum_up(Run *run, GArray *days);
