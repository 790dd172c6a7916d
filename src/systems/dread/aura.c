/* Auras that help the party, such as a paladin's, and stepping out of any aura or gaze. */
#include "systems/dread/dread.h"
#include "systems/dread/horror.h"

/* Marks the effect that it is about as an aura. */
const RecordType dread_aura_type = {
    .table = "auras",
    .size = sizeof(Record),
    .since = 2,
    .owned = true,
    .subject = &effect_type,
    .fields = (const Field[]){{0}},
};

/* The campaign lists each who has ever given an aura, so that a save need not search everyone. */
typedef struct Giver {
    Record record;
    Id who;
} Giver;

const RecordType dread_giver_type = {
    .table = "aura_givers",
    .size = sizeof(Giver),
    .since = 2,
    .fields = FIELDS({FIELD(Giver, who, FIELD_CHARACTER)}),
};

const RecordType dread_outside_type = {
    .table = "outsides",
    .size = sizeof(Outside),
    .since = 2,
    .owned = true,
    .ends_at_death = true,
    .fields = FIELDS({FIELD(Outside, name, FIELD_TEXT), .max = NAME_LETTERS_MAX, .required = true},
                     {FIELD(Outside, by, FIELD_CHARACTER)}),
};

bool dread_is_aura(const Effect *effect)
{
    return effect && campaign_attached(&effect->record, &dread_aura_type);
}

static bool is_outside(const Campaign *campaign, const Character *who, const char *name, Id by)
{
    EACH_RECORD (Outside, outside, campaign, who, &dread_outside_type)
        if (g_str_equal(outside->name, name) && (!outside->by || outside->by == by))
            return true;
    return false;
}

GPtrArray *dread_auras_on(const Campaign *campaign, const Character *who)
{
    GPtrArray *auras = g_ptr_array_new();
    EACH_RECORD (Giver, listed, campaign, NULL, &dread_giver_type) {
        const Character *giver = campaign_character(campaign, listed->who);
        if (!giver || giver == who || !party_includes(who) || !character_is_able(giver) ||
            dread_is_unconscious(campaign, giver))
            continue;
        EACH_RECORD (Effect, effect, campaign, giver, &effect_type)
            if (dread_is_aura(effect) && !is_outside(campaign, who, effect->name, listed->who))
                g_ptr_array_add(auras, effect);
    }
    return auras;
}

static void list_giver(Campaign *campaign, const Character *who)
{
    EACH_RECORD (Giver, listed, campaign, NULL, &dread_giver_type)
        if (listed->who == who->record.id)
            return;
    Giver *listed = campaign_add(campaign, NULL, &dread_giver_type, NULL);
    listed->who = who->record.id;
}

static void aura_start(Run *run)
{
    const char *name = text_lower(arg_text(run, "name"));
    if (rules_condition(run->campaign->rules, name))
        refuse_argument(run, "name", "%s is a condition; give the aura a name of its own", name);
}

/* It is as secret as any effect, but "courage" counts as the built-in "aura of courage". */
static void aura(Run *run, Character *who)
{
    Campaign *campaign = run->campaign;
    const char *name = text_lower(arg_text(run, "name"));
    campaign_remove(campaign, (Record *)effect_find(campaign, who, name));
    Effect *effect = effect_begin(run, who, name);
    if (!effect_is_secret(campaign, &(Effect){.name = text_format("aura of %s", name)}))
        effect->secret = SECRET_NO;
    campaign_add(campaign, who, &dread_aura_type, &effect->record);
    list_giver(campaign, who);

    Seconds length = effect_take_keys(run, who, effect);
    const char *how_long = length ? text_format(" for %s", clock_words(campaign, length)) : "";
    tell(run, who, EVENT_EFFECT, "gives the others the aura \"%s\"%s%s", name, how_long,
         !who->npc && effect_is_secret(campaign, effect) ? ", in secret" : "");
    tell_players(run, who, &effect->record, "gives the others the aura \"%s\"", name);
}

static void suggest_auras(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                          GPtrArray *texts)
{
    EACH_FIGHTER (giver, campaign)
        EACH_RECORD (Effect, effect, campaign, giver, &effect_type)
            if (dread_is_aura(effect))
                texts_add_once(texts, effect->name);
}

/* The auras, and the horrors that anyone is inside. */
static void suggest_reaches(const Campaign *campaign, const Character *who, GPtrArray *texts)
{
    suggest_auras(campaign, who, texts);
    EACH_FIGHTER (victim, campaign)
        EACH_RECORD (Horror, horror, campaign, victim, &dread_horror_type)
            if (horror->inside)
                texts_add_once(texts, text_lower(horror->called));
}

typedef void (*Suggest)(const Campaign *campaign, const Character *who, GPtrArray *texts);

