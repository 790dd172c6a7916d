#include "exchange/tables/characters.h"

#include "base/each.h"
#include "base/text.h"
#include "exchange/reading/pathfinder.h"
#include "exchange/syntax/labels.h"
#include "exchange/syntax/rows.h"
#include "exchange/tables/cells.h"

#include <string.h>

enum { SKIPPED_LISTED_MAX = 12, NAME_WORDS_MAX = 5 };

typedef struct Spreadsheet {
    Reading *reading;
    const Headings *headings;
    Rows *rows;
    GPtrArray *titles;   /* each column's heading */
    GPtrArray *meanings; /* and what it means, or NULL */
    guint name_column;
    int known;
    bool is_turned; /* its rows were columns, so that it has no lines to name */
    bool is_sum;    /* whether this row adds up the others */
    int field_rows; /* rows whose name is a heading */
} Spreadsheet;

/* The first column with that meaning, or -1. */
static int find_column(const Spreadsheet *spreadsheet, const char *meaning)
{
    for (guint i = 0; i < spreadsheet->meanings->len; i++)
        if (g_strcmp0(spreadsheet->meanings->pdata[i], meaning) == 0)
            return (int)i;
    return -1;
}

static bool has_column(const Spreadsheet *spreadsheet, const char *meaning)
{
    return find_column(spreadsheet, meaning) >= 0;
}

static const char *cell_at(const Spreadsheet *spreadsheet, guint column)
{
    const GPtrArray *cells = spreadsheet->rows->cells;
    return column < cells->len ? cells->pdata[column] : "";
}

/* This row's cell with that meaning, or NULL if there is no such column. */
static const char *cell_for(const Spreadsheet *spreadsheet, const char *meaning)
{
    int column = find_column(spreadsheet, meaning);
    return column < 0 ? NULL : cell_at(spreadsheet, column);
}

static bool is_bestiary(const Spreadsheet *spreadsheet)
{
    return has_column(spreadsheet, "cr") &&
           (has_column(spreadsheet, "fort") ||
            (has_column(spreadsheet, "saves") && reading_field(spreadsheet->reading, "fort")));
}

static bool is_read(const Spreadsheet *spreadsheet, const char *meaning)
{
    static const char *const prose[] = {"type",   "skills",   "feats", "saves",
                                        "scores", "defenses", "hd",    NULL};
    static const char *const foes_only[] = {"ac", "aura", "melee", "attacks", "abilities", NULL};
    return meaning &&
           (text_same(meaning, "name") || text_same(meaning, "cr") ||
            reading_field(spreadsheet->reading, meaning) ||
            (is_bestiary(spreadsheet) && g_strv_contains(prose, meaning)) ||
            (spreadsheet->reading->options.for_bestiary && g_strv_contains(foes_only, meaning)));
}

static void note_skipped_columns(const Spreadsheet *spreadsheet)
{
    g_autoptr(GPtrArray) skipped = g_ptr_array_new();
    int more = 0;
    for (guint i = 0; i < spreadsheet->titles->len; i++) {
        char *title = spreadsheet->titles->pdata[i];
        if (!*title || is_read(spreadsheet, spreadsheet->meanings->pdata[i]))
            continue;
        if (skipped->len < SKIPPED_LISTED_MAX)
            g_ptr_array_add(skipped, title);
        else
            more++;
    }
    if (more)
        texts_add(skipped, text_format("%d more", more));
    g_autofree char *list = text_list(skipped, "and");
    if (skipped->len > 0)
        reading_note(spreadsheet->reading, "skipped the column%s %s", skipped->len > 1 ? "s" : "",
                     list);
}

/* Scores in percent and scores of 3 to 18 share their headings, and must not be taken for each
 * other. */
