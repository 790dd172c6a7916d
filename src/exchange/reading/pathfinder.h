/* Pathfinder's way of writing a creature down, which stat blocks, bestiaries and actors share. */
#pragma once

#include "exchange/reading/reading.h"

/* The entries of a stat block, without their labels. Each is NULL if the source lacks it. */
typedef struct PathfinderEntries {
    const char *rating;   /* "1/2" */
    const char *type;     /* "undead (incorporeal)" */
    const char *init;     /* "+5" */
    const char *ac;       /* "14, touch 14" */
    const char *hp;       /* "30" */
    const char *hit_dice; /* "4d8+12", "(6 HD; 4d8+2d6)" */
    const char *saves;    /* "Fort +4, Ref +4, Will +4; +2 vs. fear" */
    const char *defenses; /* "bravery +1, undead traits" */
    const char *immune;   /* "cold, fear"; "" for nothing */
    const char *scores;   /* "Str 15, Dex 8, Con —, …" */
    const char *skills;   /* "Bluff +9, Heal +11". One that is not there is untrained */

    /* Where the bestiary finds its abilities: in a whole block in plain lines, or else in these
     * parts. */
    const char *block;
    const char *aura, *melee, *special_attacks;
    const GString *abilities;
} PathfinderEntries;

/* Gives a sheet what the entries say or imply. What cannot be read is left unset, with a note. */
void pathfinder_read(ImportSheet *sheet, const PathfinderEntries *entries);

/* The modifier of a score on the sheet; 0 for none, and NAN if it is not given. */
double pathfinder_modifier(const ImportSheet *sheet, const char *ability);

/* "mind", "fear" or "no", for a list of immunities. */
const char *pathfinder_immunity(const char *list);

/* Whether an item of a list such as "+2 vs. poison, +1 morale vs. fear" is a bonus against fear.
 * If so, `bonus` is the sum of those. */
bool pathfinder_fear_bonus(const char *list, int *bonus);

/* Adds "Babble (Su) …" to a creature's `abilities`, unless `text` is NULL or empty. `kind` is "Su"
 * or the like, or NULL. So may `name` be, when `text` has the titles in it. */
void pathfinder_add_ability(GString *abilities, const char *name, const char *kind,
                            const char *text);
