#include "systems/madness/madness.h"

static void test_apathy(Run *run, const Character *who, const Madness *depression)
{
    int chance = rules_number(run->campaign->rules, "apathy");
    int roll = roll_amount(run, who, "apathy", "1d100");
    bool idle = roll <= chance;
    tell(run, who, idle ? EVENT_HARM : EVENT_SETBACK, "Apathy %d against %d: %s", roll, chance,
         idle ? "does nothing; attackers have +4, and saves fail" : "acts, listlessly, at −4");
    tell_players(run, who, &depression->record,
                 idle ? "cannot be moved to act" : "acts, without interest");
}

static void shift_alignment(Run *run, Character *who, Madness *schizophrenia)
{
    Drawn drawn = table_draw(run, &(Draw){.table = "alignment", .who = who});
    schizophrenia->shift = madness_alignment_named(drawn.name);
    if (schizophrenia->shift)
        tell(run, who, EVENT_SETBACK, "now acts as %s", drawn.name);
    else
        tell(run, who, EVENT_FACT, "now acts by the true alignment");
}

static void week_ends(Run *run, Character *who, const Timer *timer)
{
    shift_alignment(run, who, campaign_subject(run->campaign, &timer->record, &madness_type));
}

const TimerType madness_shift_timer = {
    .name = "shift",
    .phase = PHASE_WEEKLY,
    .period = WEEK,
    .subject = &madness_type,
    .fire = week_ends,
    .coming = "alignment shifts",
    .secret = true,
};

/* A record of its own, since it ends when the suspect is removed, and the paranoia does not. */
typedef struct Suspicion {
    Record record;
    Id suspect;
} Suspicion;

const RecordType madness_suspicion_type = {
    .table = "suspicions",
    .size = sizeof(Suspicion),
    .owned = true,
    .subject = &madness_type,
    .is_secret = record_always_secret,
    .orphaned = "has nobody to suspect until morning",
    .fields = FIELDS({FIELD(Suspicion, suspect, FIELD_CHARACTER)}),
};

const Character *madness_suspect(const Campaign *campaign, const Character *who)
{
    const Suspicion *suspicion = campaign_first(campaign, who, &madness_suspicion_type);
    return suspicion ? campaign_character(campaign, suspicion->suspect) : NULL;
}

static void suspect(Run *run, Character *who, const Madness *paranoia, const Character *other)
{
    Suspicion *suspicion = campaign_attached(&paranoia->record, &madness_suspicion_type);
    if (!suspicion)
        suspicion = campaign_add(run->campaign, who, &madness_suspicion_type, &paranoia->record);
    suspicion->suspect = other->record.id;
    tell(run, who, EVENT_SETBACK, "suspects %s today", other->name);
}

bool madness_needs_mornings(const Campaign *campaign, const Character *who)
{
    return madness_with(campaign, who, SYMPTOM_SUSPICION);
}

static const char *sum_up_suspects(const Campaign *campaign, const Character *who, int days,
                                   int points G_GNUC_UNUSED)
{
    const Character *last = madness_suspect(campaign, who);
    return text_format("looks for a suspect on each of %d mornings%s%s", days,
                       last ? ", and now suspects " : "", last ? last->name : "");
}

void madness_morning(Run *run, Character *who)
{
    guint first = daily_begin(run);
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    EACH_CHARACTER (other, run->campaign)
        if (other != who && party_includes(other))
            g_ptr_array_add(others, other);
    if (others->len) {
        suspect(run, who, madness_with(run->campaign, who, SYMPTOM_SUSPICION),
                others->pdata[roll_pick(run, who, "suspect", (int)others->len)]);
    } else {
        campaign_remove_all(run->campaign, who, &madness_suspicion_type);
        tell(run, who, EVENT_ASIDE, "has no companion to suspect");
    }
    daily_note(run, who, first, sum_up_suspects, 0);
}

/* Rolls what a crisis calls for in that madness, if anything. */
static void stir(Run *run, Character *who, Madness *madness)
{
    Symptom symptom = madness_symptom(run->campaign, madness);
    if (symptom == SYMPTOM_APATHY)
        test_apathy(run, who, madness);
    else if (symptom == SYMPTOM_SHIFTS)
        shift_alignment(run, who, madness);
    else if (symptom == SYMPTOM_ALTERS)
        madness_switch_check(run, who);
}

