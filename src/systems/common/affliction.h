/* Something that a character suffers from by name, and that the GM may keep from the players: a
 * bout, a quirk, a mark. It holds its own text, and so outlasts a change of house rules. */
#pragma once

#include "systems/common/fields.h"

typedef struct Affliction {
    Record record;
    const char *name;
    const char *text; /* or NULL */
    int number;       /* by which a command may also name it, or 0 */
    bool secret;
} Affliction;

/* For the record types, each of which lists the members that it uses. */
#define AFFLICTION_NAME FIELD(Affliction, name, FIELD_TEXT), .required = true
#define AFFLICTION_TEXT FIELD(Affliction, text, FIELD_TEXT)
#define AFFLICTION_SECRET FIELD(Affliction, secret, FIELD_YES_NO), .since = 2
#define AFFLICTION_TYPE                                                                            \
    .owned = true, .is_secret = affliction_is_secret, .secret_name = affliction_secret_name
bool affliction_is_secret(const Record *record);
const char *affliction_secret_name(const Campaign *campaign, const Record *record);

/* For the commands that give one. */
#define SECRET_FIELD SECRECY_FIELD, .more = true

/* Gives her one, as secret as the command's SECRET_FIELD says, or else as its type is. */
Affliction *affliction_add(Run *run, Character *who, const RecordType *type, const char *name);

/* Takes it away, and tells that to the GM and to all who knew of it. */
void affliction_end(Run *run, const Character *who, Affliction *affliction, EventKind kind,
                    const char *told);

/* ", in secret" or "", to end what the GM is told of it. */
const char *affliction_secrecy(bool secret);

/* Hers of that name in any case, or NULL. */
Affliction *affliction_find(const Campaign *campaign, const Character *who, const RecordType *type,
                            const char *name);

/* Those among which a command chooses. */
typedef struct AfflictionChoice {
    const char *verb; /* "bears" */
    const char *noun; /* "mark" */
    const RecordType *types[4];
} AfflictionChoice;

#define AFFLICTION_FIELD(text) .name = "name", .label = (text), .type = FIELD_TEXT, .words = true

/* Hers that the AFFLICTION_FIELD names, begins or numbers. Else NULL, after saying that she has
 * none, or after refusing the command if no target had. */
Affliction *affliction_choose(Run *run, const Character *who, const AfflictionChoice *choice);

/* Appends the names of hers, or for NULL of anybody's. */
void affliction_suggest(const Campaign *campaign, const Character *who,
                        const AfflictionChoice *choice, GPtrArray *names);

/* Adds the names of hers to her state, as a list called as their table is. */
void affliction_list(const Campaign *campaign, const Character *who, const RecordType *type,
                     cJSON *state);
