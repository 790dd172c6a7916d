/* The odds of a command, from running the real rules on every outcome of its rolls. */
#pragma once

#include "engine/play/odds_trial.h"

enum { CHANCES_MAX = 6 };

typedef struct Odds {
    Id who;
    const char *name;
    double chances[CHANCES_MAX]; /* in the order of System.chances */
    GArray *endings;             /* of Ending, by rank */
    GArray *effects;             /* of Ending: each that she may gain, such as "shaken" */
    bool over_time;              /* the command is an advance */
    double well;                 /* if so, the chance that she is well at its end */
    bool sampled;                /* the exact odds would have taken too many runs */
    int runs;                    /* from which they were sampled */
} Odds;

/* Whether it plays, and needs no more than the campaign and its rolls. */
bool odds_can_be_had(const Invocation *invocation);

/* The Odds of each of their targets under an array of resolved Invocation, played in order. NULL
 * if they would be refused. No `rolled` is read. */
GArray *odds_of(Inquiry *inquiry, const Campaign *campaign, const GPtrArray *invocations);

/* The living characters and foes in its WHO; with none, the party. */
GPtrArray *odds_targets(const Campaign *campaign, const Invocation *invocation);

/* Whether the character with that id is alive, and free of every lasting affliction. */
bool odds_is_well(const Campaign *campaign, Id who);

/* "70%", "3.8%", "<0.1%". */
const char *odds_percent(double chance);

/* Without the noise that summing leaves in the last digits: 0.7, not 0.7000000000000001. */
double odds_rounded(double chance);
