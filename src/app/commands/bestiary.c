/* bestiary and creature. */
#include "app/commands/bestiary.h"

Creature *bestiary_require(Run *run, const char *argument)
{
    const char *name = arg_text(run, argument);
    Creature *creature = creatures_find(run->host->store, name);
    g_autoptr(Catalog) catalog = creature ? NULL : creatures_catalog(run->host->store);
    if (!catalog)
        return creature;
    const char *nearest = catalog_nearest(catalog, name);
    refuse_argument(run, argument, "the bestiary has no \"%s\"; %s", text_excerpt(name),
                    nearest ? text_format("did you mean %s?", nearest)
                            : "bestiary lists its entries");
    return NULL;
}

bool bestiary_has_room(Run *run, const GPtrArray *names)
{
    GError *error = NULL;
    if (!creatures_fit(run->host->store, names, &error))
        refuse_error(run, NULL, error);
    return !run_refused(run);
}

static void require_room(Run *run, const char *name)
{
    g_autoptr(Creature) known = creatures_find(run->host->store, name);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    texts_add(names, name);
    if (!known || !known->own)
        bestiary_has_room(run, names);
}

static const char *value_fault(const Field *field, const char *text)
{
    g_autoptr(Dice) dice = field->or_dice ? dice_parse(text, NULL) : NULL;
    g_autoptr(GError) error = NULL;
    Value value;
    if (dice && dice_lowest(dice) >= field_min(field) && dice_highest(dice) <= field_max(field))
        return NULL;
    return field_parse(field, text, &value, &error) ? NULL : text_scratch(error->message);
}

const char *bestiary_field_fault(const Run *run, const CreatureField *given)
{
    const System *system = run->campaign->system;
    g_autoptr(GPtrArray) fields = foe_fields(system);
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    EACH_POINTER (const Field, field, fields) {
        if (g_str_equal(field->name, given->key))
            return value_fault(field, given->value);
        texts_add(keys, field->name);
    }
    return text_format("in the %s system, a foe has no key \"%s\"%s", system->name,
                       text_excerpt(given->key), text_hint_or(given->key, keys, "see help foe"));
}

const char *bestiary_ability_fault(const Run *run, const CreatureAbility *ability)
{
    g_auto(Refusal) refusal = {0};
    prepared_check(run->commands, run->campaign,
                   prepared_parse(ability->name, ability->command).line, &refusal);
    return text_scratch(refusal.message);
}

/* "Mummy, CR 5". */
static const char *title_of(const Creature *creature)
{
    return text_format("%s%s", creature->name, text_if(", CR %s", creature->cr));
}

void bestiary_tell(Run *run, const Creature *creature)
{
    const char *numbers = creature_numbers(creature);
    const char *notes = creature_field(creature, "notes");
    tell(run, NULL, EVENT_HEADING, "%s%s", title_of(creature), text_if(" (%s)", creature->source));
    if (*numbers)
        tell(run, NULL, EVENT_FACT, "%s", numbers);
    if (notes)
        tell(run, NULL, EVENT_ASIDE, "%s", notes);
    EACH_ITEM (const CreatureAbility, ability, creature->abilities) {
        tell(run, NULL, EVENT_FACT, "%s%s: %s", text_capital(ability->name),
             text_if(" (%s)", ability->when), ability->command);
        if (ability->note)
            tell(run, NULL, EVENT_ASIDE, "%s", ability->note);
    }
}

/* "Mummy, CR 5: despair, mummy rot". */
static void tell_briefly(Run *run, const Creature *creature)
{
    g_autoptr(GString) names = g_string_new(NULL);
    EACH_ITEM (const CreatureAbility, ability, creature->abilities)
        text_append_item(names, ", ", "%s", ability->name);
    tell(run, NULL, EVENT_FACT, "%s%s", title_of(creature), text_if(": %s", names->str));
}

static void tell_none(Run *run, const Catalog *catalog, const char *text, const char *cr)
{
    const char *nearest = text ? catalog_nearest(catalog, text) : NULL;
    if (!text && !cr)
        tell(run, NULL, EVENT_ASIDE, "The bestiary is empty; import FILE into=bestiary fills it");
    else
        tell(run, NULL, EVENT_ASIDE, "The bestiary has nothing%s%s%s",
             text ? text_format(" like \"%s\"", text_excerpt(text)) : "", text_if(" of CR %s", cr),
             text_if("; the nearest is %s", nearest));
}

static void list_matches(Run *run, const char *text, const char *cr, cJSON *list)
{
    g_autoptr(Catalog) catalog = creatures_catalog(run->host->store);
    if (!catalog)
        return;
    g_autoptr(GPtrArray) found = catalog_search(catalog, text, cr);
    if (!found->len)
        tell_none(run, catalog, text, cr);
    EACH_POINTER (const Listing, listing, found) {
        g_autoptr(Creature) creature = creatures_find(run->host->store, listing->name);
        if (!creature)
            continue;
        (found->len == 1 ? bestiary_tell : tell_briefly)(run, creature);
        cJSON_AddItemToArray(list, creature_to_json(creature));
    }
}

