/* foe and hp. */
#include "app/commands/bestiary.h"
#include "engine/time/combat.h"
#include "engine/time/initiative.h"

static void refuse_key(Run *run, const char *key)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    EACH_ITEM (const Argument, argument, run->invocation->arguments)
        if (argument->field->key)
            texts_add(keys, argument->field->name);
    refuse_argument(run, "abilities", "in the %s system, a foe has no key \"%s\"%s",
                    run->campaign->system->name, text_excerpt(key),
                    text_hint_or(key, keys, "see help foe"));
}

/* Each is ability="NAME COMMAND", as the log has a foe whole. */
static void give_abilities(Run *run, Character *foe)
{
    g_autoptr(GArray) pairs = words_split(arg_text_or(run, "abilities", ""));
    for (guint i = 0; i < pairs->len && !run_refused(run); i++) {
        Word key = g_array_index(pairs, Word, i);
        Word value;
        if (!word_cut(key, '=', &key, &value) || !word_is(key, "ability")) {
            refuse_key(run, word_text(key));
            return;
        }
        g_autoptr(GArray) words = words_split(word_text(value));
        if (words->len < 2)
            refuse_argument(run, "abilities", "ability= needs a name and then a command");
        else
            prepared_keep(run, foe, word_text(g_array_index(words, Word, 0)),
                          g_array_index(words, Word, 1).start, "abilities");
    }
}

/* What it does at first sight is offered. */
static void tell_arrival(Run *run, const Character *foe)
{
    tell(run, foe, EVENT_FACT, "comes on stage%s",
         foe->hp == NONE ? "" : text_format(", with %s", text_count(foe->hp, "hit point")));

    EACH_RECORD (Prepared, ability, run->campaign, foe, &prepared_type)
        if (ability->when && !foe->away && g_str_has_prefix(text_lower(ability->when), "sight"))
            run_offer(run,
                      text_format("Does the party see %s? Use its %s", foe->name, ability->name),
                      text_format("use %s party by=%s", word_quote(ability->name),
                                  word_quote(foe->name)));
}

static void bring_whole(Run *run)
{
    Campaign *campaign = run->campaign;
    int number = arg_number(run, "number");
    if (campaign->foes->len + number > FOES_MAX) {
        refuse(run, "the stage is limited to 1,000 foes; remove some first");
        return;
    }
    g_autoptr(GPtrArray) foes = g_ptr_array_new();
    for (int i = 0; i < number && !run_refused(run); i++) {
        Character *foe = campaign_add_foe(
            campaign, party_free_name(campaign, arg_text(run, "name"), number > 1));
        g_ptr_array_add(foes, foe);
        characters_apply(run, foe, true);
        give_abilities(run, foe);
        tell_arrival(run, foe);
    }
    g_autoptr(GArray) joining = initiative_start();
    for (guint i = 0; i < foes->len && combat_is_on(campaign); i++)
        initiative_bring(run, joining, foes->pdata[i], combat_has_order(campaign));
    fight_join(run, joining);
}

static void fill_from(Invocation *foe, const Creature *entry)
{
    g_autoptr(GString) abilities = g_string_new(NULL);
    const char *own = invocation_argument(foe, "abilities")->text;
    EACH_ITEM (const CreatureField, field, entry->fields)
        invocation_default(foe, field->key, field->value);
    EACH_ITEM (const CreatureAbility, ability, entry->abilities)
        text_append_item(abilities, " ", "ability=%s", word_quote(creature_ability_text(ability)));
    if (own)
        text_append_item(abilities, " ", "%s", own);
    invocation_set(foe, "abilities", abilities->len ? abilities->str : NULL);
}

/* It is played with all that its entry gives, so that no later bestiary changes the past. */
static void bring(Run *run)
{
    const char *name = arg_text(run, "name");
    bool by_name = !arg_text(run, "from");
    if (!invocation_argument(run->invocation, "name")->quoted &&
        (text_same(name, "party") || text_same(name, "foes"))) {
        refuse_argument(run, "name", "foe takes one name; to mean \"%s\", put it in quotes", name);
        return;
    }
    if (text_same(arg_text(run, "from"), "none")) {
        bring_whole(run);
        return;
    }
    g_autoptr(Creature) entry =
        by_name ? creatures_find(run->host->store, name) : bestiary_require(run, "from");
    g_autoptr(GArray) arguments = g_array_copy(run->invocation->arguments);
    Invocation whole = {.command = run->invocation->command, .arguments = arguments};
    invocation_set(&whole, "from", "none");
    if (entry && by_name)
        invocation_set(&whole, "name", entry->name);
    if (entry)
        fill_from(&whole, entry);
    run_play(run, invocation_line(&whole, false));

    g_autoptr(Catalog) near = entry ? NULL : creatures_around(run->host->store, name);
    const char *nearest = near ? catalog_nearest(near, name) : NULL;
    if (nearest)
        tell(run, NULL, EVENT_SETBACK,
             "The bestiary has no %s, so it is a bare foe; the nearest entry is %s", name, nearest);
}

static void hit_points(Run *run, Character *who)
{
    int points = who->hp == NONE ? 0 : roll_points(run, who);
    character_wound(run, who, -arg_number(run, "points") * MAX(points, 0));
}

static bool has_hit_points(const Campaign *campaign G_GNUC_UNUSED, const Character *who)
{
    return who->hp != NONE;
}

const Command foe_commands[] = {
    {
        .verb = "foe",
        .title = "Bring a foe",
        .key = 'F',
        .opens = OPENS_BESTIARY,
        .sets_stage = true,
        .summary = "Brings foes on stage, with the numbers and abilities of their bestiary entry; "
                   "keys override those.",
        .example = "foe Cultist x3 hp=2d8+2",
        .topic = "foes",
        .rolls = "hp, init",
        .fields = FIELDS({NAME_FIELD, .required = true, .words = true},
                         {ARG_FIELD("number", FIELD_NUMBER), .label = "How many", .prefix = 'x',
                          .min = 1, .max = FOES_MAX, .initial = 1},
                         {KEY_FIELD("from", FIELD_TEXT), .label = "From",
                          .help = "its bestiary entry, if not its name; or none",
                          .max = NAME_LETTERS_MAX, .more = true},
                         {ARG_FIELD("abilities", FIELD_PAIRS), .label = "Abilities",
                          .help = "ability=\"NAME COMMAND\"…", .more = true}),
        .keys = KEYS_FOE,
        .start = bring,
        .preparable = true,
        .hosted = true,
    },
    {
        .verb = "hp",
        .title = "Hit points",
        .key = '-',
        .summary =
            "Takes hit points with -, below 0 too, and heals them with +, up to the maximum.",
        .example = "hp Ana -2d6+3",
        .topic = "foes",
        .rolls = "points",
        .fields =
            FIELDS({WHO_FIELD, .foes = FOES_TOO},
                   {POINTS_FIELD, .help = "-12, +5 or -2d6+3", .form_text = "-", .min = -HP_MAX,
                    .max = HP_MAX, .needs_sign = true, .required = true, .words = true}),
        .each = hit_points,
        .applies = has_hit_points,
    },
    {0},
};
