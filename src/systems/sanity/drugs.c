#include "systems/sanity/sanity.h"

typedef enum Drug { ARTHORVIN, CARTHAGU, MERTORAN, PATIENCE, ZIXALIX } Drug;

static const char *const drug_names[] = {"arthorvin", "carthagu", "mertoran",
                                         "patience",  "zixalix",  NULL};

const TimerType sanity_calm_timer = {
    .name = "calm",
    .condition = "calm",
    .ended = "is no longer calmed by Arthorvin",
    .coming = "Arthorvin wears off",
};

/* The wait for its next dose. */
const TimerType sanity_arthorvin_timer = {
    .name = "arthorvin",
    .coming = "may take Arthorvin again",
};

/* Runs a timer for one of the rules' durations, and returns how long that is in words. */
static const char *run_for(Run *run, Character *who, const TimerType *type, const char *duration)
{
    const Campaign *campaign = run->campaign;
    Seconds length = roll_duration(run, who, "duration", rules_duration(campaign->rules, duration));
    timer_set(run, who, type, NULL, length);
    return clock_words(campaign, length);
}

static void take_arthorvin(Run *run, Character *who)
{
    sanity_gain(run, who, rules_number(run->campaign->rules, "arthorvin gain"), NULL);
    tell(run, who, EVENT_EFFECT, "is calm for %s", run_for(run, who, &sanity_calm_timer, "calm"));
    run_for(run, who, &sanity_arthorvin_timer, "between doses");
}

static void take_carthagu(Run *run, Character *who)
{
    tell_all(run, who, EVENT_EFFECT, "is asleep for %s, at a tenth of full hit points",
             run_for(run, who, &sanity_carthagu_timer, "sleep"));
    int tenth = (who->hp + 9) / 10;
    if (who->hp != NONE && character_hp(who) > tenth)
        character_wound(run, who, character_hp(who) - tenth);
}

static void wake(Run *run, Character *who, const Timer *timer G_GNUC_UNUSED)
{
    int points = roll_amount(run, who, "points", rules_dice(run->campaign->rules, "carthagu"));
    sanity_gain(run, who, points, "from Carthagu");
}

const TimerType sanity_carthagu_timer = {
    .name = "carthagu",
    .condition = "asleep",
    .ended = "wakes",
    .fire = wake,
    .coming = "wakes from Carthagu",
};

bool sanity_mertoran_is_taken(const Campaign *campaign, const Character *who)
{
    return timer_find(campaign, who, &sanity_dose_timer, NULL);
}

bool sanity_leaf_works(Run *run, const Character *who)
{
    const SanitySheet *sheet = who->sheet;
    Check check = {
        .name = "leaf",
        .label = "Mertoran",
        .purpose = sheet->temporary ? "to end the episode" : "to hold it off",
        .who = who,
        .kind = CHECK_UNDER,
        .sides = 100,
        .dc = sheet->leaf,
        .secret = sanity_curse_is_hidden(run->campaign, who),
    };
    return sheet->leaf && roll_check(run, &check).passed;
}

static void take_dose(Run *run, Character *who, int chance)
{
    SanitySheet *sheet = who->sheet;
    sheet->leaf = MIN(chance, SANITY_TALLY_MAX);
    tell(run, who, EVENT_ASIDE, "Mertoran's chance is now %d%%", MIN(chance, 100));
    if (sheet->temporary && sanity_leaf_works(run, who))
        sanity_episode_end(run, who);
}

/* The first dose of a weekly course, whose chance grows with each, and fades when it stops. */
static void take_mertoran(Run *run, Character *who)
{
    int least = rules_number(run->campaign->rules, "mertoran chance");
    timer_cancel(run, who, &sanity_fading_timer, NULL);
    timer_set(run, who, &sanity_dose_timer, NULL, sanity_dose_timer.period);
    take_dose(run, who, MAX(sheet_of(who)->leaf, least));
}

static void dose_again(Run *run, Character *who, const Timer *timer G_GNUC_UNUSED)
{
    const Rules *rules = run->campaign->rules;
    sanity_charge(who, rules_number(rules, "mertoran price"));
    take_dose(run, who, sheet_of(who)->leaf + rules_number(rules, "mertoran growth"));
}

const TimerType sanity_dose_timer = {
    .name = "mertoran",
    .phase = PHASE_WEEKLY,
    .period = WEEK,
    .fire = dose_again,
    .coming = "takes Mertoran",
};

void sanity_mertoran_resume(Run *run, Character *who)
{
    if (sheet_of(who)->leaf && !sanity_mertoran_is_taken(run->campaign, who) &&
        !timer_find(run->campaign, who, &sanity_fading_timer, NULL))
        timer_set(run, who, &sanity_fading_timer, NULL, DAY);
}

static void stop_mertoran(Run *run, Character *who)
{
    if (!sanity_mertoran_is_taken(run->campaign, who)) {
        tell(run, who, EVENT_ASIDE, "is not taking Mertoran");
        return;
    }
    timer_cancel(run, who, &sanity_dose_timer, NULL);
    sanity_mertoran_resume(run, who);
    tell_all(run, who, EVENT_FACT, "stops taking Mertoran");
}

static void fade(Run *run, Character *who, const Timer *timer G_GNUC_UNUSED)
{
    SanitySheet *sheet = who->sheet;
    sheet->leaf = MAX(sheet->leaf - 1, 0);
    if (sheet->leaf)
        sanity_mertoran_resume(run, who);
    else
        tell(run, who, EVENT_ASIDE, "has no protection left from Mertoran");
}

