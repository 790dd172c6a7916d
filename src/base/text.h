/* Text as people type it, and as a terminal may be shown it. See scratch.h for who owns it. */
#pragma once

#include "base/scratch.h"

#include <stdbool.h>
#include <stdint.h>

/* A list of texts that ends with NULL, and lasts as long as the block that it stands in. */
#define TEXTS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Whether `text` is UTF-8 with no control, line-separator or bidirectional-override character. */
bool text_is_safe(const char *text);

/* A copy that is safe: tabs and line ends become spaces, and anything else unsafe U+FFFD. */
char *text_make_safe(const char *text);

/* The start of `text`, safe and at most 40 letters long, for quoting in a message. */
const char *text_excerpt(const char *text);

/* A copy without case, for comparing. */
char *text_fold(const char *text);

/* Whether two texts are the same but for case. Either may be NULL. */
bool text_same(const char *a, const char *b);

/* Whether `part` is somewhere in `text`, whatever their case. */
bool text_contains(const char *text, const char *part);

/* Copies in lower case, and with a capital first letter. */
const char *text_lower(const char *text);
const char *text_capital(const char *text);

/* Steps over a +, -, − or – at `*cursor`. Gives 1, -1, or 0 when there is none. */
int text_take_sign(const char **cursor);

/* Steps over the digits at `*cursor` and gives their value, clamped to INT64_MAX. */
int64_t text_take_digits(const char **cursor);

/* Steps over `prefix` if it stands at `*cursor`, whatever the case of its ASCII letters. */
bool text_take(const char **cursor, const char *prefix);

/* Likewise for the first of `prefixes` that does. They end with NULL. */
bool text_take_any(const char **cursor, const char *const *prefixes);

/* Steps over any spaces at `*cursor`, no-break ones too. */
void text_take_spaces(const char **cursor);

/* The number of the line of `text` that holds `place`, from 1. Lines end in LF, CRLF or CR. */
int text_line_of(const char *text, const char *place);

/* Reads a whole number with an optional +, -, − or – before it. One too large for `number` is
 * clamped, so that the caller's range check refuses it. */
bool text_to_number(const char *text, int64_t *number);

/* "+3", "+0", "−2". */
const char *text_signed(int number);

/* "3", "−2". */
const char *text_number(int number);

/* "1 round", "3 rounds". */
const char *text_count(int64_t count, const char *noun);

/* `text` put in a format with one %s, such as " (%s)"; or "" if it is NULL or empty. */
const char *text_if(const char *format, const char *text);

/* Appends an item to a list in `list`, after `separator` unless it is the first. */
void text_append_item(GString *list, const char *separator, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* An array of texts borrows them. texts_add_all() takes a list that ends with NULL, or NULL. */
bool texts_have(const GPtrArray *texts, const char *text);
void texts_add(GPtrArray *texts, const char *text);
void texts_add_once(GPtrArray *texts, const char *text);
void texts_add_all(GPtrArray *texts, const char *const *list);

/* "a, b and c"; "a, b or c"; and the texts with `separator` between them. */
const char *texts_and(const GPtrArray *texts);
const char *texts_or(const GPtrArray *texts);
const char *texts_join(const GPtrArray *texts, const char *separator);

/* The one of `candidates` that `word` is most likely a slip for, or NULL if none is close. */
const char *text_nearest(const char *word, const GPtrArray *candidates);

/* How a refusal of `word` ends: "; did you mean X?", else "; use A, B or C" when the candidates
 * are a dozen or fewer, else "". */
const char *text_hint(const char *word, const GPtrArray *candidates);

/* The same, but "; " and `advice` in place of "". */
const char *text_hint_or(const char *word, const GPtrArray *candidates, const char *advice);
