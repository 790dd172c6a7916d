#include "engine/time/initiative.h"

#include "engine/dice/check.h"
#include "engine/dice/rolls.h"
#include "engine/time/combat.h"

typedef enum Claim { CLAIM_NAMED, CLAIM_OWN_COUNT, CLAIM_ROLLED } Claim;

typedef struct Entrant {
    Character *who;
    int count;
    Claim claim;
} Entrant;

GArray *initiative_start(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Entrant));
}

void initiative_name(GArray *joining, Character *who, int count)
{
    ARRAY_ADD(joining, Entrant, who, count, CLAIM_NAMED);
}

static int roll_count(Run *run, const Character *who)
{
    if (run->campaign->system->initiative)
        return run->campaign->system->initiative(run, who);
    Check check = {
        .name = "init",
        .label = "Initiative",
        .who = who,
        .kind = CHECK_OPEN,
        .sides = combat_lowest_first(run->campaign) ? 10 : 20,
        .bonus = who->init,
    };
    return roll_check(run, &check).total;
}

void initiative_roll(Run *run, GArray *joining, Character *who, const char *dice)
{
    int count = dice ? roll_amount(run, who, "init", dice) : roll_count(run, who);
    ARRAY_ADD(joining, Entrant, who, count, CLAIM_ROLLED);
}

void initiative_bring(Run *run, GArray *joining, Character *foe, bool rolls)
{
    if (!foe->away && foe->count != NONE)
        ARRAY_ADD(joining, Entrant, foe, foe->count, CLAIM_OWN_COUNT);
    else if (!foe->away && rolls)
        initiative_roll(run, joining, foe, NULL);
}

bool initiative_has(const GArray *joining, const Character *who)
{
    EACH_ITEM (const Entrant, entrant, joining)
        if (entrant->who == who)
            return true;
    return false;
}

/* The sort is stable. A better bonus is one that would have the earlier count. */
static int compare_ties(const void *first, const void *second, void *campaign)
{
    const Entrant *a = first;
    const Entrant *b = second;
    if (a->claim != CLAIM_ROLLED || b->claim != CLAIM_ROLLED)
        return ORDER(a->claim, b->claim);
    int order =
        position_compare(campaign, (Position){a->who->init, 0}, (Position){b->who->init, 0});
    return order ? order : a->who->foe - b->who->foe;
}

void initiative_place(Run *run, GArray *joining)
{
    g_array_sort_with_data(joining, compare_ties, run->campaign);
    EACH_ITEM (const Entrant, entrant, joining)
        combat_place(run, entrant->who, entrant->count);
}
