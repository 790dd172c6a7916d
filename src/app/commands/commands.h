/* The commands that every system has, and all that they are written with. Each list stands beside
 * its handlers. */
#pragma once

#include "app/host/host.h"
#include "engine/command/prepared.h"
#include "engine/play/play.h"
#include "engine/play/toolkit.h"

extern const Command character_commands[], foe_commands[], bestiary_commands[], time_commands[],
    combat_commands[], effect_commands[], dice_commands[], telling_commands[], show_commands[],
    log_commands[], setting_commands[], prepared_commands[], odds_commands[], forecast_commands[],
    help_commands[], import_commands[], export_commands[], invite_commands[];

/* All the commands of a campaign: the system's own, then the common ones. */
GPtrArray *commands_of(const System *system);

/* Gives those who are joining a fight that is on their places, and says where. See initiative.h. */
void fight_join(Run *run, GArray *joining);

/* Gives her the keys of the command, with its dice rolled and its += worked out. */
void characters_apply(Run *run, Character *who, bool is_new);

/* Gives `owner`, or with NULL the campaign, what the GM has typed under a name, in place of what
 * had that name. Returns NULL after refusing the argument `at`. */
const Prepared *prepared_keep(Run *run, Character *owner, const char *name, const char *typed,
                              const char *at);

/* Refuses a command that lets time pass, if a fight is on. Returns whether the run is refused. */
bool time_refuse_in_combat(Run *run);

/* Where time stops on its way to `goal`: with its PAUSE_FIELD, at the first reminder. */
Seconds time_first_stop(const Run *run, Seconds goal);
#define PAUSE_FIELD                                                                                \
    KEY_FIELD("pause", FIELD_YES_NO), .label = "Pause", .help = "stop at a reminder",              \
                                      .form_text = "yes", .more = true

/* For Command.applies. */
bool commands_out_of_combat(const Campaign *campaign, const Character *who);

/* How many rounds, steps or entries. */
#define HOW_MANY_FIELD ARG_FIELD("n", FIELD_NUMBER), .min = 1, .max = 999999999
