/* A dialog of text to read, as large as it needs. Views that add keys to it share its code. */
#pragma once

#include "ui/screen/view.h"

typedef struct Pager {
    View view;
    const char *title;
    Lines *lines; /* for its opener to fill, or to replace with `rows` NULL */

    Lines *rows; /* the lines, as last wrapped */
    int width;
} Pager;

/* `size` is that of a struct that starts with a Pager. */
Pager *pager_open(Screen *screen, const ViewType *type, size_t size, const char *title);

/* Draws it with so many rows to spare at its foot, and returns those. */
Rect pager_draw_above(Pager *pager, Rect area, int rows);

/* For a ViewType. The lines are wrapped in `work`, whose rows outlast the frame, unlike `draw`'s.
 */
void pager_draw(View *view, Rect area);
void pager_wrap(View *view);
#define PAGER_HOOKS .draw = pager_draw, .work = pager_wrap, .floats = true

/* For ViewType.other_key: closes it, and if the main screen is beneath, lets that have the key. */
void pager_give_way(View *view);
