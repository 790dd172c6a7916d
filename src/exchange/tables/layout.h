/* Where a table's headings are: along a row, or down a column with a character to each column. */
#pragma once

#include "exchange/tables/headings.h"

typedef struct Layout {
    int known; /* how many headings mean something; 0 if there is none for names */
    char separator;
    size_t offset;  /* of the row with the headings, or with the names. What is above is a title */
    int line;       /* of that row, from 1 */
    bool is_turned; /* the headings go down `column` */
    guint column;
} Layout;

/* The layout that makes the most sense, with any of `separators`. */
Layout layout_find(Reading *reading, const char *text, const char *separators);

/* A table whose layout is turned, and whose names are on `line` of its file, as tab-separated text
 * with a character to each row. Refuses a row that cannot be read. */
const char *layout_turn(Reading *reading, const Layout *layout, const char *text, int line);
