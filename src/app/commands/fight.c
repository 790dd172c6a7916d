/* combat, init, delay and act. */
#include "app/commands/commands.h"
#include "engine/time/combat.h"
#include "engine/time/initiative.h"

#define FIGHTER_FIELD NAME_FIELD, .required = true, .fighter = true
#define TYPED_COUNT_FIELD                                                                          \
    ARG_FIELD("count", FIELD_NUMBER), .label = "Count", .required = true, .or_dice = true

/* Those whom a name means. A name that means nobody is a new bare foe. */
static GPtrArray *fighters_named(Run *run, Word name, GError **error)
{
    Value checked;
    if (!field_parse(&(Field){FIGHTER_FIELD}, word_text(name), &checked, error))
        return NULL;
    GPtrArray *found = who_fights(run->campaign, name, error);
    if (found && !found->len)
        g_ptr_array_add(found, campaign_add_foe(run->campaign, checked.text));
    return found;
}

static bool may_join(const GArray *joining, const Character *who, GError **error)
{
    if (who->dead)
        return error_input(error, "%s is dead, and takes no turns", who->name);
    if (who->away)
        return error_input(error, "%s is away; to change that: edit %s away=no", who->name,
                           word_quote(who->name));
    return !initiative_has(joining, who) ||
           error_input(error, "%s is given two counts; number foes that are alike", who->name);
}

/* `count` is a number, dice or "roll". Of several numbered foes, one that has fled is passed over.
 */
static bool join_named(Run *run, GArray *joining, Word name, const char *count, GError **error)
{
    Value value = {0};
    bool rolls = text_same(count, "roll");
    if (!rolls && !field_parse(&(Field){TYPED_COUNT_FIELD}, count, &value, error))
        return false;
    g_autoptr(GPtrArray) named = fighters_named(run, name, error);
    EACH_POINTER (Character, who, named) {
        if (who->away && named->len > 1)
            continue;
        if (!may_join(joining, who, error))
            return false;
        if (rolls || value.text)
            initiative_roll(run, joining, who, value.text);
        else
            initiative_name(joining, who, (int)value.number);
    }
    return named;
}

static void tell_order(Run *run)
{
    g_autoptr(GPtrArray) order = combat_order(run->campaign);
    g_autoptr(GString) text = g_string_new(NULL);
    EACH_POINTER (const Place, place, order)
        text_append_item(text, ", ", "%s (%d)", place_owner(run->campaign, place)->name,
                         place->position.count);
    if (order->len)
        tell(run, NULL, EVENT_ASIDE, "The order is %s", text->str);
}

static void start_fight(Run *run)
{
    if (combat_is_on(run->campaign)) {
        refuse(run, "a fight is on already; use init to join it, or combat end");
        return;
    }
    run->campaign->clock->round = 1;
    tell_all(run, NULL, EVENT_FIGHT, "A fight begins");

    g_autoptr(GArray) pairs = words_split(arg_text_or(run, "counts", ""));
    g_autoptr(GArray) joining = initiative_start();
    EACH_ITEM (const Word, pair, pairs) {
        Word name = *pair;
        Word count = {0};
        GError *error = NULL;
        word_cut(name, '=', &name, &count);
        if (!join_named(run, joining, name, word_text(count), &error)) {
            refuse_error(run, "counts", error);
            return;
        }
    }
    EACH_FIGHTER (who, run->campaign) {
        if (who->foe && !initiative_has(joining, who))
            initiative_bring(run, joining, who, pairs->len || arg_given(run, "roll"));
        else if (arg_given(run, "roll") && party_includes(who) && !initiative_has(joining, who))
            initiative_roll(run, joining, who, NULL);
    }
    initiative_place(run, joining);
    tell_order(run);
    combat_start(run);
}

static bool refuse_without_fight(Run *run)
{
    if (!combat_is_on(run->campaign))
        refuse(run, "no fight is on; start one with combat");
    return run_refused(run);
}

/* A foe that is only a name is not worth a question. */
static void ask_after_the_standing(const Campaign *campaign, GArray *offers)
{
    EACH_FOE (foe, campaign)
        if (character_is_able(foe) &&
            (foe->hp != NONE || campaign_first(campaign, foe, &prepared_type)))
            offers_add(offers,
                       text_format("%s still stands. Has it fled, and may it return?", foe->name),
                       text_format("edit %s away=yes", word_quote(foe->name)));
}

static void end_fight(Run *run)
{
    if (refuse_without_fight(run))
        return;
    tell_all(run, NULL, EVENT_FIGHT, "The fight ends");
    combat_end(run);
}

/* The name as it was resolved: in quotes, it is only itself. */
static Word name_argument(const Run *run)
{
    const Argument *name = invocation_argument(run->invocation, "name");
    return word_of(name->quoted ? word_enquote(name->text) : word_quote(name->text));
}

void fight_join(Run *run, GArray *joining)
{
    initiative_place(run, joining);
    EACH_FIGHTER (who, run->campaign) {
        const Character *before = campaign_character(run->before, who->record.id);
        const Place *place = place_of(run->campaign, who);
        if (place && initiative_has(joining, who))
            tell(run, NULL, EVENT_FACT, "%s %s count %d", who->name,
                 before && place_of(run->before, before) ? "moves to" : "joins the order on",
                 place->position.count);
    }
}

static void take_count(Run *run)
{
    const Argument *count = invocation_argument(run->invocation, "count");
    g_autoptr(GArray) joining = initiative_start();
    GError *error = NULL;
    if (refuse_without_fight(run))
        return;
    if (join_named(run, joining, name_argument(run), count ? count->text : "roll", &error))
        fight_join(run, joining);
    else
        refuse_error(run, "name", error);
}

