#include "ui/views/dice_dialog.h"

#include "engine/model/clock.h"
#include "ui/views/dice_input.h"
#include "ui/views/format.h"

#include <string.h>

enum {
    DIALOG_WIDTH = 92,
    NAME_WIDTH_MAX = 18,
    WHAT_WIDTH_MAX = 26,
    BOX_WIDTH = 5,
    ENTRY_BOX_WIDTH = 14,
    BONUS_WIDTH = 3,
    VERDICT_WIDTH = 19,
    FOOT_ROWS_MAX = 4,
};

typedef struct Layout {
    const DiceDialog *dialog;
    const Question *first, *focused;
    int name, what, die; /* `what` is 0 when the title says it for all */
    int date;            /* 0 when all are of one day */
    bool same_roll;      /* they differ in nothing but the DC */
} Layout;

static const char *name_of(const Question *question)
{
    if (question->kind == QUESTION_CHECK && question->check.helper)
        return question->check.helper->name;
    return question->roll.who ? question->roll.who : "";
}

static const char *die_of(const Question *question)
{
    const char *text =
        question->kind == QUESTION_FIGURE ? "" : dice_term_text(&question->roll.term);

    return g_str_has_prefix(text, "1d") ? text + 1 : text;
}

/* What a d100 needs stands beside its box, and is no DC. */
static bool has_dc(const Question *question)
{
    return (question->check.kind == CHECK_SAVE || question->check.kind == CHECK_SKILL) &&
           check_sides(&question->check) != 100;
}

/* "Will, DC 16". */
static const char *brief(const Question *question)
{
    const Check *check = &question->check;

    if (question->kind != QUESTION_CHECK)
        return text_capital(question->roll.key.name);
    return has_dc(question) ? text_format("%s, %s", check->label, check_dc_text(check))
                            : check->label;
}

/* "Will save against the mummy's despair". */
static const char *purpose_of(const Question *question)
{
    const Check *check = &question->check;

    if (question->kind != QUESTION_CHECK)
        return brief(question);
    bool is_save = check->kind == CHECK_SAVE && !strchr(check->label, ' ') && check->purpose;

    return text_format("%s%s%s", check->label, is_save ? " save" : "",
                       text_if(" %s", check->purpose));
}

/* The same with its DC. */
static const char *in_full(const Question *question)
{
    if (question->kind != QUESTION_CHECK || !has_dc(question))
        return purpose_of(question);
    return text_format("%s, %s", purpose_of(question), check_dc_text(&question->check));
}

/* What a row must say of its roll, when the title cannot say it all. */
static const char *row_text(const Layout *layout, const Question *question)
{
    return layout->same_roll && has_dc(question) ? check_dc_text(&question->check)
                                                 : brief(question);
}

static bool all_say(const Layout *layout, const char *(*say)(const Question *question))
{
    EACH_POINTER (const Slot, slot, layout->dialog->slots)
        if (strcmp(say(layout->first), say(slot->question)) != 0)
            return false;
    return true;
}

static const char *date_of(const DiceDialog *dialog, const Question *question)
{
    return format_date(view_campaign(&dialog->asking.view), question->at, 0);
}

static Layout layout_of(const DiceDialog *dialog)
{
    const Slot *first = dialog->slots->pdata[0];
    const Slot *focused = list_selected(dialog->asking.view.list);
    Layout layout = {dialog, first->question, .focused = focused->question};
    bool one_day = true;

    layout.same_roll = all_say(&layout, purpose_of);
    EACH_POINTER (const Slot, slot, dialog->slots) {
        const Question *question = slot->question;

        layout.name = line_widen(layout.name, name_of(question), NAME_WIDTH_MAX);
        layout.what = line_widen(layout.what, row_text(&layout, question), WHAT_WIDTH_MAX);
        layout.die = line_widen(layout.die, die_of(question), INT_MAX);
        layout.date = line_widen(layout.date, date_of(dialog, question), INT_MAX);
        one_day = one_day && strcmp(date_of(dialog, layout.first), date_of(dialog, question)) == 0;
    }
    layout.date = one_day ? 0 : layout.date + 2;
    layout.what = all_say(&layout, in_full) ? 0 : layout.what;
    return layout;
}

static const char *verdict_of(const DiceDialog *dialog, const Slot *slot, Tone *tone)
{
    const Question *question = slot->question;
    bool is_check = question->kind == QUESTION_CHECK;
    Throw thrown = {0};
    const char *fault = dice_dialog_read(dialog, slot, &thrown);

    *tone = TONE_PLAIN;
    if (fault && !editor_is_empty(&slot->editor) && (slot->insisted || slot != dialog->focus)) {
        *tone = TONE_WARN;
        return fault;
    }
    if (question->provisional)
        return fault ? "" : "rests on an earlier roll";
    if (fault)
        return is_check ? dice_input_needs(&question->check) : "";
    return is_check ? dice_input_verdict(&question->check, &thrown, tone) : thrown.entry;
}

static void add_box(Line *line, const Slot *slot, bool focused)
{
    int width = slot->question->table ? ENTRY_BOX_WIDTH : BOX_WIDTH;
    int end = line->width + 2 + width;

    line_add(line, focused ? STYLE_KEY : STYLE_FRAME, " [");
    editor_draw(&slot->editor, line, width, focused);
    line_pad(line, end);
    line_add(line, focused ? STYLE_KEY : STYLE_FRAME, "] ");
}

