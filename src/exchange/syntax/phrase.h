/* Looking for a wording in a text. A pattern is a constant regular expression, in which case does
 * not count. The texts and arrays that come back are in the scratch. */
#pragma once

#include "base/text.h"

enum { PHRASE_PARTS_MAX = 3 };

typedef struct Phrase {
    const char *start, *end;             /* within the text */
    const char *parts[PHRASE_PARTS_MAX]; /* what its groups hold; NULL for one that is empty */
} Phrase;

/* Finds the first place where `text`, which may be NULL, fits the pattern. */
bool phrase_find(const char *text, const char *pattern, Phrase *phrase);

bool says(const char *text, const char *pattern);

/* What the pattern's first group holds, or NULL. */
const char *phrase_part(const char *text, const char *pattern);

/* The same as a number, or 0. The group is a few digits. */
int phrase_number(const char *text, const char *pattern);

/* `text` with each such phrase replaced. Each one costs a pass over the text, so that must be
 * short. */
const char *phrase_replace(const char *text, const char *pattern, const char *replacement);

/* The pieces of `text` between such phrases, where those stand outside brackets. */
GPtrArray *phrase_split(const char *text, const char *pattern);

bool phrase_is_bracketed(const char *text, const char *place);
