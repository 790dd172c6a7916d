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

#include "engine/dice/check.h"
#include "engine/system.h"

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

/* The same as the players are told it: "a phobia of fire". */
const char *dread_insanity_told(const Campaign *campaign, const Insanity *insanity);

/* How to play its degree, or else its kind; or NULL. */
const char *dread_insanity_advice(const Campaign *campaign, const Insanity *insanity);

/* Whether its penalties count now. */
bool dread_insanity_weighs(const Campaign *campaign, const Insanity *insanity);

/* The others that a fragmentation has split off. */
int dread_insanity_personalities(const Campaign *campaign, const Insanity *insanity);

/* For Field.suggest: the kinds that are not veiled. */
void dread_insanity_suggest_kinds(const Campaign *campaign, const Character *who, GPtrArray *texts);

/* Refuses a kind, in lower case, that is unknown or veiled. With `or_family`, an entry of the
 * insanity table that leads on to a kind will do. */
bool dread_insanity_check_kind(const Campaign *campaign, const char *kind, bool or_family,
                               GError **error);

/* Refuses to leave out the subject of a kind that is named by it. */
bool dread_insanity_check_subject(const Campaign *campaign, const char *kind, const char *subject,
                                  GError **error);

void dread_insanity_gain(Run *run, Character *who, const Onset *onset);

/* Gives it a kind, with the symptoms that it has at the start. */
void dread_insanity_begin(const Campaign *campaign, Insanity *insanity, const char *kind);

/* A subject from the kind's table as the table has it, and any other as it is. Refuses a veiled
 * one. */
const char *dread_insanity_subject(Run *run, const char *kind, const char *subject);

/* Lowers its DC, and cures it at 0 or less. */
void dread_insanity_weaken(Run *run, Character *who, Insanity *insanity, int points);
void dread_insanity_cure(Run *run, Character *who, Insanity *insanity);

/* Her Will save against it. A failure by 5 or more may split off a personality. */
bool dread_insanity_save(Run *run, Character *who, Insanity *insanity, const Check *save);

/* That save, under a roll's name, for the caller to add to. */
Check dread_insanity_check(const Campaign *campaign, const Character *who, const Insanity *insanity,
                           const char *name);

#define INSANITY_FIELD                                                                             \
    .name = "insanity", .label = "Insanity", .type = FIELD_TEXT, .words = true,                    \
    .suggest = dread_insanity_suggest, .help = "needed if there are several"

void dread_insanity_suggest(const Campaign *campaign, const Character *who, GPtrArray *texts);

/* Her insanity that the command names. NULL after saying that she has none such; or after refusing,
 * when it could be several, or none of the targets has it. */
Insanity *dread_insanity_named(Run *run, const Character *who);

/* "phobia fire", which names it among any others. */
const char *dread_insanity_full_name(const Insanity *insanity);

/* For Command.applies. */
bool dread_insanity_any(const Campaign *campaign, const Character *who);

extern const Command dread_insanity_commands[];

extern const TimerType dread_confusion_timer, dread_calm_timer;
extern const Command dread_symptom_commands[];

/* The condition that it puts her in while it grips her, or NULL. */
const char *dread_symptom_condition(const Campaign *campaign, const Insanity *insanity);

/* Whether it calls for a save at the next round's start, on her turns, or next morning. */
bool dread_symptom_each_round(const Campaign *campaign, const Insanity *insanity);
bool dread_symptom_each_turn(const Campaign *campaign, const Character *who,
                             const Insanity *insanity);
bool dread_symptom_each_morning(const Campaign *campaign, const Character *who,
                                const Insanity *insanity);

/* Calls for its save, with a modifier of the GM's. Returns whether she passed. */
bool dread_symptom_save(Run *run, Character *who, Insanity *insanity, int mod);

/* She does what a confused character does. */
void dread_symptoms_act(Run *run, const Character *who);

void dread_symptom_set_presence(Run *run, const Character *who, Insanity *insanity,
                                Presence presence);

/* Ends every presence that is not held. */
void dread_symptoms_end_presences(Run *run, Character *who);

void dread_symptoms_on_combat(Run *run, Character *who);
void dread_symptoms_on_turn(Run *run, Character *who);
void dread_symptoms_on_round(Run *run, Character *who);
void dread_symptoms_on_morning(Run *run, Character *who);

/* She has gained dread. Only insanities whose id is at most `newest` were hers before it. */
void dread_symptoms_on_dread(Run *run, Character *who, Id newest);

/* For Command.remark: that she accepts help only after a save; or NULL. */
const char *dread_symptoms_wary(const Campaign *campaign, const Character *who);

/* She is given a helpful spell, which recalls that save. */
void dread_symptoms_on_help(Run *run, const Character *who);

/* Ends her hallucinations' confusion. */
void dread_symptoms_clear_senses(Run *run, Character *who);

/* Does that if she is now unconscious. */
void dread_symptoms_reconsider(Run *run, Character *who);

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

/* For the forecast. These are System's hooks of the same names. */
extern const RemedyStart dread_remedies[];
bool dread_is_well(const Campaign *campaign, const Character *who);
void dread_forget(Campaign *campaign, Character *who);

/* The spell `restoration`, on the weakest of her insanities. */
void dread_restore(Run *run, Character *who);

/* The time to its next weekly save. */
Seconds dread_recovery_left(const Campaign *campaign, const Character *who,
                            const Insanity *insanity);

/* For Command.remark: who has the best Heal; or NULL. */
const char *dread_recall_healer(const Campaign *campaign, const Character *who);
