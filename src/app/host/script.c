/* The whole log as a script. */
#include "app/host/replay.h"

#include "store/creatures.h"

typedef struct Writer {
    const Host *host;
    Workbench *bench;   /* the campaign before the entry in hand */
    Campaign *replayed; /* the same as the script has made it, among entries of an older format */
    GHashTable *creatures; /* the keys of those that the script has put in the bestiary */
    GString *script;
    GPtrArray *unfaithful;
} Writer;

/* An older campaign began without the settings that a later format brought, and has other values
 * for them than a new one. So the script always says which. */
static void write_settings(GString *script, const Record *options)
{
    if (options && options->type->since)
        EACH_FIELD (field, options->type->fields)
            g_string_append_printf(script, "set %s=%s\n", field->name,
                                   word_quote(field_format(field, record_get(options, field))));
}

/* Takes the bench past the entry, and returns whether its command does the same. An old entry is
 * tried on what the script has made so far, since the newer fields of that may sway it. */
static bool try_entry(Writer *self, const Entry *entry)
{
    const Host *host = self->host;
    g_autoptr(Campaign) made = g_steal_pointer(&self->replayed);
    g_autoptr(Campaign) before = replay_assemble(host, self->bench);
    replay_on_bench(host, self->bench, entry, FORWARD);
    g_autoptr(Campaign) after = replay_assemble(host, self->bench);

    bool is_older = entry->format < FORMAT;
    Campaign *start = made && is_older ? made : before;
    g_autoptr(Entry) again = after ? replay_faithfully(host, entry, start, after) : NULL;
    if (again && is_older) {
        start->counters.last_id = again->last_id;
        self->replayed = changes_apply(start, again->changes, FORWARD, NULL);
    }
    return again != NULL;
}

/* Whether it removes a creature that an amendment has left unwritten. */
static bool removes_nothing(Writer *self, const Entry *entry)
{
    g_auto(GStrv) lines =
        g_strsplit(creatures_are_script(entry->script) ? entry->script : "", "\n", 0);
    for (char **line = lines; *line; line++) {
        g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
        const char *removed = creature_removed_by(*line);
        g_autoptr(Creature) creature = removed ? NULL : creature_from_line(*line, NULL);
        if (creature)
            g_hash_table_add(self->creatures, name_fold(creature->name));
        if (removed && !g_hash_table_remove(self->creatures, name_key(removed)))
            return true;
    }
    return false;
}

/* A roll may have lost its table to an undo. It changed nothing, so it becomes a comment. */
static void write_entry(Writer *self, const Entry *entry)
{
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    bool is_comment = false;
    if (replay_is_aside(self->host, entry)) {
        is_comment = !try_entry(self, entry);
    } else if (entry->of_this_release) {
        g_clear_pointer(&self->replayed, campaign_free);
        replay_on_bench(self->host, self->bench, entry, FORWARD);
        is_comment = removes_nothing(self, entry);
    } else if (!try_entry(self, entry)) {
        char *number = g_strdup_printf("%" G_GINT64_FORMAT, entry->id);
        g_ptr_array_add(self->unfaithful, number);
        g_string_append_printf(
            self->script,
            "# Entry %s was played under other rules, and will not replay as it was saved:\n",
            number);
    }
    g_string_append_printf(self->script, "%s%s\n", is_comment ? "# " : "", entry->script);
}

const char *replay_write_script(const Host *host, GPtrArray *unfaithful)
{
    g_autoptr(Campaign) start = replay_rewind(host, 1);
    if (!start)
        return NULL;
    g_autoptr(GString) script = g_string_new(NULL);
    g_string_printf(script,
                    "# To replay this campaign with dread " DREAD_VERSION ":\n"
                    "#   dread NEW-CAMPAIGN --new --system %s -f THIS-FILE\n",
                    start->system->name);
    write_settings(script, start->options);

    g_autoptr(Workbench) bench = workbench_new(start);
    g_autoptr(GHashTable) creatures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Writer self = {host, bench, NULL, creatures, script, unfaithful};
    g_auto(Cursor) cursor = cursor_open(host->store, 1, FORWARD, "Writing the script");
    for (const Entry *entry; (entry = cursor_next(&cursor));)
        write_entry(&self, entry);
    campaign_free(self.replayed);
    return store_ok(host->store, NULL) ? text_scratch_string(g_steal_pointer(&script)) : NULL;
}
