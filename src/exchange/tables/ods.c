/* OpenDocument's workbooks. Like rows and like cells are written once, with a count. */
#include "base/each.h"
#include "base/text.h"
#include "exchange/tables/book.h"

#include <string.h>

typedef struct Workbook {
    Book *book;
    GHashTable *hidden; /* the names of the styles that hide a sheet */
    const char *sheet;  /* the name of the one being read, or NULL */
    int64_t row;
} Workbook;

static int64_t count_of(const Xml *element, const char *attribute)
{
    const char *text = xml_attribute(element, attribute);
    int64_t count = 0;
    return text && text_to_number(text, &count) ? CLAMP(count, 1, INT_MAX) : 1;
}

/* An element with nothing in it is a space, a tab or a line break. */
static void append_text(GString *text, const Xml *element)
{
    const char *own = element->text ? element->text->str : "";
    size_t done = 0;
    for (const Xml *child = element->first; child; child = child->next) {
        g_string_append_len(text, own + done, (gssize)(child->offset - done));
        done = child->offset;
        append_text(text, child);
    }
    g_string_append(text, element->text || element->first ? own + done : " ");
}

/* A number is taken as it is stored, and all else as it is shown. */
static const char *cell_text(const Xml *cell)
{
    const char *type = xml_attribute(cell, "value-type");
    const char *value = xml_attribute(cell, "value");
    if (xml_attribute(cell, "date-value"))
        return xml_attribute(cell, "date-value");
    if (xml_attribute(cell, "boolean-value"))
        return xml_attribute(cell, "boolean-value");
    if (value && text_same(type, "float") && !strchr(value, '.'))
        return value;
    GString *text = g_string_new(NULL);
    EACH_XML (paragraph, cell, "p")
        append_text(text->len ? g_string_append_c(text, ' ') : text, paragraph);
    if (value && text->len == 0)
        g_string_append(text, value);
    return text_scratch_string(text);
}

/* A text, and the columns that it fills. */
typedef struct Filled {
    const char *text;
    int64_t start, end;
} Filled;

static GArray *find_filled(const Xml *row)
{
    GArray *cells = g_array_new(false, false, sizeof(Filled));
    Filled filled = {0};
    for (const Xml *cell = row->first; cell; cell = cell->next) {
        filled = (Filled){cell_text(cell), filled.end,
                          filled.end + count_of(cell, "number-columns-repeated")};
        if (*filled.text)
            g_array_append_val(cells, filled);
    }
    return cells;
}

static void put_row(Book *book, int64_t row, const GArray *cells)
{
    EACH_ITEM (const Filled, cell, cells)
        for (int64_t column = cell->start; column < cell->end && !book->is_full; column++)
            book_put(book, row, column, cell->text);
}

static void read_row(Workbook *workbook, const Xml *row)
{
    const Xml *table = row;
    while (table && !g_str_equal(table->name, "table"))
        table = table->parent;
    const char *name = xml_attribute(table, "name");
    const char *style = xml_attribute(table, "style-name");
    if (!name || (style && g_hash_table_contains(workbook->hidden, style)))
        return;
    if (g_strcmp0(name, workbook->sheet) != 0) {
        workbook->sheet = book_add_page(workbook->book, name, 1);
        workbook->row = 0;
    }
    int64_t end = workbook->row + count_of(row, "number-rows-repeated");
    g_autoptr(GArray) cells = find_filled(row);
    while (cells->len > 0 && workbook->row < end && !workbook->book->is_full)
        put_row(workbook->book, workbook->row++, cells);
    workbook->row = end;
}

static bool visit(const Xml *record, void *context)
{
    Workbook *workbook = context;
    if (g_str_equal(record->name, "table-row"))
        read_row(workbook, record);
    else if (text_same(xml_attribute(record, "display"), "false") &&
             xml_attribute(record->parent, "name"))
        g_hash_table_add(workbook->hidden, g_strdup(xml_attribute(record->parent, "name")));
    return !workbook->book->is_full;
}

bool book_read_ods(Book *book, Archive *archive, GError **error)
{
    g_autofree char *type = archive_read(archive, "mimetype", &(size_t){0}, NULL);
    if (!type || !g_str_has_prefix(type, "application/vnd.oasis.opendocument.spreadsheet"))
        return false;
    g_autoptr(GHashTable) hidden = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Workbook workbook = {.book = book, .hidden = hidden};
    archive_visit(archive, "content.xml", TEXTS("table-row", "table-properties"), visit, &workbook,
                  error);
    return true;
}
