/* Stat blocks of Call of Cthulhu: a name, a run of characteristics, and then labelled numbers. */
#include "exchange/blocks/blocks.h"
#include "exchange/blocks/span.h"
#include "exchange/reading/scores.h"

/* How far from its characteristics the numbers of a block, its skills and its name may stand. */
enum {
    GAP_BYTES_MAX = 60,
    NUMBERS_BYTES_MAX = 400,
    SKILLS_BYTES_MAX = 4000,
    TITLE_BYTES_MAX = 3000
};

/* A spirit has no more than INT, POW and DEX. */
enum { STATS_FEWEST = 3 };

/* Before the seventh edition, characteristics were a fifth of what they are now. */
enum { OLD_SCORE_MAX = 30, OLD_SCALE = 5 };

/* The most SAN that a made roll is likely to cost. */
enum { LOSS_MAX = 10 };

typedef enum Stat { STAT_POW, STAT_INT, STAT_DEX, STAT_SIZ, STAT_SAN, STAT_LUCK, STAT_HP } Stat;

/* The first are in the order of Stat. */
static const char *const names[] = {
    "Power|POW",
    "Intelligence|INT",
    "Dexterity|DEX",
    "Size|SIZ",
    "Sanity|SAN",
    "Luck|LCK",
    "Hit Points|HP",
    "Strength|STR",
    "Constitution|CON",
    "Appearance|APP",
    "Education|EDU",
    "Magic Points|MP",
    "Idea",
    "Knowledge|Know",
    "Move|MOV",
    NULL,
};

typedef struct Block {
    Span name;
    Scores scores;     /* of all its runs of characteristics */
    const char *below; /* the end of the first */
} Block;

static Label find_run(Span span)
{
    return span_find(span, "STR|Strength|CON|SIZ|DEX|INT|POW|APP|EDU");
}

/* Other numbers may stand between the characteristics. Takes in the next run if it is near, and
 * repeats none of them. */
static bool take_further_run(Scores *scores, const char *end)
{
    Label next = find_run(span_first((Span){scores->end, end}, GAP_BYTES_MAX));
    Scores more = scores_read(next.start ? next.start : "", names);
    for (int i = 0; names[i]; i++) {
        if (more.numbers == 0 || (more.of[i].given && scores->of[i].given))
            return false;
        more.of[i] = more.of[i].given ? more.of[i] : scores->of[i];
    }
    more.numbers += scores->numbers;
    *scores = more;
    return true;
}

static bool has_number(const Block *block, Stat stat)
{
    return !isnan(score_number(&block->scores.of[stat]));
}

/* The first block in `span`, if one of the first `tries` runs starts it. POW or SIZ tells it from
 * another game's. */
static bool find_block(Span span, int tries, Block *block)
{
    Span rest = span;
    for (Label first; tries-- > 0 && (first = find_run(rest)).start;) {
        block->scores = scores_read(first.start, names);
        block->below = block->scores.end;
        while (block->scores.numbers > 0 && take_further_run(&block->scores, span.end))
            continue;
        if (block->scores.numbers >= STATS_FEWEST &&
            (has_number(block, STAT_POW) || has_number(block, STAT_SIZ))) {
            block->name = span_title(span_last((Span){span.start, first.start}, TITLE_BYTES_MAX));
            return true;
        }
        rest.start = MAX(first.rest, block->below);
    }
    return false;
}

/* Where a stat starts after the run. Of several, that is the most hit points, or else the present
 * score. */
static const char *find_later(Stat stat, Span below)
{
    const char *found = NULL;
    for (Span rest = below;;) {
        Label label = span_find_number(rest, names[stat]);
        if (!label.start)
            return found;
        Span before = span_last((Span){rest.start, label.start}, strlen("Maximum "));
        bool is_most = span_find(before, "Max|Maximum").start;
        if (stat == STAT_HP ? is_most : span_find(before, "Current").start != NULL)
            return label.start;
        found = found || is_most ? found : label.start;
        rest.start = label.rest;
    }
}

/* A number of the run, or one that follows it. "SAN 0/1D6" is a loss, and "SAN 58/99" a score. */
static int find_stat(const Block *block, Stat stat, Span below)
{
    Score score = block->scores.of[stat];
    const char *start = find_later(stat, below);
    if (!score.given && start)
        score = scores_read(start, names).of[stat];
    bool is_loss = stat == STAT_SAN && score.second != NONE && score.value <= LOSS_MAX;
    if (!score.given || is_loss)
        return NONE;
    return stat == STAT_HP ? MAX(score.value, score.second) : score.value;
}

static bool is_old_edition(const Block *block, Span below)
{
    for (Stat stat = STAT_POW; stat <= STAT_DEX; stat++)
        if (block->scores.of[stat].value > OLD_SCORE_MAX)
            return false;
    return has_number(block, STAT_POW) && !span_find(below, "Build").start;
}

/* In a table of base values and points spent, any of a row's numbers could be the skill. */
static void read_mythos(ImportSheet *sheet, Span below)
{
    Label label = span_find_number(below, "Cthulhu Mythos");
    if (!label.start || !g_ascii_isdigit(*label.rest))
        return;
    Scores skill = scores_read(label.start, TEXTS("Cthulhu Mythos"));
    sheet_set_total(sheet, "mythos", score_number(&skill.of[0]));
}

/* Scenarios give Luck to those whom the players play, and to no one else. */
static void read_block(ImportSheet *sheet, const Block *block, const char *end)
{
    static const char *const fields[] = {"pow", "int", "dex", NULL, "san", "luck", "hp"};
    Span below = span_first((Span){block->below, end}, SKILLS_BYTES_MAX);
    Span numbers = span_first(below, NUMBERS_BYTES_MAX);
    int scale = is_old_edition(block, numbers) ? OLD_SCALE : 1;
    if (scale > 1)
        sheet_note(sheet, "has the scores of an older edition, so they are multiplied by 5");
    for (Stat stat = STAT_POW; stat <= STAT_DEX; stat++)
        if (has_number(block, stat))
            sheet_set_total(sheet, fields[stat], block->scores.of[stat].value * scale);
    for (Stat stat = STAT_SAN; stat <= STAT_HP; stat++)
        if (find_stat(block, stat, numbers) != NONE)
            sheet_set_total(sheet, fields[stat], find_stat(block, stat, numbers));
    read_mythos(sheet, below);
    sheet->is_monster =
        !sheet_text(sheet, "luck") || span_find(below, "Sanity Loss|SAN Loss").start;
}

/* "Odile Marsh, age 41, archivist". */
static const char *name_in(Span title)
{
    const char *comma = memchr(title.start, ',', title.end - title.start);
    return span_text((Span){title.start, comma ? comma : title.end});
}

bool cthulhu_blocks_read(Reading *reading, const char *text)
{
    const char *end = text + strlen(text);
    Block block;
    if (!find_block((Span){text, end}, FALSE_STARTS_MAX, &block))
        return false;
    reading_format(reading, "a stat block for Call of Cthulhu", "coc7");
    LineCounter lines = {.at = text};
    for (bool more = true; more && !reading->error;) {
        g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
        Block next = {0};
        more = find_block((Span){block.scores.end, end}, INT_MAX, &next);
        ImportSheet *sheet =
            reading_sheet(reading, name_in(block.name), line_counter_at(&lines, block.name.start));
        if (sheet)
            read_block(sheet, &block, more ? next.name.start : end);
        block = next;
    }
    return true;
}
