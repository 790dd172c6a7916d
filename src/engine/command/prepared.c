#include "engine/command/prepared.h"

#include "engine/model/order.h"

Prepared *prepared_named(const Campaign *campaign, const Character *owner, const char *name)
{
    const char *key = name_key(name);
    EACH_RECORD (Prepared, prepared, campaign, owner, &prepared_type)
        if (g_str_equal(name_key(prepared->name), key))
            return prepared;
    return NULL;
}

static void add_own(GArray *list, const Campaign *campaign, const Character *owner)
{
    EACH_RECORD (Prepared, each, campaign, owner, &prepared_type)
        ARRAY_ADD(list, Preparation, each->name, each->line, each->when, each->note, .own = true,
                  .owner = owner);
}

GArray *prepared_list(const Campaign *campaign)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(Preparation));
    add_own(list, campaign, NULL);
    EACH_JSON (item, rules_section(campaign->rules, "prepared"))
        if (!prepared_named(campaign, NULL, item->string))
            ARRAY_ADD(list, Preparation, item->string, json_text(item, "line"),
                      .note = json_text(item, "note"), .offer = json_text(item, "offer"));
    return list;
}

GArray *prepared_abilities(const Campaign *campaign, const Character *owner)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(Preparation));
    EACH_FIGHTER (who, campaign)
        if (!owner || who == owner)
            add_own(list, campaign, who);
    return list;
}

/* The abilities of `by`, or with NULL of all, and then the prepared names. */
static void add_names(GPtrArray *names, const Campaign *campaign, const Character *by)
{
    g_autoptr(GArray) abilities = prepared_abilities(campaign, by);
    g_autoptr(GArray) prepared = prepared_list(campaign);
    EACH_ITEM (const Preparation, each, abilities)
        texts_add_once(names, each->name);
    EACH_ITEM (const Preparation, each, prepared)
        texts_add_once(names, each->name);
}

void prepared_suggest(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                      GPtrArray *texts)
{
    add_names(texts, campaign, NULL);
}

/* An ability that several have is one candidate. */
static NameSearch search_among(const GArray *list, const char *name)
{
    NameSearch search = name_search(name);
    g_autoptr(GHashTable) offered = g_hash_table_new(g_str_hash, g_str_equal);
    EACH_ITEM (Preparation, preparation, list) {
        const char *key = name_key(preparation->name);
        if (g_hash_table_add(offered, (char *)key))
            name_search_offer(&search, preparation->name, key, preparation);
    }
    return search;
}

static bool refuse_unable(const Preparation *ability, GError **error)
{
    const Character *owner = ability->owner;
    const char *state = owner->away ? "away" : "down";
    return error_input(error, "%s is %s, and cannot use %s", owner->name,
                       owner->dead ? "dead" : state, ability->name);
}

/* Of all who have the ability that `found` is one of. */
static bool choose_owner(const Campaign *campaign, const GArray *abilities, Preparation *found,
                         GError **error)
{
    const char *key = name_key(found->name);
    const Place *turn = combat_turn(campaign);
    g_autoptr(GPtrArray) able = g_ptr_array_new();
    EACH_ITEM (const Preparation, ability, abilities) {
        if (!character_is_able(ability->owner) || !g_str_equal(name_key(ability->name), key))
            continue;
        *found = *ability;
        if (turn && place_owner(campaign, turn) == ability->owner)
            return true;
        texts_add(able, text_format("by=%s", word_quote(ability->owner->name)));
    }
    if (able->len <= 1)
        return able->len || refuse_unable(found, error);
    g_ptr_array_set_size(able, MIN((int)able->len, 4));
    return error_input(error, "several can use %s; say which, as in %s", found->name,
                       texts_or(able));
}

static bool refuse_unknown(const Campaign *campaign, const char *name, const Character *by,
                           GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    add_names(names, campaign, by);
    const char *nearest = text_nearest(name, names);
    return error_input(error, "nothing prepared%s is called \"%s\"; %s",
                       by ? text_format(", and no ability of %s's,", by->name) : "",
                       text_excerpt(name),
                       nearest ? text_format("did you mean %s?", nearest) : "prepare lists them");
}

