#include "systems/sanity/care.h"

#include "engine/check.h"
#include "engine/combat.h"
#include "engine/rolls.h"
#include "engine/rules.h"
#include "engine/tell.h"
#include "systems/sanity/insanity.h"
#include "systems/sanity/score.h"

const RecordType sanity_therapy_type = {
    .table = "therapies",
    .size = sizeof(Therapy),
    .owned = true,
    .is_secret = record_always_secret,
    .orphaned = "has lost a healer, and the therapy ends",
    .fields =
        (const Field[]){
            {FIELD(Therapy, healer, FIELD_CHARACTER), .while_alive = true},
            {FIELD(Therapy, skill, FIELD_NUMBER)},
            {0},
        },
};

Therapy *sanity_therapy_of(const Campaign *campaign, const Character *who)
{
    return campaign_first(campaign, who, &sanity_therapy_type);
}

const char *sanity_therapist(const Campaign *campaign, const Therapy *therapy)
{
    const Character *healer = campaign_character(campaign, therapy->healer);
    return healer ? healer->name : "a healer";
}

/* `skill` counts only when there is no `healer`. */
static Check healing_check(const Character *patient, const Character *healer, int skill,
                           const char *purpose)
{
    return (Check){
        .name = "healing",
        .label = "Healing",
        .purpose = purpose,
        .who = patient,
        .helper = healer,
        .kind = CHECK_UNDER,
        .dc = healer ? ((const SanitySheet *)healer->sheet)->healing : skill,
        .outsider = !healer,
    };
}

static int roll_setback(Run *run, const Character *who)
{
    return roll_amount(run, who, "setback", rules_dice(run->campaign->rules, "setback"));
}

void sanity_therapy_hold(Run *run, Character *who, const Therapy *therapy)
{
    const Campaign *campaign = run->campaign;
    Check check = healing_check(who, campaign_character(campaign, therapy->healer), therapy->skill,
                                "in therapy");
    if (!roll_check(run, &check).passed) {
        sanity_suffer(run, who, roll_setback(run, who), NULL);
        return;
    }
    int points = roll_amount(run, who, "points", rules_dice(campaign->rules, "therapy"));
    int gained = sanity_raise(run, who, points, NULL);
    if (!sanity_episode_recheck(run, who))
        sanity_lower(run, who, gained + roll_setback(run, who), "in a relapse");
}

static void require_healer(Run *run)
{
    if (arg_given(run, "by") == arg_given(run, "skill"))
        refuse_argument(run, "by", "%s needs either by=NAME, or skill=N for somebody else",
                        run->invocation->command->verb);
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
    SanitySheet *sheet = who->sheet;
    const char *obstacle = aid_obstacle(run->campaign, who);
    if (obstacle) {
        refuse_argument(run, "who", "%s %s", who->name, obstacle);
        return;
    }
    sheet->aided = true;
    Check check =
        healing_check(who, arg_character(run, "by"), arg_number(run, "skill"), "as first aid");
    modifiers_add(&check.modifiers, "circumstance", arg_number(run, "mod"));
    if (roll_check(run, &check).passed)
        sanity_gain(run, who, rules_number(run->campaign->rules, "aid gain"), NULL);
}

static void start_therapy(Run *run, Character *who)
{
    Campaign *campaign = run->campaign;
    const Character *healer = arg_character(run, "by");
    campaign_remove_all(campaign, who, &sanity_therapy_type);
    Therapy *therapy = campaign_add(campaign, who, &sanity_therapy_type, NULL);
    therapy->healer = healer ? healer->record.id : 0;
    therapy->skill = arg_number(run, "skill");
    tell(run, who, TONE_GOOD, "has an hour of therapy each morning with %s, Healing %d",
         sanity_therapist(campaign, therapy), healing_check(who, healer, therapy->skill, NULL).dc);
}

static bool is_in_therapy(const Campaign *campaign, const Character *who)
{
    return sanity_therapy_of(campaign, who);
}

static void stop_therapy(Run *run, Character *who)
{
    if (is_in_therapy(run->campaign, who))
        tell(run, who, TONE_PLAIN, "leaves therapy");
    else
        tell(run, who, TONE_QUIET, "is not in therapy");
    campaign_remove_all(run->campaign, who, &sanity_therapy_type);
}

static bool can_be_aided(const Campaign *campaign, const Character *who)
{
    return !aid_obstacle(campaign, who);
}

#define BY_FIELD KEY_FIELD("by", FIELD_CHARACTER), .label = "By", .help = "a character"
#define SKILL_FIELD                                                                                \
    KEY_FIELD("skill", FIELD_NUMBER), .label = "Or Healing", .help = "of somebody else"

const Command sanity_care_commands[] = {
    {
        .verb = "aid",
        .title = "Give first aid",
        .summary = "A Healing check, once in an episode, gives a point and a new check.",
        .example = "aid Ana by=Bram",
        .topic = "first aid",
        .fields = (const Field[]){{WHO_FIELD},
                                  {BY_FIELD},
                                  {SKILL_FIELD},
                                  {KEY_FIELD("mod", FIELD_NUMBER), .label = "Modifier",
                                   .help = "raises the target", .more = true},
                                  {0}},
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
        .fields = (const Field[]){{WHO_FIELD}, {BY_FIELD}, {SKILL_FIELD}, {0}},
        .start = require_healer,
        .each = start_therapy,
    },
    {
        .verb = "therapy",
        .title = "Stop therapy",
        .summary = "Ends the daily therapy.",
        .example = "therapy Ana stop",
        .topic = "therapy",
        .fields = (const Field[]){{WHO_FIELD}, {WORD_FIELD("stop")}, {0}},
        .each = stop_therapy,
        .applies = is_in_therapy,
    },
    {0},
};
