/* A Pathfinder character's sheet, her saves and skill checks, and her portrait. Modifiers are never
 * stored: they are worked out whenever they are needed. */
#pragma once

#include "systems/common/abilities.h"
#include "systems/common/fields.h"
#include "systems/common/helper.h"

/* An insanity's DC can grow past what may be typed, and a phobia passes it on to dread. */
enum { DC_MAX = 1000000 };

/* The DC of what allows no save, where the GM names none. */
enum { USUAL_DC = 15 };

/* Each takes in the one before. */
typedef enum Immunity { IMMUNE_NO, IMMUNE_FEAR, IMMUNE_MIND } Immunity;

extern const char *const dread_immunities[];

typedef struct DreadSheet {
    Record record;
    int scores[ABILITY_COUNT]; /* NONE for one that she lacks */
    int level;                 /* her Hit Dice, or NONE */
    int will, fort, ref;       /* as on her sheet, with the ability's modifier */
    int bravery;
    int heal, diplomacy, bluff, intimidate;
    Immunity immune;
    bool delirium;
    int damage[ABILITY_COUNT];
    int drain[ABILITY_COUNT];
} DreadSheet;

/* The readings of the source between which a GM may choose. */
typedef struct DreadOptions {
    Record record;
    enum { RESISTANCE_ON, RESISTANCE_OFF } resistance;
    enum { STEADY_STEP, STEADY_ONE } steady;
    enum { FAINT_DROP, FAINT_HOLD } faint;
} DreadOptions;

extern const RecordType dread_sheet_type, dread_options_type;

/* Her modifier after damage and drain. */
int dread_score_modifier(const Character *who, Ability ability);

/* How many points of damage or drain would use the score up; at most 0 once it is. A score that she
 * lacks is never used up. */
int dread_score_left(const Character *who, Ability ability);
bool dread_score_any_used_up(const Character *who);

/* ---- harm.c ---- */

extern const Command dread_score_commands[];

/* Hurts or, with a negative amount, heals one of her `damage` or `drain`, with all that follows. */
void dread_score_harm(Run *run, Character *who, Ability ability, bool drain, int amount);

bool dread_score_heals_overnight(const Character *who);
void dread_score_heal_overnight(Run *run, Character *who);

/* ---- saves.c ---- */

typedef enum Stat {
    STAT_WILL,
    STAT_FORT,
    STAT_REF,
    STAT_HEAL,
    STAT_DIPLOMACY,
    STAT_BLUFF,
    STAT_INTIMIDATE,
} Stat;

/* What a save is against, where that earns bonuses. Each has those of the one before. */
typedef enum Peril {
    PERIL_PLAIN,
    PERIL_FEAR,  /* bravery, and effects' `fear` */
    PERIL_DREAD, /* dread resistance */
    PERIL_COUNT,
} Peril;

/* The names of the first three stats, the saves. Ends with NULL. */
extern const char *const dread_save_names[];

/* What one of the GM's effects adds to saves. */
typedef struct Buff {
    Record record;
    int will, fort, ref, fear;
    const char *type;
    Id source; /* whose horror gave the effect, or 0 */
} Buff;

extern const RecordType dread_buff_type;

/* The effects that are mundane fear, from the weakest. Ends with NULL. */
extern const char *const dread_mundane_fears[];

/* The strongest of them that she has, or NULL. */
const char *dread_mundane_fear(const Campaign *campaign, const Character *who);

/* Her check of that stat, with its name, label, kind, bonus and modifiers. */
Check dread_check(const Campaign *campaign, const Character *who, Stat stat, Peril peril, int dc);

/* Her bonus with every modifier. */
int dread_check_total(const Campaign *campaign, const Character *who, Stat stat, Peril peril);

#define BONUS_FIELD OUTSIDER_FIELD("bonus", "Or bonus")

/* For Command.start: refuses a command whose BY_FIELD and BONUS_FIELD name no fit helper. */
void dread_require_helper(Run *run);

/* The helper's skill check about a patient. `purpose` is as in Check. */
Check dread_check_by(const Campaign *campaign, Helper helper, const Character *patient, Stat stat,
                     int dc, const char *purpose);

/* ---- portrait.c, for System ---- */

extern const Column dread_columns[];

void dread_portray(const Campaign *campaign, const Character *who, Portrait *portrait);
