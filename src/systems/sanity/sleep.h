/* Sleep deprivation. A vigil is the time for which she has been sleepless. */
#pragma once

#include "systems/sanity/sheet.h"

/* Starts a vigil now if she is sleepless, and stops it if she is not. */
void sanity_vigil_reset(Run *run, Character *who);

/* Insanity lets her sleep at last. */
void sanity_vigil_end(Run *run, Character *who);

Seconds sanity_vigil_length(const Campaign *campaign, const Character *who);

extern const TimerType sanity_vigil_timer;
