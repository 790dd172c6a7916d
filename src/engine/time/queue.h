/* Time as a queue, ordered by due time, phase, party order and id. It holds the campaign's timers,
 * and the next round's start or morning of each character who needs one. A run builds it when its
 * clock first moves, so that it is never saved. */
#pragma once

#include "engine/time/timers.h"

typedef struct Queue {
    GTree *dues;       /* a set of Due */
    GArray *counted;   /* of Due: this round's timers that wait for their count, in order */
    Seconds opened_at; /* a moment whose morning and round's start are past */
    Phase phase;       /* how far the present moment has come */
    GArray *days;      /* see daily.h; NULL outside an advance */
} Queue;

/* When the next thing in the queue is due, or INT64_MAX. */
Seconds queue_next_time(Run *run);

/* Fires the due timers whose position the order has reached; with NULL, all of them. */
void queue_fire_counted(Run *run, const Position *reached);

/* Rolls what the start of a character's turn needs, but only once a round. */
void queue_take_turn(Run *run, Character *who);
void queue_end_turn(Run *run, Character *who);

/* Tells an open queue of a new timer. */
void queue_add_timer(Run *run, Character *who, Timer *timer);

void queue_close(Run *run);

/* Moves the clock to `until`, with all that falls due on the way. It stops short if the run is
 * refused or has a question. */
void clock_run(Run *run, Seconds until);

/* The same, as downtime: only weekly saves are asked of the table. */
void clock_advance(Run *run, Seconds until);

/* The same, but it stops at the first moment after which `goes_on`, unless NULL, says no. */
void clock_advance_while(Run *run, Seconds until, bool (*goes_on)(const Run *run));
