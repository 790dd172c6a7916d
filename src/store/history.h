/* The log in a campaign's file, and the undo steps that its entries make up.
 *
 * An entry is live, undone or replaced, and is never deleted. The live entries, in order of their
 * numbers, are the story so far, and their changes lead from a new campaign to the present one.
 * Each function needs a transaction. After a failure, which store_ok() tells, an array is NULL. */
#pragma once

#include "engine/report/log.h"
#include "store/store.h"

/* Begins an undo step, and returns it. What was undone can then no longer simply be redone. */
int64_t history_start_step(Store *store);

/* Adds an entry to the step just begun: at the log's end, or, if it has a number, in the place of
 * that live entry until the step is undone. With 0 for the step it is an aside, which changed
 * nothing and is never undone. */
void history_add(Store *store, const Entry *entry, int64_t step);

typedef struct Step {
    int64_t id;         /* 0 if there is none, or after a failure */
    int64_t first;      /* the number of its first entry, before which the log stays as it is */
    const char *script; /* that entry's */
    int64_t entries;
    bool amends;
} Step;

/* The step that an undo (BACKWARD) or a redo would move. */
Step history_find_step(Store *store, Direction direction);

/* Undoes or redoes that step, in the log alone. */
void history_move(Store *store, const Step *step, Direction direction);

/* A word that names the newest entry ever written. Only this file, and copies made of it from now
 * on, have that entry: an earlier backup lacks it, whatever is played in that later. */
char *history_landmark(Store *store);
bool history_has_landmark(Store *store, const char *landmark);

/* Which live entries to read. What is 0 or NULL does not narrow the choice. */
typedef struct LogQuery {
    int last;       /* only so many, the newest */
    int first;      /* or so many, the oldest */
    int enough;     /* no more, once those read have so many events */
    int64_t from;   /* this number and later */
    int64_t before; /* earlier than this number */
    int session;
    bool notes;    /* those with a note or a reminder */
    bool whispers; /* those with events for `viewer` alone, and of the players' events only these */

    /* Undone entries instead: all of them, or those from that number on that were undone with it.
     */
    bool undone;
    int64_t undone_with;

    /* Only entries with an event that meets both of these. */
    Id who;
    const char *find; /* in its name or text, or the entry's script; whatever the case */

    /* For the players: an entry has no script, and an event only what they are told. It has only
     * the events of the table and of `viewer`, whose character and source are not among `hidden`,
     * an array of Id, and were not secret when they ended. An entry with no such event is not
     * there, for `last` and `find` too. */
    bool for_players;
    Id viewer;
    const GArray *hidden;

    int last_events; /* of each entry, only so many events, the newest */
} LogQuery;

/* Entries with their scripts and events, oldest first. */
GPtrArray *history_read(Store *store, const LogQuery *query);

/* A way through the live entries from a number to the log's end, or back from the end to it. It
 * holds one entry at a time. `doing` is for the watcher. */
typedef struct Cursor {
    Store *store;
    Direction direction;
    const char *doing;
    int64_t from, last, next; /* numbers in the log */
    Entry *entry;
} Cursor;

Cursor cursor_open(Store *store, int64_t from, Direction direction, const char *doing);
void cursor_close(Cursor *cursor);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cursor, cursor_close)

/* Lends the next entry, with its script and changes; the caller may replace it in the log. NULL at
 * the end, or after a failure. */
const Entry *cursor_next(Cursor *cursor);

/* The points of a character's chart, or with 0 of everyone's, oldest first, as an array of Point.
 * Unless `last` is 0, only so many, the newest. */
GArray *history_points(Store *store, Id who, int last);

/* The ids of the records that were secret when they ended, as an array of Id. */
GArray *history_ended_secrets(Store *store);
