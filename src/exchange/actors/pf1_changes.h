/* How the pf1 system works out a number: from a start, through the changes of the items that are in
 * effect, whose formulas may refer to what has been worked out before. */
#pragma once

#include "exchange/actors/foundry.h"

typedef struct Pf1 {
    const Actor *actor;
    GPtrArray *items; /* those in effect */
    GPtrArray *classes;
    GHashTable *tagged; /* from the tags and names of classes to them */
    bool is_immune_to_morale;

    /* What formulas refer to. */
    double hit_dice, level, tier, attack;
    double scores[ABILITY_COUNT];
    double modifiers[ABILITY_COUNT];
} Pf1;

/* Leaves the scores and modifiers to the caller. It lasts as long as the open scratch. */
void pf1_init(Pf1 *pf1, Actor *actor);

/* "base", "prestige", "racial", "mythic" or "". */
const char *pf1_class_kind(const cJSON *class);
double pf1_class_hit_dice(const Pf1 *pf1, const cJSON *class);

/* What a change or a note is aimed at. */
const char *pf1_target(const cJSON *change);

/* `start` after the changes to any of `targets`, which end with NULL. `own` is what classes and
 * abilities add; it is made among the changes, so that one which sets the number may come first. */
double pf1_changed(const Pf1 *pf1, double start, double own, const char *const *targets);
