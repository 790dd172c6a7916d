#include "ui/screen/keys.h"

#include "ui/terminal/terminal.h"

static void edit(View *view)
{
    editor_edit(view->editor, view->screen->key.code);
}

/* With nothing typed, Home and End are the list's. */
static bool has_ends(const View *view)
{
    return !view->list || !editor_is_empty(view->editor);
}

static void paste(View *view)
{
    editor_paste(view->editor, view->screen->key.pasted);
}

const Binding editing_keys[] = {
    {K_LEFT, K_CTRL('b'), NULL, "Back a letter", edit, NULL},
    {K_RIGHT, K_CTRL('f'), NULL, "On a letter", edit, NULL},
    {K_WORD_LEFT, K_ALT('b'), NULL, "Back a word", edit, NULL},
    {K_WORD_RIGHT, K_ALT('f'), NULL, "On a word", edit, NULL},
    {K_HOME, K_CTRL('a'), NULL, "To the start", edit, has_ends},
    {K_END, K_CTRL('e'), NULL, "To the end", edit, has_ends},
    {K_BACKSPACE, K_NONE, NULL, "Delete the letter before the cursor", edit, NULL},
    {K_DELETE, K_CTRL('d'), NULL, "Delete the letter under it", edit, NULL},
    {K_CTRL('w'), K_ALT(K_BACKSPACE), NULL, "Delete the word before it", edit, NULL},
    {K_ALT('d'), K_WORD_DELETE, NULL, "Delete the word after it", edit, NULL},
    {K_CTRL('u'), K_CTRL('k'), NULL, "Delete to the start, or to the end", edit, NULL},
    {K_CTRL('y'), K_ALT('y'), NULL, "Put back what was deleted, or what was before that", edit,
     NULL},
    {K_CTRL('_'), K_NONE, NULL, "Undo an edit", edit, NULL},
    {K_PASTE, K_NONE, NULL, "Insert text; its line ends run nothing", paste, NULL},
    {0},
};

static void step(View *view)
{
    if (view->list->kind == LIST_WRAPS)
        list_cycle(view->list, view_direction(view));
    else
        list_move(view->list, view_direction(view));
}

static void turn_page(View *view)
{
    list_move(view->list, view_direction(view) * MAX(view->list->shown - 1, 1));
}

static void go_to_end(View *view)
{
    list_move(view->list, view_direction(view) * view->list->count);
}

const Binding moving_keys[] = {
    {K_UP, 'k', NULL, "Move up", step, NULL},
    {K_DOWN, 'j', NULL, "Move down", step, NULL},
    {K_PAGE_UP, K_PAGE_DOWN, NULL, "Move a page", turn_page, NULL},
    {K_HOME, K_END, NULL, "Go to the first or the last", go_to_end, NULL},
    {0},
};

static void interrupt(View *view)
{
    if (view == view->screen->views->pdata[0]) {
        view_close(view);
        return;
    }
    view->screen->key.code = K_ESC;
    keys_press(view);
}

static void show_help(View *view)
{
    view->screen->router->help(view);
}

static void repaint(View *view G_GNUC_UNUSED)
{
    terminal_forget();
}

static void suspend(View *view G_GNUC_UNUSED)
{
    terminal_suspend();
}

const Binding common_keys[] = {
    {K_F1, '?', NULL, "Show the keys", show_help, NULL},
    {K_CTRL('c'), K_NONE, NULL, "Back out; on the main screen, quit", interrupt, NULL},
    {K_CTRL('l'), K_NONE, NULL, "Paint the screen afresh", repaint, NULL},
    {K_CTRL('z'), K_NONE, NULL, "Suspend the program", suspend, NULL},
    {0},
};

/* The first that has the key and applies, or NULL. */
static const Binding *binding_for(const View *view, const Binding *keys, int key)
{
    for (const Binding *binding = keys; binding->key; binding++)
        if ((binding->key == key || binding->also == key) &&
            (!binding->applies || binding->applies(view)))
            return binding;
    return NULL;
}

static bool obey(View *view, const Binding *keys)
{
    const Binding *binding = binding_for(view, keys, view->screen->key.code);

    if (binding)
        binding->act(view);
    return binding != NULL;
}

static bool type_in(View *view)
{
    int key = view->screen->key.code;

    if (!key_is_letter(key))
        return obey(view, editing_keys);
    editor_type(view->editor, key);
    return true;
}

void keys_press(View *view)
{
    bool wanted = obey(view, view->keys) || (view->editor && type_in(view)) ||
                  (view->list && obey(view, moving_keys)) || obey(view, common_keys);

    if (!wanted && view->screen->key.code < K_WITH_ALT && view->type->other_key)
        view->type->other_key(view);
}

static void add_binding(Line *line, const Binding *binding, Style label_style)
{
    line_add(line, TONE_PLAIN, line->width > 0 ? "  " : "");
    line_add(line, STYLE_KEY, key_label(binding->key));
    line_addf(line, label_style, " %s", binding->label);
}

static int room_for(const Binding *binding)
{
    return line_measure(key_label(binding->key)) + line_measure(binding->label) + 3;
}

/* A label is shown only while its key would do that. */
static bool is_shown(const Binding *binding, const View *view)
{
    return binding->label && binding_for(view, view->keys, binding->key) == binding;
}

Line *keys_bar(const View *view, int width)
{
    Line *bar = line_new();
    const Binding *last = NULL;

    for (const Binding *binding = view->keys; binding->key; binding++)
        if (is_shown(binding, view))
            last = binding;
    if (!last)
        return bar;
    for (const Binding *binding = view->keys; binding != last; binding++) {
        if (!is_shown(binding, view))
            continue;
        if (bar->width + room_for(binding) + room_for(last) > width)
            break;
        add_binding(bar, binding, TONE_PLAIN);
    }
    add_binding(bar, last, TONE_PLAIN);
    return bar;
}

Line *keys_hint(const View *view, const char *letters)
{
    Line *hint = line_new();

    for (const char *letter = letters; *letter; letter++) {
        const Binding *binding = binding_for(view, view->keys, *letter);

        if (binding && binding->label)
            add_binding(hint, binding, TONE_QUIET);
    }
    return hint;
}
