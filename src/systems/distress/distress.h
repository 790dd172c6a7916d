/* The rules of SAN, Distress and Luck, which cause one another. Each part below is one file. */
#pragma once

#include "systems/distress/sheet.h"

/* san.c: the Sanity roll, and the other ways in which SAN is lost and regained. */

/* How much she has lost to each kind of creature. */
typedef struct DistressHabit {
    Record record;
    const char *kind;
    int lost;
} DistressHabit;

/* Her Sanity roll, for the caller to give a purpose. */
Check distress_san_check(const Campaign *campaign, const Character *who);

/* Takes the points and says so, with nothing more. Returns how many she had to lose. */
int distress_san_take(Run *run, Character *who, int points);

/* Gives as many of the points as her maximum allows. */
void distress_san_restore(Run *run, Character *who, int points, EventKind kind);

/* insanity.c: what lost SAN does to a mind, over a day in which the losses add up. */

/* A loss with all that follows from it, but Distress. */
void distress_lose(Run *run, Character *who, int points);

/* Whether she is temporarily or indefinitely insane. */
bool distress_is_insane(const Campaign *campaign, const Character *who);

/* Makes her permanently insane if she has no SAN left. */
void distress_notice_ruin(Run *run, Character *who);

void distress_day_begin(Run *run, Character *who);

/* The losses in this day at which her insanity becomes indefinite. */
int distress_day_limit(const Campaign *campaign, const Character *who);

/* Whether a new day would change anything. */
bool distress_day_has_news(const Campaign *campaign, const Character *who);

void distress_morning(Run *run, Character *who);
void distress_foresee(const Campaign *campaign, const Character *who, GArray *upcoming);

/* bouts.c: bouts of madness, and the phobias and manias that they can leave. */

/* Her bout, or NULL. */
Affliction *distress_bout_of(const Campaign *campaign, const Character *who);

/* Starts a rolled one, in place of any other. */
void distress_bout_roll(Run *run, Character *who);

/* stress.c: gaining Distress, breaking down under it, and unwinding. */

/* One gain of Distress, with the roll against a breakdown if it calls for one. */
void distress_gain(Run *run, Character *who, int points);

/* traits.c: what she is like under the surface, and who knows it. A Dark Trait is any text. One
 * that is among the rules' kinds also has a breakdown, its "text", and may have signs, its "hint",
 * and a "nature". */

/* The definition of a trait, or NULL. `trait` may be NULL. */
const cJSON *distress_trait_kind(const Rules *rules, const char *trait);

/* Its nature and its breakdown, or NULL for NULL. */
const char *distress_trait_summary(const cJSON *kind);

/* After her traits or the rules may have changed. A new trait is secret again. */
void distress_settle_traits(Run *run, Character *who);

/* A confidence covers the traits that she had then, and ends when they change. */
void distress_end_confidence(Run *run, const Character *who);

void distress_offer_trait(Run *run, const Character *who);

/* In a breakdown: her dominant trait comes into the open. */
void distress_act_out_trait(Run *run, Character *who);

/* luck.c: spending Luck, and what comes back at the end of a game session. */

/* What no gain takes her Luck past. */
int distress_luck_max(const Campaign *campaign, const Character *who);

/* How many dice she has earned in this session, counting one that a spotlight replaces. */
int distress_luck_dice(const Campaign *campaign, const Character *who);

bool distress_has_spotlight(const Campaign *campaign, const Character *who);
void distress_session_end(Run *run, Character *who);

/* care.c: getting well, by months of care or by the GM's word. */

/* Where she is cared for, "private" or "institution"; or NULL. */
const char *distress_care_of(const Campaign *campaign, const Character *who);

/* "in private care", "in an institution". */
const char *distress_care_words(const char *care);

bool distress_is_well(const Campaign *campaign, const Character *who);
const char *distress_keeps(const Campaign *campaign, const Character *who);
extern const RemedyStart distress_remedies[];

/* portrait.c */

extern const Column distress_columns[];
void distress_portray(const Campaign *campaign, const Character *who, Portrait *portrait);

/* What the files declare, for system.c to gather. */

extern const RecordType distress_habit_type, distress_bout_type, distress_phobia_type,
    distress_mania_type, distress_told_trait_type, distress_care_type;
extern const TimerType distress_temporary_timer, distress_day_timer, distress_bout_timer,
    distress_breakdown_timer, distress_care_timer;
extern const Command distress_san_commands[], distress_day_commands[], distress_bout_commands[],
    distress_stress_commands[], distress_trait_commands[], distress_luck_commands[],
    distress_care_commands[];
