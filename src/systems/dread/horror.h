/* A horror is what `fear`, `confusion` and `save` bring upon a victim: one save, whom it spares,
 * and what comes of it. A victim owns a copy of each horror that will ask her again. */
#pragma once

#include "systems/dread/sheet.h"

typedef enum HorrorKind { HORROR_SAVE, HORROR_FEAR, HORROR_CONFUSION } HorrorKind;
typedef enum Warding { WARDING_NO, WARDING_PASS, WARDING_ALWAYS } Warding;
typedef enum Repeat { REPEAT_NO, REPEAT_TURN, REPEAT_ONCE } Repeat;

/* The words for those, and for the usual effects of a fear. Each list ends with NULL. */
extern const char *const dread_wardings[], *const dread_repeats[], *const dread_fears[];

typedef struct Horror {
    Record record;
    HorrorKind kind;
    const char *called;
    const char *told; /* what the players call it, or NULL */
    const char *when; /* its trigger and range, or NULL */
    Id by;            /* its source, who may be gone; or 0 */

    /* The save. */
    Stat save;
    int dc;
    Immunity against;    /* the least immunity that spares from it; IMMUNE_NO if none does */
    int lowest, highest; /* the Hit Dice that it reaches; `highest` is NONE if it reaches all */

    /* What comes of it. */
    int as;                  /* a fear's usual effect, among dread_fears */
    const char *lasts;       /* a fear's or a confusion's time; see dread_time_inside() */
    const char *fail, *pass; /* outcomes, or NULL */
    const char *then;
    Warding immunity;
    const char *immunity_for;
    Repeat repeat;
    bool ends_by_save;

    /* In a victim's copy. */
    bool inside;
    Seconds entered;
    bool succumbed;   /* she has failed, and that lasts while she is inside */
    bool holds_dread; /* her present dread comes in part from that */
} Horror;

/* Her immunity to one ability of one source, which she has earned by saving against it. */
typedef struct Ward {
    Record record;
    const char *called;
    Id by; /* or 0 */
    Seconds saved;
} Ward;

extern const RecordType dread_horror_type, dread_ward_type;
extern const TimerType dread_ward_timer;
extern const Command dread_fear_commands[], dread_save_commands[];

#define TARGETS_FIELD WHO_FIELD, .foes = FOES_TOO

/* "Mummy 1's despair", "a fear effect". */
const char *dread_horror_name(const Campaign *campaign, const Horror *horror);

/* Heads what follows with its name and terms. */
void dread_horror_announce(Run *run, const Horror *horror);

/* Asks for her level if her sheet lacks it. Her negative levels may then kill her. */
void dread_require_level(Run *run, Character *who);

/* Her ward against it, or NULL. */
Ward *dread_horror_ward(const Campaign *campaign, const Character *who, const Horror *horror);

/* Why she rolls nothing against it, after her name: "is immune". NULL if she must save. */
const char *dread_horror_spares(const Campaign *campaign, const Character *who,
                                const Horror *horror);

/* Its save, as she would make it now. The GM may skip it. */
Check dread_horror_check(const Campaign *campaign, const Character *who, const Horror *horror);

/* A command brings it upon her, with the GM's modifier to this first save. */
void dread_horror_face(Run *run, Character *who, const Horror *horror, int mod);

/* She saves again against one that she is inside, unless it spares her. */
void dread_horror_repeat(Run *run, Character *who, Horror *horror);

/* ---- inside.c ---- */

/* Her own copy of it, new or brought up to date. */
Horror *dread_inside_copy(Campaign *campaign, Character *who, const Horror *horror);

/* Drops her copies of those that are done with her. */
void dread_inside_tidy(Campaign *campaign, Character *who);

/* She leaves it, and what lasted while she was inside starts to run out. */
void dread_inside_leave(Run *run, Character *who, Horror *horror);

/* Everyone leaves the horrors of a source that is down, away or gone. */
void dread_inside_withdraw(Run *run, Character *source);

/* Whether it will ask her again at the start of her turns in a fight. */
bool dread_inside_asks(const Campaign *campaign, const Character *who, const Horror *horror);

bool dread_inside_needs_rounds(const Campaign *campaign, const Character *who);
void dread_inside_on_turn(Run *run, Character *who);

/* Offers to take each character out of what holds her. */
void dread_inside_before_downtime(const Campaign *campaign, GArray *offers);

/* ---- outcome.c: an outcome may be NULL ---- */

/* For Field.check: an outcome, and a time, which is a duration, "inside" or "inside+1d4r". */
bool dread_outcome_check(const Campaign *campaign, const char *text, GError **error);
bool dread_time_check(const Campaign *campaign, const char *text, GError **error);

/* If that time lasts while she is inside, the duration that follows, perhaps "0r". Else NULL. */
const char *dread_time_inside(const char *time);

/* Whether any of it lasts while she is inside. */
bool dread_outcome_is_inside(const Campaign *campaign, const char *text);

/* Applies its phrases in order, as long as she lives. */
void dread_outcome_apply(Run *run, Character *who, const char *text, const Horror *horror);

/* For Field.suggest: how the phrases start. */
void dread_outcome_suggest(const Campaign *campaign, const Character *who, GPtrArray *texts);

/* ---- conditions.c ---- */

#define NEGATIVE_LEVEL "negative level"

extern const RecordType dread_tie_type;
extern const TimerType dread_tie_timer, dread_remainder_timer;

/* Whether her immunity to fear, or of the mind, keeps that condition off. */
bool dread_condition_spares(const Campaign *campaign, const Character *who, const char *name);

/* A horror gives her a condition for `length`, or with 0 until it is cleared. */
void dread_condition_give(Run *run, Character *who, const char *name, const Horror *horror,
                          Seconds length);

/* The same while she is inside it, and then for `extra`, or with NULL for the horror's own. */
void dread_condition_hold(Run *run, Character *who, const char *name, const Horror *horror,
                          const char *extra);

/* Gives it for `length`, or adds that to the time that she has it for. */
void dread_condition_prolong(Run *run, Character *who, const char *name, Seconds length);

/* Unconsciousness clears her senses, and negative levels that have reached her level kill her. */
void dread_conditions_reconsider(Run *run, Character *who);

/* Her conditions that end when she leaves it, or by its save: "dazed, mute"; or NULL. */
const char *dread_conditions_tied(const Campaign *campaign, const Character *who,
                                  const Horror *horror);

/* Whether one of them awaits the horror's own extra time. */
bool dread_conditions_await(const Campaign *campaign, const Character *who, const Horror *horror);

/* She has left it, and its own extra time has come to `more`. */
void dread_conditions_let_go(Run *run, Character *who, const Horror *horror, Seconds more);

/* She repeats each save that would end a condition of hers. */
void dread_conditions_struggle(Run *run, Character *who);

/* ---- aura.c: an aura is an effect on its giver, whose bonuses go to the others ---- */

/* She is out of the auras of that name, until `inside` or the fight's end. */
typedef struct Outside {
    Record record;
    const char *name;
    Id by; /* the one giver that is meant, or 0 for all */
} Outside;

extern const RecordType dread_aura_type, dread_giver_type, dread_outside_type;
extern const Command dread_aura_commands[];

/* False for NULL. */
bool dread_is_aura(const Effect *effect);

/* The auras that reach her now, as Effect. */
GPtrArray *dread_auras_on(const Campaign *campaign, const Character *who);
