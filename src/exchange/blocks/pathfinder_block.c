/* Pathfinder stat blocks. They are read by their labels, since headings and line ends differ from
 * one source to the next. Three marks carry a block: its Init, its saves and its six scores. The
 * other entries are looked for between those. */
#include "exchange/blocks/blocks.h"
#include "exchange/blocks/pathfinder_head.h"
#include "exchange/reading/pathfinder.h"
#include "exchange/reading/scores.h"

enum {
    HEADING_BYTES_MAX = 40,
    SKILL_BYTES_MAX = 40,
    SAVES_BYTES_MAX = 400,
    ENTRY_BYTES_MAX = 2000
};

/* Places in the text. Each is NULL until it is found. */
typedef struct Block {
    Span before;      /* from the last block's last mark to this one's first */
    const char *init; /* its number */
    const char *saves;
    const char *scores;
    const char *bad_scores; /* a line that starts as they do */
    const char *last_mark;
    bool in_tactics; /* where other numbers are quoted, until the Statistics heading */
} Block;

typedef struct Reader {
    Reading *reading;
    Span text;
    LineCounter lines;
    Block block;
    int count;
    bool has_scores_on_top;
} Reader;

/* "Sense Motive +4", as an item of a list that has a line for each. */
static bool starts_bonus(const char *line)
{
    const char *at = line;
    while (at - line < SKILL_BYTES_MAX && (g_ascii_isalpha(*at) || (*at && strchr(" ():", *at))))
        at++;
    return label_take_sign(&at) != 0;
}

/* Whether an entry goes on after the line end at `at`. */
static bool goes_on(Span entry, const char *at, bool ends_in_number)
{
    const char *next = at + strspn(at, "\n");
    if (at == entry.start)
        return true;
    char last = at[-1];
    return !g_ascii_isupper(*next) || strchr(",;(", last) || label_at(next, "Ref|Reflex|Will") ||
           (ends_in_number && ((!g_ascii_isdigit(last) && last != ')') || starts_bonus(next)));
}

static bool starts_label(Span entry, const char *at)
{
    const char *labels =
        "Defensive Abilities|DR|Immune|Immunities|Resist|Resistances|SR|Weakness|Weaknesses"
        "|Vulnerable|Offense|Speed|Spd|Melee|Tactics|Statistics|Str|Fort|AC|Defense|Languages"
        "|Language|SQ|Racial|Gear|Combat Gear|Other Gear|Possessions|Ecology|Environment"
        "|Special|Feats|Traits";
    if (at == entry.start || !span_starts_word(entry, at) || !label_at(at, labels))
        return false;
    bool starts_clause = at - entry.start >= 2 && (at[-1] == '\n' || at[-2] == ';');
    if (label_at(at, "Traits|Vulnerable"))
        return starts_clause && g_ascii_isupper(*at) && at[-1] != '\n';
    return g_ascii_isupper(*at) || (starts_clause && at[-1] != '\n');
}

/* The entry that starts `span`, on one line. One that `ends_in_number` goes on after a word. */
static const char *take_entry(Span span, bool ends_in_number)
{
    span = span_first(span, ENTRY_BYTES_MAX);
    GString *entry = g_string_new(NULL);
    int depth = 0;
    for (const char *at = span.start; at < span.end; at++) {
        depth = MAX(depth + (*at == '(') - (*at == ')'), 0);
        if (depth == 0 &&
            (*at == '\n' ? !goes_on(span, at, ends_in_number) : starts_label(span, at)))
            break;
        if (*at == '-' && at[1] == '\n' && g_ascii_islower(at[2]))
            at++;
        else
            g_string_append_c(entry, *at == '\n' ? ' ' : *at);
        while (*at == '\n' && at[1] == '\n')
            at++;
    }
    return text_scratch_string(entry);
}

/* The entry after a label in `span`, or "". */
static const char *find_entry(Span span, const char *labels, bool ends_in_number)
{
    Label label = span_find(span, labels);
    return label.start ? take_entry((Span){label.rest, span.end}, ends_in_number) : "";
}

/* Other entries may stand between the saves. */
static const char *find_saves(Span span)
{
    const char *entry = take_entry(span, false);
    return label_after(entry, "Will") ? entry : span_text(span_first(span, SAVES_BYTES_MAX));
}

