/* From an invocation's texts to checked values and characters. */
#include "engine/command/invocation.h"

static bool check_foe(const Invocation *invocation, const Argument *argument, const Character *who,
                      GError **error)
{
    if (!who->foe || argument->field->foes)
        return true;
    return error_input(
        error, "%s is a foe, and %s is for characters; to track its mind, add it with npc=yes",
        who->name, command_name(invocation->command));
}

static bool resolve_who(Invocation *invocation, Argument *argument, const Campaign *campaign,
                        GError **error)
{
    bool or_entry = argument->field->or_entry;
    g_autoptr(GArray) targets =
        party_resolve(campaign, argument->text, &argument->text, or_entry ? NULL : error);
    if (!targets)
        return or_entry;
    if (!argument->field->key) {
        g_array_unref(invocation->targets);
        invocation->targets = g_array_ref(targets);
    }
    EACH_ITEM (const Id, id, targets)
        if (!check_foe(invocation, argument, campaign_character(campaign, *id), error))
            return false;
    return true;
}

static bool resolve_character(const Invocation *invocation, Argument *argument,
                              const Campaign *campaign, GError **error)
{
    const Character *who = party_find(campaign, argument->text, error);
    if (!who || !check_foe(invocation, argument, who, error))
        return false;
    if (who->dead && !argument->field->dead_too)
        return error_input(error, "%s is dead; name somebody else", who->name);
    argument->text = who->name;
    argument->value.number = who->record.id;
    return true;
}

static bool resolve_dice(Argument *argument, GError **error)
{
    const Field *field = argument->field;
    const char *text = argument->text;
    if (field->needs_sign && !(argument->value.number = text_take_sign(&text)))
        return error_input(error, "%s needs a sign: -%s takes, and +%s gives", field->name,
                           text_excerpt(text), text_excerpt(text));
    g_autoptr(Dice) dice = dice_parse(text, error);
    if (!dice)
        return false;
    if (dice_lowest(dice) < field_min(field) || dice_highest(dice) > field_max(field))
        return error_input(error, "%s is limited to between %d and %d, and \"%s\" can go beyond",
                           field->name, field_min(field), field_max(field),
                           text_excerpt(argument->text));
    argument->value.text = text;
    return true;
}

static bool resolve_duration(Argument *argument, const Campaign *campaign, GError **error)
{
    const Field *field = argument->field;
    g_autoptr(Duration) duration =
        duration_parse(argument->text, campaign->system->round, field->rounds, error);
    if (!duration)
        return false;
    if (field->key && duration_longest(duration) == 0)
        return error_input(error, "%s must be at least a round, such as 3r", field->name);
    argument->value.text = argument->text;
    return true;
}

/* No shell has seen a path that is typed on screen, so ~/ is ours to expand. */
static bool resolve_value(Argument *argument, GError **error)
{
    Value *value = &argument->value;
    if (!field_parse(argument->field, argument->text, value, error))
        return false;
    if (argument->field->file && value->text && g_str_has_prefix(value->text, "~/"))
        value->text = text_format("%s%s", g_get_home_dir(), value->text + 1);
    return true;
}

/* A fighter's name as the log must have it, to mean the same whoever else is there: a character's
 * in full, and a new foe's in quotes. NULL for one that is refused. */
static const char *certain_name(const Campaign *campaign, Word name, GError **error)
{
    g_autoptr(GPtrArray) found = who_fights(campaign, name, error);
    if (!found)
        return NULL;
    if (found->len == 1)
        return word_quote(((const Character *)found->pdata[0])->name);
    return found->len ? word_quote(word_text(name)) : word_enquote(word_text(name));
}

static bool resolve_fighter(Argument *argument, const Campaign *campaign, GError **error)
{
    if (!resolve_value(argument, error))
        return false;
    const char *typed = argument->value.text;
    const char *name = certain_name(
        campaign, word_of(argument->quoted ? word_enquote(typed) : word_quote(typed)), error);
    if (name) {
        argument->text = argument->value.text = word_text(word_of(name));
        argument->quoted = word_is_quoted(word_of(name));
    }
    return name;
}

