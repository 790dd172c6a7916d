/* The one list of rule systems. */
#pragma once

#include "engine/system.h"

/* The default comes first. Ends with NULL. */
extern const System *const systems[];

/* The system of that name, in any case; or NULL. */
const System *system_find(const char *name);
