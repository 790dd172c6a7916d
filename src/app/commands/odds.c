/* odds. */
#include "engine/play/odds.h"
#include "app/commands/commands.h"

/* The commands whose odds are wanted, which for a `use` may be several; or NULL. */
static GPtrArray *read_subjects(const Run *run, Refusal *refusal)
{
    const Campaign *campaign = run->campaign;
    g_autoptr(Invocation) typed =
        invocation_read(run->commands, campaign->system, arg_text(run, "command"), refusal);
    if (typed && typed->rolled)
        refusal_set(refusal, NULL, "odds are for dice not yet thrown; leave out the rolls");
    if (!typed || refusal->message)
        return NULL;
    if (typed->command == command_find(run->commands, "use"))
        return prepared_expand(run->commands, campaign, typed, &(Preparation){0}, refusal);
    GPtrArray *subjects = g_ptr_array_new_with_free_func((GDestroyNotify)invocation_free);
    g_ptr_array_add(subjects, g_steal_pointer(&typed));
    return subjects;
}

static bool resolve_subjects(const Run *run, const GPtrArray *subjects, Refusal *refusal)
{
    for (guint i = 0; i < subjects->len && !refusal->message; i++) {
        Invocation *subject = subjects->pdata[i];
        if (odds_can_be_had(subject))
            invocation_resolve(subject, run->campaign, refusal);
        else
            refusal_set(refusal, NULL, "%s has no odds; name something that the characters face",
                        subject->command->verb);
    }
    return !refusal->message;
}

static void add_endings(cJSON *object, const char *key, const GArray *endings)
{
    cJSON *members = cJSON_AddObjectToObject(object, key);
    EACH_ITEM (const Ending, ending, endings)
        cJSON_AddNumberToObject(members, ending->name, odds_rounded(ending->chance));
}

static void add_odds(cJSON *object, const System *system, const Odds *odds)
{
    cJSON_AddStringToObject(object, "name", odds->name);
    for (int i = 0; system->chances[i].name; i++)
        cJSON_AddNumberToObject(object, system->chances[i].name, odds_rounded(odds->chances[i]));
    if (odds->over_time)
        cJSON_AddNumberToObject(object, "well", odds_rounded(odds->well));
    add_endings(object, "endings", odds->endings);
    add_endings(object, "effects", odds->effects);
    cJSON_AddBoolToObject(object, "sampled", odds->sampled);
}

static void append_endings(GString *text, const GArray *endings)
{
    EACH_ITEM (const Ending, ending, endings)
        text_append_item(text, ", ", "%s %s", ending->name, odds_percent(ending->chance));
}

/* As time passes, "insanity 0%" would read as a cure. So a chance of 0 is named only if she is
 * `aimed` at, by something that gives no conditions. */
static void append_chances(GString *text, const Campaign *campaign, const Odds *odds, bool aimed)
{
    const Chance *chances = campaign->system->chances;
    bool all = aimed && !odds->effects->len && !campaign_character(campaign, odds->who)->foe;
    append_endings(text, odds->effects);
    for (int i = 0; chances[i].name; i++)
        if (all || odds->chances[i] > 0)
            text_append_item(text, ", ", "%c%s %s", g_ascii_tolower(*chances[i].label),
                             chances[i].label + 1, odds_percent(odds->chances[i]));
    if (odds->over_time && text->len)
        g_string_prepend(text, "; on the way, ");
    if (odds->over_time)
        g_string_prepend(text, text_format("well by then %s", odds_percent(odds->well)));
    if (!text->len)
        g_string_append(text, "nothing new");
}

static void tell_odds(Run *run, const Odds *odds, bool aimed)
{
    g_autoptr(GString) text = g_string_new(NULL);
    append_chances(text, run->campaign, odds, aimed);
    if (odds->sampled)
        g_string_append_printf(text, " (sampled from %s)", text_count(odds->runs, "run"));
    tell(run, NULL, EVENT_FACT, "%s: %s", odds->name, text->str);

    append_endings(g_string_truncate(text, 0), odds->endings);
    if (odds->over_time)
        tell(run, NULL, EVENT_ASIDE, "  %s by then: %s",
             text_lower(run->campaign->system->state_title), text->str);
    else
        tell(run, NULL, EVENT_ASIDE, "  ends at: %s", text->str);
}

static void odds_command(Run *run)
{
    g_auto(Refusal) refusal = {0};
    Inquiry inquiry = {run->commands, &refusal, .watcher = host_watcher(run->host),
                       .doing = "Working out the odds"};
    g_autoptr(GPtrArray) subjects = read_subjects(run, &refusal);
    g_autoptr(GArray) all = subjects && resolve_subjects(run, subjects, &refusal)
                                ? odds_of(&inquiry, run->campaign, subjects)
                                : NULL;
    if (!all) {
        refuse_argument(run, "command", "%s", refusal.message);
        return;
    }
    bool aimed = ((const Invocation *)subjects->pdata[0])->command->each;
    cJSON *list = cJSON_AddArrayToObject(run_json(run), "odds");
    EACH_ITEM (const Odds, odds, all) {
        add_odds(json_append_object(list), run->campaign->system, odds);
        tell_odds(run, odds, aimed);
    }
    if (!all->len)
        tell(run, NULL, EVENT_ASIDE, "There is nobody to face it");
}

const Command odds_commands[] = {
    {
        .verb = "odds",
        .title = "Odds of a command",
        .summary = "Tells each target's chances under a command, and changes nothing.",
        .example = "odds advance 1w",
        .topic = "odds",
        .kind = COMMAND_TELLS,
        .fields = FIELDS({ARG_FIELD("command", FIELD_LINE), .label = "Command", .required = true}),
        .start = odds_command,
    },
    {0},
};
