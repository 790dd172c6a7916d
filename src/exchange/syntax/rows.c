#include "exchange/syntax/rows.h"

#include <string.h>

enum { CELLS_MAX = 16384 };

const char *line_after(const char *at)
{
    at += strcspn(at, "\r\n");
    at += *at == '\r';
    return at + (*at == '\n');
}

Rows rows_start(const char *text, int line, char separator)
{
    Rows rows = {.cells = g_ptr_array_new_with_free_func(g_free), .at = text, .next_line = line};
    csv_init(&rows.parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&rows.parser, (unsigned char)separator);
    csv_set_realloc_func(&rows.parser, g_realloc);
    csv_set_blk_size(&rows.parser, (size_t)64 * 1024); /* the step by which its buffer grows */
    return rows;
}

void rows_clear(Rows *rows)
{
    csv_free(&rows->parser);
    g_ptr_array_unref(rows->cells);
}

static void add_cell(void *text, size_t length, void *context)
{
    Rows *rows = context;
    if (rows->cells->len == CELLS_MAX)
        rows->fault = "the row passes the limit of 16,384 cells; delete some columns";
    else
        g_ptr_array_add(rows->cells, g_strndup(text ? text : "", length));
}

static void end_row(int terminator G_GNUC_UNUSED, void *context)
{
    ((Rows *)context)->complete = true;
}

/* Where no cell starts with a quote, a quote is a letter, as in 5'4". */
static bool has_quoted_cell(const char *line, const char *end, char separator)
{
    bool at_start = true;
    for (const char *at = line; at < end; at++) {
        if (*at == '"' && at_start)
            return true;
        at_start = *at == separator || (at_start && (*at == ' ' || *at == '\t'));
    }
    return false;
}

static void read_line(Rows *rows)
{
    const char *line = rows->at;
    rows->at = line_after(line);
    rows->next_line++;
    size_t length = rows->at - line;
    if (csv_parse(&rows->parser, line, length, add_cell, end_row, rows) != length)
        rows->fault = "a quote is out of place; inside a quoted cell, write it twice";
    else if (!*rows->at && csv_fini(&rows->parser, add_cell, end_row, rows) != 0)
        rows->fault = "a quote is opened and never closed; close it";
}

bool rows_next(Rows *rows)
{
    g_ptr_array_set_size(rows->cells, 0);
    rows->complete = false;
    while (*rows->at && !rows->complete && !rows->fault) {
        rows->line = rows->next_line;
        char separator = (char)csv_get_delim(&rows->parser);
        bool quoted = has_quoted_cell(rows->at, line_after(rows->at), separator);
        csv_set_quote(&rows->parser, quoted ? '"' : '\0');
        do
            read_line(rows);
        while (quoted && *rows->at && !rows->complete && !rows->fault);
    }
    return rows->complete && !rows->fault;
}

void rows_append_cell(GString *line, const char *text)
{
    const char *quote = strchr(text, '"') ? "\"" : "";
    g_string_append(line, quote);
    for (; *text; text++) {
        g_string_append_c(line, strchr("\t\r\n", *text) ? ' ' : *text);
        g_string_append(line, *text == '"' ? quote : "");
    }
    g_string_append(line, quote);
}
