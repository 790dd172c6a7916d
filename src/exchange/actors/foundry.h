/* A Foundry VTT actor. Each game system there keeps its statistics in a shape of its own, and
 * stores no totals, or stale ones. They are worked out here as doubles, with NAN for what cannot be
 * known. */
#pragma once

#include "exchange/reading/reading.h"
#include "exchange/reading/scores.h"
#include "exchange/syntax/formula.h"

typedef struct Actor {
    ImportSheet *sheet;
    const cJSON *root;
    const cJSON *stats;
    const cJSON *items;
    GArray *effects; /* the changes of the active effects in force, in their order */

    /* A game whose formulas refer to its totals sets these. The lookup's context is a Scope. */
    FormulaLookup look_up;
    const void *totals;
} Actor;

/* Where a formula stands. */
typedef struct Scope {
    const void *totals;
    const cJSON *item;
} Scope;

/* An actor's or an item's statistics: `system` since Foundry 10, and `data` before. */
const cJSON *foundry_stats(const cJSON *document);

/* Whether an item is of that type. */
bool foundry_is(const cJSON *item, const char *type);

/* The text at `path`, or "". */
const char *foundry_text(const cJSON *object, const char *path);

/* The whole number at `path` in the actor's statistics, or `fallback` if there is none. Refuses
 * anything else. */
double foundry_number(const Actor *actor, const char *path, double fallback);

/* All the texts in an item, joined by commas. Versions keep a list of traits in a text, a list, or
 * an object of both. */
void foundry_gather(const cJSON *item, GString *words);

/* The value of a formula or a number, and 0 for none. For one that cannot be worked out, it notes
 * the name of `source`, an item or an effect, or NULL for the actor's own. */
double foundry_formula(const Actor *actor, const cJSON *source, const cJSON *formula);

/* Steps over the "abilities.cha" of a reference. ABILITY_COUNT if there is none. */
Ability foundry_take_ability(const char **path);

/* Gives an actor that is no player's its challenge rating, unless that is NAN. */
void foundry_set_rating(const Actor *actor, double rating);

void foundry_read_pf1(Actor *actor);
void foundry_read_dnd5e(Actor *actor);
void foundry_read_coc7(Actor *actor);

/* Active effects, by which items and spells change an actor's stored values (active_effects.c).
 * The array is in the scratch. */
GArray *active_effects_find(const cJSON *root);

/* `value`, after the changes to the statistic at `path`, or to the flag at "flags.…". */
double active_effects_apply(const Actor *actor, const char *path, double value);

/* The same for the formula that is stored at `path`, or at `new_path` where later versions have
 * moved it; that may be NULL. Dice are no part of a fixed bonus, and count 0. */
double active_effects_bonus(const Actor *actor, const char *path, const char *new_path);

/* Whether a change adds `word` to the list at `path`. */
bool active_effects_add_word(const Actor *actor, const char *path, const char *word);
