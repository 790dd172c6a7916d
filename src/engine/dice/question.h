/* What a run has rolled, and what it still needs from the table. */
#pragma once

#include "engine/dice/check.h"

/* Names one roll of a command, however often the command is run again. */
typedef struct RollKey {
    int part; /* DiceSource.part */
    Id who;
    const char *name;
    int occurrence; /* from 0, among her rolls of that name */
} RollKey;

/* A roll's value as the GM gives it. */
typedef struct Throw {
    int value;         /* the sum of the kept faces */
    int extra;         /* a check's bonus of the moment */
    bool padded;       /* the bonus was typed as +05, and so is never a percentile pair's digit */
    const char *entry; /* or, for a table, an entry's name */
    bool skipped;      /* or `-`: the check is not rolled */
} Throw;

typedef struct Answer {
    RollKey key;
    Throw thrown;
} Answer;

typedef enum RollOrigin {
    ORIGIN_GIVEN,     /* on the line, or as an answer */
    ORIGIN_GENERATED, /* by the program */
    ORIGIN_OPEN,      /* generated, to stand in for an answer */
} RollOrigin;

typedef struct Roll {
    RollKey key;
    const char *who; /* her name, or NULL */
    DiceTerm term;
    Throw thrown;
    RollOrigin origin;
} Roll;

typedef enum QuestionKind {
    QUESTION_CHECK,  /* a save or check */
    QUESTION_DICE,   /* any other dice */
    QUESTION_REVIEW, /* a table's result, which the GM may take, roll again or replace */
    QUESTION_FIGURE, /* a number that her sheet lacks, up to its die's sides; it has no stand-in */
} QuestionKind;

/* A character's first open roll or, in downtime, any of a week's checks. Its characters are those
 * of the run's campaign. */
typedef struct Question {
    QuestionKind kind;
    Roll roll;         /* with the value that the program would roll */
    Check check;       /* for QUESTION_CHECK */
    int known_bonus;   /* all of the check's bonus that the players' view shows its thrower */
    bool for_player;   /* her player may be asked to throw it */
    bool provisional;  /* an earlier question of hers may yet change its modifiers */
    const char *title; /* for QUESTION_DICE, what the rules call them; or NULL */
    const char *table; /* for a table's roll, its name */
    Seconds at;        /* the game time at which it is needed */
    guint told;        /* how many events came before it; her later ones rest on a stand-in */

    /* For QUESTION_REVIEW: all that was drawn ("phobia: fire"), and the roll that followed up on
     * this one, whose key has no name if there was none. To take the result, answer both. */
    const char *result;
    Roll follow_up;
} Question;

/* The run's rolls in order, as Roll, and its questions in party order, as Question. */
const GArray *run_rolls(const Run *run);
const GArray *run_questions(const Run *run);

/* Whether it has any question. */
bool run_asks(const Run *run);

bool roll_key_equal(const RollKey *a, const RollKey *b);

/* The last answer to that roll in an array of Answer, which may be NULL; or NULL. */
const Throw *answers_find(const GArray *answers, const RollKey *key);

/* Reads one value: `14`, `7+8`, `00`, `-`, `paranoia`. Whether it fits is for its roll to say. */
bool throw_parse(const char *text, Throw *thrown);

/* As it is given after `rolled`. */
const char *throw_text(const Throw *thrown);

/* Says why these dice cannot have shown `thrown`, or returns NULL. On a d100, it reads 00 as 100
 * and 90+6 as 96. `check` is the one that they are thrown for, or NULL. */
const char *throw_misfit(const DiceTerm *term, const Check *check, Throw *thrown);

/* What would follow `rolled` to give the run's given rolls and `more`, an array of Answer to its
 * questions, or NULL. A `*` holds the place of a roll that is left to the program. "" for none. */
const char *run_given_rolls(const Run *run, const GArray *more);
