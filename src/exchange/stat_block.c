/* Pathfinder stat blocks, as text or Markdown. They are read by the labels that start their lines,
 * since headings differ from one source to the next. */
#include "exchange/formats.h"

#include "exchange/markup.h"
#include "exchange/pathfinder.h"

#include <string.h>

/* How far above its numbers a name may stand, and over how many lines an entry may be wrapped. */
enum { HEAD_LINES_MAX = 8, WRAPPED_LINES_MAX = 16, HEAD_BYTES_MAX = 400 };

typedef struct Line {
    const char *text; /* NULL for none */
    int number;
} Line;

/* The lines of one block. Each is where an entry starts, or NULL. */
typedef struct Block {
    char *name;
    int line;
    const char *type, *init, *saves, *immune, *defenses, *scores, *skills;
    bool in_statistics;
} Block;

typedef struct Reader {
    Reading *reading;
    const char *end;           /* of the text, in which every line ends with NUL */
    Line head[HEAD_LINES_MAX]; /* the last lines that no block has used, the latest first */
    Block block;
} Reader;

/* What follows `label` if the line starts with it, or NULL. */
static const char *labelled(const char *line, const char *label)
{
    const char *rest = line;
    if (!text_take(&rest, label) || g_ascii_isalpha(*rest))
        return NULL;
    return rest + strspn(rest, ": ");
}

static bool starts_with_number(const char *text)
{
    int number = 0;
    return text && pathfinder_take_number(&text, &number);
}

static bool is_labelled(const char *line, const char *const *labels)
{
    for (; *labels; labels++)
        if (labelled(line, *labels))
            return true;
    return false;
}

/* Whether `line` goes on with an entry whose last letter is `last`. */
static bool goes_on(const char *line, char last, bool ends_in_number)
{
    static const char *const inner[] = {"Ref", "Reflex", "Will", "Dex", "Con",
                                        "Int", "Wis",    "Cha",  NULL};
    return !g_ascii_isupper(*line) || strchr(",;(", last) || is_labelled(line, inner) ||
           (ends_in_number && g_ascii_isalpha(last));
}

/* The entry that starts at `start`, with the lines onto which a narrow column has wrapped it. One
 * that `ends_in_number` cannot end after a word. */
static char *unwrap(const Reader *reader, const char *start, bool ends_in_number)
{
    GString *entry = g_string_new(start);
    const char *next = start + strlen(start) + 1;
    for (int i = 0; i < WRAPPED_LINES_MAX && next < reader->end; i++, next += strlen(next) + 1) {
        if (!*next)
            continue;
        const char *last = entry->str + MAX(entry->len, 1) - 1;
        if (!goes_on(next, *last, ends_in_number))
            break;
        g_string_append(*last == '-' ? entry : g_string_append_c(entry, ' '), next);
    }
    return g_string_free(entry, false);
}

/* Where "CR 5" starts in a block's first line, or NULL. Only MR and XP may follow it. */
static const char *find_rating(const char *line)
{
    const char *rating = strlen(line) <= HEAD_BYTES_MAX ? g_strrstr(line, "CR") : NULL;
    if (!rating)
        return NULL;
    const char *at = rating + strlen("CR");
    at += strspn(at, ": ");
    size_t length = strspn(at, "0123456789/.-–—½⅓¼⅙⅛");
    const char *rest = at + length + strspn(at + length, " ()");
    return length > 0 && (!*rest || labelled(rest, "XP") || labelled(rest, "MR") ||
                          (g_ascii_isdigit(*rest) && strstr(rest, "XP")))
               ? rating
               : NULL;
}

/* The creature type in "CE Medium undead (augmented humanoid)", or NULL. */
static const char *find_type(const char *line)
{
    static const char *const sizes[] = {"Fine", "Diminutive", "Tiny", "Small",      "Medium",
                                        "Med",  "Large",      "Huge", "Gargantuan", "Colossal"};
    static const char *const alignments[] = {"LG", "NG", "CG", "LN",  "N",      "TN",      "CN",
                                             "LE", "NE", "CE", "Any", "Always", "Usually", NULL};
    if (!is_labelled(line, alignments))
        return NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        const char *type = pathfinder_after(line, sizes[i]);
        if (type)
            return type;
    }
    return NULL;
}

