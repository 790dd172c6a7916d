/* Starting a fight, with a count for each who takes part; and the menu of one that is on. */
#include "ui/views/views.h"

#include "engine/command/words.h"
#include "engine/model/order.h"
#include "engine/model/party.h"
#include "ui/views/form.h"
#include "ui/views/menu.h"

/* The inputs are the counts of the party and of the foes on stage, whether to roll, and then a name
 * and a count for each further foe. */
typedef struct FightForm {
    Form form;
    int party;
} FightForm;

/* What gives a count that is not typed, where it is not rolled; or NULL. */
static const char *score_of(const Form *form)
{
    return view_campaign(&form->view)->system->initiative_score;
}

static void add_foe(Form *form)
{
    Input *name = form_add(form, "Foe", false);

    name->help = "a monster's name, or an NPC's";
    form_add(form, "  its count", false)->help =
        score_of(form) ? "the usual one, if left empty" : "rolled, if left empty";
    EACH_CHARACTER (who, view_campaign(&form->view))
        if (who->npc && !who->dead && !who->away)
            texts_add(name->choices, who->name);
}

static void append_count(GString *line, const char *name, const char *count)
{
    if (name || count)
        g_string_append_printf(line, " %s=%s", name ? word_quote_name(name) : "",
                               count ? word_quote(count) : "roll");
}

static const char *write_line(Form *form)
{
    int party = ((FightForm *)form)->party;
    GString *line = g_string_new("combat");

    if (input_value(form_input(form, (int)form->inputs->len - 2)))
        add_foe(form);
    for (int i = 0; i < party; i++)
        if (input_value(form_input(form, i)))
            append_count(line, form_input(form, i)->label, input_value(form_input(form, i)));
    for (int i = party + 1; i < (int)form->inputs->len; i += 2)
        append_count(line, input_value(form_input(form, i)), input_value(form_input(form, i + 1)));
    if (text_same(input_value(form_input(form, party)), "yes"))
        g_string_append(line, " roll");
    return text_scratch_string(line);
}

static void check_count(Form *form, const Input *count)
{
    static const Field number = {.name = "count", .type = FIELD_NUMBER, .or_dice = true};
    g_autoptr(GError) error = NULL;
    Value value;

    if (input_value(count) && !text_same(input_value(count), "roll") &&
        !field_parse(&number, input_value(count), &value, &error))
        form_fault(form, count, error->message);
}

static void check(Form *form)
{
    int party = ((FightForm *)form)->party;

    for (int i = 0; i < party; i++)
        check_count(form, form_input(form, i));
    form_check_yes_no(form, form_input(form, party));
    for (int i = party + 1; i < (int)form->inputs->len; i += 2) {
        if (input_value(form_input(form, i + 1)) && !input_value(form_input(form, i)))
            form_fault(form, form_input(form, i), "give the foe a name");
        check_count(form, form_input(form, i + 1));
    }
}

static void submit(Form *form)
{
    check(form);
    form_submit(form);
}

static const FormKind fight_kind = {write_line, submit, .check = check};

static void start_fight(Screen *screen)
{
    FightForm *self = form_open(screen, &fight_kind, sizeof *self, "Start a fight");
    Form *form = &self->form;
    const char *score = score_of(form);

    form->caption = score ? text_format("Each goes on %s, unless you give another count.", score)
                          : "Give initiative counts. With none, Space steps a round at a time.";
    EACH_FIGHTER (who, screen_campaign(screen))
        if (who->foe ? character_is_able(who) : party_includes(who))
            form_add(form, who->name, false)->help =
                who->foe && !score ? "rolled, once anyone has a count" : NULL;
    self->party = (int)form->inputs->len;
    Input *rest =
        form_add(form, score ? text_format("The rest by %s", score) : "Roll the rest", false);

    input_yes_no(rest, "no");
    editor_offer(&rest->editor, score ? "yes" : "");
    add_foe(form);
}

static void add_item(GPtrArray *items, const char *title, const char *line)
{
    menu_add(items, (MenuItem){.title = title, .detail = line, .text = line});
}

static void manage_fight(Screen *screen)
{
    const Seat *seat = roster_selected(&screen->roster);
    const char *acting = combat_turn_name(screen_campaign(screen));
    GPtrArray *items = scratch_pointers();

    add_item(items, "End the fight", "combat end");
    add_item(items, "Somebody joins the order", "init");
    if (seat) {
        const char *line = text_format("init %s", word_quote_name(seat->name));

        add_item(items, text_format("%s takes a new count", seat->name), line);
        if (seat->count != NONE)
            add_item(items, text_format("%s leaves the order", seat->name),
                     text_format("%s out", line));
    }
    if (acting)
        add_item(items, text_format("%s delays or readies", acting), "delay");
    menu_open(screen, "The fight", items, true);
}

void fight_open(Screen *screen)
{
    if (combat_is_on(screen_campaign(screen)))
        manage_fight(screen);
    else
        start_fight(screen);
}
