#include "app/commands/commands.h"

static const Command *const common_commands[] = {
    time_commands,
    combat_commands,
    character_commands,
    foe_commands,
    bestiary_commands,
    effect_commands,
    prepared_commands,
    dice_commands,
    odds_commands,
    forecast_commands,
    telling_commands,
    show_commands,
    log_commands,
    setting_commands,
    import_commands,
    export_commands,
    invite_commands,
    help_commands,
    NULL,
};

GPtrArray *commands_of(const System *system)
{
    GPtrArray *commands = g_ptr_array_new();
    commands_append(commands, system->commands);
    commands_append(commands, common_commands);
    return commands;
}

bool commands_out_of_combat(const Campaign *campaign, const Character *who G_GNUC_UNUSED)
{
    return !combat_is_on(campaign);
}
