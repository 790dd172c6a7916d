/* prepare, unprepare, ability and use. */
#include "app/commands/bestiary.h"

static void list_prepared(Run *run)
{
    g_autoptr(GArray) list = prepared_list(run->campaign);
    EACH_ITEM (const Preparation, preparation, list)
        tell(run, NULL, EVENT_FACT, "%s: %s", preparation->name, preparation->line);
    if (!list->len)
        tell(run, NULL, EVENT_ASIDE, "Nothing is prepared");
}

const Prepared *prepared_keep(Run *run, Character *owner, const char *name, const char *typed,
                              const char *at)
{
    Preparation parsed = prepared_parse(name, typed);
    g_auto(Refusal) refusal = {0};
    const char *line = prepared_check(run->commands, run->campaign, parsed.line, &refusal);
    if (!line) {
        refuse_argument(run, at, "%s", refusal.message);
        return NULL;
    }
    Prepared *prepared = prepared_named(run->campaign, owner, name); /* it keeps its number */
    if (!prepared)
        prepared = campaign_add(run->campaign, owner, &prepared_type, NULL);
    prepared->name = name;
    prepared->line = line;
    prepared->when = parsed.when;
    prepared->note = parsed.note;
    return prepared;
}

static void prepare(Run *run)
{
    const char *name = arg_text(run, "name");
    const char *typed = arg_text(run, "command");
    if (run->kind == COMMAND_TELLS) {
        list_prepared(run);
    } else if (!name || !typed) {
        refuse(run, "prepare needs NAME and COMMAND, as in: %s", run->invocation->command->example);
    } else {
        const Prepared *prepared = prepared_keep(run, NULL, name, typed, "command");
        if (prepared)
            tell(run, NULL, EVENT_FACT, "Prepared %s: %s", name, prepared->line);
    }
}

static void suggest_own(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                        GPtrArray *texts)
{
    EACH_RECORD (Prepared, prepared, campaign, NULL, &prepared_type)
        texts_add(texts, prepared->name);
}

static void unprepare(Run *run)
{
    NameSearch search = name_search(arg_text(run, "name"));
    EACH_RECORD (Prepared, prepared, run->campaign, NULL, &prepared_type)
        name_search_offer(&search, prepared->name, name_key(prepared->name), prepared);
    Prepared *own = name_search_choose(&search, run, "name");
    Preparation other;
    GError *error = NULL;
    if (own) {
        campaign_remove(run->campaign, &own->record);
        tell(run, NULL, EVENT_FACT, "No longer prepared: %s", own->name);
    } else if (!prepared_find(run->campaign, arg_text(run, "name"), NULL, &other, &error)) {
        refuse_error(run, "name", error);
    } else if (other.owner) {
        refuse_argument(run, "name", "%s is an ability; to remove it: ability %s %s", other.name,
                        word_quote(other.owner->name), word_quote(other.name));
    } else {
        refuse_argument(run, "name", "%s comes with the rules; prepare your own in its place",
                        other.name);
    }
}

static void suggest_abilities(const Campaign *campaign, const Character *who, GPtrArray *texts)
{
    g_autoptr(GArray) abilities = prepared_abilities(campaign, who);
    EACH_ITEM (const Preparation, preparation, abilities)
        texts_add_once(texts, preparation->name);
}

static bool has_ability(const Campaign *campaign, const Character *who, const char *name)
{
    return prepared_named(campaign, who, name);
}

static void require_ability(Run *run)
{
    const char *name = arg_text(run, "name");
    const Character *lacking =
        arg_given(run, "command") ? NULL : targets_all_lack(run, has_ability, name);
    if (lacking)
        refuse_argument(run, "name", "%s has no ability called \"%s\"%s", lacking->name,
                        text_excerpt(name),
                        arg_hint(run, "name", campaign_character(run->campaign, lacking->record.id),
                                 "to give one, add its command"));
}

static void change_ability(Run *run, Character *who)
{
    const char *name = arg_text(run, "name");
    Prepared *old = prepared_named(run->campaign, who, name);
    if (arg_given(run, "command")) {
        const Prepared *given = prepared_keep(run, who, name, arg_text(run, "command"), "command");
        if (given)
            tell(run, who, EVENT_FACT, "can use %s: %s", name, given->line);
    } else if (old) {
        campaign_remove(run->campaign, &old->record);
        tell(run, who, EVENT_FACT, "can no longer use %s", old->name);
    } else {
        tell(run, who, EVENT_ASIDE, "has no %s to remove", name);
    }
}

