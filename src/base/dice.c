/* Reading a formula and working it out. What one handful of dice does is in dice_term.c.
 *
 * Both are one walk through its text, in which each part has a range. A term's is all that it can
 * show, or, when the formula is being rolled, the one value that it does. */
#include "base/dice.h"

#include "base/error.h"
#include "base/text.h"

typedef enum Operation { ADD, SUBTRACT, MULTIPLY, DIVIDE } Operation;

typedef struct Range {
    int64_t lowest;
    int64_t highest;
} Range;

struct Dice {
    const char *text;
    Range range;
    int term_count;
};

typedef struct Parser {
    const char *text;
    const char *at;
    DiceRoller roller; /* or NULL */
    void *context;
    int depth;
    int dice_count;
    int term_count;
    bool before_unit; /* a d outside brackets may mean days */
    GError **error;
} Parser;

int dice_divide(int dividend, int divisor)
{
    bool rounded_up = dividend % divisor != 0 && (dividend < 0) != (divisor < 0);
    return dividend / divisor - rounded_up;
}

static int64_t apply(Operation operation, int64_t left, int64_t right)
{
    switch (operation) {
    case ADD:
        return left + right;
    case SUBTRACT:
        return left - right;
    case MULTIPLY:
        return left * right;
    default:
        return dice_divide((int)left, (int)right);
    }
}

static bool refuse(const Parser *parser, const char *fault)
{
    return error_input(parser->error, "\"%s\" %s", text_excerpt(parser->text), fault);
}

static bool refuse_rest(const Parser *parser)
{
    const char *advice = "type a number, or dice such as 3d6+2";
    if (parser->at == parser->text)
        return refuse(parser, text_format("is neither a number nor dice; %s", advice));
    if (!*parser->at)
        return refuse(parser, text_format("ends too soon; %s", advice));
    if (*parser->at == '.' && g_ascii_isdigit(parser->at[1]))
        return refuse(parser, "has a fraction; use whole numbers");
    return refuse(
        parser, text_format("cannot be read from \"%s\" on; %s", text_excerpt(parser->at), advice));
}

static bool check_size(const Parser *parser, Range range)
{
    return (range.lowest >= -DICE_TOTAL_MAX && range.highest <= DICE_TOTAL_MAX) ||
           refuse(parser, "can pass the limit of 1,000,000,000; use smaller numbers");
}

/* Makes `left` the range of an operation's result. Each is monotonic in both operands, so its
 * extremes lie at the corners. */
static bool combine(const Parser *parser, Operation operation, Range *left, Range right)
{
    if (operation == DIVIDE && right.lowest <= 0 && right.highest >= 0)
        return refuse(parser, "could divide by zero; change what follows the /");
    Range range = {INT64_MAX, INT64_MIN};
    for (int corner = 0; corner < 4; corner++) {
        int64_t value = apply(operation, corner & 1 ? left->lowest : left->highest,
                              corner & 2 ? right.lowest : right.highest);
        range = (Range){MIN(range.lowest, value), MAX(range.highest, value)};
    }
    *left = range;
    return check_size(parser, range);
}

/* Steps over a d that sides follow. Any other d is left, since in a duration it means days. */
static bool take_die(Parser *parser)
{
    const char *at = parser->at;
    text_take_spaces(&at);
    if (!text_take(&at, "d") || !(g_ascii_isdigit(*at) || *at == '%'))
        return false;
    parser->at = at;
    return true;
}

/* Reads kh3, kl, dh or dl1. Plain k3 keeps the highest, and plain d1 drops the lowest. */
static bool parse_keep(Parser *parser, DiceTerm *term)
{
    char verb = g_ascii_tolower(parser->at[0]);
    if (verb != 'k' && verb != 'd')
        return true;
    char end = g_ascii_tolower(parser->at[1]);
    bool may_be_days = verb == 'd' && parser->before_unit && !parser->depth;
    if (end == 'h' || end == 'l') {
        parser->at += 2;
    } else if (g_ascii_isdigit(end) && !may_be_days) {
        parser->at++;
        end = verb == 'k' ? 'h' : 'l';
    } else {
        return true;
    }
    int64_t named = g_ascii_isdigit(*parser->at) ? text_take_digits(&parser->at) : 1;
    int64_t kept = verb == 'k' ? named : term->count - named;
    if (kept < 1 || kept > term->count)
        return refuse(parser,
                      "must keep at least one die, and no more than it rolls, as in 4d6kh3");
    term->dropped = term->count - (int)kept;
    term->keep_lowest = term->dropped > 0 && (verb == 'k') == (end == 'l');
    return true;
}

