/* What may be typed next, by the commands' declarations. Results are in the scratch. */
#pragma once

#include "ui/screen/view.h"

typedef struct Completion {
    size_t start;           /* the byte from which the line is replaced */
    GPtrArray *texts;       /* quoted as they must be */
    const Command *command; /* the one being typed, or NULL */
} Completion;

/* Completes the last word of `line`. */
Completion complete_line(const Screen *screen, const char *line);

/* The first target of an invocation, which may be NULL; else the selected character; or NULL. */
const Character *complete_target(const Screen *screen, const Invocation *invocation);

/* What may be typed for a field, as texts with no repeats: for a path, the files beside
 * `typed`. Only the names of a WHO are quoted. */
GPtrArray *complete_field(const Screen *screen, const Invocation *invocation, const Field *field,
                          const char *typed);

/* Those of `texts` that start as `typed` does, or else that have a word which does. */
GPtrArray *complete_among(const GPtrArray *texts, const char *typed);

/* The index of the one that is `text`, whatever its case; or -1. */
int complete_index(const GPtrArray *texts, const char *text);

/* Adds `texts` on one row, from far enough along to show `chosen`, which may be NULL. */
void complete_draw(Line *line, const GPtrArray *texts, const char *chosen, int width);
