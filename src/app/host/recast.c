#include "app/host/recast.h"

#include "app/host/entry.h"

typedef struct Recasting {
    const Campaign *then, *now;
    const GArray *earlier, *own;
    Run *run;
} Recasting;

static const Character *counterpart(const Recasting *self, const Character *old)
{
    EACH_ITEM (const Newcomer, newcomer, self->earlier)
        if (newcomer->old_id == old->record.id)
            return campaign_character(self->now, newcomer->id);
    return campaign_character(self->now, old->record.id);
}

/* The log has whole names here, so no other match will do. NULL for one who is not there. */
static const char *present_name(const Recasting *self, const char *name)
{
    const Character *old = party_named(self->then, name);
    const Character *who = old ? counterpart(self, old) : party_named(self->now, name);
    return who ? who->name : NULL;
}

/* What the name is to be. A name that was no character's, and could not be taken for one, stays. */
static const char *recast_name(const Recasting *self, const char *name)
{
    if (!party_named(self->then, name) && !party_find(self->now, name, NULL))
        return name;
    const char *present = present_name(self, name);
    if (!present)
        refuse(self->run, "%s would not be there", name);
    return present ? present : name;
}

static const char *recast_who(const Recasting *self, const char *who)
{
    g_autoptr(GArray) parts = word_parts(word_of(who), ',');
    GPtrArray *list = scratch_pointers();
    EACH_ITEM (const Word, part, parts) {
        bool is_group =
            word_is(*part, "party") || (word_is(*part, "foes") && !party_named(self->then, "foes"));
        texts_add(list,
                  is_group ? word_typed(*part) : word_quote(recast_name(self, word_text(*part))));
    }
    return texts_join(list, ",");
}

/* Whether a fighter's word now means `who`, or for NULL nobody. Others of its group must be among
 * the `olds` that it meant, or new. */
static bool now_means(const Recasting *self, const char *word, const Character *who,
                      GPtrArray *olds)
{
    g_autoptr(GPtrArray) found = who_fights(self->now, word_of(word), NULL);
    EACH_POINTER (const Character, each, found) {
        const Character *old = campaign_character(self->then, each->record.id);
        if (old && !g_ptr_array_find(olds, old, NULL))
            return false;
    }
    return found && (who ? g_ptr_array_find(found, who, NULL) : found->len == 0);
}

/* The word for a fighter. It names someone, all the numbered foes of one name, or a new foe. */
static const char *recast_fighter(const Recasting *self, const char *word)
{
    g_autoptr(GPtrArray) olds = who_fights(self->then, word_of(word), NULL);
    const Character *old = olds && olds->len ? olds->pdata[0] : NULL;
    const Character *who = old ? counterpart(self, old) : NULL;
    if (old && !who)
        refuse(self->run, "%s would not be there", old->name);
    if (!olds || run_refused(self->run) || now_means(self, word, who, olds))
        return word;

    const char *name = who ? who->name : word_text(word_of(word));
    if (olds->len > 1)
        party_name_number(name, &name);
    const char *recast = who ? word_quote(name) : word_enquote(name);
    if (!now_means(self, recast, who, olds))
        refuse(self->run, "%s would be taken for someone else", name);
    return recast;
}

/* NAME=COUNT */
static const char *recast_count(const Recasting *self, Word pair)
{
    Word name;
    Word count;
    if (!word_cut(pair, '=', &name, &count))
        return word_typed(pair);
    return text_format("%s=%s", recast_fighter(self, word_typed(name)), word_typed(count));
}

/* The words of a text, each as `recast` gives it, and without those for which that is NULL. */
static const char *recast_words(const Recasting *self, const char *text,
                                const char *(*recast)(const Recasting *, Word))
{
    g_autoptr(GArray) words = words_split(text);
    GPtrArray *kept = scratch_pointers();
    EACH_ITEM (const Word, word, words) {
        const char *now = recast(self, *word);
        if (now)
            texts_add(kept, now);
    }
    return texts_join(kept, " ");
}

static void recast_argument(const Recasting *self, Argument *argument)
{
    const Field *field = argument->field;
    if (field->type == FIELD_WHO) {
        argument->text = recast_who(self, argument->text);
    } else if (field->type == FIELD_CHARACTER) {
        argument->text = recast_name(self, argument->text);
    } else if (field->fighter && field->type == FIELD_PAIRS) {
        argument->text = recast_words(self, argument->text, recast_count);
    } else if (field->fighter) {
        const char *name = argument->text;
        Word word =
            word_of(recast_fighter(self, argument->quoted ? word_enquote(name) : word_quote(name)));
        argument->text = word_text(word);
        argument->quoted = word_is_quoted(word);
    }
}

/* What one for whom a roll is given is called now; NULL if she is gone. */
static const char *roller_name(const Recasting *self, const char *name)
{
    EACH_ITEM (const Newcomer, newcomer, self->own)
        if (g_str_equal(newcomer->old_name, name))
            return newcomer->name;
    return party_named(self->then, name) ? present_name(self, name) : name;
}

/* "Ana.will=14" under the character's present name; or NULL for one who is gone. */
static const char *recast_roll(const Recasting *self, Word roll)
{
    Word label = roll;
    Word values;
    bool has_values = word_cut(roll, '=', &label, &values);
    g_autoptr(GArray) parts = word_parts(label, '.');
    if (!has_values || parts->len < 2)
        return word_typed(roll);
    Word name = {roll.start, label.length - g_array_index(parts, Word, parts->len - 1).length - 1};
    Word rest = {roll.start + name.length, roll.length - name.length};
    const char *present = roller_name(self, word_text(name));
    return present ? text_format("%s%s", word_quote_name(present), word_typed(rest)) : NULL;
}

const char *recast_line(Run *run, const Cast *cast, const char *line)
{
    g_autoptr(Invocation) invocation =
        invocation_read(run->commands, run->campaign->system, line, NULL);
    if (!invocation)
        return line;

    Recasting recasting = {cast->then, run->campaign, cast->earlier, cast->own, run};
    EACH_ITEM (Argument, argument, invocation->arguments)
        if (argument->text)
            recast_argument(&recasting, argument);
    const char *rolls =
        invocation->rolled ? recast_words(&recasting, invocation->rolled, recast_roll) : NULL;
    return text_format("%s%s", invocation_line(invocation, false), text_if(" rolled %s", rolls));
}