static bool find_among(const GArray *abilities, const Campaign *campaign, const char *name,
                       const Character *by, Preparation *found, GError **error)
{
    g_autoptr(GArray) prepared = prepared_list(campaign);
    NameSearch of_abilities = search_among(abilities, name);
    NameSearch of_prepared = search_among(prepared, name);
    bool is_ability = of_abilities.best >= of_prepared.best;
    name_search_finish(is_ability ? &of_prepared : &of_abilities, NULL);

    NameSearch *search = is_ability ? &of_abilities : &of_prepared;
    const Preparation *match = name_search_finish(search, error);
    if (!match)
        return search->best == NAME_DIFFERS && refuse_unknown(campaign, name, by, error);
    *found = *match;
    return !is_ability || choose_owner(campaign, abilities, found, error);
}

bool prepared_find(const Campaign *campaign, const char *name, const Character *by,
                   Preparation *found, GError **error)
{
    g_autoptr(GArray) abilities = prepared_abilities(campaign, by);
    return find_among(abilities, campaign, name, by, found, error);
}

bool prepared_find_next(const Campaign *campaign, const char *name, const Character *by,
                        Preparation *found, GError **error)
{
    g_autoptr(GArray) abilities =
        by ? prepared_abilities(campaign, by) : g_array_new(FALSE, FALSE, sizeof(Preparation));
    return find_among(abilities, campaign, name, by, found, error);
}

/* The commands of a line, as texts. A `;` that ends a word, outside quotes, ends one. */
static GPtrArray *split(const char *line)
{
    GPtrArray *parts = g_ptr_array_new();
    g_autoptr(GArray) words = words_split(line);
    const char *start = NULL;
    for (guint i = 0; i < words->len; i++) {
        Word word = g_array_index(words, Word, i);
        const char *end = word.start + word.length;
        bool ends = end[-1] == ';' && !word_is_unclosed(word);
        start = start ? start : word.start;
        if (ends || i + 1 == words->len) {
            texts_add(parts, text_between(start, end - ends));
            start = NULL;
        }
    }
    return parts;
}

static bool take_key(Word word, const char *key, const char **text)
{
    Word left;
    Word right;
    bool taken = word_cut(word, '=', &left, &right) && word_is(left, key);
    if (taken)
        *text = *word_text(right) ? word_text(right) : NULL;
    return taken;
}

Preparation prepared_parse(const char *name, const char *typed)
{
    Preparation parsed = {name, .own = true};
    g_autoptr(GPtrArray) parts = split(typed);
    g_autoptr(GString) line = g_string_new(NULL);
    EACH_POINTER (const char, part, parts) {
        g_autoptr(GArray) words = words_split(part);
        const char *separator = "; ";
        EACH_ITEM (const Word, word, words) {
            if (take_key(*word, "note", &parsed.note) ||
                (!line->len && take_key(*word, "when", &parsed.when)))
                continue;
            if (!parsed.when)
                take_key(*word, "when", &parsed.when);
            text_append_item(line, separator, "%s", word_typed(*word));
            separator = " ";
        }
    }
    parsed.line = text_scratch(line->str);
    return parsed;
}

static void check_template(const Invocation *template, const System *system, Refusal *refusal)
{
    const Command *command = template->command;
    const char *who = command_who(command) ? invocation_argument(template, "who")->text : "WHO";
    if (!command->preparable && !commands_is_own(system, command))
        refusal_set(refusal, NULL,
                    "only effect, foe, note, remind and the %s system's own commands can be "
                    "prepared, and %s cannot",
                    system->name, command->verb);
    else if (!text_same(who, "WHO"))
        refusal_set(refusal, NULL, "write WHO where the targets go, as in: %s",
                    command_usage(command));
    else if (template->rolled)
        refusal_set(refusal, NULL, "rolls cannot be prepared; give them with use");
}

/* The commands of a prepared line, as an array of Invocation that frees them; or NULL. The line may
 * come from a file, so this checks at every use that it holds only what can be prepared. */
static GPtrArray *read_templates(const GPtrArray *commands, const System *system, const char *line,
                                 Refusal *refusal)
{
    g_autoptr(GPtrArray) parts = split(line);
    g_autoptr(GPtrArray) templates =
        g_ptr_array_new_with_free_func((GDestroyNotify)invocation_free);
    if (!parts->len)
        refusal_set(refusal, NULL, "there is no command to prepare");
    for (guint i = 0; i < parts->len && !refusal->message; i++) {
        Invocation *template = invocation_read(commands, system, parts->pdata[i], refusal);
        if (template) {
            check_template(template, system, refusal);
            g_ptr_array_add(templates, template);
        }
    }
    refusal->start = refusal->end = 0;
    return refusal->message ? NULL : g_steal_pointer(&templates);
}

