/* Between plain text and Markdown, both ways. */
#pragma once

#include <glib.h>

/* `text` without emphasis, link targets, headings' and quotes' marks, rules, or HTML and forum
 * tags, and with single spaces. Its lines stay where they were, and each ends in LF. */
char *markup_remove(const char *text);

/* Appends `text` so that Markdown shows it as it is. */
void markup_append_text(GString *markdown, const char *text);
