/* How the program was called. */
#pragma once

#include "engine/system.h"

typedef enum ExitStatus {
    EXIT_DONE = 0,
    EXIT_REFUSED = 1,
    EXIT_WRONG_CALL = 2,
    EXIT_NO_CAMPAIGN = 3, /* it could not be opened or saved */
} ExitStatus;

/* A -c or a -f. */
typedef struct Input {
    const char *text; /* the command, or the script's path */
    bool is_script;
} Input;

typedef struct Options {
    const char *campaign; /* or NULL */
    char *viewer;         /* the character whose player looks, or NULL */
    char *serve;          /* the address for the pages, or NULL */
    GArray *inputs;       /* of Input, in the order given */
    const System *system;
    int64_t seed;
    gboolean create, sample, json, strict_rolls, players, version;
} Options;

/* Refuses a call that makes no sense. --help is answered here, and ends the program. */
bool options_parse(Options *options, char **argv, GError **error);
void options_clear(Options *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)
