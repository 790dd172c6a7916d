/* The menu of all that can be done now: to the selection, and then at the table. A search
 * also finds what is prepared, and what cannot be done yet, whose form then says why. */
#include "ui/views/views.h"

#include "ui/views/format.h"
#include "ui/views/menu.h"

#define NOT_NOW "Not yet, or not for the selection"

void actions_begin(Screen *screen, const Command *command, const char *who)
{
    switch (command->opens) {
    case OPENS_FORM:
        plain_form_open(screen, command, who);
        break;
    case OPENS_FIGHT:
        fight_open(screen);
        break;
    case OPENS_BESTIARY:
        bestiary_open(screen, false);
        break;
    case OPENS_AMENDMENT:
        amend_open(screen, NULL);
        break;
    case OPENS_PREPARED:
        horrors_open(screen);
        break;
    case OPENS_PREPARING:
        preparing_open(screen);
        break;
    }
}

static void choose_command(Screen *screen, const MenuItem *item)
{
    const Field *who = command_who(item->command);

    actions_begin(screen, item->command,
                  roster_selection(&screen->roster, who && who->foes != FOES_NEVER));
}

static bool is_offered(const Screen *screen, const Command *command)
{
    const Campaign *campaign = screen_campaign(screen);
    const Field *targets = command_who(command);

    if (!targets)
        return command_applies(command, campaign, NULL);
    EACH_POINTER (const Seat, seat, screen->roster.seats) {
        const Character *who = campaign_character(campaign, seat->id);

        if (roster_means(&screen->roster, seat) && (!who->foe || targets->foes != FOES_NEVER) &&
            (!who->dead || targets->dead_too) && command_applies(command, campaign, who))
            return true;
    }
    return false;
}

static void add_commands(GPtrArray *items, const Screen *screen, const char *group, bool with_who,
                         bool offered)
{
    EACH_POINTER (const Command, command, session_commands(screen->session)) {
        MenuItem item = {group,        command->title, command_usage(command), command->summary,
                         command->key, !offered,       choose_command,         .command = command};

        if (!command->unlisted && (command_who(command) != NULL) == with_who &&
            is_offered(screen, command) == offered)
            menu_add(items, item);
    }
}

static void add_prepared(GPtrArray *items, const Screen *screen)
{
    GPtrArray *prepared = horrors_items(screen);

    EACH_POINTER (MenuItem, item, prepared) {
        item->key = K_NONE;
        item->group = "Prepared";
        item->hidden = true;
        g_ptr_array_add(items, item);
    }
}

static void add_edit(GPtrArray *items, const Screen *screen, const char *title, const char *line,
                     int key)
{
    const char *group = roster_selection(&screen->roster, true);

    menu_add(items, (MenuItem){group, title, line, .key = key, .text = line});
}

/* The edits that are wanted in a hurry. */
static void add_quick_edits(GPtrArray *items, const Screen *screen)
{
    const Character *who = screen_selected(screen);

    if (!who)
        return;
    add_edit(items, screen, who->away ? "Here again" : "Away, or fled",
             format_edit(screen, "away", !who->away), 'w');
    if (who->foe) {
        add_edit(items, screen, who->shown ? "Hide it from the players" : "Show it to the players",
                 format_edit(screen, "shown", !who->shown), K_NONE);
        return;
    }
    add_edit(items, screen, who->dead ? "Alive again" : "Dead: dies or is killed",
             format_edit(screen, "dead", !who->dead), K_NONE);
    if (!who->follows)
        add_edit(items, screen, "A follower, with no player", "edit WHO npc=yes follows=yes",
                 K_NONE);
    if (field_find(screen->system->sheet->fields, "level"))
        add_edit(items, screen, "Level up", "edit WHO level=", K_NONE);
}

void actions_open(View *view)
{
    Screen *screen = view->screen;
    GPtrArray *items = scratch_pointers();

    add_commands(items, screen, roster_selection(&screen->roster, true), true, true);
    add_quick_edits(items, screen);
    add_commands(items, screen, "The table", false, true);
    add_prepared(items, screen);
    add_commands(items, screen, NOT_NOW, true, false);
    add_commands(items, screen, NOT_NOW, false, false);
    menu_open(screen, "What now?", items, false);
}
