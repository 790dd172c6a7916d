/* What an import would add to the bestiary: each ability beside its text, to be mended first. */
#include "ui/views/views.h"

#include "engine/command/prepared.h"
#include "ui/views/form.h"
#include "ui/views/format.h"

enum { REVIEW_WIDTH = 110 };

/* One ability, read or not; or a creature that has none. Its texts are the creature's. */
typedef struct Row {
    Creature *creature;
    CreatureAbility ability;
    bool mended;
} Row;

/* Its list is of Rows. */
typedef struct CreatureReview {
    View view;
    Submission submission;
} CreatureReview;

typedef struct MendForm {
    Form form;
    Row *row;
} MendForm;

enum { COMMAND_INPUT, WHEN_INPUT };

static const char *write_command(Form *form)
{
    return editor_text(&form_input(form, COMMAND_INPUT)->editor);
}

static void show_text(const Form *form, int width, Lines *rows)
{
    lines_add_text(rows, TONE_PLAIN, ((const MendForm *)form)->row->ability.text, width);
}

/* With no command, the ability is left out. */
static void take_mended(Form *form)
{
    Row *row = ((MendForm *)form)->row;
    const char *typed = input_value(form_input(form, COMMAND_INPUT));
    g_auto(Refusal) refusal = {0};
    CreatureAbility ability = row->ability;

    ability.note = ability.command ? ability.note : NULL;
    ability.when = input_value(form_input(form, WHEN_INPUT));
    ability.command = typed ? prepared_check(session_commands(form->view.screen->session),
                                             view_campaign(&form->view), typed, &refusal)
                            : NULL;
    if (refusal.message) {
        form_fault(form, form_input(form, COMMAND_INPUT), refusal.message);
        return;
    }
    creature_set_ability(row->creature, ability);
    if (typed)
        row->ability = *creature_ability(row->creature, ability.name);
    else
        row->ability = (CreatureAbility){ability.name, .note = "Left out.", .text = ability.text};
    row->mended = true;
    view_hand_on(&form->view);
}

static const FormKind mend_kind = {write_command, take_mended, .preview = show_text,
                                   .for_shell = true};

static bool can_mend(const View *view)
{
    const Row *row = list_selected(view->list);

    return row && row->ability.name;
}

static void mend(View *view)
{
    Row *row = list_selected(view->list);
    MendForm *self = form_open(view->screen, &mend_kind, sizeof *self,
                               text_format("%s: %s", row->creature->name, row->ability.name));
    Input *command = form_add(&self->form, "Command", false);
    Input *when = form_add(&self->form, "When", false);

    self->row = row;
    self->form.caption =
        "With WHO for its targets, as in: save WHO will dc=15 fail=\"shaken 1d4r\"";
    command->wide = when->wide = true;
    when->help = "sight, gaze, aura, action or hit";
    editor_set(&command->editor, row->ability.command);
    editor_set(&when->editor, row->ability.when);
    self->form.focus = command; /* so that typing adds to the command, and does not replace it */
    self->form.view.editor = &command->editor;
}

/* A mended creature is written again whole, once the import is through. */
static void import(View *view)
{
    int64_t serial = view_campaign(view)->counters.serial;
    const Creature *written = NULL;

    view_close(view);
    submit_or_say(view->screen, ((CreatureReview *)view)->submission);
    EACH_POINTER (const Row, row, view->list->items) {
        if (view_campaign(view)->counters.serial != serial && row->mended &&
            row->creature != written) {
            written = row->creature;
            submit_line(view->screen, text_scratch_take(creature_to_line(written)));
        }
    }
}

static void as_npcs(View *view)
{
    Submission submission = ((CreatureReview *)view)->submission;

    submission.line = format_line_with(view->screen, submission.line, "into", NULL);
    const Refusal *refusal = import_review_open(view->screen, submission, false);

    submit_say(view->screen, refusal);
    if (!refusal)
        view_close(view);
}

static const Binding keys[] = {
    {K_ENTER, K_NONE, "import", "Put what is shown in your bestiary", import, NULL},
    {'e', K_NONE, "mend this ability", "Mend the selected ability, or write one that was not read",
     mend, can_mend},
    {'n', K_NONE, "as NPCs instead", "Add them to the campaign as characters instead", as_npcs,
     NULL},
    {K_ESC, 'q', "back", "Leave the campaign as it is", view_close, NULL},
    {0},
};

static void add_row(const void *context, int index, int width, Lines *rows)
{
    const List *list = context;
    const Row *row = list->items->pdata[index];
    const Row *above = index > 0 ? list->items->pdata[index - 1] : NULL;
    const Creature *creature = row->creature;
    const char *rating = text_if(", CR %s", creature->cr);
    Lines *lines = lines_new();

    if (!above || above->creature != creature)
        lines_add_text(rows, TONE_HEADLINE,
                       text_format("%s%s: %s", creature->name, rating, creature_numbers(creature)),
                       width);
    if (row->ability.name)
        format_ability(lines, &row->ability);
    else
        lines_add(lines, TONE_QUIET, "No ability that calls for a save.");
    lines_append_behind(rows, STYLE_KEY, index == list->selected ? "▸ " : "  ", "  ",
                        lines_wrap(lines, width - 2));
}

static void draw(View *view, Rect area)
{
    int width = view_dialog_width(area, REVIEW_WIDTH);
    int height = list_height(view->list, width, area.height, add_row, view->list);
    Rect inside = view_dialog(view, area, "Import this into your bestiary?", width, height);

    list_draw(view->list, inside, add_row, view->list);
}

const ViewType creature_review_view = {"The review of an import into the bestiary", keys,
                                       .draw = draw, .floats = true};

static void add_ability(GPtrArray *rows, Creature *creature, CreatureAbility ability)
{
    g_ptr_array_add(rows, scratch_copy(&(Row){creature, ability, false}, sizeof(Row)));
}

void creature_review_open(Screen *screen, Submission submission, const Reply *reply)
{
    CreatureReview *self = view_open(screen, &creature_review_view, sizeof *self);
    GPtrArray *rows = scratch_pointers();

    EACH_JSON (each, cJSON_GetObjectItem(reply->json, "creatures")) {
        Creature *creature = scratch_keep(creature_from_json(each), creature_free);

        if (creature->abilities->len + creature->unread->len == 0)
            add_ability(rows, creature, (CreatureAbility){0});
        EACH_ITEM (const CreatureAbility, ability, creature->abilities)
            add_ability(rows, creature, *ability);
        EACH_ITEM (const CreatureAbility, ability, creature->unread)
            add_ability(rows, creature, *ability);
    }
    self->submission = submission;
    self->view.list = list_new(LIST_ENDS, rows);
}
