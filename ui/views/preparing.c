/* Preparing a horror, an effect or a part of an encounter in its command's own form. */
#include "ui/views/views.h"

#include "engine/command/prepared.h"
#include "engine/command/words.h"
#include "ui/views/command_form.h"
#include "ui/views/menu.h"

/* The name is the first input, and the owner the last. */
static const char *name_of(const Form *form)
{
    return input_value(form_input(form, 0));
}

static const char *owner_of(const Form *form)
{
    return input_value(form_input(form, (int)form->inputs->len - 1));
}

/* What has no targets is a part of an encounter, and follows the parts that have its name. */
static const char *earlier_parts(const CommandForm *self)
{
    const Form *form = &self->form;
    bool follows = name_of(form) && !owner_of(form) && !command_who(self->command);
    const Prepared *prepared =
        follows ? prepared_named(view_campaign(&form->view), NULL, name_of(form)) : NULL;

    return prepared ? text_format("%s; ", prepared->line) : "";
}

static const char *write_line(Form *form)
{
    CommandForm *self = (CommandForm *)form;
    Invocation *invocation = command_form_read(self);

    if (command_who(self->command))
        invocation_set(invocation, "who", "WHO");
    const char *line = invocation_line(invocation, false);

    return text_format(
        "%s %s %s%s", owner_of(form) ? text_format("ability %s", owner_of(form)) : "prepare",
        name_of(form) ? word_quote(name_of(form)) : "NAME", earlier_parts(self), line);
}

static void submit(Form *form)
{
    if (!name_of(form))
        form_fault(form, form_input(form, 0), "give it a name");
    form_submit(form);
}

static const FormKind preparing_kind = {write_line, submit, command_form_check,
                                        command_form_preview, .work = command_form_work};

/* Its name takes the place of its targets, which are not known yet. */
Form *preparing_form_from(Screen *screen, Invocation *invocation)
{
    const Command *command = invocation->command;
    bool aimed = command_who(command) != NULL;
    CommandForm *self = command_form_new(screen, &preparing_kind, invocation);
    Form *form = &self->form;
    Input *name = form_add(form, "Keep it as", false);
    Input *owner = form_add(form, "Ability of", true);

    if (aimed) {
        g_ptr_array_remove_index(form->inputs, 0);
        self->base = text_format("%s party", command_name(command));
    }
    g_ptr_array_remove(form->inputs, name);
    g_ptr_array_insert(form->inputs, 0, name);
    form->view.list->selected = 0;
    name->wide = owner->wide = true;
    name->help = "its name in the list";
    owner->help = "a foe or a character, if it is theirs";
    EACH_FIGHTER (who, screen_campaign(screen))
        texts_add(owner->choices, word_quote_name(who->name));
    EACH_RECORD (Prepared, prepared, screen_campaign(screen), NULL, &prepared_type)
        if (!aimed)
            texts_add(name->choices, prepared->name);
    form->caption = aimed ? "A DC or a duration that you leave empty is asked for when it is used."
                          : "To make an encounter, keep each of its parts under the same name.";
    return form;
}

static void open_form(Screen *screen, const MenuItem *item)
{
    if (item->command->opens == OPENS_BESTIARY)
        bestiary_open(screen, true);
    else
        preparing_form_from(screen, screen_invoke(screen, item->command));
}

static void add_commands(GPtrArray *items, const Screen *screen, bool aimed)
{
    EACH_POINTER (const Command, command, session_commands(screen->session)) {
        MenuItem item = {aimed ? NULL : "For an encounter", command->title,
                         .note = command->summary, .choose = open_form, .command = command};

        if ((command->exposure || command->preparable) && (command_who(command) != NULL) == aimed)
            menu_add(items, item);
    }
}

void preparing_open(Screen *screen)
{
    GPtrArray *items = scratch_pointers();

    add_commands(items, screen, true);
    add_commands(items, screen, false);
    menu_open(screen, "Prepare what?", items, true);
}
