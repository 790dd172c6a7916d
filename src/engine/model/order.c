#include "engine/model/order.h"

#include "engine/model/party.h"

const RecordType place_type = {
    .table = "places",
    .size = sizeof(Place),
    .owned = true,
    .ends_at_death = true,
    .fields = FIELDS({COUNT_FIELD(Place)}, {RANK_FIELD(Place)},
                     {FIELD(Place, holding, FIELD_YES_NO), .since = 2},
                     {FIELD(Place, acting, FIELD_YES_NO), .since = 2},
                     {FIELD(Place, interrupted, FIELD_YES_NO), .since = 2}),
};

bool combat_is_on(const Campaign *campaign)
{
    return campaign->clock->round > 0;
}

Character *place_owner(const Campaign *campaign, const Place *place)
{
    return campaign_character(campaign, place->record.owner);
}

Place *place_of(const Campaign *campaign, const Character *who)
{
    return campaign_first(campaign, who, &place_type);
}

bool combat_includes(const Campaign *campaign, const Character *who)
{
    return combat_is_on(campaign) && (party_includes(who) || place_of(campaign, who));
}

bool combat_lowest_first(const Campaign *campaign)
{
    return campaign->system->lowest_first && campaign->system->lowest_first(campaign);
}

int position_compare(const Campaign *campaign, Position a, Position b)
{
    if (a.count == NONE || b.count == NONE)
        return (a.count != NONE) - (b.count != NONE);
    if (a.count == b.count)
        return ORDER(a.rank, b.rank);
    return combat_lowest_first(campaign) ? ORDER(a.count, b.count) : ORDER(b.count, a.count);
}

static int compare_to(const Campaign *campaign, const Place *place, Position position, Id tie)
{
    int order = position_compare(campaign, place->position, position);
    return order ? order : ORDER(place->record.id, tie);
}

bool place_is_ahead(const Campaign *campaign, const Place *place)
{
    const Clock *clock = campaign->clock;
    return !clock->turn || compare_to(campaign, place, clock->position, clock->tie) > 0;
}

static int compare_places(const void *a, const void *b, void *campaign)
{
    const Place *other = *(const Place *const *)b;
    return compare_to(campaign, *(const Place *const *)a, other->position, other->record.id);
}

GPtrArray *combat_order(const Campaign *campaign)
{
    GPtrArray *order = g_ptr_array_new();
    if (!combat_is_on(campaign))
        return order;
    EACH_FIGHTER (who, campaign)
        EACH_RECORD (Place, place, campaign, who, &place_type)
            g_ptr_array_add(order, place);
    g_ptr_array_sort_with_data(order, compare_places, (Campaign *)campaign);
    return order;
}

Place *combat_turn(const Campaign *campaign)
{
    if (!campaign->clock->turn)
        return NULL;
    EACH_FIGHTER (who, campaign) {
        Place *place = place_of(campaign, who);
        if (place && place->record.id == campaign->clock->turn)
            return place;
    }
    return NULL;
}

Position combat_position(const Campaign *campaign)
{
    const Place *turn = combat_turn(campaign);
    if (turn && turn->acting)
        return turn->position;
    return campaign->clock->turn ? campaign->clock->position : NO_POSITION;
}

const char *combat_turn_name(const Campaign *campaign)
{
    const Place *place = combat_turn(campaign);
    if (place)
        return place_owner(campaign, place)->name;
    return campaign->clock->turn ? "GM" : NULL;
}
