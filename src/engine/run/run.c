#include "engine/run/run.h"

#include "engine/model/clock.h"

bool run_is_downtime(const Run *run)
{
    return run->matter.pace != PACE_ROUNDS;
}

cJSON *run_json(Run *run)
{
    if (!run->json)
        run->json = cJSON_CreateObject();
    return run->json;
}

void offers_add(GArray *offers, const char *question, const char *line)
{
    ARRAY_ADD(offers, Offer, question, line);
}

void run_offer(Run *run, const char *question, const char *line)
{
    offers_add(run->offers, question, line);
}

void refuse_argument(Run *run, const char *name, const char *format, ...)
{
    FORMATTED(message, format);
    refusal_set(&run->refusal, name ? invocation_argument(run->invocation, name) : NULL, "%s",
                message);
}

void refuse_error(Run *run, const char *name, GError *error)
{
    refuse_argument(run, name, "%s", error->message);
    g_error_free(error);
}

bool run_refused(const Run *run)
{
    return run->refusal.message != NULL;
}

void refuse_overwork(Run *run, const char *what)
{
    const Campaign *campaign = run->campaign;
    if (run_refused(run))
        return;
    Seconds gone = campaign->clock->elapsed - run->before->clock->elapsed - campaign->system->round;
    if (gone > 0)
        refuse(run, "one command is limited to 250,000 %s; it could have gone %s", what,
               clock_words(campaign, gone));
    else
        refuse(run, "one command is limited to 250,000 %s; do it in parts", what);
}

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

const char *arg_hint(const Run *run, const char *name, const Character *who, const char *advice)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    field_suggest(invocation_argument(run->invocation, name)->field, run->campaign, who, texts);
    const char *typed = arg_text(run, name);
    return advice ? text_hint_or(typed, texts, advice) : text_hint(typed, texts);
}

Character *run_target(const Run *run, guint index)
{
    return campaign_character(run->campaign, g_array_index(run->invocation->targets, Id, index));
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
    refuse(run, "%s needs %s, as in: %s", command_name(invocation->command),
           keys->len <= KEYS_LISTED ? texts_or(keys) : "something to change",
           invocation->command->example);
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