static void add_slot(const void *context, int index, int width G_GNUC_UNUSED, Lines *rows)
{
    const Layout *layout = context;
    const Slot *slot = layout->dialog->slots->pdata[index];
    const Check *check = slot->question->kind == QUESTION_CHECK ? &slot->question->check : NULL;
    bool focused = slot->question == layout->focused;
    Line *line = lines_add_item(rows, NULL, focused);
    Tone tone = TONE_PLAIN;
    const char *verdict = verdict_of(layout->dialog, slot, &tone);

    format_name_column(line, focused ? STYLE_BOLD : TONE_PLAIN, name_of(slot->question),
                       layout->name);
    line_left(line, TONE_QUIET, date_of(layout->dialog, slot->question), layout->date);
    line_left(line, TONE_PLAIN, row_text(layout, slot->question), layout->what);
    line_right(line, TONE_QUIET, die_of(slot->question), layout->die + (layout->what ? 2 : 0));
    add_box(line, slot, focused);
    line_right(line, TONE_PLAIN, check ? dice_input_bonus(check) : "", BONUS_WIDTH);
    int end = line->width + 2 + VERDICT_WIDTH;

    line_addf(line, tone == TONE_PLAIN ? tone : tone | STYLE_BOLD, "  %s", verdict ? verdict : "");
    line_add(line, TONE_QUIET, slot->rolled ? " (rolled)" : "");
    line_add(line, STYLE_ACCENT, slot->sent ? " (sent)" : "");
    const char *total = dice_input_total(slot->question, editor_text(&slot->editor));

    if (total || (check && line->width <= end)) {
        line_pad(line, MAX(end, line->width) + 1);
        line_add(line, total ? TONE_PLAIN : TONE_QUIET,
                 total ? total : dice_input_modifiers(check));
    }
}

static const char *what_to_type(const Question *question)
{
    if (question->table)
        return "Type the die, or an entry's name.";
    return question->roll.term.count == 1 ? "Type the face." : "Type the sum of the faces.";
}

/* What the rows have no room to say of the roll that has the focus, or why they were refused. */
static Lines *footing(const Layout *layout, int width)
{
    const DiceDialog *dialog = layout->dialog;
    const Question *question = layout->focused;
    const Check *check = &question->check;
    Line *line = line_new();

    if (dialog->asking.fault) {
        line_add(line, TONE_BAD, dialog->asking.fault);
    } else if (question->kind == QUESTION_FIGURE) {
        line_addf(line, TONE_QUIET, "The sheet lacks the %s, on which this depends. Type it.",
                  question->roll.key.name);
    } else if (question->kind != QUESTION_CHECK) {
        line_addf(line, TONE_QUIET, "%s%s", layout->what ? text_if("%s. ", question->title) : "",
                  what_to_type(question));
    } else if (layout->what || check->helper) {
        line_addf(line, TONE_QUIET, "%s: %s.  %s", check->who ? check->who->name : "",
                  in_full(question), dice_input_modifiers(check));
    } else {
        line_add(line, TONE_QUIET,
                 check_sides(check) == 100
                     ? "Type the die; percentile dice may be a pair, as in 90+6."
                     : "Type the face; =19 is a total, and 7+8 a face with a bonus of the moment.");
    }
    Lines *rows = line_wrap(line, width);

    if (question->kind == QUESTION_CHECK && check->without && !dialog->asking.fault)
        line_addf(lines_add(rows, STYLE_KEY, "o"), TONE_QUIET, " if %s is outside the aura.",
                  name_of(question));
    lines_cut(rows, FOOT_ROWS_MAX, width);
    return rows;
}

/* Those of the roll that has the focus, if its row is too short for them. */
static void draw_modifiers(const Layout *layout, Rect area)
{
    const Question *question = layout->focused;
    Lines *row = lines_new();
    Line *line = line_new();

    add_slot(layout, layout->dialog->asking.view.list->selected, area.width, row);
    if (!layout->what && question->kind == QUESTION_CHECK &&
        ((const Line *)row->pdata[0])->width > area.width)
        line_right(line, TONE_QUIET, dice_input_modifiers(&question->check), area.width);
    paint_line(area, 0, line);
}

/* In a long advance, each sheet is of another day, or each row. */
static const char *title_of(const Layout *layout)
{
    const Campaign *campaign = view_campaign(&layout->dialog->asking.view);
    const Question *first = layout->first;
    const char *what = layout->what ? "Rolls for the table" : in_full(first);

    if (!layout->what && first->title)
        what = first->title;
    if (layout->what && layout->same_roll)
        what = purpose_of(first);
    if (layout->date || first->at - campaign->clock->elapsed < HOUR)
        return what;
    return text_format("%s · %s", clock_date(campaign, first->at), what);
}

void dice_dialog_draw(View *view, Rect area)
{
    DiceDialog *dialog = (DiceDialog *)view;
    Layout layout = layout_of(dialog);
    int width = view_dialog_width(area, DIALOG_WIDTH);
    Lines *foot = footing(&layout, width);

    dialog->foot_height = MAX(dialog->foot_height, MAX((int)foot->len, layout.what ? 2 : 1));
    int height = view->list->count + 1 + dialog->foot_height;
    Lines *so_far =
        asking_view_so_far(&dialog->asking, width, MIN(area.height - height - 3, area.height / 3));
    Rect inside = view_dialog(view, area, title_of(&layout), width, (int)so_far->len + height);

    paint_lines(rect_take_top(&inside, (int)so_far->len), so_far);
    paint_lines(rect_take_bottom(&inside, dialog->foot_height), foot);
    draw_modifiers(&layout, rect_take_bottom(&inside, 1));
    list_draw(view->list, inside, add_slot, &layout);
}
