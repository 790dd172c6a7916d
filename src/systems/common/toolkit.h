/* All of the engine that a rule system is written with. A system's own header includes it. */
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "engine/dice/branches.h"
#include "engine/dice/check.h"
#include "engine/dice/rolls.h"
#include "engine/dice/table.h"
#include "engine/model/clock.h"
#include "engine/model/order.h"
#include "engine/model/secrets.h"
#include "engine/report/portrait.h"
#include "engine/report/upcoming.h"
#include "engine/report/wording.h"
#include "engine/rules/rules.h"
#include "engine/run/daily.h"
#include "engine/run/tell.h"
#include "engine/system.h"
#include "engine/time/effects.h"
#include "engine/time/endings.h"
#include "engine/time/timers.h"
#include "systems/common/cause.h"

/* Points that must be given, and are not below 0. */
#define AMOUNT_FIELD POINTS_FIELD, .max = SCORE_MAX, .required = true

/* What the GM may name in place of a roll on a table. */
#define DRAWN_FIELD(word, text)                                                                    \
    .name = (word), .label = (text), .type = FIELD_TEXT, .help = "rolled if left out", .words = true
