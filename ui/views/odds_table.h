/* The odds of an exposure that is still being typed. */
#pragma once

#include "ui/screen/view.h"

/* Zero is none. It is in the scratch. */
typedef struct OddsTable {
    GArray *odds; /* of the first few targets; NULL while they cannot be known */
    int targets;  /* how many there are in all */
    bool done;    /* as far as they can be; else the work is to be tried again */
} OddsTable;

/* For a view's `work`. Of an array of Invocation, which are changed. A missing duration is no
 * hindrance. */
OddsTable odds_table_new(Screen *screen, const Campaign *campaign, const GPtrArray *invocations);

/* The same for a line that uses something prepared. It has no odds unless that is an exposure. */
OddsTable odds_table_of_use(Screen *screen, const Campaign *campaign, const char *line);

/* Adds it as a table, as far as `rows` stay within `height`, and says how many are left out.
 * Without odds, it keeps the same room for them. */
void odds_table_rows(Lines *rows, const System *system, const OddsTable *table, int width,
                     int height);

/* Adds it in brief: a wrapped row for each chance that anyone runs. */
void odds_table_brief(Lines *lines, const System *system, const OddsTable *table);
