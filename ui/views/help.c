/* The keys, told from their own tables: on screen, and as a page of the manual. */
#include "ui/views/views.h"

#include "systems/systems.h"
#include "ui/screen/keys.h"
#include "ui/views/pager.h"

/* "Up or k", with each between two of `mark`. */
static const char *keys_of(const Binding *binding, const char *mark)
{
    const char *first = text_format("%s%s%s", mark, key_label(binding->key), mark);

    return binding->also ? text_format("%s or %s%s%s", first, mark, key_label(binding->also), mark)
                         : first;
}

static void add_keys(Lines *lines, const char *title, const Binding *keys)
{
    int width = 0;

    for (const Binding *binding = keys; binding->key; binding++)
        width = line_widen(width, keys_of(binding, ""), INT_MAX);
    lines_heading(lines, title);
    for (const Binding *binding = keys; binding->key; binding++) {
        Line *line = lines_add(lines, STYLE_KEY, keys_of(binding, ""));
        g_auto(GStrv) parts = g_strsplit(binding->help, "`", -1);

        line_pad(line, width + 2);
        line_hang(line);
        for (int i = 0; parts[i]; i++)
            line_add(line, i % 2 ? STYLE_ACCENT : TONE_PLAIN, parts[i]);
    }
}

static void add_legend(Lines *lines)
{
    static const char *const signs[][2] = {
        {"▸", "selected"},
        {"✓", "marked"},
        {"»", "whose turn it is"},
        {"•", "changed by the last command"},
    };
    Line *line = lines_add(lines, TONE_PLAIN, "");

    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++) {
        line_add(line, STYLE_KEY, signs[i][0]);
        line_addf(line, TONE_QUIET, " %s   ", signs[i][1]);
    }
}

static const Binding keys[] = {
    {K_ESC, 'q', "close", "Close the help", view_close, NULL},
    {K_ENTER, ' ', NULL, "The same", view_close, NULL},
    {K_F1, '?', NULL, "The same", view_close, NULL},
    {0},
};

static const ViewType help_view = {"The help", keys, PAGER_HOOKS, .other_key = pager_give_way};

void help_open(View *view)
{
    Lines *lines = pager_open(view->screen, &help_view, sizeof(Pager), "Keys")->lines;

    if (view->type == &main_view)
        add_legend(lines);
    add_keys(lines, view->type->title, view->keys);
    if (view->list)
        add_keys(lines, "Moving", moving_keys);
    if (view->editor)
        add_keys(lines, "Typing", editing_keys);
    add_keys(lines, "Everywhere", common_keys);
}

static void write_keys(GString *page, const char *title, const Binding *table)
{
    g_string_append_printf(page, "\n## %s\n\n| Key | Does |\n|---|---|\n", title);
    for (const Binding *binding = table; binding->key; binding++)
        g_string_append_printf(page, "| %s | %s |\n", keys_of(binding, "`"), binding->help);
}

static void write_systems(GString *page)
{
    g_string_append(
        page, "\nEach rule system adds its own:\n\n| System | Key | Opens |\n|---|---|---|\n");
    for (const System *const *system = systems; *system; system++) {
        g_autoptr(GPtrArray) commands = g_ptr_array_new();

        commands_append(commands, (*system)->commands);
        EACH_POINTER (const Command, command, commands)
            if (command->key)
                g_string_append_printf(page, "| %s | `%c` | %s |\n", (*system)->name, command->key,
                                       command->title);
    }
}

char *help_reference(void)
{
    static const ViewType *const views[] = {
        &form_view,   &dice_dialog_view,   &review_view,          &random_result_view,
        &prompt_view, &menu_view,          &confirm_view,         &pager_view,
        &pause_view,  &import_review_view, &creature_review_view, &character_view,
        &log_view,    &bestiary_view,      &phones_view,          &rulebook_view,
        &start_view,  &welcome_view,       &players_view,
    };
    GString *page = g_string_new(
        "# Keys\n\n`?` or `F1` shows the keys of whatever is on screen. This page is made from the "
        "same tables:\n`make update-screens` writes it.\n");

    write_keys(page, main_view.title, main_view.keys);
    write_systems(page);
    for (size_t i = 0; i < G_N_ELEMENTS(views); i++)
        write_keys(page, views[i]->title, views[i]->keys);
    write_keys(page, "In every list", moving_keys);
    write_keys(page, "Wherever text is typed", editing_keys);
    write_keys(page, "Everywhere", common_keys);
    return g_string_free(page, FALSE);
}