/* Each entry is looked for between the marks where it belongs. */
static void read_block(ImportSheet *sheet, const Head *head, const Block *block, const char *end)
{
    Span rest = {block->saves, block->scores > block->saves ? block->scores : end};
    Span numbers = {block->init ? block->init : head->start,
                    span_until(rest, "Offense|Speed|Spd|Melee|Tactics").end};
    Span unquoted = {numbers.start,
                     span_until(rest, "Tactics|Base Statistics|Special Abilities").end};
    Span statistics =
        span_until((Span){block->scores, end}, "Special Abilities|Ecology|Base Statistics");
    const char *rating = span_find((Span){head->start, statistics.end}, "Challenge Rating").rest;
    const char *hp = span_find_number(numbers, "hp|Hit Points").rest;
    hp = hp ? take_entry((Span){hp, numbers.end}, false) : NULL;
    PathfinderEntries entries = {
        .rating = head->rating ? head->rating : rating,
        .type =
            head->type ? head->type : find_entry((Span){head->start, block->saves}, "Type", false),
        .init = block->init,
        .ac = span_find_number(numbers, "AC").rest,
        .hp = hp,
        .hit_dice = hp,
        .saves = find_saves((Span){block->saves, numbers.end}),
        .defenses = find_entry(numbers, "Defensive Abilities", false),
        .immune = find_entry(unquoted, "Immune|Immunities", false),
        .scores = block->scores,
        .skills = find_entry(span_find(statistics, "Skills").start ? statistics : unquoted,
                             "Skills", true),
        .block = text_between(head->start, end),
    };
    sheet->is_monster = head->rating || head->has_xp;
    pathfinder_read(sheet, &entries);
}

static bool starts_line(const Reader *reader, const char *at)
{
    return at == reader->text.start || at[-1] == '\n';
}

/* Whether "Fort +7, Ref +0, Will +10" starts here. A template's "Fort +1/3 HD" is not that. */
static bool starts_saves(const Reader *reader, const char *at)
{
    const char *rest = label_at(at, "Fort|Fortitude");
    int number = 0;
    if (!rest || !label_take_number(&rest, &number) || (rest[0] == '/' && g_ascii_isdigit(rest[1])))
        return false;
    const char *entry = label_outside_brackets(
        span_text(span_first((Span){rest, reader->text.end}, SAVES_BYTES_MAX)));
    return label_number(entry, "Will", &number);
}

static void refuse_part(const ImportSheet *sheet, const Block *block)
{
    if (!block->saves || !block->bad_scores) {
        sheet_refuse(sheet, "the block has no line like %s; give all of it",
                     block->saves ? "Str 15, Dex 8, Con 12, Int 13, Wis 17, Cha 16"
                                  : "Fort +7, Ref +0, Will +10");
        return;
    }
    Scores scores = scores_read(block->bad_scores, six_scores);
    Ability ability = STR;
    while (ability < CHA && scores.of[ability].given)
        ability++;
    sheet_refuse(
        sheet,
        "\"%s\" gives no score for %s; all six must read like Str 15, as in Pathfinder's "
        "first edition",
        text_excerpt(span_text((Span){block->bad_scores, strchr(block->bad_scores, '\n')})),
        ability_labels[ability]);
}

/* A trap or a haunt has a CR but no saves. Returns where the first one in `span` starts, or the
 * span's end. A heading may repeat the name that is `next`. */
static const char *note_unused_ratings(Reader *reader, Span span, const char *next)
{
    Reading *reading = reader->reading;
    const char *first = span.end;
    for (const char *line = span.start; line < span.end; line = strchr(line, '\n') + 1) {
        g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
        const char *text = span_text((Span){line, MIN(strchr(line, '\n'), span.end)});
        const char *name = starts_line(reader, line) ? head_rated_name(text) : NULL;
        first = name ? MIN(first, line) : first;
        if (name && !text_same(name, next) && !reading->options.only)
            reading_note(reading,
                         "skipped line %d, \"%s\", which has no Init or Fort line under it",
                         line_counter_at(&reader->lines, line), text_excerpt(text));
    }
    return first;
}

static bool is_whole(const Block *block)
{
    return block->saves && block->scores;
}

/* A player's sheet may have its scores on top. Among several sheets, they could be taken for those
 * of the one before. */
static void look_for_scores_on_top(Reader *reader, bool is_alone)
{
    Block *block = &reader->block;
    Label scores = span_find_scores(span_last(block->before, ENTRY_BYTES_MAX));
    reader->has_scores_on_top =
        scores.start && !head_is_there((Span){scores.rest, block->before.end});
    if (reader->has_scores_on_top && is_alone && !block->scores)
        block->scores = block->before.end = scores.start;
}

/* `next` is the head of the block that follows, or an empty one at the text's end. A part of a
 * block with no head of its own is a companion or another form of the one before. */
static void end_block(Reader *reader, const Head *next)
{
    const Block *block = &reader->block;
    if (!block->before.start) {
        note_unused_ratings(reader, (Span){reader->text.start, next->start}, next->name);
        return;
    }
    if (reader->count == 0)
        look_for_scores_on_top(reader, !next->name);
    Head head = head_read(block->before);
    int line = line_counter_at(&reader->lines, head.start);
    const char *end =
        note_unused_ratings(reader, (Span){block->last_mark, next->start}, next->name);
    if (!is_whole(block) && reader->count > 0 && !head.rating && !head.type &&
        !reader->has_scores_on_top) {
        reading_note(reader->reading, "skipped line %d, which is only a part of a stat block",
                     line);
        return;
    }
    reader->count++;
    if (reader->count > 1 && !starts_line(reader, head.start) && *head.name)
        reading_refuse(reader->reading, line,
                       "two blocks share it; start each on a line of its own");
    ImportSheet *sheet = reading_sheet(reader->reading, head.name, line);
    if (sheet && is_whole(block))
        read_block(sheet, &head, block, end);
    else if (sheet)
        refuse_part(sheet, block);
}

