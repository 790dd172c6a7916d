/* Showing the players a mark, a quirk or a madness, and keeping one from them. */
#include "systems/corruption/corruption.h"

static const AfflictionChoice afflictions = {
    "has", "affliction", {&corruption_mark_type, &corruption_quirk_type, &corruption_madness_type}};

static const char *noun_of(const Affliction *affliction)
{
    if (affliction->record.type == &corruption_mark_type)
        return "a Mark of Darkness";
    return affliction->record.type == &corruption_quirk_type ? "a quirk" : "a madness";
}

static void set_secret(Run *run, const Character *who, bool secret)
{
    Affliction *affliction = affliction_choose(run, who, &afflictions);
    if (!affliction)
        return;
    bool news = affliction->secret != secret;
    affliction->secret = secret;
    tell(run, who, news ? EVENT_FACT : EVENT_ASIDE, "%s is %s %s the players", affliction->name,
         news ? "now" : "already", secret ? "hidden from" : "shown to");
    if (news)
        tell_players(run, who, &affliction->record, "is seen to have %s: %s", noun_of(affliction),
                     affliction->name);
}

static void reveal(Run *run, Character *who)
{
    set_secret(run, who, false);
}

static void conceal(Run *run, Character *who)
{
    set_secret(run, who, true);
}

static void list(const Campaign *campaign, const Character *who, bool secret, GPtrArray *names)
{
    for (const RecordType *const *type = afflictions.types; who && *type; type++)
        EACH_RECORD (Affliction, affliction, campaign, who, *type)
            if (affliction->secret == secret)
                texts_add_once(names, affliction->name);
}

static void suggest_hidden(const Campaign *campaign, const Character *who, GPtrArray *texts)
{
    list(campaign, who, true, texts);
}

static void suggest_shown(const Campaign *campaign, const Character *who, GPtrArray *texts)
{
    list(campaign, who, false, texts);
}

static bool has_any(const Campaign *campaign, const Character *who, bool secret)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    list(campaign, who, secret, names);
    return names->len;
}

static bool hides_any(const Campaign *campaign, const Character *who)
{
    return has_any(campaign, who, true);
}

static bool shows_any(const Campaign *campaign, const Character *who)
{
    return has_any(campaign, who, false);
}

#define WHAT_FIELD                                                                                 \
    AFFLICTION_FIELD("What"), .help = "a mark, a quirk or a madness", .required = true

const Command corruption_secrecy_commands[] = {
    {
        .verb = "reveal",
        .title = "Reveal a mark",
        .summary = "Shows the players a Mark of Darkness, or a secret quirk or madness.",
        .example = "reveal Ana late shadow",
        .topic = "mark",
        .fields = FIELDS({WHO_FIELD}, {WHAT_FIELD, .suggest = suggest_hidden}),
        .each = reveal,
        .applies = hides_any,
    },
    {
        .verb = "conceal",
        .title = "Make secret",
        .summary = "Takes a mark, a quirk or a madness out of the players' view and log.",
        .example = "conceal Ana late shadow",
        .topic = "mark",
        .fields = FIELDS({WHO_FIELD}, {WHAT_FIELD, .suggest = suggest_shown}),
        .each = conceal,
        .applies = shows_any,
    },
    {0},
};
