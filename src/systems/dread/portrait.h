/* What the dread system shows of a character. These are for System. */
#pragma once

#include "engine/system.h"

extern const Column dread_columns[];

void dread_portray(const Campaign *campaign, const Character *who, Portrait *portrait);
