/* A logged line names characters as they were called when it was played. Here it is made to name
 * the same ones in a campaign where they may be called otherwise, or be gone. */
#pragma once

#include "engine/run/run.h"

/* Whom a line's names meant. */
typedef struct Cast {
    const Campaign *then;
    const GArray *earlier; /* of Newcomer: those in `then` who now have other ids; or NULL */
    const GArray *own;     /* of Newcomer: those whom the line itself adds; or NULL */
} Cast;

/* The line that means in the run's campaign what `line` meant. The run is refused if it names
 * someone who is not there now, or a foe whose name is now another's. */
const char *recast_line(Run *run, const Cast *cast, const char *line);
