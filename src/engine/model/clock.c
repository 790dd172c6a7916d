#include "engine/model/clock.h"

#include "base/calendar.h"
#include "engine/model/order.h"

#include <string.h>

#define STARTING_TIME (8 * HOUR)

int clock_day(const Campaign *campaign, Seconds at)
{
    return campaign->settings->first_day + (int)((STARTING_TIME + at) / DAY);
}

Seconds clock_time_of_day(Seconds at)
{
    return (STARTING_TIME + at) % DAY;
}

const char *clock_date(const Campaign *campaign, Seconds at)
{
    return calendar_date(calendar_find(campaign->settings->calendar), clock_day(campaign, at));
}

const char *clock_time(Seconds at)
{
    return calendar_time(clock_time_of_day(at));
}

const char *clock_moment(const Campaign *campaign, Seconds at)
{
    return text_format("%s, %s", clock_date(campaign, at), clock_time(at));
}

const char *clock_now(const Campaign *campaign)
{
    const Clock *clock = campaign->clock;
    return text_format("%s%s%s", clock_moment(campaign, clock->elapsed),
                       clock->round ? text_format(", round %d", clock->round) : "",
                       text_if(", %s's turn", combat_turn_name(campaign)));
}

const char *clock_words(const Campaign *campaign, Seconds length)
{
    return duration_words(length, campaign->system->round);
}

const char *clock_brief(const Campaign *campaign, Seconds length)
{
    return duration_brief(length, campaign->system->round);
}

const char *clock_in(const Campaign *campaign, Seconds length)
{
    return length ? text_format("in %s", clock_words(campaign, length)) : "this round";
}

const char *clock_every(const Campaign *campaign, Seconds length)
{
    const char *words = clock_words(campaign, length);
    const char *unit = words;
    bool just_one = text_take(&unit, "1 ") && !strchr(unit, ' ');
    return text_format("every %s", just_one ? unit : words);
}

Seconds clock_next(const Campaign *campaign, Seconds time_of_day)
{
    Seconds now = campaign->clock->elapsed;
    Seconds wait = time_of_day - clock_time_of_day(now);
    return now + (wait > 0 ? wait : wait + DAY);
}
