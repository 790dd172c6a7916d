/* import. It logs `add`, `edit` and `creature` lines, so that the log needs no other file. */
#include "exchange/import.h"
#include "app/commands/bestiary.h"
#include "exchange/abilities.h"

#include <string.h>

/* Of more creatures than this, only what needs the GM's attention is told. */
enum { TOLD_IN_FULL_MAX = 12 };

typedef enum Into { INTO_PARTY, INTO_BESTIARY } Into;

static Import *read_source(Run *run, const char *path, GError **error)
{
    ImportOptions options = {.system = run->campaign->system,
                             .only = arg_text(run, "only"),
                             .encoding = arg_text(run, "encoding"),
                             .for_bestiary = arg_number(run, "into") == INTO_BESTIARY};
    const Request *request = run->host->request;
    const char *pasted = request->pasted;
    if (strcmp(path, "-") != 0)
        return import_file(path, &options, error);
    if (pasted)
        return import_bytes(pasted, request->pasted_size ? request->pasted_size : strlen(pasted),
                            &options, error);
    error_input(error, "there is none; paste a stat block, or name a file");
    return NULL;
}

/* "yes" or "no", or NULL to leave it. The GM has the say, and then a file that says so outright.
 * That a sheet looks like a monster's counts only for a newcomer. */
static const char *usual_npc(const Run *run, const ImportSheet *sheet, const Character *known)
{
    if (arg_number(run, "npc") > 0)
        return arg_choice(run, "npc");
    if (sheet_text(sheet, "npc"))
        return sheet_text(sheet, "npc");
    return sheet->is_monster && !known ? "yes" : NULL;
}

static const char *choose_npc(const Run *run, const ImportSheet *sheet, const Character *known)
{
    const char *usual = usual_npc(run, sheet, known);
    if (!import_lists(arg_text(run, "switch"), sheet->name))
        return usual;
    return (usual ? g_str_equal(usual, "yes") : known && known->npc) ? "no" : "yes";
}

/* " wis=14 will=5", or "". */
static const char *write_pairs(const ImportSheet *sheet, const char *npc)
{
    GString *pairs = g_string_new(NULL);
    EACH_ITEM (const Pair, pair, sheet->pairs)
        if (strcmp(pair->field->name, "npc") != 0)
            g_string_append_printf(pairs, " %s=%s", pair->field->name, word_quote(pair->text));
    return text_scratch_string(g_string_append(pairs, text_if(" npc=%s", npc)));
}

/* "wis 14, will 5, immune fear": the numbers, and whatever else is not as usual. */
static void tell_values(Run *run, const Character *who, const ImportSheet *sheet)
{
    g_autoptr(GString) values = g_string_new(NULL);
    EACH_ITEM (const Pair, pair, sheet->pairs) {
        const Field *field = pair->field;
        if (field->type == FIELD_NUMBER ||
            !text_same(pair->text, field_format(field, field_initial(field))))
            text_append_item(values, ", ", "%s %s", field->name, text_excerpt(pair->text));
    }
    if (values->len)
        tell(run, who, EVENT_ASIDE, "%s", values->str);
}

/* "str 10, dex 10": the numbers that a character has though the sheet gave none. */
static const char *list_assumed(const Campaign *campaign, const Character *who,
                                const ImportSheet *sheet)
{
    g_autoptr(GPtrArray) fields = character_fields(campaign->system);
    g_autoptr(GString) list = g_string_new(NULL);
    EACH_POINTER (const Field, field, fields)
        if ((field->type == FIELD_NUMBER || field->type == FIELD_CHOICE) &&
            character_value(campaign, who, field).number != NONE &&
            !sheet_text(sheet, field->name) && !g_str_equal(field->name, "pronouns"))
            text_append_item(list, ", ", "%s %s", field->name,
                             field_format(field, character_value(campaign, who, field)));
    return text_scratch(list->str);
}

static void play_line(Run *run, const ImportSheet *sheet, const char *line)
{
    run_play(run, line);
    if (!run_refused(run))
        return;
    g_autofree char *cause = run->refusal.message;
    run->refusal.message = g_strdup_printf(
        "%s%s: %s", sheet->line ? text_format("line %d: ", sheet->line) : "", sheet->name, cause);
    run->refusal.field = invocation_argument(run->invocation, "file")->field;
}

