/* Mertoran leaf: a weekly course whose chance grows with each dose, and fades when it stops. */
#pragma once

#include "systems/sanity/sheet.h"

bool sanity_mertoran_is_taken(const Campaign *campaign, const Character *who);

/* The first dose of a course. Its price is the caller's to charge. */
void sanity_mertoran_start(Run *run, Character *who);
void sanity_mertoran_stop(Run *run, Character *who);

/* Starts the fading of what is left from a course, if it is not running. */
void sanity_mertoran_resume(Run *run, Character *who);

/* Rolls her chance against an episode, if she has any. */
bool sanity_leaf_works(Run *run, const Character *who);

extern const TimerType sanity_dose_timer, sanity_fading_timer;
