#include "engine/model/effect.h"

static const char *secret_name(const Campaign *campaign, const Record *record)
{
    const Effect *effect = (const Effect *)record;
    return effect_is_secret(campaign, effect) ? effect->name : NULL;
}

const RecordType effect_type = {
    .table = "effects",
    .size = sizeof(Effect),
    .owned = true,
    .ends_at_death = true,
    .secret_name = secret_name,
    .fields =
        FIELDS({FIELD(Effect, name, FIELD_TEXT), .max = NAME_LETTERS_MAX, .required = true},
               {FIELD(Effect, secret, FIELD_CHOICE), .label = "Secret",
                .help = "auto hides all but the usual conditions and spells",
                .choices = TEXTS("auto", "yes", "no"), .key = true, .more = true, .since = 2}),
};

Effect *effect_find(const Campaign *campaign, const Character *who, const char *name)
{
    EACH_RECORD (Effect, effect, campaign, who, &effect_type)
        if (g_str_equal(effect->name, name))
            return effect;
    return NULL;
}

int effect_count(const Campaign *campaign, const Character *who, const char *name)
{
    int count = 0;
    EACH_RECORD (Effect, effect, campaign, who, &effect_type)
        count += g_str_equal(effect->name, name);
    return count;
}

bool effect_is_secret(const Campaign *campaign, const Effect *effect)
{
    if (effect->secret != SECRET_AUTO)
        return effect->secret == SECRET_YES;
    const Rules *built_in = rules_load(campaign->system, NULL, NULL);
    const char *line = json_text(rules_item(built_in, "prepared", effect->name), "line");
    return !json_flag(rules_condition(campaign->rules, effect->name), "visible") &&
           !(line && g_str_has_prefix(line, "effect "));
}

const char *effect_label(const Campaign *campaign, const Character *who, const Effect *effect)
{
    const char *plural = json_text(rules_condition(campaign->rules, effect->name), "plural");
    int count = effect_count(campaign, who, effect->name);
    if (count <= 1)
        return effect->name;
    return plural ? text_format("%d %s", count, plural)
                  : text_format("%s ×%d", effect->name, count);
}

const char *effect_adjective(const Campaign *campaign, const Effect *effect)
{
    const cJSON *condition = rules_condition(campaign->rules, effect->name);
    if (!condition || json_flag(condition, "stacks") || json_text(condition, "told"))
        return NULL;
    return json_text(condition, "words") ? json_text(condition, "words") : effect->name;
}

const char *effect_ending(const Campaign *campaign, const Effect *effect)
{
    const char *adjective = effect_adjective(campaign, effect);
    return adjective ? text_format("no longer %s", adjective)
                     : text_format("%s ends", effect->name);
}

static const char *effect_coming(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                                 const Timer *timer)
{
    return effect_ending(campaign, campaign_subject(campaign, &timer->record, &effect_type));
}

const TimerType effect_timer = {
    .name = "effect",
    .subject = &effect_type,
    .ends_subject = true,
    .describe = effect_coming,
};
