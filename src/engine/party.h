/* Characters as the rules and the GM speak of them. */
#pragma once

#include "base/names.h"
#include "engine/run.h"

/* Whether she is a living player character who is not away. */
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

/* The character that `name` matches. Refuses none, and several. */
Character *party_find(const Campaign *campaign, const char *name, GError **error);

/* The character who has exactly that name, but for case and accents; or NULL. */
Character *party_named(const Campaign *campaign, const char *name);

/* The ids of those whom a WHO names, in party order. `written` is set to it with full names. */
GArray *party_resolve(const Campaign *campaign, const char *who, const char **written,
                      GError **error);

/* Kills her, unless she is dead already. Her effects, her timers and the care she gives end. */
void character_die(Run *run, Character *who);

void character_remove(Run *run, Character *who);

/* Her conditions in lower case, sorted and without repeats: the system's, her timers' and her
 * effects'. The dead have only "dead". The array holds kept texts. */
GPtrArray *character_conditions(const Campaign *campaign, const Character *who);
bool character_has(const Campaign *campaign, const Character *who, const char *condition);

/* The value of one of her own or her sheet's fields, derived if it is left to the rules. */
Value character_value(const Campaign *campaign, const Character *who, const Field *field);

/* The fields that `add` takes besides her name, as pointers: the sheet's, then the common ones. */
GPtrArray *character_fields(const System *system);
