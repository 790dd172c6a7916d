#include "systems/madness/madness.h"

/* It is the victim's. */
typedef struct Gaslighting {
    Record record;
    Id perpetrator;
} Gaslighting;

const RecordType madness_gaslighting_type = {
    .table = "gaslighting",
    .size = sizeof(Gaslighting),
    .owned = true,
    .is_secret = record_always_secret,
    .orphaned = "is no longer being gaslit",
    .fields = FIELDS(
        {FIELD(Gaslighting, perpetrator, FIELD_CHARACTER), .required = true, .while_alive = true}),
};

Character *madness_gaslighter(const Campaign *campaign, const Character *who)
{
    const Gaslighting *gaslighting = campaign_first(campaign, who, &madness_gaslighting_type);
    return gaslighting ? campaign_character(campaign, gaslighting->perpetrator) : NULL;
}

static bool holds_out(Run *run, Character *who)
{
    Check check = madness_check_for(run->campaign, who, PERIL_MADNESS);
    check.purpose = "against gaslighting";
    check.secret = true;
    return madness_withstand(run, who, &check, NULL);
}

static bool finds_out(Run *run, const Character *who, const Character *perpetrator)
{
    Check intuition = {
        .name = "intuition",
        .label = "Intuition",
        .who = who,
        .kind = CHECK_UNDER,
        .dc = madness_figure(run->campaign, who, "intuition"),
        .contingent = true,
        .secret = true,
    };
    if (!roll_check(run, &intuition).passed)
        return false;
    tell_outcome(run, who, EVENT_RELIEF, "sees what %s is doing, which ends it", perpetrator->name);
    return true;
}

/* The wiser the schemer, the darker the scheme: a low roll fails. */
static void check_powers(Run *run, Character *perpetrator)
{
    MadnessSheet *sheet = perpetrator->sheet;
    int wisdom = sheet->scores[WIS];
    int roll = roll_amount(run, perpetrator, "powers", "1d100");
    bool failed = roll <= wisdom;
    sheet->powers_failed += failed;
    tell(run, perpetrator, failed ? EVENT_HARM : EVENT_FACT, "Powers check %d against %d%%, %s",
         roll, wisdom, failed ? "fails: the dark powers take notice" : "passes");
}

static void month_ends(Run *run, Character *who, const Timer *timer G_GNUC_UNUSED)
{
    Character *perpetrator = madness_gaslighter(run->campaign, who);
    if (!holds_out(run, who) || finds_out(run, who, perpetrator))
        campaign_remove_all(run->campaign, who, &madness_gaslighting_type);
    check_powers(run, perpetrator);
}

const TimerType madness_gaslighting_timer = {
    .name = "gaslighting",
    .phase = PHASE_WEEKLY,
    .period = MONTH,
    .subject = &madness_gaslighting_type,
    .fire = month_ends,
    .coming = "madness check, from gaslighting",
    .secret = true,
};

static void gaslight(Run *run, Character *who)
{
    const Character *perpetrator = arg_character(run, "by");
    const int *higher = sheet_of(perpetrator)->scores;
    const int *lower = sheet_of(who)->scores;
    if (!who->npc)
        refuse_argument(run, "who", "only an NPC can be gaslit by the dice; play it out with %s",
                        who->name);
    if (higher[WIS] <= lower[WIS] || higher[CHA] <= lower[CHA])
        refuse_argument(run, "by",
                        "gaslighting %s takes Wisdom above %d and Charisma above %d, and %s has "
                        "%d and %d",
                        who->name, lower[WIS], lower[CHA], perpetrator->name, higher[WIS],
                        higher[CHA]);
    if (madness_gaslighter(run->campaign, who) == perpetrator) {
        tell(run, who, EVENT_ASIDE, "is being gaslit by %s already", perpetrator->name);
        return;
    }
    campaign_remove_all(run->campaign, who, &madness_gaslighting_type);
    Gaslighting *gaslighting = campaign_add(run->campaign, who, &madness_gaslighting_type, NULL);
    gaslighting->perpetrator = perpetrator->record.id;
    timer_set(run, who, &madness_gaslighting_timer, &gaslighting->record, MONTH);
    tell(run, who, EVENT_SETBACK, "is being gaslit by %s, with a madness check every 30 days",
         perpetrator->name);
}

static void stop_gaslighting(Run *run, Character *who)
{
    if (madness_gaslighter(run->campaign, who))
        tell(run, who, EVENT_RELIEF, "is no longer being gaslit");
    else
        tell(run, who, EVENT_ASIDE, "is not being gaslit");
    campaign_remove_all(run->campaign, who, &madness_gaslighting_type);
}

static bool is_npc(const Campaign *campaign G_GNUC_UNUSED, const Character *who)
{
    return who->npc;
}

const Command madness_gaslight_commands[] = {
    {
        .verb = "gaslight",
        .title = "Gaslight",
        .summary = "A trusted companion sets out to drive an NPC mad, month by month.",
        .example = "gaslight Bram by=Ana",
        .topic = "gaslighting",
        .rolls = "each month, check, intuition and powers",
        .fields =
            FIELDS({WHO_FIELD}, {KEY_FIELD("by", FIELD_CHARACTER), .label = "By",
                                 .help = "needs higher Wisdom and Charisma", .required = true}),
        .each = gaslight,
        .applies = is_npc,
    },
    {
        .verb = "gaslight",
        .title = "Stop gaslighting",
        .summary = "Ends the attempt to drive an NPC mad.",
        .example = "gaslight Bram stop",
        .topic = "gaslighting",
        .fields = FIELDS({WHO_FIELD}, {WORD_FIELD("stop")}),
        .each = stop_gaslighting,
        .needs = &madness_gaslighting_type,
    },
    {0},
};