/* Keys that it lacks are for `use` to give. A list may name a foe that it has yet to bring. */
static void check_keys(Invocation *template, bool in_list, const Campaign *campaign,
                       Refusal *refusal)
{
    EACH_ITEM (const Argument, argument, template->arguments) {
        const Field *field = argument->field;
        if (field->type == FIELD_WHO || (in_list && field->type == FIELD_CHARACTER))
            invocation_set(template, field->name, field->type == FIELD_WHO ? "party" : NULL);
    }
    g_auto(Refusal) fault = {0};
    if (!invocation_resolve(template, campaign, &fault) &&
        (!fault.field->key || invocation_argument(template, fault.field->name)->text))
        refusal_set(refusal, NULL, "%s", fault.message);
}

const char *prepared_check(const GPtrArray *commands, const Campaign *campaign, const char *line,
                           Refusal *refusal)
{
    g_autoptr(GPtrArray) templates = read_templates(commands, campaign->system, line, refusal);
    g_autoptr(GString) written = g_string_new(NULL);
    EACH_POINTER (Invocation, template, templates) {
        text_append_item(written, "; ", "%s", invocation_line(template, false));
        check_keys(template, templates->len > 1, campaign, refusal);
    }
    return refusal->message ? NULL : text_scratch(written->str);
}

GPtrArray *prepared_aim(const GPtrArray *commands, const Campaign *campaign,
                        const Preparation *preparation, const char *who, Refusal *refusal)
{
    GPtrArray *list = read_templates(commands, campaign->system, preparation->line, refusal);
    EACH_POINTER (Invocation, each, list) {
        if (command_who(each->command))
            invocation_set(each, "who", who);
        invocation_default(each, "called", preparation->name);
        if (preparation->owner)
            invocation_default(each, "by", preparation->owner->name);
    }
    return list;
}

/* Gives a key to each command that takes it. Returns whether one did. */
static bool override(const GPtrArray *list, const char *key, const char *text)
{
    bool taken = false;
    EACH_POINTER (Invocation, invocation, list) {
        const Argument *argument = invocation_argument(invocation, key);
        if (argument && argument->field->key) {
            invocation_set(invocation, key, text);
            taken = true;
        }
    }
    return taken;
}

static void refuse_key(const GPtrArray *list, const char *key, const Argument *at, Refusal *refusal)
{
    const Command *first = ((const Invocation *)list->pdata[0])->command;
    refusal_set(refusal, at, "%s has no key \"%s\"; see help %s", command_name(first),
                text_excerpt(key), first->verb);
}

static void override_keys(const GPtrArray *list, const Argument *pairs, Refusal *refusal)
{
    g_autoptr(GArray) words = words_split(pairs->text ? pairs->text : "");
    EACH_ITEM (Word, key, words) {
        Word value;
        if (!word_cut(*key, '=', key, &value) ||
            !override(list, text_lower(word_text(*key)), word_text(value)))
            refuse_key(list, text_lower(word_text(*key)), pairs, refusal);
    }
}

static bool has_targets(const GPtrArray *list)
{
    EACH_POINTER (const Invocation, invocation, list)
        if (command_who(invocation->command))
            return true;
    return false;
}

GPtrArray *prepared_expand(const GPtrArray *commands, const Campaign *campaign,
                           const Invocation *use, Preparation *found, Refusal *refusal)
{
    const Argument *name = invocation_argument(use, "name");
    const Argument *who = invocation_argument(use, "who");
    const Argument *by = invocation_argument(use, "by");
    g_autoptr(GError) error = NULL;
    const Character *user = by->text ? party_find(campaign, by->text, &error) : NULL;
    if (error || !prepared_find(campaign, name->text ? name->text : "", user, found, &error)) {
        refusal_set(refusal, by->text && !user ? by : name, "%s", error->message);
        return NULL;
    }
    g_autoptr(GPtrArray) list = prepared_aim(commands, campaign, found, who->text, refusal);
    if (!list)
        return NULL;
    if (who->text && !has_targets(list))
        refusal_set(refusal, who, "%s has no targets; leave them out", found->name);
    if (user && !found->owner && !override(list, "by", user->name))
        refuse_key(list, "by", by, refusal);
    override_keys(list, invocation_argument(use, "keys"), refusal);
    return refusal->message ? NULL : g_steal_pointer(&list);
}
