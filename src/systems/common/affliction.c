#include "systems/common/affliction.h"

bool affliction_is_secret(const Record *record)
{
    return ((const Affliction *)record)->secret;
}

const char *affliction_secret_name(const Campaign *campaign G_GNUC_UNUSED, const Record *record)
{
    return affliction_is_secret(record) ? ((const Affliction *)record)->name : NULL;
}

Affliction *affliction_add(Run *run, Character *who, const RecordType *type, const char *name)
{
    Affliction *affliction = campaign_add(run->campaign, who, type, NULL);
    affliction->name = name;
    affliction->secret = arg_number_or(run, "secret", affliction->secret);
    return affliction;
}

void affliction_end(Run *run, const Character *who, Affliction *affliction, EventKind kind,
                    const char *told)
{
    tell_both(run, who, &affliction->record, kind, "%s", told);
    campaign_remove(run->campaign, &affliction->record);
}

const char *affliction_secrecy(bool secret)
{
    return secret ? ", in secret" : "";
}

Affliction *affliction_find(const Campaign *campaign, const Character *who, const RecordType *type,
                            const char *name)
{
    EACH_RECORD (Affliction, affliction, campaign, who, type)
        if (text_same(affliction->name, name))
            return affliction;
    return NULL;
}

/* Of several with that whole name, the first is meant. */
static NameSearch search_for(const Campaign *campaign, const Character *who,
                             const AfflictionChoice *choice, const char *typed)
{
    int64_t number;
    bool numbered = text_to_number(typed, &number) && number > 0;
    NameSearch search = name_search(typed);
    for (const RecordType *const *type = choice->types; *type; type++)
        EACH_RECORD (Affliction, each, campaign, who, *type)
            if (search.best != NAME_EQUALS && !texts_have(search.names, each->name))
                name_search_offer(
                    &search, each->name,
                    numbered && number == each->number ? search.key : name_key(each->name), each);
    return search;
}

/* The odds play one target without the others, any of whom may have it. */
static bool any_target_had(const Run *run, const AfflictionChoice *choice, const char *typed)
{
    EACH_ITEM (const Id, id, run->invocation->targets) {
        const Character *who = campaign_character(run->before, *id);
        if (!who)
            return true;
        NameSearch search = search_for(run->before, who, choice, typed);
        name_search_finish(&search, NULL);
        if (search.best != NAME_DIFFERS)
            return true;
    }
    return false;
}

Affliction *affliction_choose(Run *run, const Character *who, const AfflictionChoice *choice)
{
    const char *typed = arg_text(run, "name");
    NameSearch search = search_for(run->campaign, who, choice, typed);
    Affliction *found = name_search_choose(&search, run, "name");
    if (found)
        return found;

    g_autoptr(GPtrArray) names = g_ptr_array_new();
    affliction_suggest(run->campaign, who, choice, names);
    if (any_target_had(run, choice, typed))
        tell(run, who, EVENT_ASIDE, "%s no such %s", choice->verb, choice->noun);
    else
        refuse_argument(run, "name", "%s %s no %s \"%s\"%s", who->name, choice->verb, choice->noun,
                        text_excerpt(typed), text_hint(typed, names));
    return NULL;
}

void affliction_suggest(const Campaign *campaign, const Character *who,
                        const AfflictionChoice *choice, GPtrArray *names)
{
    EACH_CHARACTER (each, campaign)
        for (const RecordType *const *type = choice->types; *type && (!who || each == who); type++)
            EACH_RECORD (Affliction, affliction, campaign, each, *type)
                texts_add_once(names, affliction->name);
}

void affliction_list(const Campaign *campaign, const Character *who, const RecordType *type,
                     cJSON *state)
{
    cJSON *list = cJSON_AddArrayToObject(state, type->table);
    EACH_RECORD (Affliction, affliction, campaign, who, type)
        cJSON_AddItemToArray(list, cJSON_CreateString(affliction->name));
}
