/* Dread: the track of ten stages, how she climbs it and comes down, and the faint at its top. */
#pragma once

#include "systems/dread/sheet.h"

enum {
    STAGE_RESISTANT = -2,
    STAGE_STEADIED = 4, /* steadying is tried above it, and stops at it */
    STAGE_WOKEN = 6,    /* where a faint leaves her */
    STAGE_FAINT = 10,
};

/* She has one while she has any dread. */
typedef struct Dread {
    Record record;
    int stage;
    int dc;
    Seconds period;
} Dread;

/* Of sources.c and of relief.c. */
extern const Command dread_source_commands[], dread_relief_commands[];

/* ---- stages.c ---- */

extern const RecordType dread_type;
extern const TimerType dread_easing_timer, dread_steadying_bar_timer;

Dread *dread_of(const Campaign *campaign, const Character *who);

/* Her dread. If she has none, it begins at her resting stage and that DC. */
Dread *dread_begin(Campaign *campaign, Character *who, int dc);

/* The dread_easing_timer about her dread. NULL while she has none, or it is held. */
Timer *dread_countdown(const Campaign *campaign, const Character *who);

/* Her dread's stage, or else her resting one. */
int dread_stage(const Campaign *campaign, const Character *who);
int dread_resting_stage(const Campaign *campaign, const Character *who);

int dread_threshold(const Campaign *campaign, const Character *who);

/* How far her dread falls at a time. */
int dread_step(const Character *who);

/* The stages that so many points of sanity damage, or of its healing, are worth. */
int dread_stages_for_sanity(const Campaign *campaign, int points);

bool dread_is_resisted(const Campaign *campaign, const Character *who);

/* Whether she can gain no dread at all. */
bool dread_is_immune(const Campaign *campaign, const Character *who);

/* By a faint, stage 10, ability damage or an effect. */
bool dread_is_unconscious(const Campaign *campaign, const Character *who);

/* The row of the data for her stage. */
const cJSON *dread_stage_data(const Campaign *campaign, const Character *who);

/* Says that her stage has gone from `before` to what it is; of one in a faint, only to the GM.
 * `source` is as for tell_players(). */
void dread_tell_stage(Run *run, const Character *who, int before, const char *verb,
                      const Record *source);

/* What she is inside that keeps her dread from easing: "doom", "horror" or NULL. */
const char *dread_holder(const Campaign *campaign, const Character *who);

/* She has left one, which makes her period at least `period`. Unless another holds her, a whole
 * period's countdown starts. */
void dread_let_go(Run *run, Character *who, const char *holder, Seconds period);

/* Lowers her dread, and ends it at 0 or below. */
void dread_lower(Run *run, Character *who, int stages, const char *verb);

bool dread_can_steady(const Campaign *campaign, const Character *who);
void dread_steady(Run *run, Character *who);

/* ---- exposure.c: `source` is a phobia whose secrecy the dread shares, or NULL ---- */

#define DC_FIELD KEY_FIELD("dc", FIELD_NUMBER), .label = "DC"
#define MOD_FIELD                                                                                  \
    KEY_FIELD("mod", FIELD_NUMBER), .label = "Modifier", .help = "to this save alone", .more = true

/* Says so, and returns true, if she can gain no dread. */
bool dread_exposure_passes_over(Run *run, const Character *who);

/* Her Will save against dread, with the command's MOD_FIELD, for the caller to add to. */
Check dread_exposure_check(const Run *run, const Character *who, int dc, const char *against);

/* She has failed that save, and gains a stage for each degree of the failure, with all that
 * follows: insanity, a faint, even death. */
void dread_exposure_strike(Run *run, Character *who, const CheckResult *save, Seconds duration,
                           const Record *source);

/* The same for so many stages that allow no save, at the command's DC_FIELD. */
void dread_exposure_inflict(Run *run, Character *who, int stages, Seconds duration);

/* All of it: immunity, that save, the roll of `duration` and what follows. */
void dread_exposure_face(Run *run, Character *who, const Check *save, const char *duration,
                         const Record *source);

/* ---- faint.c ---- */

/* She has one while she lies in a faint. Her waking is a dread_waking_timer about it. */
extern const RecordType dread_faint_type;
extern const TimerType dread_waking_timer;
extern const Command dread_faint_commands[];

/* She has just reached stage 10, by an exposure of that DC and source. */
void dread_faint_begin(Run *run, Character *who, int dc, const Record *source);

/* ---- doom.c ---- */

/* What there is between one character and one doom. */
typedef struct Influence {
    Record record;
    Id doom;
    bool inside;
    int faced;   /* the last stage against which she has saved, or 0 */
    bool failed; /* her present dread comes in part from it */
} Influence;

extern const RecordType dread_doom_type, dread_influence_type;
extern const Command dread_doom_commands[];

/* The dooms that anyone is inside, for the header; or NULL. */
const char *dread_doom_banner(const Campaign *campaign);

/* Offers to take everyone out of each such doom. */
void dread_doom_before_downtime(const Campaign *campaign, GArray *offers);
