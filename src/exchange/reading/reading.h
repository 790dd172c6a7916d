/* An import in the making, as its readers see it, and what they all read with. A refusal is sticky:
 * the first one stands, a reader may carry on after it, and only its loops need to test `error`. */
#pragma once

#include "exchange/reading/sheet.h"
#include "exchange/syntax/labels.h"
#include "exchange/syntax/phrase.h"

#include <math.h>
#include <string.h>

typedef struct Reading {
    ImportOptions options;
    GPtrArray *fields;    /* those that a sheet may give */
    GHashTable *headings; /* what the headings of tables mean; empty until one is looked up */
    Import *import;
    bool in_folder;
    GError *error;
    bool is_foreign; /* the refusal is of something unknown or of another game, not of damage */
    bool is_full;    /* it is of too many sheets */

    /* Its own. */
    const char *wanted; /* the keys of `options.only`, with a comma before and after each */
    GPtrArray *passed;  /* some of the names that were not wanted */
} Reading;

/* It lasts as long as the open scratch. */
Reading reading_start(const ImportOptions *options);

/* Ends the reading, and gives its result or its refusal. */
Import *reading_finish(Reading *reading, GError **error);

/* `line` may be 0. */
void reading_refuse(Reading *reading, int line, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Refuses what is in no format that this campaign can read. */
void reading_refuse_foreign(Reading *reading, const char *message);

void reading_note(Reading *reading, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A copy that lasts as long as the import. */
const char *reading_keep(Reading *reading, const char *text);

/* Says what is being read, and refuses it unless the campaign plays `game` or that is NULL. */
bool reading_format(Reading *reading, const char *format, const char *game);

/* The field of that name, or NULL if this system has none. */
const Field *reading_field(const Reading *reading, const char *name);

/* Starts a sheet. NULL when the GM did not ask for that name, and after a refusal. A name that
 * is NULL or empty is refused. */
ImportSheet *reading_sheet(Reading *reading, const char *written, int line);

/* Each checks a value and gives it to a field, unless this system has none of that name. A number
 * may be NONE. */
void sheet_set(ImportSheet *sheet, const char *name, const char *text);
void sheet_set_number(ImportSheet *sheet, const char *name, int number);

/* For a number that was worked out, or that is of use but not needed. One that is NAN or out of the
 * field's bounds is left unset, with a note. */
void sheet_set_total(ImportSheet *sheet, const char *name, double total);

/* The same for the number that starts `text`, as in "26 (4d8+8)". Hit points of "12/30" are the
 * larger. NULL and "" give no value. */
void sheet_set_leading(ImportSheet *sheet, const char *name, const char *text);

/* Gives a creature the Armor Class that starts `text`, which may be NULL. */
void sheet_set_armor(ImportSheet *sheet, const char *text);

/* A whole number in JSON, bare or in quotes; or `fallback` for none, null or "". Refuses anything
 * else, calling it `name`. */
double sheet_json_number(const ImportSheet *sheet, const char *name, const cJSON *item,
                         double fallback);

/* Gives a creature the challenge rating that starts `text`, which makes it a monster. Does nothing
 * if `text` is NULL or starts with no rating. */
void sheet_set_rating(ImportSheet *sheet, const char *text);

void sheet_note(ImportSheet *sheet, const char *format, ...) G_GNUC_PRINTF(2, 3);
void sheet_refuse(const ImportSheet *sheet, const char *format, ...) G_GNUC_PRINTF(2, 3);
