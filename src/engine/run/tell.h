/* How a rule says what happened. An event is the GM's alone, unless the rule gives it a sentence
 * for the players, which has no dice and no DC.
 *
 * With a character, a text is what follows her name: "wakes". With NULL it stands alone. */
#pragma once

#include "engine/run/run.h"

/* Tells the GM. */
void tell(Run *run, const Character *who, EventKind kind, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Tells the GM what came of her last roll, on that roll's line: "…fails by 7: dread 0 → 2". If the
 * last event is no roll of hers, this is tell(). */
void tell_outcome(Run *run, const Character *who, EventKind kind, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Gives the event just told a sentence for the players: "is Shaken". It stays hidden while
 * `source`, which may be NULL, is secret, and always for an NPC. */
void tell_players(Run *run, const Character *who, const Record *source, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* The same for the player of the character that it is about, and for nobody else. */
void tell_one_player(Run *run, const char *text);

/* After a command's start, which has told the events from `first` on: gives the players the name by
 * which they know its cause, if it has one. */
void tell_public_name(Run *run, guint first);

/* Each tells the GM and the players the same. The second has a source, like tell_players(). */
#define tell_all(run, who, ...) tell_both(run, who, NULL, __VA_ARGS__)
void tell_both(Run *run, const Character *who, const Record *source, EventKind kind,
               const char *format, ...) G_GNUC_PRINTF(5, 6);

/* Heads what follows with its cause, such as a CALLED_FIELD, and then the format: "The mummy" and
 * ", DC 16". Tells nothing if `cause` is NULL. */
void tell_cause(Run *run, const char *cause, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Tells of a roll that is no check, for tell_outcome() to continue. The format is its working. */
void tell_roll(Run *run, const Character *who, const char *label, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* The same for a check. It takes the roll's texts over. */
void tell_check(Run *run, const Character *who, EventRoll roll);
