#include "engine/report/wording.h"

#include "engine/model/campaign.h"

const char *wording_verdict(Verdict verdict, int margin)
{
    const char *fails = margin ? text_format("fails by %d", margin) : "fails";
    switch (verdict) {
    case VERDICT_PASS:
        return "passes";
    case VERDICT_NATURAL_PASS:
        return "passes on a natural 20";
    case VERDICT_FAIL:
        return fails;
    case VERDICT_NATURAL_FAIL:
        return text_format("%s on a natural 1", fails);
    case VERDICT_FUMBLE:
        return "fumbles";
    default:
        return "";
    }
}

/* "Will to steady" */
static const char *roll_name(const EventRoll *roll)
{
    return roll->purpose ? text_format("%s %s", roll->label, roll->purpose) : roll->label;
}

const char *wording_working(const Event *event)
{
    const EventRoll *roll = &event->roll;
    if (!roll->label)
        return "";
    const char *before_outcome = event->text ? ": " : "";
    return text_format("%s%s %s%s", roll_name(roll), roll->purpose ? "," : "", roll->working,
                       roll->verdict ? ", " : before_outcome);
}

const char *wording_result(const Event *event)
{
    const char *verdict = wording_verdict(event->roll.verdict, event->roll.margin);
    if (!event->text)
        return verdict;
    return *verdict ? text_format("%s: %s", verdict, event->text) : event->text;
}

const char *wording_text(const Event *event)
{
    return text_format("%s%s", wording_working(event), wording_result(event));
}

const char *wording_sentence(const Event *event)
{
    if (!event->told || event->kind == EVENT_SPEECH)
        return event->told;
    return text_format("%s%s.", text_if("%s ", event->name), event->told);
}

const char *wording_line(const Event *event)
{
    if (event->told && !event->text && !event->roll.label)
        return wording_sentence(event);
    return text_format("%s%s", text_if("%s: ", event->name), wording_text(event));
}

const char *wording_brief(const Event *event, const Event *first)
{
    if (!event->roll.verdict)
        return wording_text(event);
    if (!event->text || (first->roll.verdict && !first->text))
        return text_format("%s %s", roll_name(&event->roll), wording_result(event));
    return event == first ? wording_result(event) : event->text;
}

const char *wording_pronouns(const Character *who, const char *text)
{
    static const char *const marks[] = {"{they}", "{them}", "{their}", "{themself}"};
    static const char *const forms[][G_N_ELEMENTS(marks)] = {
        [PRONOUNS_THEY] = {"they", "them", "their", "themself"},
        [PRONOUNS_SHE] = {"she", "her", "her", "herself"},
        [PRONOUNS_HE] = {"he", "him", "his", "himself"},
        [PRONOUNS_IT] = {"it", "it", "its", "itself"},
    };
    GString *filled = g_string_new(text);
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++)
        g_string_replace(filled, marks[i], forms[who ? who->pronouns : PRONOUNS_THEY][i], 0);
    return text_scratch_string(filled);
}
