/* add, edit and remove. */
#include "app/commands/commands.h"
#include "engine/time/combat.h"
#include "engine/time/initiative.h"

#include <string.h>

/* Refuses a name that is taken, though a character may take a foe's; and a new one that reads as a
 * list or as the whole party. */
static bool check_name(Run *run, const Character *who)
{
    const Argument *argument = invocation_argument(run->invocation, "name");
    const char *name = argument->value.text;
    if (!name) {
        refuse_argument(run, "name", "a name cannot be empty");
        return false;
    }
    const Character *other = party_named(run->campaign, name);
    if (other && other != who && (!other->foe || (who && who->foe)))
        refuse_argument(run, "name", "there is %s called %s already; choose another name",
                        other->foe ? "a foe" : "a character", other->name);
    else if (!who && !argument->quoted && (strchr(name, ',') || text_same(name, "party")))
        refuse_argument(run, "name", "add takes one name; to mean \"%s\", put it in quotes", name);
    return !run_refused(run);
}

static void rename_to(Run *run, Character *who, const char *name)
{
    tell(run, who, EVENT_FACT, "is now called %s", name);
    who->name = name;
    who->key = name_key(name);
}

/* The foe gets a number: "Ghoul" becomes "Ghoul 2". */
static void take_name_from_foe(Run *run, const Character *taker)
{
    Character *foe = party_named(run->campaign, arg_text(run, "name"));
    if (foe && foe != taker)
        rename_to(run, foe, party_free_name(run->campaign, foe->name, true));
}

/* One that comes back, or is given a count, joins the fight that is on. */
static void rejoin(Run *run, Character *foe, const Character *before)
{
    g_autoptr(GArray) joining = initiative_start();
    if (combat_is_on(run->campaign) &&
        (before->away || (arg_given(run, "count") && foe->count != NONE)))
        initiative_bring(run, joining, foe, combat_has_order(run->campaign));
    fight_join(run, joining);
}

/* Death comes last, so that the system can deal with the other fields while she lives. */
static void apply_fields(Run *run, Character *who, const Character *before)
{
    bool was_dead = who->dead;
    invocation_apply(run->invocation, &who->record);
    invocation_apply(run->invocation, who->sheet);
    bool dies = who->dead && !was_dead;
    who->dead = who->dead && was_dead;
    if (was_dead && !who->dead)
        tell_all(run, who, EVENT_FACT, "is alive again");
    if (before && who->hp == NONE && before->hp != NONE)
        who->wounds = 0;

    if (run->campaign->system->edited && character_is_played(run->campaign, who))
        run->campaign->system->edited(run, who, before);
    if (before && character_is_able(before) && !character_is_able(who))
        character_withdraw(run, who);
    if (before && who->foe)
        rejoin(run, who, before);
    if (dies)
        character_die(run, who);
}

static void add(Run *run)
{
    if (run->campaign->characters->len >= CHARACTERS_MAX)
        refuse(run, "a campaign is limited to 1,000 characters; remove one first");
    else if (check_name(run, NULL)) {
        take_name_from_foe(run, NULL);
        Character *who = campaign_add_character(run->campaign, arg_text(run, "name"));
        who->npc = arg_number(run, "npc");
        tell_all(run, who, EVENT_FACT, who->npc ? "enters the story" : "joins the party");
        characters_apply(run, who, true);
        if (combat_turn(run->campaign))
            run_offer(run, text_format("Give %s a place in the order?", who->name),
                      text_format("init %s", word_quote_name(who->name)));
    }
}

static void edit_start(Run *run)
{
    require_change(run);
    if (arg_given(run, "name") && run->invocation->targets->len > 1)
        refuse_argument(run, "name", "only one character can be given a name at a time");
}

static const char *shown(const Field *field, Value value)
{
    const char *text = field_format(field, value);
    return *text ? text : "nothing";
}

/* Dying and being raised have events of their own. */
static const struct {
    const char *name, *on, *off;
} switches[] = {
    {"away", "is away", "is back"},
    {"dead", "", ""},
    {"follows", "follows the party", "no longer follows the party"},
    {"npc", "is now an NPC", "is now a player character"},
    {"shown", "is shown to the players", "is hidden from the players"},
    {"sleepless", "goes without sleep", "sleeps again"},
};

/* "wis 10 → 14", or NULL if the command leaves the field as it is. */
static const char *describe_edit(const Run *run, const Character *who, const Field *field)
{
    const Argument *argument = invocation_argument(run->invocation, field->name);
    const char *old = shown(field, character_value(run->campaign, who, field));
    if (!argument->text || g_str_equal(old, shown(field, argument->value)))
        return NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        if (g_str_equal(field->name, switches[i].name))
            return argument->value.number ? switches[i].on : switches[i].off;
    if (field->type == FIELD_NUMBER && character_value(run->campaign, who, field).number == NONE)
        return text_format("%s set to %s", field->name, shown(field, argument->value));
    return text_format("%s %s → %s", field->name, old, shown(field, argument->value));
}

