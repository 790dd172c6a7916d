/* Timers: records that say when something of a character's falls due. The clock fires them.
 *
 * A timer that is set during a turn keeps that turn's position, and ends just before the
 * order comes round to it. One that is about a record is removed with it. Death removes all of a
 * character's timers but the repeating ones, which tick on without firing. */
#pragma once

#include "engine/model/campaign.h"

/* The order of things at one moment. */
typedef enum Phase {
    PHASE_ENDING,  /* what ends, eases or wakes; hourly matters and rechecks */
    PHASE_MORNING, /* the engine's, for System.morning */
    PHASE_WEEKLY,  /* weekly and monthly matters */
    PHASE_ROUND,   /* the engine's, for System.round_start */
    PHASE_TURN,    /* the engine's, for the turns of those who have no count */
} Phase;

struct TimerType {
    const char *name;          /* in the campaign file */
    Phase phase;               /* PHASE_ENDING or PHASE_WEEKLY */
    Seconds period;            /* if not 0, it is set again for so long, just before it fires */
    const RecordType *subject; /* what each is about, or NULL */
    bool ends_subject;         /* that record ends when it falls due */

    /* A timer can be all there is to a passing condition: she has it while the timer runs. */
    const char *condition;
    const char *ended; /* what everyone is told when it fires: "is no longer stunned"; or NULL */

    /* Called when it falls due, after it is removed; or NULL. */
    void (*fire)(Run *run, Character *who, const Timer *timer);

    /* What is coming, after her name: "wakes". Either a fixed text or a function that gives one.
     * With neither, the timer is not listed. */
    const char *coming;
    const char *(*describe)(const Campaign *campaign, const Character *who, const Timer *timer);

    bool secret; /* is left out of the players' copy, and so has no `ended` */
};

struct Timer {
    Record record;
    const char *kind; /* its TimerType's name */
    Seconds due;
    Position position; /* of the turn in which it began */
};

extern const RecordType timer_record_type;

/* The running timer, or NULL. A character has at most one of a type about one record. `who` is NULL
 * for a timer of the campaign's own, and `about` may be NULL. */
Timer *timer_find(const Campaign *campaign, const Character *who, const TimerType *type,
                  const Record *about);

/* 0 for NULL. */
Seconds timer_left(const Campaign *campaign, const Timer *timer);

/* "in 3 rounds", or "this round". */
const char *timer_in(const Campaign *campaign, const Timer *timer);

/* Adds the seconds left on `timer` to a JSON object, or null for NULL. */
void timer_add_json(cJSON *object, const char *key, const Campaign *campaign, const Timer *timer);

/* The type of a timer, or NULL if the system has none of its kind. */
const TimerType *timer_type(const System *system, const Timer *timer);
