/* A description that is being read, clause by clause. */
#pragma once

#include "exchange/abilities/threat.h"

/* Patterns that several readers look for. */
#define SAVE "sav(?:es?|ing throws?)\\b"
#define FAILS                                                                                      \
    "\\bfail(s|ed|ure|ing)?\\b|\\bsuccumb|^(an? )?affected\\b|\\bso affected\\b|^otherwise\\b"
#define SUCCEEDS                                                                                   \
    "\\bsucce(ss|ssful|ssfully|eds?|eding)\\b"                                                     \
    "|\\b(that|who|creature|target|it) (saves?|resists?)\\b"                                       \
    "|\\b(makes?|making|made|pass|passes) (the|its|their|this|his|her|a) (\\w+ )?" SAVE
#define IMMUNE                                                                                     \
    "\\bimmun(e|ity)\\b|\\bunaffected\\b|\\bonly be affected\\b"                                   \
    "|\\bneed not (save|make|attempt)"                                                             \
    "|(\\bnot|n't|cannot|no longer) (again )?(be \\w+|affected|subject|susceptible)"
#define IMMUNE_FOR_A_TIME "(?:" IMMUNE ").*?\\b(?:round|minute|hour|day|week|year)s?\\b"

typedef struct Clause {
    const char *text;
    bool is_written; /* the command says all that it does */
} Clause;

typedef struct Clauses {
    Threat *threat; /* what has been read */

    Clause *first, *end;
    Clause *demand;             /* the one that calls for the save */
    Clause *next_demand;        /* the first after it that calls for another; or `end` */
    const char *before, *after; /* the parts of the demand on either side of the save */
} Clauses;

/* The Hit Dice that a text speaks of, as `hd=` takes them: "4", "5-999". NULL if it has none. */
const char *clauses_hit_dice(Threat *threat, const char *text);

/* Reads what a failed save does, and what a made one does (verdicts.c). */
void clauses_read_verdicts(Clauses *clauses);

/* Gives a threat the save, the outcomes and the terms that one text has. */
void clauses_read(Threat *threat, const char *text);