/* "Female half-elf paladin 3", "Human rogue 2 (Core Rulebook)". */
static bool is_class_line(const char *line)
{
    if (labelled(line, "Male") || labelled(line, "Female"))
        return true;
    const char *level = strpbrk(line, "123456789");
    const char *space = strchr(line, ' ');
    return level && space && level > space + 1 && level[-1] == ' ';
}

static bool is_preamble(const char *line)
{
    static const char *const labels[] = {"XP", "Source", "Hero Points", "Defense", NULL};
    return find_type(line) || is_labelled(line, labels);
}

static void name_block(Block *block, Line line, size_t length)
{
    while (length > 0 && strchr(" (,:-", line.text[length - 1]))
        length--;
    block->name = g_strndup(line.text, length);
    block->line = line.number;
}

/* The name stands before the CR; or, without one, above the lines for class and type. */
static void find_name(Reader *reader)
{
    const Line *head = reader->head;
    int nearest = 0;
    for (int i = 0; i < HEAD_LINES_MAX && head[i].text; i++) {
        const char *rating = find_rating(head[i].text);
        if (rating && rating > head[i].text + 1) {
            name_block(&reader->block, head[i], rating - head[i].text);
            return;
        }
        if (rating) {
            nearest = i + 1;
            break;
        }
    }
    bool class_passed = nearest > 0;
    for (int i = nearest; i < HEAD_LINES_MAX && head[i].text; i++) {
        if (is_preamble(head[i].text))
            continue;
        bool has_above = i + 1 < HEAD_LINES_MAX && head[i + 1].text;
        if (class_passed || !has_above || !is_class_line(head[i].text)) {
            name_block(&reader->block, head[i], strlen(head[i].text));
            return;
        }
        class_passed = true;
    }
}

/* The part of an entry up to its next label: "cold, fear; SR 20". */
static char *clause(const Reader *reader, const char *start)
{
    char *entry = unwrap(reader, start, false);
    entry[strcspn(entry, ";")] = '\0';
    return entry;
}

static void read_defense(const Reader *reader, ImportSheet *sheet)
{
    const Block *block = &reader->block;
    const char *init = block->init;
    int bonus = 0;
    if (init && pathfinder_take_number(&init, &bonus))
        sheet_set_number(reader->reading, sheet, "init", bonus);
    g_autofree char *saves = unwrap(reader, block->saves, false);
    pathfinder_read_saves(reader->reading, sheet, saves);
    g_autofree char *immunities = block->immune ? clause(reader, block->immune) : NULL;
    sheet_set(reader->reading, sheet, "immune", pathfinder_immunity(immunities ? immunities : ""));
    g_autofree char *defenses = block->defenses ? clause(reader, block->defenses) : NULL;
    pathfinder_read_nature(reader->reading, sheet, block->type, defenses);
}

static void read_block(const Reader *reader, ImportSheet *sheet)
{
    const Block *block = &reader->block;
    if (!block->saves || !block->scores) {
        sheet_refuse(reader->reading, sheet, "the block has no line like %s; give all of it",
                     block->saves ? "Str 15, Dex 8, Con 12, Int 13, Wis 17, Cha 16"
                                  : "Fort +7, Ref +0, Will +10");
        return;
    }
    g_autofree char *scores = unwrap(reader, block->scores, true);
    pathfinder_read_scores(reader->reading, sheet, scores);
    read_defense(reader, sheet);
    g_autofree char *skills = block->skills ? unwrap(reader, block->skills, true) : g_strdup("");
    pathfinder_read_skills(reader->reading, sheet, skills);
}

static void end_block(Reader *reader)
{
    Block *block = &reader->block;
    if (block->line) {
        ImportSheet *sheet =
            reading_sheet(reader->reading, block->name ? block->name : "", block->line);
        if (sheet)
            read_block(reader, sheet);
    }
    g_free(block->name);
    *block = (Block){0};
}

