/* A campaign's bestiary: the GM's own creatures, ahead of those built in for its system.
 *
 * Hers are the log's `creature` lines, kept in a table by name. Of each name the newest line of a
 * live entry counts, so undo, redo and amend need no more than they do for the log. Each function
 * needs a transaction, and gives NULL after a failure. */
#pragma once

#include "bestiary/catalog.h"
#include "bestiary/creature.h"
#include "store/store.h"

enum { CREATURES_MAX = 10000 };

/* The entry of that name, whatever its case or accents. NULL if there is none. */
Creature *creatures_find(Store *store, const char *name);

/* All the entries: the GM's by name, then the built-in ones by name. */
Catalog *creatures_catalog(Store *store);

/* The built-in entries, and those of the GM's that stand near `name` in the alphabet. It costs the
 * same however many she has. */
Catalog *creatures_around(Store *store, const char *name);

/* Refuses, with ERROR_INPUT, to let the GM's entries pass the limit by writing those of `names`. */
bool creatures_fit(Store *store, const GPtrArray *names, GError **error);

/* Whether a script, which may be NULL, is made of `creature` lines. */
bool creatures_are_script(const char *script);
