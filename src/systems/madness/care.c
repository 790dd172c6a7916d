#include "systems/madness/madness.h"

enum { FEE_MAX = 100000, QUALITY_MAX = 20000 };

const RecordType madness_therapy_type = {
    .table = "therapies",
    .size = sizeof(Therapy),
    .owned = true,
    .fields = FIELDS({FIELD(Therapy, successes, FIELD_NUMBER), .max = SCORE_MAX},
                     {FIELD(Therapy, empathy, FIELD_YES_NO)}, {FIELD(Therapy, safe, FIELD_YES_NO)},
                     {FIELD(Therapy, same_alignment, FIELD_YES_NO)},
                     {FIELD(Therapy, same_class, FIELD_YES_NO)}),
};

const RecordType madness_stay_type = {
    .table = "sanitarium_stays",
    .size = sizeof(Stay),
    .owned = true,
    .subject = &madness_therapy_type,
    .fields = FIELDS({FIELD(Stay, quality, FIELD_NUMBER), .min = -QUALITY_MAX, .max = QUALITY_MAX,
                      .secret = true},
                     {FIELD(Stay, fee, FIELD_NUMBER), .max = FEE_MAX},
                     {FIELD(Stay, withheld, FIELD_YES_NO)},
                     {FIELD(Stay, months_unpaid, FIELD_NUMBER), .max = SCORE_MAX}),
};

Therapy *madness_therapy_of(const Campaign *campaign, const Character *who)
{
    return campaign_first(campaign, who, &madness_therapy_type);
}

Stay *madness_stay_of(const Campaign *campaign, const Character *who)
{
    return campaign_first(campaign, who, &madness_stay_type);
}

/* What her care is told of: a madness that the players know, or else any; or NULL. */
static const Record *best_known(const Campaign *campaign, const Character *who)
{
    EACH_RECORD (Madness, madness, campaign, who, &madness_type)
        if (!madness->secret)
            return &madness->record;
    return campaign_first(campaign, who, &madness_type);
}

/* Tells the GM, and the players if they know of a madness that it treats. */
static void tell_care(Run *run, const Character *who, EventKind kind, const char *text)
{
    const Record *treated = best_known(run->campaign, who);
    tell(run, who, kind, "%s", text);
    if (treated)
        tell_players(run, who, treated, "%s", text);
}

/* Starts care with no comforts, in place of any other, whose count it keeps. */
static Therapy *begin_care(Run *run, Character *who)
{
    Campaign *campaign = run->campaign;
    if (!madness_any(campaign, who))
        refuse_argument(run, "who", "%s has no madness to treat; name only those who have",
                        who->name);
    Therapy *therapy = madness_therapy_of(campaign, who);
    if (!therapy)
        therapy = campaign_add(campaign, who, &madness_therapy_type, NULL);
    *therapy = (Therapy){.record = therapy->record, .successes = therapy->successes};
    campaign_remove_all(campaign, who, &madness_stay_type);
    timer_set(run, who, &madness_therapy_timer, &therapy->record, WEEK);
    return therapy;
}

/* From the command's COMFORT_FIELDS. */
static void take_comforts(const Run *run, Therapy *therapy)
{
    therapy->empathy = arg_given(run, "empathy");
    therapy->safe = arg_given(run, "safe");
    therapy->same_alignment = arg_given(run, "same-alignment");
    therapy->same_class = arg_given(run, "same-class");
}

void madness_care_relapse(Run *run, Character *who)
{
    Therapy *therapy = madness_therapy_of(run->campaign, who);
    if (!therapy || !therapy->successes)
        return;
    tell_outcome(run, who, EVENT_HARM, "therapy starts over, after %s",
                 text_count(therapy->successes, "good session"));
    tell_players(run, who, best_known(run->campaign, who), "loses the ground that therapy had won");
    therapy->successes = 0;
}

void madness_care_end(Run *run, Character *who)
{
    if (madness_stay_of(run->campaign, who))
        tell_care(run, who, EVENT_FACT, "leaves the sanitarium");
    else if (madness_therapy_of(run->campaign, who))
        tell_care(run, who, EVENT_FACT, "is no longer in therapy");
    campaign_remove_all(run->campaign, who, &madness_therapy_type);
}

