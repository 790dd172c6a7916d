/* Abilities, and prepared horrors, effects and encounters: their menu, and the form that asks for
 * what they leave open. */
#include "ui/views/views.h"

#include "engine/command/prepared.h"
#include "engine/command/words.h"
#include "engine/model/order.h"
#include "ui/views/command_form.h"
#include "ui/views/menu.h"

static const char *write_line(Form *form)
{
    CommandForm *self = (CommandForm *)form;
    GString *line = g_string_new(self->prepared);

    command_form_read(self);
    EACH_POINTER (const Input, input, form->inputs) {
        const char *value = input_value(input);

        if (!value || !input->field)
            continue;
        if (input->field->type == FIELD_WHO && !input->field->key)
            g_string_append_printf(line, " %s", value);
        else if (g_strcmp0(value, input->original) != 0)
            g_string_append_printf(line, " %s=%s", input->field->name,
                                   input->field->type == FIELD_WHO ? value : word_quote(value));
    }
    return text_scratch_string(line);
}

static const FormKind use_kind = {write_line, command_form_submit, command_form_check,
                                  command_form_preview, .work = command_form_work};

/* `use` can change only the targets and the keys. The focus goes to the first that is lacking. */
static void keep_keys(CommandForm *self)
{
    Form *form = &self->form;

    for (int i = (int)form->inputs->len - 1; i >= 0; i--) {
        Input *input = form_input(form, i);

        if (input->field && (input->field->key || input->field->type == FIELD_WHO))
            input->original = input_value(input);
        else if (form->inputs->len > 1)
            g_ptr_array_remove_index(form->inputs, i);
    }
    form->view.list->selected = 0;
    for (int i = (int)form->inputs->len - 1; i >= 0; i--) {
        const Input *input = form_input(form, i);

        if (input->field && input->field->required && !input->original)
            form->view.list->selected = i;
    }
    self->rolls = NULL;
}

/* The first of the commands that a `use` line stands for which has targets, or NULL. */
static Invocation *first_aimed(const Screen *screen, const char *line)
{
    const GPtrArray *list = screen_expand(screen, screen_campaign(screen), line);

    EACH_POINTER (Invocation, invocation, list)
        if (command_who(invocation->command))
            return invocation;
    return NULL;
}

/* The form is that of the first command with targets. What is changed in it goes to them all. */
static void adjust(Screen *screen, const MenuItem *item)
{
    Invocation *use = screen_read(screen, item->text);
    Invocation *invocation = first_aimed(screen, item->text);

    if (!invocation) {
        screen_say(screen, TONE_BAD, text_format("\"%s\" has changed, or is gone", item->title));
        return;
    }
    CommandForm *self = command_form_new(screen, &use_kind, invocation);

    invocation_set(use, "who", NULL);
    invocation_set(invocation, "who", "party");
    self->base = invocation_line(invocation, false);
    self->prepared = invocation_line(use, false);
    self->form.title = text_capital(item->title);
    self->form.caption = item->note;
    keep_keys(self);
}

static void use_at_once(Screen *screen, const MenuItem *item)
{
    submit_line(screen, item->text);
}

/* A blow, or something that a character does, reaches only those whom the GM points at. */
static const char *targets_of(const Screen *screen, const Preparation *preparation,
                              const Command *command)
{
    const Character *owner = preparation->owner;
    const char *when = preparation->when ? text_lower(preparation->when) : "";
    bool for_one = g_str_has_prefix(when, "hit") || g_str_has_prefix(when, "event");
    const char *who = for_one ? roster_selection(&screen->roster, false)
                              : roster_targets(&screen->roster, command);
    bool at_itself = owner && owner->foe && g_strcmp0(who, word_quote_name(owner->name)) == 0;

    return at_itself ? NULL : who;
}

static void add_item(GPtrArray *items, const Screen *screen, const Preparation *preparation,
                     const char *group, int key)
{
    const char *name = word_quote(preparation->name);
    const char *by =
        preparation->owner ? text_format(" by=%s", word_quote(preparation->owner->name)) : "";
    MenuItem item = {group,
                     preparation->name,
                     preparation->line,
                     preparation->note,
                     key,
                     .text = text_format("use %s%s", name, by),
                     .choose = use_at_once};
    Invocation *first = first_aimed(screen, item.text);

    if (first) {
        const char *who = targets_of(screen, preparation, first->command);
        g_autoptr(GString) detail = g_string_new(preparation->line);

        g_string_replace(detail, "WHO", who ? who : "WHO", 0);
        invocation_set(first, "who", who);
        item.text = text_format("use %s %s%s", name, who ? who : "", by);
        item.detail = text_format("%s%s", text_if("%s · ", preparation->when), detail->str);
        item.command = first->command;
        item.adjust = adjust;
        if (!invocation_resolve(first, screen_campaign(screen), NULL))
            item.choose = adjust;
    }
    menu_add(items, item);
}

static void add_abilities(GPtrArray *items, const Screen *screen, const Character *owner)
{
    g_autoptr(GArray) abilities = prepared_abilities(screen_campaign(screen), owner);

    EACH_ITEM (const Preparation, ability, abilities)
        if (character_is_able(owner))
            add_item(items, screen, ability, owner->name, K_NONE);
}

/* The GM's own get the digits from 1, and the built-in ones that had those go without. So preparing
 * one more never changes what another digit picks. */
static void add_prepared(GPtrArray *items, const Screen *screen)
{
    g_autoptr(GArray) prepared = prepared_list(screen_campaign(screen));
    const char *group = items->len > 0 ? "Prepared" : NULL;
    guint own = 0;
    guint built_in = 0;

    EACH_ITEM (const Preparation, each, prepared) {
        guint number = each->own ? ++own : ++built_in;

        add_item(items, screen, each, group,
                 number <= 9 && (each->own || number > own) ? '0' + (int)number : K_NONE);
    }
}

/* Abilities come first: those of the one whose turn it is, of the selected one, and of the rest. */
GPtrArray *horrors_items(const Screen *screen)
{
    GPtrArray *items = scratch_pointers();
    const Campaign *campaign = screen_campaign(screen);
    const Character *acting =
        combat_turn(campaign) ? place_owner(campaign, combat_turn(campaign)) : NULL;
    const Character *selected = screen_selected(screen);

    if (acting)
        add_abilities(items, screen, acting);
    if (selected && selected != acting)
        add_abilities(items, screen, selected);
    EACH_FIGHTER (who, campaign)
        if (who != acting && who != selected)
            add_abilities(items, screen, who);
    add_prepared(items, screen);
    return items;
}

static void prepare(Screen *screen, const MenuItem *item G_GNUC_UNUSED)
{
    preparing_open(screen);
}

void horrors_open(Screen *screen)
{
    GPtrArray *items = horrors_items(screen);
    MenuItem another = {.title = "Prepare another…",
                        .note = "Fill in its form now, and it is two keys away at the table.",
                        .choose = prepare,
                        .command = screen_command_opening(screen, OPENS_PREPARING)};

    menu_add(items, another);
    menu_open(screen, "Prepared", items, false);
}
