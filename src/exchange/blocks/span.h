/* Parts of a plain text, and finding labels in them. */
#pragma once

#include "exchange/reading/reading.h"

/* A text is taken to hold no block of a game, if so many labels in a row start none. */
enum { FALSE_STARTS_MAX = 20000 };

typedef struct Span {
    const char *start;
    const char *end;
} Span;

/* A label that was found. Both are NULL if it was not. */
typedef struct Label {
    const char *start;
    const char *rest; /* what follows it, its colon and its blanks */
} Label;

/* In the open scratch. */
const char *span_text(Span span);

/* At most that many bytes from its start, or before its end. No letter is cut. */
Span span_first(Span span, size_t bytes);
Span span_last(Span span, size_t bytes);

/* Whether a word starts at `at`. */
bool span_starts_word(Span span, const char *at);

/* The first of `labels` that is written with a capital. */
Label span_find(Span span, const char *labels);

/* The first and the last of them that a number follows. */
Label span_find_number(Span span, const char *labels);
Label span_find_last_number(Span span, const char *labels);

/* The first run of all six ability scores. Its `rest` is its end. */
Label span_find_scores(Span span);

/* The span up to the first of `labels`, or all of it. */
Span span_until(Span span, const char *labels);

/* Takes the last line that is not empty off `span`, and returns it trimmed. At the span's start it
 * returns an empty one. */
Span span_take_last_line(Span *span);

/* The heading or the line near the end of `span` that reads like a name, passing over prose and
 * over headings such as "Statistics". Empty if there is none. */
Span span_title(Span span);

/* Gives the lines of places in a text that are asked for in order, in linear time. */
typedef struct LineCounter {
    const char *at; /* starts as the text's start */
    int passed;
} LineCounter;

int line_counter_at(LineCounter *counter, const char *place);
