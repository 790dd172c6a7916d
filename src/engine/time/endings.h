/* Wounds, death and removal. */
#pragma once

#include "engine/run/run.h"

/* Kills her, unless she is dead already. Her effects, her timers and the care she gives end. A foe
 * is left down, at 0 hit points or fewer. */
void character_die(Run *run, Character *who);

/* Takes or, below 0, heals hit points. It passes over one with no maximum. */
void character_wound(Run *run, Character *who, int points);

/* Tells the system that she has gone down or away, or is about to be removed. */
void character_withdraw(Run *run, Character *who);

void character_remove(Run *run, Character *who);
