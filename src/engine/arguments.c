/* What a rule reads from the command that is being played. */
#include "engine/run.h"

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

Character *arg_character(const Run *run, const char *name)
{
    return campaign_character(run->campaign,
                              invocation_argument(run->invocation, name)->value.number);
}

const Character *targets_all_lack(const Run *run, Possession has, const char *name)
{
    const GArray *targets = run->invocation->targets;
    const Character *first = NULL;
    for (guint i = 0; i < targets->len; i++) {
        const Character *who = campaign_character(run->before, g_array_index(targets, Id, i));
        /* The odds play one target without the others, any of whom may have it. */
        if (!who || has(run->before, who, name))
            return NULL;
        if (!first && !who->dead)
            first = who;
    }
    return first;
}
