#include "engine/time/queue.h"

#include "engine/dice/roller.h"
#include "engine/model/clock.h"
#include "engine/model/order.h"
#include "engine/model/plans.h"
#include "engine/run/tell.h"
#include "engine/time/daily.h"
#include "engine/time/effects.h"

#define CAMPAIGN_LENGTH_MAX (10000 * YEAR)

typedef struct Due {
    Seconds at;
    Phase phase;
    Character *who; /* NULL for the campaign's own timers */
    Timer *timer;   /* NULL for a hook */
} Due;

static int compare_dues(const void *first, const void *second, void *unused G_GNUC_UNUSED)
{
    const Due *a = first;
    const Due *b = second;
    if (a->at != b->at)
        return ORDER(a->at, b->at);
    if (a->phase != b->phase)
        return ORDER(a->phase, b->phase);
    if (a->who && b->who && a->who->foe != b->who->foe)
        return a->who->foe - b->who->foe;
    if (a->who != b->who)
        return ORDER(a->who ? a->who->record.id : 0, b->who ? b->who->record.id : 0);
    return a->timer ? ORDER(a->timer->record.id, b->timer->record.id) : 0;
}

/* Adding the same thing twice is adding it once. */
static void add(Run *run, Due due)
{
    g_tree_insert(run->queue->dues, g_memdup2(&due, sizeof due), NULL);
}

void queue_add_timer(Run *run, Character *who, Timer *timer)
{
    if (run->queue)
        add(run, (Due){timer->due, timer_type(run->campaign->system, timer)->phase, who, timer});
}

static bool needs_rounds(const Campaign *campaign, const Character *who)
{
    const System *system = campaign->system;
    bool present = who->foe ? system->knows_foes && character_is_able(who) : !who->dead;
    return present && system->needs_rounds && system->needs_rounds(campaign, who);
}

static bool needs_mornings(const Campaign *campaign, const Character *who)
{
    const System *system = campaign->system;
    return !who->foe && (!who->dead || system->tends_the_dead) && system->needs_mornings &&
           system->needs_mornings(campaign, who);
}

/* Queues her next round's start and morning if she needs them, perhaps later in this moment. */
static void add_hooks(Run *run, Character *who)
{
    const Campaign *campaign = run->campaign;
    Seconds now = campaign->clock->elapsed;
    Phase phase = run->queue->phase;
    if (needs_rounds(campaign, who))
        add(run, (Due){phase < PHASE_ROUND ? now : now + campaign->system->round, PHASE_ROUND, who,
                       NULL});
    if (needs_mornings(campaign, who)) {
        Seconds morning = clock_next(campaign, campaign->settings->morning);
        if (phase < PHASE_MORNING && morning == now + DAY)
            morning = now;
        add(run, (Due){morning, PHASE_MORNING, who, NULL});
    }
}

static void add_timers(Run *run, Character *who)
{
    EACH_RECORD (Timer, timer, run->campaign, who, &timer_record_type)
        queue_add_timer(run, who, timer);
}

static const Due *first_due(const Queue *queue)
{
    GTreeNode *node = g_tree_node_first(queue->dues);
    return node ? g_tree_node_key(node) : NULL;
}

static void handle_next(Run *run);

static Queue *open_queue(Run *run)
{
    if (run->queue)
        return run->queue;
    run->queue = g_new(Queue, 1);
    *run->queue = (Queue){
        .dues = g_tree_new_full(compare_dues, NULL, g_free, NULL),
        .counted = g_array_new(FALSE, FALSE, sizeof(Due)),
        .opened_at = run->campaign->clock->elapsed,
        .phase = PHASE_TURN,
    };
    add_timers(run, NULL);
    EACH_FIGHTER (who, run->campaign) {
        add_timers(run, who);
        add_hooks(run, who);
    }
    /* What still waits for its count in this round. */
    while (queue_next_time(run) <= run->campaign->clock->elapsed)
        handle_next(run);
    return run->queue;
}

void queue_close(Run *run)
{
    if (!run->queue)
        return;
    g_tree_unref(run->queue->dues);
    g_array_unref(run->queue->counted);
    g_clear_pointer(&run->queue, g_free);
}

Seconds queue_next_time(Run *run)
{
    const Due *due = first_due(open_queue(run));
    return due ? due->at : INT64_MAX;
}

/* Each timer, hook and turn is a matter of its own, whose lines join no earlier roll's. */
static void begin_matter(Run *run, Position position)
{
    open_queue(run);
    run->matter.position = position;
    run->matter.roll_awaits_outcome = false;
    if (++run->matter.number > RUN_WORK_MAX)
        refuse_overwork(run, "timers");
}

/* After a timer or a hook has acted on her: queues what she now needs, and charts her. */
static void follow_up(Run *run, Character *who)
{
    if (!who)
        return;
    add_hooks(run, who);
    if (!run->is_trial)
        chart_sample(&run->chart, run->before, run->campaign, who);
}

