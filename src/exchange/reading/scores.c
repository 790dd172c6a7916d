#include "exchange/reading/scores.h"

#include "base/text.h"
#include "exchange/syntax/labels.h"

#include <math.h>
#include <string.h>

enum { REMARK_BYTES_MAX = 80 };

const char *const six_scores[] = {"Strength|Str",
                                  "Dexterity|Dex",
                                  "Constitution|Con",
                                  "Intelligence|Int",
                                  "Wisdom|Wis",
                                  "Charisma|Cha",
                                  NULL};

Ability scores_ability(const char *name)
{
    Ability ability = STR;
    while (ability < ABILITY_COUNT && !text_same(name, ability_names[ability]) &&
           !text_same(name, ability_labels[ability]))
        ability++;
    return ability;
}

double scores_modifier(double score)
{
    return floor((score - 10) / 2);
}

double score_number(const Score *score)
{
    return score->given && score->value != NONE ? (double)score->value : NAN;
}

/* Steps over a name that has not been seen, and gives its index; or gives -1. */
static int take_name(const char **cursor, const char *const *names, bool *seen)
{
    for (int i = 0; names[i]; i++) {
        if (!seen[i] && label_take(cursor, names[i])) {
            seen[i] = true;
            return i;
        }
    }
    return -1;
}

static bool take_remark(const char **cursor)
{
    if (**cursor != '(' && **cursor != '[')
        return false;
    const char *end =
        memchr(*cursor, **cursor == '(' ? ')' : ']', strnlen(*cursor, REMARK_BYTES_MAX));
    *cursor = end ? end + 1 : *cursor;
    return end;
}

/* "3D6+6", and the "×5" after it. */
static bool take_dice(const char **cursor)
{
    const char *at = *cursor;
    if (text_take_any(&at, TEXTS("×", "x"))) {
        text_take_spaces(&at);
        if (!text_take(&at, "5"))
            return false;
    } else if (text_take_digits(&at) > 0 && label_is_dice(at)) {
        at += strspn(at, "dD0123456789+");
    } else {
        return false;
    }
    *cursor = at;
    return true;
}

/* A sign must touch its number, since a dash may be the next score. */
static bool take_bonus(const char **cursor, Score *score)
{
    const char *at = *cursor;
    int bonus = 0;
    if ((!text_take(&at, "+") && !label_take_dash(&at)) || !g_ascii_isdigit(*at))
        return false;
    label_take_number(cursor, &bonus);
    if (score->bonus_count < (int)G_N_ELEMENTS(score->bonuses))
        score->bonuses[score->bonus_count] = bonus;
    score->bonus_count++;
    return true;
}

/* Steps over all that goes with a score, but not over the blanks after that. */
static void take_trimmings(const char **cursor, Score *score)
{
    for (const char *at = *cursor;; *cursor = at) {
        label_skip_blanks(&at);
        const char *inside = at;
        if (take_remark(&at)) {
            while (inside < at)
                if (!take_bonus(&inside, score))
                    inside++;
        } else if (!take_dice(&at) && !take_bonus(&at, score) &&
                   !text_take_any(&at, TEXTS(",", ";", "%", "·", "†", "."))) {
            return;
        }
    }
}

static bool take_no_score(const char **cursor)
{
    const char *at = *cursor;
    if (label_take_dash(&at))
        text_take(&at, "-");
    else if (!text_take_any(&at, TEXTS("n/a", "none", "Ø")) && *at != ',')
        return false;
    if (g_ascii_isdigit(*at))
        return false;
    *cursor = at;
    return true;
}

static void take_score(const char **cursor, Score *score)
{
    *score = (Score){.value = NONE, .second = NONE};
    do
        label_skip_blanks(cursor);
    while (take_remark(cursor) || take_dice(cursor));
    if (!g_ascii_isdigit(**cursor)) {
        score->given = take_no_score(cursor);
    } else {
        score->given = label_take_number(cursor, &score->value);
        while (text_take(cursor, "/") &&
               (label_take_number(cursor, &score->second) || take_no_score(cursor)))
            continue;
        if (**cursor != '+' && take_bonus(cursor, score))
            score->given = false;
    }
    take_trimmings(cursor, score);
}

/* Call of Cthulhu's sheets follow a score with its half and its fifth. */
static void take_fractions(const char **cursor, int value)
{
    const char *at = *cursor;
    text_take_spaces(&at);
    if (value <= 0 || text_take_digits(&at) != value / 2)
        return;
    text_take_spaces(&at);
    if (g_ascii_isdigit(*at) && text_take_digits(&at) == value / 5)
        *cursor = at;
}

/* Some names, and as many scores, under any headings of columns. False at the end of the run. */
static bool take_row(const char **cursor, const char *const *names, bool *seen, Score *scores)
{
    int row[SCORE_NAMES_MAX];
    int count = 0;
    const char *at = *cursor;
    label_skip_blanks(&at);
    while (label_take(&at, "Ability|Score|Mod|Save"))
        continue;
    for (int name = 0; (name = take_name(&at, names, seen)) >= 0;)
        row[count++] = name;
    if (count == 0)
        return false;
    label_take(&at, "Score");
    for (int i = 0; i < count; i++)
        take_score(&at, &scores[row[i]]);
    if (count == 1)
        take_fractions(&at, scores[row[0]].value);
    *cursor = at;
    text_take_spaces(&at);
    for (int i = 0; i < count && g_ascii_isdigit(*at); i++)
        scores[row[i]].given = false;
    return true;
}

Scores scores_read(const char *text, const char *const *names)
{
    bool seen[SCORE_NAMES_MAX] = {0};
    Scores scores = {.is_whole = true, .end = text};
    for (int i = 0; names[i]; i++)
        scores.of[i] = (Score){.value = NONE, .second = NONE};
    while (take_row(&scores.end, names, seen, scores.of))
        continue;
    for (int i = 0; names[i]; i++) {
        scores.numbers += !isnan(score_number(&scores.of[i]));
        scores.is_whole &= scores.of[i].given;
    }
    scores.is_whole &= scores.numbers > 0;
    return scores;
}
