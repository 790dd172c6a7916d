/* What insanities do from moment to moment, and the commands that stir and soothe them: trigger,
 * present, calm and counsel. */
#include "systems/dread/dread.h"
#include "systems/dread/insanity.h"

const TimerType dread_confusion_timer = {
    .name = "confusion",
    .condition = "confused",
    .ended = "comes out of the confusion",
    .coming = "confusion ends",
};

const TimerType dread_calm_timer = {
    .name = "calm",
    .ended = "is no longer calmed",
    .coming = "calm ends",
};

/* One of the texts of its kind's "grip", or NULL if it has none. */
static const char *grip_text(const Campaign *campaign, const Insanity *insanity, const char *key)
{
    return json_text(json_member(rules_kind(campaign->rules, insanity->kind), "grip"), key);
}

const char *dread_symptom_condition(const Campaign *campaign, const Insanity *insanity)
{
    return insanity->gripping ? grip_text(campaign, insanity, "condition") : NULL;
}

static void set_grip(Run *run, const Character *who, Insanity *insanity, bool gripping)
{
    const char *text = grip_text(run->campaign, insanity, gripping ? "seizes" : "releases");
    if (!text || insanity->gripping == gripping)
        return;
    insanity->gripping = gripping;
    text = wording_pronouns(who, text);
    tell_outcome(run, who, gripping ? EVENT_HARM : EVENT_RELIEF, "%s", text);
    if (!who->dead)
        tell_players(run, who, &insanity->record, "%s", text);
}

static void switch_persona(Run *run, const Character *who, Insanity *insanity)
{
    int others = dread_insanity_personalities(run->campaign, insanity);
    insanity->persona = roll_pick(run, who, "persona", others) + 1;
    tell_outcome(run, who, EVENT_HARM, "personality %d of %d takes over", insanity->persona,
                 others);
    tell_players(run, who, &insanity->record, "is somebody else now");
}

/* Calls for its save, with a modifier of the GM's. Returns whether she passed. */
static bool symptom_save(Run *run, Character *who, Insanity *insanity, int mod)
{
    bool passed = dread_insanity_save(run, who, insanity, "symptom", "against",
                                      (Modifier){"circumstance", mod});
    if (dread_insanity_does(run->campaign, insanity, "splinters") && !passed)
        switch_persona(run, who, insanity);
    else if (!dread_insanity_does(run->campaign, insanity, "clouds the senses") ||
             !dread_is_unconscious(run->campaign, who))
        set_grip(run, who, insanity, !passed);
    return passed;
}

/* She does what a confused character does. */
static void act_confused(Run *run, const Character *who)
{
    Drawn act = table_draw(run, &(Draw){.table = "act", .who = who});
    const char *told = json_text(act.entry, "told");
    const char *deed = told ? wording_pronouns(who, told) : act.name;
    tell(run, who, EVENT_SETBACK, "%s%s", deed, text_if(" (%s)", table_entry_text(act.entry)));
}

static void set_presence(Run *run, const Character *who, Insanity *insanity, Presence presence)
{
    static const char *const told[] = {
        [PRESENCE_NO] = "gone", [PRESENCE_YES] = "present", [PRESENCE_HELD] = "in hand"};
    if (insanity->presence != presence)
        tell(run, who, EVENT_FACT, "the source of the %s is %s",
             dread_insanity_label(run->campaign, insanity), told[presence]);
    insanity->presence = presence;
    if (presence == PRESENCE_NO)
        set_grip(run, who, insanity, false);
}

void dread_symptoms_end_presences(Run *run, Character *who)
{
    EACH_RECORD (Insanity, insanity, run->campaign, who, &dread_insanity_type)
        if (insanity->presence == PRESENCE_YES)
            set_presence(run, who, insanity, PRESENCE_NO);
}

bool dread_symptom_is_due(const Campaign *campaign, const Character *who, const Insanity *insanity,
                          Occasion occasion)
{
    const cJSON *kind = rules_kind(campaign->rules, insanity->kind);
    if (occasion == AT_COMBAT_START)
        return json_flag(kind, "clouds the senses") && !dread_is_unconscious(campaign, who);
    if (occasion == AT_ROUND_START)
        return json_flag(kind, "saves each round") && insanity->gripping;
    if (occasion == AT_HER_TURN)
        return json_flag(kind, "saves each turn") && combat_includes(campaign, who) &&
               !timer_find(campaign, who, &dread_calm_timer, NULL) &&
               !dread_is_unconscious(campaign, who);
    return !who->dead && (json_flag(kind, "saves each morning") ||
                          (json_flag(kind, "saves after sleep") && !who->sleepless));
}

