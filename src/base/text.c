#include "base/text.h"

#include <inttypes.h>
#include <string.h>

enum { EXCERPT_LETTERS = 40 };

static bool is_line_space(gunichar letter)
{
    return letter == '\t' || letter == '\n' || letter == '\r' || letter == 0x2028 ||
           letter == 0x2029;
}

static bool is_safe(gunichar letter)
{
    bool control = letter < 0x20 || (letter >= 0x7f && letter <= 0x9f);
    bool separator_or_override = letter >= 0x2028 && letter <= 0x202e;
    bool isolate = letter >= 0x2066 && letter <= 0x2069;
    return !control && !separator_or_override && !isolate;
}

bool text_is_safe(const char *text)
{
    if (!g_utf8_validate(text, -1, NULL))
        return false;
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        if (!is_safe(g_utf8_get_char(at)))
            return false;
    return true;
}

char *text_make_safe(const char *text)
{
    if (text_is_safe(text))
        return g_strdup(text);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *safe = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (is_line_space(letter))
            letter = ' ';
        g_string_append_unichar(safe, is_safe(letter) ? letter : 0xfffd);
    }
    return g_string_free(safe, false);
}

const char *text_excerpt(const char *text)
{
    g_autofree char *start = g_strndup(text, 4 * (EXCERPT_LETTERS + 1));
    g_autofree char *safe = text_make_safe(start);
    if (g_utf8_strlen(safe, -1) <= EXCERPT_LETTERS)
        return text_scratch(safe);
    *g_utf8_offset_to_pointer(safe, EXCERPT_LETTERS - 1) = '\0';
    return text_format("%s…", safe);
}

char *text_fold(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return g_utf8_casefold(valid, -1);
}

bool text_same(const char *a, const char *b)
{
    if (!a || !b)
        return a == b;
    if (g_ascii_strcasecmp(a, b) == 0)
        return true;
    if (g_str_is_ascii(a) && g_str_is_ascii(b))
        return false;
    g_autofree char *folded_a = text_fold(a);
    g_autofree char *folded_b = text_fold(b);
    return strcmp(folded_a, folded_b) == 0;
}

bool text_contains(const char *text, const char *part)
{
    g_autofree char *folded_text = text_fold(text);
    g_autofree char *folded_part = text_fold(part);
    return strstr(folded_text, folded_part);
}

const char *text_lower(const char *text)
{
    if (g_str_is_ascii(text))
        return text_scratch_take(g_ascii_strdown(text, -1));
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return text_scratch_take(g_utf8_strdown(valid, -1));
}

const char *text_capital(const char *text)
{
    if (!*text)
        return "";
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    char first[8] = "";
    g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(valid)), first);
    return text_scratch_take(g_strconcat(first, g_utf8_next_char(valid), NULL));
}

bool text_take(const char **cursor, const char *prefix)
{
    const char *at = *cursor;
    for (; *prefix; at++, prefix++)
        if (*at != *prefix && g_ascii_tolower(*at) != g_ascii_tolower(*prefix))
            return false;
    *cursor = at;
    return true;
}

bool text_take_any(const char **cursor, const char *const *prefixes)
{
    for (; *prefixes; prefixes++)
        if (text_take(cursor, *prefixes))
            return true;
    return false;
}

int text_take_sign(const char **cursor)
{
    if (text_take(cursor, "+"))
        return 1;
    return text_take_any(cursor, TEXTS("-", "−", "–")) ? -1 : 0;
}

int64_t text_take_digits(const char **cursor)
{
    int64_t number = 0;
    for (; g_ascii_isdigit(**cursor); (*cursor)++) {
        int digit = **cursor - '0';
        number = number > (INT64_MAX - digit) / 10 ? INT64_MAX : number * 10 + digit;
    }
    return number;
}

void text_take_spaces(const char **cursor)
{
    while (text_take_any(cursor, TEXTS(" ", "\t", "\u00a0")))
        continue;
}

int text_line_of(const char *text, const char *place)
{
    int line = 1;
    for (const char *at = text; at < place; at++)
        line += *at == '\n' || (*at == '\r' && at[1] != '\n');
    return line;
}

bool text_to_number(const char *text, int64_t *number)
{
    int sign = text_take_sign(&text);
    if (!g_ascii_isdigit(*text))
        return false;
    int64_t size = text_take_digits(&text);
    if (*text)
        return false;
    *number = sign < 0 ? -size : size;
    return true;
}

const char *text_signed(int number)
{
    return number < 0 ? text_number(number) : text_format("+%d", number);
}

const char *text_number(int number)
{
    return text_format("%s%" PRId64, number < 0 ? "−" : "", ABS((int64_t)number));
}

const char *text_count(int64_t count, const char *noun)
{
    return text_format("%" PRId64 " %s%s", count, noun, count == 1 ? "" : "s");
}

const char *text_if(const char *format, const char *text)
{
    const char *place = strstr(format, "%s");
    return text && *text ? text_format("%.*s%s%s", (int)(place - format), format, text, place + 2)
                         : "";
}

void text_append_item(GString *list, const char *separator, const char *format, ...)
{
    FORMATTED(item, format);
    if (list->len)
        g_string_append(list, separator);
    g_string_append(list, item);
}

bool texts_have(const GPtrArray *texts, const char *text)
{
    return g_ptr_array_find_with_equal_func((GPtrArray *)texts, text, g_str_equal, NULL);
}

void texts_add(GPtrArray *texts, const char *text)
{
    g_ptr_array_add(texts, (char *)text);
}

void texts_add_once(GPtrArray *texts, const char *text)
{
    if (!texts_have(texts, text))
        texts_add(texts, text);
}

void texts_add_all(GPtrArray *texts, const char *const *list)
{
    for (; list && *list; list++)
        texts_add(texts, *list);
}

static const char *join(const GPtrArray *texts, const char *separator, const char *last_separator)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < texts->len; i++) {
        if (i > 0)
            g_string_append(list, i + 1 == texts->len ? last_separator : separator);
        g_string_append(list, texts->pdata[i]);
    }
    return text_scratch_string(list);
}

const char *texts_and(const GPtrArray *texts)
{
    return join(texts, ", ", " and ");
}

const char *texts_or(const GPtrArray *texts)
{
    return join(texts, ", ", " or ");
}

const char *texts_join(const GPtrArray *texts, const char *separator)
{
    return join(texts, separator, separator);
}
