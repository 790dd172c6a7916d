#include "exchange/blocks/span.h"

#include "exchange/reading/scores.h"

enum { TITLE_LINES_MAX = 40, TITLE_WORDS_MAX = 8, TITLE_WORDS_OVER_PROSE = 4 };

const char *span_text(Span span)
{
    return text_between(span.start, MAX(span.start, span.end));
}

static bool is_inside_letter(const char *at)
{
    return (*at & 0xc0) == 0x80;
}

Span span_first(Span span, size_t bytes)
{
    if (span.end - span.start > (ptrdiff_t)bytes)
        span.end = span.start + bytes;
    while (is_inside_letter(span.end))
        span.end--;
    return span;
}

Span span_last(Span span, size_t bytes)
{
    if (span.end - span.start > (ptrdiff_t)bytes)
        span.start = span.end - bytes;
    while (is_inside_letter(span.start))
        span.start++;
    return span;
}

bool span_starts_word(Span span, const char *at)
{
    return g_ascii_isalpha(*at) && (at == span.start || !g_ascii_isalpha(at[-1]));
}

static Label find(Span span, const char *labels, bool needs_capital)
{
    for (const char *at = span.start; at < span.end; at++) {
        if (!span_starts_word(span, at) || (needs_capital && !g_ascii_isupper(*at)))
            continue;
        const char *rest = label_at(at, labels);
        if (rest)
            return (Label){at, rest};
    }
    return (Label){0};
}

Label span_find(Span span, const char *labels)
{
    return find(span, labels, true);
}

Label span_find_number(Span span, const char *labels)
{
    Label label = find(span, labels, false);
    while (label.start && !label_starts_number(label.rest))
        label = find((Span){label.rest, span.end}, labels, false);
    return label;
}

Label span_find_last_number(Span span, const char *labels)
{
    Label last = {0};
    for (Label label; (label = span_find_number(span, labels)).start; span.start = label.rest)
        last = label;
    return last;
}

Label span_find_scores(Span span)
{
    int tries = FALSE_STARTS_MAX;
    for (Label str; tries-- > 0 && (str = span_find(span, six_scores[STR])).start;) {
        span.start = str.rest;
        Scores scores = scores_read(str.start, six_scores);
        if (scores.is_whole && scores.end <= span.end)
            return (Label){str.start, scores.end};
    }
    return (Label){0};
}

Span span_until(Span span, const char *labels)
{
    Label label = span_find(span, labels);
    return (Span){span.start, label.start ? label.start : span.end};
}

Span span_take_last_line(Span *span)
{
    while (span->end > span->start && g_ascii_isspace(span->end[-1]))
        span->end--;
    Span line = {span->end, span->end};
    while (line.start > span->start && line.start[-1] != '\n')
        line.start--;
    span->end = line.start;
    while (line.start < line.end && *line.start == ' ')
        line.start++;
    return line;
}

/* A heading within a block, or a plain line such as "Born: 1881". */
static bool is_detail(Span line, bool is_heading)
{
    static const char headings[] =
        "Stats|Statistics|Stat|Statblock|Characteristics|Characteristic|Char|Attributes"
        "|Ability|Abilities|Average|Averages|Age|Occupation|Size|Type|Alignment|Source|MOD"
        "|Description|GM Notes|Keeper Notes|Notes|Details|Overview|Identity|Profile"
        "|Background|Backstory|Appearance|Personality|Combat Stats|Game Statistics";
    return label_at(line.start, headings) ||
           (!is_heading && memchr(line.start, ':', line.end - line.start));
}

/* Those before any comma. */
static int count_words(Span line)
{
    int words = 1;
    for (const char *at = line.start; at < line.end && *at != ','; at++)
        words += *at == ' ';
    return words;
}

static bool is_prose(Span line, int words_max)
{
    gunichar first = g_utf8_get_char(line.start);
    return count_words(line) > words_max || strchr(".!?", line.end[-1]) ||
           g_unichar_islower(first) || !(g_unichar_isalpha(first) || first == '"' || first == U'“');
}

static bool gives_age(Span line)
{
    return count_words(line) <= TITLE_WORDS_MAX &&
           g_strstr_len(line.start, line.end - line.start, ", age ");
}

/* "Viennese surgeon, age 41. He left in haste.", which may stand under the name. */
static bool is_description(Span line)
{
    return says(span_text(line), "^\\S+(?-i: \\p{Ll}+)+, age .*\\.$");
}

/* Whether the name is in `line`, and not in the plain line `below`. That is a subtitle of a
 * heading, unless the heading is a section's or a fence parts them. */
static bool outranks(Span line, bool is_heading, Span below)
{
    static const char capitalized[] = "^(?-i:\\p{Lu}[\\pL.'’-]*+ ?){1,4}$";
    static const char section[] = "^((sample |example )?(NPCs|monsters|creatures|investigators)"
                                  "|examples?|(the )?cast|dramatis personae)$";
    if (!is_heading)
        return is_description(below) && says(span_text(line), capitalized);
    return !says(span_text(line), section) &&
           !g_strstr_len(line.end, below.start - line.end, "\n\t");
}

/* Of an emblem, or of the space after one. */
static bool is_ornament(gunichar letter)
{
    return letter == ' ' || g_unichar_type(letter) == G_UNICODE_OTHER_SYMBOL ||
           g_unichar_iszerowidth(letter);
}

static Span trim_title(Span line)
{
    while (line.start < line.end && is_ornament(g_utf8_get_char(line.start)))
        line.start = g_utf8_next_char(line.start);
    while (line.end > line.start + 1 && strchr(" :,-", line.end[-1]))
        line.end--;
    return line;
}

Span span_title(Span span)
{
    int words_max = TITLE_WORDS_MAX;
    Span nearest = {0};
    for (int i = 0; i < TITLE_LINES_MAX; i++) {
        Span line = span_take_last_line(&span);
        bool is_heading = *line.end == '\t';
        const char *named = line.start < line.end ? label_at(line.start, "Name|title:") : NULL;
        if (named && named < line.end)
            return (Span){named, line.end};
        line = trim_title(line);
        if (line.start == line.end || is_detail(line, is_heading))
            continue;
        if (nearest.start)
            return outranks(line, is_heading, nearest) ? line : nearest;
        if (is_heading || (gives_age(line) && !is_description(line)))
            return line;
        if (is_prose(line, words_max) && !gives_age(line))
            words_max = TITLE_WORDS_OVER_PROSE;
        else
            nearest = line;
    }
    return nearest.start ? nearest : (Span){span.end, span.end};
}

int line_counter_at(LineCounter *counter, const char *place)
{
    for (; counter->at < place; counter->at++)
        counter->passed += *counter->at == '\n';
    return counter->passed + 1;
}
