/* The party, and finding characters by name. */
#pragma once

#include "engine/model/character.h"

/* Whether she is a player character or a follower, alive and not away. */
bool party_includes(const Character *who);

/* A search for one name among several. Start it with name_search(), and offer each candidate. */
typedef struct NameSearch {
    const char *typed;
    const char *key;
    NameMatch best;
    void *found;      /* the best so far */
    GPtrArray *names; /* of all that match as well as it does */
} NameSearch;

NameSearch name_search(const char *typed);
void name_search_offer(NameSearch *search, const char *name, const char *key, void *candidate);

/* Ends the search. Returns the one best match; or NULL, with an error if there were several. */
void *name_search_finish(NameSearch *search, GError **error);

/* Whom `name` means: a whole name, or else the start of a character's word, or else of a foe's.
 * Refuses none, and several. */
Character *party_find(const Campaign *campaign, const char *name, GError **error);

/* The character or else the foe who has exactly that name, but for case and accents; or NULL. */
Character *party_named(const Campaign *campaign, const char *name);

/* The 3 of "Allip 3", whose stem is then "Allip"; or 0, and the stem is the whole name. */
int party_name_number(const char *name, const char **stem);

/* The first name that nobody has, counting on from the highest of that stem: "Allip 4". Without
 * `numbered`, a name that nobody has, with or without a number, stays as it is. */
const char *party_free_name(const Campaign *campaign, const char *name, bool numbered);
