#include "ui/views/command_form.h"

#include "engine/model/clock.h"
#include "ui/screen/complete.h"

#include <string.h>

static bool is_wide(const Field *field)
{
    return field->type == FIELD_WHO || field->type == FIELD_TEXT || field->type == FIELD_PAIRS ||
           field->type == FIELD_PROSE || field->type == FIELD_LINE;
}

static bool has_initial_value(const Field *field)
{
    return field->type == FIELD_NUMBER || field->type == FIELD_YES_NO ||
           field->type == FIELD_CHOICE || field->type == FIELD_TEXT || field->type == FIELD_CLOCK;
}

/* What holds if the field is left empty. */
static const char *default_of(const Field *field)
{
    if (field->more && field->form_text)
        return field->form_text;
    if (field->required || !has_initial_value(field))
        return field->required ? NULL : field->initial_text;
    Value value = field_initial(field);

    if (field->type == FIELD_CHOICE && value.number < 0)
        return NULL;
    if (!field->derive && !field_check(field, value, NULL))
        return NULL;
    return field_format(field, value);
}

static void add_input(Form *form, const Argument *argument)
{
    const Field *field = argument->field;
    Input *input =
        form_add(form, field->label ? field->label : text_capital(field->name), field->more);

    input->field = field;
    input->help = field->help;
    input->wide = is_wide(field);
    input->closed = field->type == FIELD_CHOICE;
    input->placeholder = default_of(field);
    editor_set(&input->editor, argument->text);
    if (field->type == FIELD_YES_NO)
        input_yes_no(input, input->placeholder);
    if (field->type == FIELD_SWITCH) {
        input_yes_no(input, "no");
        editor_set(&input->editor, argument->text ? "yes" : "");
    }
    form->expanded = form->expanded || (field->more && argument->text);
}

/* The first input after a WHO or a name that is filled in, unless the rest are under "more". */
static int first_focus(const Form *form)
{
    const Input *first = form_input(form, 0);
    bool has_who =
        first->field && is_wide(first->field) && !first->field->file && input_value(first);

    return has_who && form->inputs->len > 1 && !form_input(form, 1)->more ? 1 : 0;
}

bool command_form_is_needed(const Command *command)
{
    for (const Field *field = command->fields; field && field->name; field++)
        if (field->type != FIELD_WORD)
            return true;
    return command->keys != KEYS_NONE;
}

bool command_form_edits_sheets(const Command *command)
{
    return command->keys == KEYS_CHARACTER && command_who(command);
}

CommandForm *command_form_new(Screen *screen, const FormKind *kind, const Invocation *invocation)
{
    const Command *command = invocation->command;
    CommandForm *self = form_open(screen, kind, sizeof *self, command->title);
    Form *form = &self->form;
    const Character *edited =
        command_form_edits_sheets(command) ? complete_target(screen, invocation) : NULL;

    self->command = command;
    form->caption = command->summary;
    form->topic = command->topic;
    EACH_ITEM (const Argument, argument, invocation->arguments)
        if (argument->field->type != FIELD_WORD &&
            (argument->text || !edited || !argument->field->key ||
             character_takes(edited, argument->field)))
            add_input(form, argument);
    if (invocation->rolled || form->inputs->len == 0) {
        self->rolls = form_add(form, "Rolls", false);
        self->rolls->wide = true;
        editor_set(&self->rolls->editor, invocation->rolled);
    }
    form->view.list->selected = first_focus(form);
    return self;
}

static bool is_field_of(const RecordType *type, const Field *field)
{
    return type && field_find(type->fields, field->name) == field;
}

/* A setting's value, or else NULL. */
static const char *setting_value(const Campaign *campaign, const Field *field)
{
    if (is_field_of(&settings_type, field))
        return field_format(field, record_get(&campaign->settings->record, field));
    if (is_field_of(campaign->system->options, field))
        return field_format(field, record_get(campaign->options, field));
    return strcmp(field->name, "date") == 0 ? clock_date(campaign, campaign->clock->elapsed) : NULL;
}

/* The value that all of `ids` have, or else NULL. */
static const char *shared_value(const Campaign *campaign, const GArray *ids, const Field *field)
{
    bool is_hers =
        is_field_of(&character_type, field) || is_field_of(campaign->system->sheet, field);
    const char *shared = NULL;

    EACH_ITEM (const Id, id, ids) {
        const Character *who = campaign_character(campaign, *id);
        const char *value =
            is_hers ? field_format(field, character_value(campaign, who, field)) : who->name;

        if (shared && strcmp(shared, value) != 0)
            return NULL;
        shared = value;
    }
    return shared;
}

