#include "exchange/blocks/pathfinder_entries.h"

#include "exchange/syntax/labels.h"

#include <string.h>

enum { SKILL_BYTES_MAX = 40 };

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

/* The entry at the start of `span`, on one line. One that `ends_in_number` cannot end after a word.
 */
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

/* The entry after a label that was found in `span`, or else `absent`. */
static const char *entry_of(Label label, Span span, bool ends_in_number, const char *absent)
{
    return label.start ? take_entry((Span){label.rest, span.end}, ends_in_number) : absent;
}

/* Other entries may stand between the saves. */
static const char *find_saves(Span span)
{
    const char *entry = take_entry(span, false);
    return label_after(entry, "Will") ? entry : span_text(span_first(span, SAVES_BYTES_MAX));
}

PathfinderEntries entries_find(const Head *head, const Marks *marks)
{
    Span rest = {marks->saves, marks->scores > marks->saves ? marks->scores : marks->end};
    Span defense = {head->start, span_until(rest, "Offense|Speed|Spd|Melee|Tactics").end};
    Span statistics =
        span_until((Span){marks->scores, marks->end}, "Special Abilities|Ecology|Base Statistics");
    Span top = {head->start, marks->saves};
    Span numbers = {marks->init ? marks->init : head->start, defense.end};
    Span unquoted = {numbers.start,
                     span_until(rest, "Tactics|Base Statistics|Special Abilities").end};
    Span skills = span_find(statistics, "Skills").start ? statistics : unquoted;
    const char *hp = entry_of(span_find_number(numbers, "hp|Hit Points"), numbers, false, NULL);
    return (PathfinderEntries){
        .rating = head->rating
                      ? head->rating
                      : span_find((Span){head->start, statistics.end}, "Challenge Rating").rest,
        .type = head->type ? head->type : entry_of(span_find(top, "Type"), top, false, NULL),
        .init = marks->init,
        .ac = span_find_number(numbers, "AC").rest,
        .hp = hp,
        .hit_dice = hp,
        .saves = find_saves((Span){marks->saves, defense.end}),
        .defenses = entry_of(span_find(numbers, "Defensive Abilities"), numbers, false, NULL),
        .immune = entry_of(span_find(unquoted, "Immune|Immunities"), unquoted, false, ""),
        .scores = marks->scores,
        .skills = entry_of(span_find(skills, "Skills"), skills, true, ""),
    };
}
