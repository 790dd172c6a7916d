/* Guessing what a mistyped word was meant to be. */
#include "base/text.h"

#include "base/each.h"

#include <string.h>

enum { HINT_CHOICES_MAX = 12, SLIP_LETTERS_MAX = 128 };

/* The first letters of a text, without case. */
typedef struct Spelling {
    gunichar letters[SLIP_LETTERS_MAX];
    int length;
} Spelling;

static Spelling spell(const char *text)
{
    g_autofree char *folded = text_fold(text);
    Spelling spelling = {0};
    for (const char *at = folded; *at && spelling.length < SLIP_LETTERS_MAX;
         at = g_utf8_next_char(at))
        spelling.letters[spelling.length++] = g_utf8_get_char(at);
    return spelling;
}

/* How many letters must be added, dropped, changed or swapped with a neighbour. */
static int count_slips(const Spelling *a, const Spelling *b)
{
    int rows[3][SLIP_LETTERS_MAX + 1] = {{0}};
    for (int j = 0; j <= b->length; j++)
        rows[0][j] = j;
    for (int i = 1; i <= a->length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        const int *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (int j = 1; j <= b->length; j++) {
            int changed = above[j - 1] + (a->letters[i - 1] != b->letters[j - 1]);
            row[j] = MIN(changed, MIN(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2] &&
                a->letters[i - 2] == b->letters[j - 1])
                row[j] = MIN(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a->length % 3][b->length];
}

static bool is_cut_short(const Spelling *word, const Spelling *whole)
{
    return word->length >= 3 && word->length < whole->length &&
           memcmp(word->letters, whole->letters, word->length * sizeof(gunichar)) == 0;
}

const char *text_nearest(const char *word, const GPtrArray *candidates)
{
    Spelling typed = spell(word);
    int allowed = MIN((typed.length + 1) / 3, 3);
    int fewest = allowed + 1;
    const char *nearest = NULL;
    EACH_POINTER (const char, text, candidates) {
        Spelling candidate = spell(text);
        int slips = count_slips(&typed, &candidate);
        if (is_cut_short(&typed, &candidate))
            slips = MIN(slips, allowed);
        if (slips < fewest) {
            fewest = slips;
            nearest = text;
        }
    }
    return text_scratch(nearest);
}

const char *text_hint(const char *word, const GPtrArray *candidates)
{
    const char *nearest = text_nearest(word, candidates);
    if (nearest)
        return text_format("; did you mean %s?", nearest);
    return candidates->len <= HINT_CHOICES_MAX ? text_if("; use %s", texts_or(candidates)) : "";
}

const char *text_hint_or(const char *word, const GPtrArray *candidates, const char *advice)
{
    const char *hint = text_hint(word, candidates);
    return *hint ? hint : text_format("; %s", advice);
}
