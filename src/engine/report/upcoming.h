/* What falls due next. */
#pragma once

#include "engine/model/timer.h"

typedef struct Upcoming {
    Seconds in;
    Phase phase;
    Position position; /* in the order, before which it comes */
    Id who;            /* or 0 */
    const char *name;  /* hers, or NULL */
    const char *when;  /* "next round", "4 days" */
    const char *text;  /* after her name: "dread eases to 4" */
} Upcoming;

/* Everything that is listed, soonest first, as an array of Upcoming. */
GArray *upcoming_list(const Campaign *campaign);

/* Those of one character. */
GArray *upcoming_of(const Campaign *campaign, const Character *who);

/* For System.foresee: a matter at the next round's start, or the next morning. */
void upcoming_next_round(GArray *list, const Campaign *campaign, const Character *who,
                         const char *text);
void upcoming_next_morning(GArray *list, const Campaign *campaign, const Character *who,
                           const char *text);
