#include "exchange/import.h"

#include "base/error.h"
#include "base/file.h"
#include "exchange/actors/actors.h"
#include "exchange/blocks/blocks.h"
#include "exchange/syntax/plain.h"
#include "exchange/syntax/rows.h"
#include "exchange/syntax/yaml.h"
#include "exchange/tables/spreadsheet.h"

#include <glib/gstdio.h>

enum { FOLDER_DEPTH_MAX = 16, FOLDER_ENTRIES_MAX = 50000, FOLDER_MEBIBYTES_MAX = 512 };

/* cJSON spends up to 150 bytes on a value, however short its text. */
enum { JSON_VALUES_MAX = 2500000 };

/* How many known headings make a table surely one of characters, in a file of its own and among a
 * note's prose; and the fewest that will do when a file is nothing else. */
enum { HEADINGS_SURE = 2, HEADINGS_SURE_IN_NOTE = 3, HEADINGS_FEWEST = 1 };

/* A folder holds many things with names, so there a name alone is not enough. */
static int fewest_headings(const Reading *reading)
{
    return reading->in_folder ? HEADINGS_SURE_IN_NOTE : HEADINGS_FEWEST;
}

static void read_tree(Reading *reading, const cJSON *root, const char *syntax)
{
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    if (!dnd_beyond_read(reading, root) && !foundry_read(reading, root) &&
        !dholes_house_read(reading, root) && !obsidian_read(reading, root, 0))
        reading_refuse_foreign(
            reading,
            text_format("this %s is neither an actor of Foundry VTT, nor a character of D&D "
                        "Beyond or Dhole's House; export the character from one of those",
                        syntax));
}

static void read_trees(Reading *reading, const cJSON *root, const char *syntax)
{
    if (!cJSON_IsArray(root)) {
        read_tree(reading, root, syntax);
        return;
    }
    for (const cJSON *each = root->child; each && !reading->error; each = each->next)
        if (!cJSON_IsNull(each))
            read_tree(reading, each, syntax);
}

static void read_json(Reading *reading, const char *text)
{
    int values = 0;
    for (const char *at = text; *at; at++)
        values += *at == ',' || *at == '[' || *at == '{';
    if (values > JSON_VALUES_MAX) {
        reading_refuse(reading, 0,
                       "it passes the limit of 2,500,000 JSON values; export fewer characters");
        return;
    }
    g_autoptr(cJSON) root = json_parse(text, &reading->error);
    if (root)
        read_trees(reading, root, "JSON");
}

/* Markdown may start with a bracket too, but then words follow it; and Homebrewery's with two
 * braces. */
static bool is_json(const char *text)
{
    const char *first = text + strspn(text, "[ \t\r\n");
    return (first[0] == '{' && first[1] != '{') ||
           (first > text && strchr("]", *first) && strchr(text, '['));
}

static bool has_line(const char *text, const char *prefix)
{
    for (; *text; text = line_after(text))
        if (g_str_has_prefix(text, prefix))
            return true;
    return false;
}

/* Actors from a pack's sources, or a stat block of Obsidian's without its fence. In a note, prose
 * follows the first document. */
static bool read_yaml(Reading *reading, const char *text)
{
    if (!has_line(text, "name:") || has_line(text, "```") ||
        (!has_line(text, "system:") && !has_line(text, "stats:") && !has_line(text, "pf1e_stats:")))
        return false;
    g_autoptr(cJSON) first = yaml_read(text, 1, 1, &reading->error);
    if (!first || !cJSON_IsObject(json_member(first->child, "system")))
        return !first || obsidian_read(reading, first->child, 1);
    g_autoptr(cJSON) actors = yaml_read(text, 1, INT_MAX, &reading->error);
    if (actors)
        read_trees(reading, actors, "YAML");
    return true;
}

static bool read_blocks(Reading *reading, const char *text)
{
    g_autofree char *titled = plain_text_with_titles(text);
    g_autofree char *plain = plain_drop_titles(g_strdup(titled));
    return pathfinder_blocks_read(reading, plain) || cthulhu_blocks_read(reading, titled) ||
           dnd5e_blocks_read(reading, titled);
}

static void read_prose(Reading *reading, const char *text)
{
    if (obsidian_read_note(reading, text) || read_yaml(reading, text))
        return;
    /* A note's front matter may repeat the block that follows, or be the only one. */
    g_autofree char *body = plain_without_front_matter(text);
    g_auto(Book) tables = book_start();
    book_read_markdown(&tables, text);
    bool is_read =
        spreadsheet_read_book(reading, &tables, HEADINGS_SURE_IN_NOTE) ||
        spreadsheet_read(reading, text, HEADINGS_SURE) || (body && read_blocks(reading, body)) ||
        read_blocks(reading, text) ||
        spreadsheet_read_book(reading, &tables, MAX(HEADINGS_SURE, fewest_headings(reading))) ||
        spreadsheet_read(reading, text, fewest_headings(reading));
    if (!is_read)
        reading_refuse_foreign(
            reading, "no character is found in it; import a spreadsheet or a table with a Name "
                     "column, stat blocks, or a file that `help import` names");
}

