#include "ui/views/main_view.h"

#include "engine/command/words.h"
#include "engine/model/order.h"
#include "engine/model/party.h"
#include "ui/views/format.h"
#include "ui/views/views.h"

#include <string.h>

static const Character *selected(const View *view)
{
    return screen_selected(view->screen);
}

static bool has_character(const View *view)
{
    return selected(view) != NULL;
}

static bool has_marks(const View *view)
{
    return roster_has_marks(&view->screen->roster);
}

static bool has_offer(const View *view)
{
    return view->screen->offers->len > 0;
}

static void run_at_once(View *view)
{
    submit_line(view->screen, command_name(screen_command(view->screen, view->screen->key.code)));
}

static void fill_in(View *view)
{
    const Command *command = screen_command(view->screen, view->screen->key.code);

    actions_begin(view->screen, command, roster_targets(&view->screen->roster, command));
}

static void toggle_away(View *view)
{
    submit_line(view->screen, format_edit(view->screen, "away", !selected(view)->away));
}

static bool has_hit_points(const View *view)
{
    return has_marks(view) || (selected(view) && selected(view)->hp != NONE);
}

static bool lacks_hit_points(const View *view)
{
    return selected(view) && !has_hit_points(view);
}

static void ask_for_hit_points(View *view)
{
    plain_form_offer(view->screen, "edit WHO hp=");
}

/* The key is the sign of the points. */
static void wound_or_heal(View *view)
{
    Screen *screen = view->screen;
    Invocation *invocation = screen_invoke(screen, screen_command(screen, '-'));

    invocation_set(invocation, "who", roster_selection(&screen->roster, true));
    invocation_set(invocation, "points", key_label(screen->key.code));
    plain_form_from(screen, invocation);
}

static bool has_turn(const View *view)
{
    return combat_turn(view_campaign(view)) != NULL;
}

/* The selected one, if the command applies to her, or else the first to whom it does. */
static const Character *fit_for(const View *view, const Command *command)
{
    const Campaign *campaign = view_campaign(view);

    if (selected(view) && command_applies(command, campaign, selected(view)))
        return selected(view);
    EACH_FIGHTER (who, campaign)
        if (command_applies(command, campaign, who))
            return who;
    return NULL;
}

static bool is_anyone_holding(const View *view)
{
    return has_turn(view) && fit_for(view, screen_command(view->screen, 'A'));
}

static void take_held_action(View *view)
{
    const Command *command = screen_command(view->screen, 'A');

    submit_line(view->screen,
                text_format("%s %s", command->verb, word_quote_name(fit_for(view, command)->name)));
}

static void mark(View *view)
{
    Seat *seat = roster_selected(&view->screen->roster);

    seat->marked = !seat->marked;
}

static void mark_party(View *view)
{
    EACH_POINTER (Seat, seat, view->screen->roster.seats)
        seat->marked = party_includes(campaign_character(view_campaign(view), seat->id));
}

static void unmark(View *view)
{
    roster_unmark(&view->screen->roster);
}

static void take_offer(View *view)
{
    const OpenOffer *offer = &g_array_index(view->screen->offers, OpenOffer, 0);

    view->screen->following = offer->maker;
    plain_form_offer(view->screen, text_scratch(offer->line));
}

static void decline_offer(View *view)
{
    g_array_remove_index(view->screen->offers, 0);
}

static void show_prompt(View *view)
{
    prompt_open(view->screen, "");
}

static void show_phones(View *view)
{
    phones_open(view->screen);
}

static void show_campaigns(View *view)
{
    start_open(view->screen);
}

/* The line that imports what was pasted, with the command that is reviewed before it is run. */
static const char *import_line(const Screen *screen)
{
    EACH_POINTER (const Command, command, session_commands(screen->session))
        if (command->reviewed)
            return text_format("%s -", command->verb);
    return "";
}

/* One line waits at the prompt, unless it is no command and can be imported. */
static void take_paste(View *view)
{
    char *text = g_strstrip(view->screen->key.pasted);
    bool one_line = !strchr(text, '\n') && *text != '{';
    const char *line = import_line(view->screen);

    if (one_line && screen_read(view->screen, text)) {
        prompt_open(view->screen, text);
        return;
    }
    const Refusal *refusal = submit_or_refuse(view->screen, (Submission){line, .pasted = text});

    if (refusal && one_line)
        prompt_open(view->screen, text);
    else if (refusal)
        screen_say(view->screen, TONE_BAD,
                   text_format("what was pasted cannot be imported: %s", refusal->message));
}

/* Where the system's keys go among these: its first two, and then the rest. */
enum { FIRST_PLACE = 1, FIRST_COUNT = 2, SECOND_PLACE = 5 };

