/* The party's table on the main screen: a row for each seat, under the system's own columns. */
#pragma once

#include "ui/screen/view.h"

/* Draws the headings and the rows. Columns give way, from the right, to what holds for each now.
 * With two rows for each, the second says what she can do. */
void lineup_draw(Screen *screen, Rect area);

/* Draws again the seat that was selected and the one that is. All must be in sight. */
void lineup_draw_move(const Screen *screen, Rect area, int from);
