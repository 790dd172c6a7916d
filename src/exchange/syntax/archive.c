#include "exchange/syntax/archive.h"

#include "base/error.h"
#include "base/text.h"

#include <string.h>
#include <zip.h>

enum { UNPACKED_MEBIBYTES_MAX = 64 };

struct Archive {
    zip_t *zip;
    size_t room; /* the bytes that may still be unpacked */
};

bool archive_starts(const char *bytes, size_t size)
{
    return size >= 4 && (memcmp(bytes, "PK\3\4", 4) == 0 || memcmp(bytes, "PK\5\6", 4) == 0);
}

static void refuse_damage(zip_error_t *fault, GError **error)
{
    error_input(error, "the zip file cannot be unpacked (%s); save or download it again",
                text_lower(zip_error_strerror(fault)));
}

Archive *archive_open(const char *bytes, size_t size, GError **error)
{
    zip_error_t fault;
    zip_error_init(&fault);
    zip_source_t *source = zip_source_buffer_create(bytes, size, false, &fault);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &fault) : NULL;
    if (!zip) {
        refuse_damage(&fault, error);
        zip_source_free(source);
    }
    zip_error_fini(&fault);
    Archive archive = {scratch_keep(zip, zip_discard),
                       (size_t)UNPACKED_MEBIBYTES_MAX * 1024 * 1024};
    return zip ? scratch_copy(&archive, sizeof archive) : NULL;
}

const char *archive_name(const Archive *archive, size_t index)
{
    return zip_get_name(archive->zip, index, 0);
}

bool archive_has(const Archive *archive, const char *name)
{
    return zip_name_locate(archive->zip, name, 0) >= 0;
}

/* Reading one byte more than is declared checks both the size and the checksum. */
static char *unpack(Archive *archive, const zip_stat_t *entry, GError **error)
{
    zip_file_t *file = zip_fopen_index(archive->zip, entry->index, 0);
    if (!file) {
        refuse_damage(zip_get_error(archive->zip), error);
        return NULL;
    }
    g_autofree char *bytes = g_malloc0(entry->size + 1);
    char more = 0;
    bool whole = zip_fread(file, bytes, entry->size) == (zip_int64_t)entry->size &&
                 zip_fread(file, &more, 1) == 0;
    zip_fclose(file);
    if (whole)
        return g_steal_pointer(&bytes);
    error_input(error, "its part %s is damaged; save or download it again",
                text_excerpt(entry->name));
    return NULL;
}

char *archive_read(Archive *archive, const char *name, size_t *size, GError **error)
{
    zip_stat_t entry;
    if (zip_stat(archive->zip, name, 0, &entry) != 0) {
        error_input(error, "its part %s is missing; save it again", text_excerpt(name));
        return NULL;
    }
    if (entry.size > archive->room) {
        error_input(error, "unpacked, it passes the limit of %d MiB; use a part of it",
                    UNPACKED_MEBIBYTES_MAX);
        return NULL;
    }
    archive->room -= entry.size;
    *size = entry.size;
    return unpack(archive, &entry, error);
}

bool archive_visit(Archive *archive, const char *name, const char *const *records, XmlVisitor visit,
                   void *context, GError **error)
{
    size_t size = 0;
    g_autofree char *bytes = archive_read(archive, name, &size, error);
    if (!bytes)
        return false;
    if (xml_visit((XmlSource){.bytes = bytes, .size = size}, records, visit, context, error))
        return true;
    g_prefix_error(error, "in its part %s, ", text_excerpt(name));
    return false;
}
