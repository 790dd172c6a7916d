/* House rules: a JSON object that holds only what differs from a system's own data. Objects are
 * merged member by member, and anything else replaces what was there. */
#pragma once

#include "engine/rules/rules.h"

enum { HOUSE_MIB_MAX = 1, HOUSE_BYTES_MAX = HOUSE_MIB_MAX << 20 };

/* `base` with `house` on top, checked whole. An error names the place of the fault. */
cJSON *house_apply(const cJSON *base, const cJSON *house, Seconds round, GError **error);
