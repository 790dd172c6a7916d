/* A zip file in memory. */
#pragma once

#include "exchange/syntax/xml.h"

typedef struct Archive Archive;

/* Whether the bytes start as a zip file does. */
bool archive_starts(const char *bytes, size_t size);

/* Borrows `bytes`, and lasts as long as the open scratch. */
Archive *archive_open(const char *bytes, size_t size, GError **error);

/* The name of each entry in turn, from 0, and then NULL. */
const char *archive_name(const Archive *archive, size_t index);

bool archive_has(const Archive *archive, const char *name);

/* An entry's bytes, with a NUL after them. Refuses one that is missing or damaged, and one that
 * takes all that has been unpacked past the limit. */
char *archive_read(Archive *archive, const char *name, size_t *size, GError **error);

/* xml_visit() for an entry. */
bool archive_visit(Archive *archive, const char *name, const char *const *records, XmlVisitor visit,
                   void *context, GError **error);
