#include "systems/distress/distress.h"

typedef enum CarePlace { CARE_PRIVATE, CARE_INSTITUTION } CarePlace;
static const char *const places[] = {"private", "institution", NULL};

/* She has one only while she is indefinitely insane. */
typedef struct Care {
    Record record;
    CarePlace place;
} Care;

const RecordType distress_care_type = {
    .table = "care",
    .size = sizeof(Care),
    .since = 2,
    .owned = true,
    .fields = FIELDS({FIELD(Care, place, FIELD_CHOICE), .choices = places}),
};

const char *distress_care_of(const Campaign *campaign, const Character *who)
{
    const Care *care = campaign_first(campaign, who, &distress_care_type);
    return care ? places[care->place] : NULL;
}

const char *distress_care_words(const char *care)
{
    return g_str_equal(care, "private") ? "in private care" : "in an institution";
}

static bool has_madness(const Campaign *campaign, const Character *who)
{
    return distress_is_insane(campaign, who) || distress_bout_of(campaign, who);
}

/* Phobias, manias and permanent insanity stay. */
static void end_madness(Run *run, Character *who)
{
    Campaign *campaign = run->campaign;
    DistressSheet *sheet = who->sheet;
    const Record *ended =
        distress_is_insane(campaign, who) ? NULL : &distress_bout_of(campaign, who)->record;
    const char *rest = sheet->permanent ? " of all but the permanent insanity" : "";
    tell_outcome(run, who, EVENT_CURE, "is cured%s", rest);
    tell_players(run, who, ended, "is cured%s", rest);

    campaign_remove_all(campaign, who, &distress_bout_type);
    campaign_remove_all(campaign, who, &distress_care_type);
    timer_cancel(run, who, &distress_temporary_timer, NULL);
    sheet->indefinite = false;
}

static void make_progress(Run *run, Character *who)
{
    const Campaign *campaign = run->campaign;
    int points = roll_amount(run, who, "points", rules_dice(campaign->rules, "care gain"));
    distress_san_restore(run, who, points, EVENT_TREATMENT);
    tell_players(run, who, NULL, "mends a little %s",
                 distress_care_words(distress_care_of(campaign, who)));
    Check check = distress_san_check(campaign, who);
    check.purpose = "to recover";
    check.contingent = true;
    if (roll_check(run, &check).passed)
        end_madness(run, who);
}

static void month_ends(Run *run, Character *who, const Timer *timer G_GNUC_UNUSED)
{
    const Rules *rules = run->campaign->rules;
    const char *care = distress_care_of(run->campaign, who);
    Check check = {
        .name = "care",
        .label = "Care roll",
        .purpose = text_format("after a month %s", distress_care_words(care)),
        .who = who,
        .kind = CHECK_UNDER,
        .sides = 100,
        .dc = rules_number(rules, text_format("%s care", care)),
        .fumble = rules_number(rules, "care fumble"),
    };
    CheckResult result = roll_check(run, &check);
    if (result.passed) {
        make_progress(run, who);
    } else if (result.fumbled) {
        distress_san_take(run, who,
                          roll_amount(run, who, "points", rules_dice(rules, "care loss")));
        distress_notice_ruin(run, who);
    } else {
        tell_outcome(run, who, EVENT_FACT, "no progress");
    }
}

const TimerType distress_care_timer = {
    .name = "care",
    .phase = PHASE_WEEKLY,
    .period = MONTH,
    .subject = &distress_care_type,
    .fire = month_ends,
    .coming = "ends a month of care",
};

static bool needs_care(const Campaign *campaign G_GNUC_UNUSED, const Character *who)
{
    return sheet_of(who)->indefinite;
}

static bool may_enter(const Campaign *campaign, const Character *who, CarePlace place)
{
    return needs_care(campaign, who) && !text_same(distress_care_of(campaign, who), places[place]);
}

static void enter(Run *run, Character *who, CarePlace place)
{
    campaign_remove_all(run->campaign, who, &distress_care_type);
    Care *care = campaign_add(run->campaign, who, &distress_care_type, NULL);
    care->place = place;
    timer_set(run, who, &distress_care_timer, &care->record, MONTH);
    tell_all(run, who, EVENT_TREATMENT, "is now %s", distress_care_words(places[place]));
}

static void begin_care(Run *run, Character *who)
{
    CarePlace place = arg_number(run, "place");
    if (may_enter(run->campaign, who, place))
        enter(run, who, place);
    else if (needs_care(run->campaign, who))
        tell(run, who, EVENT_ASIDE, "is %s already", distress_care_words(places[place]));
    else
        tell(run, who, EVENT_ASIDE, "has no indefinite insanity, which is all that care treats");
}

