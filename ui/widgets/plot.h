/* Numbers as pictures: a gauge, a measure's course over time, and figures for across the room. */
#pragma once

#include "engine/report/portrait.h"
#include "ui/widgets/line.h"

/* Adds a gauge in exactly `room` columns and one more, for its mark. It has a cell for each point,
 * and is scaled if they are too many. */
void plot_gauge(Line *line, const Gauge *gauge, int room);

/* One cell of a bar that rises so many eighths of a row above the cell's bottom. */
enum { EIGHTHS = 8 };
const char *plot_block(int eighths);

/* How a character's measures have changed. */
typedef struct Course {
    const Campaign *campaign;
    const Character *who;
    int scale;            /* the main measure's axis reaches at least so high */
    const GArray *points; /* of Point: hers; or NULL, if they could not be read */
    bool whole;           /* or else older points are left out */
} Course;

/* Her main measure as bars `height` rows high, and each other as one row. Every change is a
 * step of the same width, since a fight's seconds matter as much as a journey's weeks. Dots stand
 * where a value is unknown, because the points that gave it were left out. */
Lines *plot_course(const Course *course, int width, int height);

enum { PLOT_DIGIT_HEIGHT = 5 };

/* Adds rows that show a text of digits and colons large. */
void plot_digits(Lines *rows, Style style, const char *text);
