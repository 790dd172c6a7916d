/* roll, random, veil and unveil. */
#include "app/commands/commands.h"

static void roll(Run *run)
{
    int total = roll_amount(run, NULL, "dice", arg_text(run, "dice"));
    tell(run, NULL, EVENT_FACT, "%s comes to %d", arg_text(run, "dice"), total);
    cJSON_AddNumberToObject(run_json(run), "total", total);
}

static void suggest_tables(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                           GPtrArray *texts)
{
    rules_names(campaign->rules, "random", texts);
    EACH_JSON (table, rules_section(campaign->rules, "tables"))
        texts_add_once(texts, table->string);
}

static const char *draw(Run *run, const cJSON *table)
{
    Drawn drawn = table_draw(run, &(Draw){.table = table->string, .name = table->string});
    const cJSON *kind = rules_kind(run->campaign->rules, drawn.name);
    const char *text = json_text(json_text(drawn.entry, "text") ? drawn.entry : kind, "text");

    tell(run, NULL, EVENT_HEADING, "Random %s: %s", table->string, drawn_text(&drawn));
    if (text)
        tell(run, NULL, EVENT_ASIDE, "%s", rules_fill(run->campaign->rules, text));
    if (json_text(table, "give"))
        run_offer(run, text_format("Give %s", drawn_text(&drawn)),
                  text_format("%s %s%s%s", json_text(table, "give"), word_quote(drawn.name),
                              drawn.subject ? " " : "",
                              drawn.subject ? word_quote(drawn.subject) : ""));
    return drawn_text(&drawn);
}

static void random_command(Run *run)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    suggest_tables(run->campaign, NULL, names);
    const char *name =
        arg_text(run, "table") ? text_lower(arg_text(run, "table")) : names->pdata[0];
    if (!texts_have(names, name)) {
        refuse_argument(run, "table", "the %s system has no table called \"%s\"%s",
                        run->campaign->system->name, text_excerpt(name), text_hint(name, names));
        return;
    }
    const cJSON *table = table_find(run->campaign->rules, name);
    json_add_text(run_json(run), "result",
                  table ? draw(run, table) : run->campaign->system->invent(run, name));
}

static void suggest_unveiled(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                             GPtrArray *texts)
{
    EACH_JSON (table, rules_section(campaign->rules, "tables"))
        table_names(campaign, table->string, texts);
}

static void suggest_veiled(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                           GPtrArray *texts)
{
    EACH_RECORD (Veil, veil, campaign, NULL, &veil_type)
        texts_add(texts, veil->entry);
}

/* The name of the unveiled entry that the command names, or NULL after refusing it. */
static const char *named_entry(Run *run)
{
    const char *typed = arg_text(run, "entry");
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    suggest_unveiled(run->campaign, NULL, names);
    EACH_POINTER (const char, name, names)
        if (text_same(name, typed))
            return name;

    refuse_argument(run, "entry", "no table has an entry called \"%s\"%s", text_excerpt(typed),
                    text_hint_or(typed, names, "rule shows the tables"));
    return NULL;
}

static void veil(Run *run)
{
    if (table_veil(run->campaign, arg_text(run, "entry"))) {
        tell(run, NULL, EVENT_ASIDE, "That is veiled already");
        return;
    }
    const char *entry = named_entry(run);
    if (!entry)
        return;
    Veil *added = campaign_add(run->campaign, NULL, &veil_type, NULL);
    added->entry = entry;

    const char *emptied = table_emptied(run->campaign);
    if (emptied)
        refuse_argument(run, "entry", "that would leave the %s table empty; unveil another first",
                        emptied);
    tell(run, NULL, EVENT_FACT, "Veiled, and will not come up: %s", entry);
}

static void unveil(Run *run)
{
    Veil *found = table_veil(run->campaign, arg_text(run, "entry"));
    if (found) {
        campaign_remove(run->campaign, &found->record);
        tell(run, NULL, EVENT_FACT, "Unveiled: %s", found->entry);
    } else if (named_entry(run)) {
        tell(run, NULL, EVENT_ASIDE, "That is not veiled");
    }
}

#define ENTRY_FIELD                                                                                \
    ARG_FIELD("entry", FIELD_TEXT), .label = "Entry", .required = true, .words = true

const Command dice_commands[] = {
    {
        .verb = "roll",
        .title = "Roll dice",
        .summary = "Rolls dice, with no effect on anyone.",
        .example = "roll 2d6+3",
        .topic = "rolls",
        .kind = COMMAND_ROLLS,
        .fields = FIELDS({ARG_FIELD("dice", FIELD_DICE), .label = "Dice", .min = -DICE_TOTAL_MAX,
                          .max = DICE_TOTAL_MAX, .required = true, .words = true}),
        .start = roll,
    },
    {
        .verb = "random",
        .title = "Roll on a table",
        .summary = "Rolls on a table, or on the system's main one, with no effect on anyone.",
        .example = "random",
        .topic = "rolls",
        .kind = COMMAND_ROLLS,
        .fields = FIELDS({ARG_FIELD("table", FIELD_TEXT), .label = "Table",
                          .suggest = suggest_tables, .words = true}),
        .start = random_command,
        .key = 'r',
        .draws = true,
    },
    {
        .verb = "veil",
        .title = "Veil a table entry",
        .summary = "Takes an entry out of every table, for the players' comfort.",
        .example = "veil paranoia",
        .topic = "veils",
        .fields = FIELDS({ENTRY_FIELD, .suggest = suggest_unveiled}),
        .start = veil,
    },
    {
        .verb = "unveil",
        .title = "Unveil a table entry",
        .summary = "Puts a veiled entry back.",
        .example = "unveil paranoia",
        .topic = "veils",
        .fields = FIELDS({ENTRY_FIELD, .suggest = suggest_veiled}),
        .start = unveil,
        .needs = &veil_type,
    },
    {0},
};