static const Binding keys[] = {
    {' ', K_NONE, "next", "Go to the next turn, or the next round", run_at_once, NULL},
    {'r', K_NONE, "random", "Roll on the system's main table", run_at_once, NULL},
    {'a', K_NONE, "advance", "Let time pass", fill_in, NULL},
    {'u', K_NONE, "undo", "Undo", run_at_once, NULL},
    {':', K_NONE, "command", "Type a command", show_prompt, NULL},
    {'p', K_NONE, "horrors", "List the foes' abilities, and the prepared horrors and effects",
     fill_in, NULL},
    {'P', K_NONE, NULL, "Prepare a horror, an effect or an encounter", fill_in, NULL},
    {'F', K_NONE, "foes", "Search the bestiary, and bring foes on stage", fill_in, NULL},
    {'c', K_NONE, "combat", "Start a fight; in one, change its order or end it", fill_in, NULL},
    {K_ENTER, K_NONE, "actions", "List all that can be done now", actions_open, NULL},
    {'m', K_NONE, "amend", "Amend the last command, keeping its dice", fill_in, NULL},
    {'U', K_NONE, "redo", "Redo", run_at_once, NULL},
    {'b', K_NONE, "rules", "Read the rules, at what is selected", rulebook_open_at_selection, NULL},
    {'v', K_NONE, "sheet", "See the selected one's sheet", character_open, has_character},
    {'l', K_NONE, "log", "Read the whole log", log_view_open, NULL},
    {'-', '+', "hp", "Take hit points off the selection, or heal them", wound_or_heal,
     has_hit_points},
    {'-', '+', NULL, "Give hit points to one who has none", ask_for_hit_points, lacks_hit_points},
    {'D', K_NONE, NULL, "The one whose turn it is delays, or readies an action", run_at_once,
     has_turn},
    {'A', K_NONE, "act", "The selected one acts now, or else the first who is holding",
     take_held_action, is_anyone_holding},
    {'/', K_NONE, NULL, "Search the log", log_view_open, NULL},
    {'n', K_NONE, "new", "Add a character", fill_in, NULL},
    {'e', K_NONE, "edit", "Edit the selection", fill_in, has_character},
    {'w', K_NONE, NULL, "Make the selection away, or here again", toggle_away, has_character},
    {'x', K_NONE, "mark", "Mark or unmark, so that the next command acts on several", mark,
     has_character},
    {'X', K_NONE, NULL, "Mark the whole party, as for a bard's song", mark_party, NULL},
    {K_ESC, K_NONE, "unmark", "Unmark everyone", unmark, has_marks},
    {'E', K_NONE, NULL, "Put a condition or a buff on the selection", fill_in, NULL},
    {'R', K_NONE, "rest", "Rest until morning", run_at_once, NULL},
    {'N', K_NONE, NULL, "Write a note in the log", fill_in, NULL},
    {K_TAB, K_NONE, NULL, "Take up the offer beneath the log", take_offer, has_offer},
    {K_ESC, K_NONE, NULL, "Decline it", decline_offer, has_offer},
    {'I', K_NONE, NULL, "Import characters", fill_in, NULL},
    {K_PASTE, K_NONE, NULL, "Import a stat block; one line goes to the prompt", take_paste, NULL},
    {'S', K_NONE, NULL, "Change the settings", fill_in, NULL},
    {'T', K_NONE, NULL, "Serve the table's phones, and show their QR codes", show_phones, NULL},
    {'O', K_NONE, NULL, "Open another campaign", show_campaigns, NULL},
    {'q', K_NONE, NULL, "Quit; all is saved already", view_close, NULL},
    {'?', K_NONE, "help", "Show the keys", help_open, NULL},
    {0},
};

static bool is_taken(int key)
{
    for (const Binding *binding = keys; binding->key; binding++)
        if (binding->key == key)
            return true;
    return false;
}

/* The keys above, with those that the commands of the campaign's system declare. */
static GArray *keys_with_systems(const GPtrArray *commands)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(Binding));
    guint added = 0;

    g_array_append_vals(all, keys, G_N_ELEMENTS(keys));
    EACH_POINTER (const Command, command, commands) {
        Binding binding = {command->key, K_NONE, command->verb, command->title, fill_in, NULL};

        if (command->key && !is_taken(command->key)) {
            g_array_insert_val(all, added + (added < FIRST_COUNT ? FIRST_PLACE : SECOND_PLACE),
                               binding);
            added++;
        }
    }
    return all;
}

static void reload(View *view)
{
    MainView *self = (MainView *)view;

    log_rows_clear(&self->log);
    g_clear_pointer(&self->points, g_array_unref);
}

static void clear(View *view)
{
    reload(view);
    g_array_unref(((MainView *)view)->keys);
}

static void settle(View *view)
{
    view->screen->following = NULL;
}

const ViewType main_view = {
    "The main screen", keys,        .draw = main_view_draw, .reload = reload, .settle = settle,
    .clear = clear,    .home = true};

void main_view_open(Screen *screen)
{
    MainView *self = view_open(screen, &main_view, sizeof *self);

    self->view.list = &screen->roster.list;
    self->keys = keys_with_systems(session_commands(screen->session));
    self->view.keys = &g_array_index(self->keys, Binding, 0);
    self->log.screen = screen;
}
