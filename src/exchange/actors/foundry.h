/* A Foundry VTT actor. Each game system there keeps its statistics in a shape of its own, and
 * stores no totals, or stale ones. They are worked out here as doubles, with NAN for what cannot be
 * known.
 */
#pragma once

#include "exchange/reading/reading.h"
#include "exchange/syntax/formula.h"

typedef struct Actor {
    ImportSheet *sheet;
    const cJSON *root;
    const cJSON *stats;
    const cJSON *items;
} Actor;

/* An actor's or an item's statistics: `system` since Foundry 10, and `data` before. */
const cJSON *foundry_stats(const cJSON *document);

/* Whether an item is of that type. */
bool foundry_is(const cJSON *item, const char *type);

/* The text at `path`, or "". */
const char *foundry_text(const cJSON *object, const char *path);

/* The whole number at `path`, or `fallback` if there is none. Refuses anything else. */
double foundry_number(const Actor *actor, const cJSON *object, const char *path, double fallback);

/* All the texts in an item, joined by commas. Versions keep a list of traits in a text, a list, or
 * an object of both. */
void foundry_gather(const cJSON *item, GString *words);

/* The value of a formula or a number, and 0 for none. For one that cannot be worked out, it notes
 * the name of `source`, an item or an effect, or NULL for the actor's own. */
double foundry_formula(const Actor *actor, const cJSON *formula, const cJSON *source,
                       FormulaLookup look_up, const void *context);

/* Gives an actor that is no player's its challenge rating, unless that is NAN. */
void foundry_set_rating(const Actor *actor, double rating);

void foundry_read_pf1(const Actor *actor);
void foundry_read_dnd5e(const Actor *actor);
void foundry_read_coc7(const Actor *actor);
