#include "ui/widgets/line.h"

#include "base/text.h"

#include <wchar.h>

/* What stands for the program's own signs where the locale lacks them. */
static const struct {
    const char *signs;
    const char *plain;
} stand_ins[] = {
    {"−–—·─", "-"}, {"→", "->"}, {"←", "<-"},   {"×✓", "x"},  {"▸›»", ">"},
    {"…", "~"},     {"•", "*"},  {"■█▇▆", "#"}, {"▅▄▃", "="}, {"▂▁", "_"},
    {"│▎", "|"},    {"┃", "#"},  {"≤", "<="},   {"≥", ">="},  {"┌┐└┘├┤┬┴┼", "+"},
};

static Cell *cell_at(const Line *line, guint index)
{
    return &g_array_index(line->cells, Cell, index);
}

static void add_cell(Line *line, Cell cell)
{
    g_array_append_val(line->cells, cell);
    line->width += cell.width;
}

static char *in_ascii(gunichar letter)
{
    char text[8] = "";

    for (size_t i = 0; i < G_N_ELEMENTS(stand_ins); i++)
        if (g_utf8_strchr(stand_ins[i].signs, -1, letter))
            return g_strdup(stand_ins[i].plain);
    g_unichar_to_utf8(letter, text);
    return g_unichar_iszerowidth(letter) ? g_strdup("") : g_str_to_ascii(text, "C");
}

static void add_letter(Line *line, Style style, gunichar letter)
{
    int width = wcwidth((wchar_t)letter);

    if (width < 0) {
        g_autofree char *plain = in_ascii(letter);

        for (const char *at = plain; *at; at++)
            add_cell(line, (Cell){(guchar)*at, 1, (guint8)style});
    } else if (width > 0 || line->width > 0) {
        add_cell(line, (Cell){letter, (guint8)width, (guint8)style});
    }
}

Line *line_new(void)
{
    Line *line = g_new0(Line, 1);

    line->cells = g_array_sized_new(FALSE, FALSE, sizeof(Cell), 64);
    return line;
}

void line_free(Line *line)
{
    g_array_unref(line->cells);
    g_free(line);
}

void line_add(Line *line, Style style, const char *text)
{
    g_autofree char *safe = text_make_safe(text ? text : "");

    for (const char *at = safe; *at; at = g_utf8_next_char(at))
        add_letter(line, style, g_utf8_get_char(at));
}

void line_addf(Line *line, Style style, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    line_add(line, style, text);
}

static void append_cells(Line *line, const Line *from, guint start, guint end)
{
    for (guint i = start; i < end; i++)
        add_cell(line, *cell_at(from, i));
}

void line_append(Line *line, const Line *more)
{
    append_cells(line, more, 0, more->cells->len);
}

int line_measure(const char *text)
{
    g_autoptr(Line) line = line_new();

    line_add(line, TONE_PLAIN, text);
    return line->width;
}

void line_left(Line *line, Style style, const char *text, int width)
{
    g_autoptr(Line) column = line_new();

    line_add(column, style, text);
    line_cut(column, width);
    line_pad(column, width);
    line_append(line, column);
}

void line_right(Line *line, Style style, const char *text, int width)
{
    int end = line->width + width;

    line_pad(line, end - line_measure(text));
    line_left(line, style, text, end - line->width);
}

void line_pad(Line *line, int column)
{
    while (line->width < column)
        add_cell(line, (Cell){' ', 1, TONE_PLAIN});
}

/* The end of the longest run of cells from `start` that fits in `width`. */
static guint fitting(const Line *line, guint start, int width)
{
    guint end = start;

    while (end < line->cells->len && cell_at(line, end)->width <= width)
        width -= cell_at(line, end++)->width;
    return end;
}

static int width_of(const Line *line, guint count)
{
    int width = 0;

    for (guint i = 0; i < count; i++)
        width += cell_at(line, i)->width;
    return width;
}

