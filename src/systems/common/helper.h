/* Who makes a check on a patient's behalf: a character, named with by=, or else somebody outside
 * the campaign, of whom the GM gives only a skill. */
#pragma once

#include "systems/common/fields.h"

typedef struct Helper {
    const Character *who; /* NULL for an outsider */
    int skill;            /* the outsider's */
} Helper;

#define BY_FIELD KEY_FIELD("by", FIELD_CHARACTER), .label = "By", .help = "a character"
#define OUTSIDER_FIELD(word, text)                                                                 \
    KEY_FIELD(word, FIELD_NUMBER), .label = (text), .help = "of somebody else"

/* `skill` is the name of the command's OUTSIDER_FIELD. The first refuses both, and neither. */
void helper_require(Run *run, const char *skill);
Helper helper_named(const Run *run, const char *skill);

/* A record keeps a helper as a skill and an id, which is 0 for an outsider. */
Id helper_id(Helper helper);
Helper helper_recalled(const Campaign *campaign, Id id, int skill);

/* Her name, or "a healer". */
const char *helper_name(Helper helper);
