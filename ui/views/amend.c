/* Reopening a command of the log, with its rolls. */
#include "ui/views/views.h"

#include "engine/command/words.h"
#include "ui/views/command_form.h"

#include <string.h>

/* How far back the last command is looked for. */
enum { ENTRIES_PASSED = 100 };

/* More rolls than this are left as one text. */
enum { DIE_INPUTS_MAX = 60 };

/* Gives each roll an input of its own, in place of the one that holds them all. */
static void spread_rolls(CommandForm *self, const char *rolled)
{
    g_autoptr(GArray) words = words_split(rolled);

    if (words->len > DIE_INPUTS_MAX)
        return;
    g_ptr_array_remove(self->form.inputs, g_steal_pointer(&self->rolls));
    for (guint i = 0; i < words->len; i++) {
        Word roll = {0};
        Word value = g_array_index(words, Word, i);
        Word who;
        Word name;

        word_cut(value, '=', &roll, &value);
        Input *die = form_add(&self->form,
                              word_cut(roll, '.', &who, &name)
                                  ? text_format("%s: %s", word_text(who), word_text(name))
                                  : word_text(roll),
                              false);

        die->roll = word_typed(roll);
        die->help = i == 0 ? "7+8 adds a hero point to a 7" : NULL;
        editor_set(&die->editor, word_text(value));
    }
}

/* A die whose input has been emptied is thrown again. */
static char *gather_rolls(const Form *form)
{
    g_autoptr(GString) rolls = g_string_new(NULL);

    EACH_POINTER (const Input, die, form->inputs) {
        const char *value = input_value(die) ? input_value(die) : "*";

        if (die->roll)
            text_append_item(rolls, " ", "%s=%s", die->roll,
                             strcmp(value, "*") == 0 ? value : word_quote(value));
    }
    return rolls->len ? g_strdup(rolls->str) : NULL;
}

static const char *write_line(Form *form)
{
    CommandForm *self = (CommandForm *)form;
    Invocation *invocation = command_form_read(self);

    if (!self->rolls)
        invocation->rolled = gather_rolls(form);
    return text_format("amend %" G_GINT64_FORMAT " %s", self->entry,
                       invocation_line(invocation, true));
}

/* It is not checked as it is typed, since the campaign was another when it was given. */
static const FormKind amend_kind = {.write = write_line, .submit = command_form_submit};

/* Its command, or NULL if it is none that changed the campaign. */
static Invocation *read_entry(const Screen *screen, const Entry *entry)
{
    const char *script = entry->script;
    Invocation *invocation =
        screen_read(screen, text_between(script, script + strcspn(script, "\n")));

    return invocation && invocation->command->kind == COMMAND_PLAYS ? invocation : NULL;
}

static void reopen(Screen *screen, const Entry *entry, Invocation *invocation)
{
    const char *line_end = strchr(entry->script, '\n');

    if ((line_end && line_end[1]) || invocation->command->unlisted) {
        screen_say(screen, TONE_WARN,
                   "what came from a file cannot be amended; edit it, or undo it");
        return;
    }
    CommandForm *self = command_form_new(screen, &amend_kind, invocation);

    if (invocation->rolled)
        spread_rolls(self, invocation->rolled);
    self->entry = entry->id;
    self->form.title = text_format("Amend: %s", self->command->title);
    self->form.caption = "What came after is played again, with the dice that were thrown.";
}

/* A turn in which nothing was rolled has nothing to amend, and is passed over. */
static bool amend_among(Screen *screen, int last)
{
    g_autoptr(GPtrArray) entries = screen_log(screen, &(LogQuery){.last = last});

    for (guint i = entries->len; i-- > 0;) {
        Invocation *invocation = read_entry(screen, entries->pdata[i]);

        if (invocation && (invocation->rolled || command_form_is_needed(invocation->command))) {
            reopen(screen, entries->pdata[i], invocation);
            return true;
        }
    }
    return false;
}

void amend_open(Screen *screen, const Entry *entry)
{
    Invocation *invocation = entry ? read_entry(screen, entry) : NULL;

    if (invocation)
        reopen(screen, entry, invocation);
    else if (entry)
        screen_say(screen, TONE_WARN, "this changed nothing, so there is nothing to amend");
    else if (!amend_among(screen, 1) && !amend_among(screen, ENTRIES_PASSED))
        screen_say(screen, TONE_WARN, "there is no recent command to amend; pick one in the log");
}
