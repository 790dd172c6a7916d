#include "systems/distress/distress.h"

/* One for each trait that the players have been told of, so that it can be taken back. */
const RecordType distress_told_trait_type = {
    .table = "told_traits",
    .size = sizeof(Affliction),
    .since = 2,
    .owned = true,
    .is_secret = affliction_is_secret,
    .fields = FIELDS({AFFLICTION_NAME}, {AFFLICTION_SECRET}),
};

const cJSON *distress_trait_kind(const Rules *rules, const char *trait)
{
    return trait ? rules_kind(rules, text_lower(trait)) : NULL;
}

const char *distress_trait_summary(const cJSON *kind)
{
    const char *nature = json_text(kind, "nature");
    const char *text = json_text(kind, "text");
    return nature ? text_format("%s %s", nature, text) : text;
}

static const char *unless_none(const char *text)
{
    return text_same(text, "none") ? NULL : text;
}

void distress_settle_traits(Run *run, Character *who)
{
    DistressSheet *sheet = who->sheet;
    sheet->trait = unless_none(sheet->trait);
    sheet->traits = unless_none(sheet->traits);
    sheet->known_trait = text_same(sheet->known_trait, sheet->trait) ? sheet->trait : NULL;
    sheet->known_traits = text_same(sheet->known_traits, sheet->traits) ? sheet->traits : NULL;

    const cJSON *kind = distress_trait_kind(run->campaign->rules, sheet->trait);
    sheet->trait_kind = kind ? kind->string : NULL;
}

void distress_end_confidence(Run *run, const Character *who)
{
    campaign_remove(run->campaign, campaign_attached(who->sheet, &confidence_type));
}

/* Shows or hides her dominant trait. Returns the source of what the players are told of it, or NULL
 * if she has none. */
static const Record *set_secret(Run *run, Character *who, bool secret)
{
    DistressSheet *sheet = who->sheet;
    sheet->known_trait = secret ? NULL : sheet->trait;
    if (!sheet->trait)
        return NULL;
    Affliction *told = affliction_find(run->campaign, who, &distress_told_trait_type, sheet->trait);
    if (!told)
        told = affliction_add(run, who, &distress_told_trait_type, sheet->trait);
    told->secret = secret;
    return &told->record;
}

void distress_offer_trait(Run *run, const Character *who)
{
    run_offer(run, text_format("Roll a Dark Trait for %s?", who->name),
              text_format("trait %s", word_quote_name(who->name)));
}

void distress_act_out_trait(Run *run, Character *who)
{
    DistressSheet *sheet = who->sheet;
    if (!sheet->trait) {
        tell(run, who, EVENT_SETBACK, "has no Dark Trait to act on yet");
        distress_offer_trait(run, who);
        return;
    }
    const char *acts = json_text(distress_trait_kind(run->campaign->rules, sheet->trait), "text");
    tell(run, who, EVENT_HARM, "the Dark Trait takes over: %s", sheet->trait);
    tell_players(run, who, set_secret(run, who, false), "gives way to a Dark Trait: %s",
                 sheet->trait);
    if (acts)
        tell(run, who, EVENT_ASIDE, "%s", acts);
}

static const char *life_table(const Character *who)
{
    return sheet_of(who)->life == LIFE_PHYSICAL ? "physical trait" : "trait";
}

static void give_trait(Run *run, Character *who)
{
    DistressSheet *sheet = who->sheet;
    const char *before = sheet->trait;
    const char *named = arg_text(run, "trait");
    if (named && table_refuse_veiled(run, named))
        return;
    Draw draw = {.table = life_table(who), .who = who, .name = "trait", .review = true};
    sheet->trait = named ? named : table_draw(run, &draw).name;
    distress_settle_traits(run, who);
    if (arg_given(run, "secret"))
        set_secret(run, who, arg_number(run, "secret"));
    if (!text_same(before, sheet->trait))
        distress_end_confidence(run, who);

    const cJSON *kind = distress_trait_kind(run->campaign->rules, sheet->trait);
    tell(run, who, EVENT_FACT, "Dark Trait: %s%s", sheet->trait ? sheet->trait : "none",
         text_if(", in place of %s", before));
    if (kind)
        tell(run, who, EVENT_ASIDE, "%s", distress_trait_summary(kind));
}

static bool hides_traits(const Campaign *campaign G_GNUC_UNUSED, const Character *who)
{
    const DistressSheet *sheet = who->sheet;
    return (sheet->trait && !sheet->known_trait) || (sheet->traits && !sheet->known_traits);
}

static void reveal(Run *run, Character *who)
{
    DistressSheet *sheet = who->sheet;
    if (!hides_traits(run->campaign, who)) {
        tell(run, who, EVENT_ASIDE, "has no secret trait");
        return;
    }
    sheet->known_traits = sheet->traits;
    tell_both(run, who, set_secret(run, who, false), EVENT_SETBACK, "is found out: %s%s",
              sheet->trait ? sheet->trait : sheet->traits,
              sheet->trait ? text_if(", and also %s", sheet->traits) : "");
}

static void suggest_for_life(const Campaign *campaign, const Character *who, GPtrArray *texts)
{
    table_names(campaign, who ? life_table(who) : "trait", texts);
}

const Command distress_trait_commands[] = {
    {
        .verb = "trait",
        .title = "Give a Dark Trait",
        .summary = "Rolls or names the dominant Dark Trait, in place of any other.",
        .example = "trait Ana",
        .topic = "trait",
        .rolls = "trait",
        .fields = FIELDS(
            {WHO_FIELD},
            {DRAWN_FIELD("trait", "Trait"), .max = TRAIT_LETTERS_MAX, .suggest = suggest_for_life},
            {SECRET_FIELD, .initial = true}),
        .each = give_trait,
    },
    {
        .verb = "reveal",
        .title = "Reveal Dark Traits",
        .summary = "Lets the players' view show a character's Dark Traits.",
        .example = "reveal Ana",
        .topic = "trait",
        .fields = FIELDS({WHO_FIELD}),
        .each = reveal,
        .applies = hides_traits,
    },
    {0},
};
