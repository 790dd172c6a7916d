/* A command line as words. Double quotes hold spaces, and "" inside them is a quote. */
#pragma once

#include "engine/types.h"

/* A stretch of a line, as typed. It borrows the line. */
typedef struct Word {
    const char *start;
    size_t length;
} Word;

/* The words of `line`, as an array of Word. An open quote runs to the end of the line. */
GArray *words_split(const char *line);

/* The parts of `word` between unquoted `separator`s, as an array of Word. Spaces after a
 * separator are dropped. */
GArray *word_parts(Word word, char separator);

/* Cuts `word` at its first unquoted `separator`. Returns false if it has none. */
bool word_cut(Word word, char separator, Word *left, Word *right);

Word word_of(const char *text);

/* The word as it was typed, and what it says without its quotes. */
const char *word_typed(Word word);
const char *word_text(Word word);

bool word_is_quoted(Word word);
bool word_is_unclosed(Word word);

/* Whether it is `keyword`, in any case and without quotes. */
bool word_is(Word word, const char *keyword);

/* `text` as one word that means nothing else: in quotes, unless it is plain. */
const char *word_quote(const char *text);

/* The same for a name, which may also stand on either side of the dot in Ana.will. */
const char *word_quote_name(const char *name);

/* `text` in quotes, plain or not. */
const char *word_enquote(const char *text);
