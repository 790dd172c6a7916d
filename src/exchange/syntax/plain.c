#include "exchange/syntax/plain.h"

#include "base/text.h"
#include "exchange/syntax/labels.h"
#include "exchange/syntax/rows.h"

#include <string.h>

enum {
    SOFT_HYPHEN = 0xad,
    ZERO_WIDTH_SPACE = 0x200b,
    WORD_JOINER = 0x2060,
    BYTE_ORDER_MARK = 0xfeff,
};

/* What follows the bracket that closes the one at `start`, or NULL. Giving up on deep nesting keeps
 * the work linear. */
static const char *after_closing(const char *start, char closing)
{
    int depth = 0;
    for (const char *at = start; depth <= 2 && !strchr("\r\n", *at); at++) {
        depth += (*at == *start) - (*at == closing);
        if (depth == 0)
            return at + 1;
    }
    return NULL;
}

/* What follows "[[target|" in a wiki's link, or else the bracket. */
static const char *after_wiki_target(const char *start)
{
    const char *end = start[1] == '[' ? after_closing(start, ']') : NULL;
    const char *bar = end ? memchr(start, '|', end - start) : NULL;
    return (bar ? bar : start) + 1;
}

/* What follows the markup at `at`, or NULL if there is none. */
static const char *after_markup(const char *at, char before)
{
    switch (*at) {
    case '_':
        return g_ascii_isalnum(before) && g_ascii_isalnum(at[1]) ? NULL : at + 1;
    case '<':
        return g_ascii_isalpha(at[1]) || at[1] == '/' || at[1] == '!' ? after_closing(at, '>')
                                                                      : NULL;
    case '[':
        if (at[1] == '/' || (at[1] && strchr("biu", at[1]) && at[2] == ']'))
            return after_closing(at, ']');
        return after_wiki_target(at);
    case ']':
        return at[1] == '(' ? after_closing(at + 1, ')') : at + 1;
    default:
        return *at == '*' || *at == '`' || *at == '\\' ? at + 1 : NULL;
    }
}

/* What a tag leaves behind it: a line end, a space, or nothing. */
static const char *tag_gap(const char *tag)
{
    if (label_at(tag + 1, "br|/p|/div|/h|/li|/tr"))
        return "\n";
    return label_at(tag + 1, "/td|/th") ? " " : "";
}

/* Steps over "&ndash;" or "&#8211;" and gives its letter; or gives 0. */
static gunichar take_entity(const char **cursor)
{
    static const struct {
        const char *name;
        gunichar letter;
    } entities[] = {
        {"&ndash;", U'–'},      {"&mdash;", U'—'}, {"&minus;", U'−'}, {"&times;", U'×'},
        {"&rsquo;", U'’'},      {"&amp;", '&'},    {"&quot;", '"'},   {"&nbsp;", ' '},
        {"&shy;", SOFT_HYPHEN}, {"&emsp;", ' '},   {"&ensp;", ' '},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(entities); i++)
        if (text_take(cursor, entities[i].name))
            return entities[i].letter;
    const char *at = *cursor;
    char *end = NULL;
    int base = text_take(&at, "&#x") ? 16 : 10;
    if ((base == 10 && !text_take(&at, "&#")) || !g_ascii_isxdigit(*at))
        return 0;
    gunichar letter = (gunichar)g_ascii_strtoull(at, &end, base);
    if (*end != ';' || !letter || !g_unichar_validate(letter))
        return 0;
    *cursor = end + 1;
    return letter;
}

static gunichar take_letter(const char **cursor)
{
    gunichar letter = **cursor == '&' ? take_entity(cursor) : 0;
    if (letter)
        return letter;
    if (text_take(cursor, "::"))
        return ' ';
    letter = g_utf8_get_char(*cursor);
    *cursor = g_utf8_next_char(*cursor);
    return letter;
}

static char last_of(const GString *plain)
{
    return *(plain->len ? &plain->str[plain->len - 1] : "\n");
}

