/* Plain text out of Markdown, web pages and PDFs. */
#pragma once

#include <glib.h>

/* `text` without emphasis, link targets, headings' and quotes' marks, rules, or HTML and forum
 * tags, with ligatures taken apart, and with single spaces. Its lines stay where they were, unless
 * a tag breaks one, and each ends in LF. */
char *plain_text(const char *text);

/* The same, with a tab at the end of each line that was a heading, all in bold, or a bare fence of
 * code. */
char *plain_text_with_titles(const char *text);

/* Takes those tabs out again, in place. */
char *plain_drop_titles(char *titled);

/* plain_text() for a cell or a value, on one line. Its start is not taken for a line's markup. */
char *plain_phrase(const char *text);

/* A note with empty lines for its front matter, but for its name; or NULL if it has none. The
 * markup stays. */
char *plain_without_front_matter(const char *text);
