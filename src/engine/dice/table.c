#include "engine/dice/table.h"

#include "engine/dice/roller.h"

bool table_refuse_veiled(Run *run, const char *entry)
{
    const Veil *veil = table_veil(run->campaign, entry);
    if (veil)
        refuse(run, "%s is veiled in this campaign; choose something else, or unveil it",
               veil->entry);
    return veil;
}

const cJSON *table_entry_named(Run *run, const char *table, const char *argument)
{
    const Campaign *campaign = run->campaign;
    const char *name = arg_text(run, argument);
    const cJSON *entry = table_entry(campaign->rules, table, name);
    if (entry)
        return table_refuse_veiled(run, name) ? NULL : entry;

    g_autoptr(GPtrArray) names = g_ptr_array_new();
    table_names(campaign, table, names);
    refuse_argument(run, argument, "the %s system's %s table has no \"%s\"%s",
                    campaign->system->name, table, text_excerpt(name),
                    text_hint_or(name, names, text_format("see rule %s", table)));
    return NULL;
}

/* One throw of a table's die. */
typedef struct Lookup {
    const Campaign *campaign;
    const cJSON *table;
    int die;
    int modifier;
} Lookup;

/* A total beyond either end gives the entry at that end. */
static const cJSON *entry_at(const Lookup *lookup, int face)
{
    const cJSON *entry = json_member(lookup->table, "entries")->child;
    while (entry->next && face + lookup->modifier > json_int(entry, "to", 0))
        entry = entry->next;
    return entry;
}

static int grade_face(const void *context, int face)
{
    const Lookup *lookup = context;
    const cJSON *entry = entry_at(lookup, face);
    return table_veil(lookup->campaign, json_text(entry, "name")) ? GRADE_NEVER
                                                                  : json_int(entry, "from", 0);
}

static bool reaches_any(const Lookup *lookup)
{
    for (int face = 1; face <= lookup->die; face++)
        if (grade_face(lookup, face) != GRADE_NEVER)
            return true;
    return false;
}

static const cJSON *entry_for(const Lookup *lookup, const Throw *thrown)
{
    return thrown->entry
               ? table_entry(lookup->campaign->rules, lookup->table->string, thrown->entry)
               : entry_at(lookup, thrown->value);
}

static const char *fit_entry(const void *context, Throw *thrown)
{
    const Lookup *lookup = context;
    const cJSON *entry = entry_for(lookup, thrown);
    if (!entry) {
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        table_names(lookup->campaign, lookup->table->string, names);
        return text_format("the table has no such entry%s", text_hint(thrown->entry, names));
    }
    if (table_veil(lookup->campaign, json_text(entry, "name")))
        return text_format("%s is veiled in this campaign; roll again", json_text(entry, "name"));
    if (thrown->entry)
        *thrown = (Throw){.value = json_int(entry, "from", 0), .entry = json_text(entry, "name")};
    return NULL;
}

static const cJSON *draw_entry(Run *run, const Draw *draw, bool subject)
{
    const cJSON *table = table_find(run->campaign->rules, draw->table);
    int own_die = json_int(table, "die", 1);
    const char *own_name = json_text(table, "roll") ? json_text(table, "roll") : table->string;

    /* Veils may hide all that a modified roll can reach, but never all that the plain one can. */
    Lookup lookup = {run->campaign, table, draw->die ? draw->die : own_die, draw->modifier};
    while (!reaches_any(&lookup)) {
        if (lookup.modifier)
            lookup.modifier -= lookup.modifier > 0 ? 1 : -1;
        else
            lookup.die = own_die;
    }

    Need need = {
        .who = draw->who,
        .name = draw->name ? draw->name : own_name,
        .term = {.count = 1, .sides = lookup.die},
        .grade = grade_face,
        .fit_entry = fit_entry,
        .context = &lookup,
        .table = table->string,
        .in_hand = draw->in_hand,
        .secret = draw->secret,
        .subject = subject,
        .review = draw->review,
        .unseen = draw->unseen,
    };
    Throw thrown = roller_take(run, &need);
    return entry_for(&lookup, &thrown);
}

Drawn table_draw(Run *run, const Draw *draw)
{
    guint first_roll = run_rolls(run)->len;
    Drawn drawn = {.entry = draw_entry(run, draw, false)};

    Draw follow_up = {
        .who = draw->who, .secret = draw->secret, .review = draw->review, .unseen = draw->unseen};
    if (json_text(drawn.entry, "then")) {
        follow_up.table = json_text(drawn.entry, "then");
        drawn.entry = draw_entry(run, &follow_up, false);
    } else if (json_text(drawn.entry, "subject")) {
        follow_up.table = json_text(drawn.entry, "subject");
        drawn.subject = json_text(draw_entry(run, &follow_up, true), "name");
    }
    drawn.name = json_text(drawn.entry, "name");

    if (draw->review && run_asks(run))
        roller_show_review(run, first_roll, drawn_text(&drawn));
    return drawn;
}

const char *drawn_text(const Drawn *drawn)
{
    return drawn->subject ? text_format("%s: %s", drawn->name, drawn->subject) : drawn->name;
}

const cJSON *table_choose(Run *run, const Draw *draw, const char *argument)
{
    return arg_text(run, argument) ? table_entry_named(run, draw->table, argument)
                                   : table_draw(run, draw).entry;
}

const char *table_entry_text(const cJSON *entry)
{
    const char *text = json_text(entry, "text");
    return text && *text ? text_scratch(text) : NULL;
}
