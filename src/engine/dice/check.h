/* Saves and checks: a die and its modifiers against a number. They are the rolls that players make
 * themselves, and each tells its own line of the log. */
#pragma once

#include "engine/run/run.h"

enum { MODIFIERS_MAX = 12 };

typedef struct Modifier {
    const char *name;
    int value;
} Modifier;

/* Zero is none. */
typedef struct Modifiers {
    Modifier each[MODIFIERS_MAX];
    int count;
    int total;
} Modifiers;

/* Does nothing for a value of 0. Those past the limit are gathered into the last. */
void modifiers_add(Modifiers *modifiers, const char *name, int value);

/* "−2 shaken, +1 bravery", or "". */
const char *modifiers_words(const Modifiers *modifiers);

typedef enum CheckKind {
    CHECK_SAVE,  /* must reach the DC; a natural 1 fails and a natural 20 passes */
    CHECK_SKILL, /* must reach the DC */
    CHECK_UNDER, /* the die must be at or under the DC, which modifiers raise */
    CHECK_OPEN,  /* has no DC: only its total counts */
} CheckKind;

typedef struct Check {
    const char *name;        /* the roll's: "will" */
    const char *label;       /* "Will" */
    const char *purpose;     /* what follows the label: "against the mummy's despair", or NULL */
    const Character *who;    /* whom it is about */
    const Character *helper; /* who throws it, if she does not; or NULL */
    CheckKind kind;
    int sides; /* 0 is 20 */
    int dc;
    bool plain_dc; /* its game does not say "DC" */
    int bonus;     /* on the thrower's own sheet */
    Modifiers modifiers;
    const char *without; /* a command that takes a modifier away: "outside Ana courage"; or NULL */

    /* What a player has added to the die when she calls a total. It is given the players' copy of
     * the campaign, the thrower in that copy, and `stat`. If it is NULL, she has added `bonus`. */
    int (*known_bonus)(const Campaign *campaign, const Character *thrower, int stat);
    int stat;

    int degree;      /* a failure is a degree worse for each so many points of margin; 0 if never */
    int grace;       /* a further bonus, which only lessens a failure's degrees, perhaps to 0 */
    int fumble;      /* for CHECK_UNDER, the lowest face that always fails; 0 if none does */
    bool headlined;  /* a headline has told its purpose, so its own line need not */
    bool contingent; /* it hangs on her check before it, and so never shares that one's sheet */
    bool secret;     /* asking for it would give a secret away */
    bool skippable;  /* the GM may say that it is not rolled: she looked away */
    bool outsider;   /* it is thrown by somebody who is not in the campaign */
} Check;

typedef struct CheckResult {
    int face;
    int total;  /* for CHECK_UNDER, the face */
    int target; /* the DC, as modified for CHECK_UNDER */
    bool passed;
    bool skipped; /* it was not rolled, and nothing else here is set */
    bool fumbled; /* a save's natural 1, or a face from Check.fumble up */
    int margin;   /* by how much it failed, at least 0 */
    int degrees;  /* 0 for a pass, else 1, and 1 more for each full Check.degree of margin */
} CheckResult;

/* Rolls it, and tells the GM the dice, modifiers, DC and verdict. */
CheckResult roll_check(Run *run, const Check *check);

/* What a face would come to, with a bonus of the moment such as a hero point. */
CheckResult check_result(const Check *check, int face, int extra);

int check_sides(const Check *check);

/* "DC 16", or "target 16". */
const char *check_dc_text(const Check *check);

/* The face that only just passes, or 0 if none does. */
int check_needs(const Check *check);

/* "passes", "fails by 11", "fails on a natural 1". */
const char *check_verdict(const Check *check, const CheckResult *result);
