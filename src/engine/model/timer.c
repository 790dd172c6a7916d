#include "engine/model/timer.h"

#include "engine/model/clock.h"
#include "engine/model/effect.h"
#include "engine/model/order.h"
#include "engine/model/plans.h"
#include "engine/system.h"

const RecordType timer_record_type = {
    .table = "timers",
    .size = sizeof(Timer),
    .fields = FIELDS({FIELD(Timer, kind, FIELD_TEXT), .required = true},
                     {FIELD(Timer, due, FIELD_SECONDS)},
                     {COUNT_FIELD(Timer), .initial = NONE, .or_none = true, .secret = true},
                     {RANK_FIELD(Timer), .secret = true}),
};

static bool is_of_type(const Timer *timer, const TimerType *type)
{
    return g_str_equal(timer->kind, type->name);
}

const TimerType *timer_type(const System *system, const Timer *timer)
{
    for (const TimerType *const *type = system->timers; type && *type; type++)
        if (is_of_type(timer, *type))
            return *type;
    if (is_of_type(timer, &effect_timer))
        return &effect_timer;
    return is_of_type(timer, &reminder_timer) ? &reminder_timer : NULL;
}

Timer *timer_find(const Campaign *campaign, const Character *who, const TimerType *type,
                  const Record *about)
{
    EACH_RECORD (Timer, timer, campaign, who, &timer_record_type)
        if (timer->record.about == (about ? about->id : 0) && is_of_type(timer, type))
            return timer;
    return NULL;
}

Seconds timer_left(const Campaign *campaign, const Timer *timer)
{
    return timer ? timer->due - campaign->clock->elapsed : 0;
}

const char *timer_in(const Campaign *campaign, const Timer *timer)
{
    return clock_in(campaign, timer_left(campaign, timer));
}

void timer_add_json(cJSON *object, const char *key, const Campaign *campaign, const Timer *timer)
{
    if (timer)
        cJSON_AddNumberToObject(object, key, (double)timer_left(campaign, timer));
    else
        cJSON_AddNullToObject(object, key);
}
