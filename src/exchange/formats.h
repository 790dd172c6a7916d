/* The readers, one for each format. Each returns false, having done nothing, when it is given
 * something that is not in its format. */
#pragma once

#include "exchange/reading.h"

/* It takes a row with a name's heading, and `headings` known ones in all, to be a spreadsheet. */
bool spreadsheet_read(Reading *reading, const char *text, int headings);

bool stat_block_read(Reading *reading, const char *text);
bool foundry_read(Reading *reading, const cJSON *root);
bool dholes_house_read(Reading *reading, const cJSON *root);
