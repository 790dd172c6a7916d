/* Where every roll gets its value: from an answer, the line, the generator or, while odds are
 * worked out, a branch. For the engine's use; rules ask through rolls.h, check.h and table.h. */
#pragma once

#include "engine/dice/question.h"

/* The grade of a value that can never come up, such as a veiled entry's. */
enum { GRADE_NEVER = -1 };

/* A roll that a rule needs. */
typedef struct Need {
    const Character *who;
    const char *name;
    DiceTerm term;

    /* A table's entry, or a check's degree of failure. NULL if it has no grades. */
    int (*grade)(const void *context, int value);

    /* For a table: says why a given throw cannot be, or returns NULL. A throw that names an entry
     * is given a value. */
    const char *(*fit_entry)(const void *context, Throw *thrown);
    const void *context;

    const Check *check; /* if it is one */
    const char *table;  /* if it is a table's */
    bool in_hand;       /* the game has a player throw it */
    bool secret;        /* asking her for it would give a secret away */
    bool subject;       /* it says only what another table's entry is about */
    bool review;        /* the GM sees the result before it counts */
    bool unseen;        /* never asked for, and rolled even under --strict-rolls */
    bool figure;        /* it is no die, but a number that only the GM can give */
} Need;

typedef struct Roller {
    DiceSource source;
    GHashTable *piles; /* see given.h */
    GPtrArray *strays; /* the piles whose owners are not yet certain */
    GArray *rolls;
    GArray *questions;
    Seconds first_asked_at;

    struct Branches *branches; /* if set, every roll is taken from them */
    GArray *noted;             /* see odds_note() */
} Roller;

Roller *roller_new(const DiceSource *source);
void roller_free(Roller *roller);

Throw roller_take(Run *run, const Need *need);

/* Whether the clock should stop before going on to `at`, for a refusal or to ask its questions. */
bool roller_halts(const Run *run, Seconds at);

/* If the roll at index `first` is under review, says what it and any roll after it came to. */
void roller_show_review(Run *run, guint first, const char *result);

int need_grade(const Need *need, int value);
