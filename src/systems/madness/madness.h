/* The rules of fear, horror and madness, which cause one another. Each part below is one file. */
#pragma once

#include "systems/madness/sheet.h"

/* madness.c: what a lasting madness is, and how a command names one. She has at most one of a kind,
 * and gains no second one with the same symptom. */

typedef struct Madness {
    Record record;
    const char *kind;
    bool secret;

    /* Each of these belongs to a symptom, or to the kinds that have a subject. */
    const char *subject; /* of delusions or hallucinations, or NULL */
    const char *shift;   /* the alignment to which schizophrenia has moved her, or NULL */
    int xp_lost;         /* to amnesia */
    int old_level;       /* hers before the amnesia */
    int fragments;       /* of personalities */
    int in_control;      /* the alter's number, from 1; or 0 for the core */
} Madness;

/* What the rules do about a kind, which names it as its "symptom". */
typedef enum Symptom {
    SYMPTOM_NONE,
    SYMPTOM_APATHY,
    SYMPTOM_STUPOR,
    SYMPTOM_SHIFTS,
    SYMPTOM_SUSPICION,
    SYMPTOM_FORGETTING,
    SYMPTOM_ALTERS,
    SYMPTOM_COUNT,
} Symptom;

/* That of a kind's definition. SYMPTOM_COUNT if it names an unknown one. */
Symptom madness_kind_symptom(const cJSON *kind);
Symptom madness_symptom(const Campaign *campaign, const Madness *madness);

/* Her madness that has that symptom, or NULL. */
Madness *madness_with(const Campaign *campaign, const Character *who, Symptom symptom);

/* Her madness of that kind, or NULL. */
Madness *madness_find(const Campaign *campaign, const Character *who, const char *kind);

bool madness_any(const Campaign *campaign, const Character *who);

/* The definition of its kind in the rules. */
const cJSON *madness_rules(const Campaign *campaign, const Madness *madness);

/* Its kind as a sentence has it: "paranoia", "multiple personalities". */
const char *madness_noun(const Campaign *campaign, const Madness *madness);

/* The same with its subject: "delusions (is the lost heir)". */
const char *madness_label(const Campaign *campaign, const Madness *madness);

/* Her newest madness, or NULL; and her state of mind in a word, from that: "Paranoid", "Sane". */
const Madness *madness_newest(const Campaign *campaign, const Character *who);
const char *madness_state_word(const Campaign *campaign, const Character *who);

/* Her experience, less what an amnesia has taken. */
int madness_xp_left(const Campaign *campaign, const Character *who);

/* Her level, or under amnesia that of the experience that she has left, if it is lower. */
int madness_level(const Campaign *campaign, const Character *who);

/* The one of `names` that the argument `field` is, or begins; or NULL after refusing it. */
const char *madness_argument_among(Run *run, const char *field, const GPtrArray *names);

/* The kind that KIND_FIELD names. NULL if it is not given, or is refused. */
const char *madness_kind_named(Run *run);

/* Her madness of that kind; or NULL, after refusing the command. */
Madness *madness_require(Run *run, const Character *who, const char *kind);

void madness_suggest(const Campaign *campaign, const Character *who, GPtrArray *texts);

#define KIND_FIELD ARG_FIELD("kind", FIELD_TEXT), .label = "Madness", .suggest = madness_suggest

/* checks.c: fear, horror and madness checks, and the memory of those that she has failed. */

/* When she last failed a horror or madness check in a scene; or, with no scene, any check. */
typedef struct Failure {
    Record record;
    const char *scene;
    Seconds failed_at;
} Failure;

/* Whether she has failed any check in the last 24 hours. */
bool madness_failed_lately(const Campaign *campaign, const Character *who);

/* What a scene in which she has failed takes from her horror and madness checks there. */
int madness_scene_modifier(const Campaign *campaign, const Failure *failure);

/* Her check with its standing modifiers and no scene, for the caller to add to. */
Check madness_check_for(const Campaign *campaign, const Character *who, Peril peril);

/* Rolls a madness check, with all that follows from failing it. `scene` may be NULL. Returns
 * whether she passed. */
bool madness_withstand(Run *run, Character *who, const Check *check, const char *scene);

/* reactions.c: what a failed fear or horror check does for a while. */

/* Tells of a failed check of that kind, and offers to roll what it does. */
void madness_reaction_offer(Run *run, const Character *who, Peril peril, const char *told);

/* What an effect of that name makes her do, if it is such a reaction; else NULL. */
const char *madness_reaction_text(const Rules *rules, const char *name);

/* onset.c: what comes of a failed madness check, or of magic that allows none. */

