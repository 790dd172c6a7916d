/* A command's form as a key or a menu opens it: what it starts with, and what it remembers. */
#include "ui/views/views.h"

#include "ui/screen/complete.h"
#include "ui/views/command_form.h"

#include <string.h>

/* Figures and choices carry over, but of the optional ones only an exposure's that are in plain
 * sight. Names, texts and the rest are for one time only. */
static bool carries_over(const Command *command, const Field *field)
{
    if (!field || field->more || field->needs_sign || !(field->required || command->exposure))
        return false;
    return field->type == FIELD_NUMBER || field->type == FIELD_CHOICE ||
           field->type == FIELD_DICE || field->type == FIELD_DURATION;
}

static const char *memory_key(const Command *command, const Field *field)
{
    return text_format("%s %s", command_name(command), field->name);
}

static void submit(Form *form)
{
    const Command *command = ((CommandForm *)form)->command;

    command_form_submit(form);
    EACH_POINTER (const Input, input, form->inputs)
        if (!form->fault && carries_over(command, input->field))
            g_hash_table_insert(form->view.screen->last_values,
                                g_strdup(memory_key(command, input->field)),
                                g_strdup(input_value(input)));
}

static const char *write_line(Form *form)
{
    return invocation_line(command_form_read((CommandForm *)form), true);
}

/* A note that is left unfinished is kept as a draft, if its line reads back with the words in it.
 */
static void clear(Form *form)
{
    const Invocation *draft =
        form_is_unfinished(form) ? screen_read(form->view.screen, form->line) : NULL;

    if (!draft)
        return;
    EACH_ITEM (const Argument, argument, draft->arguments)
        if (argument->field->type == FIELD_PROSE && argument->text)
            line_history_add(form->view.screen->drafts, form->line);
}

/* What is more than a path, pasted where a file is to be imported, is imported itself. */
static bool paste(Form *form, const char *text)
{
    CommandForm *self = (CommandForm *)form;
    g_autofree char *stripped = g_strstrip(g_strdup(text));

    if (!self->command->reviewed || !strpbrk(stripped, "\n {") || *stripped == '/' ||
        g_file_test(stripped, G_FILE_TEST_EXISTS))
        return false;
    form->pasted = text;
    editor_offer(&form_input(form, 0)->editor, "-");
    form->caption = "What you pasted is ready. Enter shows what it would bring in.";
    return true;
}

static const FormKind plain_kind = {
    write_line, submit, command_form_check,       command_form_preview,
    paste,      clear,  .work = command_form_work};

Form *plain_form_from(Screen *screen, Invocation *invocation)
{
    const Command *command = invocation->command;

    if (!command_form_is_needed(command) && !invocation->rolled) {
        submit_line(screen, command_name(command));
        return NULL;
    }
    CommandForm *self = command_form_new(screen, &plain_kind, invocation);

    self->shows_present = command->keys == KEYS_SETTINGS || command_form_edits_sheets(command);
    return &self->form;
}

/* What the field's form starts with, or a needed text that leaves no choice: the only doom, a
 * recap's file. Or NULL. */
static const char *obvious_text(const Screen *screen, const Invocation *invocation,
                                const Field *field)
{
    if (field->form_text || !field->required || field->type != FIELD_TEXT)
        return field->more ? NULL : field->form_text;
    g_autoptr(GPtrArray) choices = g_ptr_array_new();

    field_suggest(field, screen_campaign(screen), complete_target(screen, invocation), choices);
    return choices->len == 1 ? choices->pdata[0] : NULL;
}

/* Opens the form with the words that it was last left with, if there are any. */
static bool resume_draft(Screen *screen, const Command *command)
{
    const GPtrArray *drafts = line_history_lines(screen->drafts);
    const Invocation *draft =
        drafts->len > 0 ? screen_read(screen, drafts->pdata[drafts->len - 1]) : NULL;

    if (!draft || draft->command != command)
        return false;
    line_history_revise(screen->drafts, "");
    Form *form = &command_form_new(screen, &plain_kind, draft)->form;

    form->first_line = command->verb;
    form->caption = "You left this unfinished. End goes on with it, and typing replaces it.";
    return true;
}

void plain_form_open(Screen *screen, const Command *command, const char *who)
{
    if (resume_draft(screen, command))
        return;
    Invocation *invocation = screen_invoke(screen, command);

    EACH_ITEM (Argument, argument, invocation->arguments) {
        if (argument->field->type == FIELD_WHO && !argument->field->key)
            argument->text = who;
        else if (carries_over(command, argument->field))
            argument->text =
                g_hash_table_lookup(screen->last_values, memory_key(command, argument->field));
        if (!argument->text)
            argument->text = obvious_text(screen, invocation, argument->field);
    }
    plain_form_from(screen, invocation);
}

void plain_form_offer(Screen *screen, const char *line)
{
    const char *open = g_str_has_suffix(line, "=") ? strrchr(line, ' ') : NULL;
    Invocation *invocation = screen_read(screen, open ? text_between(line, open) : line);

    if (!invocation) {
        submit_line(screen, line);
        return;
    }
    EACH_ITEM (Argument, argument, invocation->arguments)
        if (argument->field->type == FIELD_WHO && g_strcmp0(argument->text, "WHO") == 0)
            argument->text = roster_selection(&screen->roster, argument->field->foes != FOES_NEVER);
    const char *filled = invocation_line(invocation, true);

    if (!open && invocation_resolve(invocation, screen_campaign(screen), NULL)) {
        submit_line(screen, filled);
        return;
    }
    Form *form = plain_form_from(screen, invocation);

    for (int i = 0; open && i < (int)form->inputs->len; i++) {
        const Field *field = form_input(form, i)->field;

        if (field && text_same(text_format(" %s=", field->name), open))
            form->view.list->selected = i;
    }
}
