/* The rows of a CSV or TSV text, one at a time. */
#pragma once

#include <csv.h>
#include <glib.h>
#include <stdbool.h>

typedef struct Rows {
    int line;          /* on which the row starts */
    GPtrArray *cells;  /* its texts, which the caller may change */
    const char *fault; /* why there is no row though the text goes on, or NULL */
    const char *at;    /* where the row ends */

    /* Its own. */
    struct csv_parser parser;
    int next_line;
    bool complete;
} Rows;

/* `text` starts on `line`, and is borrowed. */
Rows rows_start(const char *text, int line, char separator);
void rows_clear(Rows *rows);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rows, rows_clear)

/* Moves to the next row that is not an empty line. False at the end, and at a fault. */
bool rows_next(Rows *rows);

/* Appends a cell to a line of tab-separated text. Its tabs and line ends become spaces. */
void rows_append_cell(GString *line, const char *text);

/* The start of the line after the one that holds `at`, or the end of the text. */
const char *line_after(const char *at);