/* Rolls her result, and gives it to her. It may kill her. */
void madness_strike(Run *run, Character *who);

/* Whether the madness table may have a result of that name. */
bool madness_is_result(const Rules *rules, const char *name);

/* symptoms.c: apathy, shifts of alignment, and suspicion. */

/* The one whom her paranoia has fixed on, or NULL. */
const Character *madness_suspect(const Campaign *campaign, const Character *who);

bool madness_needs_mornings(const Campaign *campaign, const Character *who);
void madness_morning(Run *run, Character *who);
void madness_combat_start(Run *run, Character *who);

/* alters.c: multiple personalities, and who is in control. */

/* How one of her other personalities sees itself. It is about her madness. */
typedef struct Alter {
    Record record;
    const char *age; /* with its sex or its race */
    const char *trait, *minor_trait;
    const char *history, *minor_history;
    const char *classes; /* joined by slashes */
    const char *kit;
    const char *homeland;
    const char *name, *notes; /* the GM's, or NULL */
} Alter;

/* Rolls a new madness's fragments, and makes its alters. */
void madness_splinter(Run *run, Character *who, Madness *personalities);

/* For System.invent: an alter that is nobody's. */
const char *madness_invent_alter(Run *run, const char *name);

/* "female child, shy and honest", and "thief, outlaw kit, from Thar; orphaned, exiled". */
const char *madness_alter_manner(const Alter *alter);
const char *madness_alter_past(const Alter *alter);

/* "alter 2", or "Aurora, alter 2" once it is named. */
const char *madness_alter_title(const Alter *alter, int number);

bool madness_has_alters(const Campaign *campaign, const Character *who);

/* The alter in control, or NULL for the core; and its title, or "the core". */
const Alter *madness_alter_in_control(const Campaign *campaign, const Character *who);
const char *madness_controller(const Campaign *campaign, const Character *who);

/* Whether she makes checks as one of that group: the controlling alter's, or else her own. */
bool madness_acts_as(const Campaign *campaign, const Character *who, Group group);

/* Decides who is in control. Does nothing for one who has no alters. */
void madness_switch_check(Run *run, Character *who);

/* stress.c: under prolonged stress, one who has alters makes a switch check every hour. */

bool madness_is_stressed(const Campaign *campaign, const Character *who);

/* Starts or stops the hourly checks, after she has gained or lost her alters. */
void madness_stress_reconsider(Run *run, Character *who);

void madness_combat_end(Run *run, Character *who);
void madness_before_downtime(const Campaign *campaign, GArray *offers);

/* cures.c: spells, psychic surgery and the GM's word. */

/* Ends every madness of hers, and with them her care. */
void madness_cure_all(Run *run, Character *who);

Remedy madness_try_spell(Run *run, Character *who);

/* care.c: weekly hypnosis, from a therapist or in a sanitarium. */

typedef struct Therapy {
    Record record;
    int successes; /* in a row */
    bool empathy, safe, same_alignment, same_class;
} Therapy;

/* A stay in a sanitarium. It is about her therapy. */
typedef struct Stay {
    Record record;
    int quality;
    int fee;
    bool withheld;     /* the next month will not be paid */
    int months_unpaid; /* in a row, this one included */
} Stay;

/* Hers, or NULL. */
Therapy *madness_therapy_of(const Campaign *campaign, const Character *who);
Stay *madness_stay_of(const Campaign *campaign, const Character *who);

/* Each does nothing for one who is not in care. */
void madness_care_relapse(Run *run, Character *who);
void madness_care_end(Run *run, Character *who);

Remedy madness_try_hypnosis(Run *run, Character *who);
Remedy madness_try_sanitarium(Run *run, Character *who);

/* gaslight.c: driving an NPC mad, month by month, with no magic. All of it is secret. */

/* The one who is gaslighting her, or NULL. */
Character *madness_gaslighter(const Campaign *campaign, const Character *who);

/* portrait.c */

extern const Column madness_columns[];
void madness_portray(const Campaign *campaign, const Character *who, Portrait *portrait);

/* What the files declare, for system.c to gather. */

extern const RecordType madness_type, madness_failure_type, madness_suspicion_type,
    madness_alter_type, madness_stress_type, madness_therapy_type, madness_stay_type,
    madness_gaslighting_type;
extern const TimerType madness_shift_timer, madness_stress_timer, madness_therapy_timer,
    madness_fee_timer, madness_gaslighting_timer;
extern const Command madness_check_commands[], madness_reaction_commands[],
    madness_onset_commands[], madness_symptom_commands[], madness_alter_commands[],
    madness_stress_commands[], madness_cure_commands[], madness_care_commands[],
    madness_gaslight_commands[];