static bool is_original(const Input *input)
{
    const char *value = input_value(input);

    return strcmp(value ? value : "", input->original ? input->original : "") == 0;
}

static void show_present(CommandForm *self, const char *who)
{
    const Campaign *campaign = view_campaign(&self->form.view);
    g_autoptr(GArray) ids = who ? party_resolve(campaign, who, NULL, NULL) : NULL;

    self->shown_for = who ? who : "";
    EACH_POINTER (Input, input, self->form.inputs) {
        bool untouched = is_original(input);

        if (!input->field || !input->field->key)
            continue;
        input->placeholder = NULL;
        input->original = self->command->keys == KEYS_SETTINGS
                              ? setting_value(campaign, input->field)
                              : shared_value(campaign, ids, input->field);
        if (untouched)
            editor_offer(&input->editor, input->original);
    }
}

/* A text that had a value and is now empty is written as empty. */
static const char *argument_text(const CommandForm *self, const Input *input)
{
    const char *value = input_value(input);

    if (input->field->type == FIELD_SWITCH)
        return text_same(value, "yes") ? input->field->name : NULL;
    if (self->shows_present && is_original(input))
        return NULL;
    return !value && self->shows_present && input->field->type == FIELD_TEXT ? "" : value;
}

static Invocation *invocation_of(const CommandForm *self)
{
    const Form *form = &self->form;
    const Screen *screen = form->view.screen;
    Invocation *invocation =
        self->base ? screen_read(screen, self->base) : screen_invoke(screen, self->command);

    EACH_POINTER (const Input, input, form->inputs)
        if (input->field)
            invocation_set(invocation, input->field->name, argument_text(self, input));
    g_free(invocation->rolled);
    invocation->rolled = g_strdup(self->rolls ? input_value(self->rolls) : NULL);
    return invocation;
}

static bool needs_choices(const Form *form, const Input *input)
{
    if (!input->field || input->field->type == FIELD_SWITCH || input->field->type == FIELD_YES_NO)
        return false;
    return input == form->focus || (input->closed && input->choices->len == 0);
}

Invocation *command_form_read(CommandForm *self)
{
    Form *form = &self->form;
    const char *who = command_who(self->command) ? input_value(form_input(form, 0)) : NULL;

    if (self->shows_present && g_strcmp0(self->shown_for, who ? who : "") != 0)
        show_present(self, who);
    EACH_POINTER (Input, input, form->inputs)
        if (needs_choices(form, input))
            input->choices = complete_field(form->view.screen, invocation_of(self), input->field,
                                            editor_text(&input->editor));
    return invocation_of(self);
}

void command_form_check(Form *form)
{
    CommandForm *self = (CommandForm *)form;
    g_auto(Refusal) refusal = {0};

    if (!invocation_resolve(invocation_of(self), view_campaign(&form->view), &refusal))
        form_refuse(form, &refusal);
    self->odds = (OddsTable){0};
}

void command_form_work(Form *form)
{
    CommandForm *self = (CommandForm *)form;
    const Campaign *campaign = view_campaign(&form->view);

    if (!self->command->exposure || self->odds.done)
        return;
    GPtrArray *one = scratch_pointers();

    g_ptr_array_add(one, invocation_of(self));
    self->odds = self->prepared ? odds_table_of_use(form->view.screen, campaign, form->line)
                                : odds_table_new(form->view.screen, campaign, one);
}

/* A switch has no text of its own on the line, so a slip in it would otherwise pass for "no". */
void command_form_submit(Form *form)
{
    EACH_POINTER (const Input, input, form->inputs)
        if (input->field && input->field->type == FIELD_SWITCH)
            form_check_yes_no(form, input);
    form_submit(form);
}

void command_form_preview(const Form *form, int width, Lines *rows)
{
    const CommandForm *self = (const CommandForm *)form;
    const Campaign *campaign = view_campaign(&form->view);
    const Command *command = self->command;
    const Character *who =
        command->remark ? complete_target(form->view.screen, invocation_of(self)) : NULL;
    const char *remark = who ? command->remark(campaign, who) : NULL;

    if (remark)
        lines_add_text(rows, TONE_WARN, remark, width);
    if (command->exposure)
        odds_table_rows(rows, campaign->system, &self->odds, width, INT_MAX);
}
