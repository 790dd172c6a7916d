/* Lines that outlast the program, in a file of the XDG state folder: the prompt's history, and the
 * campaigns opened lately. Each line is appended as it comes, so a crash loses none. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct LineHistory LineHistory;

/* It is in the open scratch. The file is not read until its lines are wanted. */
LineHistory *line_history_new(const char *name);

/* Oldest first, and each only where it last stood. */
const GPtrArray *line_history_lines(LineHistory *history);

void line_history_add(LineHistory *history, const char *line);

/* Puts `line` in place of the newest; "" only takes that away. */
void line_history_revise(LineHistory *history, const char *line);
