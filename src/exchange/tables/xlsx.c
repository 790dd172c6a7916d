/* Excel's workbooks. A cell holds a number, or the index of a shared text; only its style tells a
 * percentage or a date from any other number. */
#include "base/error.h"
#include "base/text.h"
#include "exchange/tables/book.h"

#include <string.h>

enum { SHEETS_MAX = 1000, TEXTS_MAX = 2000000, COLUMN_LETTERS_MAX = 3 };

/* The days from Excel's day 0 to 1970, and the last day that it knows. */
enum { DAYS_TO_1970 = 25569, DAY_MAX = 2958465 };

typedef enum Style { STYLE_PLAIN, STYLE_PERCENT, STYLE_DATE } Style;

typedef struct Workbook {
    Book *book;
    GHashTable *parts;   /* from a relationship's id, or its type, to the name of a part */
    GPtrArray *sheets;   /* names and ids by turns */
    GStringChunk *chunk; /* holds the texts of those two, and of `texts` */
    GPtrArray *texts;
    GHashTable *formats; /* from a number format's id to its Style */
    GByteArray *styles;  /* of Style */
    int64_t row;
} Workbook;

static char *keep(Workbook *workbook, const char *text)
{
    return g_string_chunk_insert(workbook->chunk, text ? text : "");
}

static int64_t number_in(const char *text, int64_t fallback)
{
    int64_t number = 0;
    return text && text_to_number(text, &number) ? CLAMP(number, 0, INT_MAX) : fallback;
}

static bool visit_relationship(const Xml *relationship, void *context)
{
    Workbook *workbook = context;
    const char *target = xml_attribute(relationship, "Target");
    const char *type = xml_attribute(relationship, "Type");
    if (!target)
        return true;
    char *part = keep(workbook, *target == '/' ? target + 1 : text_format("xl/%s", target));
    g_hash_table_insert(workbook->parts, keep(workbook, xml_attribute(relationship, "Id")), part);
    if (type && strchr(type, '/'))
        g_hash_table_insert(workbook->parts, keep(workbook, strrchr(type, '/')), part);
    return true;
}

static bool visit_sheet(const Xml *sheet, void *context)
{
    Workbook *workbook = context;
    const char *state = xml_attribute(sheet, "state");
    if (state && !g_str_equal(state, "visible"))
        return true;
    g_ptr_array_add(workbook->sheets, keep(workbook, xml_attribute(sheet, "name")));
    g_ptr_array_add(workbook->sheets, keep(workbook, xml_attribute(sheet, "id")));
    workbook->book->is_full = workbook->sheets->len > 2 * SHEETS_MAX;
    return !workbook->book->is_full;
}

/* A text may come in runs, each with a font of its own. */
static const char *rich_text(const Xml *item)
{
    GString *text = g_string_new(xml_text(item, "t"));
    EACH_XML (run, item, "r")
        g_string_append(text, xml_text(run, "t") ? xml_text(run, "t") : "");
    g_string_replace(text, "_x000D_", "", 0);
    return text_scratch_string(text);
}

static bool visit_text(const Xml *item, void *context)
{
    Workbook *workbook = context;
    g_ptr_array_add(workbook->texts, keep(workbook, rich_text(item)));
    workbook->book->is_full = workbook->texts->len > TEXTS_MAX;
    return !workbook->book->is_full;
}

/* What is quoted, escaped or in square brackets says nothing of the number. */
static Style style_of_code(const char *code)
{
    for (const char *at = code; at && *at; at++) {
        if (*at == '"' || *at == '[')
            at = strchr(at + 1, *at == '"' ? '"' : ']');
        else if (strchr("\\_*", *at) && at[1])
            at++;
        else if (strchr("%dmyDMY", *at))
            return *at == '%' ? STYLE_PERCENT : STYLE_DATE;
        if (!at)
            break;
    }
    return STYLE_PLAIN;
}

static Style style_of_id(const Workbook *workbook, int64_t id)
{
    void *style = NULL;
    if (g_hash_table_lookup_extended(workbook->formats, GINT_TO_POINTER(id), NULL, &style))
        return GPOINTER_TO_INT(style);
    if (id == 9 || id == 10)
        return STYLE_PERCENT;
    return (id >= 14 && id <= 22) || (id >= 45 && id <= 47) ? STYLE_DATE : STYLE_PLAIN;
}

static bool visit_style(const Xml *style, void *context)
{
    Workbook *workbook = context;
    int64_t id = number_in(xml_attribute(style, "numFmtId"), 0);
    if (g_str_equal(style->name, "numFmt"))
        g_hash_table_insert(workbook->formats, GINT_TO_POINTER(id),
                            GINT_TO_POINTER(style_of_code(xml_attribute(style, "formatCode"))));
    else if (style->parent && g_str_equal(style->parent->name, "cellXfs"))
        g_byte_array_append(workbook->styles, &(guint8){(guint8)style_of_id(workbook, id)}, 1);
    return true;
}

