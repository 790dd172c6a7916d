/* The conditions that saves bring. Each is an effect, which lasts until the latest of its ends. */
#include "systems/dread/horror.h"
#include "systems/dread/insanity.h"

/* A horror's claim on the effect that it is about, whose end the clock alone cannot tell: it comes
 * when she leaves, or by a save. An effect with ties has no effect_timer. Each tie may have a timer
 * of its own, and what other causes gave runs on as a dread_remainder_timer. */
typedef struct Tie {
    Record record;
    Id horror;         /* her copy of it */
    bool inside;       /* it lasts while she is, and then for `extra` */
    const char *extra; /* NULL for the horror's own extra time */
} Tie;

const RecordType dread_tie_type = {
    .table = "ties",
    .size = sizeof(Tie),
    .since = 2,
    .owned = true,
    .subject = &effect_type,
    .is_secret = record_always_secret,
    .fields = FIELDS({FIELD(Tie, horror, FIELD_ID), .required = true},
                     {FIELD(Tie, inside, FIELD_YES_NO)}, {FIELD(Tie, extra, FIELD_TEXT)}),
};

static Effect *effect_of(const Campaign *campaign, const Tie *tie)
{
    return campaign_subject(campaign, &tie->record, &effect_type);
}

static bool is_tied(const Effect *effect)
{
    return campaign_attached(&effect->record, &dread_tie_type);
}

/* The timer of what is no tie's. */
static const TimerType *plain_timer(const Effect *effect)
{
    return is_tied(effect) ? &dread_remainder_timer : &effect_timer;
}

/* Its last tie leaves an effect with its remainder, if there is one. */
static void untie(Run *run, Character *who, Tie *tie)
{
    Effect *effect = effect_of(run->campaign, tie);
    Timer *remainder = timer_find(run->campaign, who, &dread_remainder_timer, &effect->record);
    campaign_remove(run->campaign, &tie->record);
    if (is_tied(effect))
        return;
    if (remainder)
        remainder->kind = effect_timer.name;
    else
        effect_end(run, who, effect);
}

static void tie_ends(Run *run, Character *who, const Timer *timer)
{
    Tie *tie = campaign_subject(run->campaign, &timer->record, &dread_tie_type);
    if (!tie->inside)
        untie(run, who, tie);
}

static const char *describe_tie(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                                const Timer *timer)
{
    const Tie *tie = campaign_subject(campaign, &timer->record, &dread_tie_type);
    return effect_ending(campaign, effect_of(campaign, tie));
}

const TimerType dread_tie_timer = {
    .name = "tie",
    .subject = &dread_tie_type,
    .fire = tie_ends,
    .describe = describe_tie,
    .secret = true,
};

/* A tie outlasts it, so the effect stays. */
const TimerType dread_remainder_timer = {
    .name = "remainder",
    .subject = &effect_type,
    .secret = true,
};

static Tie *tie_to(Run *run, Character *who, const Effect *effect, const Horror *horror)
{
    EACH_RECORD (Tie, tie, run->campaign, who, &dread_tie_type)
        if (tie->record.about == effect->record.id && tie->horror == horror->record.id)
            return tie;
    Timer *timer = timer_find(run->campaign, who, &effect_timer, &effect->record);
    if (timer)
        timer->kind = dread_remainder_timer.name;
    Tie *tie = campaign_add(run->campaign, who, &dread_tie_type, &effect->record);
    tie->horror = horror->record.id;
    return tie;
}

bool dread_condition_spares(const Campaign *campaign, const Character *who, const char *name)
{
    const DreadSheet *sheet = who->sheet;
    const cJSON *condition = rules_condition(campaign->rules, name);
    return (sheet->immune >= IMMUNE_FEAR && json_flag(condition, "fear")) ||
           (sheet->immune == IMMUNE_MIND && json_flag(condition, "mind"));
}

/* How afraid that condition is, from 1 for shaken; or 0. */
static int fear_step(const char *name)
{
    for (int i = 0; dread_mundane_fears[i]; i++)
        if (g_str_equal(dread_mundane_fears[i], name))
            return i + 1;
    return 0;
}

