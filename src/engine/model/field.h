/* A field declares one value: a member of a record, or an argument of a command. That one
 * declaration gives the value's checks, its column, its JSON, its place on a form, its completion
 * and its help. Lists of fields end with an empty one. */
#pragma once

#include "engine/types.h"

enum { SCORE_MAX = 999, TEXT_BYTES_MAX = 16 * 1024 };

typedef enum FieldType {
    /* In records and commands. The comment is the member's C type. */
    FIELD_NUMBER,    /* int */
    FIELD_YES_NO,    /* bool */
    FIELD_CHOICE,    /* int or an enum: the index of one of `choices` */
    FIELD_TEXT,      /* const char *, interned once it is saved; NULL when empty */
    FIELD_CHARACTER, /* Id. When she is removed, so is the record that names her */
    FIELD_CLOCK,     /* Seconds since midnight, typed as HH:MM */

    /* In records only. */
    FIELD_SECONDS, /* Seconds */
    FIELD_ID,      /* Id */

    /* In commands only. */
    FIELD_WHO,      /* names joined by commas, or `party`: the targets, unless it is a key */
    FIELD_DICE,     /* a number or a formula, all of whose totals are from `min` to `max` */
    FIELD_DURATION, /* more than 0 when it is a key */
    FIELD_WORD,     /* the word `name`, which tells this command from others of its verb */
    FIELD_SWITCH,   /* the word `name`, or nothing */
    FIELD_PAIRS,    /* every NAME=VALUE that is no other field's key; `help` is its usage */
    FIELD_PROSE,    /* the remaining words, as typed */
    FIELD_LINE,     /* the rest of the line: another command, with its rolls */
} FieldType;

/* Of a character's key: whether a foe has it. Of a WHO or a character: whether it may name one. */
typedef enum FieldFoes { FOES_NEVER, FOES_TOO, FOES_ONLY } FieldFoes;

typedef struct Field {
    const char *name;
    const char *label; /* on a form: "Wisdom" */
    const char *help;  /* a few words more */
    size_t offset;     /* in its record */
    FieldType type;
    int since; /* the format of the campaign file that gave a record this field; 0 for the first */

    FieldFoes foes;
    int min, max; /* both 0 means ±SCORE_MAX. For a text, `max` is its letters */
    int initial;  /* the number, choice or time until one is given */
    const char *initial_text;
    const char *form_text;        /* what a form starts with, if not its initial value */
    const char *const *choices;   /* ends with NULL */
    const char *const *spellings; /* other ways to type each: "neutral|true neutral" */

    const char *table; /* one of the rules' tables, whose entries are suggested */

    /* Appends texts that might be typed here. `who` is the likely target, or NULL. */
    void (*suggest)(const Campaign *campaign, const Character *who, GPtrArray *texts);

    /* Checks a text that has a grammar of its own; for a duration, in place of the usual check. */
    bool (*check)(const Campaign *campaign, const char *text, GError **error);

    /* Gives a sheet's number while it is NONE, which the GM types as `auto`. */
    int (*derive)(const Campaign *campaign, const Character *who);

    char prefix; /* the letter before a number that may stand anywhere in the line: x3 */

    bool key;         /* typed as name=value. A record's other fields are the rules' own */
    bool required;    /* a command is refused without it; a record's text is never NULL */
    bool more;        /* stands under "more" on a form */
    bool words;       /* may be several words without quotes */
    bool or_none;     /* a number that may be NONE, typed as `none` */
    bool or_dice;     /* a number that may be typed as dice, which are then the value's text */
    bool needs_sign;  /* dice after a + or -, which is then the value's number */
    bool rounds;      /* a duration in which a bare number counts rounds */
    bool or_entry;    /* a WHO that may name a bestiary entry instead, and then has no targets */
    bool dead_too;    /* a WHO or a character that does not pass over the dead */
    bool while_alive; /* a character whose death also ends the record that names her */
    bool secret;      /* set back to its initial value in the players' copy */
    bool own;         /* a secret field that her own player's copy keeps */
    bool kind;        /* a text that names one of the rules' kinds, which must then stay defined */
    bool document;    /* a text to which the limits on length do not apply */
    bool fighter;     /* a text, or the left side of pairs, that names a character or else a foe */
    bool file;        /* a text that is a path */
} Field;

/* A list of fields, with its end. */
#define FIELDS(...) ((const Field[]){__VA_ARGS__, {0}})

/* Starts the declaration of a record's member. */
#define FIELD(Struct, member, field_type)                                                          \
    .name = #member, .offset = offsetof(Struct, member), .type = (field_type)

#define EACH_FIELD(field, fields) for (const Field *(field) = (fields); (field)->name; (field)++)

/* The value of any field: a text, or else a number. */
typedef struct Value {
    int64_t number;
    const char *text;
} Value;

/* The field of that name, whatever its case, or NULL. */
const Field *field_find(const Field *fields, const char *name);

Value field_initial(const Field *field);
int field_min(const Field *field);
int field_max(const Field *field);

/* Reads and checks a number, yes or no, choice, text or time of day as the GM types it. */
bool field_parse(const Field *field, const char *text, Value *value, GError **error);

/* The text that field_parse() reads back as `value`. "" for an empty text. */
const char *field_format(const Field *field, Value value);

/* Whether a record may hold `value`. */
bool field_check(const Field *field, Value value, GError **error);

/* Appends the words that may be typed for a field: choices, names, or its own suggestions. */
void field_suggest(const Field *field, const Campaign *campaign, const Character *who,
                   GPtrArray *texts);
