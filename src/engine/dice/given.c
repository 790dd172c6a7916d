#include "engine/dice/given.h"

#include "engine/model/veil.h"
#include "engine/run/tell.h"

enum { ANYONE = -1 };

typedef struct Pile {
    RollKey key; /* only `who` and `name` */
    const char *who;
    GArray *values; /* of Given */
    guint used;
    int rolled;
} Pile;

static guint hash_key(const void *data)
{
    const RollKey *key = data;
    return g_str_hash(key->name) * 31 + (guint)key->who;
}

static gboolean same_pile(const void *a, const void *b)
{
    const RollKey *first = a;
    const RollKey *second = b;
    return first->who == second->who && g_str_equal(first->name, second->name);
}

static void pile_free(void *data)
{
    Pile *pile = data;
    g_array_unref(pile->values);
    g_free(pile);
}

static Pile *pile_new(Id who, const char *name)
{
    Pile *pile = g_new(Pile, 1);
    *pile = (Pile){.key = {.who = who, .name = name},
                   .values = g_array_new(FALSE, FALSE, sizeof(Given))};
    return pile;
}

static GHashTable *piles_new(void)
{
    return g_hash_table_new_full(hash_key, same_pile, NULL, pile_free);
}

/* It is added if need be. */
static Pile *pile_for(GHashTable *piles, Id who, const char *name)
{
    Pile *pile = g_hash_table_lookup(piles, &(RollKey){.who = who, .name = name});
    if (!pile) {
        pile = pile_new(who, name);
        g_hash_table_insert(piles, &pile->key, pile);
    }
    return pile;
}

static const Given *value_at(const Pile *pile, guint index)
{
    return &g_array_index(pile->values, Given, index);
}

void given_start(Roller *roller)
{
    roller->piles = piles_new();
    roller->strays = g_ptr_array_new_with_free_func(pile_free);
}

const char *given_label(const char *who, const char *name)
{
    const char *word = word_quote_name(name);
    return who ? text_format("%s.%s", word_quote_name(who), word) : word;
}

static GPtrArray *roll_names(const Campaign *campaign)
{
    GPtrArray *names = g_ptr_array_new();
    texts_add_all(names, campaign->system->rolls);
    texts_add_all(names, TEXTS("duration", "dice", "init", "hp", "points"));
    EACH_JSON (table, rules_section(campaign->rules, "tables")) {
        g_ptr_array_add(names, table->string);
        if (json_text(table, "roll"))
            texts_add(names, json_text(table, "roll"));
    }
    return names;
}

static const Character *stray_owner(const Run *run, const Pile *stray, GError **error)
{
    const Character *who = party_named(run->campaign, stray->who);
    if (!who)
        who = party_find(run->before, stray->who, NULL);
    return who ? who : party_find(run->campaign, stray->who, error);
}

/* Puts the strays that have an owner by now on their owners' piles: all, or only `key`'s. */
static void place_strays(Run *run, const RollKey *key)
{
    GPtrArray *strays = run->roller->strays;
    for (guint i = 0; i < strays->len; i++) {
        const Pile *stray = strays->pdata[i];
        const Character *who =
            !key || g_str_equal(key->name, stray->key.name) ? stray_owner(run, stray, NULL) : NULL;
        if (!who || (key && who->record.id != key->who))
            continue;
        Pile *pile = pile_for(run->roller->piles, who->record.id, stray->key.name);
        pile->who = who->name;
        g_array_append_vals(pile->values, stray->values->data, stray->values->len);
        g_ptr_array_remove_index(strays, i--);
    }
}

void given_refuse_strangers(Run *run, const char *name)
{
    EACH_POINTER (const Pile, stray, run->roller->strays) {
        const Given *given = value_at(stray, 0);
        g_autoptr(GError) error = NULL;
        if (!run->roller->source.lenient && (!name || g_str_equal(name, stray->key.name)) &&
            !stray_owner(run, stray, &error))
            refusal_at(&run->refusal, given->start, given->end, error->message);
    }
}

