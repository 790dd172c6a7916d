/* One victim's save against a horror: who is spared, and what comes of it. */
#include "systems/dread/horror.h"
#include "systems/dread/dread.h"
#include "systems/dread/insanity.h"

const char *const dread_wardings[] = {"no", "pass", "always", NULL};
const char *const dread_repeats[] = {"no", "turn", "once", NULL};
const char *const dread_fears[] = {"shaken",    "frightened", "panicked", "terrified",
                                   "horrified", "paralyzed",  "cowering", NULL};

const RecordType dread_horror_type = {
    .table = "horrors",
    .size = sizeof(Horror),
    .since = 2,
    .owned = true,
    .ends_at_death = true,
    .is_secret = record_always_secret,
    .fields = FIELDS(
        {FIELD(Horror, kind, FIELD_CHOICE), .choices = TEXTS("save", "fear", "confusion")},
        {FIELD(Horror, called, FIELD_TEXT), .required = true}, {FIELD(Horror, told, FIELD_TEXT)},
        {FIELD(Horror, when, FIELD_TEXT)}, {FIELD(Horror, by, FIELD_ID)},
        {FIELD(Horror, save, FIELD_CHOICE), .choices = dread_save_names},
        {FIELD(Horror, dc, FIELD_NUMBER)},
        {FIELD(Horror, against, FIELD_CHOICE), .choices = dread_immunities},
        {FIELD(Horror, lowest, FIELD_NUMBER), .max = SCORE_MAX},
        {FIELD(Horror, highest, FIELD_NUMBER), .max = SCORE_MAX, .or_none = true},
        {FIELD(Horror, as, FIELD_CHOICE), .choices = dread_fears},
        {FIELD(Horror, lasts, FIELD_TEXT), .required = true}, {FIELD(Horror, fail, FIELD_TEXT)},
        {FIELD(Horror, pass, FIELD_TEXT)}, {FIELD(Horror, then, FIELD_TEXT)},
        {FIELD(Horror, immunity, FIELD_CHOICE), .choices = dread_wardings},
        {FIELD(Horror, immunity_for, FIELD_TEXT), .required = true},
        {FIELD(Horror, repeat, FIELD_CHOICE), .choices = dread_repeats},
        {FIELD(Horror, ends_by_save, FIELD_YES_NO)}, {FIELD(Horror, inside, FIELD_YES_NO)},
        {FIELD(Horror, entered, FIELD_SECONDS)}, {FIELD(Horror, succumbed, FIELD_YES_NO)},
        {FIELD(Horror, holds_dread, FIELD_YES_NO)}),
};

const RecordType dread_ward_type = {
    .table = "wards",
    .size = sizeof(Ward),
    .since = 2,
    .owned = true,
    .ends_at_death = true,
    .is_secret = record_always_secret,
    .fields = FIELDS({FIELD(Ward, called, FIELD_TEXT), .required = true},
                     {FIELD(Ward, by, FIELD_CHARACTER)}, {FIELD(Ward, saved, FIELD_SECONDS)}),
};

const TimerType dread_ward_timer = {
    .name = "ward",
    .subject = &dread_ward_type,
    .ends_subject = true,
    .secret = true,
};

Ward *dread_horror_ward(const Campaign *campaign, const Character *who, const Horror *horror)
{
    EACH_RECORD (Ward, ward, campaign, who, &dread_ward_type)
        if (ward->by == horror->by && horror->called &&
            g_str_equal(name_key(ward->called), name_key(horror->called)))
            return ward;
    return NULL;
}

const char *dread_horror_name(const Campaign *campaign, const Horror *horror)
{
    const Character *source = campaign_character(campaign, horror->by);
    return source ? text_format("%s's %s", source->name, horror->called) : horror->called;
}

/* NULL if it reaches all. */
static const char *band_text(const Horror *horror)
{
    if (horror->highest == NONE)
        return NULL;
    if (horror->lowest <= 1)
        return text_format("%d Hit Dice or fewer", horror->highest);
    if (horror->highest == SCORE_MAX)
        return text_format("%d Hit Dice or more", horror->lowest);
    return text_format("%d to %d Hit Dice", horror->lowest, horror->highest);
}

void dread_horror_announce(Run *run, const Horror *horror)
{
    tell_cause(run, dread_horror_name(run->campaign, horror), ", DC %d%s%s", horror->dc,
               text_if(", for %s", band_text(horror)), text_if(" (%s)", horror->when));
}

