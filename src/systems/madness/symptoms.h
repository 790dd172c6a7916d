/* What madnesses do after their onset: apathy, shifts of alignment, and suspicion. */
#pragma once

#include "systems/madness/madness.h"

/* The entry of the alignment table that puts her back as she truly is. */
#define OWN_ALIGNMENT "own alignment"

extern const RecordType madness_suspicion_type;
extern const TimerType madness_shift_timer;

/* Her alignment as now shifted: "ce". */
const char *madness_alignment_now(const Campaign *campaign, const Character *who);

/* The one whom her paranoia has fixed on, or NULL. */
const Character *madness_suspect(const Campaign *campaign, const Character *who);

/* The system's hooks. */
bool madness_needs_mornings(const Campaign *campaign, const Character *who);
void madness_on_morning(Run *run, Character *who);
void madness_on_combat(Run *run, Character *who);

extern const Command madness_symptom_commands[];
