/* A document for people to read, as Markdown or as a page of HTML that prints well. Whatever text
 * is put in it stays text, except that a bare link stays a link. */
#pragma once

#include <glib.h>

typedef enum DocumentFormat { DOCUMENT_MARKDOWN, DOCUMENT_HTML } DocumentFormat;

typedef enum Block { BLOCK_TITLE, BLOCK_HEADING, BLOCK_PARAGRAPH, BLOCK_ITEM, BLOCK_SUBITEM } Block;

typedef struct Document Document;

/* It starts with its title. */
Document *document_new(DocumentFormat format, const char *title);

/* Each ends the block before, and starts another with `text`, which may be "". */
void document_start(Document *document, Block block, const char *text);
void document_start_strong(Document *document, Block block, const char *text);

/* Each adds to the present block. */
void document_add(Document *document, const char *format, ...) G_GNUC_PRINTF(2, 3);
void document_add_emphasized(Document *document, const char *text);

/* Frees it, and returns its text. */
char *document_finish(Document *document);

/* `text` with a full stop, unless it has one; and with a capital too. */
const char *document_full_stop(const char *text);
const char *document_sentence(const char *text);