static bool parse_term(Parser *parser, int64_t count, Range *range)
{
    int64_t sides = text_take(&parser->at, "%") ? 100 : text_take_digits(&parser->at);
    if (count < 1)
        return refuse(parser, "rolls no dice; roll at least one, as in 1d6");
    if (count > DICE_COUNT_MAX - parser->dice_count)
        return refuse(parser, "passes the limit of 1,000 dice; roll fewer");
    if (sides < 1 || sides > DICE_SIDES_MAX)
        return refuse(parser, "has a die that cannot be rolled; use 1 to 1,000 sides");
    DiceTerm term = {.count = (int)count, .sides = (int)sides};
    if (!parse_keep(parser, &term))
        return false;
    parser->dice_count += term.count;
    parser->term_count++;
    *range = (Range){dice_term_lowest(&term), dice_term_highest(&term)};
    if (parser->roller)
        range->lowest = range->highest = parser->roller(&term, parser->context);
    return true;
}

static bool parse_sum(Parser *parser, Range *range);

static bool parse_brackets(Parser *parser, Range *range)
{
    if (++parser->depth > DICE_DEPTH_MAX)
        return refuse(parser, "passes the limit of 32 brackets deep; use fewer");
    if (!parse_sum(parser, range))
        return false;
    parser->depth--;
    if (text_take(&parser->at, ")"))
        return true;
    return *parser->at ? refuse_rest(parser) : refuse(parser, "leaves a bracket open; add a )");
}

static bool parse_operand(Parser *parser, Range *range)
{
    text_take_spaces(&parser->at);
    if (text_take(&parser->at, "("))
        return parse_brackets(parser, range);
    bool has_number = g_ascii_isdigit(*parser->at);
    int64_t number = text_take_digits(&parser->at);
    if (take_die(parser))
        return parse_term(parser, has_number ? number : 1, range);
    if (!has_number)
        return refuse_rest(parser);
    *range = (Range){number, number};
    return check_size(parser, *range);
}

static bool parse_signed(Parser *parser, Range *range)
{
    text_take_spaces(&parser->at);
    if (text_take_sign(&parser->at) >= 0)
        return parse_operand(parser, range);
    *range = (Range){0, 0};
    Range operand = {0};
    return parse_operand(parser, &operand) && combine(parser, SUBTRACT, range, operand);
}

static bool parse_product(Parser *parser, Range *range)
{
    if (!parse_signed(parser, range))
        return false;
    for (;;) {
        const char **at = &parser->at;
        text_take_spaces(at);
        bool divides = text_take(at, "/");
        if (!divides && !text_take_any(at, TEXTS("x", "×", "*")))
            return true;
        Range right = {0};
        if (!parse_signed(parser, &right) ||
            !combine(parser, divides ? DIVIDE : MULTIPLY, range, right))
            return false;
    }
}

static bool parse_sum(Parser *parser, Range *range)
{
    if (!parse_product(parser, range))
        return false;
    for (int sign; (sign = text_take_sign(&parser->at)) != 0;) {
        Range right = {0};
        if (!parse_product(parser, &right) ||
            !combine(parser, sign < 0 ? SUBTRACT : ADD, range, right))
            return false;
    }
    return true;
}

bool dice_take(const char **cursor, DiceRoller roller, void *context, int *total, GError **error)
{
    Parser parser = {*cursor, *cursor, roller, context, .before_unit = true, .error = error};
    Range range = {0};
    bool taken = parse_sum(&parser, &range);
    *cursor = parser.at;
    *total = (int)range.highest;
    return taken;
}

Dice *dice_parse(const char *text, GError **error)
{
    Parser parser = {text, text, .error = error};
    Range range = {0};
    if (!parse_sum(&parser, &range) || (*parser.at && !refuse_rest(&parser)))
        return NULL;
    return g_memdup2(&(Dice){text, range, parser.term_count}, sizeof(Dice));
}

int dice_total(const Dice *dice, DiceRoller roller, void *context)
{
    Range total = {0};
    parse_sum(&(Parser){dice->text, dice->text, roller, context, .error = NULL}, &total);
    return (int)total.highest;
}

int dice_lowest(const Dice *dice)
{
    return (int)dice->range.lowest;
}

int dice_highest(const Dice *dice)
{
    return (int)dice->range.highest;
}

int dice_term_count(const Dice *dice)
{
    return dice->term_count;
}
