#include "ui/views/form.h"

#include "ui/screen/complete.h"

Input *form_input(const Form *form, int index)
{
    return form->inputs->pdata[index];
}

static int main_count(const Form *form)
{
    int count = 0;

    while (count < (int)form->inputs->len && !form_input(form, count)->more)
        count++;
    return count;
}

Input *form_add(Form *form, const char *label, bool more)
{
    Input *input =
        scratch_copy(&(Input){label, .more = more, .choices = scratch_pointers()}, sizeof *input);

    g_ptr_array_insert(form->inputs, more ? -1 : main_count(form), input);
    return input;
}

void input_yes_no(Input *input, const char *placeholder)
{
    texts_add(input->choices, "yes");
    texts_add(input->choices, "no");
    input->closed = true;
    input->placeholder = placeholder;
}

const char *input_value(const Input *input)
{
    const char *text = editor_trimmed(&input->editor);

    if (*text && input->closed && complete_index(input->choices, text) < 0) {
        const GPtrArray *found = complete_among(input->choices, text);

        if (found->len == 1)
            return found->pdata[0];
    }
    return *text ? text : NULL;
}

const char *input_completion(const Input *input)
{
    const char *text = editor_text(&input->editor);

    if (*text == '\0' || input->editor.fresh || text[input->editor.point] != '\0' ||
        complete_index(input->choices, text) >= 0)
        return NULL;
    const GPtrArray *found = complete_among(input->choices, text);

    return found->len > 0 ? found->pdata[0] : NULL;
}

void form_fault(Form *form, const Input *input, const char *message)
{
    if (form->fault)
        return;
    form->fault = text_scratch(message);
    form->faulty = input;
}

void form_refuse(Form *form, const Refusal *refusal)
{
    const Input *faulty = NULL;

    EACH_POINTER (const Input, input, form->inputs)
        if (input->field && input->field == refusal->field)
            faulty = input;
    form_fault(form, faulty, refusal->message);
}

void form_check_yes_no(Form *form, const Input *input)
{
    const char *value = input_value(input);

    if (value && !text_same(value, "yes") && !text_same(value, "no"))
        form_fault(form, input, "type yes or no");
}

bool form_is_unfinished(const Form *form)
{
    return !form->view.handed_on && !form->kind->for_shell &&
           g_strcmp0(form->line, form->first_line) != 0;
}

void form_submit(Form *form)
{
    if (form->fault)
        return;
    Submission submission = {form->line, form->pasted, .origin = &form->view};
    const Refusal *refusal = submit_or_refuse(form->view.screen, submission);

    if (refusal)
        form_refuse(form, refusal);
    else
        line_history_add(form->view.screen->history, form->line);
}

static void submit(View *view)
{
    Form *form = (Form *)view;
    guint index = 0;

    form->fault = NULL;
    form->kind->submit(form);
    form->insisted = true;
    if (form->fault && g_ptr_array_find(form->inputs, form->faulty, &index)) {
        view->list->selected = (int)index;
        form->expanded = form->expanded || form->faulty->more;
    }
}

static void move_on(View *view)
{
    list_cycle(view->list, view_direction(view));
}

/* The arrows pick a choice unless the GM is in the middle of typing. */
static bool can_pick(const View *view)
{
    const Input *input = ((const Form *)view)->focus;

    if (input->choices->len == 0)
        return false;
    return input->closed || editor_is_empty(&input->editor) ||
           (input->editor.fresh &&
            complete_index(input->choices, editor_text(&input->editor)) >= 0);
}

static void pick(View *view)
{
    Input *input = ((Form *)view)->focus;
    const char *value = input_value(input);
    int index = complete_index(input->choices, value ? value : input->placeholder);

    index = index_cycle(index, view_direction(view), (int)input->choices->len);
    editor_offer(&input->editor, input->choices->pdata[index]);
}

static bool can_complete(const View *view)
{
    return input_completion(((const Form *)view)->focus) != NULL;
}

static bool can_complete_path(const View *view)
{
    const Field *field = ((const Form *)view)->focus->field;

    return field && field->file && can_complete(view) &&
           !g_file_test(editor_text(view->editor), G_FILE_TEST_EXISTS);
}

