/* An investigator as the GM sees her: what she can do, and why. These are for System. */
#pragma once

#include "engine/system.h"

extern const Column distress_columns[];

void distress_portray(const Campaign *campaign, const Character *who, Portrait *portrait);

/* Her dominant trait, or in the players' copy what they know of it; or NULL. */
const char *distress_trait_shown(const Campaign *campaign, const Character *who);
