/* All of the engine that a rule system is written with. */
#pragma once

/* Reading the campaign. */
#include "engine/model/clock.h"
#include "engine/model/effect.h"
#include "engine/model/order.h"
#include "engine/model/secrets.h"

/* Rolling. */
#include "engine/dice/check.h"
#include "engine/dice/rolls.h"
#include "engine/dice/table.h"

/* Changing it. */
#include "engine/play/play.h"
#include "engine/time/daily.h"
#include "engine/time/effects.h"
#include "engine/time/endings.h"
#include "engine/time/timers.h"

/* Telling and showing. */
#include "engine/report/portrait.h"
#include "engine/report/upcoming.h"
#include "engine/report/wording.h"
#include "engine/run/tell.h"