void dread_require_level(Run *run, Character *who)
{
    DreadSheet *sheet = who->sheet;
    if (sheet->level != NONE)
        return;
    sheet->level = ask_figure(run, who, "level", SCORE_MAX);
    dread_conditions_reconsider(run, who);
}

/* One whose level is not known yet may be. */
static bool is_in_band(const Character *who, const Horror *horror)
{
    const DreadSheet *sheet = who->sheet;
    return horror->highest == NONE || sheet->level == NONE ||
           (sheet->level >= horror->lowest && sheet->level <= horror->highest);
}

/* A foe has no dread, so a fear or a confusion is an ordinary save for it. */
static bool brings_dread(const Character *who, const Horror *horror)
{
    return horror->kind != HORROR_SAVE && !who->foe;
}

/* Whether its save is one against dread. */
static bool is_dreadful(const Character *who, const Horror *horror)
{
    return horror->kind == HORROR_FEAR && !who->foe;
}

const char *dread_horror_spares(const Campaign *campaign, const Character *who,
                                const Horror *horror)
{
    const DreadSheet *sheet = who->sheet;
    if (who->dead)
        return "is dead";
    if (who->foe && character_is_down(who))
        return "is down";
    if (is_dreadful(who, horror) ? dread_is_immune(campaign, who)
                                 : horror->against && sheet->immune >= horror->against)
        return "is immune";
    if (!is_in_band(who, horror))
        return sheet->level < horror->lowest ? "has too few Hit Dice" : "has too many Hit Dice";

    const Ward *ward = dread_horror_ward(campaign, who, horror);
    if (!ward)
        return horror->succumbed ? "has failed against it already" : NULL;
    Seconds age = campaign->clock->elapsed - ward->saved;
    return age > 0 ? text_format("is immune, having saved %s ago", clock_brief(campaign, age))
                   : "is immune, having saved this round";
}

Check dread_horror_check(const Campaign *campaign, const Character *who, const Horror *horror)
{
    Peril peril = horror->against == IMMUNE_FEAR ? PERIL_FEAR : PERIL_PLAIN;
    if (is_dreadful(who, horror))
        peril = PERIL_DREAD;
    Check save = dread_check(campaign, who, horror->save, peril, horror->dc);
    save.skippable = true;
    save.purpose = text_format("against %s", dread_horror_name(campaign, horror));
    return save;
}

/* What follows a failure besides any dread. Without dread, it starts with the usual condition. */
static const char *failure(const Campaign *campaign, const Character *who, const Horror *horror)
{
    if (horror->kind == HORROR_SAVE || brings_dread(who, horror))
        return horror->fail;
    const char *usual = horror->kind == HORROR_FEAR ? dread_fears[horror->as] : "confused";
    return text_format("%s %s%s", rules_condition(campaign->rules, usual) ? usual : "panicked",
                       horror->lasts, text_if(", %s", horror->fail));
}

static void confuse(Run *run, Character *who, const Horror *horror, Seconds duration)
{
    if (dread_time_inside(horror->lasts)) {
        dread_condition_hold(run, who, "confused", horror, NULL);
    } else {
        timer_extend(run, who, &dread_confusion_timer, NULL, duration);
        tell_outcome(run, who, EVENT_HARM, "is confused for %s",
                     clock_words(run->campaign, duration));
        tell_players(run, who, NULL, "is confused");
    }
    int linger = roll_amount(run, who, "linger", "1d100");
    if (linger <= horror->dc) {
        tell(run, who, EVENT_HARM, "the confusion lingers (%d, at or under %d)", linger,
             horror->dc);
        dread_insanity_gain(run, who, &(Onset){.dc = horror->dc});
    }
}

/* A failed fear or confusion. */
static void shock(Run *run, Character *who, Horror *horror, const CheckResult *result)
{
    bool inside = dread_time_inside(horror->lasts);
    Seconds duration =
        inside ? run->campaign->system->round : roll_duration(run, who, "duration", horror->lasts);

    if (result->degrees && !dread_is_immune(run->campaign, who)) {
        horror->holds_dread = inside;
        dread_exposure_strike(run, who, result, duration, NULL);
    }
    if (horror->kind == HORROR_CONFUSION && !who->dead)
        confuse(run, who, horror, duration);
}