/* A soft hyphen shows only at the end of a line. */
static void append_letter(GString *plain, gunichar letter, bool ends_line)
{
    static const char *const ligatures[] = {"ff", "fi", "fl", "ffi", "ffl", "st", "st"};
    if (letter == '|' || letter == U'•' || g_unichar_isspace(letter))
        g_string_append(plain, g_ascii_isspace(last_of(plain)) ? "" : " ");
    else if (letter >= U'ﬀ' && letter - U'ﬀ' < G_N_ELEMENTS(ligatures))
        g_string_append(plain, ligatures[letter - U'ﬀ']);
    else if (letter == SOFT_HYPHEN)
        g_string_append(plain, ends_line ? "-" : "");
    else if (letter != ZERO_WIDTH_SPACE && letter != WORD_JOINER && letter != BYTE_ORDER_MARK)
        g_string_append_unichar(plain, letter);
}

static void append_line(GString *plain, const char *at, const char *end)
{
    at += strspn(at, "#> \t");
    if ((at[0] == '-' || at[0] == '+') && at[1] == ' ')
        at += 2;
    if (at + strspn(at, "-=_|:~ ") >= end && end - at > 2)
        return;
    while (at < end) {
        const char *after = after_markup(at, last_of(plain));
        if (after) {
            if (*at == '<' && last_of(plain) != '\n')
                g_string_append(plain, after < end ? tag_gap(at) : "");
            at = after;
        } else if (g_ascii_isalnum(*at)) {
            g_string_append_c(plain, *at++);
        } else {
            gunichar letter = take_letter(&at);
            append_letter(plain, letter, at >= end);
        }
    }
    if (last_of(plain) == ' ')
        g_string_truncate(plain, plain->len - 1);
}

static bool is_title(const char *at, const char *end)
{
    at += strspn(at, "> \t");
    if (!text_take(&at, "**"))
        return *at == '#' || (*at == '`' && at + strspn(at, "` ") >= end);
    const char *closing = memchr(at + (*at == '*'), '*', MAX(end - at - 1, 0));
    return closing && closing + strspn(closing, "* \t") >= end && !memchr(at, ':', end - at);
}

char *plain_text_with_titles(const char *text)
{
    GString *plain = g_string_new(NULL);
    for (const char *line = text; *line; line = line_after(line)) {
        const char *end = line + strcspn(line, "\r\n");
        append_line(plain, line, end);
        g_string_append(plain, is_title(line, end) ? "\t\n" : "\n");
    }
    return g_string_free(plain, false);
}

char *plain_drop_titles(char *titled)
{
    char *to = titled;
    for (const char *from = titled; *from; from++)
        if (*from != '\t')
            *to++ = *from;
    *to = '\0';
    return titled;
}

char *plain_text(const char *text)
{
    return plain_drop_titles(plain_text_with_titles(text));
}

static bool starts_property(const char *line)
{
    return g_ascii_islower(*line) && line[strcspn(line, ": \r\n")] == ':';
}

char *plain_without_front_matter(const char *text)
{
    const char *at = line_after(text);
    if (!g_str_has_prefix(text, "---") || !starts_property(at))
        return NULL;
    g_autoptr(GString) rest = g_string_new("\n");
    for (; *at && !g_str_has_prefix(at, "---"); at = line_after(at)) {
        if (g_str_has_prefix(at, "name:") || g_str_has_prefix(at, "title:"))
            g_string_append_len(rest, at, (gssize)strcspn(at, "\r\n"));
        g_string_append_c(rest, '\n');
    }
    return starts_property(line_after(at)) ? NULL : g_strconcat(rest->str, at, NULL);
}

char *plain_phrase(const char *text)
{
    g_autofree char *line = g_strconcat("x ", text, NULL);
    char *plain = plain_text(line);
    *plain = ' ';
    return g_strstrip(g_strdelimit(plain, "\n", ' '));
}
