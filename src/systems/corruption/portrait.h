/* A character as the GM sees her: what she can do, and why. These are for System. */
#pragma once

#include "engine/system.h"

extern const Column corruption_columns[];

void corruption_portray(const Campaign *campaign, const Character *who, Portrait *portrait);
