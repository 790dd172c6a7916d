#include "ui/views/dice_input.h"

#include "engine/model/veil.h"
#include "ui/screen/complete.h"

static const char *read_entry(const Question *question, const Campaign *campaign, const char *text,
                              Throw *thrown)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    table_names(campaign, question->table, names);
    const GPtrArray *found = complete_among(names, text);
    int index = found->len == 1 ? 0 : complete_index(found, text);

    if (index < 0)
        return found->len > 0 ? "type more of its name" : "the table has no such entry";
    *thrown = (Throw){.entry = found->pdata[index]};
    return NULL;
}

/* A player's total has all in it that the players' view shows her, and nothing else. */
static const char *read_total(const Question *question, const char *text, Throw *thrown)
{
    int64_t total = 0;
    int bonus = question->known_bonus;

    if (question->kind != QUESTION_CHECK)
        return "type the dice alone";
    if (text_to_number(text, &total))
        *thrown = (Throw){.value = (int)CLAMP(total, -SCORE_MAX * 10, SCORE_MAX * 10)};
    else if (!throw_parse(text, thrown) || thrown->entry || thrown->skipped)
        return "type the total";
    thrown->value -= bonus;
    if (thrown->value >= 1 && thrown->value <= check_sides(&question->check))
        return NULL;
    return text_format("totals are %d to %d", 1 + bonus, check_sides(&question->check) + bonus);
}

const char *dice_input_read(const Question *question, const Campaign *campaign, const char *text,
                            Throw *thrown)
{
    const DiceTerm *term = &question->roll.term;
    const char *range =
        text_format("type %d to %d", dice_term_lowest(term), dice_term_highest(term));

    if (*text == '=')
        return read_total(question, text + 1, thrown);
    if (question->table && !g_ascii_isdigit(*text))
        return read_entry(question, campaign, text, thrown);
    if (!throw_parse(text, thrown) || thrown->entry)
        return range;
    const char *misfit =
        throw_misfit(term, question->kind == QUESTION_CHECK ? &question->check : NULL, thrown);

    return misfit && !thrown->extra && !thrown->skipped ? range : misfit;
}

const char *dice_input_total(const Question *question, const char *text)
{
    Throw thrown = {0};

    if (*text != '=' || question->kind != QUESTION_CHECK)
        return NULL;
    if (read_total(question, text + 1, &thrown))
        return text_format("total = die %s", text_signed(question->known_bonus));
    return text_format("total = %d %s", thrown.value, text_signed(question->known_bonus));
}

const char *dice_input_needs(const Check *check)
{
    if (check->kind == CHECK_OPEN)
        return "";
    int needs = check_needs(check);

    if (needs == 0)
        return "cannot pass";
    if (check->kind == CHECK_UNDER)
        return text_format("needs %d or less", needs);
    return text_format(check_sides(check) == 100 ? "needs %d or more" : "needs %d", needs);
}

const char *dice_input_verdict(const Check *check, const Throw *thrown, Tone *tone)
{
    CheckResult result = check_result(check, thrown->value, thrown->extra);

    if (check->kind == CHECK_OPEN || thrown->skipped) {
        *tone = TONE_PLAIN;
        return thrown->skipped ? "skips it" : text_format("makes %d", result.total);
    }
    *tone = result.passed ? TONE_GOOD : TONE_BAD;
    if (result.passed || check->degree == 0 || result.degrees == 0)
        return check_verdict(check, &result);
    return text_format("%s: +%d", check_verdict(check, &result), result.degrees);
}

const char *dice_input_bonus(const Check *check)
{
    int bonus = (check->kind == CHECK_UNDER ? 0 : check->bonus) + check->modifiers.total;

    return bonus || (check->kind != CHECK_UNDER && check_sides(check) != 100) ? text_signed(bonus)
                                                                              : "";
}

const char *dice_input_modifiers(const Check *check)
{
    const char *each = modifiers_words(&check->modifiers);

    if (check->kind == CHECK_UNDER || check->modifiers.count == 0 || check->bonus == 0)
        return each;
    return text_format("%s %s, %s", text_signed(check->bonus), check->label, each);
}
