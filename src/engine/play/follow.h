/* One ability that leads to another. */
#pragma once

#include "engine/run/run.h"

/* Plays the ability of `by` or the prepared name on one target, as part of what is going on: it has
 * no line in the log. A command with no DC of its own takes `dc`. `by` may be NULL. */
void follow_with(Run *run, Character *who, const char *name, const Character *by, int dc);

/* Refuses that argument, if it is given and follow_with() would not find it. */
void follow_require(Run *run, const char *argument, const Character *by);
