/* Where she lodges, and what rest there gives back. */
#pragma once

#include "systems/sanity/sheet.h"

/* Whether her mornings count towards a point, and one such morning. */
bool sanity_sleeps_safely(const Character *who);
void sanity_safe_morning(Run *run, Character *who);

/* How many more such mornings bring her next point as things stand, or 0 if none will. */
int sanity_mornings_to_go(const Campaign *campaign, const Character *who);

/* A loss starts the month of a break again. */
void sanity_break_spoil(Run *run, Character *who);

extern const TimerType sanity_month_timer;
extern const Command sanity_rest_commands[];
