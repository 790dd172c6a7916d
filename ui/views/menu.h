/* A list of things to do, which typing narrows. */
#pragma once

#include "ui/screen/view.h"

typedef struct MenuItem {
    const char *group; /* a heading, which stands above the first of its items; or NULL */
    const char *title;
    const char *detail; /* beside the title */
    const char *note;   /* beneath the list while it is selected, or NULL */
    int key;     /* a digit that picks it, or the key that does the same on the main screen */
    bool hidden; /* it is listed only when it is searched for */

    /* With NULL it runs its text; or opens the form for that, unless it is complete. */
    void (*choose)(Screen *screen, const struct MenuItem *item);

    /* For an item whose text uses something prepared: opens its form. Its odds then show while it
     * is selected. Else NULL. */
    void (*adjust)(Screen *screen, const struct MenuItem *item);

    /* For those two. */
    const Command *command;
    const char *text;
} MenuItem;

/* `items` is an array in the scratch. If `numbered`, the first nine get digits. */
void menu_open(Screen *screen, const char *title, GPtrArray *items, bool numbered);
void menu_add(GPtrArray *items, MenuItem item);

/* An item for each ability, and each prepared horror and effect, in the scratch. */
GPtrArray *horrors_items(const Screen *screen);