static void add_help(Check *check, const Rules *rules, const char *name, bool present)
{
    modifiers_add(&check->modifiers, name, present ? rules_number(rules, name) : 0);
}

static Check therapy_check(const Campaign *campaign, const Character *who, const Therapy *therapy)
{
    const Stay *stay = madness_stay_of(campaign, who);
    Check check = madness_check_for(campaign, who, PERIL_MADNESS);
    check.name = "therapy";
    check.label = "Therapy check";
    check.secret = madness_type.is_secret(best_known(campaign, who));
    add_help(&check, campaign->rules, "empathy", therapy->empathy);
    add_help(&check, campaign->rules, "safe place", therapy->safe);
    add_help(&check, campaign->rules, "same alignment", therapy->same_alignment);
    add_help(&check, campaign->rules, "same class", therapy->same_class);
    modifiers_add(&check.modifiers, "sanitarium", stay ? stay->quality : 0);
    return check;
}

static bool is_neglected(const Campaign *campaign, const Character *who)
{
    const Stay *stay = madness_stay_of(campaign, who);
    return stay && stay->months_unpaid;
}

static void week_ends(Run *run, Character *who, const Timer *timer G_GNUC_UNUSED)
{
    if (is_neglected(run->campaign, who))
        return;
    Therapy *therapy = madness_therapy_of(run->campaign, who);
    Check check = therapy_check(run->campaign, who, therapy);
    if (!roll_check(run, &check).passed) {
        madness_care_relapse(run, who);
        return;
    }
    int needed = madness_figure(run->campaign, who, "reason");
    therapy->successes++;
    tell_outcome(run, who, EVENT_TREATMENT, "good session %d of %d", therapy->successes, needed);
    tell_players(run, who, best_known(run->campaign, who), "makes progress in therapy");
    if (therapy->successes >= needed)
        madness_cure_all(run, who);
}

static const char *describe_week(const Campaign *campaign, const Character *who,
                                 const Timer *timer G_GNUC_UNUSED)
{
    return is_neglected(campaign, who) ? "therapy, if that month is paid" : "therapy check";
}

const TimerType madness_therapy_timer = {
    .name = "therapy",
    .phase = PHASE_WEEKLY,
    .period = WEEK,
    .subject = &madness_therapy_type,
    .fire = week_ends,
    .describe = describe_week,
};

static void hypnotize(Run *run, Character *who)
{
    Therapy *therapy = begin_care(run, who);
    take_comforts(run, therapy);
    tell(run, who, EVENT_TREATMENT, "begins weekly hypnosis; a cure takes %s in a row%s",
         text_count(madness_figure(run->campaign, who, "reason"), "good session"),
         therapy->successes ? text_format(", with %d so far", therapy->successes) : "");
    tell_players(run, who, best_known(run->campaign, who), "begins weekly hypnosis");
}

Remedy madness_try_hypnosis(Run *run, Character *who)
{
    if (!madness_any(run->campaign, who) || madness_therapy_of(run->campaign, who))
        return (Remedy){0};
    begin_care(run, who);
    int sessions = madness_figure(run->campaign, who, "reason");
    return (Remedy){.name = text_format("weekly hypnosis, which needs %s in a row",
                                        text_count(sessions, "good session"))};
}

static bool is_hypnotized(const Campaign *campaign, const Character *who)
{
    return madness_therapy_of(campaign, who) && !madness_stay_of(campaign, who);
}

static void stop_hypnosis(Run *run, Character *who)
{
    if (is_hypnotized(run->campaign, who))
        madness_care_end(run, who);
    else if (madness_stay_of(run->campaign, who))
        tell(run, who, EVENT_ASIDE, "is in a sanitarium, which sanitarium WHO leave ends");
    else
        tell(run, who, EVENT_ASIDE, "is not in therapy");
}

static int roll_quality(Run *run, const Character *who)
{
    return roll_by_rules(run, who, "quality") -
           rules_number(run->campaign->rules, "middling quality");
}