static void start_block(Reader *reader, Line line)
{
    end_block(reader);
    reader->block.line = line.number;
    find_name(reader);
    for (int i = 0; i < HEAD_LINES_MAX && reader->head[i].text && !reader->block.type; i++)
        reader->block.type = find_type(reader->head[i].text);
    memset(reader->head, 0, sizeof reader->head);
}

/* What follows a label that starts the line or a clause of it, or NULL. */
static const char *find_clause(const char *line, const char *label)
{
    for (const char *at = line; at; at = strchr(at, ';')) {
        at += strspn(at, "; ");
        const char *rest = g_ascii_isupper(*at) ? labelled(at, label) : NULL;
        if (rest)
            return rest;
    }
    return NULL;
}

static bool is_saves_line(const char *line)
{
    const char *entry = labelled(line, "Saves") ? labelled(line, "Saves") : line;
    return starts_with_number(labelled(entry, "Fort")) ||
           starts_with_number(labelled(entry, "Fortitude")) ||
           ((labelled(line, "AC") || labelled(line, "hp")) && pathfinder_has_saves(line));
}

/* Tactics may quote other scores, so the first line after the Statistics heading has the say. */
static void note_scores(Reader *reader, const char *line)
{
    Block *block = &reader->block;
    const char *after_heading = labelled(line, "Statistics");
    if (after_heading && !block->in_statistics) {
        block->in_statistics = true;
        block->scores = block->skills = NULL;
        line = after_heading;
    }
    line = labelled(line, "Abilities") ? labelled(line, "Abilities") : line;
    if (!block->scores && labelled(line, "Str"))
        block->scores = line;
}

static const char *first_of(const char *a, const char *b)
{
    return a ? a : b;
}

static void note_line(Reader *reader, const char *line)
{
    Block *block = &reader->block;
    if (!block->saves && is_saves_line(line))
        block->saves = line;
    if (!block->scores) {
        block->immune = first_of(block->immune, find_clause(line, "Immune"));
        block->immune = first_of(block->immune, find_clause(line, "Immunities"));
        block->defenses = first_of(block->defenses, find_clause(line, "Defensive Abilities"));
    }
    note_scores(reader, line);
    if (block->scores)
        block->skills = first_of(block->skills, find_clause(line, "Skills"));
}

/* Whether the last line is like one that leads up to a block's numbers. */
static bool has_head(const Reader *reader)
{
    const char *last = reader->head[0].text;
    return last && (is_preamble(last) || find_rating(last));
}

static void read_line(Reader *reader, Line line)
{
    Block *block = &reader->block;
    const char *init = first_of(labelled(line.text, "Init"), labelled(line.text, "Initiative"));
    bool may_be_tactics = block->saves && !block->scores;
    if (starts_with_number(init) && (!may_be_tactics || has_head(reader))) {
        start_block(reader, line);
        block->init = init;
    } else if (is_saves_line(line.text) && (!block->line || (block->saves && block->scores))) {
        start_block(reader, line);
    } else if (!labelled(line.text, "AC") && !labelled(line.text, "hp")) {
        memmove(reader->head + 1, reader->head, sizeof reader->head - sizeof *reader->head);
        reader->head[0] = line;
    }
    if (block->line)
        note_line(reader, line.text);
}

static bool has_saves_line(const char *text, const char *end)
{
    for (; text < end; text += strlen(text) + 1)
        if (is_saves_line(text))
            return true;
    return false;
}

bool stat_block_read(Reading *reading, const char *text)
{
    g_autofree char *plain = markup_remove(text);
    Reader reader = {.reading = reading, .end = plain + strlen(plain)};
    g_strdelimit(plain, "\n", '\0');
    if (!has_saves_line(plain, reader.end))
        return false;
    reading_format(reading, "a Pathfinder stat block", "pf1");
    Line line = {plain, 1};
    for (; line.text < reader.end && !reading->error; line.number++) {
        if (*line.text)
            read_line(&reader, line);
        line.text += strlen(line.text) + 1;
    }
    end_block(&reader);
    if (reading->import->sheets->len > 1)
        reading->import->format = "Pathfinder stat blocks";
    return true;
}