static void check_game(const Spreadsheet *spreadsheet)
{
    Reading *reading = spreadsheet->reading;
    bool has_shared = has_column(spreadsheet, "int") || has_column(spreadsheet, "dex");
    bool has_pow = has_column(spreadsheet, "pow");
    bool has_wis = has_column(spreadsheet, "wis");
    if (is_bestiary(spreadsheet))
        reading_format(reading, "a Pathfinder bestiary", "pf1");
    else if (has_shared && has_pow && !has_wis)
        reading_format(reading, "a Call of Cthulhu spreadsheet", "coc7");
    else if (has_shared && has_wis && !has_pow && !reading_field(reading, "wis"))
        reading_format(reading, "a d20 game's spreadsheet", "d20");
    else
        reading_format(reading, "a spreadsheet", NULL);
}

/* Moves to the next row, and leaves each cell's text in its place. */
static bool next_row(Spreadsheet *spreadsheet)
{
    Rows *rows = spreadsheet->rows;
    if (!rows_next(rows)) {
        if (rows->fault)
            reading_refuse(spreadsheet->reading, rows->line, "%s", rows->fault);
        return false;
    }
    spreadsheet->is_sum = cell_is_sum(cell_at(spreadsheet, 0));
    EACH_POINTER (char, cell, rows->cells) {
        const char *text = cell_text(cell);
        memmove(cell, text, strlen(text) + 1);
    }
    return true;
}

static int line_of(const Spreadsheet *spreadsheet)
{
    return spreadsheet->is_turned ? 0 : spreadsheet->rows->line;
}

/* Leaves a column unread when another of its meaning has a surer heading. */
static void drop_outranked(Spreadsheet *spreadsheet)
{
    g_autoptr(GHashTable) sure = g_hash_table_new(g_str_hash, g_str_equal);
    void **meanings = spreadsheet->meanings->pdata;
    for (guint i = 0; i < spreadsheet->meanings->len; i++)
        if (meanings[i] && headings_is_surer(cell_at(spreadsheet, i), meanings[i]))
            g_hash_table_add(sure, meanings[i]);
    for (guint i = 0; i < spreadsheet->meanings->len; i++)
        if (meanings[i] && g_hash_table_contains(sure, meanings[i]) &&
            !headings_is_surer(cell_at(spreadsheet, i), meanings[i]))
            meanings[i] = NULL;
}

static void read_headings(Spreadsheet *spreadsheet)
{
    next_row(spreadsheet);
    for (guint i = 0; i < spreadsheet->rows->cells->len; i++) {
        const char *heading = cell_at(spreadsheet, i);
        const char *meaning = headings_meaning(spreadsheet->headings, heading);
        if (text_same(meaning, "name") && has_column(spreadsheet, "name"))
            reading_refuse(spreadsheet->reading, line_of(spreadsheet),
                           "two columns could hold the characters' names; rename \"%s\" or \"%s\"",
                           (char *)spreadsheet->titles->pdata[spreadsheet->name_column],
                           text_excerpt(heading));
        if (text_same(meaning, "name"))
            spreadsheet->name_column = i;
        texts_add(spreadsheet->titles, text_excerpt(heading));
        texts_add(spreadsheet->meanings, meaning);
    }
    drop_outranked(spreadsheet);
    check_game(spreadsheet);
    note_skipped_columns(spreadsheet);
}

/* Whether the row says anything besides a name. A template's zeros and unticked boxes do not. */
static bool has_values(const Spreadsheet *spreadsheet)
{
    for (guint i = 0; i < spreadsheet->rows->cells->len; i++) {
        const char *text = cell_at(spreadsheet, i);
        if (i != spreadsheet->name_column && !cell_is_blank(text) && strcmp(text, "0") != 0 &&
            !text_same(text, "false"))
            return true;
    }
    return false;
}

static bool repeats_headings(const Spreadsheet *spreadsheet)
{
    for (guint i = 0; i < spreadsheet->titles->len; i++)
        if (spreadsheet->meanings->pdata[i] &&
            !text_same(cell_at(spreadsheet, i), spreadsheet->titles->pdata[i]))
            return false;
    return true;
}

