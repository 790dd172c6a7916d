/* Styled text, measured in the terminal's columns. Whatever is drawn is first put in a line, and
 * line_add() is the only way in: so all of it is safe, and in letters that the terminal has.
 * Lines, and arrays of them, are in the open scratch. */
#pragma once

#include "ui/terminal/picture.h"

typedef struct Line {
    Cell *cells;
    guint count, room;
    int width;
    int hang;    /* how far its further rows are indented when it is wrapped */
    guint joint; /* the space at which it is best broken, or 0 */
} Line;

/* An empty line, and one that starts with `text`. */
Line *line_new(void);
Line *line_of(Style style, const char *text);

/* `text` may be NULL, and need not be UTF-8. */
void line_add(Line *line, Style style, const char *text);
void line_addf(Line *line, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);
void line_append(Line *line, const Line *more);

/* How many columns line_add() would take for `text`. */
int line_measure(const char *text);

/* The greater of `width` and the columns that `text` takes, counting no more than `most`. */
int line_widen(int width, const char *text, int most);

/* Adds `text` in exactly `width` columns, set to the left or to the right. */
void line_left(Line *line, Style style, const char *text, int width);
void line_right(Line *line, Style style, const char *text, int width);

/* Adds spaces up to `column`. */
void line_pad(Line *line, int column);

/* Shortens it to `width`, with a sign that something is missing. */
void line_cut(Line *line, int width);

/* Drops at least `columns` from its start. */
void line_skip(Line *line, int columns);

/* Makes further rows start beneath what is added next. */
void line_hang(Line *line);

/* Makes every occurrence of `find` stand out, whatever its case. */
void line_highlight(Line *line, const char *find);

typedef GPtrArray Lines;

Lines *lines_new(void);

/* Adds a line that starts with `text`, and returns it. */
Line *lines_add(Lines *lines, Style style, const char *text);

/* Adds a heading, with an empty line before it unless it comes first. */
void lines_heading(Lines *lines, const char *text);

/* Adds `section` under such a heading, unless it is empty. */
void lines_add_section(Lines *lines, const char *heading, const Lines *section);

/* Each makes rows of at most `width`, broken between words where that can be done. */
Lines *line_wrap(const Line *line, int width);
Lines *lines_wrap(const Lines *lines, int width);
void lines_add_text(Lines *rows, Style style, const char *text, int width);

/* Keeps at most `count`, and ends the last with a sign if any were dropped. */
void lines_cut(Lines *lines, int count, int width);

/* A text as at most `count` rows. */
Lines *lines_of_text(Style style, const char *text, int width, int count);

void lines_append(Lines *lines, const Lines *more);

/* The same with a margin: `first` before the first of them, and `rest` before the others. */
void lines_append_behind(Lines *lines, Style style, const char *first, const char *rest,
                         const Lines *more);

/* Adds a row of a list, which is pointed at if it is selected; and then lights its `title`, which
 * may be NULL. */
Line *lines_add_item(Lines *lines, const char *title, bool selected);
