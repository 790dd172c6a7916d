/* A session's events, cut into the scenes of its story, and told. All of it is in the scratch. */
#pragma once

#include "engine/report/log.h"

typedef enum SceneKind { SCENE_PLAIN, SCENE_FIGHT, SCENE_DOWNTIME } SceneKind;

/* An event, and the command that it came of. */
typedef struct Happening {
    const Event *event;
    const Entry *entry;
} Happening;

/* What begins a part of a scene, and what then befell the characters. */
typedef struct Beat {
    const Event *lead;  /* a horror, or the GM's words; or NULL */
    const Entry *entry; /* the last that its lead was in */
    GArray *happenings; /* of Happening */
} Beat;

typedef struct Scene {
    SceneKind kind;
    Seconds start, end;
    int rounds;    /* of a fight */
    bool closed;   /* its fight has ended */
    GArray *beats; /* of Beat */
    guint beat;    /* the one that events now go to */
} Scene;

/* An array of Scene, which borrow the entries' events. Turns, rolls that came to nothing and
 * effects coming and going are in none. */
GArray *scenes_of(const GPtrArray *entries);

/* What befell each character in a beat: "Ana is terrified and faints. Bram is shaken, along with
 * Zoë." or "". */
const char *fates_tell(const Scene *scene, const Beat *beat);