/* The one of `names` that was typed, in that case or else in any; or NULL. */
static const char *name_among(const GPtrArray *names, const char *typed)
{
    const char *found = NULL;
    EACH_POINTER (const char, name, names)
        if (g_str_equal(name, typed) || (!found && text_same(name, typed)))
            found = name;
    return found;
}

/* The pile that `label`, "will" or "Ana.will", names. */
static Pile *read_label(Run *run, Word label, const GPtrArray *names, GError **error)
{
    g_autoptr(GArray) parts = word_parts(label, '.');
    Word last = g_array_index(parts, Word, parts->len - 1);
    const char *name = name_among(names, word_text(last));
    if (!name) {
        const char *typed = text_lower(word_text(last));
        error_input(error, "no roll is called \"%s\"%s", text_excerpt(typed),
                    text_hint_or(typed, names, "the log shows each roll's name"));
        return NULL;
    }
    if (parts->len == 1)
        return pile_for(run->roller->piles, ANYONE, name);

    const char *owner = word_text((Word){label.start, label.length - last.length - 1});
    const Character *who = party_named(run->campaign, owner);
    Pile *pile = who ? pile_for(run->roller->piles, who->record.id, name) : pile_new(0, name);
    pile->who = who ? who->name : owner;
    if (!who) /* It may be the name of a foe whom the command is about to bring. */
        g_ptr_array_add(run->roller->strays, pile);
    return pile;
}

static bool is_entry(const Rules *rules, const char *name)
{
    EACH_JSON (table, rules_section(rules, "tables"))
        if (table_entry(rules, table->string, name))
            return true;
    return false;
}

/* Quotes tell an entry that is called "13", or "13 black cats", from a face. */
static bool read_values(const Rules *rules, Pile *pile, Word values, Given given, GError **error)
{
    g_autoptr(GArray) parts = word_parts(values, ',');
    EACH_ITEM (const Word, part, parts) {
        const char *text = word_text(*part);
        given.open = word_is(*part, "*");
        bool is_read = given.open || throw_parse(text, &given.thrown);
        if (word_is_quoted(*part) && *text && (!is_read || is_entry(rules, text)))
            given.thrown = (Throw){.entry = text};
        else if (!is_read)
            return error_input(error, "\"%s\" is no roll; give a face such as 14, or 7+8",
                               text_excerpt(text));
        g_array_append_val(pile->values, given);
    }
    return true;
}

static bool read_word(Run *run, Word word, Given given, const GPtrArray *names, GError **error)
{
    Word label;
    Word values;
    if (!word_cut(word, '=', &label, &values))
        return error_input(error, "\"%s\" is no roll; after rolled, type NAME=VALUE, as in will=14",
                           text_excerpt(word_text(word)));
    bool lenient = run->roller->source.lenient;
    Pile *pile = read_label(run, label, names, lenient ? NULL : error);
    return pile ? read_values(run->campaign->rules, pile, values, given, error) : lenient;
}

bool given_read(Run *run, const Invocation *invocation)
{
    if (!invocation->rolled)
        return true;
    g_autoptr(GPtrArray) names = roll_names(run->campaign);
    g_autoptr(GArray) words = words_split(invocation->rolled);
    EACH_ITEM (const Word, word, words) {
        size_t start = invocation->rolled_start + (word->start - invocation->rolled);
        Given given = {.start = start, .end = start + word->length};
        g_autoptr(GError) error = NULL;
        if (!read_word(run, *word, given, names, &error)) {
            refusal_at(&run->refusal, given.start, given.end, error->message);
            return false;
        }
    }
    return true;
}

int given_count(Run *run, const RollKey *key)
{
    return pile_for(run->roller->piles, key->who, key->name)->rolled++;
}

