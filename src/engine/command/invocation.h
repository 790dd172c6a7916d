/* One use of a command: its declaration, and a text for each of its fields.
 *
 * A line becomes one in two steps. invocation_read() gives each word to a field, and needs no
 * campaign; invocation_resolve() checks the texts and finds the characters. A form is an invocation
 * that is still being filled in. */
#pragma once

#include "engine/command/command.h"
#include "engine/command/who.h"

enum {
    COMMAND_BYTES_MAX = 16 * 1024,    /* not counting its rolls or house rules */
    LINE_BYTES_MAX = 8 * 1024 * 1024, /* counting them: more than the most of either can take */
};

/* Why a command is refused. The first reason stands, like ferror(). */
typedef struct Refusal {
    char *message;      /* NULL while nothing is wrong */
    const Field *field; /* the one at fault, or NULL */
    size_t start, end;  /* the bytes of the line at fault; equal when none are */
} Refusal;

typedef struct Argument {
    const Field *field;

    /* NULL when not given. Quotes are gone, except from a WHO, pairs and a line, which
     * stay as typed. A switch that is on has its own name. */
    const char *text;

    int sign;          /* 1 for key+=, -1 for key-=, and 0 for key= */
    bool quoted;       /* it was, and so is written in quotes again */
    size_t start, end; /* where it stood in the line */
    Value value;       /* once resolved; the field's initial value when not given */
} Argument;

struct Invocation {
    const Command *command;
    GArray *arguments; /* of Argument, in the order of command_fields() */
    char *rolled;      /* what follows `rolled`, as typed, or NULL */
    size_t rolled_start;
    int depth;       /* how many commands have led to it, one after another */
    GArray *targets; /* of Id, in party order and then foes, once resolved */
};

/* Does nothing if `refusal` is NULL. `argument`, or NULL, is the one at fault. */
void refusal_set(Refusal *refusal, const Argument *argument, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* The same, for a fault in those bytes of the line. */
void refusal_at(Refusal *refusal, size_t start, size_t end, const char *message);

void refusal_clear(Refusal *refusal);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Refusal, refusal_clear)

/* One with nothing given. */
Invocation *invocation_new(const Command *command, const System *system);
void invocation_free(Invocation *invocation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Invocation, invocation_free)

/* NULL for an unknown verb, word or key. A field that is merely missing is no fault yet. */
Invocation *invocation_read(const GPtrArray *commands, const System *system, const char *line,
                            Refusal *refusal);

/* Checks every argument, the given ones before the missing. Names in a WHO, and a character's, are
 * written out in full. */
bool invocation_resolve(Invocation *invocation, const Campaign *campaign, Refusal *refusal);

/* Both steps. */
Invocation *invocation_parse(const GPtrArray *commands, const Campaign *campaign, const char *line,
                             Refusal *refusal);

/* Its command's kind, or COMMAND_TELLS for a bare one that then only lists. */
CommandKind invocation_kind(const Invocation *invocation);

/* The line that reads back as this invocation, with its `rolled` if `with_rolls`. */
const char *invocation_line(const Invocation *invocation, bool with_rolls);

/* The argument for the field of that name, or NULL if the command has none. */
Argument *invocation_argument(const Invocation *invocation, const char *name);

/* Gives one of the command's fields a text, or with NULL takes it away. */
void invocation_set(Invocation *invocation, const char *name, const char *text);

/* The same, but only if it has such a field, and that is not given. */
void invocation_default(Invocation *invocation, const char *name, const char *text);

/* Copies the given arguments that are fields of `record` into it. */
void invocation_apply(const Invocation *invocation, Record *record);
