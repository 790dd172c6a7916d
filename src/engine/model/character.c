#include "engine/model/character.h"

#include "engine/model/effect.h"
#include "engine/model/order.h"

#include <string.h>

static int compare_texts(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *character_conditions(const Campaign *campaign, const Character *who)
{
    GPtrArray *conditions = g_ptr_array_new();
    if (who->dead) {
        texts_add(conditions, "dead");
        return conditions;
    }
    if (character_is_down(who))
        texts_add(conditions, "down");
    const Place *place = place_of(campaign, who);
    if (place && place->holding)
        texts_add(conditions, "holding");
    if (campaign->system->conditions && character_is_played(campaign, who))
        campaign->system->conditions(campaign, who, conditions);
    EACH_RECORD (Timer, timer, campaign, who, &timer_record_type) {
        const char *condition = timer_type(campaign->system, timer)->condition;
        if (condition)
            texts_add(conditions, condition);
    }
    EACH_RECORD (Effect, effect, campaign, who, &effect_type)
        texts_add(conditions, effect->name);

    g_ptr_array_sort(conditions, compare_texts);
    for (guint i = conditions->len; i > 1; i--)
        if (g_str_equal(conditions->pdata[i - 1], conditions->pdata[i - 2]))
            g_ptr_array_remove_index(conditions, i - 1);
    return conditions;
}

bool character_has(const Campaign *campaign, const Character *who, const char *condition)
{
    g_autoptr(GPtrArray) conditions = character_conditions(campaign, who);
    return texts_have(conditions, condition);
}

Value character_stored(const Character *who, const Field *field)
{
    bool common = field_find(character_type.fields, field->name);
    return record_get(common ? &who->record : who->sheet, field);
}

Value character_value(const Campaign *campaign, const Character *who, const Field *field)
{
    Value value = character_stored(who, field);
    if (field->derive && value.number == NONE)
        value.number = field->derive(campaign, who);
    return value;
}

bool character_takes(const Character *who, const Field *field)
{
    return field->foes != (who->foe ? FOES_NEVER : FOES_ONLY);
}

int character_hp(const Character *who)
{
    return who->hp == NONE ? NONE : who->hp - who->wounds;
}

bool character_is_down(const Character *who)
{
    return who->wounds >= MAX(who->hp, 1);
}

bool character_is_able(const Character *who)
{
    return !who->dead && !who->away && !character_is_down(who);
}

enum { HURT = 1, BADLY_HURT, NEAR_DEATH, DOWN };

/* Hurt by any wound, badly by half, and near death by three quarters. */
static int wound_grade(const Character *who)
{
    if (character_is_down(who))
        return DOWN;
    return who->wounds ? MAX(DOWN * who->wounds / who->hp, HURT) : 0;
}

const char *character_wounds(const Character *who)
{
    static const char *const words[] = {"unhurt", "hurt", "badly hurt", "near death", "down"};
    return words[wound_grade(who)];
}

void character_blur_wounds(Character *who)
{
    who->wounds = wound_grade(who);
    who->hp = DOWN;
}

bool character_is_played(const Campaign *campaign, const Character *who)
{
    return !who->foe || campaign->system->knows_foes;
}
