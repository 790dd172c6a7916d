/* Who is at the table, in the order in which they are shown, and which of them the GM means. */
#pragma once

#include "base/scratch.h"
#include "engine/command/command.h"
#include "engine/report/portrait.h"
#include "ui/widgets/list.h"

/* A character or a foe. */
typedef struct Seat {
    Id id;
    const char *name;
    Portrait *portrait;
    int count; /* in the order, or NONE */
    bool foe;
    bool out; /* dead, away, or a foe that is down */
    bool has_turn;
    bool marked;
} Seat;

/* It borrows nothing from the campaign. */
typedef struct Roster {
    GPtrArray *seats; /* those in the order, then the rest, and last the dead and the absent */
    Scratch *scratch; /* holds them */
    List list;
    Id turn; /* the seat whose turn it is, and in which round */
    int round;
} Roster;

/* Seats everyone afresh. Marks and the selection stay, but for a new turn, which is selected. */
void roster_load(Roster *roster, const Campaign *campaign);
void roster_clear(Roster *roster);

/* The seat of that character, and the selected one; or NULL. */
Seat *roster_seat(const Roster *roster, Id id);
Seat *roster_selected(const Roster *roster);

/* Selects the next character up (-1) or down (1), passing over foes and going round at the ends. */
void roster_step(Roster *roster, int direction);

void roster_unmark(Roster *roster);
bool roster_has_marks(const Roster *roster);

/* Whether the GM means that seat: it is marked, or with no marks selected. */
bool roster_means(const Roster *roster, const Seat *seat);

/* Those whom she means, as a WHO; or NULL. Unless `foes_too`, foes are passed over. */
const char *roster_selection(const Roster *roster, bool foes_too);

/* The columns that the longest name takes, up to `most`. */
int roster_name_width(const Roster *roster, int most);

/* Those whom she means and a command takes; but with no marks, an exposure is for the party. */
const char *roster_targets(const Roster *roster, const Command *command);
