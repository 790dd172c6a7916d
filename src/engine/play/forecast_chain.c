#include "engine/play/forecast_chain.h"

#include "engine/model/clock.h"
#include "engine/model/plans.h"
#include "engine/time/queue.h"

#include <string.h>

/* With more states than this at one time, sampling is quicker. */
enum { STAYS_MAX = 1500 };

#define NEGLIGIBLE 1e-14
#define NEVER INT64_MAX

typedef struct State {
    guint number;
    Campaign *campaign;
    unsigned noted;
    Seconds lasts; /* until something next falls due, or NEVER */
    GArray *next;  /* of Outcome, each a State; NULL until it is needed */
} State;

/* The chance that she is in a state until a certain time. */
typedef struct Stay {
    Seconds until;
    State *state;
    double chance;
} Stay;

struct Chain {
    Inquiry *inquiry;
    Id who;
    bool noting;
    Branches *branches;
    GHashTable *states; /* from state_key() */
    GTree *stays;       /* a set of Stay, the soonest over first */

    /* The step being tried. */
    const State *from;
    RemedyStart remedy;
};

static void state_free(void *data)
{
    State *state = data;
    campaign_free(state->campaign);
    g_clear_pointer(&state->next, g_array_unref);
    g_free(state);
}

static int compare_stays(const void *first, const void *second, void *unused G_GNUC_UNUSED)
{
    const Stay *a = first;
    const Stay *b = second;
    return a->until != b->until ? ORDER(a->until, b->until)
                                : ORDER(a->state->number, b->state->number);
}

Chain *chain_new(Inquiry *inquiry, Id who, bool noting)
{
    Chain *chain = g_new(Chain, 1);
    *chain = (Chain){
        .inquiry = inquiry,
        .who = who,
        .noting = noting,
        .branches = branches_new(0),
        .states = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                                        state_free),
        .stays = g_tree_new_full(compare_stays, NULL, g_free, NULL),
    };
    return chain;
}

void chain_free(Chain *chain)
{
    g_tree_unref(chain->stays);
    g_hash_table_unref(chain->states);
    branches_free(chain->branches);
    g_free(chain);
}

static void add_number(GString *key, int64_t number)
{
    g_string_append_len(key, (const char *)&number, sizeof number);
}

/* A timer's time is counted from now. Any other may be a moment, so it ties the state to today. */
static void add_fields(GString *key, const Record *record, Seconds now)
{
    EACH_FIELD (field, record->type->fields) {
        Value value = record_get(record, field);
        bool is_time = field->type == FIELD_SECONDS && value.number != LONG_AGO;
        if (value.text)
            g_string_append_len(key, value.text, (gssize)strlen(value.text) + 1);
        else
            add_number(key, value.number - (is_time ? now : 0));
        if (is_time && record->type != &timer_record_type)
            add_number(key, now);
    }
}

/* Equal for campaigns that have the same future. A record's id counts only by its place. */
static GBytes *state_key(const Campaign *campaign, unsigned noted)
{
    Seconds now = campaign->clock->elapsed;
    GString *key = g_string_sized_new(1024);
    add_number(key, noted);
    add_number(key, clock_time_of_day(now));
    g_autoptr(GPtrArray) records = campaign_records(campaign);
    for (guint i = 0; i < records->len; i++) {
        const Record *record = records->pdata[i];
        if (record->type == &clock_type || record->type == &settings_type ||
            record->type == &prepared_type)
            continue;
        guint subject = i;
        while (record->about && ((const Record *)records->pdata[subject])->id != record->about)
            subject--;
        add_number(key, (intptr_t)record->type);
        add_number(key, i - subject);
        add_fields(key, record, now);
    }
    return g_string_free_to_bytes(key);
}

/* The state in which a run has left her. */
static State *state_after(Chain *chain, Run *run, unsigned noted)
{
    Campaign *campaign = run->campaign;
    if (campaign->system->forget)
        EACH_CHARACTER (who, campaign)
            campaign->system->forget(campaign, who);
    g_autoptr(GBytes) key = state_key(campaign, noted);
    State *state = g_hash_table_lookup(chain->states, key);
    if (state)
        return state;

    Seconds next = queue_next_time(run);
    queue_close(run);
    state = g_new(State, 1);
    *state = (State){
        .number = g_hash_table_size(chain->states),
        .campaign = campaign_copy(campaign),
        .noted = noted,
        .lasts = next == NEVER ? NEVER : next - campaign->clock->elapsed,
    };
    campaign_intern_texts(state->campaign);
    g_hash_table_insert(chain->states, g_steal_pointer(&key), state);
    return state;
}

static void *try_step(Branches *branches, void *context)
{
    Chain *chain = context;
    const State *from = chain->from;
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    g_autoptr(Run) run = trial_new(chain->inquiry, from->campaign, branches, 0);
    if (from->lasts)
        clock_advance(run, from->campaign->clock->elapsed + from->lasts);
    else
        trial_begin_downtime(run, chain->who, chain->remedy);
    if (!trial_end(chain->inquiry, run) || chain->inquiry->work_left < 0)
        return NULL;
    return state_after(chain, run, chain->noting ? from->noted | odds_noted(run, chain->who) : 0);
}

static GArray *step(Chain *chain, const State *from)
{
    chain->from = from;
    return branches_walk(chain->branches, try_step, chain);
}

/* Shares out `chance` among the states that begin at `now`. */
static void spread(Chain *chain, const GArray *outcomes, Seconds now, double chance)
{
    EACH_ITEM (const Outcome, outcome, outcomes) {
        State *state = outcome->result;
        Stay stay = {state->lasts == NEVER ? NEVER : now + state->lasts, state,
                     chance * outcome->chance};
        Stay *known = g_tree_lookup(chain->stays, &stay);
        if (known) {
            known->chance += stay.chance;
        } else if (stay.chance > NEGLIGIBLE) {
            known = g_memdup2(&stay, sizeof stay);
            g_tree_insert(chain->stays, known, known);
        }
    }
}

bool chain_start(Chain *chain, const Campaign *campaign, RemedyStart remedy)
{
    g_autoptr(Campaign) copy = campaign_copy(campaign);
    chain->remedy = remedy;
    g_tree_remove_all(chain->stays);
    g_autoptr(GArray) outcomes = step(chain, &(State){.campaign = copy});
    if (outcomes)
        spread(chain, outcomes, 0, 1);
    return outcomes;
}

bool chain_advance(Chain *chain, Seconds length)
{
    for (;;) {
        Stay stay = *(const Stay *)g_tree_node_key(g_tree_node_first(chain->stays));
        if (stay.until > length)
            return true;
        if (!stay.state->next)
            stay.state->next = step(chain, stay.state);
        if (!stay.state->next || --chain->inquiry->work_left < 0 ||
            g_tree_nnodes(chain->stays) > STAYS_MAX)
            return false;
        g_tree_remove(chain->stays, &stay);
        spread(chain, stay.state->next, stay.until, stay.chance);
    }
}

GArray *chain_prospects(const Chain *chain)
{
    GArray *prospects = g_array_new(FALSE, FALSE, sizeof(Prospect));
    for (GTreeNode *node = g_tree_node_first(chain->stays); node; node = g_tree_node_next(node)) {
        const Stay *stay = g_tree_node_key(node);
        ARRAY_ADD(prospects, Prospect, stay->state->campaign, stay->state->noted, stay->chance);
    }
    return prospects;
}
