#include "exchange/tables/layout.h"

#include "exchange/syntax/rows.h"

/* How far down, and how far in, the headings are looked for. */
enum { TITLE_LINES_MAX = 100, TITLE_BYTES_MAX = 32 * 1024, MARGIN_COLUMNS_MAX = 3 };

/* So many known headings are no accident. */
enum { HEADINGS_MANY = 3 };

/* The rows that are taken of a turned table; in the second half, only those with a meaning. */
enum { TURNED_ROWS_MAX = 400 };

/* Prose may have a line with a heading or two between its commas. So few count only at the top, or
 * over a row of as many cells. */
static int count_in_row(Reading *reading, const char *text, char separator, bool is_first)
{
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    g_auto(Rows) rows = rows_start(text, 1, separator);
    if (!rows_next(&rows))
        return 0;
    int known = 0;
    bool has_name = false;
    guint cells = rows.cells->len;
    for (guint i = 0; i < cells; i++) {
        const char *meaning = headings_meaning(reading, rows.cells->pdata[i]);
        known += meaning != NULL;
        has_name = has_name || text_same(meaning, "name");
    }
    if (!has_name || is_first || known >= HEADINGS_MANY || (separator == '\t' && cells > 1))
        return has_name ? known : 0;
    return cells > 1 && rows_next(&rows) && rows.cells->len == cells ? known : 0;
}

static Layout find_row(Reading *reading, const char *top, char separator)
{
    const char *first = top + strspn(top, " \t\r\n");
    Layout best = {0};
    int line = 1;
    for (const char *at = top; *at && line <= TITLE_LINES_MAX; at = line_after(at), line++) {
        int known = strchr("\r\n", *at) ? 0 : count_in_row(reading, at, separator, at <= first);
        if (known > best.known)
            best = (Layout){known, separator, at - top, line, .is_turned = false};
    }
    return best;
}

static bool has_cell_after(const Rows *rows, guint column)
{
    for (guint i = column + 1; i < rows->cells->len; i++)
        if (*(const char *)rows->cells->pdata[i])
            return true;
    return false;
}

/* What heads the columns of one character's numbers. */
static bool is_measure(const char *cell)
{
    return label_at(
        cell, "Score|Value|Base|Total|Mod|Modifier|Bonus|Save|Regular|Average|Max|Maximum|Current"
              "|Starting");
}

/* The names are in the row that is headed so, or else in the one above the first that is known. A
 * single field counts only if the table has nothing else, since a character may be called Will. */
static Layout find_column(Reading *reading, const char *top, char separator, guint column)
{
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    g_auto(Rows) rows = rows_start(top, 1, separator);
    Layout layout = {.separator = separator, .is_turned = true, .column = column};
    bool is_named = false;
    bool has_measures = false;
    GPtrArray *fields = scratch_pointers();
    int others = 0;
    for (const char *start = top; rows_next(&rows) && rows.line <= TITLE_LINES_MAX;
         start = rows.at) {
        if (!has_cell_after(&rows, column))
            continue;
        const char *meaning = headings_meaning(reading, rows.cells->pdata[column]);
        bool names = text_same(meaning, "name");
        if (fields->len == 0 && !is_named && (names || !meaning)) {
            layout.offset = start + strspn(start, "\r\n") - top;
            layout.line = rows.line;
            is_named = names;
            has_measures = !names && (has_measures || is_measure(rows.cells->pdata[column + 1]));
        } else if (meaning) {
            texts_add_once(fields, meaning);
        } else {
            others++;
        }
    }
    int needed = is_named ? 1 + (others > 0) : MAX(HEADINGS_MANY, others / 2);
    layout.known =
        layout.line && !has_measures && (int)fields->len >= needed ? (int)fields->len + 1 : 0;
    return layout;
}

Layout layout_find(Reading *reading, const char *text, const char *separators)
{
    g_autofree char *top = g_strndup(text, strnlen(text, TITLE_BYTES_MAX));
    Layout best = {0};
    for (const char *separator = separators; *separator; separator++) {
        Layout layout = find_row(reading, top, *separator);
        if (layout.known > best.known ||
            (layout.known && layout.known == best.known && layout.line < best.line))
            best = layout;
    }
    bool may_be_turned = best.known < HEADINGS_MANY;
    for (const char *separator = separators; *separator && may_be_turned; separator++) {
        for (guint column = 0; column < MARGIN_COLUMNS_MAX; column++) {
            Layout layout = find_column(reading, top, *separator, column);
            best = layout.known > best.known ? layout : best;
        }
    }
    return best;
}

/* Gives each of `lines` its next cell, which is number `index`. */
static void turn_row(GPtrArray *lines, const Rows *rows, guint column, guint index)
{
    while (lines->len + column < rows->cells->len) {
        g_autofree char *tabs = g_strnfill(MAX(index, 1) - 1, '\t');
        g_ptr_array_add(lines, g_string_new(tabs));
    }
    for (guint i = 0; i < lines->len; i++) {
        g_string_append(lines->pdata[i], index > 0 ? "\t" : "");
        if (index == 0 && i == 0)
            g_string_append(lines->pdata[i], "Name");
        else if (column + i < rows->cells->len)
            rows_append_cell(lines->pdata[i], rows->cells->pdata[column + i]);
    }
}

const char *layout_turn(Reading *reading, const Layout *layout, const char *text, int line)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    g_auto(Rows) rows = rows_start(text + layout->offset, line, layout->separator);
    for (guint taken = 0; taken < TURNED_ROWS_MAX && rows_next(&rows);) {
        g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
        if (!has_cell_after(&rows, layout->column))
            continue;
        if (taken < TURNED_ROWS_MAX / 2 ||
            headings_meaning(reading, rows.cells->pdata[layout->column]))
            turn_row(lines, &rows, layout->column, taken++);
    }
    if (rows.fault)
        reading_refuse(reading, rows.line, "%s", rows.fault);
    GString *turned = g_string_new(NULL);
    EACH_POINTER (GString, row, lines)
        g_string_append_printf(turned, "%s\n", text_scratch_string(row));
    return text_scratch_string(turned);
}
