/* The claims of a scenario's `?` line. */
#pragma once

#include "base/json.h"

/* Says how `subject` falls short of a claim, or returns NULL. */
char *claim_check(const cJSON *subject, const char *claim);
