/* A victim's copies of the horrors that ask again, such as a gaze or an aura that she is inside. */
#include "systems/dread/dread.h"
#include "systems/dread/horror.h"

/* One ability may be several commands, which differ in their saves or their Hit Dice. */
static bool is_same(const Horror *a, const Horror *b)
{
    return a->by == b->by && text_same(a->called, b->called) && a->kind == b->kind &&
           a->save == b->save && a->lowest == b->lowest && a->highest == b->highest &&
           !a->repeat == !b->repeat && (a->repeat || a->dc == b->dc);
}

Horror *dread_inside_copy(Campaign *campaign, Character *who, const Horror *horror)
{
    Horror *hers = campaign_first(campaign, who, &dread_horror_type);
    while (hers && !is_same(hers, horror))
        hers = campaign_next(&hers->record);
    if (!hers)
        hers = campaign_add(campaign, who, &dread_horror_type, NULL);

    Horror before = *hers;
    *hers = *horror;
    hers->record = before.record;
    hers->inside = before.inside;
    hers->entered = before.entered;
    hers->succumbed = before.succumbed;
    hers->holds_dread = before.holds_dread;
    return hers;
}

void dread_inside_tidy(Campaign *campaign, Character *who)
{
    EACH_RECORD (Horror, horror, campaign, who, &dread_horror_type)
        if (!horror->inside && !dread_conditions_tied(campaign, who, horror))
            campaign_remove(campaign, &horror->record);
}

void dread_inside_leave(Run *run, Character *who, Horror *horror)
{
    bool held = horror->holds_dread;
    horror->inside = horror->succumbed = horror->holds_dread = false;
    const char *name = dread_horror_name(run->campaign, horror);

    /* One roll serves a confusion and its dread. */
    const char *extra = dread_time_inside(horror->lasts);
    Seconds more = 0;
    if (extra && (held || dread_conditions_await(run->campaign, who, horror)))
        more = roll_duration(run, who, "duration", extra);
    if (held)
        dread_let_go(run, who, name, more);
    else
        tell(run, who, EVENT_ASIDE, "is out of %s", name);
    dread_conditions_let_go(run, who, horror, more);
    dread_inside_tidy(run->campaign, who);
}

void dread_inside_withdraw(Run *run, Character *source)
{
    EACH_FIGHTER (who, run->campaign)
        EACH_RECORD (Horror, horror, run->campaign, who, &dread_horror_type)
            if (horror->inside && horror->by == source->record.id)
                dread_inside_leave(run, who, horror);
}

bool dread_inside_asks(const Campaign *campaign, const Character *who, const Horror *horror)
{
    return horror->inside && horror->repeat == REPEAT_TURN && combat_includes(campaign, who) &&
           !dread_is_unconscious(campaign, who) && !dread_horror_spares(campaign, who, horror);
}

bool dread_inside_needs_rounds(const Campaign *campaign, const Character *who)
{
    EACH_RECORD (Horror, horror, campaign, who, &dread_horror_type)
        if (!horror->inside || dread_inside_asks(campaign, who, horror) ||
            (horror->ends_by_save && dread_conditions_tied(campaign, who, horror)))
            return true;
    return false;
}

void dread_inside_on_turn(Run *run, Character *who)
{
    const Campaign *campaign = run->campaign;
    EACH_RECORD (Horror, horror, campaign, who, &dread_horror_type)
        if (horror->entered < campaign->clock->elapsed && dread_inside_asks(campaign, who, horror))
            dread_horror_repeat(run, who, horror);
}

void dread_inside_before_downtime(const Campaign *campaign, GArray *offers)
{
    EACH_CHARACTER (who, campaign)
        EACH_RECORD (Horror, horror, campaign, who, &dread_horror_type)
            if (horror->succumbed)
                offers_add(
                    offers,
                    text_format("Is %s out of %s?", who->name, dread_horror_name(campaign, horror)),
                    text_format("outside %s %s", word_quote(who->name),
                                word_quote(horror->called)));
}
