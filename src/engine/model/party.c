#include "engine/model/party.h"

#include <string.h>

bool party_includes(const Character *who)
{
    return (!who->npc || who->follows) && !who->away && !who->dead;
}

NameSearch name_search(const char *typed)
{
    return (NameSearch){.typed = typed, .key = name_key(typed), .names = g_ptr_array_new()};
}

void name_search_offer(NameSearch *search, const char *name, const char *key, void *candidate)
{
    NameMatch match = name_match(search->key, key);
    if (match == NAME_DIFFERS || match < search->best)
        return;
    if (match > search->best)
        g_ptr_array_set_size(search->names, 0);
    search->best = match;
    search->found = candidate;
    texts_add(search->names, name);
}

void *name_search_finish(NameSearch *search, GError **error)
{
    enum { NAMES_LISTED = 8 };
    g_autoptr(GPtrArray) names = g_steal_pointer(&search->names);
    if (names->len <= 1)
        return search->found;
    if (names->len > NAMES_LISTED) {
        g_ptr_array_set_size(names, NAMES_LISTED);
        texts_add(names, "others");
    }
    error_input(error, "%s could be %s; type more of the name", text_excerpt(search->typed),
                texts_or(names));
    return NULL;
}

Character *party_named(const Campaign *campaign, const char *name)
{
    const char *key = name_key(name);
    EACH_POINTER (Character, who, campaign->characters)
        if (g_str_equal(who->key, key))
            return who;
    EACH_POINTER (Character, foe, campaign->foes)
        if (g_str_equal(foe->key, key))
            return foe;
    return NULL;
}

static void refuse_name(const Campaign *campaign, const char *name, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    EACH_FIGHTER (who, campaign)
        texts_add(names, who->name);

    error_input(error, "no character is called %s%s", *name ? text_excerpt(name) : "\"\"",
                text_hint_or(name, names, names->len ? "show lists them" : "add one first"));
}

Character *party_find(const Campaign *campaign, const char *name, GError **error)
{
    Character *named = party_named(campaign, name);
    if (named)
        return named;
    NameSearch search = name_search(name);
    EACH_CHARACTER (who, campaign)
        name_search_offer(&search, who->name, who->key, who);
    if (search.best == NAME_DIFFERS)
        EACH_FOE (foe, campaign)
            name_search_offer(&search, foe->name, foe->key, foe);
    if (search.best == NAME_DIFFERS)
        refuse_name(campaign, name, error);
    return name_search_finish(&search, error);
}

int party_name_number(const char *name, const char **stem)
{
    enum { NUMBER_MAX = 999999 };
    const char *space = strrchr(name, ' ');
    const char *end = space ? space + 1 : "";
    int64_t number = text_take_digits(&end);
    bool numbered = !*end && number > 0 && number <= NUMBER_MAX;
    *stem = numbered ? text_between(name, space) : name;
    return numbered ? (int)number : 0;
}

const char *party_free_name(const Campaign *campaign, const char *name, bool numbered)
{
    const char *stem;
    bool has_number = party_name_number(name, &stem) > 0;
    if (has_number && !numbered && !party_named(campaign, name))
        return name;

    const char *key = name_key(stem);
    int highest = 0;
    EACH_FIGHTER (who, campaign) {
        const char *other = "";
        int number = g_str_has_prefix(who->key, key) ? party_name_number(who->key, &other) : 0;
        if (g_str_equal(other, key))
            highest = MAX(highest, MAX(number, 1));
    }
    return highest || numbered ? text_format("%s %d", stem, highest + 1) : name;
}
