/* The log as a list of rows. It is read from its end or its start, only as far as it is wanted. */
#pragma once

#include "ui/screen/view.h"

typedef struct LogRow {
    const Entry *entry;
    const Event *event; /* NULL for the command itself */
} LogRow;

/* How much is in sight of what the last command did. */
typedef enum LogSight { SIGHT_ALL, SIGHT_END, SIGHT_SUMMARY } LogSight;

/* Zero is an empty one. */
typedef struct LogRows {
    Screen *screen;
    bool with_commands; /* each entry starts with its command, and one is selected */
    const char *find;   /* only what has this in it, or NULL */
    Id who;             /* only what is about her, or 0 */

    GPtrArray *entries;
    GArray *rows; /* of LogRow */
    List list;
    int name_width;
    bool has_start; /* there is nothing older */
    bool lacks_end; /* there is something newer */
} LogRows;

/* Forgets what was read. */
void log_rows_clear(LogRows *log);

/* Reads older entries until there are `wanted` rows. The list stays on the same row. */
void log_rows_extend(LogRows *log, int wanted);

/* Forgets what was read, and goes on from the start with log_rows_read_on(). */
void log_rows_rewind(LogRows *log);

/* Reads newer entries until there are `wanted` rows. */
void log_rows_read_on(LogRows *log, int wanted);

/* The selected entry, or NULL. */
const Entry *log_rows_selected(const LogRows *log);

void log_rows_draw(LogRows *log, Rect area);

/* Draws as much of the end as fits; or the summary of the last command, if that would hide what it
 * did to somebody. */
LogSight log_rows_draw_end(LogRows *log, Rect area);
