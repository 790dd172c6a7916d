#include "systems/sanity/sanity.h"

Seconds sanity_vigil_length(const Campaign *campaign, const Character *who)
{
    return MAX(campaign->clock->elapsed - sheet_of(who)->awake_since, 0);
}

/* The row of the rules that gives the wait to her next loss, and its size, after so long awake. */
static const cJSON *next_loss(const Campaign *campaign, Seconds awake)
{
    Seconds hours = MIN(awake / HOUR, SANITY_TALLY_MAX);
    return sanity_band(campaign, "vigil", (int)hours);
}

/* What the timer will cost her: the row is that of the last hour before it falls due. */
static const char *loss_dice(const Campaign *campaign, const Character *who, const Timer *timer)
{
    Seconds awake = sanity_vigil_length(campaign, who) + timer_left(campaign, timer);
    bool early = json_flag(next_loss(campaign, MAX(awake - HOUR, 0)), "early");
    return rules_dice(campaign->rules, early ? "early vigil" : "late vigil");
}

static void await_loss(Run *run, Character *who)
{
    const cJSON *band = next_loss(run->campaign, sanity_vigil_length(run->campaign, who));
    timer_set(run, who, &sanity_vigil_timer, NULL, json_int(band, "hours", 1) * HOUR);
}

void sanity_vigil_reset(Run *run, Character *who)
{
    sheet_of(who)->awake_since = who->sleepless ? run->campaign->clock->elapsed : 0;
    if (who->sleepless)
        await_loss(run, who);
    else
        timer_cancel(run, who, &sanity_vigil_timer, NULL);
}

void sanity_vigil_end(Run *run, Character *who)
{
    if (!who->sleepless)
        return;
    who->sleepless = false;
    sanity_vigil_reset(run, who);
    tell_all(run, who, EVENT_FACT, "can stay awake no longer");
}

static const char *sum_up_vigil(const Campaign *campaign G_GNUC_UNUSED,
                                const Character *who G_GNUC_UNUSED, int times G_GNUC_UNUSED,
                                int points)
{
    return text_format("loses %d in all for lack of sleep", points);
}

static void vigil_tells(Run *run, Character *who, const Timer *timer)
{
    guint first = daily_begin(run);
    int before = sanity_score(run->campaign, who);
    int points = roll_amount(run, who, "points", loss_dice(run->campaign, who, timer));
    await_loss(run, who);
    sanity_lose(run, who, points, "for lack of sleep");
    daily_note(run, who, first, sum_up_vigil, before - sanity_score(run->campaign, who));
}

static const char *describe_loss(const Campaign *campaign, const Character *who, const Timer *timer)
{
    return text_format("loses %s for lack of sleep", loss_dice(campaign, who, timer));
}

const TimerType sanity_vigil_timer = {
    .name = "vigil",
    .fire = vigil_tells,
    .describe = describe_loss,
    .secret = true,
};

/* A vigil that is forgotten over a long advance ends in insanity. */
void sanity_before_downtime(const Campaign *campaign, GArray *offers)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GString) targets = g_string_new(NULL);
    EACH_CHARACTER (who, campaign) {
        if (!party_includes(who) || !who->sleepless)
            continue;
        texts_add(names, who->name);
        text_append_item(targets, ",", "%s", word_quote_name(who->name));
    }
    if (names->len)
        offers_add(offers, text_format("Let %s sleep first?", texts_and(names)),
                   text_format("edit %s sleepless=no", targets->str));
}
