/* What an insanity is, and how it is gained, weakened and named. */
#include "systems/dread/insanity.h"

const char *const dread_presences[] = {"no", "yes", "held", NULL};

static bool insanity_is_secret(const Record *record)
{
    return ((const Insanity *)record)->secret;
}

static const char *secret_name(const Campaign *campaign, const Record *record)
{
    return insanity_is_secret(record) ? dread_insanity_label(campaign, (const Insanity *)record)
                                      : NULL;
}

const RecordType dread_insanity_type = {
    .table = "insanities",
    .size = sizeof(Insanity),
    .owned = true,
    .is_secret = insanity_is_secret,
    .secret_name = secret_name,
    .fields =
        FIELDS({FIELD(Insanity, kind, FIELD_TEXT), .required = true, .kind = true},
               {FIELD(Insanity, subject, FIELD_TEXT)},
               {FIELD(Insanity, dc, FIELD_NUMBER), .max = DC_MAX, .secret = true},
               {FIELD(Insanity, secret, FIELD_YES_NO)}, {FIELD(Insanity, diagnosed, FIELD_YES_NO)},
               {FIELD(Insanity, degree, FIELD_NUMBER), .max = 3},
               {FIELD(Insanity, presence, FIELD_CHOICE), .choices = dread_presences},
               {FIELD(Insanity, gripping, FIELD_YES_NO)},
               {FIELD(Insanity, splinters, FIELD_NUMBER), .max = DC_MAX, .secret = true},
               {FIELD(Insanity, persona, FIELD_NUMBER), .max = 2 * DC_MAX}),
};

bool dread_insanity_does(const Campaign *campaign, const Insanity *insanity, const char *flag)
{
    return json_flag(rules_kind(campaign->rules, insanity->kind), flag);
}

Insanity *dread_insanity_that(const Campaign *campaign, const Character *who, const char *flag)
{
    EACH_RECORD (Insanity, insanity, campaign, who, &dread_insanity_type)
        if (dread_insanity_does(campaign, insanity, flag))
            return insanity;
    return NULL;
}

const char *dread_insanity_label(const Campaign *campaign, const Insanity *insanity)
{
    const cJSON *kind = rules_kind(campaign->rules, insanity->kind);
    const char *noun = json_text(kind, "noun") ? json_text(kind, "noun") : insanity->kind;
    const char *joiner = json_text(kind, "joiner");
    if (!insanity->subject)
        return noun;
    if (json_flag(kind, "named by subject"))
        return text_format("\"%s\"", insanity->subject);
    return joiner ? text_format("%s %s %s", noun, joiner, insanity->subject)
                  : text_format("%s (%s)", noun, insanity->subject);
}

void dread_insanity_tell_players(Run *run, const Character *who, const Insanity *insanity,
                                 const char *news)
{
    const char *article = json_text(rules_kind(run->campaign->rules, insanity->kind), "article");
    tell_players(run, who, &insanity->record, "%s %s%s", news, text_if("%s ", article),
                 dread_insanity_label(run->campaign, insanity));
}

const char *dread_insanity_advice(const Campaign *campaign, const Insanity *insanity)
{
    if (!insanity->degree)
        return json_text(rules_kind(campaign->rules, insanity->kind), "hint");
    const cJSON *degree =
        cJSON_GetArrayItem(rules_section(campaign->rules, "degrees"), insanity->degree - 1);
    return text_format("%s: %s", json_text(degree, "name"), json_text(degree, "text"));
}

int dread_insanity_personalities(const Campaign *campaign, const Insanity *insanity)
{
    int each = rules_number(campaign->rules, "dc per personality");
    return MAX((insanity->dc + each - 1) / each, 1) + insanity->splinters;
}

/* NULL if it has none. A retired kind may have outlasted its table. */
static const char *subject_table(const Campaign *campaign, const char *kind)
{
    const char *table = json_text(rules_kind(campaign->rules, kind), "subjects");
    return table && table_find(campaign->rules, table) ? table : NULL;
}

const char *dread_insanity_subject(Run *run, const char *kind, const char *subject)
{
    const char *table = subject_table(run->campaign, kind);
    if (!subject || !table || !table_entry(run->campaign->rules, table, subject))
        return subject;
    table_refuse_veiled(run, subject);
    return text_lower(subject);
}

