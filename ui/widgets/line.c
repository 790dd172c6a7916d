#include "ui/widgets/line.h"

#include "base/text.h"

#include <string.h>

/* What stands for the program's own signs where the locale lacks them. */
static const struct {
    const char *signs;
    const char *plain;
} stand_ins[] = {
    {"−–—·─", "-"}, {"→", "->"}, {"←", "<-"},   {"×✓", "x"},  {"▸›»", ">"},
    {"…", "~"},     {"•", "*"},  {"■█▇▆", "#"}, {"▅▄▃", "="}, {"▂▁", "_"},
    {"│▎", "|"},    {"┃", "#"},  {"≤", "<="},   {"≥", ">="},  {"┌┐└┘├┤┬┴┼", "+"},
};

static void add_cell(Line *line, Style style, gunichar letter, int width)
{
    if (line->count == line->room) {
        line->room = MAX(2 * line->room, 64);
        line->cells = g_renew(Cell, line->cells, line->room);
    }
    line->cells[line->count++] = (Cell){letter, width, style};
    line->width += width;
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

/* The joiner, the choice of a sign's text or emoji form, and the skin tones. Terminals disagree on
 * the width of what these make, and agree on that of its parts. */
static bool shapes_emoji(gunichar letter)
{
    return letter == 0x200D || letter == 0xFE0E || letter == 0xFE0F ||
           (letter >= 0x1F3FB && letter <= 0x1F3FF);
}

static void add_letter(Line *line, Style style, gunichar letter)
{
    int width = picture_letter_width(letter);

    if (shapes_emoji(letter))
        return;
    if (width < 0) {
        g_autofree char *plain = in_ascii(letter);

        for (const char *at = plain; *at; at++)
            add_cell(line, style, *at, 1);
    } else if (width > 0 || line->width > 0) {
        add_cell(line, style, letter, width);
    }
}

static void line_free(Line *line)
{
    g_free(line->cells);
    g_free(line);
}

Line *line_new(void)
{
    return scratch_keep(g_new0(Line, 1), line_free);
}

Line *line_of(Style style, const char *text)
{
    Line *line = line_new();

    line_add(line, style, text);
    return line;
}

void line_add(Line *line, Style style, const char *text)
{
    if (!text)
        return;
    g_autofree char *mended = text_is_safe(text) ? NULL : text_make_safe(text);

    for (const char *at = mended ? mended : text; *at; at = g_utf8_next_char(at))
        add_letter(line, style, g_utf8_get_char(at));
}

void line_addf(Line *line, Style style, const char *format, ...)
{
    FORMATTED(text, format);
    line_add(line, style, text);
}

static int width_of(const Cell *cells, guint count)
{
    int width = 0;

    for (guint i = 0; i < count; i++)
        width += cells[i].width;
    return width;
}

static void append_cells(Line *line, const Line *from, guint start, guint end)
{
    for (guint i = start; i < end; i++)
        add_cell(line, from->cells[i].style, from->cells[i].letter, from->cells[i].width);
}

void line_append(Line *line, const Line *more)
{
    append_cells(line, more, 0, more->count);
}

int line_measure(const char *text)
{
    Line line = {0};

    line_add(&line, TONE_PLAIN, text);
    g_free(line.cells);
    return line.width;
}

int line_widen(int width, const char *text, int most)
{
    int measured = line_measure(text);

    return MAX(width, MIN(measured, most));
}

void line_left(Line *line, Style style, const char *text, int width)
{
    int end = line->width + width;

    if (width <= 0)
        return;
    line_add(line, style, text);
    line_cut(line, end);
    line_pad(line, end);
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
        add_cell(line, TONE_PLAIN, ' ', 1);
}

/* The end of the longest run of cells from `start` that fits in `width`. */
static guint fitting(const Line *line, guint start, int width)
{
    guint end = start;

    while (end < line->count && line->cells[end].width <= width)
        width -= line->cells[end++].width;
    return end;
}

void line_cut(Line *line, int width)
{
    if (line->width <= MAX(width, 0))
        return;
    guint kept = fitting(line, 0, width - 1);
    Style style = line->cells[kept].style & ~STYLE_CURSOR;

    line->width = width_of(line->cells, kept);
    line->count = kept;
    if (width > 0)
        line_add(line, style, "…");
}

void line_skip(Line *line, int columns)
{
    if (columns <= 0 || line->count == 0)
        return;
    guint count = fitting(line, 0, columns);

    if (width_of(line->cells, count) < columns)
        count = fitting(line, 0, columns + 1);
    line->width -= width_of(line->cells, count);
    line->count -= count;
    memmove(line->cells, line->cells + count, line->count * sizeof(Cell));
}

void line_hang(Line *line)
{
    line->hang = line->width;
}

static bool matches_at(const Line *line, guint start, const Line *find)
{
    for (guint i = 0; i < find->count; i++)
        if (g_unichar_tolower(line->cells[start + i].letter) !=
            g_unichar_tolower(find->cells[i].letter))
            return false;
    return true;
}

void line_highlight(Line *line, const char *find)
{
    const Line *wanted = line_of(TONE_PLAIN, find);
    guint length = wanted->count;

    for (guint start = 0; length > 0 && start + length <= line->count; start++)
        if (matches_at(line, start, wanted))
            for (guint i = start; i < start + length; i++)
                line->cells[i].style |= STYLE_REVERSE;
}

Lines *lines_new(void)
{
    return scratch_pointers();
}

Line *lines_add(Lines *lines, Style style, const char *text)
{
    Line *line = line_of(style, text);

    g_ptr_array_add(lines, line);
    return line;
}

void lines_heading(Lines *lines, const char *text)
{
    if (lines->len > 0)
        lines_add(lines, TONE_PLAIN, "");
    lines_add(lines, TONE_HEADLINE, text);
}

void lines_add_section(Lines *lines, const char *heading, const Lines *section)
{
    if (section->len > 0)
        lines_heading(lines, heading);
    lines_append(lines, section);
}

/* Where the row that begins at `start` ends. It takes at least one cell. */
static guint row_end(const Line *line, guint start, int width)
{
    guint end = fitting(line, start, width);

    if (end == line->count)
        return end;
    if (line->joint > start && line->joint <= end &&
        line->width - width_of(line->cells, line->joint + 1) <= width - line->hang)
        return line->joint;
    for (guint space = end; space > start + (end - start) / 3; space--)
        if (line->cells[space].letter == ' ')
            return space;
    return MAX(end, start + 1);
}

Lines *line_wrap(const Line *line, int width)
{
    Lines *rows = lines_new();
    guint start = 0;

    do {
        Line *row = lines_add(rows, TONE_PLAIN, "");

        line_pad(row, start > 0 ? MIN(line->hang, width * 2 / 3) : 0);
        guint end = row_end(line, start, width - row->width);

        append_cells(row, line, start, end);
        start = end;
        while (start < line->count && line->cells[start].letter == ' ')
            start++;
    } while (start < line->count);
    return rows;
}

void lines_add_text(Lines *rows, Style style, const char *text, int width)
{
    lines_append(rows, line_wrap(line_of(style, text), width));
}

Lines *lines_wrap(const Lines *lines, int width)
{
    Lines *rows = lines_new();

    EACH_POINTER (const Line, line, lines)
        lines_append(rows, line_wrap(line, width));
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

Lines *lines_of_text(Style style, const char *text, int width, int count)
{
    Lines *rows = line_wrap(line_of(style, text), width);

    lines_cut(rows, count, width);
    return rows;
}

void lines_append(Lines *lines, const Lines *more)
{
    g_ptr_array_extend(lines, (Lines *)more, NULL, NULL);
}

void lines_append_behind(Lines *lines, Style style, const char *first, const char *rest,
                         const Lines *more)
{
    for (guint i = 0; i < more->len; i++)
        line_append(lines_add(lines, style, i == 0 ? first : rest), more->pdata[i]);
}

Line *lines_add_item(Lines *lines, const char *title, bool selected)
{
    Line *line = lines_add(lines, STYLE_KEY, selected ? "▸ " : "  ");

    line_add(line, selected ? STYLE_KEY | STYLE_REVERSE : TONE_PLAIN, title);
    return line;
}