/* Courage spares her the dread of a confusion, but not the confusion. */
static void weigh_dread(const Campaign *campaign, const Horror *horror, Check *save)
{
    const char *as = dread_fears[horror->as];
    save->grace = dread_check_total(campaign, save->who, horror->save, PERIL_DREAD) - save->bonus -
                  save->modifiers.total;
    if (!dread_is_immune(campaign, save->who))
        save->degree = rules_number(campaign->rules, "margin per stage");
    if (horror->kind == HORROR_FEAR)
        modifiers_add(&save->modifiers, as,
                      json_int(rules_section(campaign->rules, "save penalties"), as, 0));
}

static void give_ward(Run *run, Character *who, const Horror *horror)
{
    Ward *ward = campaign_add(run->campaign, who, &dread_ward_type, NULL);
    ward->called = horror->called;
    ward->by = horror->by;
    ward->saved = run->campaign->clock->elapsed;
    Seconds length = roll_duration(run, who, "duration", horror->immunity_for);
    timer_set(run, who, &dread_ward_timer, &ward->record, length);
    tell_outcome(run, who, EVENT_RELIEF, "is immune to it for %s",
                 clock_words(run->campaign, length));
}

/* Her save, and all that follows. Returns false if she rolled nothing. */
static bool suffer(Run *run, Character *who, Horror *horror, int mod)
{
    Check save = dread_horror_check(run->campaign, who, horror);
    save.headlined = true;
    if (brings_dread(who, horror))
        weigh_dread(run->campaign, horror, &save);
    modifiers_add(&save.modifiers, "circumstance", mod);
    CheckResult result = roll_check(run, &save);
    if (result.skipped)
        return false;

    if (!result.passed && brings_dread(who, horror))
        shock(run, who, horror, &result);
    const char *outcome = result.passed ? horror->pass : failure(run->campaign, who, horror);
    dread_outcome_apply(run, who, outcome, horror);
    if (!result.passed && horror->inside)
        horror->succumbed =
            dread_time_inside(horror->lasts) || dread_outcome_is_inside(run->campaign, outcome);
    if (who->dead)
        return true;
    if (horror->immunity == WARDING_ALWAYS || (horror->immunity == WARDING_PASS && result.passed))
        give_ward(run, who, horror);
    if (horror->then && !result.passed)
        follow_with(run, who, horror->then, campaign_character(run->campaign, horror->by),
                    horror->dc);
    return true;
}

/* Asks for her level only if nothing else spares her. */
static const char *excuse(Run *run, Character *who, const Horror *horror)
{
    if (horror->highest != NONE && !dread_horror_spares(run->campaign, who, horror))
        dread_require_level(run, who);
    return dread_horror_spares(run->campaign, who, horror);
}

void dread_horror_face(Run *run, Character *who, const Horror *horror, int mod)
{
    if (who->record.id == horror->by) {
        tell(run, who, EVENT_ASIDE, "is its source, and is passed over");
        return;
    }
    Horror passing = *horror;
    Horror *hers = horror->repeat || horror->ends_by_save
                       ? dread_inside_copy(run->campaign, who, horror)
                       : &passing;
    const char *reason =
        hers->inside && hers->repeat == REPEAT_ONCE ? "is inside already" : excuse(run, who, hers);
    if (hers->repeat && !hers->inside && is_in_band(who, hers)) {
        hers->inside = true;
        hers->entered = run->campaign->clock->elapsed;
    }
    if (reason)
        tell(run, who, EVENT_ASIDE, "%s", reason);
    else if (!suffer(run, who, hers, mod) && hers->repeat == REPEAT_ONCE)
        hers->inside = false;
    dread_inside_tidy(run->campaign, who);
}

void dread_horror_repeat(Run *run, Character *who, Horror *horror)
{
    const Character *source = campaign_character(run->campaign, horror->by);
    if (excuse(run, who, horror))
        return;
    dread_horror_announce(run, horror);
    if (horror->told && !who->npc)
        tell_players(run, NULL, NULL, "%s", text_capital(horror->told));
    else if (source && source->shown && !who->npc)
        tell_players(run, NULL, &source->record, "%s",
                     text_capital(dread_horror_name(run->campaign, horror)));
    suffer(run, who, horror, 0);
}
