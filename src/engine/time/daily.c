#include "engine/time/daily.h"

#include "engine/time/queue.h"

typedef struct Day {
    const Character *who;
    DailySum sum;
    guint first, end; /* its events */
    int points;
    bool passing;
} Day;

guint daily_begin(Run *run)
{
    run->matter.roll_awaits_outcome = false;
    return run->events->len;
}

static void add_day(Run *run, Day day)
{
    if (run->matter.pace != PACE_DOWNTIME || day.first == day.end)
        return;
    if (!run->queue->days)
        run->queue->days = g_array_new(FALSE, FALSE, sizeof(Day));
    g_array_append_val(run->queue->days, day);
}

void daily_note(Run *run, const Character *who, guint first, DailySum sum, int points)
{
    add_day(run, (Day){who, sum, first, run->events->len, points, .passing = false});
}

void daily_note_passing(Run *run, const Character *who, guint first, DailySum sum, int points)
{
    add_day(run, (Day){who, sum, first, run->events->len, points, .passing = true});
}

/* The sort is stable, so each matter's days stay in order. */
static int by_matter(const void *first, const void *second)
{
    const Day *a = first;
    const Day *b = second;
    return a->who != b->who ? ORDER(a->who->record.id, b->who->record.id)
                            : ORDER((uintptr_t)a->sum, (uintptr_t)b->sum);
}

static bool is_routine(const Event *event)
{
    return event->audience == FOR_GM &&
           event_weight(event) < event_weight(&(Event){.kind = EVENT_CURE});
}

/* What becomes of one event. */
typedef struct Fate {
    bool dropped;
    const char *sum; /* told after it, or NULL */
} Fate;

static void decide(const Run *run, const Day *days, int count, Fate *fates)
{
    int points = 0;
    Fate *latest = NULL; /* of the events that stay */
    for (const Day *day = days; day < days + count; day++) {
        points += day->points;
        for (guint i = day->first; i < day->end; i++) {
            fates[i].dropped = is_routine(&g_array_index(run->events, Event, i));
            if (fates[i].dropped || !day->passing)
                continue;
            if (latest)
                latest->dropped = true;
            latest = &fates[i];
        }
    }
    fates[days[count - 1].end - 1].sum = days->sum(run->campaign, days->who, count, points);
}

void daily_sum_up(Run *run, GArray *days)
{
    g_autofree Fate *fates = g_new0(Fate, run->events->len);
    g_array_sort(days, by_matter);
    for (guint first = 0, count; first < days->len; first += count) {
        const Day *alike = &g_array_index(days, Day, first);
        for (count = 1; first + count < days->len && by_matter(alike, &alike[count]) == 0;)
            count++;
        if (count > 1)
            decide(run, alike, (int)count, fates);
    }

    g_autoptr(GArray) told = run->events;
    run->events = events_new();
    for (guint i = 0; i < told->len; i++) {
        const Event *event = &g_array_index(told, Event, i);
        if (!fates[i].dropped)
            events_add(run->events, event);
        if (fates[i].sum)
            events_add(run->events, &(Event){.kind = EVENT_FACT,
                                             .at = event->at,
                                             .who = event->who,
                                             .name = event->name,
                                             .text = (char *)fates[i].sum});
    }
}
