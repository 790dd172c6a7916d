/* The tables of a workbook or a note, as tab-separated text, so that one reader serves them all. */
#pragma once

#include "exchange/syntax/archive.h"

typedef struct Page {
    char *name; /* or NULL */
    int line;   /* of its first row, in the file */
    GString *text;
} Page;

typedef struct Book {
    GArray *pages; /* of Page */
    bool is_full;  /* it has passed its limit, and takes no more */

    /* Its own. */
    size_t size;
    int cells;
    int row, column; /* where the last page's text ends */
    bool has_cell;   /* at that place */
} Book;

Book book_start(void);
void book_clear(Book *book);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Book, book_clear)

/* Returns its copy of `name`; or NULL, if it is full. */
const char *book_add_page(Book *book, const char *name, int line);

/* Puts a cell on the last page. Rows and columns count from 0, and cells come in reading order. */
void book_put(Book *book, int64_t row, int64_t column, const char *text);

/* Adds the tables of a Markdown text. */
void book_read_markdown(Book *book, const char *text);

/* Each adds the sheets that are not hidden, of an Excel or an OpenDocument workbook, or else sets
 * `error`. It returns false, having done nothing, if the archive is no such workbook. */
bool book_read_xlsx(Book *book, Archive *archive, GError **error);
bool book_read_ods(Book *book, Archive *archive, GError **error);
