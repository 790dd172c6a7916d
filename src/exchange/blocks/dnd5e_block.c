/* Stat blocks of D&D's fifth edition, in the layouts of 2014 and 2024. A block is its six scores,
 * with an Armor Class or Hit Points above them. */
#include "exchange/blocks/blocks.h"
#include "exchange/blocks/span.h"
#include "exchange/reading/dnd5e.h"
#include "exchange/reading/scores.h"

/* How far from its scores the numbers of a block, its type and its name may stand. */
enum { NUMBERS_BYTES_MAX = 700, TYPE_BYTES_MAX = 200, TITLE_BYTES_MAX = 3000 };

/* With fewer numbers than this, a run of scores is prose. */
enum { SCORES_FEWEST = 3 };

typedef struct Block {
    Span name;
    Span above;       /* from its first number to its scores */
    const char *end;  /* of its scores */
    bool is_doubtful; /* its numbers may belong to the scores before them */
} Block;

#define ARMOR "Armor Class|Armour Class|AC"
#define HIT_POINTS "Hit Points|Hit Point Maximum|HP"

/* Where "Medium undead, neutral evil" starts, or else the end of `span`. */
static const char *find_type(Span span)
{
    static const char sizes[] = "Tiny|Small|Medium|Large|Huge|Gargantuan";
    static const char types[] =
        "or|aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid"
        "|monstrosity|ooze|plant|undead|swarm";
    const char *type = span.end;
    for (Label size; (size = span_find(span, sizes)).start; span.start = size.rest) {
        bool is_second_size = label_at(type, sizes) && label_at(label_at(type, sizes), "or");
        if (label_at(size.rest, types) && !is_second_size)
            type = size.start;
    }
    return type;
}

/* The first block in `span`, if it has one of the first `tries` Strengths. */
static bool find_block(Span span, int tries, Block *block)
{
    Span rest = span;
    const char *stray = NULL; /* the end of six scores with no numbers above them */
    for (Label str; tries-- > 0 && (str = span_find(rest, six_scores[STR])).start;) {
        rest.start = str.rest;
        Scores scores = scores_read(str.start, six_scores);
        block->end = scores.end;
        if (scores.numbers < SCORES_FEWEST)
            continue;
        Span above = span_last((Span){span.start, str.start}, NUMBERS_BYTES_MAX);
        const char *top = span_find_last_number(above, ARMOR).start;
        const char *hit_points = span_find_last_number(above, HIT_POINTS).start;
        top = top && (!hit_points || top < hit_points) ? top : hit_points;
        if (!top) {
            stray = scores.numbers == ABILITY_COUNT ? block->end : stray;
            continue;
        }
        const char *type = find_type(span_last((Span){span.start, top}, TYPE_BYTES_MAX));
        Span before = span_last((Span){span.start, type}, TITLE_BYTES_MAX);
        Span name = span_title(span_take_last_line(&(Span){before.start, before.end}));
        block->name = type < top && name.start < name.end ? name : span_title(before);
        block->above = (Span){type, str.start};
        block->is_doubtful = stray && type == top && top - stray < NUMBERS_BYTES_MAX;
        return true;
    }
    return false;
}

/* A player's sheet may have its numbers below its scores. */
static bool find_sheet(Span span, Block *block)
{
    Label scores = span_find_scores(span);
    if (!scores.start)
        return false;
    Span below = span_first((Span){scores.rest, span.end}, NUMBERS_BYTES_MAX);
    *block = (Block){
        .name = span_title(span_last((Span){span.start, scores.start}, TITLE_BYTES_MAX)),
        .above = {scores.start, scores.start},
        .end = scores.rest,
    };
    return span_find_number(below, ARMOR).start && span_find_number(below, HIT_POINTS).start;
}

/* What follows one of `labels` above a block's scores, or else below them, up to a later entry.
 * NULL if there is none. */
static const char *find_entry(const Block *block, Span below, Label (*find)(Span, const char *),
                              const char *labels)
{
    Span entry = {find(block->above, labels).rest, block->above.end};
    if (!entry.start || entry.start >= entry.end)
        entry = (Span){find(below, labels).rest, below.end};
    return entry.start ? span_text(span_until(entry, "Skills|Senses|Languages|Challenge|CR"))
                       : NULL;
}

static void read_block(ImportSheet *sheet, const Block *block, const char *end)
{
    Span below =
        span_until(span_first((Span){block->end, end}, NUMBERS_BYTES_MAX), "Actions|Traits");
    const char *saves = find_entry(block, below, span_find, "Saving Throws|Saves");
    const char *row = span_find_number(below, "Save").rest;
    const char *conditions = find_entry(block, below, span_find, "Condition Immunities");
    Dnd5eEntries entries = {
        .rating = find_entry(block, below, span_find_number, "Challenge Rating|Challenge|CR"),
        .init = find_entry(block, below, span_find_number, "Initiative|Init"),
        .ac = find_entry(block, below, span_find_number, ARMOR),
        .hp = find_entry(block, below, span_find_number, HIT_POINTS),
        .scores = block->above.end,
        .saves = !saves && row && !g_ascii_isdigit(*row) ? row : saves,
        .immune =
            conditions ? conditions : find_entry(block, below, span_find, "Immunities|Immune"),
    };
    sheet->is_monster = true;
    dnd5e_read(sheet, &entries);
}

bool dnd5e_blocks_read(Reading *reading, const char *text)
{
    const char *end = text + strlen(text);
    Block block = {0};
    if (!find_block((Span){text, end}, FALSE_STARTS_MAX, &block) &&
        !find_sheet((Span){text, end}, &block))
        return false;
    reading_format(reading, "a stat block for D&D 5e", "dnd5e");
    LineCounter lines = {.at = text};
    for (bool more = true; more && !reading->error;) {
        g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
        Block next = {0};
        more = find_block((Span){block.end, end}, INT_MAX, &next);
        ImportSheet *sheet = reading_sheet(reading, span_text(block.name),
                                           line_counter_at(&lines, block.name.start));
        if (sheet && block.is_doubtful)
            sheet_refuse(sheet,
                         "the numbers could be those of the scores above or below them; import one "
                         "sheet at a time");
        else if (sheet)
            read_block(sheet, &block, more ? next.name.start : end);
        block = next;
    }
    return true;
}
