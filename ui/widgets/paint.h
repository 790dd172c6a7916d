/* Putting lines and frames in parts of the picture. */
#pragma once

#include "ui/widgets/line.h"

typedef struct Rect {
    int x, y, width, height;
} Rect;

/* Each cuts a piece off `rect` and returns it. */
Rect rect_take_top(Rect *rect, int height);
Rect rect_take_bottom(Rect *rect, int height);
Rect rect_take_left(Rect *rect, int width);

/* The same for a frame, whose last row or column is also the first of what is left. */
Rect rect_frame_top(Rect *rect, int inner_height);
Rect rect_frame_left(Rect *rect, int width);

/* Smaller by so much at each side; larger for a negative figure. */
Rect rect_inset(Rect rect, int columns, int rows);

/* All of the picture. */
Rect paint_whole(void);

/* What does not fit in `area` is cut. */
void paint_line(Rect area, int row, const Line *line);
void paint_lines(Rect area, const Lines *lines);
void paint_text(Rect area, int row, Style style, const char *text);

void paint_clear(Rect area);

/* A frame, joined to those that it touches. Returns what is inside it, less a margin at each side.
 * `title` may be NULL. */
Rect paint_frame(Rect frame, Style style, const char *title);

/* Sets `label` into the frame around `inside`: at the top right, or the bottom left. */
void paint_corner(Rect inside, const Line *label);
void paint_foot(Rect inside, const Line *label);

/* Shows on the frame around `inside` that it holds `shown` of `count` things, from `first`. */
void paint_scrollbar(Rect inside, int first, int shown, int count);
