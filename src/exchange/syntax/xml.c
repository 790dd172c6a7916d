#include "exchange/syntax/xml.h"

#include "base/error.h"
#include "base/scratch.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

enum { DEPTH_MAX = 100, RECORD_PARTS_MAX = 250000 };
enum { MARKUP_BYTES_MAX = 32 * 1024 * 1024, CHUNK_BYTES = 256 * 1024 };

typedef struct Parser {
    XML_Parser expat;
    const char *const *records;
    XmlVisitor visit;
    void *context;
    Xml *open;   /* the innermost element whose end has not come */
    Xml *record; /* or NULL outside one */
    int depth;
    size_t parts; /* the elements and attributes in memory */
    bool stopped;
    const char *fault;
} Parser;

/* What Expat may still ask for. It keeps each name that it meets and the whole of a tag, and uses
 * its memory again rather than free it. Its allocator takes no context. */
static size_t expat_room;

static void *expat_realloc(void *old, size_t size)
{
    if (size > expat_room)
        return NULL;
    expat_room -= size;
    return realloc(old, size);
}

static void *expat_malloc(size_t size)
{
    return expat_realloc(NULL, size);
}

/* Returns the number of its parts. */
static size_t element_free(Xml *element)
{
    size_t parts = 1 + g_strv_length(element->attributes) / 2;
    while (element->first) {
        Xml *child = element->first;
        element->first = child->next;
        parts += element_free(child);
    }
    g_free(element->name);
    g_strfreev(element->attributes);
    if (element->text)
        g_string_free(element->text, true);
    g_free(element);
    return parts;
}

static void stop(Parser *parser, const char *fault)
{
    parser->stopped = true;
    parser->fault = fault;
    XML_StopParser(parser->expat, false);
}

static char *local_name(const char *name)
{
    const char *colon = strrchr(name, ':');
    return g_strdup(colon ? colon + 1 : name);
}

static void start_element(void *data, const char *name, const char **attributes)
{
    Parser *parser = data;
    size_t count = g_strv_length((char **)attributes);
    if (parser->depth == DEPTH_MAX)
        stop(parser, "passes the limit of 100 levels of nesting");
    else if (parser->parts + count / 2 >= RECORD_PARTS_MAX)
        stop(parser, "passes the limit of 250,000 elements and attributes in one record");
    if (parser->stopped)
        return;
    Xml *parent = parser->open;
    Xml *element = g_new(Xml, 1);
    *element = (Xml){
        .name = local_name(name),
        .attributes = g_new0(char *, count + 1),
        .line = (int)XML_GetCurrentLineNumber(parser->expat),
        .parent = parent,
        .offset = parent && parent->text ? parent->text->len : 0,
    };
    for (size_t i = 0; i < count; i++)
        element->attributes[i] = i % 2 ? g_strdup(attributes[i]) : local_name(attributes[i]);
    parser->parts += 1 + count / 2;
    parser->depth++;
    parser->open = element;
    if (parent && parser->record) {
        *(parent->last ? &parent->last->next : &parent->first) = element;
        parent->last = element;
    } else if (g_strv_contains(parser->records, element->name)) {
        parser->record = element;
    }
}

static void add_text(void *data, const char *text, int length)
{
    Parser *parser = data;
    Xml *open = parser->open;
    if (parser->record && !parser->stopped)
        open->text =
            g_string_append_len(open->text ? open->text : g_string_new(NULL), text, length);
}

/* Frees the innermost element, unless it is a part of the record. */
static void close_element(Parser *parser)
{
    Xml *element = parser->open;
    parser->open = element->parent;
    parser->depth--;
    if (element == parser->record)
        parser->record = NULL;
    if (!parser->record)
        parser->parts -= element_free(element);
}

static void end_element(void *data, const char *name G_GNUC_UNUSED)
{
    Parser *parser = data;
    if (parser->stopped)
        return;
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    if (parser->open == parser->record && !parser->visit(parser->record, parser->context))
        stop(parser, NULL);
    close_element(parser);
}

/* Entities can blow a small file up to any size, and no program that we read writes them. */
static void start_doctype(void *data, const char *name G_GNUC_UNUSED,
                          const char *system G_GNUC_UNUSED, const char *public G_GNUC_UNUSED,
                          int has_declarations)
{
    if (has_declarations)
        stop(data, "declares entities or types of its own, which are not read");
}

/* Expat copies what it is given, so it is given a little at a time. */
static enum XML_Error parse(XML_Parser expat, XmlSource source)
{
    size_t done = 0;
    size_t size = 0;
    do {
        done += size;
        size = MIN(source.size - done, CHUNK_BYTES);
    } while (XML_Parse(expat, source.bytes + done, (int)size, size == 0) == XML_STATUS_OK && size);
    return XML_GetErrorCode(expat);
}

bool xml_visit(XmlSource source, const char *const *records, XmlVisitor visit, void *context,
               GError **error)
{
    static const XML_Memory_Handling_Suite memory = {expat_malloc, expat_realloc, free};
    expat_room = MARKUP_BYTES_MAX;
    Parser parser = {
        .expat = XML_ParserCreate_MM(source.encoding, &memory, NULL),
        .records = records,
        .visit = visit,
        .context = context,
    };
    XML_SetUserData(parser.expat, &parser);
    XML_SetElementHandler(parser.expat, start_element, end_element);
    XML_SetCharacterDataHandler(parser.expat, add_text);
    XML_SetStartDoctypeDeclHandler(parser.expat, start_doctype);
    enum XML_Error code = parse(parser.expat, source);
    int line = (int)XML_GetCurrentLineNumber(parser.expat);
    XML_ParserFree(parser.expat);
    while (parser.open)
        close_element(&parser);
    if (code == XML_ERROR_NO_MEMORY)
        parser.fault = "passes the limit of 32 MiB of memory for its names and its longest tag";
    if (parser.fault)
        return error_input(error, "line %d: the XML %s; export it again", line, parser.fault);
    if (code == XML_ERROR_UNKNOWN_ENCODING)
        return error_input(error, "the XML is in a rare encoding; name it, such as "
                                  "encoding=windows-1252");
    return code == XML_ERROR_NONE || parser.stopped ||
           error_input(error, "line %d is not valid XML (%s); check that the file is whole", line,
                       XML_ErrorString(code));
}

const Xml *xml_from(const Xml *from, const char *name)
{
    while (from && strcmp(from->name, name) != 0)
        from = from->next;
    return from;
}

const Xml *xml_child(const Xml *element, const char *name)
{
    return element ? xml_from(element->first, name) : NULL;
}

const char *xml_attribute(const Xml *element, const char *name)
{
    for (char **pair = element ? element->attributes : NULL; pair && *pair; pair += 2)
        if (strcmp(pair[0], name) == 0)
            return pair[1];
    return NULL;
}

const char *xml_text(const Xml *element, const char *child)
{
    const Xml *found = xml_child(element, child);
    if (!found)
        return NULL;
    return found->text ? found->text->str : "";
}
