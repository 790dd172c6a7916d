#include "engine/command/invocation.h"

void refusal_set(Refusal *refusal, const Argument *argument, const char *format, ...)
{
    if (!refusal || refusal->message)
        return;
    FORMATTED(message, format);
    *refusal = (Refusal){.message = text_make_safe(message)};
    if (argument) {
        refusal->field = argument->field;
        refusal->start = argument->start;
        refusal->end = argument->end;
    }
}

void refusal_at(Refusal *refusal, size_t start, size_t end, const char *message)
{
    refusal_set(refusal, &(Argument){.start = start, .end = end}, "%s", message);
}

void refusal_clear(Refusal *refusal)
{
    g_free(refusal->message);
    *refusal = (Refusal){0};
}

Invocation *invocation_new(const Command *command, const System *system)
{
    g_autoptr(GPtrArray) fields = command_fields(command, system);
    Invocation *invocation = g_new0(Invocation, 1);
    invocation->command = command;
    invocation->arguments = g_array_new(FALSE, FALSE, sizeof(Argument));
    invocation->targets = g_array_new(FALSE, FALSE, sizeof(Id));
    EACH_POINTER (const Field, field, fields) {
        Argument argument = {.field = field, .value = field_initial(field)};
        if (field->type == FIELD_WORD)
            argument.text = field->name;
        g_array_append_val(invocation->arguments, argument);
    }
    return invocation;
}

void invocation_free(Invocation *invocation)
{
    if (!invocation)
        return;
    g_array_unref(invocation->arguments);
    g_array_unref(invocation->targets);
    g_free(invocation->rolled);
    g_free(invocation);
}

Invocation *invocation_parse(const GPtrArray *commands, const Campaign *campaign, const char *line,
                             Refusal *refusal)
{
    g_autoptr(Invocation) invocation = invocation_read(commands, campaign->system, line, refusal);
    if (!invocation || !invocation_resolve(invocation, campaign, refusal))
        return NULL;
    return g_steal_pointer(&invocation);
}

CommandKind invocation_kind(const Invocation *invocation)
{
    bool bare = true;
    EACH_ITEM (const Argument, argument, invocation->arguments)
        bare = bare && !argument->text;
    return bare && invocation->command->lists_when_bare ? COMMAND_TELLS : invocation->command->kind;
}

static const char *argument_word(const Argument *argument)
{
    FieldType type = argument->field->type;
    if (type == FIELD_WHO || type == FIELD_PAIRS || type == FIELD_LINE)
        return argument->text;
    return argument->quoted ? word_enquote(argument->text) : word_quote(argument->text);
}

const char *invocation_line(const Invocation *invocation, bool with_rolls)
{
    static const char *const signs[] = {"-=", "=", "+="};
    GString *line = g_string_new(invocation->command->verb);
    EACH_ITEM (const Argument, argument, invocation->arguments) {
        if (!argument->text)
            continue;
        g_string_append_c(line, ' ');
        if (argument->field->key)
            g_string_append_printf(line, "%s%s", argument->field->name, signs[argument->sign + 1]);
        if (argument->field->prefix)
            g_string_append_c(line, argument->field->prefix);
        g_string_append(line, argument_word(argument));
    }
    if (with_rolls)
        g_string_append(line, text_if(" rolled %s", invocation->rolled));
    return text_scratch_string(line);
}

Argument *invocation_argument(const Invocation *invocation, const char *name)
{
    EACH_ITEM (Argument, argument, invocation->arguments)
        if (g_str_equal(argument->field->name, name))
            return argument;
    return NULL;
}

void invocation_set(Invocation *invocation, const char *name, const char *text)
{
    Argument *argument = invocation_argument(invocation, name);
    *argument = (Argument){
        .field = argument->field,
        .text = text_scratch(text),
        .value = field_initial(argument->field),
    };
}

void invocation_default(Invocation *invocation, const char *name, const char *text)
{
    const Argument *argument = invocation_argument(invocation, name);
    if (argument && !argument->text)
        invocation_set(invocation, name, text);
}

void invocation_apply(const Invocation *invocation, Record *record)
{
    EACH_FIELD (field, record->type->fields) {
        const Argument *argument = invocation_argument(invocation, field->name);
        if (argument && argument->field == field && argument->text)
            record_set(record, field, argument->value);
    }
}