/* Whether a row is a remark, rather than a character. */
static bool is_aside(const Spreadsheet *spreadsheet)
{
    guint filled = 0;
    for (guint i = 0; i < spreadsheet->rows->cells->len; i++)
        filled += *cell_at(spreadsheet, i) != '\0';
    const char *first = cell_at(spreadsheet, 0);
    if (spreadsheet->is_turned &&
        text_same(headings_meaning(spreadsheet->headings, first), "notes"))
        return true;
    if (filled != 1 || !*first || spreadsheet->known == 1)
        return false;
    int words = 1;
    for (const char *at = first; *at; at++)
        words += *at == ' ';
    return spreadsheet->name_column != 0 || spreadsheet->rows->cells->len == 1 || *first == '#' ||
           strchr(first, ':') || words > NAME_WORDS_MAX;
}

static void check_shape(Spreadsheet *spreadsheet, const char *name)
{
    Reading *reading = spreadsheet->reading;
    const Rows *rows = spreadsheet->rows;
    for (guint i = spreadsheet->titles->len; i < rows->cells->len; i++)
        if (*cell_at(spreadsheet, i))
            reading_refuse(reading, rows->line,
                           "\"%s\" has no heading above it; put quotes around any cell that holds "
                           "the separator",
                           text_excerpt(cell_at(spreadsheet, i)));
    if (spreadsheet->known == 1 && !reading->options.only && has_values(spreadsheet) &&
        headings_meaning(spreadsheet->headings, name) && ++spreadsheet->field_rows == 2)
        reading_refuse(reading, rows->line,
                       "the headings go down a column; make that the first one");
}

static void read_cells(const Spreadsheet *spreadsheet, ImportSheet *sheet)
{
    Reading *reading = spreadsheet->reading;
    for (guint i = 0; i < spreadsheet->meanings->len && i < spreadsheet->rows->cells->len; i++) {
        const char *meaning = spreadsheet->meanings->pdata[i];
        const Field *field = meaning ? reading_field(reading, meaning) : NULL;
        if (!field || i == spreadsheet->name_column)
            continue;
        const char *earlier = sheet_text(sheet, meaning);
        cell_read(sheet, field, cell_at(spreadsheet, i));
        if (!earlier || g_str_equal(earlier, sheet_text(sheet, meaning)))
            continue;
        if (g_str_equal(meaning, "notes"))
            sheet_set(sheet, meaning, text_format("%s; %s", earlier, sheet_text(sheet, meaning)));
        else
            sheet_refuse(sheet, "\"%s\" and an earlier column differ on %s; rename one",
                         (char *)spreadsheet->titles->pdata[i], meaning);
    }
}

/* An AD&D sheet names a class, which implies its group. */
static void read_group(ImportSheet *sheet)
{
    static const char *const groups[][2] = {
        {"warrior|fighter|paladin|ranger|avenger", "warrior"},
        {"wizard|mage|magic-user|illusionist|necromancer", "wizard"},
        {"priest|cleric|druid|anchorite", "priest"},
        {"rogue|thief|bard", "rogue"},
    };
    const char *class = sheet_text(sheet, "class");
    for (size_t i = 0; i < G_N_ELEMENTS(groups) && class && !sheet_text(sheet, "group"); i++) {
        if (label_after(class, groups[i][0])) {
            sheet_set(sheet, "group", groups[i][1]);
            sheet_note(sheet, "group %s is taken from the class", groups[i][1]);
        }
    }
}

/* This row's cell with that meaning, or NULL if it says nothing. */
static const char *prose_for(const Spreadsheet *spreadsheet, const char *meaning)
{
    const char *text = cell_for(spreadsheet, meaning);
    return text && !cell_is_blank(text) ? text : NULL;
}

