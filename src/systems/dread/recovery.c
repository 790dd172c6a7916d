/* Getting better: the weekly save, diagnosis and care. */
#include "systems/dread/insanity.h"

const RecordType dread_care_type = {
    .table = "care",
    .size = sizeof(Care),
    .owned = true,
    .subject = &dread_insanity_type,
    .is_secret = record_always_secret,
    .orphaned = "has lost a healer, and that treatment ends",
    .fields = FIELDS({FIELD(Care, healer, FIELD_CHARACTER), .while_alive = true},
                     {FIELD(Care, bonus, FIELD_NUMBER)}, {FIELD(Care, since, FIELD_SECONDS)}),
};

Care *dread_care_for(const Insanity *insanity)
{
    return campaign_attached(&insanity->record, &dread_care_type);
}

Seconds dread_recovery_left(const Campaign *campaign, const Character *who,
                            const Insanity *insanity)
{
    const Timer *timer = timer_find(campaign, who, &dread_recovery_timer, &insanity->record);
    return timer ? timer_left(campaign, timer) : dread_recovery_timer.period;
}

/* `purpose` goes before the insanity's label. */
static CheckResult roll_heal(Run *run, Helper healer, const Character *who,
                             const Insanity *insanity, const char *purpose)
{
    const Campaign *campaign = run->campaign;
    int dc = insanity->dc + rules_number(campaign->rules, "heal dc");
    Check check =
        dread_check_by(campaign, healer, who, STAT_HEAL, dc,
                       text_format("%s %s", purpose, dread_insanity_label(campaign, insanity)));
    check.secret = insanity->secret;
    return roll_check(run, &check);
}

static bool care_helps(Run *run, const Character *who, const Insanity *insanity)
{
    const Campaign *campaign = run->campaign;
    const Care *care = dread_care_for(insanity);
    if (!care || campaign->clock->elapsed - care->since < CARE_NEEDED)
        return false;
    Helper healer = helper_recalled(campaign, care->healer, care->bonus);
    return roll_heal(run, healer, who, insanity, "to treat").passed;
}

static void insanity_recover(Run *run, Character *who, Insanity *insanity)
{
    const Rules *rules = run->campaign->rules;
    Modifier care = {"treatment",
                     care_helps(run, who, insanity) ? rules_number(rules, "treatment") : 0};
    if (dread_insanity_save(run, who, insanity, "recovery", "to recover from", care))
        dread_insanity_weaken(run, who, insanity, roll_by_rules(run, who, "relief"));
}

/* The oldest insanity goes first, even if its timer was set later. */
static void week_ends(Run *run, Character *who, const Timer *timer)
{
    EACH_RECORD (Insanity, insanity, run->campaign, who, &dread_insanity_type) {
        bool its_own = insanity->record.id == timer->record.about;
        if (!its_own && dread_recovery_left(run->campaign, who, insanity) > 0)
            continue;
        if (!its_own)
            timer_set(run, who, &dread_recovery_timer, &insanity->record,
                      dread_recovery_timer.period);
        insanity_recover(run, who, insanity);
    }
}

static const char *describe_recovery(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                                     const Timer *timer)
{
    const Insanity *insanity = campaign_subject(campaign, &timer->record, &dread_insanity_type);
    const char *label = dread_insanity_label(campaign, insanity);
    return campaign->redacted ? text_format("weekly save to recover from %s", label)
                              : text_format("recovery, DC %d, from %s", insanity->dc, label);
}

const TimerType dread_recovery_timer = {
    .name = "recovery",
    .phase = PHASE_WEEKLY,
    .period = WEEK,
    .subject = &dread_insanity_type,
    .fire = week_ends,
    .describe = describe_recovery,
};

/* What she rolls to hide a psychosis, or NONE if she has none. */
static int feign_sanity(Run *run, const Character *who)
{
    const Insanity *hidden = dread_insanity_that(run->campaign, who, "feigns sanity");
    if (!hidden)
        return NONE;
    Check bluff = dread_check(run->campaign, who, STAT_BLUFF, PERIL_PLAIN, 0);
    bluff.kind = CHECK_OPEN;
    bluff.purpose = "to seem sane";
    bluff.secret = hidden->secret;
    modifiers_add(&bluff.modifiers, hidden->kind,
                  rules_number(run->campaign->rules, "psychotic bluff"));
    return roll_check(run, &bluff).total;
}

static bool is_diagnosed(const Insanity *insanity)
{
    return insanity->diagnosed;
}

static bool is_undiagnosed(const Insanity *insanity)
{
    return !insanity->diagnosed;
}

static bool is_cared_for(const Insanity *insanity)
{
    return dread_care_for(insanity);
}

/* The insanity that the command names or, for `all`, each of hers that `fits`. `none` is what she
 * is told if none does. */
static GPtrArray *named_cases(Run *run, const Character *who,
                              bool (*fits)(const Insanity *insanity), const char *none)
{
    GPtrArray *cases = g_ptr_array_new();
    bool all = text_same(arg_text(run, "insanity"), "all");
    const Insanity *named = all ? NULL : dread_insanity_named(run, who);
    EACH_RECORD (Insanity, insanity, run->campaign, who, &dread_insanity_type)
        if (all ? fits(insanity) : insanity == named)
            g_ptr_array_add(cases, insanity);
    if (all && !cases->len)
        tell(run, who, EVENT_ASIDE, "%s", none);
    return cases;
}

