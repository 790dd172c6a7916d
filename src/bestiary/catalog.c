#include "bestiary/catalog.h"

#include "base/each.h"
#include "base/names.h"
#include "base/text.h"

#include <string.h>

struct Catalog {
    GArray *listings;
    GHashTable *keys;
    GStringChunk *texts;
};

/* From best to worst. */
typedef enum Fit { FIT_WHOLE, FIT_START, FIT_WORD, FIT_WITHIN, FIT_NONE } Fit;

Catalog *catalog_new(void)
{
    Catalog *catalog = g_new(Catalog, 1);
    *catalog = (Catalog){
        .listings = g_array_new(FALSE, FALSE, sizeof(Listing)),
        .keys = g_hash_table_new(g_str_hash, g_str_equal),
        .texts = g_string_chunk_new(4096),
    };
    return catalog;
}

void catalog_free(Catalog *catalog)
{
    if (!catalog)
        return;
    g_array_unref(catalog->listings);
    g_hash_table_unref(catalog->keys);
    g_string_chunk_free(catalog->texts);
    g_free(catalog);
}

void catalog_add(Catalog *catalog, Listing listing)
{
    if (g_hash_table_contains(catalog->keys, listing.key))
        return;
    char *key = g_string_chunk_insert(catalog->texts, listing.key);
    g_hash_table_add(catalog->keys, key);
    listing.key = key;
    listing.name = g_string_chunk_insert(catalog->texts, listing.name);
    listing.cr = listing.cr ? g_string_chunk_insert(catalog->texts, listing.cr) : NULL;
    g_array_append_val(catalog->listings, listing);
}

static Fit fit_of(const char *key, const char *typed, char **words)
{
    for (char **word = words; *word; word++)
        if (!strstr(key, *word))
            return FIT_NONE;
    if (g_str_has_prefix(key, typed))
        return g_str_equal(key, typed) ? FIT_WHOLE : FIT_START;
    return name_match(typed, key) == NAME_STARTS ? FIT_WORD : FIT_WITHIN;
}

/* "mum" most likely means Mummy, and not Mummified Gynosphinx. */
static void put_shortest_first(GPtrArray *listings)
{
    Listing **all = (Listing **)listings->pdata;
    guint shortest = 0;
    for (guint i = 1; i < listings->len; i++)
        if (strlen(all[i]->key) < strlen(all[shortest]->key))
            shortest = i;
    if (shortest)
        g_ptr_array_insert(listings, 0, g_ptr_array_remove_index(listings, shortest));
}

GPtrArray *catalog_search(const Catalog *catalog, const char *text, const char *cr)
{
    g_autofree char *typed = name_fold(text ? text : "");
    g_auto(GStrv) words = g_strsplit(typed, " ", 0);
    GPtrArray *found[FIT_NONE];
    for (Fit fit = 0; fit < FIT_NONE; fit++)
        found[fit] = g_ptr_array_new();

    EACH_ITEM (Listing, listing, catalog->listings) {
        Fit fit = fit_of(listing->key, typed, words);
        if (fit != FIT_NONE && (!cr || g_strcmp0(cr, listing->cr) == 0))
            g_ptr_array_add(found[fit], listing);
    }
    for (Fit fit = FIT_WHOLE + 1; fit < FIT_NONE; fit++) {
        if (*typed && !found[FIT_WHOLE]->len)
            put_shortest_first(found[fit]);
        g_ptr_array_extend_and_steal(found[FIT_WHOLE], found[fit]);
    }
    return found[FIT_WHOLE];
}

const char *catalog_nearest(const Catalog *catalog, const char *name)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    EACH_ITEM (const Listing, listing, catalog->listings)
        texts_add(names, listing->name);
    const char *nearest = text_nearest(name, names);
    if (nearest)
        return nearest;
    g_autoptr(GPtrArray) found = catalog_search(catalog, name, NULL);
    return found->len ? text_scratch(((Listing *)found->pdata[0])->name) : NULL;
}
