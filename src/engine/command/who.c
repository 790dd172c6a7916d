#include "engine/command/who.h"

#include <string.h>

/* Adds those whom one part of a WHO names to a set, and returns that part in full; or NULL. */
static const char *gather(const Campaign *campaign, Word part, GHashTable *named, GError **error)
{
    bool party = word_is(part, "party");
    if (party || (word_is(part, "foes") && !party_named(campaign, "foes"))) {
        EACH_FIGHTER (who, campaign)
            if (party ? party_includes(who) : who->foe && character_is_able(who))
                g_hash_table_add(named, who);
        return party ? "party" : "foes";
    }
    if (!part.length) {
        error_input(error, "a name is missing; join names with commas, as in Ana,Bram");
        return NULL;
    }
    Character *found = party_find(campaign, word_text(part), error);
    if (found)
        g_hash_table_add(named, found);
    return found ? word_quote(found->name) : NULL;
}

GArray *party_resolve(const Campaign *campaign, const char *who, const char **written,
                      GError **error)
{
    g_autoptr(GArray) parts = word_parts(word_of(who), ',');
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    g_autoptr(GString) in_full = g_string_new(NULL);
    EACH_ITEM (const Word, word, parts) {
        const char *text = gather(campaign, *word, named, error);
        if (!text)
            return NULL;
        text_append_item(in_full, ",", "%s", text);
    }

    GArray *ids = g_array_new(FALSE, FALSE, sizeof(Id));
    EACH_FIGHTER (each, campaign)
        if (g_hash_table_contains(named, each))
            g_array_append_val(ids, each->record.id);
    if (written)
        *written = text_scratch(in_full->str);
    return ids;
}

static bool has_word(const char *key, const char *word)
{
    g_auto(GStrv) words = g_strsplit_set(key, " -()\"", 0);
    return g_strv_contains((const char *const *)words, word);
}

static void add_numbered(GPtrArray *found, const Campaign *campaign, const char *key)
{
    EACH_FOE (foe, campaign) {
        const char *stem;
        if (party_name_number(foe->key, &stem) && g_str_equal(stem, key))
            g_ptr_array_add(found, foe);
    }
}

static bool add_by_word(GPtrArray *found, const Campaign *campaign, const char *name,
                        GError **error)
{
    NameSearch search = name_search(name);
    EACH_CHARACTER (who, campaign)
        if (has_word(who->key, search.key))
            name_search_offer(&search, who->name, who->key, who);
    Character *one = name_search_finish(&search, error);
    if (one)
        g_ptr_array_add(found, one);
    return one || search.best == NAME_DIFFERS;
}

static bool check_fits_nobody(const Campaign *campaign, const char *name, GError **error)
{
    const char *key = name_key(name);
    EACH_FIGHTER (who, campaign)
        if (name_match(key, who->key))
            return error_input(error, "%s could be %s, or a new foe; type %s, or %s for the foe",
                               text_excerpt(name), who->name, word_quote(who->name),
                               word_enquote(text_excerpt(name)));
    return true;
}

GPtrArray *who_fights(const Campaign *campaign, Word name, GError **error)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    const char *text = word_text(name);
    Character *named = party_named(campaign, text);
    bool literal = word_is_quoted(name);

    /* A name with a space has to be quoted, even where it means several. */
    if (named)
        g_ptr_array_add(found, named);
    else if (!literal || strchr(text, ' '))
        add_numbered(found, campaign, name_key(text));
    if (!found->len && !literal &&
        (!add_by_word(found, campaign, text, error) ||
         (!found->len && !check_fits_nobody(campaign, text, error))))
        return NULL;
    return g_steal_pointer(&found);
}
