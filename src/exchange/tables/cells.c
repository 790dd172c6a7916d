#include "exchange/tables/cells.h"

#include "exchange/reading/pathfinder.h"
#include "systems/common/abilities.h"

#include <inttypes.h>

/* A score with a sign and no larger than this is a modifier in the wrong column. */
enum { MODIFIER_MAX = 5 };

static const char *const dashes[] = {"-", "--", "−", "–", "—", "none", NULL};
static const char *const blanks[] = {"", "null", "n/a", "na", "#n/a", "?", NULL};
static const char *const yeses[] = {"yes", "y", "true", "t", "x", "1", "✓", "✔", NULL};
static const char *const noes[] = {"no", "n", "false", "f", "0", NULL};

static bool is_among(const char *text, const char *const *words)
{
    for (; *words; words++)
        if (g_ascii_strcasecmp(text, *words) == 0)
            return true;
    return false;
}

bool cell_is_sum(const char *text)
{
    return is_among(text, TEXTS("total", "totals", "grand total", "sum", "average"));
}

bool cell_needs_guard(const char *text)
{
    static const char date[] = "^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[^0-9]*+[0-9]";
    return says(text, "^\\PL|\\s$|^(true|false)$") || says(text, date) || cell_is_sum(text);
}

char *cell_text(char *cell)
{
    if (cell[0] == '\'' && cell_needs_guard(cell + 1))
        return cell + 1;
    while (g_unichar_isspace(g_utf8_get_char(cell)))
        cell = g_utf8_next_char(cell);
    char *end = cell + strlen(cell);
    while (end > cell && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    *end = '\0';
    return cell;
}

bool cell_is_blank(const char *text)
{
    return is_among(text, blanks) || is_among(text, dashes);
}

/* Steps over the ",000" of 12,000, as any country writes it. */
static bool take_thousands(const char **cursor, int64_t *number)
{
    const char *at = *cursor;
    if (!text_take_any(&at, TEXTS(",", ".", " ", "'", "’", "\u00a0", "\u202f")) ||
        strspn(at, DIGITS) != 3 || *number > INT_MAX)
        return false;
    *number = *number * 1000 + text_take_digits(&at);
    *cursor = at;
    return true;
}

/* Steps over "1.4E+01", if that is a whole number and too small to have been rounded. */
static bool take_scientific(const char **cursor, int64_t *number)
{
    g_autofree char *text = g_strdelimit(g_strdup(*cursor), ",", '.');
    char *end = NULL;
    double value = g_ascii_strtod(text, &end);
    if (g_ascii_toupper(text[strspn(text, "0123456789.")]) != 'E' || value > SCORE_MAX ||
        value != floor(value))
        return false;
    *number = (int64_t)value;
    *cursor += end - text;
    return true;
}

static bool take_number(const char **cursor, const Field *field, int64_t *number)
{
    const char *at = *cursor;
    int sign = label_take_sign(&at);
    if (!g_ascii_isdigit(*at))
        return false;
    if (!take_scientific(&at, number))
        *number = text_take_digits(&at);
    while (field_max(field) > SCORE_MAX && take_thousands(&at, number))
        continue;
    if ((at[0] == '.' || at[0] == ',') && at[1] == '0')
        at += 1 + strspn(at + 1, "0");
    *number = sign < 0 ? -*number : *number;
    *cursor = at;
    return true;
}

/* Whether what follows a number leaves its value as it is: "(+16 vs. fear)", "/99", "vs. fear". */
static bool is_remark(const char *rest)
{
    const char *word = rest;
    text_take_spaces(&word);
    if (text_take(&word, ", "))
        return true;
    if (*word == '/' && strlen(strrchr(word, '/')) == strlen("/2002"))
        return false; /* a spreadsheet has made a date of it */
    return strchr("([;/*", *word) || (word > rest && g_ascii_isalpha(*word));
}

/* "18 (+4)". */
static bool is_own_modifier(const char *rest, int64_t score)
{
    text_take_spaces(&rest);
    int modifier = 0;
    return ABS(score) <= SCORE_MAX && text_take(&rest, "(") &&
           label_take_number(&rest, &modifier) && modifier == ability_modifier((int)score) &&
           strcmp(rest, ")") == 0;
}

static void read_number(ImportSheet *sheet, const Field *field, const char *text)
{
    const char *rest = text;
    int64_t number = 0;
    if (!take_number(&rest, field, &number)) {
        sheet_set(sheet, field->name, text);
        return;
    }
    text_take(&rest, "%");
    if (!is_remark(rest))
        sheet_refuse(sheet, "%s is \"%s\"; it must be a whole number", field->name,
                     text_excerpt(text));
    else if (is_among(field->name, ability_names) && *text == '+' && number <= MODIFIER_MAX)
        sheet_refuse(sheet, "%s is \"%s\", which is a modifier; give the score itself", field->name,
                     text_excerpt(text));
    else if ((*rest && !is_own_modifier(rest, number)) || (number > SCORE_MAX && strchr(text, '.')))
        sheet_note(sheet, "%s \"%s\" is read as %" PRId64, field->name, text_excerpt(text), number);
    sheet_set(sheet, field->name, text_format("%" PRId64, number));
}

/* Hit points and levels are often written as dice or with a class, and are not worth a refusal.
 * The larger of "12/30" is the maximum. */
static void read_loosely(ImportSheet *sheet, const Field *field, const char *text)
{
    const char *rest = text;
    int64_t number = 0;
    int64_t maximum = 0;
    bool is_number = take_number(&rest, field, &number) && is_remark(rest);
    text_take_spaces(&rest);
    if (is_number && text_take(&rest, "/")) {
        text_take_spaces(&rest);
        is_number = g_str_equal(field->name, "hp") && take_number(&rest, field, &maximum);
    }
    if (is_number)
        sheet_set_total(sheet, field->name, (double)MAX(number, maximum));
    else
        sheet_note(sheet, "%s \"%s\" is no plain number, and is left unset", field->name,
                   text_excerpt(text));
}

/* A list such as "cold, undead traits". A mere tick does not say which immunity is meant. */
static void read_immunities(ImportSheet *sheet, const Field *field, const char *text)
{
    g_autofree char *list = g_utf8_normalize(text, -1, G_NORMALIZE_ALL);
    const char *immunity = label_after(list, "frightened") ? "fear" : pathfinder_immunity(list);
    bool is_none = g_str_equal(immunity, "no") || !g_strv_contains(field->choices, immunity);
    if (is_among(text, yeses))
        sheet_set(sheet, "immune", text);
    else
        sheet_set(sheet, "immune", is_none ? field->choices[0] : immunity);
    if (is_none && !is_among(text, noes))
        sheet_note(sheet, "immunity to \"%s\" is skipped, since it does not bear on fear",
                   text_excerpt(text));
}

static void read_word(ImportSheet *sheet, const Field *field, const char *text)
{
    if (field->type == FIELD_YES_NO && (is_among(text, yeses) || is_among(text, noes)))
        sheet_set(sheet, field->name, is_among(text, yeses) ? "yes" : "no");
    else if (strcmp(field->name, "immune") == 0 && !field_parse(field, text, &(Value){0}, NULL))
        read_immunities(sheet, field, text);
    else if (g_str_equal(field->name, "pronouns") && !field_parse(field, text, &(Value){0}, NULL))
        sheet_note(sheet, "the pronouns \"%s\" are not among those on offer, and are left unset",
                   text_excerpt(text));
    else
        sheet_set(sheet, field->name, text);
}

void cell_read(ImportSheet *sheet, const Field *field, const char *text)
{
    if (field->or_none && is_among(text, dashes))
        sheet_set_number(sheet, field->name, NONE);
    else if (!*text || (cell_is_blank(text) && !field_parse(field, text, &(Value){0}, NULL)))
        return;
    else if (g_str_equal(field->name, "hp") || g_str_equal(field->name, "level"))
        read_loosely(sheet, field, text);
    else if (field->type == FIELD_NUMBER)
        read_number(sheet, field, text);
    else
        read_word(sheet, field, text);
}