/* Rolls what the onset leaves open. */
static Onset complete(Run *run, const Character *who, Onset onset)
{
    const Rules *rules = run->campaign->rules;
    Draw draw = {.table = "insanity", .who = who, .review = true};
    if (!onset.kind || !rules_kind(rules, onset.kind)) {
        if (onset.kind)
            draw.table = json_text(table_entry(rules, "insanity", onset.kind), "then");
        Drawn drawn = table_draw(run, &draw);
        onset.kind = text_lower(drawn.name);
        onset.subject = onset.subject ? onset.subject : drawn.subject;
    } else if (!onset.subject && subject_table(run->campaign, onset.kind)) {
        draw.table = subject_table(run->campaign, onset.kind);
        onset.subject = table_draw(run, &draw).name;
    }
    onset.subject = dread_insanity_subject(run, onset.kind, onset.subject);
    return onset;
}

static Insanity *same_again(const Campaign *campaign, const Character *who, const Onset *onset)
{
    bool by_subject = json_flag(rules_kind(campaign->rules, onset->kind), "differs by subject");
    EACH_RECORD (Insanity, insanity, campaign, who, &dread_insanity_type)
        if (g_str_equal(insanity->kind, onset->kind) &&
            (!by_subject || text_same(insanity->subject, onset->subject)))
            return insanity;
    return NULL;
}

static void worsen(Run *run, const Character *who, Insanity *insanity, const char *figure)
{
    int before = insanity->dc;
    insanity->dc += rules_number(run->campaign->rules, figure);
    tell_outcome(run, who, EVENT_AFFLICTION, "%s deepened, DC %d → %d",
                 dread_insanity_label(run->campaign, insanity), before, insanity->dc);
}

void dread_insanity_begin(const Campaign *campaign, Insanity *insanity, const char *kind)
{
    insanity->kind = kind;
    insanity->secret = dread_insanity_does(campaign, insanity, "secret");
    insanity->presence = PRESENCE_NO;
    insanity->gripping = dread_insanity_does(campaign, insanity, "grips at once");
    insanity->splinters = insanity->persona = insanity->degree = 0;
}

static void tell_onset(Run *run, const Character *who, const Insanity *insanity)
{
    const char *label = dread_insanity_label(run->campaign, insanity);
    const char *reminder = json_text(rules_kind(run->campaign->rules, insanity->kind), "reminder");
    tell_outcome(run, who, EVENT_AFFLICTION, "gains %s, DC %d%s", label, insanity->dc,
                 insanity->secret ? ", in secret" : "");
    dread_insanity_tell_players(run, who, insanity, "develops");
    if (reminder)
        tell(run, who, EVENT_SETBACK, "%s", reminder);
}

void dread_insanity_gain(Run *run, Character *who, const Onset *onset)
{
    Campaign *campaign = run->campaign;
    const DreadSheet *sheet = who->sheet;
    if (sheet->immune == IMMUNE_MIND) {
        tell(run, who, EVENT_ASIDE, "is immune");
        return;
    }
    Onset whole = complete(run, who, *onset);
    odds_note(run, who, "insanity");

    Insanity *insanity = same_again(campaign, who, &whole);
    if (insanity) {
        worsen(run, who, insanity, "same again");
        dread_insanity_tell_players(run, who, insanity, "sinks deeper into");
        return;
    }
    insanity = campaign_add(campaign, who, &dread_insanity_type, NULL);
    dread_insanity_begin(campaign, insanity, whole.kind);
    insanity->subject = whole.subject;
    insanity->dc = whole.dc;
    if (whole.secrecy != SECRECY_USUAL)
        insanity->secret = whole.secrecy == SECRECY_SECRET;
    timer_set(run, who, &dread_recovery_timer, &insanity->record, dread_recovery_timer.period);
    tell_onset(run, who, insanity);

    EACH_RECORD (Insanity, other, campaign, who, &dread_insanity_type)
        if (other != insanity)
            worsen(run, who, other, "each other");
}

void dread_insanity_cure(Run *run, Character *who, Insanity *insanity)
{
    const char *label = dread_insanity_label(run->campaign, insanity);
    tell_outcome(run, who, EVENT_CURE, "is cured of %s", label);
    dread_insanity_tell_players(run, who, insanity, "is cured of");
    campaign_remove(run->campaign, &insanity->record);
}

