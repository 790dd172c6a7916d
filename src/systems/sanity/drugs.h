/* The five alchemical treatments. */
#pragma once

#include "systems/sanity/sheet.h"

/* Arthorvin's calm, the wait for its next dose, and Carthagu's sleep. */
extern const TimerType sanity_calm_timer, sanity_arthorvin_timer, sanity_carthagu_timer;

extern const Command sanity_drug_commands[];
