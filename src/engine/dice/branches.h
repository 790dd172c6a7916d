/* Walks every way that a command's rolls can go, by playing it again and again.
 *
 * A roll's values are cut into spans, and a path takes the lowest value of one span at each roll.
 * At first a check has a span for each degree of failure, and any other roll has just one. Then
 * each path is played with other values of its spans. If that changes the outcome, or a later
 * roll that has several spans, the roll mattered: it is cut finer, and the walk starts again. So
 * no rule has to say which rolls the odds depend on. */
#pragma once

#include "engine/dice/roller.h"
#include "engine/dice/rolls.h"

enum { PATHS_MAX = 20000 };

/* It remembers, from one walk to the next, which rolls matter. */
typedef struct Branches Branches;

/* `focus` is the character whose outcome is wanted, or 0 for all. */
Branches *branches_new(Id focus);
void branches_free(Branches *branches);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Branches, branches_free)

/* Plays one run with these branches. Returns the same pointer for the same outcome, or NULL to end
 * the walk. */
typedef void *(*Trial)(Branches *branches, void *context);

typedef struct Outcome {
    void *result; /* from the Trial */
    double chance;
} Outcome;

/* Each different Outcome. NULL if the trial ended the walk, or there are over PATHS_MAX paths. */
GArray *branches_walk(Branches *branches, Trial trial, void *context);

/* A value for the roll that keeps the present run on its path. */
int branches_take(Branches *branches, const Need *need, const RollKey *key);

/* A bit for each of the system's chances that has come about for her in this run. */
unsigned odds_noted(const Run *run, Id who);
