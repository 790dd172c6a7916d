/* What a rule reads from the command that is being played. */
#include "base/text.h"
#include "engine/run/run.h"

bool arg_given(const Run *run, const char *name)
{
    const Argument *argument = invocation_argument(run->invocation, name);
    return argument && argument->text;
}

int arg_number(const Run *run, const char *name)
{
    return (int)invocation_argument(run->invocation, name)->value.number;
}

const char *arg_text(const Run *run, const char *name)
{
    return invocation_argument(run->invocation, name)->value.text;
}

const char *arg_choice(const Run *run, const char *name)
{
    return invocation_argument(run->invocation, name)->field->choices[arg_number(run, name)];
}

Id arg_id(const Run *run, const char *name)
{
    return invocation_argument(run->invocation, name)->value.number;
}

Character *arg_character(const Run *run, const char *name)
{
    return campaign_character(run->campaign, arg_id(run, name));
}

int arg_number_or(const Run *run, const char *name, int usual)
{
    return arg_given(run, name) ? arg_number(run, name) : usual;
}

const char *arg_text_or(const Run *run, const char *name, const char *usual)
{
    const char *text = arg_text(run, name);
    return text ? text : usual;
}

void require_change(Run *run)
{
    enum { KEYS_LISTED = 6 };
    const Invocation *invocation = run->invocation;
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    EACH_ITEM (const Argument, argument, invocation->arguments) {
        if (argument->field->key && argument->text)
            return;
        if (argument->field->key)
            texts_add(keys, text_format("%s=", argument->field->name));
    }
    g_autofree char *list = text_list(keys, "or");
    refuse(run, "%s needs %s, as in: %s", command_name(invocation->command),
           keys->len <= KEYS_LISTED ? list : "something to change", invocation->command->example);
}

const Character *targets_all_lack(const Run *run, Possession has, const char *name)
{
    const Character *first = NULL;
    EACH_ITEM (const Id, id, run->invocation->targets) {
        const Character *who = campaign_character(run->before, *id);
        /* The odds play one target without the others, any of whom may have it. */
        if (!who || has(run->before, who, name))
            return NULL;
        if (!first && !who->dead)
            first = who;
    }
    return first;
}

void *name_search_choose(NameSearch *search, Run *run, const char *argument)
{
    GError *error = NULL;
    void *found = name_search_finish(search, &error);
    if (error)
        refuse_error(run, argument, error);
    return found;
}