const Given *given_take(Run *run, const RollKey *key)
{
    place_strays(run, key);
    Pile *pile = pile_for(run->roller->piles, key->who, key->name);
    if (pile->used == pile->values->len)
        pile = pile_for(run->roller->piles, ANYONE, key->name);
    return pile->used < pile->values->len ? value_at(pile, pile->used++) : NULL;
}

static int compare_piles(const void *a, const void *b)
{
    return ORDER(value_at(a, 0)->start, value_at(b, 0)->start);
}

/* The piles that have values left, in the order of the line. */
static GList *piles_left(const Run *run)
{
    GList *left = NULL;
    g_autoptr(GList) all = g_hash_table_get_values(run->roller->piles);
    for (const GList *each = all; each; each = each->next) {
        Pile *pile = each->data;
        if (pile->used < pile->values->len)
            left = g_list_prepend(left, pile);
    }
    return g_list_sort(left, compare_piles);
}

/* What is left of a pile: "Ana.will=14,1". */
static const char *pile_text(const Pile *pile)
{
    GString *text = g_string_new(given_label(pile->who, pile->key.name));
    for (guint i = pile->used; i < pile->values->len; i++) {
        const Given *given = value_at(pile, i);
        g_string_append_c(text, i == pile->used ? '=' : ',');
        g_string_append(text, given->open ? "*" : throw_text(&given->thrown));
    }
    return text_scratch_string(text);
}

void given_finish(Run *run)
{
    if (run_refused(run))
        return;
    given_refuse_strangers(run, NULL);
    place_strays(run, NULL);
    if (run_refused(run) || run_asks(run))
        return;
    g_autoptr(GList) piles = piles_left(run);
    for (const GList *each = piles; each; each = each->next) {
        Pile *pile = each->data;
        const Given *given = value_at(pile, pile->used);
        if (run->roller->source.mode == ROLL_STRICTLY && !run->roller->source.lenient)
            refusal_at(&run->refusal, given->start, given->end,
                       text_format("the roll %s is not needed; leave it out",
                                   text_excerpt(pile_text(pile))));
        else
            tell(run, NULL, EVENT_SETBACK, "Not needed, and not used: %s", pile_text(pile));
        pile->used = pile->values->len;
    }
}

const char *given_text(const GArray *rolls, guint first)
{
    g_autoptr(GHashTable) piles = piles_new();
    g_autoptr(GPtrArray) in_order = g_ptr_array_new();
    for (guint i = first; i < rolls->len; i++) {
        const Roll *roll = &g_array_index(rolls, Roll, i);
        Pile *pile = pile_for(piles, roll->key.who, roll->key.name);
        if (!pile->values->len) {
            pile->who = roll->who;
            g_ptr_array_add(in_order, pile);
        }
        ARRAY_ADD(pile->values, Given, roll->thrown, .open = roll->origin == ORIGIN_OPEN);
    }

    GString *text = g_string_new(NULL);
    EACH_POINTER (const Pile, pile, in_order) {
        while (pile->values->len && value_at(pile, pile->values->len - 1)->open)
            g_array_set_size(pile->values, pile->values->len - 1);
        if (pile->values->len)
            text_append_item(text, " ", "%s", pile_text(pile));
    }
    return text_scratch_string(text);
}

const char *run_given_rolls(const Run *run, const GArray *more)
{
    g_autoptr(GArray) rolls = g_array_copy(run->roller->rolls);
    EACH_ITEM (Roll, roll, rolls) {
        const Throw *answer = answers_find(more, &roll->key);
        if (answer)
            roll->thrown = *answer;
        roll->origin = answer || roll->origin == ORIGIN_GIVEN ? ORIGIN_GIVEN : ORIGIN_OPEN;
    }

    GString *text = g_string_new(given_text(rolls, 0));
    g_autoptr(GList) piles = piles_left(run);
    for (const GList *each = piles; each; each = each->next)
        text_append_item(text, " ", "%s", pile_text(each->data));
    EACH_POINTER (const Pile, stray, run->roller->strays)
        text_append_item(text, " ", "%s", pile_text(stray));
    return text_scratch_string(text);
}