static void end_subject(Run *run, Character *who, Record *subject)
{
    if (subject->type == &effect_type)
        effect_end(run, who, (Effect *)subject);
    if (subject->type == &reminder_type)
        tell(run, NULL, EVENT_REMINDER, "Reminder: %s", ((const Reminder *)subject)->text);
    campaign_remove(run->campaign, subject);
}

static void fire(Run *run, Character *who, Timer *timer)
{
    if (timer->record.removed)
        return;
    const TimerType *type = timer_type(run->campaign->system, timer);
    Pace pace = run->matter.pace;
    if (pace == PACE_DOWNTIME && type->phase == PHASE_WEEKLY)
        run->matter.pace = PACE_WEEKLY;
    begin_matter(run, timer->position);

    campaign_remove(run->campaign, &timer->record);
    Record *subject = campaign_subject(run->campaign, &timer->record, type->subject);
    if (type->period)
        timer_set(run, who, type, subject, type->period);
    if (type->ended)
        tell_all(run, who, EVENT_RELIEF, "%s", type->ended);
    if (type->fire && !(who && who->dead))
        type->fire(run, who, timer);
    if (type->ends_subject)
        end_subject(run, who, subject);

    run->matter.pace = pace;
    follow_up(run, who);
}

/* One who has no place takes her turn while no other is on. */
static void begin_turn_matter(Run *run)
{
    const Clock *clock = run->campaign->clock;
    begin_matter(run, clock->turn ? clock->position : NO_POSITION);
}

void queue_take_turn(Run *run, Character *who)
{
    const System *system = run->campaign->system;
    begin_turn_matter(run);
    int round = run->campaign->clock->round;
    if (who->turn_round != round && system->turn && needs_rounds(run->campaign, who)) {
        who->turn_round = round;
        system->turn(run, who);
        follow_up(run, who);
    }
}

void queue_end_turn(Run *run, Character *who)
{
    const System *system = run->campaign->system;
    begin_turn_matter(run);
    if (system->turn_end && needs_rounds(run->campaign, who)) {
        system->turn_end(run, who);
        follow_up(run, who);
    }
}

static void call_hook(Run *run, const Due *due)
{
    const Campaign *campaign = run->campaign;
    Character *who = due->who;
    begin_matter(run, NO_POSITION);
    if (due->phase == PHASE_MORNING && needs_mornings(campaign, who)) {
        campaign->system->morning(run, who);
    } else if (due->phase == PHASE_ROUND && needs_rounds(campaign, who)) {
        campaign->system->round_start(run, who);
        if (combat_includes(campaign, who) && !place_of(campaign, who))
            add(run, (Due){due->at, PHASE_TURN, who, NULL});
    }
    follow_up(run, who);
}

/* The clock must have reached its time. A timer that has an initiative count is only set aside,
 * for queue_fire_counted(). */
static void handle_next(Run *run)
{
    Queue *queue = open_queue(run);
    Due due = *first_due(queue);
    g_tree_remove(queue->dues, &due);
    queue->phase = due.at > queue->opened_at ? due.phase : PHASE_TURN;

    if (due.timer && due.timer->position.count != NONE)
        g_array_append_val(queue->counted, due);
    else if (due.timer)
        fire(run, due.who, due.timer);
    else if (due.phase == PHASE_TURN)
        queue_take_turn(run, due.who);
    else
        call_hook(run, &due);
    queue->phase = PHASE_TURN;
}

void queue_fire_counted(Run *run, const Position *reached)
{
    GArray *counted = open_queue(run)->counted;
    guint waiting = 0;
    for (guint i = 0; i < counted->len; i++) {
        Due due = g_array_index(counted, Due, i);
        if (!reached || position_compare(run->campaign, due.timer->position, *reached) <= 0)
            fire(run, due.who, due.timer);
        else
            g_array_index(counted, Due, waiting++) = due;
    }
    g_array_set_size(counted, waiting);
}

static void run_while(Run *run, Seconds until, bool (*goes_on)(const Run *run))
{
    Clock *clock = run->campaign->clock;
    if (until > CAMPAIGN_LENGTH_MAX)
        refuse(run, "a campaign is limited to 10,000 years");

    for (Seconds at = queue_next_time(run); at <= until; at = queue_next_time(run)) {
        if (run_refused(run) || (at > clock->elapsed && roller_halts(run, at)))
            return;
        if (at > clock->elapsed && goes_on && !goes_on(run))
            return;
        clock->elapsed = at;
        handle_next(run);
    }
    if (!goes_on || goes_on(run))
        clock->elapsed = until;
}

void clock_run(Run *run, Seconds until)
{
    run_while(run, until, NULL);
}

void clock_advance(Run *run, Seconds until)
{
    clock_advance_while(run, until, NULL);
}

void clock_advance_while(Run *run, Seconds until, bool (*goes_on)(const Run *run))
{
    run->matter.pace = PACE_DOWNTIME;
    run_while(run, until, goes_on);
    run->matter.pace = PACE_ROUNDS;
    g_autoptr(GArray) days = g_steal_pointer(&run->queue->days);
    if (days && !run_asks(run)) /* a question counts the events before it */
        daily_sum_up(run, days);
}
