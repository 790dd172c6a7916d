/* Prepared commands: the rules', the GM's own, and the abilities of characters and foes. */
#pragma once

#include "engine/command/invocation.h"
#include "engine/model/plans.h"

typedef struct Preparation {
    const char *name;
    const char *line;       /* commands joined by "; ", with WHO for their targets */
    const char *when;       /* its trigger and range, or NULL */
    const char *note;       /* what to tell the GM when it is used, or NULL */
    const char *offer;      /* a line with WHO to offer afterwards, or NULL */
    bool own;               /* the GM's */
    const Character *owner; /* whose ability it is, or NULL */
} Preparation;

/* The GM's, then those of the rules that she has not replaced, as an array of Preparation. */
GArray *prepared_list(const Campaign *campaign);

/* The abilities of one character or foe, or with NULL of all, as an array of Preparation. */
GArray *prepared_abilities(const Campaign *campaign, const Character *owner);

/* The record of that whole name that belongs to `owner`, or with NULL to the campaign; or NULL. */
Prepared *prepared_named(const Campaign *campaign, const Character *owner, const char *name);

/* What a name means to `use`: a whole name before a word's start, and at each an ability before a
 * prepared name. Of several owners who can use an ability, it is `by`, or else the one whose turn
 * it is. `by` may be NULL. */
bool prepared_find(const Campaign *campaign, const char *name, const Character *by,
                   Preparation *found, GError **error);

/* The same for what one ability leads to: an ability of `by` alone, which may be NULL, or else a
 * prepared name. */
bool prepared_find_next(const Campaign *campaign, const char *name, const Character *by,
                        Preparation *found, GError **error);

/* Takes `note=`, and a `when=` before the first verb, out of what the GM has typed. */
Preparation prepared_parse(const char *name, const char *typed);

/* Checks a prepared line and the keys that it gives. Returns it as it is saved, or NULL. */
const char *prepared_check(const GPtrArray *commands, const Campaign *campaign, const char *line,
                           Refusal *refusal);

/* Its commands, aimed at a WHO, which may be NULL, and with its name and owner filled in: an array
 * of Invocation that frees them; or NULL. */
GPtrArray *prepared_aim(const GPtrArray *commands, const Campaign *campaign,
                        const Preparation *preparation, const char *who, Refusal *refusal);

/* The commands that a `use` stands for, not yet resolved; or NULL. `use` need only be read. */
GPtrArray *prepared_expand(const GPtrArray *commands, const Campaign *campaign,
                           const Invocation *use, Preparation *found, Refusal *refusal);

/* For Field.suggest: all that `use` takes. */
void prepared_suggest(const Campaign *campaign, const Character *who, GPtrArray *texts);
