#include "engine/time/effects.h"

#include "engine/dice/rolls.h"
#include "engine/model/clock.h"
#include "engine/run/tell.h"
#include "engine/time/timers.h"

Effect *effect_begin(Run *run, Character *who, const char *name)
{
    Campaign *campaign = run->campaign;
    Effect *effect = campaign_add(campaign, who, &effect_type, NULL);
    effect->name = name;
    if (campaign->system->effect)
        campaign_add(campaign, who, campaign->system->effect, &effect->record);
    return effect;
}

Seconds effect_take_keys(Run *run, Character *who, Effect *effect)
{
    const RecordType *keys = run->campaign->system->effect;
    invocation_apply(run->invocation, &effect->record);
    if (keys)
        invocation_apply(run->invocation, campaign_attached(&effect->record, keys));
    Seconds length = arg_given(run, "for") ? roll_length(run, who, "for") : 0;
    if (length)
        timer_set(run, who, &effect_timer, &effect->record, length);
    return length;
}

void effect_put_on(Run *run, Character *who)
{
    Campaign *campaign = run->campaign;
    const System *system = campaign->system;
    const char *name = text_lower(arg_text(run, "name"));
    if (!json_flag(rules_condition(campaign->rules, name), "stacks"))
        campaign_remove(campaign, (Record *)effect_find(campaign, who, name));
    Effect *effect = effect_begin(run, who, name);
    Seconds length = effect_take_keys(run, who, effect);
    const char *aside = !who->npc && effect_is_secret(campaign, effect) ? ", in secret" : "";
    if (length)
        tell(run, who, EVENT_EFFECT, "%s for %s%s", name, clock_words(campaign, length), aside);
    else
        tell(run, who, EVENT_EFFECT, "%s, until cleared%s", name, aside);
    const char *adjective = effect_adjective(campaign, effect);
    if (adjective)
        tell_players(run, who, &effect->record, "is %s", adjective);
    else
        tell_players(run, who, &effect->record, "comes under the effect \"%s\"", name);

    if (!character_is_played(campaign, who))
        return;
    if (system->affected)
        system->affected(run, who, &effect->record);
    if (system->reconsider && !who->dead)
        system->reconsider(run, who);
}

void effect_end(Run *run, Character *who, Effect *effect)
{
    campaign_remove(run->campaign, &effect->record);
    const char *adjective = effect_adjective(run->campaign, effect);
    if (adjective) {
        tell_both(run, who, &effect->record, EVENT_EFFECT, "is no longer %s", adjective);
        return;
    }
    tell(run, who, EVENT_EFFECT, "%s ends", effect->name);
    tell_players(run, who, &effect->record, "is free of the effect \"%s\"", effect->name);
}

void effect_suggest_conditions(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                               GPtrArray *texts)
{
    EACH_JSON (condition, rules_section(campaign->rules, "conditions"))
        if (!g_str_equal(condition->string, "dead"))
            texts_add(texts, condition->string);
}