static Span before(const Reader *reader, const char *at)
{
    const char *last = reader->block.last_mark;
    return (Span){last ? last : reader->text.start, at};
}

static void start_block(Reader *reader, const char *at)
{
    Head head = head_read(before(reader, at));
    end_block(reader, &head);
    reader->block = (Block){.before = before(reader, at), .last_mark = at};
}

/* An Init with no head above it is quoted, if it stands within a line or among tactics. */
static void meet_init(Reader *reader, const char *at, const char *number)
{
    if (head_is_there(before(reader, at)) ||
        (starts_line(reader, at) && !reader->block.in_tactics)) {
        start_block(reader, at);
        reader->block.init = reader->block.last_mark = number;
    }
}

static void meet_saves(Reader *reader, const char *at)
{
    Block *block = &reader->block;
    Span above = span_last(before(reader, at), ENTRY_BYTES_MAX);
    const char *line = starts_line(reader, at) ? at : span_take_last_line(&above).start;
    bool leads_line = line == at || label_at(line, "Saves|Defense|AC|hp");
    if (!block->before.start || (leads_line && is_whole(block)))
        start_block(reader, leads_line ? line : at);
    if (!block->saves)
        block->saves = block->last_mark = at;
}

/* Tactics quote scores in mid-sentence. Those that start a line after a full stop are the block's,
 * even with no heading above them. */
static void meet_scores(Reader *reader, const char *at)
{
    Block *block = &reader->block;
    if (!block->before.start || block->scores)
        return;
    Span above = before(reader, at);
    Span line =
        block->in_tactics && starts_line(reader, at) ? span_take_last_line(&above) : (Span){0};
    if (block->in_tactics && (line.start == line.end || line.end[-1] != '.'))
        return;
    Scores scores = scores_read(at, six_scores);
    if (scores.is_whole) {
        block->scores = at;
        block->last_mark = scores.end;
        block->in_tactics = false;
    } else if (starts_line(reader, at) && !block->bad_scores) {
        block->bad_scores = at;
    }
}

/* "Tactics", "Base Statistics" and "her statistics are" start them, and "Statistics" ends them. */
static void meet_heading(Reader *reader, const char *at)
{
    Block *block = &reader->block;
    Span above = span_last(before(reader, at), HEADING_BYTES_MAX);
    const char *rest = label_at(at, "Statistics");
    bool are_base = g_str_has_suffix(text_lower(span_text(span_take_last_line(&above))), "base");
    if (rest ? are_base || label_at(rest, "are") : g_ascii_isupper(*at) && starts_line(reader, at))
        block->in_tactics = block->saves && !block->scores;
    else if (rest && g_ascii_isupper(*at))
        block->in_tactics = false;
}

/* Gives a word a closer look if it starts as a mark does. */
static void meet_word(Reader *reader, const char *at)
{
    if (!label_at(at, "Init|Initiative|Fort|Fortitude|Str|Strength|Statistics|Tactics"))
        return;
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    const char *init = label_at(at, "Init|Initiative");
    if (init && (*at == 'I' || starts_line(reader, at)) && label_starts_number(init))
        meet_init(reader, at, init);
    else if (starts_saves(reader, at))
        meet_saves(reader, at);
    else if (label_at(at, "Statistics|Tactics"))
        meet_heading(reader, at);
    else if (label_at(at, "Str|Strength"))
        meet_scores(reader, at);
}

static bool has_saves(const Reader *reader)
{
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    int tries = FALSE_STARTS_MAX;
    for (const char *at = reader->text.start; tries > 0 && (at = strpbrk(at, "Ff")); at++) {
        if (!span_starts_word(reader->text, at) || !label_at(at, "Fort|Fortitude"))
            continue;
        if (starts_saves(reader, at))
            return true;
        tries--;
    }
    return false;
}

bool pathfinder_blocks_read(Reading *reading, const char *text)
{
    Reader reader = {reading, {text, text + strlen(text)}, .lines = {.at = text}};
    if (!has_saves(&reader))
        return false;
    reading_format(reading, "a Pathfinder stat block", "pf1");
    for (const char *at = text; *at && !reading->error; at++)
        if (span_starts_word(reader.text, at) && at >= before(&reader, at).start)
            meet_word(&reader, at);
    end_block(&reader, &(Head){.start = reader.text.end});
    if (reader.count > 1)
        reading->import->format = "Pathfinder stat blocks";
    return true;
}