/* A bestiary leaves some things in prose, and others to be worked out. */
static void read_monster(const Spreadsheet *spreadsheet, ImportSheet *sheet)
{
    Reading *reading = spreadsheet->reading;
    const char *dice = sheet_text(sheet, "level") ? NULL : prose_for(spreadsheet, "hd");
    g_autoptr(GString) abilities = g_string_new(NULL);
    pathfinder_add_ability(abilities, NULL, NULL, prose_for(spreadsheet, "abilities"));
    PathfinderEntries entries = {
        .type = cell_for(spreadsheet, "type"),
        .hit_dice = dice ? text_format("%s HD", dice) : NULL,
        .saves = has_column(spreadsheet, "fort") ? NULL : cell_for(spreadsheet, "saves"),
        .defenses = cell_for(spreadsheet, "defenses"),
        .scores = has_column(spreadsheet, "wis") ? NULL : cell_for(spreadsheet, "scores"),
        .skills = cell_for(spreadsheet, "skills"),
        .aura = prose_for(spreadsheet, "aura"),
        .melee = prose_for(spreadsheet, "melee"),
        .special_attacks = prose_for(spreadsheet, "attacks"),
        .abilities = abilities,
    };
    pathfinder_read(sheet, &entries);
    if (!has_column(spreadsheet, "immune"))
        reading_note(reading, "it lists no immunities, so only those of creature types and of the "
                              "mindless are taken");
    if (has_column(spreadsheet, "init") || !sheet_text(sheet, "dex"))
        return;
    bool improved = label_after(cell_for(spreadsheet, "feats"), "Improved Initiative");
    sheet_set_total(sheet, "init", pathfinder_modifier(sheet, "dex") + (improved ? 4 : 0));
    reading_note(reading, "it lists no initiative, so init is the Dex modifier, with +4 for "
                          "Improved Initiative");
}

static void read_row(Spreadsheet *spreadsheet)
{
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    Reading *reading = spreadsheet->reading;
    int line = line_of(spreadsheet);
    const char *name = cell_at(spreadsheet, spreadsheet->name_column);
    if ((!*name && !has_values(spreadsheet)) || repeats_headings(spreadsheet))
        return;
    if (spreadsheet->is_sum || is_aside(spreadsheet)) {

        reading_note(reading, "skipped %s\"%s\", which is no character",
                     line ? text_format("line %d, ", line) : "",
                     text_excerpt(cell_at(spreadsheet, 0)));
        return;
    }
    ImportSheet *sheet = reading_sheet(reading, name, line);
    if (!sheet)
        return;
    check_shape(spreadsheet, name);
    read_cells(spreadsheet, sheet);
    read_group(sheet);
    sheet_set_rating(sheet, cell_for(spreadsheet, "cr"));
    sheet_set_armor(sheet, cell_for(spreadsheet, "ac"));
    if (is_bestiary(spreadsheet))
        read_monster(spreadsheet, sheet);
}

void characters_read_table(Reading *reading, const Headings *headings, const Layout *layout,
                           const char *text, int line)
{
    const char *fault = NULL;
    int fault_line = 0;
    g_autofree char *turned =
        layout->is_turned ? layout_turn(headings, layout, text, &fault, &fault_line) : NULL;
    if (fault) {
        reading_refuse(reading, line - 1 + fault_line, "%s", fault);
        return;
    }
    g_auto(Rows) rows;
    rows_init(&rows, turned ? turned : text + layout->offset, line - 1 + layout->line,
              (char)(turned ? '\t' : layout->separator));
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    g_autoptr(GPtrArray) meanings = g_ptr_array_new();
    Spreadsheet spreadsheet = {
        reading, headings, &rows, titles, meanings, .known = layout->known, .is_turned = turned};
    if (strspn(text, "\r\n\t ,;") < layout->offset)
        reading_note(reading, "skipped what stands above the headings, which are on line %d",
                     line - 1 + layout->line);
    read_headings(&spreadsheet);
    while (!reading->error && next_row(&spreadsheet))
        read_row(&spreadsheet);
}
