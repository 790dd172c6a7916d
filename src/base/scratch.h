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

/* Texts, and other things, that are freed together. New ones go into the scratch that was
 * opened last. While none is open, texts are interned. */
typedef struct Scratch Scratch;

Scratch *scratch_open(void);

/* Sends new texts to the scratch that was open before. Its own last until it is freed. */
void scratch_close(Scratch *scratch);

/* Closes it, if it is still open, and frees what it holds, the newest first. */
void scratch_free(Scratch *scratch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scratch, scratch_free)

/* Leaves `thing`, which may be NULL, for the open scratch to free, and returns it. A scratch must
 * be open. */
#define scratch_keep(thing, free_it) scratch_keep_with(thing, (GDestroyNotify)(free_it))
void *scratch_keep_with(void *thing, GDestroyNotify free_it);

/* Each is kept so: a copy of so many bytes, and empty arrays. */
void *scratch_copy(const void *thing, size_t size);
GPtrArray *scratch_pointers(void);
GArray *scratch_array(guint item_size);

/* Each puts a text in the open scratch: a copy, or NULL for NULL; one that it takes over, as a text
 * or as a GString; a copy of what lies from `start` up to `end`; and a formatted one. */
const char *text_scratch(const char *text);
const char *text_scratch_take(char *text);
const char *text_scratch_string(GString *string);
const char *text_between(const char *start, const char *end);
const char *text_format(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* For a function that takes `format, ...`: declares `g_autofree char *text`, filled in. */
#define FORMATTED(text, format)                                                                    \
    va_list text##_arguments;                                                                      \
    va_start(text##_arguments, format);                                                            \
    g_autofree char *(text) = g_strdup_vprintf(format, text##_arguments);                          \
    va_end(text##_arguments)
