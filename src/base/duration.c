#include "base/duration.h"

#include "base/error.h"
#include "base/text.h"

#include <inttypes.h>

struct Duration {
    const char *text;
    Seconds round;
    Seconds longest;
};

#define UNITS "s, r (rounds), m (minutes), h, d, w, mo or y"

/* The length of the unit that `word` names, or 0. */
static Seconds unit_length(const char *word, Seconds round)
{
    const struct {
        Seconds length;
        const char *names[6];
    } units[] = {
        {1, {"s", "sec", "secs", "second", "seconds"}},
        {round, {"r", "rd", "rds", "round", "rounds"}},
        {MINUTE, {"m", "min", "mins", "minute", "minutes"}},
        {HOUR, {"h", "hr", "hrs", "hour", "hours"}},
        {DAY, {"d", "day", "days"}},
        {WEEK, {"w", "wk", "wks", "week", "weeks"}},
        {10 * DAY, {"tenday", "tendays"}},
        {MONTH, {"mo", "mos", "month", "months"}},
        {YEAR, {"y", "yr", "yrs", "year", "years"}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
        for (const char *const *name = units[i].names; *name; name++)
            if (g_ascii_strcasecmp(word, *name) == 0)
                return units[i].length;
    return 0;
}

/* It adds up the parts as it reads them: as they are rolled, or with no roller at their longest. */
typedef struct Parser {
    const char *text;
    Seconds round;
    bool bare_is_rounds;
    GError **error;
    DiceRoller roller;
    void *context;
    const char *at;
    int parts;
    Seconds length;
} Parser;

static bool refuse(const Parser *parser, const char *fault)
{
    return error_input(parser->error, "\"%s\" %s", text_excerpt(parser->text), fault);
}

static bool parse_unit(Parser *parser, Seconds *unit)
{
    const char *start = parser->at;
    while (g_ascii_isalpha(*parser->at))
        parser->at++;
    g_autofree char *word = g_strndup(start, parser->at - start);
    *unit = unit_length(word, parser->round);
    if (*unit)
        return true;
    if (*word)
        return refuse(parser,
                      text_format("has the unknown unit \"%s\"; use " UNITS, text_excerpt(word)));
    if (*start)
        return refuse(parser, "is not a duration; type whole numbers with units, as in 1h30m");
    *unit = parser->round;
    return (parser->bare_is_rounds && parser->parts == 1) ||
           refuse(parser, "needs a unit at its end: " UNITS);
}

static bool starts_formula(const char *text)
{
    text_take_sign(&text);
    text_take(&text, "d");
    return g_ascii_isdigit(*text) || *text == '(' || *text == '%';
}

static bool parse_part(Parser *parser)
{
    bool one = text_take_any(&parser->at, TEXTS("a ", "an "));
    if (one ? !g_ascii_isalpha(*parser->at) : !starts_formula(parser->at))
        return refuse(parser, "is not a duration; type one such as 3r, 10m, 1d4h or 2d");
    int amount = 1;
    Seconds unit = 0;
    parser->parts++;
    if ((!one &&
         !dice_take(&parser->at, parser->roller, parser->context, &amount, parser->error)) ||
        !parse_unit(parser, &unit))
        return false;
    if (amount < 0 && !parser->roller)
        return refuse(parser, "is negative; time only moves forward");
    parser->length += MAX(amount, 0) * unit;
    return parser->length <= DURATION_MAX ||
           refuse(parser, "can pass the limit of 100 years; use a shorter time");
}

/* The length, or -1. The clock knows nothing shorter than a round. */
static Seconds parse_length(Parser parser)
{
    parser.at = parser.text;
    text_take_spaces(&parser.at);
    do {
        if (!parse_part(&parser))
            return -1;
        text_take(&parser.at, ", ");
        text_take_spaces(&parser.at);
        text_take(&parser.at, "and ");
    } while (*parser.at);
    return (parser.length + parser.round - 1) / parser.round * parser.round;
}

Duration *duration_parse(const char *text, Seconds round, bool bare_is_rounds, GError **error)
{
    Seconds longest = parse_length((Parser){text, round, bare_is_rounds, .error = error});
    if (longest < 0)
        return NULL;
    return g_memdup2(&(Duration){text, round, longest}, sizeof(Duration));
}

Seconds duration_total(const Duration *duration, DiceRoller roller, void *context)
{
    return parse_length((Parser){duration->text, duration->round, .bare_is_rounds = true,
                                 .roller = roller, .context = context});
}

Seconds duration_longest(const Duration *duration)
{
    return duration->longest;
}

/* The words for a length too short for the clock's units, or NULL. */
static const char *short_words(Seconds length, Seconds round)
{
    if (length <= 0)
        return "now";
    if (length < MINUTE || (round < MINUTE && length <= 2 * MINUTE))
        return text_count((length + round - 1) / round, "round");
    return NULL;
}

const char *duration_words(Seconds length, Seconds round)
{
    const char *words = short_words(length, round);
    if (words)
        return words;
    const Seconds units[] = {DAY, HOUR, MINUTE, round};
    static const char *const nouns[] = {"day", "hour", "minute", "round"};
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++) {
        if (length < units[i])
            continue;
        const char *count = text_count(length / units[i], nouns[i]);
        if (words)
            return text_format("%s %s", words, count);
        words = count;
        length %= units[i];
    }
    return words;
}

static Seconds nearest(Seconds length, Seconds unit)
{
    return (length + unit / 2) / unit;
}

const char *duration_brief(Seconds length, Seconds round)
{
    const char *words = short_words(length, round);
    if (words)
        return words;
    if (nearest(length, MINUTE) < 60)
        return text_format("%" PRId64 " min", nearest(length, MINUTE));
    if (nearest(length, HOUR) < 24)
        return text_count(nearest(length, HOUR), "hour");
    return text_count(nearest(length, DAY), "day");
}
