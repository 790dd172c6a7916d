#include "ui/screen/roster.h"

#include "engine/command/words.h"
#include "engine/model/character.h"
#include "engine/model/order.h"

Seat *roster_seat(const Roster *roster, Id id)
{
    EACH_POINTER (Seat, seat, roster->seats)
        if (seat->id == id)
            return seat;
    return NULL;
}

static void add_seat(Roster *roster, const Campaign *campaign, const Character *who)
{
    const Place *place = place_of(campaign, who);
    Seat seat = {
        .id = who->record.id,
        .name = who->name,
        .portrait = scratch_keep(portrait_new(campaign, who), portrait_free),
        .count = place ? place->position.count : NONE,
        .foe = who->foe,
        .out = who->dead || who->away || (who->foe && character_is_down(who)),
        .has_turn = place && place == combat_turn(campaign),
    };

    if (seat.has_turn)
        roster->turn = seat.id;
    g_ptr_array_add(roster->seats, scratch_copy(&seat, sizeof seat));
}

static Roster seat_everyone(const Campaign *campaign)
{
    Roster roster = {.scratch = scratch_open(), .round = campaign->clock->round};
    g_autoptr(GPtrArray) order = combat_order(campaign);

    roster.seats = scratch_pointers();
    EACH_POINTER (const Place, place, order)
        add_seat(&roster, campaign, place_owner(campaign, place));
    for (int absent = 0; absent < 2; absent++)
        EACH_FIGHTER (who, campaign)
            if (!place_of(campaign, who) && (who->dead || who->away) == absent)
                add_seat(&roster, campaign, who);
    scratch_close(roster.scratch);
    return roster;
}

void roster_load(Roster *roster, const Campaign *campaign)
{
    Roster fresh = seat_everyone(campaign);
    const Seat *selected = roster_selected(roster);
    bool new_turn = fresh.turn && (fresh.turn != roster->turn || fresh.round != roster->round);
    const Seat *wanted = roster_seat(&fresh, new_turn || !selected ? fresh.turn : selected->id);
    guint index = 0;

    EACH_POINTER (const Seat, old, roster->seats)
        if (old->marked && roster_seat(&fresh, old->id))
            roster_seat(&fresh, old->id)->marked = true;
    fresh.list = (List){LIST_WRAPS, (int)fresh.seats->len, .top = roster->list.top,
                        .shown = roster->list.shown, .items = fresh.seats};
    list_move(&fresh.list,
              g_ptr_array_find(fresh.seats, wanted, &index) ? (int)index : roster->list.selected);
    roster_clear(roster);
    *roster = fresh;
}

void roster_clear(Roster *roster)
{
    scratch_free(roster->scratch);
    *roster = (Roster){0};
}

Seat *roster_selected(const Roster *roster)
{
    return list_selected(&roster->list);
}

void roster_step(Roster *roster, int direction)
{
    for (int tries = 0; tries < roster->list.count; tries++) {
        list_cycle(&roster->list, direction);
        if (!roster_selected(roster)->foe)
            return;
    }
}

void roster_unmark(Roster *roster)
{
    EACH_POINTER (Seat, seat, roster->seats)
        seat->marked = false;
}

bool roster_has_marks(const Roster *roster)
{
    EACH_POINTER (const Seat, seat, roster->seats)
        if (seat->marked)
            return true;
    return false;
}

bool roster_means(const Roster *roster, const Seat *seat)
{
    return seat->marked || (seat == roster_selected(roster) && !roster_has_marks(roster));
}

const char *roster_selection(const Roster *roster, bool foes_too)
{
    g_autoptr(GString) who = g_string_new(NULL);

    EACH_POINTER (const Seat, seat, roster->seats)
        if (roster_means(roster, seat) && (foes_too || !seat->foe))
            text_append_item(who, ",", "%s", word_quote_name(seat->name));
    return who->len ? text_scratch(who->str) : NULL;
}

int roster_name_width(const Roster *roster, int most)
{
    int width = 0;

    EACH_POINTER (const Seat, seat, roster->seats)
        width = line_widen(width, seat->name, most);
    return width;
}

const char *roster_targets(const Roster *roster, const Command *command)
{
    const Field *who = command_who(command);

    if (command->exposure && !roster_has_marks(roster))
        return "party";
    return roster_selection(roster, who && who->foes != FOES_NEVER);
}
