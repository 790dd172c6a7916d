/* The three restoration spells, and the remedies that the forecast compares. */
#include "systems/dread/dread.h"
#include "systems/dread/insanity.h"

static void remind_of_harm(Run *run, const Character *who)
{
    const DreadSheet *sheet = who->sheet;
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        if (sheet->damage[ability])
            tell(run, who, EVENT_SETBACK, "has %d %s damage, which the spell may heal: use damage",
                 sheet->damage[ability], ability_labels[ability]);
        if (sheet->drain[ability])
            tell(run, who, EVENT_SETBACK, "has %d %s drain, which the spell may restore: use drain",
                 sheet->drain[ability], ability_labels[ability]);
    }
}

/* The one with the lowest DC, by lot among equals; or NULL. */
static Insanity *weakest(Run *run, const Character *who)
{
    g_autoptr(GPtrArray) tied = g_ptr_array_new();
    int lowest = INT_MAX;
    EACH_RECORD (Insanity, insanity, run->campaign, who, &dread_insanity_type) {
        if (insanity->dc < lowest)
            g_ptr_array_set_size(tied, 0);
        if (insanity->dc <= lowest)
            g_ptr_array_add(tied, insanity);
        lowest = MIN(lowest, insanity->dc);
    }
    if (tied->len > 1)
        return g_ptr_array_index(tied, roll_pick(run, who, "tie", (int)tied->len));
    return tied->len ? g_ptr_array_index(tied, 0) : NULL;
}

static void restore(Run *run, Character *who)
{
    Insanity *insanity = weakest(run, who);
    if (insanity)
        dread_insanity_weaken(run, who, insanity, roll_by_rules(run, who, "restore"));
    else
        tell(run, who, EVENT_ASIDE, "has no insanity");
}

/* One roll serves all the others. */
static void restore_greatly(Run *run, Character *who)
{
    Insanity *chosen = dread_insanity_named(run, who);
    if (!chosen)
        return;
    dread_insanity_cure(run, who, chosen);
    int points = campaign_first(run->campaign, who, &dread_insanity_type)
                     ? roll_by_rules(run, who, "restore")
                     : 0;
    EACH_RECORD (Insanity, other, run->campaign, who, &dread_insanity_type)
        dread_insanity_weaken(run, who, other, points);
}

static void restoration(Run *run, Character *who)
{
    dread_symptoms_on_help(run, who);
    if (arg_given(run, "lesser"))
        tell(run, who, EVENT_ASIDE, "lesser restoration does nothing to insanity");
    else if (arg_given(run, "greater"))
        restore_greatly(run, who);
    else
        restore(run, who);
    remind_of_harm(run, who);
}

const Command dread_restoration_commands[] = {
    {
        .verb = "restoration",
        .title = "Restoration",
        .summary = "Lowers the DC of the weakest insanity.",
        .example = "restoration Ana",
        .topic = "recovery",
        .rolls = "tie, restore",
        .fields = FIELDS({WHO_FIELD}),
        .each = restoration,
        .remark = dread_symptoms_wary,
        .needs = &dread_insanity_type,
    },
    {
        .verb = "restoration",
        .title = "Greater restoration",
        .summary = "Cures one insanity, and lowers the DC of all the others.",
        .example = "restoration Ana greater fire",
        .topic = "recovery",
        .rolls = "restore",
        .fields = FIELDS({WHO_FIELD}, {WORD_FIELD("greater")}, {INSANITY_FIELD}),
        .each = restoration,
        .remark = dread_symptoms_wary,
        .needs = &dread_insanity_type,
    },
    {
        .verb = "restoration",
        .title = "Lesser restoration",
        .summary = "Does nothing to insanity, and recalls any ability damage.",
        .example = "restoration Ana lesser",
        .topic = "recovery",
        .fields = FIELDS({WHO_FIELD}, {WORD_FIELD("lesser")}),
        .each = restoration,
        .remark = dread_symptoms_wary,
        .needs = &dread_insanity_type,
    },
    {0},
};

static int heal_bonus(const Campaign *campaign, const Character *who)
{
    return dread_check_total(campaign, who, STAT_HEAL, PERIL_PLAIN);
}

/* NULL if nobody in the party is conscious. */
static const Character *best_healer(const Campaign *campaign)
{
    const Character *best = NULL;
    EACH_CHARACTER (who, campaign)
        if (party_includes(who) && !dread_is_unconscious(campaign, who) &&
            (!best || heal_bonus(campaign, who) > heal_bonus(campaign, best)))
            best = who;
    return best;
}

const char *dread_recall_healer(const Campaign *campaign, const Character *who G_GNUC_UNUSED)
{
    const Character *healer = best_healer(campaign);
    return healer ? text_format("The party's best healer is %s, with Heal %s.", healer->name,
                                text_signed(heal_bonus(campaign, healer)))
                  : NULL;
}

/* Care for each insanity that has none, as if it were diagnosed today. Another healer is taken to
 * keep her present bonus, so that her own fate need not be followed. */
static Remedy begin_care(Run *run, Character *who)
{
    Campaign *campaign = run->campaign;
    const Character *healer = best_healer(campaign);
    Remedy remedy = {0};
    EACH_RECORD (Insanity, insanity, campaign, who, &dread_insanity_type) {
        if (!healer || dread_care_for(insanity))
            continue;
        Care *care = campaign_add(campaign, who, &dread_care_type, &insanity->record);
        care->healer = healer == who ? who->record.id : 0;
        care->bonus = heal_bonus(campaign, healer);
        care->since = campaign->clock->elapsed;
        remedy.name = text_format("care by %s (Heal %s)", healer->name, text_signed(care->bonus));
    }
    return remedy;
}

static Remedy cast_restoration(Run *run, Character *who)
{
    if (!campaign_first(run->campaign, who, &dread_insanity_type))
        return (Remedy){0};
    restore(run, who);
    return (Remedy){.name = "a restoration"};
}

const RemedyStart dread_remedies[] = {begin_care, cast_restoration, NULL};
