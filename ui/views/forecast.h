/* The odds of an exposure that is still being typed. */
#pragma once

#include "engine/system.h"
#include "ui/widgets/line.h"

/* The Odds of the first few targets, or NULL while they cannot be known. A missing duration is no
 * hindrance. The invocation is changed. `targets` is set to how many there are in all. */
GArray *forecast_odds(const Campaign *campaign, Invocation *invocation, int *targets);

/* Adds them as a table, as far as `rows` stay within `height`, and says how many are left out.
 * Without `odds`, it keeps the same room for them. */
void forecast_rows(Lines *rows, const System *system, const GArray *odds, int targets, int width,
                   int height);
