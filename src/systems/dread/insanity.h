/* Insanities: what one is, and how it is gained, named and cured. What a kind does is said by its
 * flags in the data, which house rules may give to kinds of their own:
 *
 *   "has a save"         `trigger` calls for it
 *   "has a source"       its penalties count only while that is present; "eased in hand": not held
 *   "saves each turn"    in a fight, or she acts as if confused
 *   "saves each round"   while it grips her
 *   "saves each morning", "saves after sleep", "saves on dread"
 *   "grip"               the "condition" of a failed save until a made one; "grips at once"
 *   "clouds the senses"  saves as a fight starts; calm, counsel and unconsciousness end its grip
 *   "causes dread"       its triggered save is an exposure
 *   "refuses help"       its triggered save is to accept help
 *   "splinters"          a failed save puts another personality in control
 *   "feigns sanity"      she bluffs against a diagnosis
 *   "differs by subject", "named by subject", "morale", "secret" */
#pragma once

#include "systems/dread/sheet.h"

/* Of the source of a phobia or an obsession. */
typedef enum Presence { PRESENCE_NO, PRESENCE_YES, PRESENCE_HELD } Presence;

extern const char *const dread_presences[];

typedef struct Insanity {
    Record record;
    const char *kind;
    const char *subject;
    int dc;
    bool secret;
    bool diagnosed;
    int degree; /* a role-playing note, from 1 to 3; or 0 */

    /* Its symptoms. */
    Presence presence;
    bool gripping; /* she is enthralled, hallucinating, deluded or psychotic, as its kind has it */
    int splinters; /* personalities beyond those that its DC gives */
    int persona;   /* the one in control; 0 is her own */
} Insanity;

extern const RecordType dread_insanity_type;

typedef enum Secrecy { SECRECY_USUAL, SECRECY_OPEN, SECRECY_SECRET } Secrecy;

/* An insanity to come. What is not named is rolled. */
typedef struct Onset {
    const char *kind; /* or an entry of the insanity table that leads to one */
    const char *subject;
    int dc;
    Secrecy secrecy;
} Onset;

/* Whether its kind has that flag. */
bool dread_insanity_does(const Campaign *campaign, const Insanity *insanity, const char *flag);

/* Her oldest insanity that does, or NULL. */
Insanity *dread_insanity_that(const Campaign *campaign, const Character *who, const char *flag);

/* "phobia of fire", "paranoia". */
const char *dread_insanity_label(const Campaign *campaign, const Insanity *insanity);

/* As tell_players(), with `news` before its name: "develops" and then "a phobia of fire". */
void dread_insanity_tell_players(Run *run, const Character *who, const Insanity *insanity,
                                 const char *news);

/* How to play its degree, or else its kind; or NULL. */
const char *dread_insanity_advice(const Campaign *campaign, const Insanity *insanity);

/* The others that a fragmentation has split off. */
int dread_insanity_personalities(const Campaign *campaign, const Insanity *insanity);

void dread_insanity_gain(Run *run, Character *who, const Onset *onset);

/* Gives it a kind, with the symptoms that it has at the start. */
void dread_insanity_begin(const Campaign *campaign, Insanity *insanity, const char *kind);

/* A subject from the kind's table as the table has it, and any other as it is. Refuses a veiled
 * one. */
const char *dread_insanity_subject(Run *run, const char *kind, const char *subject);

/* Lowers its DC, and cures it at 0 or less. */
void dread_insanity_weaken(Run *run, Character *who, Insanity *insanity, int points);
void dread_insanity_cure(Run *run, Character *who, Insanity *insanity);

/* Her Will save against it, under a roll's name and with a modifier. `purpose` goes before its
 * label. A bad failure may split off a personality. Returns whether she passed. */
bool dread_insanity_save(Run *run, Character *who, Insanity *insanity, const char *name,
                         const char *purpose, Modifier modifier);

/* Names an insanity by its kind, its subject or both, or not at all if she has only one. */
#define INSANITY_FIELD                                                                             \
    ARG_FIELD("insanity", FIELD_TEXT), .label = "Insanity", .words = true,                         \
                                       .suggest = dread_insanity_suggest,                          \
                                       .help = "needed if there are several"

void dread_insanity_suggest(const Campaign *campaign, const Character *who, GPtrArray *texts);

/* Her insanity that the command names. NULL after saying that she has none such; or after refusing,
 * when it could be several, or none of the targets has it. */
Insanity *dread_insanity_named(Run *run, const Character *who);

/* "phobia fire", which names it among any others. */
const char *dread_insanity_full_name(const Insanity *insanity);

/* ---- afflict.c ---- */

extern const Command dread_insanity_commands[];

/* Refuses a kind, in lower case, that is unknown or veiled. With `or_family`, an entry of the
 * insanity table that leads on to a kind will do. */
bool dread_insanity_check_kind(const Campaign *campaign, const char *kind, bool or_family,
                               GError **error);

/* Refuses to leave out the subject of a kind that is named by it. */
bool dread_insanity_check_subject(const Campaign *campaign, const char *kind, const char *subject,
                                  GError **error);

/* ---- symptoms.c ---- */

/* When an insanity may call for its `symptom` save unasked. */
typedef enum Occasion { AT_COMBAT_START, AT_ROUND_START, AT_HER_TURN, AT_MORNING } Occasion;

extern const TimerType dread_confusion_timer, dread_calm_timer;
extern const Command dread_symptom_commands[];

/* The condition that it puts her in while it grips her, or NULL. */
const char *dread_symptom_condition(const Campaign *campaign, const Insanity *insanity);

/* Whether it would call for a save then. */
bool dread_symptom_is_due(const Campaign *campaign, const Character *who, const Insanity *insanity,
                          Occasion occasion);

/* Rolls all such saves of hers, the oldest insanity's first. Returns whether she passed them. */
bool dread_symptoms_save(Run *run, Character *who, Occasion occasion);

/* Those of her turn, and what she then does if she is confused or erratic. */
void dread_symptoms_on_turn(Run *run, Character *who);

/* She has gained dread. Only insanities whose id is at most `newest` were hers before it. */
void dread_symptoms_on_dread(Run *run, Character *who, Id newest);

/* Ends every presence that is not held. */
void dread_symptoms_end_presences(Run *run, Character *who);

/* Ends her hallucinations' confusion if she is now unconscious. */
void dread_symptoms_reconsider(Run *run, Character *who);

/* For Command.remark: that she accepts help only after a save; or NULL. */
const char *dread_symptoms_wary(const Campaign *campaign, const Character *who);

/* She is given a helpful spell, which recalls that save. */
void dread_symptoms_on_help(Run *run, const Character *who);

/* ---- recovery.c and remedies.c ---- */

/* From the first of seven daily hours of care to the last. */
#define CARE_NEEDED (6 * DAY)

/* Daily care for the insanity that it is about. */
typedef struct Care {
    Record record;
    Id healer; /* or 0 for somebody with `bonus` */
    int bonus;
    Seconds since;
} Care;

extern const RecordType dread_care_type;
extern const TimerType dread_recovery_timer;
extern const Command dread_recovery_commands[], dread_restoration_commands[];
extern const RemedyStart dread_remedies[];

/* Or NULL. */
Care *dread_care_for(const Insanity *insanity);

/* The time to its next weekly save. */
Seconds dread_recovery_left(const Campaign *campaign, const Character *who,
                            const Insanity *insanity);

/* For Command.remark: who has the best Heal; or NULL. */
const char *dread_recall_healer(const Campaign *campaign, const Character *who);
