/* The one scrolling widget. It holds only a place among `count` items, and asks for the rows of
 * those that are in sight, so a list costs the same however long it is. */
#pragma once

#include "ui/widgets/paint.h"

typedef struct List {
    int count;
    int selected;
    int top;      /* the first item in sight */
    int shown;    /* how many were in sight when it was last drawn */
    bool reading; /* nothing is selected, and moving scrolls it */
} List;

/* Adds an item's rows, at least one. */
typedef void (*ListItem)(const void *context, int index, int width, Lines *rows);

/* Moves by so many items, as far as there are any. */
void list_move(List *list, int by);

/* Sets how many items there are, and keeps the selection among them. */
void list_resize(List *list, int count);

/* `area` lies against the right side of a frame, on which the scrollbar goes. */
void list_draw(List *list, Rect area, ListItem item, const void *context);

/* Draws rows that are only to be read. */
void list_draw_rows(List *list, Rect area, const Lines *rows);

/* How many rows the items need, counting no further than `most`. */
int list_height(const List *list, int width, int most, ListItem item, const void *context);