static const char *number_text(const char *stored, Style style)
{
    double number = g_ascii_strtod(stored, NULL);
    if (style == STYLE_DATE && number >= 0 && number <= DAY_MAX) {
        g_autoptr(GDateTime) date =
            g_date_time_new_from_unix_utc(((int64_t)number - DAYS_TO_1970) * 86400);
        return text_scratch_take(g_date_time_format(date, "%Y-%m-%d"));
    }
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(digits, sizeof digits, "%.12g", style == STYLE_PERCENT ? number * 100 : number);
    return text_format("%s%s", digits, style == STYLE_PERCENT ? "%" : "");
}

static const char *cell_text(const Workbook *workbook, const Xml *cell)
{
    const char *type = xml_attribute(cell, "t");
    const char *value = xml_text(cell, "v");
    if (text_same(type, "inlineStr"))
        return rich_text(xml_child(cell, "is"));
    if (!value || !*value)
        return "";
    if (text_same(type, "s")) {
        int64_t index = number_in(value, INT_MAX);
        return index < workbook->texts->len ? workbook->texts->pdata[index] : "#REF!";
    }
    if (text_same(type, "b"))
        return *value == '0' ? "FALSE" : "TRUE";
    if (type && !g_str_equal(type, "n"))
        return value;
    int64_t style = number_in(xml_attribute(cell, "s"), 0);
    return number_text(value,
                       style < workbook->styles->len ? workbook->styles->data[style] : STYLE_PLAIN);
}

/* The column of "AB12", from 0. */
static int64_t column_of(const char *reference)
{
    int64_t column = 0;
    for (int i = 0; i < COLUMN_LETTERS_MAX && g_ascii_isupper(reference[i]); i++)
        column = column * 26 + reference[i] - 'A' + 1;
    return MAX(column, 1) - 1;
}

/* A row or a cell that does not say where it is follows the last. */
static bool visit_row(const Xml *row, void *context)
{
    Workbook *workbook = context;
    workbook->row = number_in(xml_attribute(row, "r"), workbook->row + 1);
    int64_t column = -1;
    EACH_XML (cell, row, "c") {
        if (workbook->book->is_full)
            break;
        const char *reference = xml_attribute(cell, "r");
        column = reference ? column_of(reference) : column + 1;
        book_put(workbook->book, workbook->row - 1, column, cell_text(workbook, cell));
    }
    return !workbook->book->is_full;
}

static bool read_parts(Workbook *workbook, Archive *archive, GError **error)
{
    if (!archive_visit(archive, "xl/_rels/workbook.xml.rels", TEXTS("Relationship"),
                       visit_relationship, workbook, error) ||
        !archive_visit(archive, "xl/workbook.xml", TEXTS("sheet"), visit_sheet, workbook, error))
        return false;
    const char *texts = g_hash_table_lookup(workbook->parts, "/sharedStrings");
    const char *styles = g_hash_table_lookup(workbook->parts, "/styles");
    if ((texts && archive_has(archive, texts) &&
         !archive_visit(archive, texts, TEXTS("si"), visit_text, workbook, error)) ||
        (styles &&
         !archive_visit(archive, styles, TEXTS("numFmt", "xf"), visit_style, workbook, error)))
        return false;
    for (guint i = 0; i < workbook->sheets->len && !workbook->book->is_full; i += 2) {
        const char *part = g_hash_table_lookup(workbook->parts, workbook->sheets->pdata[i + 1]);
        if (!part)
            return error_input(error, "its sheet %s is missing; save it again",
                               text_excerpt(workbook->sheets->pdata[i]));
        book_add_page(workbook->book, workbook->sheets->pdata[i], 1);
        workbook->row = 0;
        if (!archive_visit(archive, part, TEXTS("row"), visit_row, workbook, error))
            return false;
    }
    return true;
}

bool book_read_xlsx(Book *book, Archive *archive, GError **error)
{
    if (!archive_has(archive, "xl/workbook.xml"))
        return false;
    g_autoptr(GHashTable) parts = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) sheets = g_ptr_array_new();
    g_autoptr(GStringChunk) chunk = g_string_chunk_new(4096);
    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    g_autoptr(GHashTable) formats = g_hash_table_new(NULL, NULL);
    g_autoptr(GByteArray) styles = g_byte_array_new();
    Workbook workbook = {book, parts, sheets, chunk, texts, formats, styles, .row = 0};
    read_parts(&workbook, archive, error);
    return true;
}
