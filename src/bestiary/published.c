#include "bestiary/published.h"

#include "base/built_in.h"
#include "base/names.h"
#include "base/scratch.h"
#include "engine/system.h"

/* The list of its creatures, which lasts until another system's is asked for; or NULL. */
static const cJSON *entries_of(const System *system)
{
    static const char *text_read;
    static cJSON *bestiary;
    const char *text = built_in_text(text_format("data/bestiary-%s.json", system->name));
    if (text != text_read) {
        cJSON_Delete(bestiary);
        bestiary = text ? json_parse(text, NULL) : NULL;
        text_read = text;
    }
    return json_member(bestiary, "creatures");
}

Creature *published_find(const System *system, const char *name)
{
    const char *wanted = name_key(name);
    EACH_JSON (entry, entries_of(system))
        if (g_str_equal(name_key(json_text(entry, "name")), wanted))
            return creature_from_json(entry);
    return NULL;
}

void published_list(const System *system, Catalog *catalog)
{
    EACH_JSON (entry, entries_of(system)) {
        const char *name = json_text(entry, "name");
        const char *cr = json_text(entry, "cr");
        catalog_add(catalog,
                    (Listing){name, name_key(name),
                              cr ? cr : text_format("%d", json_int(entry, "cr", 0)), .own = false});
    }
}
