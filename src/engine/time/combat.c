#include "engine/time/combat.h"

#include "engine/dice/roller.h"
#include "engine/run/tell.h"
#include "engine/time/endings.h"
#include "engine/time/queue.h"

static void add_timer_positions(GPtrArray *positions, const Campaign *campaign,
                                const Character *who)
{
    EACH_RECORD (Timer, timer, campaign, who, &timer_record_type)
        g_ptr_array_add(positions, &timer->position);
}

/* Every position that is in use: the places', the timers', and that of the turn that is on. The
 * last two outlast the places that they were. */
static GPtrArray *positions_in_use(const Campaign *campaign)
{
    GPtrArray *positions = g_ptr_array_new();
    if (campaign->clock->turn)
        g_ptr_array_add(positions, &campaign->clock->position);
    add_timer_positions(positions, campaign, NULL);
    EACH_FIGHTER (who, campaign) {
        add_timer_positions(positions, campaign, who);
        if (place_of(campaign, who))
            g_ptr_array_add(positions, &place_of(campaign, who)->position);
    }
    return positions;
}

static Position last_on_count(const Campaign *campaign, int count)
{
    g_autoptr(GPtrArray) positions = positions_in_use(campaign);
    Position last = {count, 0};
    EACH_POINTER (const Position, used, positions)
        if (used->count == count)
            last.rank = MAX(last.rank, used->rank + 1);
    return last;
}

static Place *add_place(Run *run, Character *who, Position position)
{
    campaign_remove_all(run->campaign, who, &place_type);
    Place *place = campaign_add(run->campaign, who, &place_type, NULL);
    place->position = position;
    return place;
}

/* A held action is no turn, so nothing is rolled at its end. */
static void end_turn(Run *run)
{
    Place *turn = combat_turn(run->campaign);
    if (turn && turn->acting)
        turn->acting = false;
    else if (turn)
        queue_end_turn(run, place_owner(run->campaign, turn));
}

static bool has_turn(const Campaign *campaign, const Place *place)
{
    return place && place->record.id == campaign->clock->turn;
}

void combat_leave(Run *run, Character *who)
{
    if (has_turn(run->campaign, place_of(run->campaign, who)))
        end_turn(run);
    campaign_remove_all(run->campaign, who, &place_type);
}

static bool is_last_on_its_count(const Campaign *campaign, const Place *place)
{
    g_autoptr(GPtrArray) order = combat_order(campaign);
    guint index = 0;
    g_ptr_array_find(order, place, &index);
    return index + 1 == order->len ||
           ((Place *)g_ptr_array_index(order, index + 1))->position.count != place->position.count;
}

void combat_place(Run *run, Character *who, int count)
{
    Campaign *campaign = run->campaign;
    const Place *old = place_of(campaign, who);
    bool hers = has_turn(campaign, old);
    if (hers && count == old->position.count && is_last_on_its_count(campaign, old))
        return;
    Position position = last_on_count(campaign, count);
    bool goes_on = hers && position_compare(campaign, position, old->position) < 0;
    if (!goes_on)
        combat_leave(run, who);
    if (who->dead)
        return;
    Place *place = add_place(run, who, position);
    if (goes_on) {
        campaign->clock->turn = place->record.id;
        place->acting = old->acting;
    }
}

void combat_act(Run *run, Character *who)
{
    Campaign *campaign = run->campaign;
    Place *turn = combat_turn(campaign);
    Position at = turn->position;
    g_autoptr(GPtrArray) positions = positions_in_use(campaign);
    EACH_POINTER (Position, used, positions)
        used->rank += used->count == at.count && used->rank >= at.rank;
    Place *place = add_place(run, who, at);
    place->acting = turn->interrupted = true;
    campaign->clock->turn = place->record.id;
}

/* A walk down the order. Nobody joins it meanwhile, but a place may be removed. */
typedef struct OrderWalk {
    Run *run;
    GPtrArray *order;
    guint next;     /* the index of the first place below the present turn */
    int last_round; /* turns and rounds before this one pass unannounced */
} OrderWalk;

static OrderWalk walk_start(Run *run, int last_round)
{
    OrderWalk walk = {.run = run, .order = combat_order(run->campaign), .last_round = last_round};
    while (walk.next < walk.order->len &&
           !place_is_ahead(run->campaign, walk.order->pdata[walk.next]))
        walk.next++;
    return walk;
}

static void walk_clear(OrderWalk *walk)
{
    g_ptr_array_unref(walk->order);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OrderWalk, walk_clear)

static bool halts(const OrderWalk *walk)
{
    return roller_halts(walk->run, walk->run->campaign->clock->elapsed);
}

/* A foe that is down keeps its place, but has no turns. */
static bool takes_turns(const Campaign *campaign, const Place *place)
{
    const Character *who = place && !place->record.removed ? place_owner(campaign, place) : NULL;
    return who && !(who->foe && character_is_down(who));
}

/* Goes back to a turn that a held action interrupted. Returns false if there is none. */
static bool resume_turn(const OrderWalk *walk)
{
    Campaign *campaign = walk->run->campaign;
    for (guint i = 0; i < walk->next; i++) {
        Place *place = g_ptr_array_index(walk->order, i);
        bool resumes = place->interrupted && takes_turns(campaign, place);
        place->interrupted = false;
        if (resumes) {
            campaign->clock->turn = place->record.id;
            tell(walk->run, NULL, EVENT_CLOCK, "%s's turn goes on",
                 place_owner(campaign, place)->name);
            return true;
        }
    }
    return false;
}