void line_cut(Line *line, int width)
{
    if (line->width <= MAX(width, 0))
        return;
    guint kept = fitting(line, 0, width - 1);
    Style style = cell_at(line, kept)->style & ~STYLE_CURSOR;

    line->width = width_of(line, kept);
    g_array_set_size(line->cells, kept);
    if (width > 0)
        line_add(line, style, "…");
}

void line_skip(Line *line, int columns)
{
    if (columns <= 0)
        return;
    guint count = fitting(line, 0, columns);

    if (width_of(line, count) < columns)
        count = fitting(line, 0, columns + 1);
    line->width -= width_of(line, count);
    g_array_remove_range(line->cells, 0, count);
}

void line_hang(Line *line)
{
    line->hang = line->width;
}

static bool matches_at(const Line *line, guint start, const Line *find)
{
    for (guint i = 0; i < find->cells->len; i++)
        if (g_unichar_tolower(cell_at(line, start + i)->letter) !=
            g_unichar_tolower(cell_at(find, i)->letter))
            return false;
    return true;
}

void line_highlight(Line *line, const char *find)
{
    g_autoptr(Line) wanted = line_new();

    line_add(wanted, TONE_PLAIN, find);
    guint length = wanted->cells->len;

    for (guint start = 0; length > 0 && start + length <= line->cells->len; start++)
        if (matches_at(line, start, wanted))
            for (guint i = start; i < start + length; i++)
                cell_at(line, i)->style |= STYLE_REVERSE;
}

void line_pointer(Line *line, bool selected)
{
    line_add(line, STYLE_KEY, selected ? "▸ " : "  ");
}

Lines *lines_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)line_free);
}

Line *lines_add(Lines *lines, Style style, const char *text)
{
    Line *line = line_new();

    line_add(line, style, text);
    g_ptr_array_add(lines, line);
    return line;
}

void lines_heading(Lines *lines, const char *text)
{
    if (lines->len > 0)
        lines_add(lines, TONE_PLAIN, "");
    lines_add(lines, TONE_HEADLINE, text);
}

/* Where the row that begins at `start` ends. It takes at least one cell. */
static guint row_end(const Line *line, guint start, int width)
{
    guint end = fitting(line, start, width);

    if (end == line->cells->len)
        return end;
    if (line->joint > start && line->joint <= end &&
        line->width - width_of(line, line->joint + 1) <= width - line->hang)
        return line->joint;
    for (guint space = end; space > start + (end - start) / 3; space--)
        if (cell_at(line, space)->letter == ' ')
            return space;
    return MAX(end, start + 1);
}

void lines_add_wrapped(Lines *rows, const Line *line, int width)
{
    guint start = 0;

    do {
        Line *row = lines_add(rows, TONE_PLAIN, "");

        line_pad(row, start > 0 ? MIN(line->hang, width * 2 / 3) : 0);
        guint end = row_end(line, start, width - row->width);

        append_cells(row, line, start, end);
        start = end;
        while (start < line->cells->len && cell_at(line, start)->letter == ' ')
            start++;
    } while (start < line->cells->len);
}

void lines_add_text(Lines *rows, Style style, const char *text, int width)
{
    g_autoptr(Line) line = line_new();

    line_add(line, style, text);
    lines_add_wrapped(rows, line, width);
}

Lines *lines_wrap(const Lines *lines, int width)
{
    Lines *rows = lines_new();

    for (guint i = 0; i < lines->len; i++)
        lines_add_wrapped(rows, lines->pdata[i], width);
    return rows;
}

void lines_cut(Lines *lines, int count, int width)
{
    if ((int)lines->len <= count)
        return;
    g_ptr_array_set_size(lines, MAX(count, 0));
    if (count > 0) {
        line_add(lines->pdata[count - 1], TONE_QUIET, " …");
        line_cut(lines->pdata[count - 1], width);
    }
}
