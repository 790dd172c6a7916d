#include "exchange/tables/spreadsheet.h"

#include "exchange/reading/pathfinder.h"
#include "exchange/syntax/rows.h"
#include "exchange/tables/cells.h"
#include "exchange/tables/layout.h"

enum { SKIPPED_LISTED_MAX = 12, NAME_WORDS_MAX = 5 };

/* A page with this many known headings is read even beside one that has more. */
enum { HEADINGS_ENOUGH = 4 };

typedef struct Spreadsheet {
    Reading *reading;
    const Layout *layout;
    Rows *rows;
    GPtrArray *titles;   /* each column's heading */
    GPtrArray *meanings; /* and what it means, or NULL */
    guint name_column;
    bool is_sum;    /* whether this row adds up the others */
    int field_rows; /* rows whose name is a heading */
} Spreadsheet;

/* The first column with that meaning, or -1. */
static int find_column(const Spreadsheet *table, const char *meaning)
{
    for (guint i = 0; i < table->meanings->len; i++)
        if (g_strcmp0(table->meanings->pdata[i], meaning) == 0)
            return (int)i;
    return -1;
}

static bool has_column(const Spreadsheet *table, const char *meaning)
{
    return find_column(table, meaning) >= 0;
}

static const char *cell_at(const Spreadsheet *table, guint column)
{
    const GPtrArray *cells = table->rows->cells;
    return column < cells->len ? cells->pdata[column] : "";
}

/* This row's cell with that meaning, or NULL if there is no such column. */
static const char *cell_for(const Spreadsheet *table, const char *meaning)
{
    int column = find_column(table, meaning);
    return column < 0 ? NULL : cell_at(table, column);
}

static bool is_bestiary(const Spreadsheet *table)
{
    return has_column(table, "cr") &&
           (has_column(table, "fort") ||
            (has_column(table, "saves") && reading_field(table->reading, "fort")));
}

static bool is_read(const Spreadsheet *table, const char *meaning)
{
    static const char *const prose[] = {"type",   "skills",   "feats", "saves",
                                        "scores", "defenses", "hd",    NULL};
    static const char *const foes_only[] = {"ac", "aura", "melee", "attacks", "abilities", NULL};
    return meaning &&
           (text_same(meaning, "name") || text_same(meaning, "cr") ||
            reading_field(table->reading, meaning) ||
            (is_bestiary(table) && g_strv_contains(prose, meaning)) ||
            (table->reading->options.for_bestiary && g_strv_contains(foes_only, meaning)));
}

static void note_skipped_columns(const Spreadsheet *table)
{
    GPtrArray *skipped = scratch_pointers();
    for (guint i = 0; i < table->titles->len; i++)
        if (*(char *)table->titles->pdata[i] && !is_read(table, table->meanings->pdata[i]))
            texts_add(skipped, table->titles->pdata[i]);
    if (skipped->len > SKIPPED_LISTED_MAX) {
        skipped->pdata[SKIPPED_LISTED_MAX] =
            (char *)text_format("%u more", skipped->len - SKIPPED_LISTED_MAX);
        g_ptr_array_set_size(skipped, SKIPPED_LISTED_MAX + 1);
    }
    if (skipped->len > 0)
        reading_note(table->reading, "skipped the column%s %s", skipped->len > 1 ? "s" : "",
                     texts_and(skipped));
}

/* Scores in percent and scores of 3 to 18 share their headings, and must not be taken for each
 * other. */
static void check_game(const Spreadsheet *table)
{
    Reading *reading = table->reading;
    bool has_shared = has_column(table, "int") || has_column(table, "dex");
    bool has_pow = has_column(table, "pow");
    bool has_wis = has_column(table, "wis");
    if (is_bestiary(table))
        reading_format(reading, "a Pathfinder bestiary", "pf1");
    else if (has_shared && has_pow && !has_wis)
        reading_format(reading, "a Call of Cthulhu spreadsheet", "coc7");
    else if (has_shared && has_wis && !has_pow && !reading_field(reading, "wis"))
        reading_format(reading, "a d20 game's spreadsheet", "d20");
    else
        reading_format(reading, "a spreadsheet", NULL);
}

/* Moves to the next row, and leaves each cell's text in its place. */
static bool next_row(Spreadsheet *table)
{
    Rows *rows = table->rows;
    if (!rows_next(rows)) {
        if (rows->fault)
            reading_refuse(table->reading, rows->line, "%s", rows->fault);
        return false;
    }
    table->is_sum = cell_is_sum(cell_at(table, 0));
    EACH_POINTER (char, cell, rows->cells) {
        const char *text = cell_text(cell);
        memmove(cell, text, strlen(text) + 1);
    }
    return true;
}

/* The rows of a turned table were columns, and have no line to name. */
static int line_of(const Spreadsheet *table)
{
    return table->layout->is_turned ? 0 : table->rows->line;
}