const TimerType sanity_fading_timer = {
    .name = "fading",
    .fire = fade,
    .coming = "Mertoran's chance falls by 1",
    .secret = true,
};

/* How far Patience would raise her. */
static int patience_points(const Campaign *campaign, const Character *who)
{
    int score = sanity_score(campaign, who);
    int low = rules_number(campaign->rules, "patience low");
    int goal = score < low ? low : rules_number(campaign->rules, "patience high");
    int room = sheet_of(who)->permanent ? 0 : sanity_room(campaign, who);
    return CLAMP(goal - score, 0, room);
}

static void take_patience(Run *run, Character *who)
{
    SanitySheet *sheet = who->sheet;
    Check save = {
        .name = "death",
        .label = "Save",
        .purpose = "against death",
        .who = who,
        .kind = CHECK_SKILL,
        .plain_dc = true,
        .dc = sheet->death,
    };
    if (roll_check(run, &save).passed) {
        tell_outcome(run, who, EVENT_FACT, "it has no effect");
        return;
    }
    campaign_remove(run->campaign, (Record *)effect_find(run->campaign, who, "unconscious"));
    Effect *unconscious = effect_begin(run, who, "unconscious");
    tell_outcome(run, who, EVENT_COLLAPSE, "falls unconscious, until cleared");
    tell_players(run, who, &unconscious->record, "falls unconscious");

    int points = patience_points(run->campaign, who);
    if (!points) {
        tell(run, who, EVENT_ASIDE, "gains nothing by it");
        return;
    }
    int con = sheet->scores[CON];
    sheet->scores[CON] = MAX(con - 1, 0);
    tell(run, who, EVENT_HARM, "Constitution %d → %d", con, sheet->scores[CON]);
    sanity_gain(run, who, points, NULL);
}

static void take_zixalix(Run *run, Character *who)
{
    const Campaign *campaign = run->campaign;
    Check shock = ability_shock_check(who, sanity_shock(campaign, who));
    int short_by = rules_number(campaign->rules, "zixalix level") - sanity_score(campaign, who);
    if (!roll_check(run, &shock).passed)
        character_die(run, who);
    else if (sanity_permanent_end(run, who))
        return;
    else if (sanity_episode_end(run, who))
        sanity_raise(run, who, rules_number(campaign->rules, "zixalix gain"), NULL);
    else if (short_by > 0)
        sanity_raise(run, who, short_by, NULL);
    else
        tell_outcome(run, who, EVENT_ASIDE, "survives, and gains nothing by it");
}

static void refuse_overdose(Run *run, const Character *who, Drug drug)
{
    const Campaign *campaign = run->campaign;
    const Timer *wait = timer_find(campaign, who, &sanity_arthorvin_timer, NULL);
    if (drug == ARTHORVIN && wait)
        refuse_argument(run, "drug", "%s has had Arthorvin too recently; the next dose is safe %s",
                        who->name, timer_in(campaign, wait));
    else if (drug == CARTHAGU && character_has(campaign, who, "asleep"))
        refuse_argument(run, "drug", "%s is asleep, and cannot drink Carthagu before waking",
                        who->name);
    else if (drug == MERTORAN && sanity_mertoran_is_taken(campaign, who))
        refuse_argument(run, "drug", "%s is taking Mertoran already; its doses come by themselves",
                        who->name);
}

static void dose(Run *run, Character *who)
{
    static void (*const take[])(Run *, Character *) = {
        [ARTHORVIN] = take_arthorvin, [CARTHAGU] = take_carthagu, [MERTORAN] = take_mertoran,
        [PATIENCE] = take_patience,   [ZIXALIX] = take_zixalix,
    };
    Drug drug = arg_number(run, "drug");
    int price = rules_number(run->campaign->rules, text_format("%s price", drug_names[drug]));
    refuse_overdose(run, who, drug);
    sanity_charge(who, price);
    tell_all(run, who, EVENT_FACT, "takes %s, for %d gp", text_capital(drug_names[drug]), price);
    take[drug](run, who);
}

static const char *warn_of_shock(const Campaign *campaign, const Character *who)
{
    return text_format("The chance that Zixalix kills %s is %d%%.", who->name,
                       100 - sanity_shock(campaign, who));
}

const Command sanity_drug_commands[] = {
    {
        .verb = "dose",
        .title = "Give a drug",
        .summary = "Gives one of the five alchemical treatments, and adds its price to the fees.",
        .example = "dose Ana arthorvin",
        .topic = "drugs",
        .rolls = "duration, points, leaf, death, shock, episode",
        .fields = FIELDS({WHO_FIELD}, {ARG_FIELD("drug", FIELD_CHOICE), .label = "Drug",
                                       .choices = drug_names, .required = true}),
        .each = dose,
        .remark = warn_of_shock,
        .key = 'd',
    },
    {
        .verb = "dose",
        .title = "Stop Mertoran",
        .summary = "Ends a course of Mertoran leaf, whose chance then fades day by day.",
        .example = "dose Ana mertoran stop",
        .topic = "mertoran",
        .fields = FIELDS({WHO_FIELD}, {WORD_FIELD("mertoran")}, {WORD_FIELD("stop")}),
        .each = stop_mertoran,
        .applies = sanity_mertoran_is_taken,
    },
    {0},
};
