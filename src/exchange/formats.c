#include "exchange/formats.h"

#include "exchange/actors/actors.h"
#include "exchange/blocks/blocks.h"
#include "exchange/syntax/labels.h"
#include "exchange/syntax/plain.h"
#include "exchange/syntax/rows.h"
#include "exchange/syntax/yaml.h"
#include "exchange/tables/spreadsheet.h"

#include <string.h>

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
    g_autofree char *plain = plain_text(text);
    if (pathfinder_blocks_read(reading, plain))
        return true;
    g_autofree char *titled = plain_text_with_titles(text);
    return cthulhu_blocks_read(reading, titled) || dnd5e_blocks_read(reading, titled);
}

/* A note's front matter may repeat the block that follows, or be the only one. */
static bool read_note_blocks(Reading *reading, const char *text)
{
    g_autofree char *body = plain_without_front_matter(text);
    return (body && read_blocks(reading, body)) || read_blocks(reading, text);
}

static void read_prose(Reading *reading, const char *text)
{
    if (obsidian_read_note(reading, text) || read_yaml(reading, text))
        return;
    g_auto(Book) tables = book_start();
    book_read_markdown(&tables, text);
    bool is_read =
        spreadsheet_read_book(reading, &tables, HEADINGS_SURE_IN_NOTE) ||
        spreadsheet_read(reading, text, HEADINGS_SURE) || read_note_blocks(reading, text) ||
        spreadsheet_read_book(reading, &tables, MAX(HEADINGS_SURE, fewest_headings(reading))) ||
        spreadsheet_read(reading, text, fewest_headings(reading));
    if (!is_read)
        reading_refuse_foreign(
            reading, "no character is found in it; import a spreadsheet or a table with a Name "
                     "column, stat blocks, or a file that `help import` names");
}

typedef struct XmlReading {
    Reading *reading;
    bool is_known;
} XmlReading;

static bool visit_record(const Xml *record, void *context)
{
    XmlReading *xml = context;
    if (combat_manager_read(xml->reading, record) || hero_lab_read(xml->reading, record))
        xml->is_known = true;
    return !xml->reading->error;
}

static void read_xml(Reading *reading, XmlSource source)
{
    XmlReading xml = {.reading = reading};
    xml_visit(source, TEXTS("Monster", "Character", "character", "hero"), visit_record, &xml,
              &reading->error);
    if (!xml.is_known)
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

/* XML says its own encoding, unless the GM names one. */
void formats_read(Reading *reading, const char *bytes, size_t size)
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