static void search(Run *run)
{
    const char *text = arg_text(run, "text");
    const char *cr = arg_text(run, "cr");
    GError *error = NULL;
    if (cr && !(cr = creature_rating(cr, &error))) {
        refuse_error(run, "cr", error);
        return;
    }
    cJSON *list = cJSON_AddArrayToObject(run_json(run), "creatures");
    g_autoptr(Creature) exact = text ? creatures_find(run->host->store, text) : NULL;
    if (exact && (!cr || text_same(cr, exact->cr))) {
        bestiary_tell(run, exact);
        cJSON_AddItemToArray(list, creature_to_json(exact));
    } else {
        list_matches(run, text, cr, list);
    }
}

/* While the log is played again, the file has the bestiary as it is at the end, and not as it was
 * at that entry. So it is asked only about a line that the GM gives now. */
static bool is_given_now(const Run *run)
{
    return run->host->reply->command == run->invocation->command;
}

static void check_creature(Run *run, const Creature *creature)
{
    EACH_ITEM (const CreatureField, field, creature->fields) {
        const char *fault = bestiary_field_fault(run, field);
        if (fault)
            refuse_argument(run, "keys", "%s", fault);
    }
    EACH_ITEM (const CreatureAbility, ability, creature->abilities) {
        const char *fault = bestiary_ability_fault(run, ability);
        if (fault)
            refuse_argument(run, "keys", "%s: %s", text_excerpt(ability->name), fault);
    }
}

static void write_creature(Run *run)
{
    GError *error = NULL;
    g_autoptr(Creature) creature =
        creature_from_line(invocation_line(run->invocation, false), &error);
    if (!creature) {
        refuse_error(run, NULL, error);
        return;
    }
    check_creature(run, creature);
    if (is_given_now(run))
        require_room(run, creature->name);
    tell(run, NULL, EVENT_FACT, "Written in the bestiary: %s", title_of(creature));
}

static void remove_creature(Run *run)
{
    g_autoptr(Creature) known = is_given_now(run) ? bestiary_require(run, "name") : NULL;
    if (known && !known->own)
        refuse_argument(run, "name", "%s is built in; only your own entries can be removed",
                        known->name);
    tell(run, NULL, EVENT_FACT, "No longer in your bestiary: %s",
         known ? known->name : arg_text(run, "name"));
}

void bestiary_change_ability(Run *run, Creature *entry)
{
    const char *name = arg_text(run, "name");
    Preparation parsed = prepared_parse(name, arg_text_or(run, "command", ""));
    CreatureAbility ability = {name, arg_given(run, "command") ? parsed.line : NULL, parsed.when,
                               .note = parsed.note};
    const char *fault = ability.command ? bestiary_ability_fault(run, &ability) : NULL;
    if (fault)
        refuse_argument(run, "command", "%s", fault);
    else if (!ability.command && !creature_ability(entry, name))
        refuse_argument(run, "name", "the entry %s has no ability called \"%s\"", entry->name,
                        text_excerpt(name));
    creature_set_ability(entry, ability);
    require_room(run, entry->name);
    run_play(run, text_scratch_take(creature_to_line(entry)));
}

#define CREATURE_FIELD NAME_FIELD, .required = true, .words = true
#define CR_TEXT_FIELD KEY_FIELD("cr", FIELD_TEXT), .label = "CR", .help = "5, 1/2"

const Command bestiary_commands[] = {
    {
        .verb = "bestiary",
        .title = "Search the bestiary",
        .summary = "Finds creatures by name or challenge rating; a whole name gives that one.",
        .example = "bestiary ghoul",
        .kind = COMMAND_TELLS,
        .fields = FIELDS({ARG_FIELD("text", FIELD_TEXT), .label = "Name", .help = "or a part of it",
                          .words = true},
                         {CR_TEXT_FIELD}),
        .start = search,
    },
    {
        .verb = "creature",
        .title = "Write a creature in the bestiary",
        .summary = "Writes one entry of your own bestiary whole, with the keys of foe.",
        .example = "creature \"Bog Wight\" cr=3 hp=26 ac=15 init=1",
        .fields = FIELDS({CREATURE_FIELD}, {CR_TEXT_FIELD},
                         {KEY_FIELD("source", FIELD_TEXT), .label = "Source",
                          .help = "its book and page", .max = 200, .more = true},
                         {ARG_FIELD("keys", FIELD_PAIRS), .label = "Keys", .help = "key=value…"}),
        .start = write_creature,
        .hosted = true,
    },
    {
        .verb = "creature",
        .title = "Remove a creature from the bestiary",
        .summary = "Removes one entry of your own bestiary. Foes on stage keep their copies.",
        .example = "creature \"Bog Wight\" remove",
        .fields = FIELDS({CREATURE_FIELD}, {WORD_FIELD("remove")}),
        .start = remove_creature,
        .hosted = true,
    },
    {0},
};