/* Lists one of the imported in the JSON reply. */
static void report(Run *run, const ImportSheet *sheet, const Character *who, bool known)
{
    cJSON *entry = json_append_object(cJSON_GetObjectItem(run_json(run), "imported"));
    json_add_text(entry, "name", who->name);
    cJSON_AddBoolToObject(entry, "npc", who->npc);
    cJSON_AddBoolToObject(entry, "known", known);
    json_add_text(entry, "cr", sheet->cr);
}

/* They are about the file, and no part of the character's story. */
static void tell_notes(Run *run, const char *name, const ImportSheet *sheet)
{
    EACH_POINTER (const char, note, sheet->notes)
        tell(run, NULL, EVENT_SETBACK, "%s: %s", name, note);
}

/* Returns the numbers that were assumed for the character, or "". */
static const char *play_sheet(Run *run, const ImportSheet *sheet)
{
    const Character *known = party_named(run->campaign, sheet->name);
    const char *pairs = write_pairs(sheet, choose_npc(run, sheet, known));
    if (known && !*pairs) {
        tell(run, known, EVENT_ASIDE, "is here already, and the file has only the name");
        report(run, sheet, known, true);
        return "";
    }
    play_line(run, sheet,
              text_format("%s %s%s", known ? "edit" : "add",
                          word_enquote(known ? known->name : sheet->name), pairs));
    if (run_refused(run))
        return "";
    const Character *who = party_named(run->campaign, sheet->name);
    report(run, sheet, who, known);
    if (!known)
        tell_values(run, who, sheet);
    tell_notes(run, who->name, sheet);
    return known ? "" : list_assumed(run->campaign, who, sheet);
}

/* In one line when it is the same for all. */
static void tell_assumed(Run *run, const Import *import, const GPtrArray *assumed)
{
    bool alike = assumed->len > 1;
    for (guint i = 1; i < assumed->len; i++)
        alike = alike && g_str_equal(assumed->pdata[i], assumed->pdata[0]);
    for (guint i = 0; i < (alike ? 1 : assumed->len); i++) {
        const ImportSheet *sheet = import->sheets->pdata[i];
        const char *list = assumed->pdata[i];
        if (*list && alike)
            tell(run, NULL, EVENT_SETBACK, "Not in the file, so assumed for all: %s", list);
        else if (*list)
            tell(run, NULL, EVENT_SETBACK, "%s: not in the file, so assumed: %s", sheet->name,
                 list);
    }
}

/* Whether there is a sheet of that index, and nothing has stopped the import. */
static bool goes_on(const Run *run, const Import *import, guint index)
{
    guint count = import->sheets->len;
    return index < count && !run_refused(run) &&
           store_goes_on(run->host->store, "Importing", (double)index / count);
}

static void play_sheets(Run *run, const Import *import)
{
    const char *stranger = import_stranger(import, arg_text(run, "switch"));
    if (stranger)
        refuse_argument(run, "switch", "no one in the file is called %s", text_excerpt(stranger));
    cJSON_AddArrayToObject(run_json(run), "imported");
    g_autoptr(GPtrArray) assumed = g_ptr_array_new();
    for (guint i = 0; goes_on(run, import, i); i++)
        texts_add(assumed, play_sheet(run, import->sheets->pdata[i]));
    tell_assumed(run, import, assumed);
}

/* A sheet has a character's fields, of which a foe takes only some. */
static void take_field(const Run *run, Creature *creature, const char *key, const char *value)
{
    if (value && !bestiary_field_fault(run, &(CreatureField){key, value}))
        creature_set(creature, key, value);
}

static void set_aside_faulty_abilities(Run *run, Creature *creature)
{
    for (guint i = creature->abilities->len; i-- > 0;) {
        CreatureAbility ability = g_array_index(creature->abilities, CreatureAbility, i);
        ability.note = bestiary_ability_fault(run, &ability);
        if (!ability.note)
            continue;
        ability.command = NULL;
        creature_set_ability(creature, ability);
        creature_add_unread(creature, ability);
    }
}

static Creature *creature_of(Run *run, const ImportSheet *sheet)
{
    Creature *creature = creature_new(sheet->name);
    creature_set(creature, "cr", sheet->cr ? creature_rating(sheet->cr, NULL) : NULL);
    take_field(run, creature, "hp", sheet_text(sheet, "hp"));
    take_field(run, creature, "ac", sheet->ac == NONE ? NULL : text_format("%d", sheet->ac));
    EACH_ITEM (const Pair, pair, sheet->pairs)
        take_field(run, creature, pair->field->name, pair->text);
    if (sheet->text)
        abilities_read(creature, sheet->text);
    set_aside_faulty_abilities(run, creature);
    return creature;
}

