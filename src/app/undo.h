/* Taking logged changes back, and making them again. */
#pragma once

#include "app/host.h"

/* Applies the changes of `entries`, which stand oldest first, to the run's campaign. Returns false
 * after failing the run, if they do not fit it. */
bool undo_apply(Run *run, const GPtrArray *entries, Direction direction);
