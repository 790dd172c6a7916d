#include "exchange/story/document.h"

#include "base/text.h"

#include <string.h>

struct Document {
    DocumentFormat format;
    GString *text;
    Block block;
    gsize block_start; /* where its own text begins */
};

static const char page_start[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<style>\n"
    "@page { margin: 18mm; }\n"
    "body { max-width: 42em; margin: 2em auto; padding: 0 1em; color: #1b1715; background: #fff;\n"
    "  font: 11pt/1.45 Palatino, 'Palatino Linotype', Georgia, serif; overflow-wrap: anywhere; }\n"
    "h1 { margin: 0 0 .5em; padding-bottom: .2em; border-bottom: 3px double #7a1f1f;\n"
    "  font-size: 1.8em; font-weight: normal; }\n"
    "h2 { margin: 1.1em 0 .2em; color: #7a1f1f; font-size: 1.1em; font-variant: small-caps;\n"
    "  letter-spacing: .03em; break-after: avoid; }\n"
    "p, ul { margin: .4em 0; } p, li { break-inside: avoid; } ul { padding-left: 1.2em; }\n"
    "li.sub { margin-left: 1.2em; list-style: circle; } a { color: inherit; }\n"
    "@media print { body { max-width: none; margin: 0; padding: 0; } }\n"
    "</style>\n";

static const struct {
    const char *markdown, *html_start, *html_end;
} marks[] = {
    [BLOCK_TITLE] = {"# ", "<h1>", "</h1>\n"},
    [BLOCK_HEADING] = {"## ", "<h2>", "</h2>\n"},
    [BLOCK_PARAGRAPH] = {"", "<p>", "</p>\n"},
    [BLOCK_ITEM] = {"- ", "<li>", "</li>\n"},
    [BLOCK_SUBITEM] = {"  - ", "<li class=\"sub\">", "</li>\n"},
};

/* Appends whichever suits the document, as it is. */
static void put(Document *document, const char *markdown, const char *html)
{
    g_string_append(document->text, document->format == DOCUMENT_HTML ? html : markdown);
}

static const char *html_of(const char *text)
{
    return text_scratch_take(g_markup_escape_text(text, -1));
}

/* What would start a list or a heading matters only at the start of a block. */
static const char *markdown_of(const char *text, bool starts_block)
{
    GString *escaped = g_string_new(NULL);
    const char *first = starts_block ? text + strspn(text, " ") : text;
    const char *after_digits = first + strspn(first, "0123456789");
    for (const char *at = first; *at; at++) {
        bool starts_list =
            starts_block && at == after_digits && strchr(at == first ? "+-=" : ".)", *at);
        if (starts_list || strchr("\\`*_[]<>|#&~$@", *at) || (*at == ':' && at[1] == '/'))
            g_string_append_c(escaped, '\\');
        g_string_append_c(escaped, *at);
    }
    return text_scratch_string(escaped);
}

/* A link may hold brackets in pairs, but does not end in punctuation. */
static void add_text(Document *document, const char *text)
{
    static const char link[] =
        "(\\bhttps?://(?:[^\\s<>\"`()]|\\([^\\s<>\"`()]*\\))+(?<![.,;:!?'”’\\]]))";
    g_autofree char *safe = text_make_safe(text);
    g_auto(GStrv) parts = g_regex_split_simple(link, safe, G_REGEX_CASELESS, 0);
    for (int i = 0; parts[i]; i++) {
        const char *html = html_of(parts[i]);
        if (i % 2) /* every other part is a link */
            put(document, text_format("<%s>", parts[i]),
                text_format("<a href=\"%s\">%s</a>", html, html));
        else
            put(document, markdown_of(parts[i], document->text->len == document->block_start),
                html);
    }
}

void document_add(Document *document, const char *format, ...)
{
    FORMATTED(text, format);
    add_text(document, text);
}

void document_add_emphasized(Document *document, const char *text)
{
    put(document, "*", "<em>");
    add_text(document, text);
    put(document, "*", "</em>");
}

static void end_block(Document *document, bool list_goes_on)
{
    bool in_list = document->block >= BLOCK_ITEM;
    put(document, in_list && list_goes_on ? "\n" : "\n\n", marks[document->block].html_end);
    if (in_list != list_goes_on)
        put(document, "", in_list ? "</ul>\n" : "<ul>\n");
}

static void start_block(Document *document, Block block, const char *text)
{
    put(document, marks[block].markdown, marks[block].html_start);
    document->block = block;
    document->block_start = document->text->len;
    add_text(document, text);
}

void document_start(Document *document, Block block, const char *text)
{
    end_block(document, block >= BLOCK_ITEM);
    start_block(document, block, text);
}

void document_start_strong(Document *document, Block block, const char *text)
{
    document_start(document, block, "");
    put(document, "**", "<strong>");
    add_text(document, text);
    put(document, "**", "</strong>");
}

Document *document_new(DocumentFormat format, const char *title)
{
    Document *document = g_new(Document, 1);
    *document = (Document){.format = format, .text = g_string_new(NULL)};
    put(document, "", text_format("%s<title>%s</title>\n", page_start, html_of(title)));
    start_block(document, BLOCK_TITLE, title);
    return document;
}

char *document_finish(Document *document)
{
    end_block(document, false);
    GString *text = document->text;
    if (document->format == DOCUMENT_HTML)
        g_string_append(text, "</html>\n");
    else
        g_string_truncate(text, text->len - 1);
    g_free(document);
    return g_string_free(text, FALSE);
}

const char *document_full_stop(const char *text)
{
    return g_regex_match_simple("(^|[.!?…。][\"”’)]?)$", text, 0, 0) ? text
                                                                     : text_format("%s.", text);
}

const char *document_sentence(const char *text)
{
    return document_full_stop(g_str_has_prefix(text, "http") ? text : text_capital(text));
}
