#include "engine/command/words.h"

#include <string.h>

static const char no_break_space[] = "\u00a0";

/* How many bytes of white space are at `at`. Pasted text often has no-break spaces. */
static size_t space_at(const char *at)
{
    if (strncmp(at, no_break_space, strlen(no_break_space)) == 0)
        return strlen(no_break_space);
    return *at == ' ' || *at == '\t';
}

GArray *words_split(const char *line)
{
    GArray *words = g_array_new(FALSE, FALSE, sizeof(Word));
    const char *at = line;
    while (*at) {
        Word word = {.start = at};
        for (bool quoted = false; *at && (quoted || !space_at(at)); at++)
            quoted ^= *at == '"';
        word.length = at - word.start;
        if (word.length)
            g_array_append_val(words, word);
        at += space_at(at);
    }
    return words;
}

bool word_cut(Word word, char separator, Word *left, Word *right)
{
    bool quoted = false;
    for (size_t i = 0; i < word.length; i++) {
        quoted ^= word.start[i] == '"';
        if (!quoted && word.start[i] == separator) {
            *left = (Word){word.start, i};
            *right = (Word){word.start + i + 1, word.length - i - 1};
            return true;
        }
    }
    return false;
}

GArray *word_parts(Word word, char separator)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(Word));
    Word part;
    while (word_cut(word, separator, &part, &word)) {
        g_array_append_val(parts, part);
        while (word.length && *word.start == ' ')
            word = (Word){word.start + 1, word.length - 1};
    }
    g_array_append_val(parts, word);
    return parts;
}

Word word_of(const char *text)
{
    return (Word){text, strlen(text)};
}

const char *word_typed(Word word)
{
    return text_between(word.start, word.start + word.length);
}

const char *word_text(Word word)
{
    GString *text = g_string_sized_new(word.length);
    bool quoted = false;
    for (size_t i = 0; i < word.length; i++) {
        if (word.start[i] != '"')
            g_string_append_c(text, word.start[i]);
        else if (quoted && i + 1 < word.length && word.start[i + 1] == '"')
            g_string_append_c(text, word.start[i++]);
        else
            quoted = !quoted;
    }
    return text_scratch_string(text);
}

bool word_is_quoted(Word word)
{
    return memchr(word.start, '"', word.length) != NULL;
}

bool word_is_unclosed(Word word)
{
    bool quoted = false;
    for (size_t i = 0; i < word.length; i++)
        quoted ^= word.start[i] == '"';
    return quoted;
}

bool word_is(Word word, const char *keyword)
{
    return word.length == strlen(keyword) &&
           g_ascii_strncasecmp(word.start, keyword, word.length) == 0;
}

const char *word_enquote(const char *text)
{
    g_autoptr(GString) word = g_string_new(text);
    g_string_replace(word, "\"", "\"\"", 0);
    return text_format("\"%s\"", word->str);
}

const char *word_quote(const char *text)
{
    Word word = word_of(text);
    bool plain = *text && !strpbrk(text, " \t\",=") && !strstr(text, no_break_space) &&
                 !g_str_has_suffix(text, ";") && !word_is(word, "party") &&
                 !word_is(word, "rolled") && !g_str_equal(text, "WHO");
    return plain ? text_scratch(text) : word_enquote(text);
}

const char *word_quote_name(const char *name)
{
    return strchr(name, '.') ? word_enquote(name) : word_quote(name);
}
