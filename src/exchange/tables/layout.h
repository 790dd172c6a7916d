/* What a table's headings mean, and where they are: along a row, or down a column with a character
 * to each column. data/headings.json lists groups of the usual ones, each with the filler words
 * that may stand beside them: "Will Save" is will, but "Wis Mod" is not wis. */
#pragma once

#include "exchange/reading/reading.h"

/* A field's name, "name" or another key of the data; or NULL. The system's fields come first. */
const char *headings_meaning(Reading *reading, const char *heading);

/* Whether a heading is preferred to others of its meaning: "Will Total" over "Will", and
 * "Initiative Bonus" over "Initiative", which is then the count in some fight. */
bool headings_is_surer(const char *heading, const char *meaning);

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
