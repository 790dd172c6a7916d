/* What the dread system shows of a character. These are System's hooks of the same names. */
#pragma once

#include "engine/system.h"

extern const Column dread_columns[];

void dread_conditions(const Campaign *campaign, const Character *who, GPtrArray *conditions);
void dread_state(const Campaign *campaign, const Character *who, cJSON *state);
void dread_measure(const Campaign *campaign, const Character *who, GArray *measures);
Ending dread_ending(const Campaign *campaign, const Character *who);
void dread_foresee(const Campaign *campaign, const Character *who, GArray *upcoming);
void dread_portray(const Campaign *campaign, const Character *who, Portrait *portrait);

/* A part of that: the horrors and auras that she is inside or immune to, and who is so to hers. */
void dread_portray_horrors(const Campaign *campaign, const Character *who, Portrait *portrait);
