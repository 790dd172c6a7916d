#include "systems/systems.h"

/* A line for each system, whose folder defines NAME_system. */
#define SYSTEMS(X)                                                                                 \
    X(dread)                                                                                       \
    X(corruption)                                                                                  \
    X(madness)                                                                                     \
    X(sanity)                                                                                      \
    X(distress)

#define DECLARE(name) extern const System name##_system;
#define LIST(name) &name##_system,

SYSTEMS(DECLARE)
const System *const systems[] = {SYSTEMS(LIST) NULL};

const System *system_find(const char *name)
{
    for (const System *const *system = systems; *system; system++)
        if (g_ascii_strcasecmp((*system)->name, name) == 0)
            return *system;
    return NULL;
}