/* Leaves a column unread when another of its meaning has a surer heading. */
static void drop_outranked(Spreadsheet *table)
{
    GPtrArray *sure = scratch_pointers();
    void **meanings = table->meanings->pdata;
    for (guint i = 0; i < table->meanings->len; i++)
        if (meanings[i] && headings_is_surer(cell_at(table, i), meanings[i]))
            texts_add_once(sure, meanings[i]);
    for (guint i = 0; i < table->meanings->len; i++)
        if (meanings[i] && texts_have(sure, meanings[i]) &&
            !headings_is_surer(cell_at(table, i), meanings[i]))
            meanings[i] = NULL;
}

static void read_headings(Spreadsheet *table)
{
    next_row(table);
    for (guint i = 0; i < table->rows->cells->len; i++) {
        const char *heading = cell_at(table, i);
        const char *meaning = headings_meaning(table->reading, heading);
        if (text_same(meaning, "name") && has_column(table, "name"))
            reading_refuse(table->reading, line_of(table),
                           "two columns could hold the characters' names; rename \"%s\" or \"%s\"",
                           (char *)table->titles->pdata[table->name_column], text_excerpt(heading));
        if (text_same(meaning, "name"))
            table->name_column = i;
        texts_add(table->titles, text_excerpt(heading));
        texts_add(table->meanings, meaning);
    }
    drop_outranked(table);
    check_game(table);
    note_skipped_columns(table);
}

/* Whether the row says anything besides a name. A template's zeros and unticked boxes do not. */
static bool has_values(const Spreadsheet *table)
{
    for (guint i = 0; i < table->rows->cells->len; i++) {
        const char *text = cell_at(table, i);
        if (i != table->name_column && !cell_is_blank(text) && strcmp(text, "0") != 0 &&
            !text_same(text, "false"))
            return true;
    }
    return false;
}

static bool repeats_headings(const Spreadsheet *table)
{
    for (guint i = 0; i < table->titles->len; i++)
        if (table->meanings->pdata[i] && !text_same(cell_at(table, i), table->titles->pdata[i]))
            return false;
    return true;
}

/* Whether a row is a remark, rather than a character. */
static bool is_aside(const Spreadsheet *table)
{
    guint filled = 0;
    for (guint i = 0; i < table->rows->cells->len; i++)
        filled += *cell_at(table, i) != '\0';
    const char *first = cell_at(table, 0);
    if (table->layout->is_turned && text_same(headings_meaning(table->reading, first), "notes"))
        return true;
    if (filled != 1 || !*first || table->layout->known == 1)
        return false;
    int words = 1;
    for (const char *at = first; *at; at++)
        words += *at == ' ';
    return table->name_column != 0 || table->rows->cells->len == 1 || *first == '#' ||
           strchr(first, ':') || words > NAME_WORDS_MAX;
}

static void check_shape(Spreadsheet *table, const char *name)
{
    Reading *reading = table->reading;
    const Rows *rows = table->rows;
    for (guint i = table->titles->len; i < rows->cells->len; i++)
        if (*cell_at(table, i))
            reading_refuse(reading, rows->line,
                           "\"%s\" has no heading above it; put quotes around any cell that holds "
                           "the separator",
                           text_excerpt(cell_at(table, i)));
    if (table->layout->known == 1 && !reading->options.only && has_values(table) &&
        headings_meaning(table->reading, name) && ++table->field_rows == 2)
        reading_refuse(reading, rows->line,
                       "the headings go down a column; make that the first one");
}

