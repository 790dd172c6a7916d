/* The pause on a table's result, which the GM sees before it is given. */
#include "ui/views/views.h"

#include "engine/model/veil.h"
#include "engine/rules/rules.h"
#include "ui/screen/complete.h"
#include "ui/views/asking_view.h"
#include "ui/views/dice_input.h"

#include <string.h>

enum { REVIEW_WIDTH = 76, TEXT_ROWS = 3 };

typedef struct Review {
    AskingView asking;
    const Question *question;
    Editor editor;
    GPtrArray *names; /* of the table's entries */
} Review;

/* The entry that `text` stands for, or NULL. */
static const char *entry_for(const Review *review, const char *text)
{
    const GPtrArray *found = complete_among(review->names, text);
    int exact = complete_index(found, text);

    return *text && found->len > 0 ? found->pdata[MAX(exact, 0)] : NULL;
}

/* What follows the entry's name in "phobia fire", "phobia: fire" or "phobia of fire"; or NULL. */
static const char *typed_subject(const Review *review)
{
    const char *text = editor_text(&review->editor);
    const char *rest = strpbrk(text, " :");

    if (!rest || entry_for(review, text))
        return NULL;
    rest += strspn(rest, " :");
    text_take(&rest, "of ");
    return rest;
}

/* The entry that what is typed stands for, or NULL. */
static const char *picked(const Review *review)
{
    const char *text = editor_text(&review->editor);

    return entry_for(review,
                     typed_subject(review) ? text_between(text, text + strcspn(text, " :")) : text);
}

/* Reads what is typed, the table's die or an entry. Returns why it is neither, or NULL. What the
 * arrows have offered is an entry, even if its name is a number. */
static const char *read_typed(const Review *review, Throw *thrown)
{
    const char *text = editor_text(&review->editor);

    if (g_ascii_isdigit(*text) && !(review->editor.fresh && texts_have(review->names, text)))
        return dice_input_read(review->question, view_campaign(&review->asking.view), text, thrown);
    *thrown = (Throw){.entry = picked(review)};
    return thrown->entry ? NULL : "the table has no such entry";
}

/* A subject goes into the review that follows, and is taken at once if it is in that table. */
static void answer(Review *review, RollMode mode)
{
    const Question *question = review->question;
    const char *subject = typed_subject(review);
    Id who = question->roll.key.who;
    GArray *answers = scratch_array(sizeof(Answer));
    Answer first = {question->roll.key, question->roll.thrown};
    Answer second = {question->follow_up.key, question->follow_up.thrown};

    if (!editor_is_empty(&review->editor))
        read_typed(review, &first.thrown);
    g_array_append_val(answers, first);
    if (editor_is_empty(&review->editor) && second.key.name)
        g_array_append_val(answers, second);
    editor_offer(&review->editor, editor_text(&review->editor));
    asking_view_send(&review->asking, answers, subject ? ROLL_ASKING : mode);
    Review *next = (Review *)screen_top(review->asking.view.screen);

    if (!subject || next == review || next->asking.view.type != &review_view ||
        next->question->roll.key.who != who)
        return;
    editor_set(&next->editor, subject);
    if (picked(next))
        answer(next, mode);
}

static bool can_take(const View *view)
{
    Throw thrown;

    return editor_is_empty(view->editor) || !read_typed((const Review *)view, &thrown);
}

static bool is_untyped(const View *view)
{
    return editor_is_empty(view->editor) || view->editor->fresh;
}

static void take(View *view)
{
    answer((Review *)view, view->screen->key.code == '*' ? ROLL_FREELY : ROLL_ASKING);
}

static void go_through(View *view)
{
    Review *review = (Review *)view;
    const GPtrArray *names = review->names;
    int index = complete_index(names, picked(review));

    if (names->len > 0)
        editor_offer(view->editor,
                     names->pdata[index_cycle(index, view_direction(view), (int)names->len)]);
}

static const Binding keys[] = {
    {K_ENTER, K_NONE, "take it",
     "Give what was rolled, or what is typed: an entry (`phobia fire`), or your own die", take,
     can_take},
    {'r', K_NONE, "roll again", "Roll again; to type an entry that starts with r, begin with `R`",
     asking_view_reroll, is_untyped},
    {K_TAB, K_NONE, "pick", "Go through the table's entries", go_through, NULL},
    {K_DOWN, K_UP, NULL, "The same, either way", go_through, NULL},
    {'*', K_NONE, "roll the rest", "Take it, and roll all that is left of the command", take,
     can_take},
    {K_BACK_TAB, K_NONE, "back", "Go back a sheet", asking_view_go_back, asking_view_can_go_back},
    {K_ESC, K_NONE, "drop", "Drop the command, as on the dice sheet", asking_view_drop, NULL},
    {0},
};

static void settle(View *view)
{
    asking_view_remember((AskingView *)view, NULL);
}

/* What the rules say of a result such as "phobia: fire", or NULL. */
static const char *describe(const Rules *rules, const char *table, const char *result)
{
    g_auto(GStrv) parts = g_strsplit(result, ": ", 2);
    const char *name = parts[0] ? parts[0] : "";
    const char *text = json_text(table_entry(rules, table, name), "text");

    text = text ? text : json_text(rules_kind(rules, name), "text");
    return text ? rules_fill(rules, text) : NULL;
}

static void add_result(Lines *rows, const Review *review, int width)
{
    const Question *question = review->question;
    const char *result = editor_is_empty(&review->editor) ? question->result : picked(review);
    const Rules *rules = view_campaign(&review->asking.view)->rules;
    guint end = rows->len + 1 + TEXT_ROWS;

    if (result) {
        lines_add(rows, TONE_WARN | STYLE_BOLD, text_capital(result));
        lines_add_text(rows, TONE_PLAIN, describe(rules, question->table, result), width);
    } else {
        Throw thrown;
        const char *fault = read_typed(review, &thrown);

        lines_add(rows, fault ? TONE_BAD : TONE_PLAIN,
                  fault ? text_format("%s.", text_capital(fault))
                        : "Enter takes that as the table's die.");
    }
    lines_cut(rows, (int)end, width);
    while (rows->len <= end)
        lines_add(rows, TONE_PLAIN, "");
}

static void draw(View *view, Rect area)
{
    const Review *review = (const Review *)view;
    const Roll *roll = &review->question->roll;
    int width = view_dialog_width(area, REVIEW_WIDTH);
    Lines *rows = asking_view_so_far(&review->asking, width, area.height / 4);
    const GPtrArray *found =
        complete_among(review->names, review->editor.fresh ? "" : editor_text(&review->editor));

    add_result(rows, review, width);
    Line *line = lines_add(rows, TONE_QUIET, "Or type another: ");

    editor_draw(&review->editor, line, width - line->width, true);
    complete_draw(lines_add(rows, TONE_PLAIN, ""), found, picked(review), width);
    if (review->asking.fault)
        lines_add_text(rows, TONE_BAD, review->asking.fault, width);
    const char *title =
        text_format("%s%s", text_capital(review->question->table), text_if(" for %s", roll->who));

    paint_lines(view_dialog(view, area, title, width, (int)rows->len), rows);
}

const ViewType review_view = {"A rolled affliction", keys, .draw = draw, .settle = settle,
                              .floats = true};

AskingView *review_open(Screen *screen, const DiceSheet *sheet)
{
    Review *review = view_open(screen, &review_view, sizeof *review);

    review->question = &g_array_index(sheet->reply->questions, Question, 0);
    review->names = scratch_pointers();
    review->asking.view.editor = &review->editor;
    table_names(screen_campaign(screen), review->question->table, review->names);
    return &review->asking;
}
