#include "exchange/tables/book.h"

#include "exchange/reading/sheet.h"
#include "exchange/syntax/plain.h"
#include "exchange/syntax/rows.h"

#include <string.h>

/* What a page costs besides its text. */
enum { PAGE_BYTES = 1024 };

enum { CELLS_MAX = 2000000 };

Book book_start(void)
{
    return (Book){.pages = g_array_new(false, false, sizeof(Page))};
}

void book_clear(Book *book)
{
    EACH_ITEM (Page, page, book->pages) {
        g_free(page->name);
        g_string_free(page->text, true);
    }
    g_array_unref(book->pages);
}

static bool has_room(Book *book, int64_t bytes)
{
    book->size += bytes;
    book->is_full = book->is_full || book->cells > CELLS_MAX ||
                    book->size > (size_t)IMPORT_MEBIBYTES_MAX * 1024 * 1024;
    return !book->is_full;
}

const char *book_add_page(Book *book, const char *name, int line)
{
    if (!has_room(book, PAGE_BYTES + (name ? (int64_t)strlen(name) : 0)))
        return NULL;
    Page page = {g_strdup(name), line, g_string_new(NULL)};
    g_array_append_val(book->pages, page);
    book->row = book->column = 0;
    book->has_cell = false;
    return page.name;
}

void book_put(Book *book, int64_t row, int64_t column, const char *text)
{
    bool is_later =
        row > book->row || (row == book->row && column >= book->column + book->has_cell);
    int64_t tabs = row > book->row ? column : column - book->column;
    if (!*text || !is_later || !has_room(book, row - book->row + tabs + (int64_t)strlen(text) + 1))
        return;
    GString *page = g_array_index(book->pages, Page, book->pages->len - 1).text;
    for (; book->row < row; book->row++)
        g_string_append_c(page, '\n');
    for (; tabs > 0; tabs--)
        g_string_append_c(page, '\t');
    rows_append_cell(page, text);
    book->column = (int)column;
    book->has_cell = true;
    book->cells++;
}

static size_t line_length(const char *line)
{
    return strcspn(line, "\r\n");
}

static bool has_bar(const char *line)
{
    return memchr(line, '|', line_length(line));
}

static bool is_rule(const char *line)
{
    size_t length = line_length(line);
    return strspn(line, "|-: \t>") >= length && has_bar(line) && memchr(line, '-', length);
}

/* A bar that is escaped, or that stands in a wiki's link, parts no cells. */
static const char *cell_end(const char *at, const char *end)
{
    bool in_link = false;
    for (; at < end && (*at != '|' || in_link); at++) {
        if (*at == '\\' && at + 1 < end)
            at++;
        else if ((*at == '[' || *at == ']') && at[1] == *at)
            in_link = *at == '[';
    }
    return at;
}

static void put_row(Book *book, int row, const char *line)
{
    const char *end = line + line_length(line);
    const char *at = line + strspn(line, "> \t");
    at += *at == '|';
    for (int column = 0; at < end && !book->is_full; column++) {
        const char *after = cell_end(at, end);
        g_autofree char *cell = g_strndup(at, after - at);
        g_autofree char *plain = plain_phrase(cell);
        book_put(book, row, column, plain);
        at = after + 1;
    }
}

/* A table is a row, a rule such as |---|---|, and then rows for as long as they have bars. */
void book_read_markdown(Book *book, const char *text)
{
    int first = 0; /* the line of this table's headings, or 0 outside a table */
    int number = 1;
    for (const char *line = text; *line && !book->is_full; line = line_after(line), number++) {
        if (!has_bar(line)) {
            first = 0;
        } else if (!first && is_rule(line_after(line))) {
            first = number;
            book_add_page(book, NULL, first);
        }
        if (first && !is_rule(line))
            put_row(book, number - first, line);
    }
}
