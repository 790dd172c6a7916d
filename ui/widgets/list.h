/* The one scrolling widget. It holds a place among `count` items, and asks for the rows of
 * those that are in sight, so a list costs the same however long it is. */
#pragma once

#include "ui/widgets/paint.h"

typedef enum ListKind {
    LIST_ENDS,  /* the selection stops at its ends */
    LIST_WRAPS, /* past one end is the other */
    LIST_READ,  /* nothing is selected, and moving scrolls it */
} ListKind;

typedef struct List {
    ListKind kind;
    int count;
    int selected;
    int top;          /* the first item in sight */
    int shown;        /* how many were in sight when it was last drawn */
    GPtrArray *items; /* see list_fill() */
} List;

/* Adds an item's rows, at least one. */
typedef void (*ListItem)(const void *context, int index, int width, Lines *rows);

/* One in the open scratch. `items` may be NULL. */
List *list_new(ListKind kind, GPtrArray *items);

/* Makes it a list of `items`, from the first; and gives the selected one of those, or NULL. */
void list_fill(List *list, GPtrArray *items);
void *list_selected(const List *list);

/* Moves by so many items, as far as there are any. */
void list_move(List *list, int by);

/* Each goes in a direction, -1 or 1: to the next item, round the ends; and through a text by
 * nearly all that is in sight. */
void list_cycle(List *list, int direction);
void list_read_on(List *list, int direction);

/* The index next to `index` among `count`, round the ends. From -1 it is the first or the last. */
int index_cycle(int index, int direction, int count);

/* Sets how many items there are, and keeps the selection among them. */
void list_resize(List *list, int count);

/* `area` lies against the right side of a frame, on which the scrollbar goes. */
void list_draw(List *list, Rect area, ListItem item, const void *context);

/* Draws rows that are only to be read. */
void list_draw_rows(List *list, Rect area, const Lines *rows);

/* How many rows the items need, counting no further than `most`. */
int list_height(const List *list, int width, int most, ListItem item, const void *context);
