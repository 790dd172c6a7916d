/* Effects, the conditions and buffs that the GM puts on by name. */
#pragma once

#include "engine/model/timer.h"

typedef enum EffectSecrecy { SECRET_AUTO, SECRET_YES, SECRET_NO } EffectSecrecy;

/* What it does in a system is a record of type System.effect that is about it. */
typedef struct Effect {
    Record record;
    const char *name; /* in lower case */
    EffectSecrecy secret;
} Effect;

extern const RecordType effect_type;
extern const TimerType effect_timer;

/* Her effect of that name, in lower case; or NULL. */
Effect *effect_find(const Campaign *campaign, const Character *who, const char *name);

/* How many of her effects have that name. Only a condition that stacks is there more than once. */
int effect_count(const Campaign *campaign, const Character *who, const char *name);

/* Its name, with how many she has: "6 negative levels", or with no plural "exhaustion ×2". */
const char *effect_label(const Campaign *campaign, const Character *who, const Effect *effect);

/* What a condition makes her: "prone". NULL for any effect whose name is no such word. */
const char *effect_adjective(const Campaign *campaign, const Effect *effect);

/* For what is coming up: "no longer prone", "bless ends". */
const char *effect_ending(const Campaign *campaign, const Effect *effect);

/* By default, the players see only a visible condition or a built-in prepared effect. */
bool effect_is_secret(const Campaign *campaign, const Effect *effect);
