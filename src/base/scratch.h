/* How long texts live.
 *
 * A `char *` result is the caller's to free. A `const char *` result is borrowed: it is constant,
 * interned, in the open scratch, or part of the object that it came from. So it lasts as long as
 * that object, or as the command or the frame in which it was made, and whatever must outlast that
 * is copied or interned. */
#pragma once

#include <glib.h>

/* A copy that lasts as long as the program, for the texts of records. NULL for NULL. */
const char *text_intern(const char *text);

/* Texts that are freed together. New ones go into the scratch that was opened last, and while none
 * is open they are interned. */
typedef struct Scratch Scratch;

Scratch *scratch_open(void);

/* Sends new texts to the scratch that was open before. Its own last until it is freed. */
void scratch_close(Scratch *scratch);

/* Closes it, if it is still open, and frees its texts. */
void scratch_free(Scratch *scratch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scratch, scratch_free)

/* Each puts a text in the open scratch: a copy, or NULL for NULL; one that it takes over, as a text
 * or as a GString; a copy of what lies from `start` up to `end`; and a formatted one. */
const char *text_scratch(const char *text);
const char *text_scratch_take(char *text);
const char *text_scratch_string(GString *string);
const char *text_between(const char *start, const char *end);
const char *text_format(const char *format, ...) G_GNUC_PRINTF(1, 2);