static void pay_month(Run *run, const Character *who, Stay *stay)
{
    MadnessSheet *sheet = who->sheet;
    sheet->fees += stay->fee;
    stay->months_unpaid = 0;
    tell(run, who, EVENT_FACT, "pays %d gp for a month in the sanitarium, %d gp in all", stay->fee,
         sheet->fees);
    tell_players(run, who, best_known(run->campaign, who),
                 "pays %d gp for a month in the sanitarium", stay->fee);
}

static bool is_last_month(const Campaign *campaign, const Stay *stay)
{
    return stay->months_unpaid >= rules_number(campaign->rules, "months of grace");
}

static void month_turns(Run *run, Character *who, const Timer *timer G_GNUC_UNUSED)
{
    Stay *stay = madness_stay_of(run->campaign, who);
    if (is_last_month(run->campaign, stay)) {
        campaign_remove_all(run->campaign, who, &madness_therapy_type);
        tell_care(run, who, EVENT_HARM, "is turned out of the sanitarium, for want of payment");
    } else if (stay->withheld) {
        stay->months_unpaid++;
        tell_care(run, who, EVENT_SETBACK, "gets no therapy this month, since nobody has paid");
    } else {
        pay_month(run, who, stay);
    }
}

static const char *describe_month(const Campaign *campaign, const Character *who,
                                  const Timer *timer G_GNUC_UNUSED)
{
    const Stay *stay = madness_stay_of(campaign, who);
    if (is_last_month(campaign, stay))
        return "is discharged, unpaid";
    return stay->withheld ? "an unpaid month begins" : text_format("pays %d gp", stay->fee);
}

const TimerType madness_fee_timer = {
    .name = "fee",
    .phase = PHASE_WEEKLY,
    .period = MONTH,
    .subject = &madness_stay_type,
    .fire = month_turns,
    .describe = describe_month,
};

static void begin_stay(Run *run, Character *who, int fee)
{
    const Therapy *therapy = begin_care(run, who);
    Stay *stay = campaign_add(run->campaign, who, &madness_stay_type, &therapy->record);
    stay->quality = roll_quality(run, who);
    stay->fee = fee;
    timer_set(run, who, &madness_fee_timer, &stay->record, MONTH);
    tell(run, who, EVENT_TREATMENT, "enters a sanitarium, whose care gives %s on weekly therapy",
         text_signed(stay->quality));
    tell_players(run, who, best_known(run->campaign, who), "enters a sanitarium");
    pay_month(run, who, stay);
}

static void admit(Run *run, Character *who)
{
    begin_stay(run, who, arg_number_or(run, "fee", rules_number(run->campaign->rules, "fee")));
    take_comforts(run, madness_therapy_of(run->campaign, who));
}

Remedy madness_try_sanitarium(Run *run, Character *who)
{
    if (!madness_any(run->campaign, who) || madness_stay_of(run->campaign, who))
        return (Remedy){0};
    int fee = rules_number(run->campaign->rules, "fee");
    begin_stay(run, who, fee);
    return (Remedy){"a sanitarium", fee};
}

static const char *recall_fee(const Campaign *campaign, const Character *who G_GNUC_UNUSED)
{
    return rules_fill(campaign->rules,
                      "The fee is {fee} gp unless you give another, and is paid now.");
}

/* Her stay; or NULL, after saying that she has none. */
static Stay *stay_to_change(Run *run, const Character *who)
{
    Stay *stay = madness_stay_of(run->campaign, who);
    if (!stay)
        tell(run, who, EVENT_ASIDE, "is not in a sanitarium");
    return stay;
}

static void reform(Run *run, Character *who)
{
    Stay *stay = stay_to_change(run, who);
    if (!stay)
        return;
    int before = stay->quality;
    stay->quality = roll_quality(run, who);
    tell(run, who, EVENT_FACT, "the sanitarium changes, and its care goes %s → %s",
         text_signed(before), text_signed(stay->quality));
}

static void set_payment(Run *run, Character *who)
{
    Stay *stay = stay_to_change(run, who);
    if (!stay)
        return;
    stay->withheld = arg_given(run, "unpaid");
    if (is_last_month(run->campaign, stay))
        tell(run, who, EVENT_SETBACK,
             "will be discharged when this month ends, unless admitted anew");
    else
        tell(run, who, EVENT_FACT, "the sanitarium will %s when the next month begins",
             stay->withheld ? "go unpaid" : "be paid");
}