static void tell_in_full(Run *run, const Creature *creature)
{
    bestiary_tell(run, creature);
    EACH_ITEM (const CreatureAbility, unread, creature->unread)
        tell(run, NULL, EVENT_SETBACK, "Not read: %s, as %s", unread->name, unread->note);
}

static void tell_unread(Run *run, const Creature *creature)
{
    g_autoptr(GString) names = g_string_new(NULL);
    EACH_ITEM (const CreatureAbility, ability, creature->unread)
        text_append_item(names, ", ", "%s", ability->name);
    if (names->len)
        tell(run, NULL, EVENT_SETBACK, "Not read of %s: %s", creature->name, names->str);
}

static void log_creature(Run *run, const Creature *creature)
{
    g_autofree char *line = creature_to_line(creature);
    if (strlen(line) > COMMAND_BYTES_MAX)
        refuse(run, "%s: an entry is limited to 16 KiB; shorten its notes", creature->name);
    text_append_item(run->script, "\n", "%s", line);
}

/* The log has each as a `creature` line. */
static void write_creatures(Run *run, const Import *import)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    EACH_POINTER (const ImportSheet, sheet, import->sheets)
        texts_add(names, sheet->name);
    if (!bestiary_has_room(run, names))
        return;

    cJSON *list = cJSON_AddArrayToObject(run_json(run), "creatures");
    for (guint i = 0; goes_on(run, import, i); i++) {
        const ImportSheet *sheet = import->sheets->pdata[i];
        g_autoptr(Creature) creature = creature_of(run, sheet);
        log_creature(run, creature);
        (names->len <= TOLD_IN_FULL_MAX ? tell_in_full : tell_unread)(run, creature);
        tell_notes(run, sheet->name, sheet);
        cJSON_AddItemToArray(list, creature_to_json(creature));
    }
}

static void import(Run *run)
{
    const char *path = arg_text(run, "file");
    const char *source = strcmp(path, "-") == 0 ? "the pasted text" : path;
    GError *error = NULL;
    g_autoptr(Import) read = read_source(run, path, &error);
    if (!read) {
        g_prefix_error(&error, "%s: ", source);
        refuse_error(run, "file", error);
        return;
    }
    bool for_bestiary = arg_number(run, "into") == INTO_BESTIARY;
    tell(run, NULL, EVENT_HEADING, "%s read from %s, as %s",
         text_count(read->sheets->len, for_bestiary ? "creature" : "character"), source,
         read->format);
    (for_bestiary ? write_creatures : play_sheets)(run, read);
    EACH_POINTER (const char, note, read->notes)
        tell(run, NULL, EVENT_SETBACK, "%s", text_capital(note));

    /* With no line played, the log would keep this one, and with it a need for the file. */
    if (run->script->len == 0)
        run->kind = COMMAND_TELLS;
}

const Command import_commands[] = {
    {
        .verb = "import",
        .title = "Import characters",
        .key = 'I',
        .reviewed = true,
        .summary = "Adds or updates characters or creatures from a spreadsheet, stat blocks, a "
                   "folder, or a file of Foundry VTT, Hero Lab, D&D Beyond, Obsidian, Combat "
                   "Manager or Dhole's House.",
        .example = "import party.csv",
        .fields = FIELDS(
            {ARG_FIELD("file", FIELD_TEXT), .label = "File", .help = "or paste a stat block",
             .required = true, .file = true},
            {KEY_FIELD("only", FIELD_TEXT), .label = "Only", .help = "names, joined by commas"},
            {KEY_FIELD("npc", FIELD_CHOICE), .label = "As NPCs",
             .choices = TEXTS("monsters", "yes", "no")},
            {KEY_FIELD("into", FIELD_CHOICE), .label = "Into",
             .choices = TEXTS("party", "bestiary")},
            {KEY_FIELD("switch", FIELD_TEXT), .label = "Switch",
             .help = "names that are to be NPCs, or not to be, after all", .more = true},
            {KEY_FIELD("encoding", FIELD_TEXT), .label = "Encoding",
             .help = "if not UTF-8: windows-1252, utf-16", .more = true}),
        .start = import,
    },
    {0},
};
