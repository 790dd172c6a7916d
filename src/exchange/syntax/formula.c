#include "exchange/syntax/formula.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

/* The first also bounds the depth of nesting. */
enum { FORMULA_BYTES_MAX = 1000, ARGUMENTS_MAX = 32 };

typedef struct Formula {
    const char *at;
    FormulaLookup look_up;
    const void *context;
    bool damaged;
} Formula;

typedef struct Operator {
    const char *sign;
    const char *function; /* that does the same, or NULL */
    int binding;          /* the higher, the tighter */
} Operator;

/* Each sign stands before any that is its start. */
static const Operator operators[] = {
    {"||", "or", 1}, {"&&", "and", 2}, {"===", NULL, 3}, {"==", "eq", 3}, {"!==", NULL, 3},
    {"!=", "ne", 3}, {"<=", "lte", 4}, {">=", "gte", 4}, {"<", "lt", 4},  {">", "gt", 4},
    {"+", NULL, 5},  {"-", NULL, 5},   {"*", NULL, 6},   {"/", NULL, 6},  {"%", NULL, 6},
};

static double operate(const char *sign, double a, double b)
{
    if (isnan(a) || isnan(b))
        return NAN;
    switch (*sign) {
    case '|':
        return a != 0 ? a : b;
    case '&':
        return a != 0 ? b : a;
    case '+':
        return a + b;
    case '-':
        return a - b;
    case '*':
        return a * b;
    case '/':
        return b != 0 ? a / b : NAN;
    case '%':
        return fmod(a, b);
    case '!':
        return a != b;
    case '<':
        return sign[1] ? a <= b : a < b;
    case '>':
        return sign[1] ? a >= b : a > b;
    default:
        return a == b;
    }
}

static double choose(double condition, double then, double otherwise)
{
    if (isnan(condition))
        return NAN;
    return condition != 0 ? then : otherwise;
}

static double extreme(const char *beats, const double *values, int count)
{
    double best = values[0];
    for (int i = 1; i < count; i++)
        best = choose(operate(beats, values[i], best), values[i], best);
    return best;
}

static double call_with_one(const char *name, double value)
{
    static const struct {
        const char *name;
        double (*function)(double);
    } functions[] = {{"floor", floor}, {"ceil", ceil}, {"trunc", trunc}, {"abs", fabs}};
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++)
        if (g_str_equal(name, functions[i].name))
            return functions[i].function(value);
    if (g_str_equal(name, "round"))
        return floor(value + 0.5);
    if (g_str_equal(name, "sign"))
        return operate(">", value, 0) - operate("<", value, 0);
    if (g_str_equal(name, "if"))
        return choose(value, 1, 0);
    return g_str_equal(name, "not") ? choose(value, 0, 1) : NAN;
}

static double call(const char *name, const double *values, int count)
{
    if (g_str_equal(name, "min") || g_str_equal(name, "max"))
        return extreme(g_str_equal(name, "min") ? "<" : ">", values, count);
    if (count == 1)
        return call_with_one(name, values[0]);
    if (g_str_equal(name, "if") || g_str_equal(name, "ifelse"))
        return choose(values[0], values[1], count > 2 ? values[2] : 0);
    if (g_str_has_prefix(name, "clamp") && count == 3)
        return extreme("<", (double[]){extreme(">", values, 2), values[2]}, 2);
    if (g_str_equal(name, "lookup") && !isnan(values[0]))
        return values[values[0] >= 0 && values[0] < count - 1 ? (int)values[0] + 1 : 1];
    for (size_t i = 0; i < G_N_ELEMENTS(operators) && count == 2; i++)
        if (g_strcmp0(name, operators[i].function) == 0)
            return operate(operators[i].sign, values[0], values[1]);
    return NAN;
}

/* Steps over spaces, and over remarks such as [Enhancement]. */
static void skip_blanks(Formula *formula)
{
    formula->at += strspn(formula->at, " \t\r\n");
    while (*formula->at == '[' && strchr(formula->at, ']')) {
        formula->at = strchr(formula->at, ']') + 1;
        formula->at += strspn(formula->at, " \t\r\n");
    }
}

static bool take(Formula *formula, const char *sign)
{
    skip_blanks(formula);
    return !formula->damaged && text_take(&formula->at, sign);
}

static void expect(Formula *formula, const char *sign)
{
    formula->damaged = !take(formula, sign);
}

/* A hyphen between two letters is part of a name, as in @classes.blood-hunter.levels. */
static char *take_name(Formula *formula)
{
    const char *start = formula->at;
    const char *at = start;
    while (
        g_ascii_isalnum(*at) || *at == '_' || *at == '.' ||
        (*at == '-' && at > start && g_ascii_isalpha(at[1]) && !g_str_has_prefix(at + 1, "floor(")))
        at++;
    formula->at = at;
    return g_strndup(start, at - start);
}

static double take_choice(Formula *formula);

static double take_call(Formula *formula)
{
    text_take(&formula->at, "Math.");
    g_autofree char *name = take_name(formula);
    if (g_str_equal(name, "true") || g_str_equal(name, "false"))
        return g_str_equal(name, "true");
    double values[ARGUMENTS_MAX] = {0};
    int count = 0;
    expect(formula, "(");
    while (!formula->damaged && count < ARGUMENTS_MAX && (count == 0 || take(formula, ",")))
        values[count++] = take_choice(formula);
    expect(formula, ")");
    return formula->damaged ? NAN : call(name, values, count);
}

static double take_term(Formula *formula)
{
    if (take(formula, "+"))
        return take_term(formula);
    if (take(formula, "-"))
        return -take_term(formula);
    if (take(formula, "!"))
        return choose(take_term(formula), 0, 1);
    if (take(formula, "(")) {
        double value = take_choice(formula);
        expect(formula, ")");
        return value;
    }
    if (take(formula, "@")) {
        g_autofree char *path = take_name(formula);
        return formula->look_up ? formula->look_up(path, formula->context) : NAN;
    }
    if (!g_ascii_isdigit(*formula->at) && *formula->at != '.')
        return take_call(formula);
    char *end = NULL;
    double number = g_ascii_strtod(formula->at, &end);
    formula->at = end;
    return number;
}

static const Operator *take_operator(Formula *formula, int binding)
{
    for (size_t i = 0; i < G_N_ELEMENTS(operators); i++)
        if (operators[i].binding >= binding && take(formula, operators[i].sign))
            return &operators[i];
    return NULL;
}

/* Terms joined by operators that bind at least that tightly. */
static double take_terms(Formula *formula, int binding)
{
    double value = take_term(formula);
    for (const Operator *next = NULL; (next = take_operator(formula, binding));)
        value = operate(next->sign, value, take_terms(formula, next->binding + 1));
    return value;
}

static double take_choice(Formula *formula)
{
    double value = take_terms(formula, 1);
    if (!take(formula, "?"))
        return value;
    double then = take_choice(formula);
    expect(formula, ":");
    return choose(value, then, take_choice(formula));
}

double formula_value(const char *text, FormulaLookup look_up, const void *context)
{
    if (strlen(text) > FORMULA_BYTES_MAX)
        return NAN;
    Formula formula = {.at = text, .look_up = look_up, .context = context};
    skip_blanks(&formula);
    double value = *formula.at ? take_choice(&formula) : 0;
    skip_blanks(&formula);
    return formula.damaged || *formula.at || !isfinite(value) ? NAN : value;
}
