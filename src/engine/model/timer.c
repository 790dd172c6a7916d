#include "engine/model/timer.h"

#include "engine/model/clock.h"
#include "engine/model/effect.h"
#include "engine/model/order.h"
#include "engine/model/plans.h"

const RecordType timer_record_type = {
    .table = "timers",
    .size = sizeof(Timer),
    .fields = FIELDS({FIELD(Timer, kind, FIELD_TEXT), .required = true},
                     {FIELD(Timer, due, FIELD_SECONDS)},
                     {COUNT_FIELD(Timer), .initial = NONE, .or_none = true, .secret = true},
                     {RANK_FIELD(Timer), .secret = true}),
};

const TimerType *timer_type(const System *system, const Timer *timer)
{
    for (const TimerType *const *type = system->timers; type && *type; type++)
        if (g_str_equal(timer->kind, (*type)->name))
            return *type;
    if (g_str_equal(timer->kind, effect_timer.name))
        return &effect_timer;
    return g_str_equal(timer->kind, reminder_timer.name) ? &reminder_timer : NULL;
}

Timer *timer_find(const Campaign *campaign, const Character *who, const TimerType *type,
                  const Record *about)
{
    EACH_RECORD (Timer, timer, campaign, who, &timer_record_type)
        if (timer->record.about == (about ? about->id : 0) && g_str_equal(timer->kind, type->name))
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