void madness_combat_start(Run *run, Character *who)
{
    EACH_RECORD (Madness, madness, run->campaign, who, &madness_type)
        if (madness_symptom(run->campaign, madness) != SYMPTOM_APATHY)
            stir(run, who, madness);
}

static bool has_trigger(const Campaign *campaign, const Madness *madness)
{
    Symptom symptom = madness_symptom(campaign, madness);
    return symptom == SYMPTOM_APATHY || symptom == SYMPTOM_SHIFTS || symptom == SYMPTOM_ALTERS;
}

static bool can_be_triggered(const Campaign *campaign, const Character *who)
{
    EACH_RECORD (Madness, madness, campaign, who, &madness_type)
        if (has_trigger(campaign, madness))
            return true;
    return false;
}

static void trigger(Run *run, Character *who)
{
    const char *kind = madness_kind_named(run);
    const Madness *named = kind ? madness_require(run, who, kind) : NULL;
    if (named && !has_trigger(run->campaign, named))
        refuse_argument(run, "kind", "there is no trigger for %s; see rule symptoms", kind);
    if (!can_be_triggered(run->campaign, who))
        refuse_argument(run, "who", "%s has no madness with a trigger; see rule symptoms",
                        who->name);
    EACH_RECORD (Madness, madness, run->campaign, who, &madness_type)
        if (!kind || madness == named)
            stir(run, who, madness);
}

static void adjust_subject(Run *run, const Character *who, Madness *madness)
{
    if (!json_flag(madness_rules(run->campaign, madness), "has a subject"))
        refuse_argument(run, "subject", "%s takes no subject; see rule symptoms", madness->kind);
    madness->subject = arg_text(run, "subject");
    tell(run, who, EVENT_FACT, "now has %s", madness_label(run->campaign, madness));
}

static void adjust_suspect(Run *run, Character *who, const Madness *madness)
{
    const Character *other = arg_character(run, "suspect");
    if (madness_symptom(run->campaign, madness) != SYMPTOM_SUSPICION)
        refuse_argument(run, "suspect", "%s takes no suspect; see rule symptoms", madness->kind);
    else if (other == who)
        refuse_argument(run, "suspect", "%s must suspect somebody else", who->name);
    else
        suspect(run, who, madness, other);
}

static void adjust_secrecy(Run *run, const Character *who, Madness *madness)
{
    bool was_secret = madness->secret;
    madness->secret = arg_number(run, "secret");
    tell(run, who, EVENT_FACT, "the players %s of the %s", madness->secret ? "see nothing" : "know",
         madness_noun(run->campaign, madness));
    if (was_secret)
        tell_players(run, who, &madness->record, "is found to have %s",
                     madness_noun(run->campaign, madness));
}

static void adjust(Run *run, Character *who)
{
    const char *kind = madness_kind_named(run);
    Madness *madness = kind ? madness_require(run, who, kind) : NULL;
    if (madness && arg_given(run, "subject"))
        adjust_subject(run, who, madness);
    if (madness && arg_given(run, "suspect"))
        adjust_suspect(run, who, madness);
    if (madness && arg_given(run, "secret"))
        adjust_secrecy(run, who, madness);
}

const Command madness_symptom_commands[] = {
    {
        .verb = "trigger",
        .title = "Trigger a madness",
        .summary = "Rolls for apathy, a shift of alignment or a switch, as a crisis calls for.",
        .example = "trigger Ana",
        .topic = "symptoms",
        .rolls = "apathy, alignment, switch, persona",
        .fields = FIELDS({WHO_FIELD}, {KIND_FIELD, .help = "all, if left out"}),
        .each = trigger,
        .applies = can_be_triggered,
        .key = 't',
    },
    {
        .verb = "adjust",
        .title = "Adjust a madness",
        .summary = "Says what a madness is of, whom paranoia suspects, or whether it is secret.",
        .example = "adjust Ana paranoia suspect=Bram",
        .topic = "symptoms",
        .fields = FIELDS({WHO_FIELD}, {KIND_FIELD, .required = true},
                         {KEY_FIELD("subject", FIELD_TEXT), .label = "Subject", .max = 200,
                          .help = "of delusions or hallucinations"},
                         {KEY_FIELD("suspect", FIELD_CHARACTER), .label = "Suspect",
                          .help = "of paranoia, until morning"},
                         {SECRET_FIELD}),
        .start = require_change,
        .each = adjust,
        .needs = &madness_type,
    },
    {0},
};
