#include "systems/sanity/sanity.h"

#include "systems/common/helper.h"

typedef struct Therapy {
    Record record;
    Id healer; /* or 0 for somebody who is not in the campaign */
    int skill; /* the Healing of such a one */
} Therapy;

const RecordType sanity_therapy_type = {
    .table = "therapies",
    .size = sizeof(Therapy),
    .owned = true,
    .is_secret = record_always_secret,
    .orphaned = "has lost a healer, and the therapy ends",
    .fields = FIELDS({FIELD(Therapy, healer, FIELD_CHARACTER), .while_alive = true},
                     {FIELD(Therapy, skill, FIELD_NUMBER)}),
};

const char *sanity_therapist(const Campaign *campaign, const Character *who)
{
    const Therapy *therapy = campaign_first(campaign, who, &sanity_therapy_type);
    return therapy ? helper_name(helper_recalled(campaign, therapy->healer, therapy->skill)) : NULL;
}

static int healing_of(Helper healer)
{
    return healer.who ? sheet_of(healer.who)->healing : healer.skill;
}

static Check healing_check(const Character *patient, Helper healer, const char *purpose)
{
    return (Check){
        .name = "healing",
        .label = "Healing",
        .purpose = purpose,
        .who = patient,
        .helper = healer.who,
        .kind = CHECK_UNDER,
        .dc = healing_of(healer),
        .outsider = !healer.who,
    };
}

static const char *sum_up_therapy(const Campaign *campaign G_GNUC_UNUSED,
                                  const Character *who G_GNUC_UNUSED, int days, int points)
{
    return text_format("%s %d in all from %d days of therapy", points < 0 ? "loses" : "gains",
                       ABS(points), days);
}

void sanity_therapy_hold(Run *run, Character *who)
{
    const Campaign *campaign = run->campaign;
    const Therapy *therapy = campaign_first(campaign, who, &sanity_therapy_type);
    if (!therapy)
        return;
    guint first = daily_begin(run);
    int before = sanity_score(campaign, who);
    Helper healer = helper_recalled(campaign, therapy->healer, therapy->skill);
    Check check = healing_check(who, healer, "in therapy");
    if (roll_check(run, &check).passed) {
        int points = roll_amount(run, who, "points", rules_dice(campaign->rules, "therapy"));
        int gained = sanity_raise(run, who, points, NULL);
        if (!sanity_episode_recheck(run, who))
            sanity_lower(run, who, gained + roll_by_rules(run, who, "setback"), "in a relapse");
    } else {
        sanity_suffer(run, who, roll_by_rules(run, who, "setback"), NULL);
    }
    daily_note(run, who, first, sum_up_therapy, sanity_score(campaign, who) - before);
}

static void require_healer(Run *run)
{
    helper_require(run, "skill");
}

/* Why she cannot have first aid now, to follow her name; or NULL if she can. */
static const char *aid_obstacle(const Campaign *campaign, const Character *who)
{
    const SanitySheet *sheet = who->sheet;
    if (!sheet->temporary)
        return "is not in an episode, which is all that first aid treats; use therapy";
    if (sheet->aided)
        return "has had first aid in this episode already; use therapy";
    return combat_is_on(campaign) ? "cannot be talked down in a fight; use combat end first" : NULL;
}

static void aid(Run *run, Character *who)
{
    const char *obstacle = aid_obstacle(run->campaign, who);
    if (obstacle) {
        refuse_argument(run, "who", "%s %s", who->name, obstacle);
        return;
    }
    sheet_of(who)->aided = true;
    Check check = healing_check(who, helper_named(run, "skill"), "as first aid");
    modifiers_add(&check.modifiers, "circumstance", arg_number(run, "mod"));
    if (roll_check(run, &check).passed)
        sanity_gain(run, who, rules_number(run->campaign->rules, "aid gain"), NULL);
}

/* In place of any other. */
static void begin_therapy(Run *run, Character *who, Helper healer)
{
    Campaign *campaign = run->campaign;
    campaign_remove_all(campaign, who, &sanity_therapy_type);
    Therapy *therapy = campaign_add(campaign, who, &sanity_therapy_type, NULL);
    therapy->healer = helper_id(healer);
    therapy->skill = healer.skill;
    tell(run, who, EVENT_TREATMENT, "has an hour of therapy each morning with %s, Healing %d",
         helper_name(healer), healing_of(healer));
}

/* The healer stands as an outsider, so that the patient's course depends on nobody else's. */
Remedy sanity_try_therapy(Run *run, Character *who)
{
    Helper best = {0};
    EACH_CHARACTER (other, run->campaign)
        if (other != who && party_includes(other) && sheet_of(other)->healing > healing_of(best))
            best.who = other;
    if (!best.who || !sanity_can_mend(who) || sanity_therapist(run->campaign, who))
        return (Remedy){0};
    begin_therapy(run, who, (Helper){.skill = healing_of(best)});
    return (Remedy){.name = text_format("therapy with %s", best.who->name)};
}

static void start_therapy(Run *run, Character *who)
{
    begin_therapy(run, who, helper_named(run, "skill"));
}

static void stop_therapy(Run *run, Character *who)
{
    if (sanity_therapist(run->campaign, who))
        tell(run, who, EVENT_FACT, "leaves therapy");
    else
        tell(run, who, EVENT_ASIDE, "is not in therapy");
    campaign_remove_all(run->campaign, who, &sanity_therapy_type);
}

static bool can_be_aided(const Campaign *campaign, const Character *who)
{
    return !aid_obstacle(campaign, who);
}

/* The others who have the proficiency. */
static void suggest_healers(const Campaign *campaign, const Character *who, GPtrArray *texts)
{
    EACH_CHARACTER (other, campaign)
        if (other != who && !other->dead && sheet_of(other)->healing > 0)
            texts_add(texts, other->name);
}

#define HEALER_FIELD BY_FIELD, .suggest = suggest_healers
#define SKILL_FIELD OUTSIDER_FIELD("skill", "Or Healing"), .initial = NONE

const Command sanity_care_commands[] = {
    {
        .verb = "aid",
        .title = "Give first aid",
        .summary = "A Healing check, once in an episode, gives a point and a new check.",
        .example = "aid Ana by=Bram",
        .topic = "first aid",
        .rolls = "healing, episode",
        .fields = FIELDS({WHO_FIELD}, {HEALER_FIELD}, {SKILL_FIELD},
                         {KEY_FIELD("mod", FIELD_NUMBER), .label = "Modifier",
                          .help = "raises the target", .more = true}),
        .start = require_healer,
        .each = aid,
        .applies = can_be_aided,
    },
    {
        .verb = "therapy",
        .title = "Start therapy",
        .summary = "Starts an hour with a healer each morning, which may help or harm.",
        .example = "therapy Ana by=Bram",
        .topic = "therapy",
        .rolls = "each morning, healing, points, episode, setback, leaf and drop",
        .fields = FIELDS({WHO_FIELD}, {HEALER_FIELD}, {SKILL_FIELD}),
        .start = require_healer,
        .each = start_therapy,
    },
    {
        .verb = "therapy",
        .title = "Stop therapy",
        .summary = "Ends the daily therapy.",
        .example = "therapy Ana stop",
        .topic = "therapy",
        .fields = FIELDS({WHO_FIELD}, {WORD_FIELD("stop")}),
        .each = stop_therapy,
        .needs = &sanity_therapy_type,
    },
    {0},
};
