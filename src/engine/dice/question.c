#include "engine/dice/question.h"

#include <string.h>

bool roll_key_equal(const RollKey *a, const RollKey *b)
{
    return a->part == b->part && a->who == b->who && a->occurrence == b->occurrence &&
           g_strcmp0(a->name, b->name) == 0;
}

const Throw *answers_find(const GArray *answers, const RollKey *key)
{
    for (guint i = answers ? answers->len : 0; i-- > 0;)
        if (roll_key_equal(&g_array_index(answers, Answer, i).key, key))
            return &g_array_index(answers, Answer, i).thrown;
    return NULL;
}

bool throw_parse(const char *text, Throw *thrown)
{
    *thrown = (Throw){0};
    const char *after_sign = text;
    thrown->skipped = text_take_sign(&after_sign) < 0 && !*after_sign;
    if (thrown->skipped)
        return true;

    const char *digits = text + (*text == '+');
    const char *rest = digits + strspn(digits, "0123456789");
    if (rest == digits) {
        thrown->entry = text_scratch(text);
        return *text != '\0';
    }

    int64_t extra = 0;
    if (*rest && (!text_to_number(rest, &extra) || extra < -SCORE_MAX || extra > SCORE_MAX))
        return false;
    int64_t value = g_ascii_strtoll(digits, NULL, 10);
    if (value > DICE_TOTAL_MAX)
        return false;
    *thrown = (Throw){.value = (int)value, .extra = (int)extra};
    thrown->padded = extra > 0 && extra < 10 && g_str_has_prefix(rest, "+0");
    return true;
}

const char *throw_text(const Throw *thrown)
{
    if (thrown->entry)
        return g_ascii_isdigit(*thrown->entry) ? word_enquote(thrown->entry)
                                               : word_quote(thrown->entry);
    if (thrown->skipped)
        return "-";
    if (thrown->extra)
        return text_format(thrown->padded ? "%d%+03d" : "%d%+d", thrown->value, thrown->extra);
    return text_format("%d", thrown->value);
}

const char *throw_misfit(const DiceTerm *term, const Check *check, Throw *thrown)
{
    if (thrown->skipped)
        return check && check->skippable ? NULL : "this roll cannot be skipped";
    if (thrown->entry)
        return text_format("give the number that %s showed", dice_term_text(term));

    bool percentile = term->count == 1 && term->sides == 100;
    if (percentile && thrown->extra > 0 && thrown->extra < 10 && !thrown->padded) {
        if (thrown->value % 10 || thrown->value > 90)
            return text_format("a pair is a ten and a digit, as in 90+6%s",
                               check ? text_format("; type a bonus as +0%d", thrown->extra) : "");
        *thrown = (Throw){.value = thrown->value + thrown->extra};
    }
    if (percentile && thrown->value == 0)
        thrown->value = 100;

    if (thrown->extra && !check)
        return "only a save or check can carry a bonus";
    if (thrown->value < dice_term_lowest(term) || thrown->value > dice_term_highest(term))
        return text_format("%s shows %d to %d", dice_term_text(term), dice_term_lowest(term),
                           dice_term_highest(term));
    return NULL;
}
