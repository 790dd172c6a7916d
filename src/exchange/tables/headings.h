/* What a table's headings mean. data/headings.json lists groups of the usual ones, each with the
 * filler words that may stand beside them: "Will Save" is will, but "Wis Mod" is not wis. */
#pragma once

#include "exchange/reading/reading.h"

/* A field's name, "name" or another key of the data; or NULL. The system's fields come first. */
const char *headings_meaning(Reading *reading, const char *heading);

/* Whether a heading is preferred to others of its meaning: "Will Total" over "Will", and
 * "Initiative Bonus" over "Initiative", which is then the count in some fight. */
bool headings_is_surer(const char *heading, const char *meaning);