static void complete(View *view)
{
    editor_set(view->editor, input_completion(((Form *)view)->focus));
}

static void paste(View *view)
{
    Form *form = (Form *)view;

    if (!form->kind->paste || !form->kind->paste(form, view->screen->key.pasted))
        editor_paste(view->editor, view->screen->key.pasted);
}

static bool has_topic(const View *view)
{
    return ((const Form *)view)->topic != NULL;
}

static void show_rules(View *view)
{
    rulebook_open(view->screen, ((Form *)view)->topic);
}

static bool is_for_prompt(const View *view)
{
    return !((const Form *)view)->kind->for_shell;
}

static void as_line(View *view)
{
    view_hand_on(view);
    prompt_open(view->screen, ((Form *)view)->line);
}

static const Binding keys[] = {
    {K_ENTER, K_NONE, "run", "Run the command that is shown", submit, NULL},
    {K_TAB, K_NONE, "complete", "Complete a path", complete, can_complete_path},
    {K_TAB, K_BACK_TAB, "next", "Go to the next field, or back; past the last, open \"more\"",
     move_on, NULL},
    {K_RIGHT, K_NONE, "complete", "Complete what is typed", complete, can_complete},
    {K_RIGHT, K_LEFT, "choose", "Go through a field's choices", pick, can_pick},
    {K_F2, K_NONE, "rules", "Read the command's rules", show_rules, has_topic},
    {K_CTRL('o'), K_NONE, NULL, "Go on with its line at the prompt", as_line, is_for_prompt},
    {K_PASTE, K_NONE, NULL, "Insert text; in the import form, a whole stat block", paste, NULL},
    {K_ESC, K_NONE, "back", "Back out; the prompt's history has what was typed", view_close, NULL},
    {0},
};

/* A closed "more" is one item, which opens when it is reached. */
static void count_items(Form *form)
{
    int count = main_count(form);

    form->expanded = form->expanded || form->view.list->selected >= count;
    list_resize(form->view.list, MIN((int)form->inputs->len, form->expanded ? INT_MAX : count + 1));
}

/* Typing goes on after a sign, and replaces anything else. */
static bool is_bare_sign(const char *text)
{
    return text_same(text, "-") || text_same(text, "+");
}

static void move_focus(Form *form)
{
    Input *input = form_input(form, form->view.list->selected);

    if (input == form->focus)
        return;
    if (form->focus && form->focus->closed)
        editor_set(&form->focus->editor, input_value(form->focus));
    if (!is_bare_sign(editor_text(&input->editor)))
        editor_offer(&input->editor, editor_text(&input->editor));
    form->focus = input;
    form->view.editor = &input->editor;
}

static void settle(View *view)
{
    Form *form = (Form *)view;

    count_items(form);
    move_focus(form);
    const char *before = form->line;

    form->line = form->kind->write(form);
    if (!form->first_line)
        form->first_line = form->line;
    count_items(form);
    if (g_strcmp0(before, form->line) == 0)
        return;
    form->fault = NULL;
    form->insisted = false;
    if (form->kind->check)
        form->kind->check(form);
}

static void reload(View *view)
{
    ((Form *)view)->stale = true;
}

static void work(View *view)
{
    Form *form = (Form *)view;

    if (form->stale && form->kind->check)
        form->kind->check(form);
    form->stale = false;
    if (form->kind->work)
        form->kind->work(form);
}

static void clear(View *view)
{
    Form *form = (Form *)view;

    if (form_is_unfinished(form))
        line_history_add(view->screen->history, form->line);
    if (form->kind->clear)
        form->kind->clear(form);
}

const ViewType form_view = {"A form",         keys,         .draw = form_draw, .reload = reload,
                            .settle = settle, .work = work, .clear = clear,    .floats = true};

void *form_open(Screen *screen, const FormKind *kind, size_t size, const char *title)
{
    Form *form = view_open(screen, &form_view, size);

    form->kind = kind;
    form->title = title;
    form->inputs = scratch_pointers();
    form->view.list = list_new(LIST_ENDS, NULL);
    return form;
}