void dread_insanity_weaken(Run *run, Character *who, Insanity *insanity, int points)
{
    if (points >= insanity->dc) {
        dread_insanity_cure(run, who, insanity);
        return;
    }
    tell_outcome(run, who, EVENT_TREATMENT, "%s weakened, DC %d → %d",
                 dread_insanity_label(run->campaign, insanity), insanity->dc,
                 insanity->dc - points);
    dread_insanity_tell_players(run, who, insanity, "gains ground against");
    insanity->dc -= points;
}

bool dread_insanity_save(Run *run, Character *who, Insanity *insanity, const char *name,
                         const char *purpose, Modifier modifier)
{
    const Campaign *campaign = run->campaign;
    Check save = dread_check(campaign, who, STAT_WILL, PERIL_PLAIN, insanity->dc);
    save.name = name;
    save.purpose = text_format("%s %s", purpose, dread_insanity_label(campaign, insanity));
    save.secret = insanity->secret;
    modifiers_add(&save.modifiers, modifier.name, modifier.value);

    CheckResult result = roll_check(run, &save);
    if (dread_insanity_does(campaign, insanity, "splinters") && !result.passed &&
        result.margin >= rules_number(campaign->rules, "splintering margin")) {
        insanity->splinters++;
        tell_outcome(run, who, EVENT_AFFLICTION, "a new personality splits off");
    }
    return result.passed;
}

const char *dread_insanity_full_name(const Insanity *insanity)
{
    return text_format("%s%s", insanity->kind, text_if(" %s", insanity->subject));
}

void dread_insanity_suggest(const Campaign *campaign, const Character *who, GPtrArray *texts)
{
    EACH_CHARACTER (each, campaign)
        EACH_RECORD (Insanity, insanity, campaign, each, &dread_insanity_type)
            if (!who || each == who)
                texts_add(texts, dread_insanity_full_name(insanity));
}

static NameMatch match(const Campaign *campaign, const Insanity *insanity, const char *typed)
{
    const char *subject = insanity->subject ? insanity->subject : "";
    const char *const names[] = {
        insanity->kind,
        subject,
        dread_insanity_full_name(insanity),
        dread_insanity_label(campaign, insanity),
        text_format("%s: %s", insanity->kind, subject),
    };
    NameMatch best = typed ? NAME_DIFFERS : NAME_EQUALS;
    for (size_t i = 0; typed && i < G_N_ELEMENTS(names); i++)
        best = MAX(best, name_match(name_key(typed), name_key(names[i])));
    return best;
}

/* The names of those of her insanities that match best, without repeats, and the oldest of them. */
static Insanity *best_matches(const Campaign *campaign, const Character *who, const char *typed,
                              GPtrArray *names)
{
    Insanity *found = NULL;
    for (NameMatch wanted = NAME_EQUALS; wanted > NAME_DIFFERS && !found; wanted--) {
        EACH_RECORD (Insanity, insanity, campaign, who, &dread_insanity_type) {
            if (match(campaign, insanity, typed) != wanted)
                continue;
            found = found ? found : insanity;
            texts_add_once(names, dread_insanity_full_name(insanity));
        }
    }
    return found;
}

static bool has_named(const Campaign *campaign, const Character *who, const char *typed)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    return best_matches(campaign, who, typed, names);
}

Insanity *dread_insanity_named(Run *run, const Character *who)
{
    const char *typed = arg_text(run, "insanity");
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    Insanity *found = best_matches(run->campaign, who, typed, names);
    if (names->len > 1) {
        refuse_argument(run, "insanity", "say which of %s's insanities: %s", who->name,
                        texts_or(names));
        return NULL;
    }
    if (!found && typed && targets_all_lack(run, has_named, typed)) {
        dread_insanity_suggest(run->campaign, who, names);
        refuse_argument(run, "insanity", "%s has no insanity called \"%s\"%s", who->name,
                        text_excerpt(typed), text_hint(typed, names));
    } else if (!found) {
        tell(run, who, EVENT_ASIDE, "has no %s", typed ? typed : "insanity");
    }
    return found;
}
