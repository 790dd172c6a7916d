/* Losing and gaining sanity. The score moves only through here.
 *
 * A `cause` follows the number of points in the log: "for lack of sleep". It may be NULL. */
#pragma once

#include "systems/sanity/sheet.h"

/* A loss as the rules deal it: an episode shields her from it, and it may start one. */
void sanity_lose(Run *run, Character *who, int points, const char *cause);

/* The same, but even during an episode. The insane make no check. */
void sanity_suffer(Run *run, Character *who, int points, const char *cause);

/* Takes the points with no check. Below 0 she is permanently insane. */
void sanity_lower(Run *run, Character *who, int points, const char *cause);

/* How many points she can still gain. */
int sanity_room(const Campaign *campaign, const Character *who);

/* Gives as many of the points as there is room for, and returns how many that was. */
int sanity_raise(Run *run, Character *who, int points, const char *cause);

/* The same as a treatment, which gives the temporarily insane a new check. */
void sanity_gain(Run *run, Character *who, int points, const char *cause);

extern const Command sanity_score_commands[];
