/* Fields that the commands of several systems have, and what rules read from them. */
#pragma once

#include "engine/play/toolkit.h"

/* Points that must be given, and are not below 0. */
#define AMOUNT_FIELD POINTS_FIELD, .max = SCORE_MAX, .required = true

/* What the GM may name in place of a roll on a table. */
#define DRAWN_FIELD(word, text)                                                                    \
    .name = (word), .label = (text), .type = FIELD_TEXT, .help = "rolled if left out", .words = true

#define SECRECY_FIELD                                                                              \
    KEY_FIELD("secret", FIELD_YES_NO), .label = "Secret", .help = "from the players' view"

/* What an exposure comes from: a name for the log, and the foe whose ability it is. `use` fills
 * both in. */
/* clang-format off */
#define CAUSE_FIELDS {CALLED_FIELD}, {SOURCE_FIELD, .more = true}
/* clang-format on */

/* "the bell", "Ghoul 2's howl", or else `usual`. */
const char *cause_named(const Run *run, const char *usual);