/* Begins the next turn of this round. Returns false if there is none. */
static bool begin_turn(OrderWalk *walk)
{
    Run *run = walk->run;
    Clock *clock = run->campaign->clock;
    while (walk->next < walk->order->len && !halts(walk)) {
        Place *place = g_ptr_array_index(walk->order, walk->next++);
        place->holding = false;
        if (takes_turns(run->campaign, place))
            queue_fire_counted(run, &place->position);
        if (!takes_turns(run->campaign, place))
            continue;

        Character *who = place_owner(run->campaign, place);
        clock->turn = clock->tie = place->record.id;
        clock->position = place->position;
        if (clock->round >= walk->last_round)
            tell(run, NULL, EVENT_CLOCK, "%s's turn", who->name);
        queue_take_turn(run, who);
        return true;
    }
    return false;
}

static void drop_turn(Clock *clock)
{
    clock->turn = clock->tie = 0;
    clock->position = (Position){0};
}

/* Ends this round, and begins the next in which anything happens, or else the last. */
static void begin_round(OrderWalk *walk)
{
    Run *run = walk->run;
    Clock *clock = run->campaign->clock;
    Seconds length = run->campaign->system->round;
    queue_fire_counted(run, NULL);

    Seconds quiet = (queue_next_time(run) - clock->elapsed) / length;
    int rounds = (int)CLAMP(quiet, 1, MAX(walk->last_round - clock->round, 1));
    for (guint i = 0; rounds > 1 && i < walk->order->len; i++) /* each has had a turn meanwhile */
        ((Place *)walk->order->pdata[i])->holding = false;
    clock->round += rounds;
    clock->elapsed += rounds * length;
    drop_turn(clock);
    walk->next = 0;
    if (clock->round >= walk->last_round)
        tell_all(run, NULL, EVENT_ROUND, "Round %d", clock->round);
    clock_run(run, clock->elapsed);
}

static void next_turn(OrderWalk *walk)
{
    end_turn(walk->run);
    if (resume_turn(walk) || begin_turn(walk) || halts(walk))
        return;
    begin_round(walk);
    begin_turn(walk);
}

void combat_next(Run *run)
{
    g_auto(OrderWalk) walk = walk_start(run, run->campaign->clock->round);
    next_turn(&walk);
}

void combat_delay(Run *run)
{
    combat_turn(run->campaign)->holding = true;
    combat_next(run);
}

void combat_pass_rounds(Run *run, int rounds)
{
    const Campaign *campaign = run->campaign;
    if (!combat_is_on(campaign)) {
        clock_run(run, campaign->clock->elapsed + rounds * campaign->system->round);
        return;
    }
    g_auto(OrderWalk) walk = walk_start(run, campaign->clock->round + rounds);
    while (campaign->clock->round < walk.last_round && !halts(&walk))
        next_turn(&walk);
}

void combat_start(Run *run)
{
    const System *system = run->campaign->system;
    EACH_CHARACTER (who, run->campaign)
        if (system->combat_start && combat_includes(run->campaign, who))
            system->combat_start(run, who);
    EACH_CHARACTER (who, run->campaign)
        if (party_includes(who) && !place_of(run->campaign, who))
            queue_take_turn(run, who);
}

static void drop_counts(Campaign *campaign, Character *who)
{
    campaign_remove_all(campaign, who, &place_type);
    EACH_RECORD (Timer, timer, campaign, who, &timer_record_type)
        timer->position = NO_POSITION;
    if (who) {
        who->turn_round = 0;
        who->count = NONE;
    }
}

void combat_end(Run *run)
{
    Campaign *campaign = run->campaign;
    drop_counts(campaign, NULL);
    EACH_FIGHTER (who, campaign)
        drop_counts(campaign, who);
    drop_turn(campaign->clock);
    campaign->clock->round = 0;

    clock_run(run, campaign->clock->elapsed);
    run->matter.position = NO_POSITION;
    EACH_FIGHTER (who, campaign)
        if (campaign->system->combat_end && character_is_played(campaign, who) &&
            (!who->dead || campaign->system->tends_the_dead))
            campaign->system->combat_end(run, who);
    EACH_FOE (foe, campaign)
        if (!foe->away)
            character_remove(run, foe);
}

bool combat_has_order(const Campaign *campaign)
{
    EACH_FIGHTER (who, campaign)
        if (takes_turns(campaign, place_of(campaign, who)))
            return true;
    return false;
}

void combat_settle(Run *run)
{
    Campaign *campaign = run->campaign;
    if (!combat_is_on(campaign))
        return;
    EACH_FIGHTER (who, campaign)
        if (who->away)
            campaign_remove_all(campaign, who, &place_type);

    while (!takes_turns(campaign, combat_turn(campaign))) {
        g_auto(OrderWalk) walk = walk_start(run, campaign->clock->round);
        if (!combat_has_order(campaign) || halts(&walk)) {
            drop_turn(campaign->clock);
            return;
        }
        next_turn(&walk);
    }
}