static bool resolve_fighters(Argument *argument, const Campaign *campaign, GError **error)
{
    g_autoptr(GArray) pairs = words_split(argument->text);
    g_autoptr(GString) written = g_string_new(NULL);
    EACH_ITEM (const Word, pair, pairs) {
        Word left;
        Word count;
        if (!word_cut(*pair, '=', &left, &count))
            return error_input(error, "\"%s\" needs a count, as in Ana=18",
                               text_excerpt(word_text(*pair)));
        const char *name = certain_name(campaign, left, error);
        if (!name)
            return false;
        text_append_item(written, " ", "%s=%s", name, word_typed(count));
    }
    argument->text = argument->value.text = text_scratch(written->str);
    return true;
}

static bool resolve_adjustment(Argument *argument, GError **error)
{
    const Field *field = argument->field;
    if (field->type != FIELD_NUMBER)
        return error_input(error, "%s is no number, so set it with %s=", field->name, field->name);
    int span = field_max(field) - field_min(field);
    Field amount = {field->name, .type = FIELD_NUMBER, .min = -span, .max = span};
    return field_parse(&amount, argument->text, &argument->value, error);
}

/* `will=+1` sets Will to 1, which nobody means for several at once or for a score with no sign. */
static bool check_plus(const Invocation *invocation, const Argument *argument, GError **error)
{
    const Field *field = argument->field;
    if (!invocation->command->adjusts || field->type != FIELD_NUMBER || *argument->text != '+' ||
        (invocation->targets->len <= 1 && field_min(field) < 0))
        return true;
    const char *number = text_excerpt(argument->text + 1);
    return error_input(error, "to raise %s by %s, type %s+=%s; to set it, type %s=%s", field->name,
                       number, field->name, number, field->name, number);
}

static bool resolve(Invocation *invocation, Argument *argument, const Campaign *campaign,
                    GError **error)
{
    if (argument->sign)
        return resolve_adjustment(argument, error);
    if (argument->field->fighter)
        return argument->field->type == FIELD_PAIRS ? resolve_fighters(argument, campaign, error)
                                                    : resolve_fighter(argument, campaign, error);
    if (argument->field->check)
        return resolve_value(argument, error) &&
               argument->field->check(campaign, argument->value.text ? argument->value.text : "",
                                      error);
    switch (argument->field->type) {
    case FIELD_WHO:
        return resolve_who(invocation, argument, campaign, error);
    case FIELD_CHARACTER:
        return resolve_character(invocation, argument, campaign, error);
    case FIELD_DICE:
        return resolve_dice(argument, error);
    case FIELD_DURATION:
        return resolve_duration(argument, campaign, error);
    case FIELD_WORD:
    case FIELD_SWITCH:
    case FIELD_PAIRS:
    case FIELD_LINE:
        argument->value = (Value){true, argument->text};
        return true;
    default:
        return check_plus(invocation, argument, error) && resolve_value(argument, error);
    }
}

/* A record's key is never needed: `required` there means that it cannot be emptied. */
static bool is_missing(const Argument *argument)
{
    return !argument->text && argument->field->required && !argument->field->offset;
}

static void refuse_missing(const Invocation *invocation, const Argument *argument, Refusal *refusal)
{
    const Field *field = argument->field;
    g_autofree char *what =
        field->key ? g_strconcat(field->name, "=", NULL) : g_ascii_strup(field->name, -1);
    refusal_set(refusal, argument, "%s needs %s, as in: %s", command_name(invocation->command),
                what, invocation->command->example);
}

bool invocation_resolve(Invocation *invocation, const Campaign *campaign, Refusal *refusal)
{
    const Argument *missing = NULL;
    EACH_ITEM (Argument, argument, invocation->arguments) {
        g_autoptr(GError) error = NULL;
        if (!missing && is_missing(argument))
            missing = argument;
        if (argument->text && !resolve(invocation, argument, campaign, &error)) {
            refusal_set(refusal, argument, "%s", error->message);
            return false;
        }
    }
    if (missing)
        refuse_missing(invocation, missing, refusal);
    return !missing;
}