static void leave(Run *run, Character *who)
{
    if (stay_to_change(run, who))
        madness_care_end(run, who);
}

static bool is_in_arrears(const Campaign *campaign, const Character *who)
{
    const Stay *stay = madness_stay_of(campaign, who);
    return stay && stay->withheld;
}

static bool is_paying(const Campaign *campaign, const Character *who)
{
    return madness_stay_of(campaign, who) && !is_in_arrears(campaign, who);
}

#define COMFORT(word, text, why) ARG_FIELD(word, FIELD_SWITCH), .label = (text), .help = (why)

/* clang-format off */
#define COMFORT_FIELDS                                                                             \
    {COMFORT("empathy", "Empathy", "the therapist senses emotions by magic or psionics")},         \
    {COMFORT("safe", "Safe place", "the patient is at ease there")},                               \
    {COMFORT("same-alignment", "Same alignment", "as the therapist")},                             \
    {COMFORT("same-class", "Same class", "as the therapist")}
/* clang-format on */

#define STAY_COMMAND(word)                                                                         \
    .verb = "sanitarium", .example = "sanitarium Ana " word, .topic = "sanitariums"

const Command madness_care_commands[] = {
    {
        .verb = "hypnosis",
        .title = "Start hypnosis",
        .summary = "Starts weekly therapy; as many successes in a row as Reason cure all.",
        .example = "hypnosis Ana empathy safe",
        .topic = "hypnosis",
        .rolls = "each week, therapy",
        .fields = FIELDS({WHO_FIELD}, COMFORT_FIELDS),
        .each = hypnotize,
        .needs = &madness_type,
    },
    {
        .verb = "hypnosis",
        .title = "Stop hypnosis",
        .summary = "Ends weekly therapy, and its count is lost.",
        .example = "hypnosis Ana stop",
        .topic = "hypnosis",
        .fields = FIELDS({WHO_FIELD}, {WORD_FIELD("stop")}),
        .each = stop_hypnosis,
        .applies = is_hypnotized,
    },
    {
        .verb = "sanitarium",
        .title = "Admit to a sanitarium",
        .summary = "Starts weekly therapy of a rolled quality, for a monthly fee.",
        .example = "sanitarium Ana fee=150 safe",
        .topic = "sanitariums",
        .rolls = "quality; each week, therapy",
        .fields = FIELDS({WHO_FIELD},
                         {KEY_FIELD("fee", FIELD_NUMBER), .label = "Fee", .max = FEE_MAX,
                          .initial = NONE, .help = "in gp a month"},
                         COMFORT_FIELDS),
        .each = admit,
        .remark = recall_fee,
        .needs = &madness_type,
    },
    {
        STAY_COMMAND("reform"),
        .rolls = "quality",
        .title = "Reform the sanitarium",
        .summary = "Rolls its quality anew, after a change such as a new director.",
        .fields = FIELDS({WHO_FIELD}, {WORD_FIELD("reform")}),
        .each = reform,
        .needs = &madness_stay_type,
    },
    {
        STAY_COMMAND("unpaid"),
        .title = "Stop paying the sanitarium",
        .summary = "Leaves the coming months unpaid, and so without therapy.",
        .fields = FIELDS({WHO_FIELD}, {WORD_FIELD("unpaid")}),
        .each = set_payment,
        .applies = is_paying,
    },
    {
        STAY_COMMAND("paid"),
        .title = "Pay the sanitarium again",
        .summary = "Pays the coming months again.",
        .fields = FIELDS({WHO_FIELD}, {WORD_FIELD("paid")}),
        .each = set_payment,
        .applies = is_in_arrears,
    },
    {
        STAY_COMMAND("leave"),
        .title = "Leave the sanitarium",
        .summary = "Ends the stay, and the count of its therapy is lost.",
        .fields = FIELDS({WHO_FIELD}, {WORD_FIELD("leave")}),
        .each = leave,
        .needs = &madness_stay_type,
    },
    {0},
};
