#include "ui/widgets/paint.h"

#include <wchar.h>

enum { ARM_UP = 1, ARM_DOWN = 2, ARM_LEFT = 4, ARM_RIGHT = 8, ARMS = 16 };

/* The piece of a frame that has these arms. */
static const wchar_t pieces[ARMS + 1] = L" │││─┘┐┤─└┌├─┴┬┼";
static const wchar_t plain_pieces[ARMS + 1] = L" |||-+++-+++-+++";

Rect rect_take_top(Rect *rect, int height)
{
    Rect piece = *rect;

    piece.height = MAX(MIN(height, rect->height), 0);
    rect->y += piece.height;
    rect->height -= piece.height;
    return piece;
}

Rect rect_take_bottom(Rect *rect, int height)
{
    Rect piece = *rect;

    *rect = rect_take_top(&piece, piece.height - height);
    return piece;
}

Rect rect_take_left(Rect *rect, int width)
{
    Rect piece = *rect;

    piece.width = MAX(MIN(width, rect->width), 0);
    rect->x += piece.width;
    rect->width -= piece.width;
    return piece;
}

Rect rect_inset(Rect rect, int columns, int rows)
{
    return (Rect){rect.x + columns, rect.y + rows, MAX(rect.width - 2 * columns, 0),
                  MAX(rect.height - 2 * rows, 0)};
}

Rect rect_frame_top(Rect *rect, int inner_height)
{
    Rect frame = rect_take_top(rect, inner_height + 1);

    frame.height++;
    return frame;
}

Rect rect_frame_left(Rect *rect, int width)
{
    Rect frame = rect_take_left(rect, width - 1);

    frame.width++;
    return frame;
}

Rect paint_whole(void)
{
    Rect whole = {0};

    picture_size(&whole.width, &whole.height);
    return whole;
}

void paint_line(Rect area, int row, const Line *line)
{
    Line *shown = line_new();

    line_append(shown, line);
    line_cut(shown, area.width);
    if (row >= 0 && row < area.height)
        picture_put(area.x, area.y + row, shown->cells, shown->count);
}

void paint_lines(Rect area, const Lines *lines)
{
    for (int row = 0; row < MIN((int)lines->len, area.height); row++)
        paint_line(area, row, lines->pdata[row]);
}

void paint_text(Rect area, int row, Style style, const char *text)
{
    paint_line(area, row, line_of(style, text));
}

void paint_clear(Rect area)
{
    Line *blank = line_new();

    line_pad(blank, area.width);
    for (int row = 0; row < area.height; row++)
        paint_line(area, row, blank);
}

/* Paints a piece with these arms, and with those of the piece that is there already, if any. */
static void join(int x, int y, Cell piece, int arms)
{
    const wchar_t *set = piece.letter == '+' ? plain_pieces : pieces;
    gunichar there = picture_letter(x, y);
    const wchar_t *found = there > ' ' ? wcsrchr(set, (wchar_t)there) : NULL;

    piece.letter = (gunichar)set[arms | (found ? (int)(found - set) : 0)];
    picture_put(x, y, &piece, 1);
}

static void paint_edges(Rect frame, Style style)
{
    Cell cross = line_of(style, "┼")->cells[0];
    int right = frame.x + frame.width - 1;
    int bottom = frame.y + frame.height - 1;

    for (int x = frame.x + 1; x < right; x++) {
        join(x, frame.y, cross, ARM_LEFT | ARM_RIGHT);
        join(x, bottom, cross, ARM_LEFT | ARM_RIGHT);
    }
    for (int y = frame.y; y <= bottom; y++) {
        int upright = (y > frame.y ? ARM_UP : 0) | (y < bottom ? ARM_DOWN : 0);
        bool corner = y == frame.y || y == bottom;

        join(frame.x, y, cross, upright | (corner ? ARM_RIGHT : 0));
        join(right, y, cross, upright | (corner ? ARM_LEFT : 0));
    }
}

/* Sets `label` into the edge above or below `inside`, with a space at each side. */
static void paint_label(Rect inside, int y, const Line *label)
{
    Line *spaced = line_of(TONE_PLAIN, " ");

    if (label->width == 0 || inside.width < 1)
        return;
    line_append(spaced, label);
    line_cut(spaced, inside.width + 1);
    line_pad(spaced, spaced->width + 1);
    picture_put(inside.x - 1, y, spaced->cells, spaced->count);
}

Rect paint_frame(Rect frame, Style style, const char *title)
{
    Rect inside = rect_inset(frame, 2, 1);

    paint_edges(frame, style);
    paint_label(inside, frame.y, line_of(TONE_HEADLINE, title));
    return inside;
}

void paint_corner(Rect inside, const Line *label)
{
    if (label->width >= inside.width)
        return;
    rect_take_left(&inside, inside.width - 1 - label->width);
    paint_label(inside, inside.y - 1, label);
}

void paint_foot(Rect inside, const Line *label)
{
    paint_label(inside, inside.y + inside.height, label);
}

void paint_scrollbar(Rect inside, int first, int shown, int count)
{
    if (shown >= count)
        return;
    Rect edge = {inside.x + inside.width + 1, inside.y, 1, inside.height};
    int length = MAX(edge.height * shown / count, 1);
    int start = (int)((int64_t)(edge.height - length) * first / (count - shown));

    for (int row = start; row < start + length; row++)
        paint_text(edge, row, STYLE_ACCENT, "┃");
}
