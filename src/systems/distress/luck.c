#include "systems/distress/distress.h"

int distress_luck_max(const Campaign *campaign, const Character *who)
{
    return MIN(distress_start_luck(who) + rules_number(campaign->rules, "luck margin"), SCORE_MAX);
}

int distress_luck_dice(const Campaign *campaign, const Character *who)
{
    const DistressSheet *sheet = who->sheet;
    int session = campaign->clock->session;
    return 1 + (sheet->bout_session == session) + (sheet->breakdown_session == session) +
           character_has(campaign, who, "indefinite");
}

bool distress_has_spotlight(const Campaign *campaign, const Character *who)
{
    return sheet_of(who)->spotlight_session == campaign->clock->session;
}

/* `reckoning` follows the figures, for the GM alone. Luck that is over the cap already stays. */
static void regain(Run *run, Character *who, int points, const char *reckoning)
{
    DistressSheet *sheet = who->sheet;
    int before = sheet->luck;
    sheet->luck = MAX(before, MIN(before + points, distress_luck_max(run->campaign, who)));
    const char *capped = before + points > sheet->luck ? ", and can go no higher" : "";
    if (sheet->luck == before) {
        tell(run, who, EVENT_ASIDE, "Luck stays at %d%s%s", before, reckoning, capped);
        return;
    }
    tell(run, who, EVENT_RELIEF, "Luck %d → %d%s%s", before, sheet->luck, reckoning, capped);
    tell_players(run, who, NULL, "regains %d Luck", sheet->luck - before);
}

void distress_session_end(Run *run, Character *who)
{
    const Campaign *campaign = run->campaign;
    if (!party_includes(who))
        return;
    int dice = distress_luck_dice(campaign, who);
    int total = 0;
    g_autoptr(GString) parts = g_string_new(NULL);
    for (int i = 0; i < dice; i++) {
        bool flat = i == 0 && distress_has_spotlight(campaign, who);
        int points =
            flat ? rules_number(campaign->rules, "spotlight") : roll_by_rules(run, who, "luck");
        total += points;
        g_string_append_printf(parts, "%s%d%s", i ? " + " : " (", points, flat ? " spotlight" : "");
    }
    regain(run, who, total, g_string_append_c(parts, ')')->str);
}

static void luck(Run *run, Character *who)
{
    DistressSheet *sheet = who->sheet;
    int points = arg_number(run, "points");
    if (points >= 0) {
        regain(run, who, points, "");
    } else if (-points > sheet->luck) {
        refuse_argument(run, "points", "%s has only %d Luck, and cannot spend %d", who->name,
                        sheet->luck, -points);
    } else {
        tell(run, who, EVENT_FACT, "Luck %d → %d", sheet->luck, sheet->luck + points);
        tell_players(run, who, NULL, "spends %d Luck", -points);
        sheet->luck += points;
    }
}

static void spotlight(Run *run, Character *who)
{
    if (distress_has_spotlight(run->campaign, who))
        tell(run, who, EVENT_ASIDE, "has had the spotlight in this session already");
    else
        tell(run, who, EVENT_RELIEF, "%s",
             rules_fill(run->campaign->rules,
                        "has the spotlight: one Luck die will be a flat {spotlight}"));
    sheet_of(who)->spotlight_session = run->campaign->clock->session;
}

static bool may_have_spotlight(const Campaign *campaign, const Character *who)
{
    return party_includes(who) && !distress_has_spotlight(campaign, who);
}

const Command distress_luck_commands[] = {
    {
        .verb = "luck",
        .title = "Spend or give Luck",
        .summary = "Spends Luck with a negative number, or gives it with a positive one.",
        .example = "luck Ana -10",
        .topic = "luck",
        .fields = FIELDS({WHO_FIELD}, {ARG_FIELD("points", FIELD_NUMBER), .label = "Points",
                                       .help = "-10 spends, +10 gives", .required = true}),
        .each = luck,
        .key = 'f',
    },
    {
        .verb = "spotlight",
        .title = "Reward outstanding play",
        .summary = "Turns one of this session's Luck dice into a sure and better figure.",
        .example = "spotlight Ana",
        .topic = "luck",
        .fields = FIELDS({WHO_FIELD}),
        .each = spotlight,
        .applies = may_have_spotlight,
    },
    {0},
};
