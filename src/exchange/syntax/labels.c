#include "exchange/syntax/labels.h"

#include "base/text.h"

#include <string.h>

enum { NUMBER_MAX = 1000000 };

void label_skip_blanks(const char **cursor)
{
    do
        text_take_spaces(cursor);
    while (text_take(cursor, "\n"));
}

bool label_take_dash(const char **cursor)
{
    return text_take_any(cursor, TEXTS("-", "−", "–", "—", "‑", "‒", "‐", "―"));
}

int label_take_sign(const char **cursor)
{
    const char *at = *cursor;
    int sign = text_take(&at, "+") ? 1 : -label_take_dash(&at);
    label_skip_blanks(&at);
    if (!g_ascii_isdigit(*at))
        return 0;
    *cursor = at;
    return sign;
}

bool label_take_number(const char **cursor, int *number)
{
    int sign = label_take_sign(cursor);
    if (!g_ascii_isdigit(**cursor))
        return false;
    int64_t size = text_take_digits(cursor);
    *number = (int)MIN(size, NUMBER_MAX) * (sign < 0 ? -1 : 1);
    return true;
}

bool label_starts_number(const char *text)
{
    return label_take_number(&text, &(int){0});
}

bool label_is_dice(const char *rest)
{
    return g_ascii_tolower(rest[0]) == 'd' && g_ascii_isdigit(rest[1]);
}

static const char *after_label(const char *text, const char *label)
{
    for (; *label && *label != '|'; label++) {
        if (*label == ' ' && g_ascii_isspace(*text))
            label_skip_blanks(&text);
        else if (g_ascii_tolower(*text++) != g_ascii_tolower(*label))
            return NULL;
    }
    if (g_ascii_islower(*text) || (g_ascii_isupper(*text) && !g_ascii_islower(text[-1])))
        return NULL;
    label_skip_blanks(&text);
    text_take(&text, ":");
    label_skip_blanks(&text);
    return text;
}

const char *label_at(const char *text, const char *labels)
{
    const char *rest = after_label(text, labels);
    while (!rest && (labels = strchr(labels, '|')))
        rest = after_label(text, ++labels);
    return rest;
}

bool label_take(const char **cursor, const char *labels)
{
    const char *rest = label_at(*cursor, labels);
    *cursor = rest ? rest : *cursor;
    return rest;
}

const char *label_after(const char *text, const char *labels)
{
    for (const char *at = text; at && *at; at++) {
        const char *rest = at == text || !g_ascii_isalpha(at[-1]) ? label_at(at, labels) : NULL;
        if (rest)
            return rest;
    }
    return NULL;
}

bool label_number(const char *text, const char *labels, int *number)
{
    while ((text = label_after(text, labels)))
        if (label_take_number(&text, number))
            return true;
    return false;
}

const char *label_letters(const char *text, const char *also)
{
    GString *letters = g_string_new(NULL);
    for (; text && *text; text++)
        if (g_ascii_isalpha(*text) || strchr(also, *text))
            g_string_append_c(letters, g_ascii_tolower(*text));
    return text_scratch_string(letters);
}

const char *label_outside_brackets(const char *text)
{
    GString *outside = g_string_new(NULL);
    int depth = 0;
    for (; *text; text++) {
        if (*text == '(')
            depth++;
        else if (*text == ')' && depth > 0)
            depth--;
        else if (depth == 0)
            g_string_append_c(outside, *text);
    }
    return text_scratch_string(outside);
}