/* Fear upon fear from another source may be a step worse than either. */
static void offer_step_up(Run *run, const Character *who, const char *name, Id source,
                          Seconds length)
{
    const Campaign *campaign = run->campaign;
    int worst = 0;
    for (const char *const *fear = dread_mundane_fears; *fear; fear++) {
        const Effect *effect = effect_find(campaign, who, *fear);
        const Buff *buff = effect ? campaign_attached(&effect->record, &dread_buff_type) : NULL;
        if (character_has(campaign, who, *fear) && !(source && buff && buff->source == source))
            worst = fear_step(*fear);
    }
    const char *worse =
        worst && fear_step(name) ? dread_mundane_fears[MAX(worst, fear_step(name))] : NULL;
    if (!worse || character_has(campaign, who, worse))
        return;
    const char *lasts =
        length ? text_format(" for=%" G_GINT64_FORMAT "r", length / campaign->system->round) : "";
    run_offer(run, text_format("%s was afraid already. Make it %s?", who->name, worse),
              text_format("effect %s %s%s", word_quote(who->name), worse, lasts));
}

/* Tells of the condition, and returns its effect for the caller to time; or NULL if she has it
 * until it is cleared. */
static Effect *bring(Run *run, Character *who, const char *name, Id source, const char *how_long)
{
    const cJSON *condition = rules_condition(run->campaign->rules, name);
    const char *told =
        json_text(condition, "told") ? json_text(condition, "told") : text_format("is %s", name);
    Effect *effect = json_flag(condition, "stacks") ? NULL : effect_find(run->campaign, who, name);
    if (effect && !is_tied(effect) &&
        !timer_find(run->campaign, who, &effect_timer, &effect->record)) {
        tell_outcome(run, who, EVENT_FACT, "%s already, until cleared", told);
        return NULL;
    }
    tell_outcome(run, who, json_flag(condition, "limits") ? EVENT_HARM : EVENT_SETBACK, "%s %s",
                 told, how_long);
    if (effect)
        return effect;

    effect = effect_begin(run, who, name);
    Buff *buff = campaign_attached(&effect->record, &dread_buff_type);
    buff->source = source;
    tell_players(run, who, &effect->record, "%s", told);
    return effect;
}

static void make_endless(Run *run, Character *who, const Effect *effect)
{
    timer_cancel(run, who, plain_timer(effect), &effect->record);
    while (is_tied(effect))
        campaign_remove(run->campaign, campaign_attached(&effect->record, &dread_tie_type));
}

/* What she is told of its time, which is no news if she has it for longer. */
static const char *time_told(const Campaign *campaign, const Character *who, const char *name,
                             const Horror *horror, Seconds length)
{
    const Effect *had = effect_find(campaign, who, name);
    const Timer *timer = had ? timer_find(campaign, who, &effect_timer, &had->record) : NULL;
    if (!length)
        return horror->ends_by_save ? "until a save ends it" : "until cleared";
    if (timer_left(campaign, timer) > length)
        return text_format("for %s already", clock_words(campaign, timer_left(campaign, timer)));
    return text_format("for %s%s", clock_words(campaign, length),
                       horror->ends_by_save ? ", or until a save ends it" : "");
}

void dread_condition_give(Run *run, Character *who, const char *name, const Horror *horror,
                          Seconds length)
{
    const char *how_long = time_told(run->campaign, who, name, horror, length);
    offer_step_up(run, who, name, horror->by, length);
    const Effect *effect = bring(run, who, name, horror->by, how_long);
    if (!effect)
        return;

    const Record *tie = horror->ends_by_save ? &tie_to(run, who, effect, horror)->record : NULL;
    if (tie && length)
        timer_extend(run, who, &dread_tie_timer, tie, length);
    else if (tie)
        timer_cancel(run, who, &dread_tie_timer, tie);
    else if (length)
        timer_extend(run, who, plain_timer(effect), &effect->record, length);
    else
        make_endless(run, who, effect);
    dread_conditions_reconsider(run, who);
}

