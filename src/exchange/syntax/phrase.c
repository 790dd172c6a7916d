#include "exchange/syntax/phrase.h"

/* Each pattern is compiled once, and lasts as long as the program. */
static const GRegex *compiled(const char *pattern)
{
    static GHashTable *patterns;
    if (!patterns)
        patterns = g_hash_table_new(g_str_hash, g_str_equal);
    GRegex *regex = g_hash_table_lookup(patterns, pattern);
    if (!regex) {
        regex = g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_OPTIMIZE, 0, NULL);
        g_assert(regex);
        g_hash_table_insert(patterns, g_strdup(pattern), regex);
    }
    return regex;
}

bool phrase_find(const char *text, const char *pattern, Phrase *phrase)
{
    g_autoptr(GMatchInfo) match = NULL;
    if (!text || !g_regex_match(compiled(pattern), text, 0, &match))
        return false;
    int start = 0;
    int end = 0;
    g_match_info_fetch_pos(match, 0, &start, &end);
    *phrase = (Phrase){.start = text + start, .end = text + end};
    for (int i = 0; i < PHRASE_PARTS_MAX && i + 1 < g_match_info_get_match_count(match); i++)
        if (g_match_info_fetch_pos(match, i + 1, &start, &end) && end > start)
            phrase->parts[i] = text_between(text + start, text + end);
    return true;
}

bool says(const char *text, const char *pattern)
{
    Phrase phrase;
    return phrase_find(text, pattern, &phrase);
}

const char *phrase_part(const char *text, const char *pattern)
{
    Phrase phrase;
    return phrase_find(text, pattern, &phrase) ? phrase.parts[0] : NULL;
}

int phrase_number(const char *text, const char *pattern)
{
    const char *digits = phrase_part(text, pattern);
    return digits ? (int)text_take_digits(&digits) : 0;
}

const char *phrase_replace(const char *text, const char *pattern, const char *replacement)
{
    char *replaced = g_regex_replace_literal(compiled(pattern), text, -1, 0, replacement, 0, NULL);
    return replaced ? text_scratch_take(replaced) : text;
}

bool phrase_is_bracketed(const char *text, const char *place)
{
    int depth = 0;
    for (const char *at = text; at < place; at++)
        depth += (*at == '(') - (*at == ')' && depth > 0);
    return depth > 0;
}

GPtrArray *phrase_split(const char *text, const char *pattern)
{
    GPtrArray *pieces = scratch_pointers();
    Phrase gap;
    for (const char *at = text; *at && phrase_find(at, pattern, &gap); at = gap.end) {
        if (phrase_is_bracketed(text, gap.start))
            continue;
        texts_add(pieces, text_between(text, gap.start));
        text = gap.end;
    }
    if (*text)
        texts_add(pieces, text);
    return pieces;
}
