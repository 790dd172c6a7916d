#include "exchange/reading/reading.h"

#include "base/error.h"
#include "base/names.h"
#include "engine/command/command.h"
#include "engine/model/campaign.h"

enum { NOTES_MAX = 30, PASSED_MAX = 5000, NAME_BYTES_MAX = 8 * NAME_LETTERS_MAX };

static void sheet_free(void *data)
{
    ImportSheet *sheet = data;
    g_array_unref(sheet->pairs);
    g_ptr_array_unref(sheet->notes);
    g_free(sheet);
}

void import_free(Import *import)
{
    g_ptr_array_unref(import->sheets);
    g_ptr_array_unref(import->notes);
    g_string_chunk_free(import->texts);
    g_free(import);
}

/* ",bat,mobat," for "Bat, Mobat". A name is wanted when this is found in that of `only`, so a
 * name may itself hold commas. */
static const char *between_commas(const char *names)
{
    GString *list = g_string_new(text_format(",%s,", name_key(names)));
    g_string_replace(list, " ,", ",", 0);
    g_string_replace(list, ", ", ",", 0);
    return text_scratch_string(list);
}

Reading reading_start(const ImportOptions *options)
{
    Import *import = g_new0(Import, 1);
    import->sheets = g_ptr_array_new_with_free_func(sheet_free);
    import->notes = g_ptr_array_new();
    import->texts = g_string_chunk_new(4096);
    return (Reading){
        .options = *options,
        .fields = character_fields(options->system),
        .headings = scratch_keep(g_hash_table_new(g_str_hash, g_str_equal), g_hash_table_unref),
        .import = import,
        .wanted = options->only ? between_commas(options->only) : NULL,
        .passed = scratch_pointers(),
    };
}

const char *reading_keep(Reading *reading, const char *text)
{
    return g_string_chunk_insert_const(reading->import->texts, text);
}

void reading_refuse(Reading *reading, int line, const char *format, ...)
{
    FORMATTED(fault, format);
    if (!reading->error)
        error_input(&reading->error, "%s%s", line ? text_format("line %d: ", line) : "", fault);
}

void reading_refuse_foreign(Reading *reading, const char *message)
{
    reading->is_foreign |= !reading->error;
    reading_refuse(reading, 0, "%s", message);
}

void sheet_refuse(const ImportSheet *sheet, const char *format, ...)
{
    FORMATTED(fault, format);
    reading_refuse(sheet->reading, sheet->line, "%s: %s", sheet->name, fault);
}

static void add_note(Reading *reading, GPtrArray *notes, const char *note)
{
    if (notes->len <= NOTES_MAX && !texts_have(notes, note))
        texts_add(notes, notes->len < NOTES_MAX ? reading_keep(reading, note)
                                                : "further notes are left out");
}

void reading_note(Reading *reading, const char *format, ...)
{
    FORMATTED(note, format);
    add_note(reading, reading->import->notes, note);
}

void sheet_note(ImportSheet *sheet, const char *format, ...)
{
    FORMATTED(note, format);
    add_note(sheet->reading, sheet->notes, note);
}

bool reading_format(Reading *reading, const char *format, const char *game)
{
    const System *system = reading->options.system;
    reading->import->format = format;
    if (!game || text_same(game, system->game))
        return true;
    reading_refuse_foreign(reading,
                           text_format("it is %s, but this campaign uses the system %s (%s); "
                                       "import a spreadsheet or a file of that game",
                                       format, system->name, system->title));
    return false;
}

const Field *reading_field(const Reading *reading, const char *name)
{
    EACH_POINTER (const Field, field, reading->fields)
        if (strcmp(field->name, name) == 0)
            return field;
    return NULL;
}

static bool is_wanted(Reading *reading, const char *name)
{
    if (!reading->wanted)
        return true;
    if (strlen(name) > NAME_BYTES_MAX)
        return false;
    if (strstr(reading->wanted, between_commas(name)))
        return true;
    if (reading->passed->len < PASSED_MAX)
        texts_add(reading->passed, reading_keep(reading, text_scratch_take(text_make_safe(name))));
    return false;
}

static void check_room(Reading *reading)
{
    guint most = reading->options.for_bestiary ? IMPORT_CREATURES_MAX : CHARACTERS_MAX;
    reading->is_full = reading->import->sheets->len == most;
    if (reading->is_full && reading->options.for_bestiary)
        reading_refuse(reading, 0,
                       "it holds more than 10,000 creatures, the most that a bestiary takes; pick "
                       "some with only=NAME,NAME");
    else if (reading->is_full)
        reading_refuse(reading, 0,
                       "it holds more than 1,000 people and creatures, the most that a campaign "
                       "takes; pick some with only=NAME,NAME, or add into=bestiary");
}