static void read_cells(const Spreadsheet *table, ImportSheet *sheet)
{
    Reading *reading = table->reading;
    for (guint i = 0; i < table->meanings->len && i < table->rows->cells->len; i++) {
        const char *meaning = table->meanings->pdata[i];
        const Field *field = meaning ? reading_field(reading, meaning) : NULL;
        if (!field || i == table->name_column)
            continue;
        const char *earlier = sheet_text(sheet, meaning);
        cell_read(sheet, field, cell_at(table, i));
        if (!earlier || g_str_equal(earlier, sheet_text(sheet, meaning)))
            continue;
        if (g_str_equal(meaning, "notes"))
            sheet_set(sheet, meaning, text_format("%s; %s", earlier, sheet_text(sheet, meaning)));
        else
            sheet_refuse(sheet, "\"%s\" and an earlier column differ on %s; rename one",
                         (char *)table->titles->pdata[i], meaning);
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
static const char *prose_for(const Spreadsheet *table, const char *meaning)
{
    const char *text = cell_for(table, meaning);
    return text && !cell_is_blank(text) ? text : NULL;
}

/* A bestiary leaves some things in prose, and others to be worked out. */
static void read_monster(const Spreadsheet *table, ImportSheet *sheet)
{
    Reading *reading = table->reading;
    const char *dice = sheet_text(sheet, "level") ? NULL : prose_for(table, "hd");
    g_autoptr(GString) abilities = g_string_new(NULL);
    pathfinder_add_ability(abilities, NULL, NULL, prose_for(table, "abilities"));
    PathfinderEntries entries = {
        .type = cell_for(table, "type"),
        .hit_dice = dice ? text_format("%s HD", dice) : NULL,
        .saves = has_column(table, "fort") ? NULL : cell_for(table, "saves"),
        .defenses = cell_for(table, "defenses"),
        .scores = has_column(table, "wis") ? NULL : cell_for(table, "scores"),
        .skills = cell_for(table, "skills"),
        .aura = prose_for(table, "aura"),
        .melee = prose_for(table, "melee"),
        .special_attacks = prose_for(table, "attacks"),
        .abilities = abilities,
    };
    pathfinder_read(sheet, &entries);
    if (!has_column(table, "immune"))
        reading_note(reading, "it lists no immunities, so only those of creature types and of the "
                              "mindless are taken");
    if (has_column(table, "init") || !sheet_text(sheet, "dex"))
        return;
    bool improved = label_after(cell_for(table, "feats"), "Improved Initiative");
    sheet_set_total(sheet, "init", pathfinder_modifier(sheet, "dex") + (improved ? 4 : 0));
    reading_note(reading, "it lists no initiative, so init is the Dex modifier, with +4 for "
                          "Improved Initiative");
}

static void read_row(Spreadsheet *table)
{
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    Reading *reading = table->reading;
    int line = line_of(table);
    const char *name = cell_at(table, table->name_column);
    if ((!*name && !has_values(table)) || repeats_headings(table))
        return;
    if (table->is_sum || is_aside(table)) {
        reading_note(reading, "skipped %s\"%s\", which is no character",
                     line ? text_format("line %d, ", line) : "", text_excerpt(cell_at(table, 0)));
        return;
    }
    ImportSheet *sheet = reading_sheet(reading, name, line);
    if (!sheet)
        return;
    check_shape(table, name);
    read_cells(table, sheet);
    read_group(sheet);
    sheet_set_rating(sheet, cell_for(table, "cr"));
    sheet_set_armor(sheet, cell_for(table, "ac"));
    if (is_bestiary(table))
        read_monster(table, sheet);
}

/* `text` starts on `line` of its file. */
static void read_table(Reading *reading, const Layout *layout, const char *text, int line)
{
    line += layout->line - 1;
    g_auto(Rows) rows = layout->is_turned
                            ? rows_start(layout_turn(reading, layout, text, line), line, '\t')
                            : rows_start(text + layout->offset, line, layout->separator);
    Spreadsheet table = {reading, layout, &rows, .titles = scratch_pointers(),
                         .meanings = scratch_pointers()};
    if (strspn(text, "\r\n\t ,;") < layout->offset)
        reading_note(reading, "skipped what stands above the headings, which are on line %d", line);
    read_headings(&table);
    while (!reading->error && next_row(&table))
        read_row(&table);
}

bool spreadsheet_read(Reading *reading, const char *text, int headings)
{
    Layout layout = layout_find(reading, text, "\t;,");
    if (layout.known >= headings)
        read_table(reading, &layout, text, 1);
    return layout.known >= headings;
}

static void read_page(Reading *reading, const Layout *layout, const Page *page)
{
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    read_table(reading, layout, page->text->str, page->line);
    if (page->name)
        g_prefix_error(&reading->error, "the sheet %s: ", text_excerpt(page->name));
}

bool spreadsheet_read_book(Reading *reading, const Book *book, int headings)
{
    if (book->is_full) {
        reading_refuse(reading, 0,
                       "its tables pass the limit of %d MiB or 2,000,000 cells; use a part of them",
                       IMPORT_MEBIBYTES_MAX);
        return true;
    }
    g_autofree Layout *layouts = g_new(Layout, book->pages->len);
    int most = 0;
    for (guint i = 0; i < book->pages->len; i++) {
        layouts[i] = layout_find(reading, g_array_index(book->pages, Page, i).text->str, "\t");
        most = MAX(most, layouts[i].known);
    }
    for (guint i = 0; i < book->pages->len && most >= headings && !reading->error; i++) {
        const Page *page = &g_array_index(book->pages, Page, i);
        if (layouts[i].known >= MIN(most, HEADINGS_ENOUGH))
            read_page(reading, &layouts[i], page);
        else if (page->name && page->text->len > 0)
            reading_note(reading, "skipped the sheet %s, which has few headings of characters",
                         text_excerpt(page->name));
        else if (page->text->len > 0)
            reading_note(reading,
                         "skipped the table on line %d, which has few headings of characters",
                         page->line);
    }
    return most >= headings;
}
