/* undo, redo and amend. They have no handlers, since they play on no run: the session does them. */
#include "app/commands/commands.h"

#define STEPS_FIELD                                                                                \
    .name = "n", .label = "Steps", .type = FIELD_NUMBER, .min = 1, .max = 999999999, .initial = 1

const Command history_commands[] = {
    {
        .verb = "undo",
        .title = "Undo",
        .summary = "Takes back the last N commands, also after a restart.",
        .example = "undo 2",
        .key = 'u',
        .kind = COMMAND_MOVES,
        .fields = FIELDS({STEPS_FIELD}),
    },
    {
        .verb = "redo",
        .title = "Redo",
        .summary = "Brings back what was undone, with the same rolls.",
        .example = "redo",
        .key = 'U',
        .kind = COMMAND_MOVES,
        .fields =
            FIELDS({STEPS_FIELD}, {KEY_FIELD("from", FIELD_NUMBER), .label = "From entry",
                                   .help = "plays it, and those undone with it, on the present",
                                   .min = 1, .max = INT_MAX, .more = true}),
    },
    {
        .verb = "amend",
        .title = "Amend",
        .summary = "Puts another command in the place of a log entry, and plays again, with the "
                   "same rolls, whatever that touches.",
        .example = "amend 2 add Bram player=Kim",
        .key = 'm',
        .opens = OPENS_AMENDMENT,
        .kind = COMMAND_MOVES,
        .fields =
            FIELDS({.name = "entry",
                    .label = "Entry",
                    .type = FIELD_NUMBER,
                    .help = "its number in the log",
                    .min = 1,
                    .max = INT_MAX,
                    .required = true},
                   {.name = "command", .label = "Command", .type = FIELD_LINE, .required = true}),
        .summed_up = true,
        .unlisted = true,
    },
    {0},
};
