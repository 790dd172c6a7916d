/* The bestiary, for the commands that read or add to it. */
#pragma once

#include "app/commands/commands.h"
#include "store/creatures.h"

/* The entry that an argument names; or NULL, after refusing it with the nearest name. */
Creature *bestiary_require(Run *run, const char *argument);

/* Plays `ability` on an entry, which is then the GM's own. It is logged as a `creature` line. */
void bestiary_change_ability(Run *run, Creature *entry);

/* Refuses names for which the GM's bestiary has no room. */
bool bestiary_has_room(Run *run, const GPtrArray *names);

/* Each gives the reason why this campaign's foes could not have it, or NULL. */
const char *bestiary_field_fault(const Run *run, const CreatureField *given);
const char *bestiary_ability_fault(const Run *run, const CreatureAbility *ability);

/* Tells its numbers and abilities. */
void bestiary_tell(Run *run, const Creature *creature);
