/* What one page shows, as JSON. */
#pragma once

#include "engine/system.h"

/* How many of the newest events a page shows, of the table's and of her own. */
enum { NEWS_MAX = 12 };

/* The state of `show`, with `cards`, `news` and `own` in words. `copy` is an audience's, and the
 * entries are what it was told, so nothing here has a secret to hide. `whispered` may be NULL. */
cJSON *page_state(const Campaign *copy, const GPtrArray *told, const GPtrArray *whispered);