static bool visit_record(const Xml *record, void *context)
{
    Reading *reading = context;
    if (!combat_manager_read(reading, record))
        hero_lab_read(reading, record);
    return !reading->error;
}

/* A reader that knows a record names its format. */
static void read_xml(Reading *reading, XmlSource source)
{
    const char *const *records = TEXTS("Monster", "Character", "character", "hero");
    reading->import->format = NULL;
    xml_visit(source, records, visit_record, reading, &reading->error);
    if (!reading->import->format)
        reading_refuse_foreign(reading, "this XML holds no character of Hero Lab or Combat "
                                        "Manager; export from one of those, or paste a stat block");
}

/* A web page, or Markdown that starts with a tag, is prose. */
static bool is_xml(const char *text)
{
    static const char prose[] =
        "html|!doctype html|body|head|meta|link|style|div|p|span|b|i|a|h|br|hr|img|center"
        "|strong|em|table|section|article|details";
    text_take(&text, "\ufeff");
    text += strspn(text, " \t\r\n");
    if (g_str_has_prefix(text, "<?xml"))
        return !strstr(text, "<html");
    return text[0] == '<' && (g_ascii_isalpha(text[1]) || label_at(text + 1, "!doctype")) &&
           !label_at(text + 1, prose);
}

static void read_text(Reading *reading, const char *text, size_t size)
{
    const char *fault = NULL;
    if (!g_utf8_validate_len(text, size, &fault)) {
        reading_refuse(
            reading, 0,
            "line %d is not UTF-8 text; save it as UTF-8 (a workbook as .xlsx or .ods), or "
            "name its encoding, such as encoding=windows-1252 or encoding=utf-16",
            text_line_of(text, fault));
        return;
    }
    text_take(&text, "\ufeff");
    if (!text[strspn(text, " \t\r\n")])
        reading_refuse_foreign(reading, "it is empty");
    else if (is_json(text))
        read_json(reading, text);
    else if ((g_str_has_prefix(text, "```") || *text == '/') && is_json(line_after(text)))
        reading_refuse(reading, 1, "this is no part of the JSON; delete all that surrounds it");
    else if (has_line(text, "\033["))
        reading_refuse(reading, 0, "it holds a terminal's color codes; save it as plain text");
    else
        read_prose(reading, text);
}

static void read_archive(Reading *reading, const char *bytes, size_t size)
{
    Archive *archive = archive_open(bytes, size, &reading->error);
    g_auto(Book) book = book_start();
    if (!archive)
        return;
    if (book_read_xlsx(&book, archive, &reading->error) ||
        book_read_ods(&book, archive, &reading->error)) {
        if (!reading->error && !spreadsheet_read_book(reading, &book, fewest_headings(reading)))
            reading_refuse_foreign(reading, "no sheet of the workbook has a Name column; add one");
    } else if (!hero_lab_read_portfolio(reading, archive)) {
        reading_refuse_foreign(reading, "this zip file is neither a workbook nor a Hero Lab "
                                        "portfolio; unpack it, and import the folder");
    }
}

/* A NUL must follow the bytes. XML says its own encoding, unless the GM names one. */
static void read_bytes(Reading *reading, const char *bytes, size_t size)
{
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    if (archive_starts(bytes, size)) {
        read_archive(reading, bytes, size);
        return;
    }
    const char *encoding = reading->options.encoding;
    g_autofree char *converted =
        encoding ? g_convert(bytes, (gssize)size, "UTF-8", encoding, NULL, &size, NULL) : NULL;
    const char *text = encoding ? converted : bytes;
    if (!text)
        reading_refuse(
            reading, 0,
            "it cannot be read as %s; name its encoding, such as windows-1252, utf-16 or macintosh",
            text_excerpt(encoding));
    else if (is_xml(text))
        read_xml(reading, (XmlSource){text, size, encoding ? "UTF-8" : NULL});
    else
        read_text(reading, text, size);
}

static void read_file(Reading *reading, const char *path)
{
    size_t size = 0;
    g_autofree char *bytes = file_read(path, IMPORT_MEBIBYTES_MAX, &size, &reading->error);
    if (bytes)
        read_bytes(reading, bytes, size);
}

/* The files of a folder that may hold characters, before any is read. */
typedef struct Listing {
    GPtrArray *paths;
    int entries;
    int64_t size;
} Listing;

/* A folder is full of pictures and the like, so only files with these endings are opened. */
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
    if (!entries)
        return error_input(error, "the folder %s cannot be opened; check its permissions",
                           text_scratch_take(text_make_safe(folder)));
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
            texts_add(listing->paths, text_scratch(path));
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
    GPtrArray *paths = scratch_pointers();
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
    read_bytes(&reading, ended, size);
    return reading_finish(&reading, error);
}