bool dread_symptoms_save(Run *run, Character *who, Occasion occasion)
{
    bool passed = true;
    EACH_RECORD (Insanity, insanity, run->campaign, who, &dread_insanity_type)
        if (dread_symptom_is_due(run->campaign, who, insanity, occasion))
            passed = symptom_save(run, who, insanity, 0) && passed;
    return passed;
}

void dread_symptoms_on_turn(Run *run, Character *who)
{
    if (dread_is_unconscious(run->campaign, who))
        return;
    bool confused = character_has(run->campaign, who, "confused");
    if (!dread_symptoms_save(run, who, AT_HER_TURN) || confused)
        act_confused(run, who);
}

void dread_symptoms_on_dread(Run *run, Character *who, Id newest)
{
    EACH_RECORD (Insanity, insanity, run->campaign, who, &dread_insanity_type)
        if (dread_insanity_does(run->campaign, insanity, "saves on dread") &&
            insanity->record.id <= newest)
            symptom_save(run, who, insanity, 0);
}

/* The insanity for which she must save before she accepts help, or NULL. */
static const Insanity *wariness(const Campaign *campaign, const Character *who)
{
    return dread_is_unconscious(campaign, who) ? NULL
                                               : dread_insanity_that(campaign, who, "refuses help");
}

const char *dread_symptoms_wary(const Campaign *campaign, const Character *who)
{
    const Insanity *insanity = wariness(campaign, who);
    return insanity ? text_format("%s accepts help only on a DC %d Will save, for %s", who->name,
                                  insanity->dc, insanity->kind)
                    : NULL;
}

void dread_symptoms_on_help(Run *run, const Character *who)
{
    const Insanity *insanity = wariness(run->campaign, who);
    if (!insanity)
        return;
    tell(run, NULL, EVENT_SETBACK, "%s", dread_symptoms_wary(run->campaign, who));
    run_offer(run, text_format("Roll %s's save to accept it?", who->name),
              text_format("trigger %s %s", word_quote_name(who->name), word_quote(insanity->kind)));
}

/* Ends her hallucinations' confusion. */
static void clear_senses(Run *run, Character *who)
{
    EACH_RECORD (Insanity, insanity, run->campaign, who, &dread_insanity_type)
        if (dread_insanity_does(run->campaign, insanity, "clouds the senses"))
            set_grip(run, who, insanity, false);
}

void dread_symptoms_reconsider(Run *run, Character *who)
{
    if (dread_is_unconscious(run->campaign, who))
        clear_senses(run, who);
}

static bool require_source(Run *run, const Character *who, const Insanity *insanity)
{
    if (!dread_insanity_does(run->campaign, insanity, "has a source"))
        refuse_argument(
            run, "insanity",
            "there is no source to be present for %s's %s, as for a phobia or an obsession",
            who->name, dread_insanity_label(run->campaign, insanity));
    return !run_refused(run);
}

static void confront_phobia(Run *run, Character *who, const Insanity *phobia)
{
    Check save =
        dread_exposure_check(run, who, phobia->dc, dread_insanity_label(run->campaign, phobia));
    save.name = "symptom";
    save.secret = phobia->secret;
    dread_exposure_face(run, who, &save,
                        arg_text_or(run, "for", rules_duration(run->campaign->rules, "phobia")),
                        &phobia->record);
}

static void stir_erratic(Run *run, Character *who, Insanity *erratic)
{
    if (timer_find(run->campaign, who, &dread_calm_timer, NULL))
        tell(run, who, EVENT_ASIDE, "is calmed, and needs no save");
    else if (!symptom_save(run, who, erratic, arg_number(run, "mod")) &&
             !dread_is_unconscious(run->campaign, who))
        act_confused(run, who);
}

static void offer_help(Run *run, Character *who, Insanity *paranoia)
{
    if (symptom_save(run, who, paranoia, arg_number(run, "mod")))
        tell_outcome(run, who, EVENT_RELIEF, "accepts the help");
    else
        tell_outcome(run, who, EVENT_SETBACK, "refuses the help");
}

static bool may_trigger(Run *run, const Character *who, const Insanity *insanity)
{
    if (!dread_insanity_does(run->campaign, insanity, "has a save"))
        refuse_argument(run, "insanity", "there is no save to trigger for %s's %s", who->name,
                        dread_insanity_label(run->campaign, insanity));
    else if (arg_given(run, "for") && !dread_insanity_does(run->campaign, insanity, "causes dread"))
        refuse_argument(run, "for", "only a phobia's dread lasts for a time; leave out for=");
    else if (arg_given(run, "held"))
        require_source(run, who, insanity);
    return !run_refused(run);
}

