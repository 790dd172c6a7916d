/* Numbers as pictures: a gauge, a measure's course over time, and figures for across the room. */
#pragma once

#include "engine/portrait.h"
#include "ui/widgets/line.h"

/* Adds a gauge in exactly `room` columns and one more, for its mark. It has a cell for each point,
 * and is scaled if they are too many. */
void plot_gauge(Line *line, const Gauge *gauge, int room);

/* Adds a chart of a character's `points`, an array of Point: her main measure as bars `height` rows
 * high, and each other as one row. Every change is a step of the same width, since a fight's
 * seconds matter as much as a journey's weeks. */
void plot_course(Lines *rows, const Campaign *campaign, const Character *who, const GArray *points,
                 int width, int height);

enum { PLOT_DIGIT_HEIGHT = 5 };

/* Adds rows that show a text of digits and colons large. */
void plot_digits(Lines *rows, Style style, const char *text);
