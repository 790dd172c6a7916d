#include "engine/time/timers.h"

#include "engine/model/order.h"
#include "engine/time/queue.h"

void timer_cancel(Run *run, Character *who, const TimerType *type, const Record *about)
{
    campaign_remove(run->campaign, (Record *)timer_find(run->campaign, who, type, about));
}

static Position starting_position(const Run *run, const TimerType *type)
{
    return type->phase == PHASE_ENDING ? run->matter.position : NO_POSITION;
}

Timer *timer_set(Run *run, Character *who, const TimerType *type, const Record *about,
                 Seconds length)
{
    timer_cancel(run, who, type, about);
    Timer *timer = campaign_add(run->campaign, who, &timer_record_type, about);
    timer->kind = type->name;
    timer->due = run->campaign->clock->elapsed + MAX(length, run->campaign->system->round);
    timer->position = starting_position(run, type);
    queue_add_timer(run, who, timer);
    return timer;
}

Timer *timer_extend(Run *run, Character *who, const TimerType *type, const Record *about,
                    Seconds length)
{
    Timer *running = timer_find(run->campaign, who, type, about);
    Seconds due = run->campaign->clock->elapsed + length;
    int order = running ? ORDER(running->due, due) : -1;
    if (order == 0)
        order = position_compare(run->campaign, running->position, starting_position(run, type));
    return order < 0 ? timer_set(run, who, type, about, length) : running;
}