/* The one among those that the command named when it began; or NULL, after refusing it. */
static const char *named(Run *run, Suggest suggest, const char *what, const char *advice)
{
    const char *typed = arg_text(run, "name");
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    suggest(run->before, NULL, names);
    suggest(run->campaign, NULL, names);
    NameSearch search = name_search(typed);
    EACH_POINTER (char, name, names)
        name_search_offer(&search, name, name_key(name), name);
    const char *name = name_search_choose(&search, run, "name");
    const char *nearest = name ? NULL : text_nearest(typed, names);
    if (!name)
        refuse_argument(run, "name", "no %s is called \"%s\"; %s", what, text_excerpt(typed),
                        nearest ? text_format("did you mean %s?", nearest) : advice);
    return name;
}

static void stop(Run *run, Character *who)
{
    const char *name = named(run, suggest_auras, "aura", "show lists them");
    Effect *effect = name ? effect_find(run->campaign, who, name) : NULL;
    if (dread_is_aura(effect))
        effect_end(run, who, effect);
    else if (name)
        tell(run, who, EVENT_ASIDE, "gives no aura \"%s\"", name);
}

/* Whether another gives an aura of that name. With `by`, only that one counts. */
static bool is_given(const Campaign *campaign, const Character *who, const char *name, Id by)
{
    EACH_FIGHTER (giver, campaign)
        if (giver != who && (!by || giver->record.id == by) &&
            dread_is_aura(effect_find(campaign, giver, name)))
            return true;
    return false;
}

static void outside(Run *run, Character *who)
{
    Campaign *campaign = run->campaign;
    const char *name = named(run, suggest_reaches, "aura or gaze", "show lists them");
    Id by = arg_id(run, "by");
    if (!name)
        return;
    bool leaves = is_given(campaign, who, name, by) && !is_outside(campaign, who, name, by);
    if (leaves) {
        Outside *outside = campaign_add(campaign, who, &dread_outside_type, NULL);
        outside->name = name;
        outside->by = by;
        tell(run, who, EVENT_EFFECT, "is outside the aura \"%s\"", name);
    }
    EACH_RECORD (Horror, horror, campaign, who, &dread_horror_type) {
        if (horror->inside && text_same(horror->called, name) && (!by || horror->by == by)) {
            dread_inside_leave(run, who, horror);
            leaves = true;
        }
    }
    if (!leaves)
        tell(run, who, EVENT_ASIDE, "is not inside \"%s\"", name);
}

static void inside(Run *run, Character *who)
{
    const char *name =
        named(run, suggest_auras, "aura", "to come back into a horror, use it again");
    bool enters = false;
    EACH_RECORD (Outside, outside, run->campaign, who, &dread_outside_type) {
        if (name && g_str_equal(outside->name, name)) {
            campaign_remove(run->campaign, &outside->record);
            enters = true;
        }
    }
    if (name)
        tell(run, who, enters ? EVENT_EFFECT : EVENT_ASIDE, "is %s the aura \"%s\"",
             enters ? "back inside" : "not outside", name);
}

static bool is_inside_any(const Campaign *campaign, const Character *who)
{
    EACH_RECORD (Horror, horror, campaign, who, &dread_horror_type)
        if (horror->inside)
            return true;
    g_autoptr(GPtrArray) auras = dread_auras_on(campaign, who);
    return auras->len;
}

#define AURA_FIELD NAME_FIELD, .required = true

const Command dread_aura_commands[] = {
    {
        .verb = "aura",
        .title = "Give the party an aura",
        .summary = "A bonus that one gives to all the others of the party, while able to.",
        .example = "aura Ana courage fear=+4 type=morale",
        .topic = "auras",
        .rolls = "duration",
        .fields = FIELDS({TARGETS_FIELD}, {AURA_FIELD},
                         {FOR_FIELD, .help = "until stopped, if left out", .more = true}),
        .keys = KEYS_EFFECT,
        .start = aura_start,
        .each = aura,
    },
    {
        .verb = "aura",
        .title = "Stop an aura",
        .summary = "Ends an aura that someone gives.",
        .example = "aura Ana courage stop",
        .topic = "auras",
        .fields =
            FIELDS({TARGETS_FIELD}, {AURA_FIELD, .suggest = suggest_auras}, {WORD_FIELD("stop")}),
        .each = stop,
        .needs = &dread_aura_type,
    },
    {
        .verb = "outside",
        .title = "Leave an aura or a gaze",
        .summary = "Takes someone out of all auras and gazes of that name, or of one source's.",
        .example = "outside Bram courage",
        .topic = "auras",
        .rolls = "duration",
        .fields = FIELDS({TARGETS_FIELD}, {AURA_FIELD, .suggest = suggest_reaches, .words = true},
                         {SOURCE_FIELD, .more = true}),
        .each = outside,
        .applies = is_inside_any,
    },
    {
        .verb = "inside",
        .title = "Come back into an aura",
        .summary = "Undoes outside, for an aura that helps the party.",
        .example = "inside Bram courage",
        .topic = "auras",
        .fields = FIELDS({WHO_FIELD}, {AURA_FIELD, .suggest = suggest_auras, .words = true}),
        .each = inside,
        .needs = &dread_outside_type,
    },
    {0},
};
