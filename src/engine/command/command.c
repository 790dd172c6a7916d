#include "engine/command/command.h"

#include "engine/model/effect.h"

void commands_append(GPtrArray *commands, const Command *const *lists)
{
    for (; *lists; lists++)
        for (const Command *command = *lists; command->verb; command++)
            g_ptr_array_add(commands, (Command *)command);
}

bool commands_is_own(const System *system, const Command *command)
{
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    commands_append(own, system->commands);
    return g_ptr_array_find(own, command, NULL);
}

static const Field *own_fields(const Command *command)
{
    static const Field no_fields[1];
    return command->fields ? command->fields : no_fields;
}

const char *command_name(const Command *command)
{
    const char *name = command->verb;
    EACH_FIELD (field, own_fields(command))
        if (field->type == FIELD_WORD)
            name = text_format("%s %s", name, field->name);
    return name;
}

const Command *command_find(const GPtrArray *commands, const char *name)
{
    EACH_POINTER (const Command, command, commands)
        if (g_ascii_strcasecmp(command_name(command), name) == 0)
            return command;
    return NULL;
}

/* `type` may be NULL. A command that may name a character or a foe takes the keys of both. */
static void add_keys(GPtrArray *fields, const Command *command, const RecordType *type)
{
    if (!type)
        return;
    FieldFoes left_out = command->keys == KEYS_FOE ? FOES_NEVER : FOES_ONLY;
    bool both = command_who(command) && command_who(command)->foes;
    EACH_FIELD (field, type->fields)
        if (field->key && (both || field->foes != left_out))
            g_ptr_array_add(fields, (Field *)field);
}

static const Field told_field = {KEY_FIELD("told", FIELD_TEXT), .label = "Told as",
                                 .help = "what the players call it", .max = NAME_LETTERS_MAX,
                                 .more = true};

GPtrArray *command_fields(const Command *command, const System *system)
{
    GPtrArray *fields = g_ptr_array_new();
    EACH_FIELD (field, own_fields(command))
        g_ptr_array_add(fields, (Field *)field);
    if (command->exposure || field_find(own_fields(command), "called"))
        g_ptr_array_add(fields, (Field *)&told_field);

    if (command->keys == KEYS_CHARACTER || command->keys == KEYS_FOE) {
        add_keys(fields, command, system->sheet);
        add_keys(fields, command, &character_type);
    } else if (command->keys == KEYS_SETTINGS) {
        add_keys(fields, command, &settings_type);
        add_keys(fields, command, system->options);
    } else if (command->keys == KEYS_EFFECT) {
        add_keys(fields, command, system->effect);
        add_keys(fields, command, &effect_type);
    }
    return fields;
}

bool command_applies(const Command *command, const Campaign *campaign, const Character *who)
{
    return (!command->needs || campaign_first(campaign, who, command->needs)) &&
           (!command->applies || command->applies(campaign, who));
}

const Field *command_who(const Command *command)
{
    EACH_FIELD (field, own_fields(command))
        if (field->type == FIELD_WHO)
            return field;
    return NULL;
}

static const char *field_usage(const Field *field)
{
    enum { CHOICES_SHOWN = 6 };
    if (field->key)
        return text_format("%s=", field->name);
    if (field->type == FIELD_WORD || field->type == FIELD_SWITCH)
        return field->name;
    if (field->prefix)
        return text_format("%cN", field->prefix);
    if (field->type == FIELD_PAIRS)
        return field->help;
    if (field->type == FIELD_CHOICE && g_strv_length((char **)field->choices) <= CHOICES_SHOWN)
        return text_scratch_take(g_strjoinv("|", (char **)field->choices));
    return text_scratch_take(g_ascii_strup(field->name, -1));
}

const char *command_usage(const Command *command)
{
    GString *usage = g_string_new(command->verb);
    EACH_FIELD (field, own_fields(command))
        g_string_append_printf(usage, field->required ? " %s" : " [%s]", field_usage(field));
    if (command->keys != KEYS_NONE)
        g_string_append(usage, " [key=value…]");
    return text_scratch_string(usage);
}

GPtrArray *character_fields(const System *system)
{
    return command_fields(&(Command){.keys = KEYS_CHARACTER}, system);
}

GPtrArray *foe_fields(const System *system)
{
    return command_fields(&(Command){.keys = KEYS_FOE}, system);
}

GPtrArray *fields_of(const System *system, const Character *who)
{
    return who->foe ? foe_fields(system) : character_fields(system);
}
