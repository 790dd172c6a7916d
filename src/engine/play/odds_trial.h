/* Trials: the runs from which odds and forecasts are made. They tell nothing, and are not saved. */
#pragma once

#include "base/watcher.h"
#include "engine/dice/branches.h"
#include "engine/play/play.h"

/* What all the trials for one answer share. Only the first two need be given. */
typedef struct Inquiry {
    const GPtrArray *commands;
    Refusal *refusal; /* gets the reason why there is no answer */

    /* Is told after each trial what is being done, and how much of that, from 0 to 1. */
    Watcher watcher;
    const char *doing;
    double done;

    int64_t work_left; /* in characters, rolls and timers, each about a microsecond's work */
} Inquiry;

/* Its rolls come from `branches`. With NULL they are real dice, which differ for each `number`. */
Run *trial_new(const Inquiry *inquiry, const Campaign *campaign, Branches *branches, int number);

/* Charges a trial to the inquiry. Returns false if it was refused, or the inquiry is stopped. */
bool trial_end(Inquiry *inquiry, Run *run);

/* A copy with only those who can bear on what happens to `who`: whom an array of Invocation, or
 * NULL, names other than as targets; the one whose turn it is; and whom their records or the
 * campaign's own name, as that of an aura names its giver. */
Campaign *trial_cast(const Campaign *campaign, Id who, const GPtrArray *invocations);

/* Starts a remedy, unless that is NULL, and leaves only what bears on her as time passes. */
void trial_begin_downtime(Run *run, Id who, RemedyStart remedy);
