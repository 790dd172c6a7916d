/* Insanities by spell or by the GM's word: insanity, adjust and cure. */
#include "systems/dread/insanity.h"

static void suggest_kinds(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                          GPtrArray *texts)
{
    EACH_JSON (kind, rules_section(campaign->rules, "kinds"))
        if (!table_veil(campaign, kind->string))
            texts_add(texts, kind->string);
}

static void suggest_subjects(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                             GPtrArray *texts)
{
    EACH_JSON (kind, rules_section(campaign->rules, "kinds"))
        if (json_text(kind, "subjects"))
            table_names(campaign, json_text(kind, "subjects"), texts);
}

bool dread_insanity_check_kind(const Campaign *campaign, const char *kind, bool or_family,
                               GError **error)
{
    const Rules *rules = campaign->rules;
    if (table_veil(campaign, kind))
        return error_input(
            error, "%s is veiled in this campaign; choose something else, or unveil it", kind);
    if (rules_item(rules, "kinds", kind) ||
        (or_family && json_text(table_entry(rules, "insanity", kind), "then")))
        return true;
    g_autoptr(GPtrArray) kinds = g_ptr_array_new();
    suggest_kinds(campaign, NULL, kinds);
    return error_input(error, "the dread system has no kind of insanity called \"%s\"%s",
                       text_excerpt(kind), text_hint(kind, kinds));
}

bool dread_insanity_check_subject(const Campaign *campaign, const char *kind, const char *subject,
                                  GError **error)
{
    return subject || !json_flag(rules_kind(campaign->rules, kind), "named by subject") ||
           error_input(error, "a %s insanity needs its text as its subject: \"hears the tide\"",
                       kind);
}

/* The kind that the command names, in lower case; or NULL. */
static const char *named_kind(Run *run, bool or_family)
{
    GError *error = NULL;
    const char *kind = arg_text(run, "kind") ? text_lower(arg_text(run, "kind")) : NULL;
    if (!kind || dread_insanity_check_kind(run->campaign, kind, or_family, &error))
        return kind;
    refuse_error(run, "kind", error);
    return NULL;
}

static void require_text(Run *run, const char *kind, const char *subject)
{
    GError *error = NULL;
    if (kind && !dread_insanity_check_subject(run->campaign, kind, subject, &error))
        refuse_error(run, "subject", error);
}

static void afflict_start(Run *run)
{
    require_text(run, named_kind(run, true), arg_text(run, "subject"));
}

static void afflict(Run *run, Character *who)
{
    Onset onset = {named_kind(run, true), arg_text(run, "subject"), .dc = arg_number(run, "dc")};
    if (arg_given(run, "secret"))
        onset.secrecy = arg_number(run, "secret") ? SECRECY_SECRET : SECRECY_OPEN;
    dread_insanity_gain(run, who, &onset);
}

static void adjust_start(Run *run)
{
    named_kind(run, false);
    require_change(run);
}

/* One that the GM has made secret stays so. */
static void change_kind(const Campaign *campaign, Insanity *insanity, const char *kind)
{
    bool made_secret = insanity->secret && !dread_insanity_does(campaign, insanity, "secret");
    dread_insanity_begin(campaign, insanity, kind);
    insanity->secret = insanity->secret || made_secret;
}

static void adjust(Run *run, Character *who)
{
    const Campaign *campaign = run->campaign;
    Insanity *insanity = dread_insanity_named(run, who);
    if (!insanity)
        return;
    if (arg_text(run, "kind"))
        change_kind(campaign, insanity, named_kind(run, false));
    if (arg_given(run, "subject"))
        insanity->subject = dread_insanity_subject(run, insanity->kind, arg_text(run, "subject"));
    insanity->dc = arg_number_or(run, "dc", insanity->dc);
    insanity->degree = arg_number_or(run, "degree", insanity->degree);
    insanity->secret = arg_number_or(run, "secret", insanity->secret);
    if (arg_given(run, "recovery"))
        timer_set(run, who, &dread_recovery_timer, &insanity->record,
                  roll_length(run, who, "recovery"));
    require_text(run, insanity->kind, insanity->subject);

    tell(run, who, EVENT_FACT, "now has %s, DC %d%s", dread_insanity_label(campaign, insanity),
         insanity->dc, insanity->secret ? ", in secret" : "");
    if (arg_given(run, "recovery"))
        tell(run, who, EVENT_ASIDE, "its next weekly save is %s",
             clock_in(campaign, dread_recovery_left(campaign, who, insanity)));
    if (arg_given(run, "degree"))
        tell(run, who, EVENT_ASIDE, "%s", dread_insanity_advice(campaign, insanity));
}

static void cure(Run *run, Character *who)
{
    Insanity *insanity = dread_insanity_named(run, who);
    if (insanity)
        dread_insanity_cure(run, who, insanity);
}

#define KIND_FIELD ARG_FIELD("kind", FIELD_TEXT), .label = "Kind", .suggest = suggest_kinds
#define SUBJECT_FIELD                                                                              \
    ARG_FIELD("subject", FIELD_TEXT), .label = "Subject", .max = 200, .suggest = suggest_subjects
#define STRENGTH_FIELD KEY_FIELD("dc", FIELD_NUMBER), .label = "DC", .min = 1, .max = SCORE_MAX

const Command dread_insanity_commands[] = {
    {
        .verb = "insanity",
        .title = "Give an insanity",
        .summary = "The spell, the symbol or the GM's word; what is not named is rolled.",
        .example = "insanity Ana phobia fire dc=16",
        .topic = "insanity",
        .rolls = "insanity, phobia, obsession, dissociation",
        .fields = FIELDS({WHO_FIELD}, {KIND_FIELD, .help = "rolled if left out"}, {SUBJECT_FIELD},
                         {STRENGTH_FIELD, .initial = USUAL_DC}, {SECRECY_FIELD, .more = true}),
        .start = afflict_start,
        .each = afflict,
        .key = 'i',
    },
    {
        .verb = "adjust",
        .title = "Adjust an insanity",
        .summary = "Changes one insanity by the GM's word, and touches no other.",
        .example = "adjust Ana fire dc=12 degree=2",
        .topic = "recovery",
        .fields = FIELDS({WHO_FIELD}, {INSANITY_FIELD}, {STRENGTH_FIELD}, {KIND_FIELD, .key = true},
                         {SUBJECT_FIELD, .key = true},
                         {KEY_FIELD("recovery", FIELD_DURATION), .label = "Next save in"},
                         {KEY_FIELD("degree", FIELD_NUMBER), .label = "Degree", .min = 1, .max = 3,
                          .help = "1 neurotic, 2 aware, 3 raving"},
                         {SECRECY_FIELD}),
        .start = adjust_start,
        .each = adjust,
        .needs = &dread_insanity_type,
    },
    {
        .verb = "cure",
        .title = "Cure an insanity",
        .summary = "Ends one insanity by the GM's word, and touches no other.",
        .example = "cure Ana fire",
        .topic = "recovery",
        .fields = FIELDS({WHO_FIELD}, {INSANITY_FIELD}),
        .each = cure,
        .needs = &dread_insanity_type,
    },
    {0},
};
