/* Putting effects on, and ending them. */
#pragma once

#include "engine/model/effect.h"
#include "engine/run/run.h"

#define EFFECT_FIELD                                                                               \
    .name = "name", .label = "Effect", .type = FIELD_TEXT, .max = NAME_LETTERS_MAX, .required = true

/* Adds an effect, named in lower case, beside any other of its name. It tells nothing. */
Effect *effect_begin(Run *run, Character *who, const char *name);

/* Gives it the command's KEYS_EFFECT and FOR_FIELD. Returns its length, or 0 if it has no end. */
Seconds effect_take_keys(Run *run, Character *who, Effect *effect);

/* The whole of `effect`, for a command with an EFFECT_FIELD, a FOR_FIELD and KEYS_EFFECT. */
void effect_put_on(Run *run, Character *who);

/* Ends it, and says so. */
void effect_end(Run *run, Character *who, Effect *effect);

/* For Field.suggest: the rules' conditions. */
void effect_suggest_conditions(const Campaign *campaign, const Character *who, GPtrArray *texts);
