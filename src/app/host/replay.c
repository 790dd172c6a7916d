#include "app/host/replay.h"

#include "app/host/entry.h"
#include "engine/dice/given.h"
#include "engine/play/play.h"

#include <string.h>

static void call_damage(const Host *host, const GError *fault)
{
    if (fault)
        store_fail(host->store, "the campaign's file is damaged: %s", fault->message);
}

void replay_on_bench(const Host *host, Workbench *bench, const Entry *entry, Direction direction)
{
    g_autoptr(GError) fault = NULL;
    workbench_apply(bench, entry->changes, direction, &fault);
    call_damage(host, fault);
}

Campaign *replay_assemble(const Host *host, const Workbench *bench)
{
    g_autoptr(GError) fault = NULL;
    Campaign *campaign = store_ok(host->store, NULL) ? workbench_assemble(bench, &fault) : NULL;
    call_damage(host, fault);
    return campaign;
}

Campaign *replay_apply(const Host *host, const Campaign *before, const Entry *entry)
{
    Campaign counted = *before;
    counted.counters.last_id = MAX(before->counters.last_id, entry->last_id);
    g_autoptr(Workbench) bench = workbench_new(&counted);
    replay_on_bench(host, bench, entry, FORWARD);
    return replay_assemble(host, bench);
}

void replay_changes(const Host *host, Workbench *bench, int64_t from, Direction direction)
{
    const char *doing = direction == FORWARD ? "Going on through the log" : "Going back in the log";
    g_auto(Cursor) cursor = cursor_open(host->store, from, direction, doing);
    for (const Entry *entry; (entry = cursor_next(&cursor));)
        replay_on_bench(host, bench, entry, direction);
}

Campaign *replay_rewind(const Host *host, int64_t entry)
{
    g_autoptr(Workbench) bench = workbench_new(host->campaign);
    replay_changes(host, bench, entry, BACKWARD);
    return replay_assemble(host, bench);
}

Run *replay_script(const Host *host, const Cast *cast, const Campaign *now, const char *script,
                   const DiceSource *source)
{
    Run *run = run_new(now, host->commands, source);
    run->host = host;
    g_auto(GStrv) lines = g_strsplit(script, "\n", 0);
    for (char **line = lines; *line && !run_refused(run) && !run_asks(run); line++)
        run_play(run, cast ? recast_line(run, cast, *line) : *line);
    return run;
}

/* Only playing it through shows what those whom it adds are called, and so whose its rolls are. */
Run *replay_entry(const Host *host, Cast cast, const Campaign *now, const Entry *entry,
                  const DiceSource *source)
{
    DiceSource freely = *source;
    freely.mode = ROLL_FREELY;
    g_autoptr(Run) run = replay_script(host, &cast, now, entry->script, &freely);
    cast.own = entry_newcomers(run, entry);
    if (!cast.own->len && source->mode == ROLL_FREELY)
        return g_steal_pointer(&run);
    return replay_script(host, &cast, now, entry->script, source);
}

Entry *replay_faithfully(const Host *host, const Entry *entry, const Campaign *before,
                         const Campaign *after)
{
    g_autoptr(Run) run =
        replay_script(host, NULL, before, entry->script, &(DiceSource){.mode = ROLL_STRICTLY});
    g_autoptr(Entry) again = entry_of_run(run, entry);
    if (!again)
        return NULL;
    g_autoptr(GArray) differences = changes_between(after, run->campaign);
    EACH_ITEM (const Change, change, differences)
        if (!change_is_newer(change, entry->format))
            return NULL;
    return g_steal_pointer(&again);
}

static Record *record_with_id(const GPtrArray *records, Id id)
{
    EACH_POINTER (Record, record, records)
        if (record->id == id)
            return record;
    return NULL;
}

void replay_drop_extras(Campaign *campaign, const Campaign *saved, const Campaign *replayed)
{
    g_autoptr(GArray) extras = changes_between(saved, replayed);
    g_autoptr(GPtrArray) records = campaign_records(campaign);
    EACH_ITEM (const Change, extra, extras) {
        Record *record = extra->after ? record_with_id(records, extra->after->id) : NULL;
        if (!record || record->type != extra->after->type)
            continue;
        if (!extra->before && record_equal(record, extra->after))
            campaign_remove(campaign, record);
        EACH_FIELD (field, record->type->fields)
            if (extra->before && record_same_field(record, extra->after, field))
                record_set(record, field, record_get(extra->before, field));
    }
}

static Invocation *read_line(const Host *host, const char *line)
{
    return invocation_read(host->commands, host->campaign->system, line, NULL);
}

/* The labels, such as "Ana.will", of the rolls that a run took from its line or leaves open. */
static GHashTable *labels_given(const Run *run, const char *rolled)
{
    GHashTable *labels = g_hash_table_new(g_str_hash, g_str_equal);
    EACH_ITEM (const Roll, roll, run_rolls(run))
        if (roll->origin == ORIGIN_GIVEN || strstr(rolled, text_format(" %s=*", roll->key.name)))
            g_hash_table_add(labels, (char *)given_label(roll->who, roll->key.name));
    return labels;
}

/* Appends the entry's rolls for which the line has none, and returns their labels. */
static GHashTable *offer_dice(GString *line, const char *stored, const char *rolled,
                              const Run *alone)
{
    g_autoptr(GHashTable) given = labels_given(alone, rolled);
    g_autoptr(GArray) words = words_split(stored);
    GHashTable *offered = g_hash_table_new(g_str_hash, g_str_equal);
    EACH_ITEM (const Word, word, words) {
        Word left = *word;
        Word values;
        word_cut(*word, '=', &left, &values);
        const char *label = word_typed(left);
        if (!g_hash_table_contains(given, label) && !strstr(rolled, text_format(" %s=", label))) {
            g_string_append_printf(line, " %s", word_typed(*word));
            g_hash_table_add(offered, (char *)label);
        }
    }
    return offered;
}

/* Only playing it shows which of the entry's dice the line lacks, and which of those still fit. */
const char *replay_keep_dice(const Host *host, const Entry *entry, const Campaign *before,
                             const char *line, const DiceSource *source)
{
    g_autoptr(Invocation) old = read_line(host, entry->script);
    g_autoptr(Invocation) typed = read_line(host, line);
    if (!old || !old->rolled || !typed || !g_str_equal(old->command->verb, typed->command->verb))
        return line;

    const char *head = typed->rolled ? line : text_format("%s rolled", line);
    DiceSource loosely = {.mode = ROLL_FREELY, .lenient = true};
    g_autoptr(Run) alone = replay_script(host, NULL, before, line, &loosely);
    g_autoptr(GString) merged = g_string_new(head);
    g_autoptr(GHashTable) offered =
        offer_dice(merged, old->rolled, text_if(" %s", typed->rolled), alone);

    loosely.answers = source->answers;
    g_autoptr(Run) run = replay_script(host, NULL, before, merged->str, &loosely);
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(Roll));
    EACH_ITEM (Roll, roll, run_rolls(run)) {
        roll->origin = roll->origin == ORIGIN_GIVEN ? ORIGIN_GIVEN : ORIGIN_OPEN;
        if (g_hash_table_contains(offered, given_label(roll->who, roll->key.name)))
            g_array_append_val(kept, *roll);
    }
    const char *rolls = given_text(kept, 0);
    return *rolls ? text_format("%s %s", head, rolls) : line;
}

bool replay_is_aside(const Host *host, const Entry *entry)
{
    g_autoptr(Invocation) invocation = read_line(host, entry->script);
    return invocation && invocation->command->kind == COMMAND_ROLLS;
}