static void offer_care(Run *run, const Character *who, const Insanity *insanity, Helper healer)
{
    const char *by = healer.who ? text_format("by=%s", word_quote(healer.who->name))
                                : text_format("bonus=%d", healer.skill);
    run_offer(run,
              text_format("Have %s treat %s's %s?", helper_name(healer), who->name,
                          dread_insanity_label(run->campaign, insanity)),
              text_format("treat %s %s %s", word_quote(who->name),
                          word_quote(dread_insanity_full_name(insanity)), by));
}

static void diagnose(Run *run, Character *who)
{
    Helper healer = helper_named(run, "bonus");
    g_autoptr(GPtrArray) cases = named_cases(run, who, is_undiagnosed, "has nothing to diagnose");
    EACH_POINTER (Insanity, insanity, cases) {
        CheckResult heal = roll_heal(run, healer, who, insanity, "to diagnose");
        int bluff = feign_sanity(run, who);
        if (heal.passed && heal.total >= bluff) {
            insanity->diagnosed = true;
            tell_outcome(run, who, EVENT_TREATMENT, "diagnosed, and can be treated");
            dread_insanity_tell_players(run, who, insanity, "is diagnosed with");
            if (!is_cared_for(insanity))
                offer_care(run, who, insanity, healer);
        } else if (heal.passed) {
            tell_outcome(run, who, EVENT_SETBACK, "fools the healer");
        }
    }
}

static void treat_one(Run *run, Character *who, const Insanity *insanity)
{
    Campaign *campaign = run->campaign;
    const char *label = dread_insanity_label(campaign, insanity);
    if (!insanity->diagnosed) {
        refuse(run, "%s is not diagnosed with %s; use diagnose first", who->name, label);
        return;
    }
    Care *care = dread_care_for(insanity);
    if (!care) {
        care = campaign_add(campaign, who, &dread_care_type, &insanity->record);
        care->since = campaign->clock->elapsed;
    }
    Helper healer = helper_named(run, "bonus");
    care->healer = helper_id(healer);
    care->bonus = healer.skill;

    Seconds helps_in = dread_recovery_left(campaign, who, insanity);
    if (campaign->clock->elapsed + helps_in - care->since < CARE_NEEDED)
        helps_in += dread_recovery_timer.period;
    tell(run, who, EVENT_TREATMENT, "is treated for %s by %s, which first helps the save %s", label,
         helper_name(healer), clock_in(campaign, helps_in));
}

static void treat(Run *run, Character *who)
{
    g_autoptr(GPtrArray) cases =
        named_cases(run, who, is_diagnosed, "has nothing diagnosed to treat");
    EACH_POINTER (const Insanity, insanity, cases)
        treat_one(run, who, insanity);
}

static void stop_treating(Run *run, Character *who)
{
    g_autoptr(GPtrArray) cases = named_cases(run, who, is_cared_for, "is not being treated");
    EACH_POINTER (const Insanity, insanity, cases) {
        Care *care = dread_care_for(insanity);
        campaign_remove(run->campaign, (Record *)care);
        tell(run, who, care ? EVENT_FACT : EVENT_ASIDE, "is %s treated for %s",
             care ? "no longer" : "not being", dread_insanity_label(run->campaign, insanity));
    }
}

static bool has_diagnosis(const Campaign *campaign, const Character *who)
{
    EACH_RECORD (Insanity, insanity, campaign, who, &dread_insanity_type)
        if (insanity->diagnosed)
            return true;
    return false;
}

static void suggest_or_all(const Campaign *campaign, const Character *who, GPtrArray *texts)
{
    dread_insanity_suggest(campaign, who, texts);
    texts_add(texts, "all");
}

#define CASES_FIELD                                                                                \
    ARG_FIELD("insanity", FIELD_TEXT), .label = "Insanity", .words = true,                         \
                                       .suggest = suggest_or_all, .help = "one of several, or all"

const Command dread_recovery_commands[] = {
    {
        .verb = "diagnose",
        .title = "Diagnose an insanity",
        .summary = "A Heal check identifies an insanity, so that it can be treated.",
        .example = "diagnose Ana by=Bram",
        .topic = "recovery",
        .rolls = "heal, bluff",
        .fields = FIELDS({WHO_FIELD}, {CASES_FIELD}, {BY_FIELD}, {BONUS_FIELD}),
        .start = dread_require_helper,
        .each = diagnose,
        .remark = dread_recall_healer,
        .needs = &dread_insanity_type,
    },
    {
        .verb = "treat",
        .title = "Start treatment",
        .summary = "Starts daily care for a diagnosed insanity, which may help its weekly saves.",
        .example = "treat Ana by=Bram",
        .topic = "recovery",
        .fields = FIELDS({WHO_FIELD}, {CASES_FIELD}, {BY_FIELD}, {BONUS_FIELD}),
        .start = dread_require_helper,
        .each = treat,
        .remark = dread_recall_healer,
        .applies = has_diagnosis,
    },
    {
        .verb = "treat",
        .title = "Stop treatment",
        .summary = "Ends the daily care for an insanity.",
        .example = "treat Ana stop",
        .topic = "recovery",
        .fields = FIELDS({WHO_FIELD}, {CASES_FIELD}, {WORD_FIELD("stop")}),
        .each = stop_treating,
        .needs = &dread_care_type,
    },
    {0},
};
