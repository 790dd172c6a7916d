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

static const char *html_of(const char *text)
{
    return text_scratch_take(g_markup_escape_text(text, -1));
}

/* What would start a list or a heading matters only at the start of a block. */
static void add_markdown(Document *document, const char *text)
{
    bool starts = document->text->len == document->block_start;
    const char *first = starts ? text + strspn(text, " ") : text;
    const char *after_digits = first + strspn(first, "0123456789");
    for (const char *at = first; *at; at++) {
        bool starts_list = starts && at == after_digits && strchr(at == first ? "+-=" : ".)", *at);
        if (starts_list || strchr("\\`*_[]<>|#&~$@", *at) || (*at == ':' && at[1] == '/'))
            g_string_append_c(document->text, '\\');
        g_string_append_c(document->text, *at);
    }
}

static void add_words(Document *document, const char *text)
{
    if (document->format == DOCUMENT_HTML)
        g_string_append(document->text, html_of(text));
    else
        add_markdown(document, text);
}

static void add_link(Document *document, const char *address)
{
    if (document->format == DOCUMENT_HTML)
        g_string_append_printf(document->text, "<a href=\"%s\">%s</a>", html_of(address),
                               html_of(address));
    else
        g_string_append_printf(document->text, "<%s>", address);
}

/* A link may hold brackets in pairs, but does not end in punctuation. */
static void add_text(Document *document, const char *text)
{
    static const char link[] =
        "(\\bhttps?://(?:[^\\s<>\"`()]|\\([^\\s<>\"`()]*\\))+(?<![.,;:!?'”’\\]]))";
    g_autofree char *safe = text_make_safe(text);
    g_auto(GStrv) parts = g_regex_split_simple(link, safe, G_REGEX_CASELESS, 0);
    for (int i = 0; parts[i]; i++)
        (i % 2 ? add_link : add_words)(document, parts[i]);
}

void document_add(Document *document, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    add_text(document, text);
}

static void add_marked(Document *document, const char *text, const char *stars, const char *tag)
{
    bool html = document->format == DOCUMENT_HTML;
    g_string_append(document->text, html ? text_format("<%s>", tag) : stars);
    add_text(document, text);
    g_string_append(document->text, html ? text_format("</%s>", tag) : stars);
}

void document_add_emphasized(Document *document, const char *text)
{
    add_marked(document, text, "*", "em");
}

static void end_block(Document *document, bool list_goes_on)
{
    bool in_list = document->block >= BLOCK_ITEM;
    if (document->format == DOCUMENT_MARKDOWN)
        g_string_append(document->text, in_list && list_goes_on ? "\n" : "\n\n");
    else
        g_string_append(document->text, marks[document->block].html_end);
    if (document->format == DOCUMENT_HTML && in_list != list_goes_on)
        g_string_append(document->text, in_list ? "</ul>\n" : "<ul>\n");
}

static void start_block(Document *document, Block block, const char *text)
{
    g_string_append(document->text, document->format == DOCUMENT_HTML ? marks[block].html_start
                                                                      : marks[block].markdown);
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
    add_marked(document, text, "**", "strong");
}

Document *document_new(DocumentFormat format, const char *title)
{
    Document *document = g_new(Document, 1);
    *document = (Document){.format = format, .text = g_string_new(NULL)};
    if (format == DOCUMENT_HTML)
        g_string_printf(document->text, "%s<title>%s</title>\n", page_start, html_of(title));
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