static void trigger(Run *run, Character *who)
{
    Insanity *insanity = dread_insanity_named(run, who);
    if (!insanity || !may_trigger(run, who, insanity))
        return;
    if (dread_insanity_does(run->campaign, insanity, "has a source"))
        set_presence(run, who, insanity, arg_given(run, "held") ? PRESENCE_HELD : PRESENCE_YES);

    if (dread_insanity_does(run->campaign, insanity, "causes dread"))
        confront_phobia(run, who, insanity);
    else if (dread_insanity_does(run->campaign, insanity, "saves each turn"))
        stir_erratic(run, who, insanity);
    else if (dread_insanity_does(run->campaign, insanity, "refuses help"))
        offer_help(run, who, insanity);
    else
        symptom_save(run, who, insanity, arg_number(run, "mod"));
}

static void present(Run *run, Character *who)
{
    Insanity *insanity = dread_insanity_named(run, who);
    Presence presence = arg_number(run, "presence");
    if (!insanity || !require_source(run, who, insanity))
        return;
    if (insanity->presence == presence)
        tell(run, who, EVENT_ASIDE, "that is so already");
    set_presence(run, who, insanity, presence);
}

static void calm(Run *run, Character *who)
{
    dread_symptoms_on_help(run, who);
    Seconds length = roll_length(run, who, "for");
    timer_extend(run, who, &dread_calm_timer, NULL, length);
    tell(run, who, EVENT_EFFECT, "is calmed for %s", clock_words(run->campaign, length));
    tell_players(run, who, NULL, "is calmed");

    Effect *confused = effect_find(run->campaign, who, "confused");
    if (confused)
        effect_end(run, who, confused);
    timer_cancel(run, who, &dread_confusion_timer, NULL);
    clear_senses(run, who);
}

static Insanity *gripping_hallucinations(const Campaign *campaign, const Character *who)
{
    EACH_RECORD (Insanity, insanity, campaign, who, &dread_insanity_type)
        if (dread_insanity_does(campaign, insanity, "clouds the senses") && insanity->gripping)
            return insanity;
    return NULL;
}

static void counsel(Run *run, Character *who)
{
    const Insanity *visions = gripping_hallucinations(run->campaign, who);
    if (!visions) {
        refuse_argument(run, "who",
                        "%s is not confused by hallucinations; calm ends other confusion",
                        who->name);
        return;
    }
    Check check = dread_check_by(run->campaign, helper_named(run, "bonus"), who, STAT_DIPLOMACY,
                                 visions->dc, "to counsel");
    check.secret = visions->secret;
    if (roll_check(run, &check).passed)
        clear_senses(run, who);
}

static bool is_hallucinating(const Campaign *campaign, const Character *who)
{
    return gripping_hallucinations(campaign, who);
}

static bool has_source(const Campaign *campaign, const Character *who)
{
    return dread_insanity_that(campaign, who, "has a source");
}

const Command dread_symptom_commands[] = {
    {
        .verb = "trigger",
        .title = "Trigger an insanity",
        .summary = "Calls for an insanity's own save, such as on facing a phobia's source.",
        .example = "trigger Ana fire",
        .topic = "symptoms",
        .rolls = "symptom, duration, act, persona",
        .fields = FIELDS({WHO_FIELD}, {INSANITY_FIELD},
                         {ARG_FIELD("held", FIELD_SWITCH), .label = "Held",
                          .help = "its source is in hand", .more = true},
                         {FOR_FIELD, .help = "a phobia's dread", .more = true}, {MOD_FIELD}),
        .each = trigger,
        .needs = &dread_insanity_type,
        .key = 't',
    },
    {
        .verb = "present",
        .title = "Source present or gone",
        .summary = "Says whether the source of a phobia or an obsession is there, with no save.",
        .example = "present Ana fire yes",
        .topic = "symptoms",
        .fields = FIELDS({WHO_FIELD}, {INSANITY_FIELD},
                         {ARG_FIELD("presence", FIELD_CHOICE), .label = "Present",
                          .choices = dread_presences, .required = true}),
        .each = present,
        .applies = has_source,
    },
    {
        .verb = "calm",
        .title = "Calm emotions",
        .summary = "Ends confusion, and suspends erratic saves for a time.",
        .example = "calm Ana for=5r",
        .topic = "confusion",
        .fields = FIELDS({WHO_FIELD}, {FOR_FIELD, .required = true}),
        .each = calm,
        .remark = dread_symptoms_wary,
    },
    {
        .verb = "counsel",
        .title = "Talk down from hallucinations",
        .summary = "A Diplomacy check, as a full-round action, ends hallucinations' confusion.",
        .example = "counsel Ana by=Bram",
        .topic = "hallucinations",
        .rolls = "diplomacy",
        .fields = FIELDS({WHO_FIELD}, {BY_FIELD}, {BONUS_FIELD}),
        .start = dread_require_helper,
        .each = counsel,
        .applies = is_hallucinating,
    },
    {0},
};
