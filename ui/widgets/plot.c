#include "ui/widgets/plot.h"

#include "base/text.h"
#include "engine/model/clock.h"
#include "engine/report/chart.h"

#include <string.h>

enum { AXIS_WIDTH = 5, SPACED_STEP_WIDTH = 3 };

/* Only nothing is empty, and only the most is full. */
static int scaled(int value, int max, int cells)
{
    if (value <= 0 || value >= max)
        return value > 0 ? cells : 0;
    int nearest = (int)(((int64_t)value * cells + max / 2) / max);

    return MAX(MIN(nearest, cells - 1), 1);
}

void plot_gauge(Line *line, const Gauge *gauge, int room)
{
    int end = line->width + room + 1;
    int cells = MIN(gauge->max, room);
    int filled = scaled(gauge->value, gauge->max, cells);
    int mark = gauge->mark == NONE ? -1 : scaled(gauge->mark, gauge->max, cells);

    for (int cell = 0; cell <= cells && cells > 0; cell++) {
        if (cell == mark)
            line_add(line, TONE_PLAIN, "│");
        if (cell < filled)
            line_add(line, gauge->tone, "■");
        else if (cell < cells)
            line_add(line, TONE_QUIET, "·");
    }
    line_pad(line, end);
}

const char *plot_block(int eighths)
{
    static const char *const blocks[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};

    return blocks[CLAMP(eighths, 0, EIGHTHS)];
}

/* One measure, as a value for each column. */
typedef struct Series {
    const char *measure;
    GArray *columns; /* of int */
    guint unknown;   /* how many of the first columns have no value */
    int highest, last;
} Series;

/* The first step at which a measure changes, or the number of steps. */
static guint first_step(const GArray *points, const char *measure)
{
    guint step = 0;

    while (step < points->len && strcmp(g_array_index(points, Point, step).measure, measure) != 0)
        step++;
    return step;
}

/* Where several steps share a column, it shows the highest. Wide steps have a gap between them. */
static Series series_new(const Course *course, Measure measure, int width, int least)
{
    const GArray *points = course->points;
    Series series = {measure.name, scratch_array(sizeof(int)), .highest = MAX(least, 1)};
    int64_t steps = points->len;
    int64_t start = first_step(points, measure.name);
    int columns = (int)MAX(width >= steps ? width / steps * steps : width, 0);
    int gap = columns / steps >= SPACED_STEP_WIDTH ? 1 : 0;

    if (start == steps)
        series.last = measure.value;
    else if (!course->whole)
        series.unknown = (guint)(start * columns / steps);
    g_array_set_size(series.columns, columns);
    for (int64_t step = 0; step < steps && columns > 0; step++) {
        const Point *point = &g_array_index(points, Point, step);
        int64_t first = step * columns / steps;

        if (strcmp(point->measure, measure.name) == 0)
            series.last = point->value;
        series.highest = MAX(series.highest, series.last);
        for (int64_t at = first; at == first || at < (step + 1) * columns / steps - gap; at++)
            g_array_index(series.columns, int, at) =
                MAX(g_array_index(series.columns, int, at), series.last);
    }
    return series;
}

static void add_bars(Lines *rows, const Series *series, Style style, int height)
{
    Line *title = lines_add(rows, TONE_PLAIN, text_capital(series->measure));

    line_addf(title, TONE_QUIET, "  now %d", series->last);
    for (int row = height - 1; row >= 0; row--) {
        Line *line = lines_add(rows, TONE_PLAIN, "");

        line_right(line, TONE_QUIET, row == height - 1 ? text_format("%d", series->highest) : "",
                   AXIS_WIDTH - 2);
        line_add(line, STYLE_FRAME, " │");
        for (guint at = 0; at < series->columns->len; at++) {
            int value = g_array_index(series->columns, int, at);
            int level = scaled(value, series->highest, height * EIGHTHS) - row * EIGHTHS;

            if (at < series->unknown)
                line_add(line, TONE_QUIET, row == 0 ? "·" : " ");
            else
                line_add(line, style, plot_block(level));
        }
    }
}

static void add_axis(Lines *rows, const Campaign *campaign, const GArray *points, int width)
{
    Seconds first = g_array_index(points, Point, 0).at;
    Seconds last = g_array_index(points, Point, points->len - 1).at;
    bool one_day = clock_day(campaign, first) == clock_day(campaign, last);
    const char *end = one_day ? clock_time(last) : clock_date(campaign, last);
    Line *axis = lines_add(rows, STYLE_FRAME, "    └");
    Line *dates = lines_add(rows, TONE_PLAIN, "");

    while (axis->width < width)
        line_add(axis, STYLE_FRAME, "─");
    line_pad(dates, AXIS_WIDTH);
    line_add(dates, TONE_QUIET, clock_date(campaign, first));
    if (one_day)
        line_addf(dates, TONE_QUIET, ", %s", clock_time(first));
    if (dates->width + line_measure(end) >= width)
        dates = lines_add(rows, TONE_PLAIN, "");
    line_right(dates, TONE_QUIET, end, width - dates->width);
}

/* The main measure as it is now, then every other that has a point. */
static GArray *charted_measures(const Course *course)
{
    GArray *measures = measures_of(course->campaign, course->who);

    g_array_set_size(measures, MIN(measures->len, 1));
    EACH_ITEM (const Point, point, course->points)
        if (measure_value(measures, point->measure) == NONE)
            measure_add(measures, point->measure, 0);
    return measures;
}

Lines *plot_course(const Course *course, int width, int height)
{
    Lines *rows = lines_new();

    if (!course->points) {
        lines_add(rows, TONE_BAD, "The chart could not be read.");
        return rows;
    }
    if (course->points->len == 0) {
        lines_add(rows, TONE_QUIET,
                  course->whole ? "Nothing has changed yet." : "The chart is on the sheet.");
        return rows;
    }
    g_autoptr(GArray) measures = charted_measures(course);

    for (guint i = 0; i < measures->len; i++) {
        Series series = series_new(course, g_array_index(measures, Measure, i), width - AXIS_WIDTH,
                                   i == 0 ? course->scale : 0);

        add_bars(rows, &series, i == 0 ? STYLE_ACCENT : TONE_NOTE, i == 0 ? height : 1);
    }
    add_axis(rows, course->campaign, course->points, width);
    return rows;
}

void plot_digits(Lines *rows, Style style, const char *text)
{
    /* Three dots to a row, as the bits of an octal digit. */
    static const char *const shapes[] = {"75557", "26227", "71747", "71717", "55711", "74717",
                                         "74757", "71111", "75757", "75717", "02020"};

    for (int row = 0; row < PLOT_DIGIT_HEIGHT; row++) {
        Line *line = lines_add(rows, TONE_PLAIN, "");

        for (const char *at = text; *at; at++) {
            int dots = shapes[g_ascii_isdigit(*at) ? *at - '0' : 10][row] - '0';

            line_add(line, style, at == text ? "" : "  ");
            for (int dot = 4; dot > 0; dot /= 2)
                line_add(line, style, dots & dot ? "██" : "  ");
        }
    }
}
