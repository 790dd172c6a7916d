/* The rules of sanity points, which cause one another. Each part below is one file. */
#pragma once

#include "systems/sanity/sheet.h"

/* score.c: losing and gaining sanity. A `cause` follows the number of points in the log: "for lack
 * of sleep". It may be NULL. */

/* A loss as the rules deal it: an episode shields her from it, and it may start one. */
void sanity_lose(Run *run, Character *who, int points, const char *cause);

/* The same, but even during an episode. The insane make no check. */
void sanity_suffer(Run *run, Character *who, int points, const char *cause);

/* Takes the points with no check. Below 0 she is permanently insane. */
void sanity_lower(Run *run, Character *who, int points, const char *cause);

/* Gives as many of the points as there is room for, and returns how many that was. */
int sanity_raise(Run *run, Character *who, int points, const char *cause);

/* The same as a treatment, which gives the temporarily insane a new check. */
void sanity_gain(Run *run, Character *who, int points, const char *cause);

/* insanity.c: how each of the three kinds begins and ends. A temporary one is an episode. */

/* The chance in 100 that she would fail the check now. */
int sanity_episode_chance(const Campaign *campaign, const Character *who);

/* After a loss: the check, if she is open to an episode, and all that a failure brings. */
void sanity_episode_risk(Run *run, Character *who);

/* The new check of one who is in an episode. Returns whether she is now free of it. */
bool sanity_episode_recheck(Run *run, Character *who);

/* Starts the interval to her next check, if she is in an episode and it is not running. */
void sanity_episode_resume(Run *run, Character *who);

/* Makes her permanently insane if her score is below 0. */
void sanity_permanent_consider(Run *run, Character *who);

/* Whether she has a curse that the players, or the reader of this copy, take for permanent
 * insanity. */
bool sanity_curse_is_hidden(const Campaign *campaign, const Character *who);

/* Each ends that kind of insanity, and returns whether she had it. */
bool sanity_episode_end(Run *run, Character *who);
bool sanity_permanent_end(Run *run, Character *who);
bool sanity_curse_end(Run *run, Character *who);

/* rest.c: where she lodges, and what rest there gives back. */

/* How many more mornings after safe sleep bring her next point, or 0 if none will. */
int sanity_mornings_to_go(const Campaign *campaign, const Character *who);

/* The month of a break or an asylum: death cuts it short, and it starts anew if she is raised. */
void sanity_month_start(Run *run, Character *who);
void sanity_month_stop(Run *run, Character *who);

/* A loss starts the month of a break again. */
void sanity_break_spoil(Run *run, Character *who);

/* A fight cuts a break short, and its month starts again after it. These are System.needs_rounds,
 * the hook for wherever she is first found in the fight, and System.combat_end. */
bool sanity_break_is_disturbed(const Campaign *campaign, const Character *who);
void sanity_break_interrupt(Run *run, Character *who);
void sanity_break_resume(Run *run, Character *who);

bool sanity_needs_mornings(const Campaign *campaign, const Character *who);
void sanity_morning(Run *run, Character *who);
Remedy sanity_try_asylum(Run *run, Character *who);

/* sleep.c: a vigil is the time for which she has been sleepless. */

Seconds sanity_vigil_length(const Campaign *campaign, const Character *who);

/* Starts a vigil now if she is sleepless, and stops it if she is not. */
void sanity_vigil_reset(Run *run, Character *who);

/* Insanity lets her sleep at last. */
void sanity_vigil_end(Run *run, Character *who);

void sanity_before_downtime(const Campaign *campaign, GArray *offers);

/* care.c: first aid in an episode, and therapy each morning. */

/* The name of her therapist, or NULL if she is not in therapy. */
const char *sanity_therapist(const Campaign *campaign, const Character *who);

/* The morning's hour, if she is in therapy. */
void sanity_therapy_hold(Run *run, Character *who);

Remedy sanity_try_therapy(Run *run, Character *who);

/* drugs.c: the five alchemical treatments. */

bool sanity_mertoran_is_taken(const Campaign *campaign, const Character *who);

/* Starts the fading of what is left from a course, if it is not running. */
void sanity_mertoran_resume(Run *run, Character *who);

/* Rolls Mertoran's chance against an episode, if she has any. */
bool sanity_leaf_works(Run *run, const Character *who);

/* portrait.c */

extern const Column sanity_columns[];
void sanity_portray(const Campaign *campaign, const Character *who, Portrait *portrait);

/* What the files declare, for system.c to gather. */

extern const RecordType sanity_therapy_type, sanity_curse_type;
extern const TimerType sanity_recheck_timer, sanity_curse_timer, sanity_month_timer,
    sanity_vigil_timer, sanity_calm_timer, sanity_arthorvin_timer, sanity_carthagu_timer,
    sanity_dose_timer, sanity_fading_timer;
extern const Command sanity_score_commands[], sanity_insanity_commands[], sanity_rest_commands[],
    sanity_care_commands[], sanity_drug_commands[];
