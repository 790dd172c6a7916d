#include "engine/dice/check.h"

#include "engine/dice/roller.h"
#include "engine/report/wording.h"
#include "engine/run/tell.h"

void modifiers_add(Modifiers *modifiers, const char *name, int value)
{
    if (!value)
        return;
    modifiers->total += value;
    if (modifiers->count < MODIFIERS_MAX) {
        modifiers->each[modifiers->count++] = (Modifier){name, value};
    } else {
        Modifier *last = &modifiers->each[MODIFIERS_MAX - 1];
        *last = (Modifier){"others", last->value + value};
    }
}

const char *modifiers_words(const Modifiers *modifiers)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < modifiers->count; i++)
        text_append_item(text, ", ", "%s %s", text_signed(modifiers->each[i].value),
                         modifiers->each[i].name);
    return text_scratch_string(text);
}

int check_sides(const Check *check)
{
    return check->sides ? check->sides : 20;
}

const char *check_dc_text(const Check *check)
{
    return text_format("%s %s", check->plain_dc ? "target" : "DC", text_number(check->dc));
}

CheckResult check_result(const Check *check, int face, int extra)
{
    int bonus = check->bonus + check->modifiers.total + extra;
    CheckResult result = {.face = face, .total = face + bonus, .target = check->dc};
    int short_by = result.target - result.total;
    if (check->kind == CHECK_UNDER) {
        result.total = face;
        result.target += bonus;
        result.fumbled = check->fumble && face >= check->fumble;
        short_by = face - result.target;
    }
    bool natural_pass = check->kind == CHECK_SAVE && face == check_sides(check);
    result.fumbled = result.fumbled || (check->kind == CHECK_SAVE && face == 1);
    result.passed = check->kind == CHECK_OPEN || natural_pass || (!result.fumbled && short_by <= 0);
    if (!result.passed) {
        result.margin = MAX(short_by, 0);
        short_by -= check->grace;
        if (result.fumbled || short_by > 0)
            result.degrees = 1 + (check->degree ? MAX(short_by, 0) / check->degree : 0);
    }
    return result;
}

int check_needs(const Check *check)
{
    int sides = check_sides(check);
    for (int i = 1; i <= sides; i++) {
        int face = check->kind == CHECK_UNDER ? sides + 1 - i : i;
        if (check_result(check, face, 0).passed)
            return face;
    }
    return 0;
}

static Verdict verdict_of(const Check *check, const CheckResult *result)
{
    if (check->kind == CHECK_OPEN)
        return VERDICT_NONE;
    if (result->passed)
        return check->kind == CHECK_SAVE && result->total < result->target ? VERDICT_NATURAL_PASS
                                                                           : VERDICT_PASS;
    if (!result->fumbled)
        return VERDICT_FAIL;
    return check->kind == CHECK_UNDER ? VERDICT_FUMBLE : VERDICT_NATURAL_FAIL;
}

static int margin_told(const Check *check, const CheckResult *result)
{
    return check->kind == CHECK_UNDER ? 0 : result->margin;
}

const char *check_verdict(const Check *check, const CheckResult *result)
{
    return wording_verdict(verdict_of(check, result), margin_told(check, result));
}

/* "4 +5 −2 shaken = 7 against DC 20", "71 against 70" */
static char *show_working(const Check *check, const CheckResult *result, int extra)
{
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    GString *text = g_string_new(text_number(result->face));
    bool under = check->kind == CHECK_UNDER;
    if (under)
        g_string_append_printf(text, " against %s", text_number(check->dc));
    if (check->bonus)
        g_string_append_printf(text, " %s", text_signed(check->bonus));
    for (int i = 0; i < check->modifiers.count; i++)
        g_string_append_printf(text, " %s %s", text_signed(check->modifiers.each[i].value),
                               check->modifiers.each[i].name);
    if (extra)
        g_string_append_printf(text, " %s extra", text_signed(extra));
    if (check->bonus || check->modifiers.count || extra)
        g_string_append_printf(text, " = %s", text_number(under ? result->target : result->total));
    if (check->kind == CHECK_SKILL && check_sides(check) == 100)
        g_string_append_printf(text, ", needs %s or more", text_number(check->dc));
    else if (check->kind == CHECK_SAVE || check->kind == CHECK_SKILL)
        g_string_append_printf(text, " against %s", check_dc_text(check));
    return g_string_free(text, FALSE);
}

static EventRoll roll_told(const Check *check, const CheckResult *result, int extra)
{
    bool by_another = check->helper && check->helper != check->who;
    return (EventRoll){
        .label = by_another ? g_strdup_printf("%s's %s", check->helper->name, check->label)
                            : g_strdup(check->label),
        .purpose = check->headlined ? NULL : g_strdup(check->purpose),
        .working = show_working(check, result, extra),
        .verdict = verdict_of(check, result),
        .margin = margin_told(check, result),
    };
}

static int grade_face(const void *context, int face)
{
    const Check *check = context;
    CheckResult result = check_result(check, face, 0);
    if (result.passed)
        return 0;
    return 1 + result.degrees * 2 + (result.fumbled && (check->degree || check->fumble));
}

CheckResult roll_check(Run *run, const Check *check)
{
    Need need = {
        .who = check->who,
        .name = check->name,
        .term = {.count = 1, .sides = check_sides(check)},
        .grade = grade_face,
        .context = check,
        .check = check,
        .in_hand = !check->outsider,
        .secret = check->secret,
    };
    Throw thrown = roller_take(run, &need);
    if (thrown.skipped) {
        tell(run, check->who, EVENT_ASIDE, "rolls no %s this time", check->label);
        return (CheckResult){.skipped = true};
    }
    CheckResult result = check_result(check, thrown.value, thrown.extra);
    if (!run->is_trial)
        tell_check(run, check->who, roll_told(check, &result, thrown.extra));
    return result;
}
