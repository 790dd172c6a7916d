/* A new campaign's first steps: its name and rules, its party, and what is to be veiled. */
#include "ui/views/views.h"

#include "app/campaigns.h"
#include "engine/command/words.h"
#include "systems/systems.h"
#include "ui/views/form.h"

/* Each step's form opens again for as long as it adds something. */
typedef struct Stage {
    const char *line, *title, *caption;
} Stage;

static const Stage steps[] = {
    {"add", "Who is in the party?",
     "Enter adds one, and asks for the next. Esc when all are here, or to import."},
    {"veil", "Anything to veil?",
     "What the players would rather not meet is never rolled. Enter veils one; Esc begins play."},
};

/* It is never on top for long enough to be drawn, or to be given a key. */
typedef struct Guide {
    View view;
    size_t step;
    int64_t serial; /* the campaign's when the step's form was last opened */
} Guide;

static void guide_on(View *view)
{
    Guide *guide = (Guide *)view;
    int64_t serial = view_campaign(view)->counters.serial;

    if (serial == guide->serial && ++guide->step == G_N_ELEMENTS(steps)) {
        view_close(view);
        return;
    }
    const Stage *step = &steps[guide->step];

    guide->serial = serial;
    Form *form = plain_form_from(view->screen, screen_read(view->screen, step->line));

    form->title = step->title;
    form->caption = step->caption;
}

static const ViewType guide_view = {.floats = true, .settle = guide_on};

enum { NAME_INPUT, SYSTEM_INPUT };

static const System *chosen_system(const Form *form)
{
    const char *name = input_value(form_input(form, SYSTEM_INPUT));

    return name ? system_find(name) : systems[0];
}

static const char *write_line(Form *form)
{
    const char *name = input_value(form_input(form, NAME_INPUT));
    const char *system = input_value(form_input(form, SYSTEM_INPUT));

    return text_format("dread %s --new --system %s", name ? word_quote(name) : "NAME",
                       system ? system : systems[0]->name);
}

static void preview(const Form *form, int width, Lines *rows)
{
    lines_add_text(rows, TONE_PLAIN, chosen_system(form) ? chosen_system(form)->title : "", width);
}

static void submit(Form *form)
{
    Screen *screen = form->view.screen;
    const char *name = input_value(form_input(form, NAME_INPUT));
    g_autoptr(GError) error = NULL;

    if (!name || !chosen_system(form)) {
        form_fault(form, form_input(form, name ? SYSTEM_INPUT : NAME_INPUT),
                   name ? "choose one with the arrows" : "give the campaign a name");
        return;
    }
    Session *session = campaigns_create(name, chosen_system(form), campaigns_random_seed(), &error);

    if (!session) {
        form_fault(form, form_input(form, NAME_INPUT), error->message);
        return;
    }
    screen_enter(screen, session);
    ((Guide *)view_open(screen, &guide_view, sizeof(Guide)))->serial = -1;
}

static const FormKind new_campaign_kind = {write_line, submit, .preview = preview,
                                           .for_shell = true};

void new_campaign_open(View *view)
{
    Form *form = form_open(view->screen, &new_campaign_kind, sizeof *form, "A new campaign");

    form_add(form, "Name", false)->wide = true;
    Input *rules = form_add(form, "Rules", false);

    rules->closed = true;
    editor_set(&rules->editor, systems[0]->name);
    for (const System *const *system = systems; *system; system++)
        texts_add(rules->choices, (*system)->name);
}
