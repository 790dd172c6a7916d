#include "ui/views/dice_dialog.h"

#include "ui/views/dice_input.h"
#include "ui/views/views.h"

#include <string.h>

const char *dice_dialog_read(const DiceDialog *dialog, const Slot *slot, Throw *thrown)
{
    const char *text = editor_trimmed(&slot->editor);

    if (slot->rolled) {
        *thrown = slot->question->roll.thrown;
        return NULL;
    }
    return dice_input_read(slot->question, view_campaign(&dialog->asking.view), text, thrown);
}

static bool is_answered(const DiceDialog *dialog, const Slot *slot)
{
    Throw thrown;

    return dice_dialog_read(dialog, slot, &thrown) == NULL;
}

static GArray *answers_of(const DiceDialog *dialog)
{
    GArray *answers = scratch_array(sizeof(Answer));

    EACH_POINTER (const Slot, slot, dialog->slots) {
        Answer answer = {.key = slot->question->roll.key};

        if (!dice_dialog_read(dialog, slot, &answer.thrown))
            g_array_append_val(answers, answer);
    }
    return answers;
}

static bool can_be_rolled(const Slot *slot)
{
    return editor_is_empty(&slot->editor) && slot->question->kind != QUESTION_FIGURE;
}

/* Moves to the next slot, from the present one, that has no answer; or if `rolling`, none that
 * can be rolled. Returns whether there is any. */
static bool seek_unanswered(DiceDialog *dialog, bool rolling)
{
    List *list = dialog->asking.view.list;

    for (int step = 0; step < list->count; step++, list_cycle(list, 1)) {
        Slot *slot = list_selected(list);

        if (!is_answered(dialog, slot) && !(rolling && can_be_rolled(slot))) {
            slot->insisted = !editor_is_empty(&slot->editor);
            return true;
        }
    }
    return false;
}

static void send_answers(DiceDialog *dialog, RollMode mode)
{
    dialog->focus = NULL;
    asking_view_send(&dialog->asking, answers_of(dialog), mode);
}

static void enter(View *view)
{
    DiceDialog *dialog = (DiceDialog *)view;
    Slot *slot = list_selected(view->list);

    if (can_be_rolled(slot)) {
        editor_offer(&slot->editor, throw_text(&slot->question->roll.thrown));
        slot->rolled = true;
    }
    if (!seek_unanswered(dialog, false))
        send_answers(dialog, ROLL_ASKING);
}

static void roll_the_rest(View *view)
{
    if (!seek_unanswered((DiceDialog *)view, true))
        send_answers((DiceDialog *)view, ROLL_FREELY);
}

static void pass_over(View *view)
{
    list_cycle(view->list, 1);
}

static void start_total(View *view)
{
    const char *text = view->editor->fresh ? "" : editor_text(view->editor);

    editor_set(view->editor, *text == '=' ? text + 1 : text_format("=%s", text));
}

static const Question *focused(const View *view)
{
    return ((const Slot *)list_selected(view->list))->question;
}

static bool has_total(const View *view)
{
    return focused(view)->kind == QUESTION_CHECK && focused(view)->check.kind != CHECK_UNDER;
}

static bool can_skip(const View *view)
{
    return focused(view)->kind == QUESTION_CHECK && focused(view)->check.skippable &&
           (view->editor->fresh || editor_is_empty(view->editor));
}

static void type_skip(View *view)
{
    editor_set(view->editor, "-");
}

static bool can_step_outside(const View *view)
{
    return focused(view)->kind == QUESTION_CHECK && focused(view)->check.without;
}

/* That is a command of its own, after which this one is given again with the others' dice. */
static void step_outside(View *view)
{
    DiceDialog *dialog = (DiceDialog *)view;
    Slot *slot = list_selected(view->list);
    const char *without = text_scratch(slot->question->check.without);

    editor_set(&slot->editor, NULL);
    slot->rolled = false;
    const char *line =
        text_scratch_take(asking_resume_line(dialog->asking.sheet, answers_of(dialog)));

    asking_view_drop(view);
    g_clear_pointer(&view->screen->message, g_free);
    submit_or_say(view->screen, (Submission){without, .keeps_offers = true, .confirmed = true});
    submit_or_say(view->screen, (Submission){line, .keeps_offers = dialog->asking.keeps_offers,
                                             .confirmed = true});
}

static const Binding keys[] = {
    {K_ENTER, K_NONE, "next, or roll if empty",
     "Take the die (`14`, or `7+8` with a hero point), or roll it if none is typed", enter, NULL},
    {'=', K_NONE, "total", "Type the total that the player calls, not the face", start_total,
     has_total},
    {'-', K_NONE, "skips", "The character was out of range or looked away, and does not save",
     type_skip, can_skip},
    {'o', K_NONE, NULL, "Take the character out of the aura that adds to this save", step_outside,
     can_step_outside},
    {'*', K_NONE, "roll the rest", "Roll all that is left of the command", roll_the_rest, NULL},
    {K_TAB, K_NONE, NULL, "Go to the next character, and come back to this one later", pass_over,
     NULL},
    {K_BACK_TAB, K_NONE, "back", "Go back a sheet", asking_view_go_back, asking_view_can_go_back},
    {K_ESC, K_NONE, "drop", "Drop the command; the prompt's history keeps it, with its dice",
     asking_view_drop, NULL},
    {0},
};

/* A sent die goes into its row once; whatever the GM then makes of it stands. */
static void take_sent_die(Session *session, Slot *slot)
{
    const Draft *draft = asking_draft(session, &slot->question->roll.key);

    if (draft && draft->sent && !slot->sent)
        editor_offer(&slot->editor, draft->text);
    slot->sent = draft && draft->sent && strcmp(draft->text, editor_text(&slot->editor)) == 0;
    asking_type(session, &slot->question->roll.key, editor_text(&slot->editor));
}

/* Every die is remembered as it is typed, so that neither Esc nor a crash can lose one. */
static void settle(View *view)
{
    DiceDialog *dialog = (DiceDialog *)view;
    Slot *slot = list_selected(view->list);

    EACH_POINTER (Slot, each, dialog->slots)
        take_sent_die(view->screen->session, each);
    if (slot != dialog->focus) {
        editor_offer(&slot->editor, editor_text(&slot->editor));
        dialog->focus = slot;
        view->editor = &slot->editor;
    }
    g_autoptr(Scratch) reading G_GNUC_UNUSED = scratch_open();

    slot->rolled = slot->rolled && slot->editor.fresh;
    slot->insisted = slot->insisted && !is_answered(dialog, slot);
    asking_view_remember(&dialog->asking, answers_of(dialog));
}

const ViewType dice_dialog_view = {"The dice sheet", keys, .draw = dice_dialog_draw,
                                   .settle = settle, .floats = true};

AskingView *dice_dialog_open(Screen *screen, const DiceSheet *sheet)
{
    DiceDialog *dialog = view_open(screen, &dice_dialog_view, sizeof *dialog);

    dialog->slots = scratch_pointers();
    EACH_ITEM (const Question, question, sheet->reply->questions) {
        Slot slot = {.question = question};
        const Draft *draft = asking_draft(screen->session, &question->roll.key);

        editor_set(&slot.editor, draft ? draft->text : NULL);
        if (question->kind != QUESTION_REVIEW)
            g_ptr_array_add(dialog->slots, scratch_copy(&slot, sizeof slot));
    }
    dialog->asking.view.list = list_new(LIST_ENDS, dialog->slots);
    return &dialog->asking;
}
