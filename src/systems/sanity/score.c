#include "systems/sanity/sanity.h"

/* The players hear of it only when her state has another name, which tells no more than it. */
static void move_score(Run *run, Character *who, int points, const char *cause)
{
    const Campaign *campaign = run->campaign;
    SanitySheet *sheet = who->sheet;
    int before = sanity_score(campaign, who);
    Mind was = sanity_mind(campaign, who);
    sheet->sanity = MAX(before + points, -SANITY_TALLY_MAX);

    Mind mind = sanity_mind(campaign, who);
    const char *news =
        mind != was && sheet->sanity >= 0 ? sanity_mind_text(campaign, mind, "told") : NULL;
    tell_outcome(run, who, points > 0 ? EVENT_RELIEF : EVENT_SETBACK, "%s %d%s, sanity %s → %s%s",
                 points > 0 ? "gains" : "loses", ABS(points), text_if(" %s", cause),
                 text_number(before), text_number(sheet->sanity), text_if(", and %s", news));
    if (news)
        tell_players(run, who, NULL, "%s", news);
}

void sanity_lower(Run *run, Character *who, int points, const char *cause)
{
    if (!points)
        return;
    move_score(run, who, -points, cause);
    sanity_break_spoil(run, who);
    sanity_permanent_consider(run, who);
}

void sanity_suffer(Run *run, Character *who, int points, const char *cause)
{
    sanity_lower(run, who, points, cause);
    if (points)
        sanity_episode_risk(run, who);
}

void sanity_lose(Run *run, Character *who, int points, const char *cause)
{
    if (sheet_of(who)->temporary)
        tell(run, who, EVENT_ASIDE, "is in an episode, and loses nothing more");
    else
        sanity_suffer(run, who, points, cause);
}

int sanity_raise(Run *run, Character *who, int points, const char *cause)
{
    int room = sanity_room(run->campaign, who);
    int gained = MIN(points, room);
    if (gained > 0)
        move_score(run, who, gained, cause);
    else if (points > 0)
        tell_outcome(run, who, EVENT_ASIDE, "gains nothing, being %s",
                     sheet_of(who)->permanent ? "permanently insane" : "at the maximum");
    return MAX(gained, 0);
}

void sanity_gain(Run *run, Character *who, int points, const char *cause)
{
    sanity_raise(run, who, points, cause);
    if (points > 0)
        sanity_episode_recheck(run, who);
}

static void announce(Run *run)
{
    tell_cause(run, cause_named(run, NULL), ": %s sanity", arg_text(run, "points"));
}

static void lose(Run *run, Character *who)
{
    int points = roll_points(run, who);
    if (points)
        sanity_lose(run, who, points, NULL);
    else
        tell(run, who, EVENT_ASIDE, "loses nothing");
}

static void gain(Run *run, Character *who)
{
    int points = roll_points(run, who);
    if (points)
        sanity_gain(run, who, points, NULL);
    else
        tell(run, who, EVENT_ASIDE, "gains nothing");
}

const Command sanity_score_commands[] = {
    {
        .verb = "lose",
        .title = "Lose sanity",
        .summary = "Takes sanity points; a low score then risks an episode.",
        .example = "lose party 1d6",
        .topic = "losing sanity",
        .rolls = "points, episode, leaf, drop",
        .fields = FIELDS({WHO_FIELD}, {AMOUNT_FIELD, .help = "a number or dice"}, CAUSE_FIELDS),
        .start = announce,
        .each = lose,
        .key = 's',
        .exposure = true,
    },
    {
        .verb = "gain",
        .title = "Gain sanity",
        .summary = "Gives sanity points back, and one in an episode a new check.",
        .example = "gain Ana 1d4",
        .topic = "gaining sanity",
        .rolls = "points, episode",
        .fields = FIELDS({WHO_FIELD}, {AMOUNT_FIELD, .help = "a number or dice"}),
        .each = gain,
        .key = 'g',
    },
    {0},
};
