#include "exchange/import.h"

#include "base/error.h"
#include "base/file.h"
#include "exchange/formats.h"

#include <glib/gstdio.h>
#include <string.h>

enum { FOLDER_DEPTH_MAX = 16, FOLDER_ENTRIES_MAX = 50000, FOLDER_MEBIBYTES_MAX = 512 };

/* The files of a folder that may hold characters, before any is read. */
typedef struct Listing {
    GPtrArray *paths;
    int entries;
    int64_t size;
} Listing;

static void read_file(Reading *reading, const char *path)
{
    size_t size = 0;
    g_autofree char *bytes = file_read(path, IMPORT_MEBIBYTES_MAX, &size, &reading->error);
    if (bytes)
        formats_read(reading, bytes, size);
}

/* A folder is full of pictures and the like, so there a file's name has the first word. */
static bool may_hold_characters(const char *name)
{
    static const char *const endings[] = {".csv",  ".tsv",  ".txt",  ".md",  ".markdown", ".html",
                                          ".htm",  ".json", ".yaml", ".yml", ".xml",      ".por",
                                          ".cmpt", ".cmet", ".xlsx", ".ods", NULL};
    const char *dot = strrchr(name, '.');
    g_autofree char *ending = g_ascii_strdown(dot ? dot : "", -1);
    return g_strv_contains(endings, ending) && !g_str_has_prefix(name, "~$");
}

/* Passes over what is hidden, and follows no link to a folder. */
static bool list_folder(Listing *listing, const char *folder, int depth, GError **error)
{
    if (depth > FOLDER_DEPTH_MAX)
        return error_input(error, "it passes the limit of %d levels of folders; name one inside it",
                           FOLDER_DEPTH_MAX);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    if (!entries) {
        g_autofree char *safe = text_make_safe(folder);
        return error_input(error, "the folder %s cannot be opened; check its permissions", safe);
    }
    for (const char *name = NULL; (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        GStatBuf status;
        if (++listing->entries > FOLDER_ENTRIES_MAX ||
            listing->size > (int64_t)FOLDER_MEBIBYTES_MAX * 1024 * 1024)
            return error_input(
                error, "it passes the limit of 50,000 files or %d MiB; name a folder inside it",
                FOLDER_MEBIBYTES_MAX);
        if (*name == '.' || g_stat(path, &status) != 0)
            continue;
        if (S_ISDIR(status.st_mode) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK) &&
            !list_folder(listing, path, depth + 1, error))
            return false;
        if (S_ISREG(status.st_mode) && may_hold_characters(name)) {
            listing->size += status.st_size;
            g_ptr_array_add(listing->paths, g_steal_pointer(&path));
        }
    }
    return true;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Returns false for a file with no character of this game. A party is read whole or not at all; a
 * bestiary may go without a damaged file, which is named. */
static bool read_member(Reading *reading, const char *path, const char *name)
{
    GPtrArray *sheets = reading->import->sheets;
    guint first = sheets->len;
    guint notes = reading->import->notes->len;
    read_file(reading, path);
    for (guint i = first; i < sheets->len; i++)
        ((ImportSheet *)sheets->pdata[i])->line = 0;
    if (!reading->error)
        return true;
    if (reading->is_full || (!reading->is_foreign && !reading->options.for_bestiary)) {
        g_prefix_error(&reading->error, "%s: ", name);
        return true;
    }
    g_autoptr(GError) error = g_steal_pointer(&reading->error);
    bool is_foreign = reading->is_foreign;
    reading->is_foreign = false;
    g_ptr_array_set_size(sheets, (int)first);
    g_ptr_array_set_size(reading->import->notes, (int)notes);
    if (!is_foreign)
        reading_note(reading, "skipped %s: %s", name, error->message);
    return !is_foreign;
}

static void read_folder(Reading *reading, const char *folder)
{
    enum { NAMED_MAX = 8 };
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    if (!list_folder(&(Listing){.paths = paths}, folder, 1, &reading->error))
        return;
    g_ptr_array_sort(paths, compare_paths);
    reading->in_folder = true;
    g_autoptr(GString) named = g_string_new(NULL);
    int skipped = 0;
    for (guint i = 0; i < paths->len && !reading->error; i++) {
        const char *inside = (char *)paths->pdata[i] + strlen(folder);
        g_autofree char *name = text_make_safe(inside + strspn(inside, G_DIR_SEPARATOR_S));
        if (!read_member(reading, paths->pdata[i], name) && ++skipped <= NAMED_MAX)
            text_append_item(named, ", ", "%s", name);
    }
    if (skipped > 0)
        reading_note(reading, "skipped %s with no character of this game: %s%s",
                     text_count(skipped, "file"), named->str, skipped > NAMED_MAX ? ", …" : "");
    reading->import->format = "a folder";
}

Import *import_file(const char *path, const ImportOptions *options, GError **error)
{
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    Reading reading = reading_start(options);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        read_folder(&reading, path);
    else
        read_file(&reading, path);
    return reading_finish(&reading, error);
}

Import *import_bytes(const char *bytes, size_t size, const ImportOptions *options, GError **error)
{
    if (size > (size_t)IMPORT_MEBIBYTES_MAX * 1024 * 1024) {
        error_input(error, "it passes the limit of %d MiB; use a part of it", IMPORT_MEBIBYTES_MAX);
        return NULL;
    }
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    g_autofree char *ended = memcpy(g_malloc0(size + 1), bytes, size);
    Reading reading = reading_start(options);
    formats_read(&reading, ended, size);
    return reading_finish(&reading, error);
}
