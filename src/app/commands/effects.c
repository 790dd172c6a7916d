/* effect and clear. */
#include "app/commands/commands.h"

static void effect_start(Run *run)
{
    if (text_same(arg_text(run, "name"), "dead"))
        refuse_argument(run, "name", "death is no effect; use edit WHO dead=yes");
}

static void put_on(Run *run, Character *who)
{
    effect_put_on(run, who);
}

static void suggest_effects(const Campaign *campaign, const Character *who, GPtrArray *texts)
{
    EACH_FIGHTER (each, campaign)
        EACH_RECORD (Effect, effect, campaign, each, &effect_type)
            if (!who || each == who)
                texts_add_once(texts, effect->name);
}

static bool is_under(const Campaign *campaign, const Character *who, const char *name)
{
    return effect_find(campaign, who, name);
}

static void clear_start(Run *run)
{
    const char *name = text_lower(arg_text(run, "name"));
    if (!targets_all_lack(run, is_under, name))
        return;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    EACH_TARGET (who, run)
        suggest_effects(run->campaign, who, names);
    refuse_argument(run, "name", "there is no effect called \"%s\" to clear%s", name,
                    text_hint(name, names));
}

static void clear(Run *run, Character *who)
{
    const char *name = text_lower(arg_text(run, "name"));
    Effect *effect = effect_find(run->campaign, who, name);
    if (effect)
        effect_end(run, who, effect);
    else
        tell(run, who, EVENT_ASIDE, "has no %s to clear", name);
}

const Command effect_commands[] = {
    {
        .verb = "effect",
        .title = "Condition or buff",
        .key = 'E',
        .summary = "Puts on a condition or a buff of the GM's; the same name again replaces it.",
        .example = "effect Ana blessed for=10m",
        .topic = "effects",
        .fields = FIELDS({WHO_FIELD, .foes = FOES_TOO},
                         {EFFECT_FIELD, .suggest = effect_suggest_conditions},
                         {FOR_FIELD, .help = "until cleared, if left out"}),
        .keys = KEYS_EFFECT,
        .start = effect_start,
        .each = put_on,
        .preparable = true,
    },
    {
        .verb = "clear",
        .title = "Clear an effect",
        .summary = "Ends a condition or a buff that effect put on.",
        .example = "clear Ana blessed",
        .topic = "effects",
        .fields = FIELDS({WHO_FIELD, .foes = FOES_TOO},
                         {EFFECT_FIELD, .suggest = suggest_effects, .words = true}),
        .start = clear_start,
        .each = clear,
        .needs = &effect_type,
    },
    {0},
};