static void suggest_order(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                          GPtrArray *texts)
{
    g_autoptr(GPtrArray) order = combat_order(campaign);
    EACH_POINTER (const Place, place, order)
        texts_add(texts, place_owner(campaign, place)->name);
}

static void suggest_fighters(const Campaign *campaign, const Character *who, GPtrArray *texts)
{
    suggest_order(campaign, who, texts);
    EACH_FIGHTER (other, campaign)
        if (!other->dead && !other->away && !place_of(campaign, other))
            texts_add(texts, other->name);
}

static void leave_order(Run *run)
{
    if (refuse_without_fight(run))
        return;
    g_autoptr(GPtrArray) named = who_fights(run->campaign, name_argument(run), NULL);
    if (!named->len)
        refuse_argument(run, "name", "nobody in the order is called %s%s", arg_text(run, "name"),
                        arg_hint(run, "name", NULL, NULL));
    EACH_POINTER (Character, who, named) {
        if (place_of(run->campaign, who))
            tell(run, NULL, EVENT_FACT, "%s leaves the order", who->name);
        else
            tell(run, who, EVENT_ASIDE, "is not in the order");
        combat_leave(run, who);
    }
}

static void delay(Run *run)
{
    const Place *turn = combat_turn(run->campaign);
    if (!turn) {
        refuse(run, "it is nobody's turn; delay needs a fight with an order");
        return;
    }
    tell(run, place_owner(run->campaign, turn), EVENT_FACT, "holds an action");
    combat_delay(run);
}

static bool is_holding(const Campaign *campaign, const Character *who)
{
    const Place *place = who ? place_of(campaign, who) : NULL;
    return place && place->holding && combat_turn(campaign) &&
           !(who->foe && character_is_down(who));
}

static void act_start(Run *run)
{
    if (run->invocation->targets->len > 1)
        refuse_argument(run, "who", "only one can act at a time");
}

static void act(Run *run, Character *who)
{
    if (who->foe && character_is_down(who))
        refuse_argument(run, "who", "%s is down, and cannot act", who->name);
    if (!is_holding(run->campaign, who)) {
        refuse_argument(run, "who", "%s is not holding an action; on %s turn, use delay", who->name,
                        wording_pronouns(who, "{their}"));
        return;
    }
    tell(run, who, EVENT_FACT, "acts, just ahead of %s", combat_turn_name(run->campaign));
    combat_act(run, who);
}

static bool is_a_turn_on(const Campaign *campaign, const Character *who G_GNUC_UNUSED)
{
    return campaign->clock->turn;
}

static bool in_combat(const Campaign *campaign, const Character *who G_GNUC_UNUSED)
{
    return combat_is_on(campaign);
}

const Command combat_commands[] = {
    {
        .verb = "combat",
        .title = "Start a fight",
        .key = 'c',
        .opens = OPENS_FIGHT,
        .sets_stage = true,
        .summary = "Starts a fight; a count may be dice or roll, and a new name is a bare foe.",
        .example = "combat Ana=18 Mummy=15 roll",
        .topic = "turns",
        .rolls = "init",
        .fields = FIELDS({ARG_FIELD("counts", FIELD_PAIRS), .label = "Counts",
                          .help = "NAME=COUNT…", .fighter = true},
                         {ARG_FIELD("roll", FIELD_SWITCH), .label = "Roll the rest",
                          .help = "initiative for those not named"}),
        .start = start_fight,
        .applies = commands_out_of_combat,
    },
    {
        .verb = "combat",
        .title = "End the fight",
        .summary = "Ends the fight; what was still due in this round happens at once, and foes "
                   "that are not away are removed.",
        .example = "combat end",
        .topic = "turns",
        .fields = FIELDS({WORD_FIELD("end")}),
        .start = end_fight,
        .before = ask_after_the_standing,
        .applies = in_combat,
    },
    {
        .verb = "init",
        .title = "Join or move in the order",
        .summary = "Puts a character or a foe on a count, after all who are on it.",
        .example = "init Ghoul 12",
        .topic = "turns",
        .fields = FIELDS({FIGHTER_FIELD, .suggest = suggest_fighters}, {TYPED_COUNT_FIELD}),
        .start = take_count,
        .applies = in_combat,
    },
    {
        .verb = "init",
        .title = "Roll for a place in the order",
        .summary = "Rolls initiative for a character or a foe.",
        .example = "init Ghoul roll",
        .topic = "turns",
        .rolls = "init",
        .fields = FIELDS({FIGHTER_FIELD, .suggest = suggest_fighters}, {WORD_FIELD("roll")}),
        .start = take_count,
        .applies = in_combat,
    },
    {
        .verb = "delay",
        .title = "Delay or ready",
        .key = 'D',
        .summary =
            "Ends the turn, but its owner holds an action until act, or until the next turn.",
        .example = "delay",
        .topic = "turns",
        .start = delay,
        .applies = is_a_turn_on,
    },
    {
        .verb = "act",
        .title = "Take a held action",
        .key = 'A',
        .summary = "Lets one who is holding act now, just ahead of the one whose turn it is.",
        .example = "act Ana",
        .topic = "turns",
        .fields = FIELDS({WHO_FIELD, .foes = FOES_TOO}),
        .start = act_start,
        .each = act,
        .applies = is_holding,
    },
    {
        .verb = "init",
        .title = "Leave the order",
        .summary = "Takes a character or a foe out of the order.",
        .example = "init Ghoul out",
        .topic = "turns",
        .fields = FIELDS({FIGHTER_FIELD, .suggest = suggest_order}, {WORD_FIELD("out")}),
        .start = leave_order,
        .applies = in_combat,
    },
    {0},
};