static Remedy try_place(Run *run, Character *who, CarePlace place, const char *name)
{
    if (!may_enter(run->campaign, who, place))
        return (Remedy){0};
    enter(run, who, place);
    return (Remedy){.name = name};
}

static Remedy try_private_care(Run *run, Character *who)
{
    return try_place(run, who, CARE_PRIVATE, "private care");
}

static Remedy try_institution(Run *run, Character *who)
{
    return try_place(run, who, CARE_INSTITUTION, "an institution");
}

const RemedyStart distress_remedies[] = {try_private_care, try_institution, NULL};

static void stop_care(Run *run, Character *who)
{
    if (distress_care_of(run->campaign, who))
        tell_all(run, who, EVENT_FACT, "is no longer in care");
    else
        tell(run, who, EVENT_ASIDE, "is not in care");
    campaign_remove_all(run->campaign, who, &distress_care_type);
}

#define LASTING "phobia or mania"

static const AfflictionChoice lasting = {
    "has", LASTING, {&distress_phobia_type, &distress_mania_type}};

static void suggest_lasting(const Campaign *campaign, const Character *who, GPtrArray *texts)
{
    affliction_suggest(campaign, who, &lasting, texts);
}

static bool is_curable(const Campaign *campaign, const Character *who)
{
    return has_madness(campaign, who) || distress_keeps(campaign, who);
}

bool distress_is_well(const Campaign *campaign, const Character *who)
{
    return !sheet_of(who)->permanent && !has_madness(campaign, who);
}

const char *distress_keeps(const Campaign *campaign, const Character *who)
{
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    EACH_RECORD (Affliction, phobia, campaign, who, &distress_phobia_type)
        texts_add(kept, text_format("the phobia of %s", phobia->name));
    EACH_RECORD (Affliction, mania, campaign, who, &distress_mania_type)
        texts_add(kept, text_format("the mania for %s", mania->name));
    return kept->len ? text_format("%s, which no time or care ends", texts_and(kept)) : NULL;
}

/* "mania fire" tells a mania from a phobia of the same name. */
static Affliction *named_with_kind(const Run *run, const Character *who)
{
    const char *name = arg_text(run, "name");
    if (text_take(&name, "phobia "))
        return affliction_find(run->campaign, who, &distress_phobia_type, name);
    return text_take(&name, "mania ")
               ? affliction_find(run->campaign, who, &distress_mania_type, name)
               : NULL;
}

static void cure_lasting(Run *run, const Character *who)
{
    Affliction *named = named_with_kind(run, who);
    if (!named)
        named = affliction_choose(run, who, &lasting);
    if (named)
        affliction_end(run, who, named, EVENT_CURE,
                       text_format("is cured of a %s: %s",
                                   named->record.type == &distress_phobia_type ? "phobia" : "mania",
                                   named->name));
}

static void cure(Run *run, Character *who)
{
    if (arg_text(run, "name"))
        cure_lasting(run, who);
    else if (has_madness(run->campaign, who))
        end_madness(run, who);
    else if (sheet_of(who)->permanent)
        tell(run, who, EVENT_ASIDE, "is past curing; only edit with san= ends permanent insanity");
    else if (is_curable(run->campaign, who))
        tell(run, who, EVENT_ASIDE, "has no insanity; to cure a " LASTING ", name it");
    else
        tell(run, who, EVENT_ASIDE, "has nothing to cure");
}

const Command distress_care_commands[] = {
    {
        .verb = "care",
        .title = "Start care",
        .summary = "Each month of care may restore SAN, and then end indefinite insanity.",
        .example = "care Ana private",
        .topic = "care",
        .rolls = "each month, care, points and san",
        .fields =
            FIELDS({WHO_FIELD}, {ARG_FIELD("place", FIELD_CHOICE), .label = "Care",
                                 .choices = places, .form_text = "private", .required = true}),
        .each = begin_care,
        .applies = needs_care,
    },
    {
        .verb = "care",
        .title = "Stop care",
        .summary = "Ends the care; a month that is cut short gives nothing.",
        .example = "care Ana stop",
        .topic = "care",
        .fields = FIELDS({WHO_FIELD}, {WORD_FIELD("stop")}),
        .each = stop_care,
        .needs = &distress_care_type,
    },
    {
        .verb = "cure",
        .title = "Cure",
        .summary = "Ends a bout, and temporary and indefinite insanity; or else one " LASTING ".",
        .example = "cure Ana",
        .topic = "insanity",
        .fields = FIELDS({WHO_FIELD},
                         {AFFLICTION_FIELD("Of"), .help = "a " LASTING "; the insanity if left out",
                          .suggest = suggest_lasting}),
        .each = cure,
        .applies = is_curable,
    },
    {0},
};
