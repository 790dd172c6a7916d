#include "systems/madness/madness.h"

const RecordType madness_failure_type = {
    .table = "failed_checks",
    .size = sizeof(Failure),
    .owned = true,
    .is_secret = record_always_secret,
    .fields =
        FIELDS({FIELD(Failure, scene, FIELD_TEXT)}, {FIELD(Failure, failed_at, FIELD_SECONDS)}),
};

static Failure *failure_in(const Campaign *campaign, const Character *who, const char *scene)
{
    EACH_RECORD (Failure, failure, campaign, who, &madness_failure_type)
        if (text_same(failure->scene, scene))
            return failure;
    return NULL;
}

static void remember_failure(Campaign *campaign, Character *who, const char *scene)
{
    Failure *failure = failure_in(campaign, who, scene);
    if (!failure) {
        failure = campaign_add(campaign, who, &madness_failure_type, NULL);
        failure->scene = scene;
    }
    failure->failed_at = campaign->clock->elapsed;
}

static bool is_fresh(const Campaign *campaign, const Failure *failure)
{
    return failure && campaign->clock->elapsed - failure->failed_at < DAY;
}

bool madness_failed_lately(const Campaign *campaign, const Character *who)
{
    return is_fresh(campaign, failure_in(campaign, who, NULL));
}

int madness_scene_modifier(const Campaign *campaign, const Failure *failure)
{
    bool fresh = is_fresh(campaign, failure);
    return rules_number(campaign->rules, fresh ? "fresh scene" : "old scene");
}

/* For Check.known_bonus: her defense, and the standing modifiers that her sheet shows. */
static int known_bonus(const Campaign *campaign, const Character *who, int peril)
{
    Check check = madness_check_for(campaign, who, peril);
    return check.bonus + check.modifiers.total;
}

Check madness_check_for(const Campaign *campaign, const Character *who, Peril peril)
{
    const Rules *rules = campaign->rules;
    Check check = {
        .name = "check",
        .label = text_format("%s check", text_capital(madness_perils[peril])),
        .who = who,
        .kind = CHECK_SAVE,
        .plain_dc = true,
        .dc = madness_figure(campaign, who, madness_perils[peril]),
        .bonus = madness_figure(campaign, who, "defense"),
        .known_bonus = known_bonus,
        .stat = peril,
    };
    if (madness_with(campaign, who, SYMPTOM_APATHY))
        modifiers_add(&check.modifiers, "depressed", rules_number(rules, "depressed"));
    if (peril == PERIL_MADNESS && madness_ethos(who) == LAWFUL)
        modifiers_add(&check.modifiers, "lawful", rules_number(rules, "lawful"));
    if (peril == PERIL_MADNESS && madness_ethos(who) == CHAOTIC)
        modifiers_add(&check.modifiers, "chaotic", rules_number(rules, "chaotic"));
    return check;
}

static void record_failure(Run *run, Character *who, const char *scene)
{
    odds_note(run, who, "fail");
    remember_failure(run->campaign, who, NULL);
    if (scene)
        remember_failure(run->campaign, who, scene);
}

bool madness_withstand(Run *run, Character *who, const Check *check, const char *scene)
{
    if (roll_check(run, check).passed)
        return true;
    /* The result is made worse by an earlier failure, not by this one. */
    madness_strike(run, who);
    record_failure(run, who, scene);
    madness_care_relapse(run, who);
    return false;
}

/* What the check is made against, or NULL if the GM has not said. */
static const char *cause(const Run *run)
{
    return cause_named(run, arg_text(run, "scene"));
}

static void check_start(Run *run)
{
    const char *peril = arg_choice(run, "kind");
    if (cause(run))
        tell_cause(run, cause(run), ": a %s check", peril);
    else
        tell_cause(run, peril, " check");
}

/* Says so if a condition keeps her from perceiving anything. */
static bool is_senseless(Run *run, const Character *who)
{
    EACH_RECORD (Effect, effect, run->campaign, who, &effect_type) {
        if (json_flag(rules_condition(run->campaign->rules, effect->name), "senseless")) {
            tell(run, who, EVENT_FACT, "is %s, and makes no check", effect->name);
            return true;
        }
    }
    return false;
}

static void check_each(Run *run, Character *who)
{
    const Campaign *campaign = run->campaign;
    Peril peril = arg_number(run, "kind");
    const char *scene = peril == PERIL_FEAR ? NULL : arg_text(run, "scene");
    const Failure *earlier = scene ? failure_in(campaign, who, scene) : NULL;
    if (peril != PERIL_MADNESS && is_senseless(run, who))
        return;
    madness_switch_check(run, who);

    Check check = madness_check_for(campaign, who, peril);
    check.purpose = cause(run) ? text_format("against %s", cause(run)) : NULL;
    check.headlined = true;
    if (earlier)
        modifiers_add(&check.modifiers, "this scene before",
                      madness_scene_modifier(campaign, earlier));
    modifiers_add(&check.modifiers, "circumstance", arg_number(run, "mod"));

    if (peril == PERIL_MADNESS) {
        madness_withstand(run, who, &check, scene);
    } else if (!roll_check(run, &check).passed) {
        madness_reaction_offer(run, who, peril,
                               peril == PERIL_FEAR ? "gives way to fear" : "is horrified");
        record_failure(run, who, scene);
    }
}

static void suggest_scenes(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                           GPtrArray *texts)
{
    EACH_CHARACTER (each, campaign)
        EACH_RECORD (Failure, failure, campaign, each, &madness_failure_type)
            if (failure->scene)
                texts_add_once(texts, failure->scene);
}

const Command madness_check_commands[] = {
    {
        .verb = "check",
        .title = "Fear, horror or madness check",
        .summary = "Calls for a check; a failed madness check rolls for its result.",
        .example = "check party horror scene=crypt",
        .topic = "checks",
        .rolls = "switch, persona, check; on madness, those of madden",
        .fields = FIELDS({WHO_FIELD},
                         {ARG_FIELD("kind", FIELD_CHOICE), .label = "Check",
                          .choices = madness_perils, .initial = PERIL_MADNESS, .form_text = "fear"},
                         {KEY_FIELD("scene", FIELD_TEXT), .label = "Scene", .max = 100,
                          .help = "harder for one who has failed there before",
                          .suggest = suggest_scenes},
                         {KEY_FIELD("mod", FIELD_NUMBER), .label = "Modifier"}, CAUSE_FIELDS),
        .start = check_start,
        .each = check_each,
        .key = 'f',
        .exposure = true,
    },
    {0},
};
