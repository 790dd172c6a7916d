#include "systems/madness/madness.h"

static void regain_memories(Run *run, const Character *who, const Madness *amnesia)
{
    const MadnessSheet *sheet = who->sheet;
    tell(run, who, EVENT_RELIEF, "%s again, at level %d%s",
         sheet->xp ? text_format("has all %d XP", sheet->xp) : "remembers everything", sheet->level,
         sheet->level < amnesia->old_level ? text_format(", which was %d", amnesia->old_level)
                                           : "");
    if (sheet->level < amnesia->old_level)
        run_offer(run, text_format("Make %s level %d again?", who->name, amnesia->old_level),
                  text_format("edit %s level=%d", word_quote_name(who->name), amnesia->old_level));
}

static void cure_one(Run *run, Character *who, Madness *madness)
{
    tell_both(run, who, &madness->record, EVENT_CURE, "is cured of %s",
              madness_noun(run->campaign, madness));
    campaign_remove(run->campaign, &madness->record);
    if (madness_symptom(run->campaign, madness) == SYMPTOM_FORGETTING)
        regain_memories(run, who, madness);
    if (madness_symptom(run->campaign, madness) == SYMPTOM_ALTERS)
        madness_stress_reconsider(run, who);
    if (!madness_any(run->campaign, who))
        madness_care_end(run, who);
}

void madness_cure_all(Run *run, Character *who)
{
    EACH_RECORD (Madness, madness, run->campaign, who, &madness_type)
        cure_one(run, who, madness);
}

/* Says so, and returns true, if there is nothing to cure. */
static bool needs_no_cure(Run *run, const Character *who)
{
    bool well = !madness_any(run->campaign, who);
    if (well)
        tell(run, who, EVENT_ASIDE, "has no madness");
    return well;
}

static void heal(Run *run, Character *who)
{
    if (!needs_no_cure(run, who))
        madness_cure_all(run, who);
}

static bool outlasts_restoration(const Campaign *campaign, const Madness *madness)
{
    return json_flag(madness_rules(campaign, madness), "outlasts restoration");
}

static void restore(Run *run, Character *who)
{
    if (needs_no_cure(run, who))
        return;
    EACH_RECORD (Madness, madness, run->campaign, who, &madness_type) {
        if (outlasts_restoration(run->campaign, madness))
            tell(run, who, EVENT_SETBACK, "still has %s, which restoration cannot reach",
                 madness_noun(run->campaign, madness));
        else
            cure_one(run, who, madness);
    }
}

Remedy madness_try_spell(Run *run, Character *who)
{
    Remedy remedy = {.name = madness_any(run->campaign, who) ? "a restoration" : NULL};
    EACH_RECORD (Madness, madness, run->campaign, who, &madness_type)
        if (outlasts_restoration(run->campaign, madness))
            remedy.name = "a heal spell";
    madness_cure_all(run, who);
    return remedy;
}

static bool suffers_from(const Campaign *campaign, const Character *who, const char *kind)
{
    return madness_find(campaign, who, kind);
}

static void cure_start(Run *run)
{
    const char *kind = madness_kind_named(run);
    const Character *lacking = kind ? targets_all_lack(run, suffers_from, kind) : NULL;
    if (lacking)
        madness_require(run, campaign_character(run->campaign, lacking->record.id), kind);
}

static void cure(Run *run, Character *who)
{
    const char *kind = madness_kind_named(run);
    Madness *madness = kind ? madness_find(run->campaign, who, kind) : NULL;
    if (madness)
        cure_one(run, who, madness);
    else if (kind)
        tell(run, who, EVENT_ASIDE, "has no %s", kind);
    else
        heal(run, who);
}

static void operate(Run *run, Character *who)
{
    Character *psionicist = arg_character(run, "by");
    if (needs_no_cure(run, who))
        return;
    if (psionicist->dead) {
        tell(run, who, EVENT_ASIDE, "goes untreated, since %s is dead", psionicist->name);
        return;
    }
    Check check = madness_check_for(run->campaign, psionicist, PERIL_MADNESS);
    check.purpose = text_format("on entering %s's mind", who->name);
    if (madness_withstand(run, psionicist, &check, NULL))
        madness_cure_all(run, who);
    else
        tell(run, who, EVENT_SETBACK, "is not cured");
}

const Command madness_cure_commands[] = {
    {
        .verb = "cure",
        .title = "Cure by the GM's word",
        .summary = "Ends one madness or all, as a psychologue might.",
        .example = "cure Ana paranoia",
        .topic = "recovery",
        .fields = FIELDS({WHO_FIELD}, {KIND_FIELD, .help = "all, if left out"}),
        .start = cure_start,
        .each = cure,
        .needs = &madness_type,
    },
    {
        .verb = "cure",
        .title = "Heal spell",
        .summary = "Cures every madness.",
        .example = "cure Ana heal",
        .topic = "recovery",
        .fields = FIELDS({WHO_FIELD}, {WORD_FIELD("heal")}),
        .each = heal,
        .needs = &madness_type,
    },
    {
        .verb = "cure",
        .title = "Restoration spell",
        .summary = "Cures every madness but amnesia.",
        .example = "cure Ana restoration",
        .topic = "recovery",
        .fields = FIELDS({WHO_FIELD}, {WORD_FIELD("restoration")}),
        .each = restore,
        .needs = &madness_type,
    },
    {
        .verb = "surgery",
        .title = "Psychic surgery",
        .summary = "Cures every madness, if the psionicist passes a madness check.",
        .example = "surgery Ana by=Bram",
        .topic = "recovery",
        .rolls = "check, about the psionicist; on a failure, those of madden",
        .fields = FIELDS({WHO_FIELD}, {KEY_FIELD("by", FIELD_CHARACTER), .label = "Psionicist",
                                       .help = "whose power has worked", .required = true}),
        .each = operate,
        .needs = &madness_type,
    },
    {0},
};
