/* What the files of the corruption system share. */
#pragma once

#include "systems/common/abilities.h"
#include "systems/common/affliction.h"
#include "systems/common/fields.h"

enum { CORRUPTION_ROUND = 6, CAUSE_LETTERS_MAX = 200 };

typedef struct CorruptionSheet {
    Record record;
    int scores[ABILITY_COUNT];
    int insanity; /* can stand above her limit, when that has fallen */
    int corruption;
    int saves[ABILITY_COUNT]; /* the three of the mind; read them with corruption_save() */
    enum { IMMUNE_TO_NOTHING, IMMUNE_TO_FEAR } immune;
    const char *source; /* of her latest Insanity, or NULL */
    bool unrested;      /* she has had no long rest since her last quirk */
    Seconds rested_by;  /* the earliest that such a rest can end */
} CorruptionSheet;

/* Each of the file of its name. */
extern const Command corruption_insanity_commands[], corruption_quirk_commands[],
    corruption_madness_commands[], corruption_mark_commands[], corruption_secrecy_commands[];

/* Each is an Affliction. A madness is named in lower case, and a mark's number is its first face on
 * the table. */
extern const RecordType corruption_madness_type, corruption_quirk_type, corruption_mark_type;

/* ---- sheet.c ---- */

extern const RecordType corruption_sheet_type;

int corruption_modifier(const Character *who, Ability ability);

/* Her bonus on saves of Intelligence, Wisdom or Charisma. */
int corruption_save(const Character *who, Ability ability);

/* The most Insanity that she can hold. */
int corruption_limit(const Character *who);

/* ---- insanity.c ---- */

extern const TimerType corruption_fright_timer, corruption_stun_timer;

/* One gain of `points`, however many, with all that follows. Her sheet notes `source`, or NULL. */
void corruption_gain_insanity(Run *run, Character *who, int points, const char *source);

/* Rolls her relief, and lowers her Insanity by it. */
void corruption_relieve(Run *run, Character *who);

/* ---- madness.c ---- */

extern const TimerType corruption_madness_timer;

/* Her madness, or NULL. */
Affliction *corruption_madness_of(const Campaign *campaign, const Character *who);

/* `entry` is one of the madness table's, or NULL to roll on it. */
void corruption_go_mad(Run *run, Character *who, const cJSON *entry);

/* System's hooks. */
bool corruption_check_madness(const Rules *rules, GError **error);
bool corruption_can_snap(const Campaign *campaign, const Character *who);
void corruption_snap(Run *run, Character *who);

/* ---- quirks.c ---- */

/* Why she cannot take a quirk now, as it follows her name; or NULL if she can. */
const char *corruption_quirk_barred(const Campaign *campaign, const Character *who);

/* Whether a morning at that time would be the long rest that allows her next quirk. */
bool corruption_rests_by(const Character *who, Seconds morning);

/* System's hooks. */
bool corruption_awaits_rest(const Campaign *campaign, const Character *who);
void corruption_wake(Run *run, Character *who);

/* ---- marks.c ---- */

/* The member of the rules' "taint" that so much Corruption has reached, or NULL. */
const cJSON *corruption_taint(const Rules *rules, int corruption);

/* ---- portrait.c ---- */

extern const Column corruption_columns[];
void corruption_portray(const Campaign *campaign, const Character *who, Portrait *portrait);
