/* Playing a command: a run's beginning and end, and one ability that leads to another. */
#pragma once

#include "engine/run/run.h"

/* A run on a copy of `campaign`. `source` is copied, but its answers are borrowed. */
Run *run_new(const Campaign *campaign, const GPtrArray *commands, const DiceSource *source);
void run_free(Run *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_free)

/* Parses a line and plays it. A handler may play further lines, which share its given rolls and
 * then stand in the log in place of its own. */
void run_play(Run *run, const char *line);

/* Plays a resolved invocation. Logs nothing. */
void run_perform(Run *run, const Invocation *invocation);

/* Plays the ability of `by` or the prepared name on one target, as part of what is going on: it has
 * no line in the log. A command with no DC of its own takes `dc`. `by` may be NULL. */
void follow_with(Run *run, Character *who, const char *name, const Character *by, int dc);

/* Refuses that argument, if it is given and follow_with() would not find it. */
void follow_require(Run *run, const char *argument, const Character *by);
