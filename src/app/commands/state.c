#include "app/commands/state.h"

#include "engine/command/command.h"
#include "engine/model/character.h"
#include "engine/model/clock.h"
#include "engine/model/order.h"
#include "engine/model/plans.h"
#include "engine/model/secrets.h"
#include "engine/report/portrait.h"
#include "engine/report/upcoming.h"

/* Her sheet is for her own player; the table knows who she is, and whether she is there. */
static bool may_know(const Campaign *campaign, const Character *who, const Field *field)
{
    if (!campaign_knows(campaign, who))
        return !field->secret && !field_find(campaign->system->sheet->fields, field->name);
    return !campaign->redacted || !field->secret || field->own;
}

static void add_fields(cJSON *object, const Campaign *campaign, const Character *who)
{
    g_autoptr(GPtrArray) fields = fields_of(campaign->system, who);
    EACH_POINTER (const Field, field, fields) {
        if (!may_know(campaign, who, field))
            continue;
        Value value = character_value(campaign, who, field);
        if (field->type == FIELD_NUMBER && value.number != NONE)
            cJSON_AddNumberToObject(object, field->name, (double)value.number);
        else
            cJSON_AddStringToObject(object, field->name, field_format(field, value));
    }
}

static void add_abilities(cJSON *object, const Campaign *campaign, const Character *who)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    EACH_RECORD (Prepared, ability, campaign, who, &prepared_type)
        texts_add(names, ability->name);
    json_add_texts(object, "abilities", names);
}

/* What her own player is to act out, and what comes next for her. */
static void add_own(cJSON *object, const Campaign *campaign, const Character *who)
{
    g_autoptr(Portrait) portrait = portrait_new(campaign, who);
    cJSON *traits = cJSON_AddArrayToObject(object, "traits");
    EACH_ITEM (const Trait, trait, portrait->traits) {
        cJSON *item = json_append_object(traits);
        json_add_text(item, "text", trait->line.text);
        json_add_text(item, "effect", trait->detail);
        json_add_text(item, "hint", trait->hint);
    }
    g_autoptr(GArray) coming = upcoming_of(campaign, who);
    cJSON_AddItemToObject(object, "upcoming", state_upcoming_json(coming));
}

cJSON *state_upcoming_json(const GArray *upcoming)
{
    cJSON *array = cJSON_CreateArray();
    EACH_ITEM (const Upcoming, item, upcoming) {
        cJSON *object = json_append_object(array);
        cJSON_AddNumberToObject(object, "in", (double)item->in);
        json_add_text(object, "who", item->name);
        json_add_text(object, "text", item->text);
    }
    return array;
}

static void add_character(cJSON *object, const Campaign *campaign, const Character *who)
{
    cJSON_AddStringToObject(object, "name", who->name);
    if (who->foe)
        cJSON_AddStringToObject(object, "wounds", character_wounds(who));
    if (who->foe && campaign->redacted)
        return;

    g_autoptr(GPtrArray) conditions = character_conditions(campaign, who);
    cJSON_AddItemToObject(
        object, "hp", who->hp == NONE ? cJSON_CreateNull() : cJSON_CreateNumber(character_hp(who)));
    json_add_texts(object, "conditions", conditions);
    add_fields(cJSON_AddObjectToObject(object, "fields"), campaign, who);
    add_abilities(object, campaign, who);
    if (character_is_played(campaign, who))
        campaign->system->state(campaign, who, object);
    if (campaign->viewer == who->record.id)
        add_own(object, campaign, who);
}

static void add_order(cJSON *state, const Campaign *campaign)
{
    g_autoptr(GPtrArray) order = combat_order(campaign);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    EACH_POINTER (const Place, place, order)
        texts_add(names, place_owner(campaign, place)->name);
    json_add_texts(state, "order", names);
}

cJSON *state_json(const Campaign *campaign, const GPtrArray *listed)
{
    const Clock *clock = campaign->clock;
    cJSON *state = cJSON_CreateObject();
    cJSON_AddStringToObject(state, "system", campaign->system->name);
    json_add_text(state, "title", campaign->settings->title);
    cJSON_AddNumberToObject(state, "elapsed", (double)clock->elapsed);
    cJSON_AddItemToObject(state, "round",
                          clock->round ? cJSON_CreateNumber(clock->round) : cJSON_CreateNull());
    json_add_text(state, "turn", combat_turn_name(campaign));
    cJSON_AddStringToObject(state, "date", clock_date(campaign, clock->elapsed));
    cJSON_AddStringToObject(state, "time", clock_time(clock->elapsed));
    add_order(state, campaign);

    cJSON *characters = cJSON_AddArrayToObject(state, "characters");
    cJSON *foes = cJSON_AddArrayToObject(state, "foes");
    EACH_POINTER (const Character, who, listed)
        add_character(json_append_object(who->foe ? foes : characters), campaign, who);
    return state;
}