void dread_condition_hold(Run *run, Character *who, const char *name, const Horror *horror,
                          const char *extra)
{
    offer_step_up(run, who, name, horror->by, 0);
    const Effect *effect = bring(run, who, name, horror->by, "while inside");
    if (!effect)
        return;
    Tie *tie = tie_to(run, who, effect, horror);
    tie->inside = true;
    tie->extra = extra;
    dread_conditions_reconsider(run, who);
}

void dread_condition_prolong(Run *run, Character *who, const char *name, Seconds length)
{
    const Effect *effect = effect_find(run->campaign, who, name);
    const Timer *timer =
        effect ? timer_find(run->campaign, who, plain_timer(effect), &effect->record) : NULL;
    effect =
        bring(run, who, name, 0,
              text_format("for %s%s", clock_words(run->campaign, length), timer ? " more" : ""));
    if (!effect)
        return;
    Timer *longer = timer_set(run, who, plain_timer(effect), &effect->record,
                              length + timer_left(run->campaign, timer));
    if (timer)
        longer->position = timer->position;
}

void dread_conditions_reconsider(Run *run, Character *who)
{
    const DreadSheet *sheet = who->sheet;
    int count = effect_count(run->campaign, who, NEGATIVE_LEVEL);
    dread_symptoms_reconsider(run, who);
    if (count && sheet->level != NONE && count >= sheet->level)
        character_die(run, who);
}

const char *dread_conditions_tied(const Campaign *campaign, const Character *who,
                                  const Horror *horror)
{
    g_autoptr(GString) names = g_string_new(NULL);
    EACH_RECORD (Tie, tie, campaign, who, &dread_tie_type)
        if (tie->horror == horror->record.id)
            text_append_item(names, ", ", "%s", effect_of(campaign, tie)->name);
    return names->len ? text_scratch(names->str) : NULL;
}

bool dread_conditions_await(const Campaign *campaign, const Character *who, const Horror *horror)
{
    EACH_RECORD (Tie, tie, campaign, who, &dread_tie_type)
        if (tie->horror == horror->record.id && tie->inside && !tie->extra)
            return true;
    return false;
}

void dread_conditions_let_go(Run *run, Character *who, const Horror *horror, Seconds more)
{
    EACH_RECORD (Tie, tie, run->campaign, who, &dread_tie_type) {
        if (tie->horror != horror->record.id || !tie->inside)
            continue;
        Seconds length = tie->extra ? roll_duration(run, who, "duration", tie->extra) : more;
        const Effect *effect = effect_of(run->campaign, tie);
        tie->inside = false;
        if (length)
            tell(run, who, EVENT_EFFECT, "%s for %s more", effect->name,
                 clock_words(run->campaign, length));
        if (length && horror->ends_by_save) {
            timer_extend(run, who, &dread_tie_timer, &tie->record, length);
            continue;
        }
        if (length)
            timer_extend(run, who, &dread_remainder_timer, &effect->record, length);
        untie(run, who, tie);
    }
}

/* The save is a secret unless the players know of a condition that it would end. */
static void struggle(Run *run, Character *who, const Horror *horror)
{
    const Campaign *campaign = run->campaign;
    Check save = dread_horror_check(campaign, who, horror);
    save.purpose = text_format("to be no longer %s", dread_conditions_tied(campaign, who, horror));
    save.secret = true;
    EACH_RECORD (Tie, tie, campaign, who, &dread_tie_type)
        if (tie->horror == horror->record.id &&
            !effect_is_secret(campaign, effect_of(campaign, tie)))
            save.secret = false;
    if (!roll_check(run, &save).passed)
        return;
    EACH_RECORD (Tie, tie, campaign, who, &dread_tie_type)
        if (tie->horror == horror->record.id)
            untie(run, who, tie);
}

void dread_conditions_struggle(Run *run, Character *who)
{
    EACH_RECORD (Horror, horror, run->campaign, who, &dread_horror_type)
        if (horror->ends_by_save && dread_conditions_tied(run->campaign, who, horror))
            struggle(run, who, horror);
    dread_inside_tidy(run->campaign, who);
}
