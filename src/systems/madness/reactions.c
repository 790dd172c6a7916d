/* Each of the two checks has a table of its name. An entry names the effect that it puts on, and
 * says in "lasts" for how long; one without it stays until it is cleared. */
#include "systems/madness/madness.h"

void madness_reaction_offer(Run *run, const Character *who, Peril peril, const char *told)
{
    tell_outcome(run, who, EVENT_HARM, "%s", told);
    tell_players(run, who, NULL, peril == PERIL_FEAR ? "gives way to fear" : "is horrified");
    run_offer(run, text_format("Roll what the %s does to %s?", madness_perils[peril], who->name),
              text_format("%s %s", peril == PERIL_FEAR ? "frighten" : "horrify",
                          word_quote_name(who->name)));
}

const char *madness_reaction_text(const Rules *rules, const char *name)
{
    const cJSON *fear = table_entry(rules, "fear", name);
    const cJSON *entry = fear ? fear : table_entry(rules, "horror", name);
    const char *text = json_text(rules_condition(rules, name), "text");
    return entry && text ? text : json_text(entry, "text");
}

/* One that she has already lasts until the later end. Returns how long that is, in words. */
static const char *prolong(Run *run, Character *who, const Effect *effect, bool fresh,
                           const char *lasts)
{
    const Campaign *campaign = run->campaign;
    Seconds length = lasts ? roll_duration(run, who, "duration", lasts) : 0;
    if (length && (fresh || timer_find(campaign, who, &effect_timer, &effect->record))) {
        const Timer *timer = timer_extend(run, who, &effect_timer, &effect->record, length);
        return text_format("for %s", clock_words(campaign, timer_left(campaign, timer)));
    }
    timer_cancel(run, who, &effect_timer, &effect->record);
    return "until cleared";
}

static void react(Run *run, Character *who, const char *table)
{
    const cJSON *entry =
        table_choose(run, &(Draw){.table = table, .who = who, .review = true}, "result");
    if (!entry)
        return;
    const char *name = text_lower(json_text(entry, "name"));
    const char *text = madness_reaction_text(run->campaign->rules, name);
    bool secret = arg_number(run, "secret");

    Effect *had = effect_find(run->campaign, who, name);
    Effect *effect = had ? had : effect_begin(run, who, name);
    effect->secret = secret ? SECRET_YES : SECRET_NO;
    tell(run, who, EVENT_HARM, "is %s %s%s", name,
         prolong(run, who, effect, !had, json_text(entry, "lasts")), affliction_secrecy(secret));
    tell_players(run, who, &effect->record, "is %s", name);
    if (text)
        tell(run, who, EVENT_ASIDE, "%s", text);
}

static void frighten(Run *run, Character *who)
{
    react(run, who, "fear");
}

static void horrify(Run *run, Character *who)
{
    react(run, who, "horror");
}

const Command madness_reaction_commands[] = {
    {
        .verb = "frighten",
        .title = "Result of fear",
        .summary = "Rolls or names what a failed fear check does, and for how long.",
        .example = "frighten Ana fleeing",
        .topic = "fear",
        .rolls = "result, duration",
        .fields =
            FIELDS({WHO_FIELD}, {DRAWN_FIELD("result", "Result"), .table = "fear"}, {SECRET_FIELD}),
        .each = frighten,
    },
    {
        .verb = "horrify",
        .title = "Result of horror",
        .summary = "Rolls or names what a failed horror check does, and for how long.",
        .example = "horrify Ana numb",
        .topic = "horror",
        .rolls = "result, duration",
        .fields = FIELDS({WHO_FIELD}, {DRAWN_FIELD("result", "Result"), .table = "horror"},
                         {SECRET_FIELD}),
        .each = horrify,
    },
    {0},
};
