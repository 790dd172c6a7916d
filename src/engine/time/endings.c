#include "engine/time/endings.h"

#include "engine/dice/branches.h"
#include "engine/model/effect.h"
#include "engine/model/order.h"
#include "engine/model/plans.h"
#include "engine/run/tell.h"

static bool depends_on(const Record *record, const Character *who)
{
    EACH_FIELD (field, record->type->fields)
        if (field->type == FIELD_CHARACTER && record_get(record, field).number == who->record.id &&
            (field->while_alive || who->record.removed))
            return true;
    return false;
}

/* Ends the records that depend on one who has died or is removed, such as her care of others. */
static void end_dependents(Run *run, const Character *gone)
{
    g_autoptr(GPtrArray) records = campaign_records(run->campaign);
    EACH_POINTER (Record, record, records) {
        if (record->removed || !depends_on(record, gone))
            continue;
        if (record->type->orphaned)
            tell(run, campaign_character(run->campaign, record->owner), EVENT_SETBACK, "%s",
                 record->type->orphaned);
        campaign_remove(run->campaign, record);
    }
}

void character_withdraw(Run *run, Character *who)
{
    if (run->campaign->system->withdraws)
        run->campaign->system->withdraws(run, who);
}

static void set_wounds(Run *run, Character *who, int wounds)
{
    bool was_down = character_is_down(who);
    int before = character_hp(who);
    who->wounds = CLAMP(wounds, 0, WOUNDS_MAX);
    bool falls = character_is_down(who) && !was_down;
    bool rises = was_down && !character_is_down(who);

    if (before == NONE)
        tell_outcome(run, who, EVENT_COLLAPSE, "is down");
    else if (before == character_hp(who))
        tell(run, who, EVENT_ASIDE, "stays at %s hit points", text_number(before));
    else
        tell_outcome(run, who, falls ? EVENT_COLLAPSE : EVENT_FACT, "hit points %s → %s%s",
                     text_number(before), text_number(character_hp(who)), falls ? ", down" : "");
    if (falls || rises)
        tell_players(run, who, NULL, falls ? "is down" : "is up again");
    if (falls)
        character_withdraw(run, who);
}

void character_wound(Run *run, Character *who, int points)
{
    if (who->hp == NONE)
        tell(run, who, EVENT_ASIDE, "has no hit points to track; give some with hp=");
    else
        set_wounds(run, who, who->wounds + points);
}

static bool ends_at_death(const Campaign *campaign, const Record *record)
{
    if (record->type == &timer_record_type)
        return !timer_type(campaign->system, (const Timer *)record)->period;
    return record->type->ends_at_death;
}

void character_die(Run *run, Character *who)
{
    Campaign *campaign = run->campaign;
    if (who->foe && !character_is_down(who))
        set_wounds(run, who, MAX(who->hp, 1));
    if (who->dead || who->foe)
        return;
    who->dead = true;
    tell_all(run, who, EVENT_DEATH, "dies");
    odds_note(run, who, "dead");

    if (campaign->system->died)
        campaign->system->died(run, who);
    for (Record *record = who->owned; record; record = record->next)
        if (ends_at_death(campaign, record))
            campaign_remove(campaign, record);
    character_withdraw(run, who);
    end_dependents(run, who);
}

void character_remove(Run *run, Character *who)
{
    character_withdraw(run, who);
    campaign_remove_character(run->campaign, who);
    end_dependents(run, who);
}
