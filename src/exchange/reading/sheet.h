/* What comes of an import: sheets of field=value pairs, and notes on all that was assumed or
 * skipped. */
#pragma once

#include "engine/model/field.h"
#include "engine/system.h"

enum { IMPORT_MEBIBYTES_MAX = 32, IMPORT_CREATURES_MAX = 10000 };

typedef struct Pair {
    const Field *field;
    const char *text; /* as `add` takes it */
} Pair;

/* What a file says of one character. */
typedef struct ImportSheet {
    const char *name; /* no other sheet's */
    int line;         /* where it starts, or 0 in a format without lines */
    GArray *pairs;    /* of Pair, one at most for each field */
    GPtrArray *notes; /* texts that follow the name */

    bool is_monster;  /* it has a CR, or is otherwise no player's character */
    const char *cr;   /* "3", "1/2", or NULL */
    int ac;           /* or NONE */
    const char *text; /* a Pathfinder creature's stat block in plain lines, or NULL */

    struct Reading *reading; /* for the readers, until the import is whole */
} ImportSheet;

typedef struct Import {
    const char *format;  /* "a spreadsheet" */
    GPtrArray *sheets;   /* of ImportSheet; never empty */
    GPtrArray *notes;    /* texts about the file as a whole */
    GStringChunk *texts; /* holds all of its texts and its sheets' */
} Import;

typedef struct ImportOptions {
    const System *system;
    const char *only;     /* the names to read, joined by commas; or NULL for all */
    const char *encoding; /* or NULL for UTF-8 */
    bool for_bestiary;    /* which takes more sheets than a party, and needs their `text` */
} ImportOptions;

void import_free(Import *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Import, import_free)

/* The sheet's text for the field of that name, or NULL. */
const char *sheet_text(const ImportSheet *sheet, const char *name);

/* For names joined by commas, or NULL: whether `name` is among them, and the first that is no
 * sheet's, or NULL. */
bool import_lists(const char *names, const char *name);
const char *import_stranger(const Import *import, const char *names);
