#include "engine/report/upcoming.h"

#include "engine/model/clock.h"
#include "engine/model/order.h"

static const char *when_text(const Campaign *campaign, const Upcoming *item)
{
    if (item->in == 0)
        return "this round";
    if (item->phase == PHASE_MORNING)
        return "morning";
    return item->in == campaign->system->round ? "next round" : clock_brief(campaign, item->in);
}

static void add(GArray *list, const Campaign *campaign, const Character *who, Upcoming item)
{
    if (who) {
        item.who = who->record.id;
        item.name = who->name;
    }
    item.when = when_text(campaign, &item);
    g_array_append_val(list, item);
}

void upcoming_next_round(GArray *list, const Campaign *campaign, const Character *who,
                         const char *text)
{
    Seconds in = campaign->system->round;
    add(list, campaign, who, (Upcoming){in, PHASE_ROUND, NO_POSITION, .text = text});
}

void upcoming_next_morning(GArray *list, const Campaign *campaign, const Character *who,
                           const char *text)
{
    Seconds in = clock_next(campaign, campaign->settings->morning) - campaign->clock->elapsed;
    add(list, campaign, who, (Upcoming){in, PHASE_MORNING, NO_POSITION, .text = text});
}

static void add_timers(GArray *list, const Campaign *campaign, const Character *who)
{
    EACH_RECORD (Timer, timer, campaign, who, &timer_record_type) {
        const TimerType *type = timer_type(campaign->system, timer);
        const char *text = type->describe ? type->describe(campaign, who, timer) : type->coming;
        Seconds in = timer_left(campaign, timer);
        if (text)
            add(list, campaign, who, (Upcoming){in, type->phase, timer->position, .text = text});
    }
}

/* The sort is stable, so what this leaves equal stays in party order. */
static int compare(const void *first, const void *second, void *campaign)
{
    const Upcoming *a = first;
    const Upcoming *b = second;
    if (a->in != b->in)
        return ORDER(a->in, b->in);
    int order = position_compare(campaign, a->position, b->position);
    return order ? order : ORDER(a->phase, b->phase);
}

static void add_hers(GArray *list, const Campaign *campaign, const Character *who)
{
    if (who->dead)
        return;
    add_timers(list, campaign, who);
    if (campaign->system->foresee && !who->foe)
        campaign->system->foresee(campaign, who, list);
}

GArray *upcoming_list(const Campaign *campaign)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(Upcoming));
    add_timers(list, campaign, NULL);
    EACH_FIGHTER (who, campaign)
        add_hers(list, campaign, who);
    g_array_sort_with_data(list, compare, (Campaign *)campaign);
    return list;
}

GArray *upcoming_of(const Campaign *campaign, const Character *who)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(Upcoming));
    add_hers(list, campaign, who);
    g_array_sort_with_data(list, compare, (Campaign *)campaign);
    return list;
}