ImportSheet *reading_sheet(Reading *reading, const char *written, int line)
{
    g_autofree char *name = g_strstrip(g_strdup(written ? written : ""));
    if (reading->error || !is_wanted(reading, name))
        return NULL;
    if (!*name)
        reading_refuse(reading, line, "a character has no name; add one");
    else if (g_utf8_strlen(name, -1) > NAME_LETTERS_MAX)
        reading_refuse(reading, line, "the name \"%s\" passes the limit of %d letters; shorten it",
                       text_excerpt(name), NAME_LETTERS_MAX);
    else
        check_room(reading);
    if (reading->error)
        return NULL;
    ImportSheet *sheet = g_new(ImportSheet, 1);
    *sheet = (ImportSheet){
        .name = reading_keep(reading, text_scratch_take(text_make_safe(name))),
        .line = line,
        .ac = NONE,
        .pairs = g_array_new(false, false, sizeof(Pair)),
        .notes = g_ptr_array_new(),
        .reading = reading,
    };
    g_ptr_array_add(reading->import->sheets, sheet);
    return sheet;
}

/* Drops "Bat" when it was found only as a part of "Bat, Mobat", which is there too. */
static void drop_parts_of_names(Reading *reading)
{
    GPtrArray *sheets = reading->import->sheets;
    guint count = sheets->len;
    g_autoptr(GString) rest = g_string_new(reading->wanted);
    EACH_POINTER (const ImportSheet, sheet, sheets)
        if (strchr(sheet->name, ','))
            g_string_replace(rest, between_commas(sheet->name), ",", 0);
    for (guint i = count; i-- > 0;) {
        const ImportSheet *sheet = sheets->pdata[i];
        if (!strchr(sheet->name, ',') && !strstr(rest->str, between_commas(sheet->name)))
            g_ptr_array_remove_index(sheets, i);
    }
}

bool import_lists(const char *names, const char *name)
{
    return names && strstr(between_commas(names), between_commas(name));
}

const char *import_stranger(const Import *import, const char *names)
{
    if (!names)
        return NULL;
    g_autoptr(GString) found = g_string_new(NULL);
    EACH_POINTER (const ImportSheet, sheet, import->sheets)
        g_string_append(found, between_commas(sheet->name));
    g_auto(GStrv) each = g_strsplit(names, ",", -1);
    for (char **name = each; *name; name++)
        if (*g_strstrip(*name) && !strstr(found->str, between_commas(*name)))
            return text_scratch(*name);
    return NULL;
}

/* The second Ghoul becomes Ghoul 2, or the first such name that no one in the file has. */
static void number_namesakes(GPtrArray *sheets)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) last_numbers = g_hash_table_new(g_str_hash, g_str_equal);
    EACH_POINTER (const ImportSheet, sheet, sheets)
        g_hash_table_add(taken, (char *)name_key(sheet->name));
    EACH_POINTER (ImportSheet, sheet, sheets) {
        char *key = (char *)name_key(sheet->name);
        int number = GPOINTER_TO_INT(g_hash_table_lookup(last_numbers, key)) + 1;
        if (number > 1) {
            const char *name = sheet->name;
            while (!g_hash_table_add(taken, (char *)name_key(text_format("%s %d", name, number))))
                number++;
            sheet->name = reading_keep(sheet->reading, text_format("%s %d", name, number));
            sheet_note(sheet, "has a number, since the file has more than one %s", name);
        }
        g_hash_table_insert(last_numbers, key, GINT_TO_POINTER(number));
    }
}

Import *reading_finish(Reading *reading, GError **error)
{
    g_autoptr(Import) import = reading->import;
    if (reading->wanted)
        drop_parts_of_names(reading);
    const char *stranger = import_stranger(import, reading->options.only);
    if (stranger)
        reading_refuse(reading, 0, "no one in it is called %s%s", text_excerpt(stranger),
                       text_hint(stranger, reading->passed));
    if (import->sheets->len == 0)
        reading_refuse(reading, 0, "no character is found in it");
    g_ptr_array_unref(reading->fields);
    if (reading->error) {
        g_propagate_error(error, reading->error);
        return NULL;
    }
    number_namesakes(import->sheets);
    return g_steal_pointer(&import);
}