static void ability(Run *run)
{
    const char *who = invocation_argument(run->invocation, "who")->text;
    GError *error = NULL;
    g_autoptr(GArray) named = party_resolve(run->campaign, who, NULL, &error);
    g_autoptr(Creature) entry =
        named ? NULL : creatures_find(run->host->store, word_text(word_of(who)));
    if (entry) {
        g_error_free(error);
        bestiary_change_ability(run, entry);
    } else if (!named) {
        refuse_error(run, "who", error);
    } else if (!run->invocation->targets->len) {
        tell(run, NULL, EVENT_ASIDE, "There is nobody to give it to");
    }
    require_ability(run);
    EACH_TARGET (target, run)
        change_ability(run, target);
}

static void require_keys(Run *run, Invocation *expanded, const char *name)
{
    EACH_ITEM (const Argument, argument, expanded->arguments) {
        const Field *field = argument->field;
        if (field->required && !argument->text && (field->key || field->type == FIELD_WHO))
            refuse(run, "%s needs %s%s; add it to the line", name,
                   field->key ? field->name : "its targets", field->key ? "=" : "");
    }
}

/* Whether none of its commands says what it is called. */
static bool needs_heading(const GPtrArray *list)
{
    EACH_POINTER (const Invocation, invocation, list)
        if (invocation_argument(invocation, "called") || invocation->command->keys == KEYS_EFFECT)
            return false;
    return true;
}

static void use(Run *run)
{
    Preparation found;
    g_autoptr(GPtrArray) list =
        prepared_expand(run->commands, run->campaign, run->invocation, &found, &run->refusal);
    if (!list)
        return;
    EACH_POINTER (Invocation, invocation, list)
        require_keys(run, invocation, found.name);
    if (needs_heading(list))
        tell(run, NULL, EVENT_HEADING, "%s", text_capital(found.name));

    EACH_POINTER (const Invocation, invocation, list)
        run_play(run, invocation_line(invocation, false));
    if (found.note)
        tell(run, NULL, EVENT_SETBACK, "%s", found.note);
    if (found.offer && arg_given(run, "who")) {
        g_autoptr(GString) offer = g_string_new(found.offer);
        g_string_replace(offer, "WHO", invocation_argument(run->invocation, "who")->text, 1);
        run_offer(run, text_format("Also %s?", offer->str), text_scratch(offer->str));
    }
}

const Command prepared_commands[] = {
    {
        .verb = "use",
        .title = "Use something prepared",
        .key = 'p',
        .opens = OPENS_PREPARED,
        .summary = "Runs an ability, or something prepared; keys override its own.",
        .example = "use blessing party for=1h",
        .topic = "prepared",
        .fields = FIELDS({NAME_FIELD, .suggest = prepared_suggest, .required = true},
                         {ARG_FIELD("who", FIELD_WHO), .label = "Who", .foes = FOES_TOO},
                         {SOURCE_FIELD, .more = true},
                         {ARG_FIELD("keys", FIELD_PAIRS), .label = "Keys", .help = "key=value…"}),
        .start = use,
    },
    {
        .verb = "prepare",
        .title = "Prepare a horror or effect",
        .key = 'P',
        .opens = OPENS_PREPARING,
        .summary = "Keeps commands, joined by ;, under a name, with WHO for their targets; alone, "
                   "lists them.",
        .example = "prepare blessing effect WHO blessed for=10m",
        .topic = "prepared",
        .fields = FIELDS({NAME_FIELD}, {ARG_FIELD("command", FIELD_LINE), .label = "Command",
                                        .help = "with WHO for its targets"}),
        .start = prepare,
        .lists_when_bare = true,
    },
    {
        .verb = "ability",
        .title = "Give or remove an ability",
        .summary = "Gives a foe, a character or else a bestiary entry what prepare takes, with "
                   "note= and when=; with no command, removes it.",
        .example = "ability Ana blessing effect WHO blessed for=10m",
        .topic = "prepared",
        .fields = FIELDS({WHO_FIELD, .foes = FOES_TOO, .or_entry = true},
                         {NAME_FIELD, .suggest = suggest_abilities, .required = true},
                         {ARG_FIELD("command", FIELD_LINE), .label = "Command",
                          .help = "with WHO for its targets"}),
        .start = ability,
    },
    {
        .verb = "unprepare",
        .title = "Forget something prepared",
        .summary = "Forgets one of the GM's own prepared commands.",
        .example = "unprepare blessing",
        .topic = "prepared",
        .fields = FIELDS({NAME_FIELD, .suggest = suggest_own, .required = true, .words = true}),
        .start = unprepare,
        .needs = &prepared_type,
    },
    {0},
};