static void tell_edits(Run *run, const Character *who)
{
    g_autoptr(GPtrArray) fields = fields_of(run->campaign->system, who);
    g_autoptr(GString) edits = g_string_new(NULL);
    bool changes = arg_given(run, "name");
    EACH_POINTER (const Field, field, fields) {
        const char *edit = describe_edit(run, who, field);
        changes = changes || edit;
        if (edit && *edit)
            text_append_item(edits, ", ", "%s", edit);
    }
    if (edits->len)
        tell(run, who, EVENT_FACT, "%s", edits->str);
    else if (!changes)
        tell(run, who, EVENT_ASIDE, "is unchanged");
}

/* Turns `will+=1` into the value that it comes to for this character. */
static void adjust(Run *run, const Character *who, Argument *argument)
{
    const Field *field = argument->field;
    int64_t old = character_value(run->campaign, who, field).number;
    argument->value.number = old + argument->sign * argument->value.number;
    if (old == NONE)
        refuse_argument(run, field->name, "%s has no %s to change; set it with %s=", who->name,
                        field->name, field->name);
    else if (!field_check(field, argument->value, NULL))
        refuse_argument(run, field->name,
                        "that would make %s's %s %s, and it is limited to between %d and %d",
                        who->name, field->name, text_number((int)argument->value.number),
                        field_min(field), field_max(field));
}

static void change_fields(Run *run, Character *who)
{
    Character before = *who;
    before.sheet = scratch_copy(who->sheet, run->campaign->system->sheet->size);

    if (arg_given(run, "name") && check_name(run, who)) {
        take_name_from_foe(run, who);
        rename_to(run, who, arg_text(run, "name"));
    }
    tell_edits(run, who);
    apply_fields(run, who, &before);
}

static void work_out(Run *run, const Character *who, Argument *argument)
{
    const Field *field = argument->field;
    if (!argument->text || !field->offset)
        return;
    if (!character_takes(who, field))
        refuse_argument(run, field->name, "%s is %s, and has no %s", who->name,
                        who->foe ? "a foe" : "no foe", field->name);
    else if (argument->sign)
        adjust(run, who, argument);
    else if (field->or_dice && argument->value.text) {
        int total = roll_amount(run, who, field->name, argument->value.text);
        argument->value = (Value){.number = MAX(total, field_min(field))};
    }
}

void characters_apply(Run *run, Character *who, bool is_new)
{
    const Invocation *typed = run->invocation;
    g_autoptr(GArray) arguments = g_array_copy(typed->arguments);
    Invocation own = *typed;
    own.arguments = arguments;
    EACH_ITEM (Argument, argument, arguments)
        work_out(run, who, argument);
    if (run_refused(run))
        return;

    run->invocation = &own;
    if (is_new)
        apply_fields(run, who, NULL);
    else
        change_fields(run, who);
    run->invocation = typed;
}

static void edit(Run *run, Character *who)
{
    characters_apply(run, who, false);
}

static void remove_character(Run *run, Character *who)
{
    tell_all(run, who, EVENT_FACT, who->foe ? "leaves the stage" : "leaves the campaign");
    character_remove(run, who);
}

const Command character_commands[] = {
    {
        .verb = "add",
        .title = "New character",
        .key = 'n',
        .summary = "Adds a character; what is not given takes its usual value.",
        .example = "add \"Ana Voss\" player=Sam",
        .fields = FIELDS({NAME_FIELD, .required = true}),
        .keys = KEYS_CHARACTER,
        .start = add,
    },
    {
        .verb = "edit",
        .title = "Edit",
        .key = 'e',
        .summary =
            "Changes a character's or a foe's fields; will+=1 and will-=1 raise and lower one.",
        .example = "edit Ana away=yes",
        .fields = FIELDS({WHO_FIELD, .dead_too = true, .foes = FOES_TOO},
                         {KEY_FIELD("name", FIELD_TEXT), .label = "Name", .foes = FOES_TOO,
                          .max = NAME_LETTERS_MAX}),
        .keys = KEYS_CHARACTER,
        .start = edit_start,
        .each = edit,
        .adjusts = true,
    },
    {
        .verb = "remove",
        .title = "Remove from the campaign",
        .summary = "Takes a character or a foe out of the campaign, with all that is theirs.",
        .example = "remove Ana",
        .fields = FIELDS({WHO_FIELD, .dead_too = true, .foes = FOES_TOO}),
        .each = remove_character,
    },
    {0},
};
