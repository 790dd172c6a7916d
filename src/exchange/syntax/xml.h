/* XML, a record at a time, so that memory follows the largest record and not the document. Names
 * have no namespace prefix. Every reader takes NULL for an element. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Xml Xml;

struct Xml {
    char *name;
    char **attributes; /* names and values by turns */
    GString *text;     /* all that stands directly in it, or NULL */
    size_t offset;     /* where it stands in its parent's text */
    int line;
    Xml *parent;
    Xml *first, *last; /* children */
    Xml *next;         /* sibling */
};

/* Is given a whole record, whose ancestors have their attributes but no children. Returns false
 * to stop the reading. */
typedef bool (*XmlVisitor)(const Xml *record, void *context);

/* A document. With a NULL `encoding` it says its own. */
typedef struct XmlSource {
    const char *bytes;
    size_t size;
    const char *encoding;
} XmlSource;

/* Visits each outermost element that has one of the names in `records`, which ends with NULL.
 * Refuses a document that is damaged, declares entities, or passes a limit. */
bool xml_visit(XmlSource source, const char *const *records, XmlVisitor visit, void *context,
               GError **error);

/* The first element of that name among `from` and the siblings after it, or NULL. */
const Xml *xml_from(const Xml *from, const char *name);

const Xml *xml_child(const Xml *element, const char *name);
const char *xml_attribute(const Xml *element, const char *name);

/* The text of a child: "" if it is empty, and NULL if there is none. */
const char *xml_text(const Xml *element, const char *child);

#define EACH_XML(child, element, name)                                                             \
    for (const Xml *(child) = xml_child(element, name); (child);                                   \
         (child) = xml_from((child)->next, name))
