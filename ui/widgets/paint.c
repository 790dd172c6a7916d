#include "ui/widgets/paint.h"

#include <curses.h>
#include <wchar.h>

/* With 256 colors, middle shades that read on a dark background and on a light one. */
static const struct {
    short basic, rich;
} inks[STYLE_FRAME + 1] = {
    [TONE_PLAIN] = {-1, -1},
    [TONE_QUIET] = {-1, 244},
    [TONE_GOOD] = {COLOR_GREEN, 29},
    [TONE_WARN] = {COLOR_YELLOW, 172},
    [TONE_BAD] = {COLOR_RED, 167},
    [TONE_HEADLINE] = {-1, -1},
    [TONE_NOTE] = {COLOR_MAGENTA, 134},
    [STYLE_ACCENT] = {COLOR_CYAN, 32},
    [STYLE_FRAME] = {-1, 243},
};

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

static bool has_rich_colors(void)
{
    return COLORS >= 256;
}

void paint_start(void)
{
    const char *no_color = g_getenv("NO_COLOR");

    if ((no_color && *no_color) || !has_colors())
        return;
    start_color();
    use_default_colors();
    for (int ink = TONE_QUIET; ink <= (int)STYLE_FRAME; ink++)
        init_pair((short)ink, (short)(has_rich_colors() ? inks[ink].rich : inks[ink].basic), -1);
}

static short pair_of(Style style)
{
    Style ink = style & STYLE_INK;

    return (short)(COLORS > 0 && ink != TONE_HEADLINE ? ink : 0);
}

static attr_t attributes_of(Style style)
{
    Style ink = style & STYLE_INK;
    attr_t attributes = A_NORMAL;

    if ((ink == TONE_QUIET || ink == STYLE_FRAME) && !has_rich_colors())
        attributes |= A_DIM;
    else if (style & STYLE_BOLD || ink == TONE_HEADLINE)
        attributes |= A_BOLD;
    if (style & STYLE_REVERSE)
        attributes |= A_REVERSE;
    if (style & STYLE_UNDERLINE)
        attributes |= A_UNDERLINE;
    return attributes;
}

static void put(Style style, wchar_t letter)
{
    attr_set(attributes_of(style), pair_of(style), NULL);
    addnwstr(&letter, 1);
}

/* While a picture is painted, the cursor's place waits in curses' virtual screen. */
static void hide_cursor(void)
{
    leaveok(newscr, TRUE);
}

static void place_cursor(int y, int x)
{
    leaveok(newscr, FALSE);
    wmove(newscr, y, x);
}

Rect paint_begin(void)
{
    erase();
    hide_cursor();
    return (Rect){0, 0, COLS, LINES};
}

void paint_finish(void)
{
    bool wanted = !is_leaveok(newscr);

    move(wanted ? getcury(newscr) : LINES - 1, wanted ? getcurx(newscr) : 0);
    if (!wanted)
        curs_set(0);
    refresh();
    if (wanted)
        curs_set(1);
}

static void put_cells(int y, int x, const Line *line)
{
    if (move(y, x) == ERR)
        return;
    for (guint i = 0; i < line->cells->len; i++) {
        const Cell *cell = &g_array_index(line->cells, Cell, i);

        if (cell->style & STYLE_CURSOR && cell->width > 0)
            place_cursor(y, x);
        put(cell->style, (wchar_t)cell->letter);
        x += cell->width;
    }
}

void paint_line(Rect area, int row, const Line *line)
{
    if (row < 0 || row >= area.height)
        return;
    if (line->width <= area.width) {
        put_cells(area.y + row, area.x, line);
        return;
    }
    g_autoptr(Line) shorter = line_new();

    line_append(shorter, line);
    line_cut(shorter, area.width);
    put_cells(area.y + row, area.x, shorter);
}

void paint_lines(Rect area, const Lines *lines)
{
    for (int row = 0; row < (int)lines->len; row++)
        paint_line(area, row, lines->pdata[row]);
}

void paint_text(Rect area, int row, Style style, const char *text)
{
    g_autoptr(Line) line = line_new();

    line_add(line, style, text);
    paint_line(area, row, line);
}

void paint_clear(Rect area)
{
    g_autoptr(Line) blank = line_new();

    line_pad(blank, area.width);
    for (int row = 0; row < area.height; row++)
        paint_line(area, row, blank);
}

void paint_fade(void)
{
    for (int y = 0; y < LINES; y++)
        mvchgat(y, 0, -1, attributes_of(TONE_QUIET), pair_of(TONE_QUIET), NULL);
    hide_cursor();
}

/* Adds arms to the piece of a frame that is there already, if any. */
static void join(int y, int x, Style style, int arms)
{
    const wchar_t *set = wcwidth(pieces[ARM_UP]) == 1 ? pieces : plain_pieces;
    wchar_t there[CCHARW_MAX + 1] = L"";

    if (mvinnwstr(y, x, there, 1) == ERR)
        return;
    const wchar_t *piece = there[0] ? wcsrchr(set, there[0]) : NULL;

    put(style, set[arms | (piece ? (int)(piece - set) : 0)]);
}

static void paint_edges(Rect frame, Style style)
{
    int right = frame.x + frame.width - 1;
    int bottom = frame.y + frame.height - 1;

    for (int x = frame.x + 1; x < right; x++) {
        join(frame.y, x, style, ARM_LEFT | ARM_RIGHT);
        join(bottom, x, style, ARM_LEFT | ARM_RIGHT);
    }
    for (int y = frame.y + 1; y < bottom; y++) {
        join(y, frame.x, style, ARM_UP | ARM_DOWN);
        join(y, right, style, ARM_UP | ARM_DOWN);
    }
    join(frame.y, frame.x, style, ARM_DOWN | ARM_RIGHT);
    join(frame.y, right, style, ARM_DOWN | ARM_LEFT);
    join(bottom, frame.x, style, ARM_UP | ARM_RIGHT);
    join(bottom, right, style, ARM_UP | ARM_LEFT);
}

/* Sets `label` into an edge, with a space at each side. */
static void paint_label(int y, int x, int width, const Line *label)
{
    g_autoptr(Line) spaced = line_new();

    if (label->width == 0 || width < 1)
        return;
    line_pad(spaced, 1);
    line_append(spaced, label);
    line_cut(spaced, width + 1);
    line_pad(spaced, spaced->width + 1);
    put_cells(y, x - 1, spaced);
}

Rect paint_frame(Rect frame, Style style, const char *title)
{
    Rect inside = {frame.x + 2, frame.y + 1, MAX(frame.width - 4, 0), MAX(frame.height - 2, 0)};
    g_autoptr(Line) label = line_new();

    paint_edges(frame, style);
    line_add(label, TONE_HEADLINE, title);
    paint_label(frame.y, inside.x, inside.width, label);
    return inside;
}

void paint_corner(Rect inside, const Line *label)
{
    if (label->width < inside.width)
        paint_label(inside.y - 1, inside.x + inside.width - 1 - label->width, label->width, label);
}

void paint_foot(Rect inside, const Line *label)
{
    paint_label(inside.y + inside.height, inside.x, inside.width, label);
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
