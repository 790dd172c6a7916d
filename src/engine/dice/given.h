/* The rolls that a line gives after `rolled`: reading them, handing them out, and writing them
 * back. They lie in piles, one for each character and name, and one for each name alone. */
#pragma once

#include "engine/dice/roller.h"

typedef struct Given {
    Throw thrown;
    bool open;         /* a `*`, which only holds a place */
    size_t start, end; /* of its word in the line */
} Given;

/* Gives a new roller its piles, all empty. */
void given_start(Roller *roller);

/* Adds an invocation's rolls to the piles. Returns false if it refuses the run. */
bool given_read(Run *run, const Invocation *invocation);

/* Counts one more roll for the key's character and name, and returns how many came before. */
int given_count(Run *run, const RollKey *key);

/* The next value for her, or else for anyone; or NULL. */
const Given *given_take(Run *run, const RollKey *key);

/* Refuses the run if a roll of that name, or with NULL any roll, is given for nobody it knows. */
void given_refuse_strangers(Run *run, const char *name);

/* At the end of a line: reports, or refuses, what was not needed, and empties the piles. */
void given_finish(Run *run);

/* "Ana.will", or "dice" for a roll that is about nobody. */
const char *given_label(const char *who, const char *name);

/* What would follow `rolled` to give an array of Roll, from index `first` on. An open roll is a
 * `*`, and is left out where none follows it. */
const char *given_text(const GArray *rolls, guint first);
