#include "systems/distress/distress.h"

const TimerType distress_temporary_timer = {
    .name = "temporary",
    .condition = "temporary",
    .ended = "is over the temporary insanity",
    .coming = "temporary insanity ends",
};

/* Her day ends at morning, but not in the middle of a scene. */
void distress_day_begin(Run *run, Character *who)
{
    DistressSheet *sheet = who->sheet;
    sheet->day_san = distress_san(who);
    sheet->day_losses = 0;
    sheet->day_lasts = 0;
    timer_cancel(run, who, &distress_day_timer, NULL);
}

static void scene_ends(Run *run, Character *who, const Timer *timer G_GNUC_UNUSED)
{
    distress_day_begin(run, who);
}

/* It runs only while her day is lasting past the morning. */
const TimerType distress_day_timer = {
    .name = "day",
    .fire = scene_ends,
    .coming = "losses reset",
};

static void add_to_day(Run *run, Character *who, int lost)
{
    DistressSheet *sheet = who->sheet;
    Seconds scene = rules_number(run->campaign->rules, "hours of a scene") * HOUR;
    sheet->day_losses += lost;
    sheet->day_lasts = run->campaign->clock->elapsed + scene;
    if (scene && timer_find(run->campaign, who, &distress_day_timer, NULL))
        timer_set(run, who, &distress_day_timer, NULL, scene);
}

int distress_day_limit(const Campaign *campaign, const Character *who)
{
    int share = rules_number(campaign->rules, "day divisor");
    return MAX((sheet_of(who)->day_san + share - 1) / share, 1);
}

bool distress_day_has_news(const Campaign *campaign G_GNUC_UNUSED, const Character *who)
{
    const DistressSheet *sheet = who->sheet;
    return sheet->day_losses || sheet->day_san != distress_san(who);
}

void distress_morning(Run *run, Character *who)
{
    Seconds left = sheet_of(who)->day_lasts - run->campaign->clock->elapsed;
    if (left > 0 && !who->dead)
        timer_set(run, who, &distress_day_timer, NULL, left);
    else
        distress_day_begin(run, who);
}

void distress_foresee(const Campaign *campaign, const Character *who, GArray *upcoming)
{
    const DistressSheet *sheet = who->sheet;
    Seconds past = sheet->day_lasts - clock_next(campaign, campaign->settings->morning);
    if (!sheet->day_losses || timer_find(campaign, who, &distress_day_timer, NULL))
        return;
    upcoming_next_morning(upcoming, campaign, who,
                          past > 0
                              ? text_format("losses reset %s later", clock_brief(campaign, past))
                              : "losses reset");
}

bool distress_is_insane(const Campaign *campaign, const Character *who)
{
    return sheet_of(who)->indefinite || timer_find(campaign, who, &distress_temporary_timer, NULL);
}

void distress_notice_ruin(Run *run, Character *who)
{
    DistressSheet *sheet = who->sheet;
    if (distress_san(who) > 0 || sheet->permanent)
        return;
    sheet->permanent = true;
    odds_note(run, who, "permanent");
    tell_all(run, who, EVENT_AFFLICTION, "is permanently insane");
}

/* As an insanity begins. Only the GM knows whether the Mythos caused it. */
static void offer_insight(Run *run, const Character *who)
{
    DistressSheet *sheet = who->sheet;
    bool first = !sheet->was_insane && !distress_is_insane(run->campaign, who);
    int points = rules_number(run->campaign->rules, first ? "first insight" : "later insight");
    sheet->was_insane = true;
    run_offer(run, text_format("Was it the Mythos? Give %s %d Cthulhu Mythos?", who->name, points),
              text_format("mythos %s %d", word_quote_name(who->name), points));
}

static void become_indefinite(Run *run, Character *who)
{
    DistressSheet *sheet = who->sheet;
    offer_insight(run, who);
    sheet->indefinite = true;
    odds_note(run, who, "indefinite");
    tell(run, who, EVENT_AFFLICTION, "has lost %d of %d SAN in one day: indefinitely insane",
         sheet->day_losses, sheet->day_san);
    tell_players(run, who, NULL, "is indefinitely insane");
    distress_bout_roll(run, who);
}

/* Here it is the passed roll that does the harm. */
static void risk_understanding(Run *run, Character *who)
{
    const Campaign *campaign = run->campaign;
    Check idea = {
        .name = "idea",
        .label = "Idea roll",
        .who = who,
        .kind = CHECK_UNDER,
        .sides = 100,
        .dc = sheet_of(who)->intelligence,
    };
    if (!roll_check(run, &idea).passed) {
        tell_outcome(run, who, EVENT_RELIEF, "mercifully does not understand");
        return;
    }
    Seconds length = roll_duration(run, who, "hours", rules_duration(campaign->rules, "temporary"));
    offer_insight(run, who);
    timer_set(run, who, &distress_temporary_timer, NULL, length);
    tell_outcome(run, who, EVENT_AFFLICTION, "understands, and is insane for %s",
                 clock_words(campaign, length));
    tell_players(run, who, NULL, "is temporarily insane");
    distress_bout_roll(run, who);
}

void distress_lose(Run *run, Character *who, int points)
{
    const Campaign *campaign = run->campaign;
    int lost = distress_san_take(run, who, points);
    if (!lost)
        return;
    add_to_day(run, who, lost);
    distress_notice_ruin(run, who);
    if (distress_san(who) == 0)
        return;

    bool indefinite = character_has(campaign, who, "indefinite");
    if (!indefinite && sheet_of(who)->day_losses >= distress_day_limit(campaign, who))
        become_indefinite(run, who);
    else if (indefinite || character_has(campaign, who, "temporary"))
        distress_bout_roll(run, who);
    else if (lost >= rules_number(campaign->rules, "great loss"))
        risk_understanding(run, who);
}

static void start_afresh(Run *run, Character *who)
{
    distress_day_begin(run, who);
    tell(run, who, EVENT_FACT, "begins a new day, at SAN %d", distress_san(who));
}

const Command distress_day_commands[] = {
    {
        .verb = "day",
        .title = "Start a new day",
        .summary = "Starts the day's losses afresh, as after a rest in safety. No time passes.",
        .example = "day party",
        .topic = "insanity",
        .fields = FIELDS({WHO_FIELD}),
        .each = start_afresh,
        .applies = distress_day_has_news,
    },
    {0},
};
