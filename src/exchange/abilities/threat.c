/* Putting together what an ability's name, brackets and description say, and what the rules add. */
#include "exchange/abilities/clauses.h"

#define EACH_ROUND "(each round|every round|end of (each of )?(its|their|his|her) turns?)"
#define NEW_SAVE "(new|another|additional) (DC \\d+ )?(\\w+ )?sav"

enum { PANICKED_HIT_DICE = 4 };

typedef enum Model {
    OWN,       /* each creature's description has its outcome */
    CONDITION, /* a failed save gives `condition` */
    FEAR_SPELL,
    PRESENCE,
} Model;

/* An ability that many creatures have. A stat block only names it, or says no more than how this
 * creature's differs, so the rest comes from the rules. */
typedef struct Universal {
    const char *name;
    const char *save, *against, *trigger;
    Model model;
    const char *condition;
    const char *duration; /* unless the brackets have one */
    const char *immunity;
} Universal;

static const Universal universals[] = {
    {"^frightful presence$", "will", "fear", "sight", PRESENCE, .duration = "5d6r", "pass"},
    {"^fear aura$", "will", "fear", "aura", .model = FEAR_SPELL},
    {"^fear( cone| ray)?$", "will", "fear", "action", .model = FEAR_SPELL},
    {"^stench$", "fort", NULL, "aura", CONDITION, "sickened", .immunity = "pass"},
    {"^paralysis$", "fort", NULL, "hit", CONDITION, .condition = "paralyzed"},
    {"^distraction$", "fort", NULL, "event", CONDITION, "nauseated", .duration = "1r"},
    {"^horrific appearance$", "will", "mind", "action", .model = OWN},
    {"^(unnerving gaze|look of fear)$", "will", "fear", "gaze", .model = OWN},
    {"^unspeakable presence$", "will", "mind", "aura", .model = OWN},
    {0},
};

static void add_band(Threat *threat, const char *hit_dice, const char *condition,
                     const char *duration)
{
    Band *band = &threat->bands[threat->band_count++];
    band->hit_dice = hit_dice;
    outcome_add(&band->fail, (Harm){condition, duration, .is_timed = true});
}

/* It reaches those with fewer Hit Dice than the creature, and panics the weakest. */
static void add_presence(Threat *threat, const char *duration)
{
    threat->is_magic = false;
    if (threat->level < 2)
        threat->doubt = LACKS_HIT_DICE;
    add_band(threat, text_format("1-%d", MIN(threat->level - 1, PANICKED_HIT_DICE)), "panicked",
             duration);
    if (threat->level - 1 > PANICKED_HIT_DICE)
        add_band(threat, text_format("%d-%d", PANICKED_HIT_DICE + 1, threat->level - 1), "shaken",
                 duration);
}

/* With no duration, it is later given the creature's Hit Dice in rounds. */
static void add_fear_spell(Threat *threat, const char *duration)
{
    add_band(threat, NULL, "panicked", duration);
    if (!threat->pass.count)
        outcome_add(&threat->pass, (Harm){"shaken", "1r", .is_timed = true});
}

static void add_outcome(Threat *threat, const Universal *rule, const char *duration)
{
    if (rule->model == PRESENCE)
        add_presence(threat, duration);
    else if (rule->model == FEAR_SPELL)
        add_fear_spell(threat, duration);
    else
        add_band(threat, NULL, rule->condition, duration);
    threat->trigger = rule->trigger;
    if (!threat->immunity)
        threat->immunity = rule->immunity;
}

static void add_universal(Threat *threat, const Passage *passage)
{
    const char *duration = outcome_duration(passage->brackets, threat->level, &threat->doubt);
    const char *caster = phrase_part(passage->text, "\\b(?:CL|caster level) (\\d{1,2})");
    if (!threat->band_count &&
        says(passage->text, "\\b(as|like|per|by)( an?| the)? (fear spell|spell fear)\\b"))
        add_fear_spell(threat, caster && !duration ? text_format("%sr", caster) : duration);

    const Universal *rule = universals;
    while (rule->name && !says(passage->name, rule->name))
        rule++;
    if (!rule->name)
        return;
    if (!threat->save)
        threat->save = rule->save;
    if (!threat->against)
        threat->against = rule->against;
    if (rule->model == OWN) {
        threat->is_magic = true;
        threat->trigger = passage->aura ? NULL : rule->trigger;
    } else if (!threat->band_count && !says(passage->text, OWN_OUTCOME)) {
        add_outcome(threat, rule, duration ? duration : rule->duration);
    }
}

/* The description comes first, and the brackets give what it leaves out, as in "(30 feet, paralyzed
 * for 1d4 rounds, Will DC 16 negates)". */
static Threat read_save(const Passage *passage, int level)
{
    const char *brackets = passage->brackets;
    Threat threat = {level, .is_magic = !passage->extraordinary};
    Threat listed = threat;
    if (brackets)
        clauses_read(&listed, brackets);
    if (!listed.dc && !says(brackets, "\\bDC.*\\bDC"))
        listed.dc = phrase_part(brackets, "\\bDC ?(\\d{1,3})(?:$|[,;]| negates| partial)");
    listed.note = says(brackets, "\\b(immune|only)\\b") ? text_format("(%s)", brackets) : NULL;
    if (!passage->text)
        return listed;

    clauses_read(&threat, passage->text);
    if (!threat.dc)
        threat.dc = phrase_part(passage->text, "\\bsave DC is (\\d{1,3})\\b(?! ?(\\+|plus))");
    if (threat.dc && listed.dc && !g_str_equal(threat.dc, listed.dc))
        threat.doubt = text_format("the block gives both DC %s and DC %s", listed.dc, threat.dc);
    if (!threat.dc)
        threat.dc = listed.dc;
    if (!threat.save)
        threat.save = listed.save;
    if (!threat.band_count && listed.band_count && !says(passage->text, OWN_OUTCOME))
        threat.bands[threat.band_count++] = listed.bands[0];
    return threat;
}

static const char *read_against(const Threat *threat, const char *text)
{
    static const char of_fear[] =
        "\\b(is|are|this) [\\w ,-]{0,50}\\bfear\\b[\\w ,-]{0,40}\\b([ae]ffect|ability|attack)"
        "|\\bparalyzed (with|by|in) (fear|terror|dread)\\b";
    const Outcome *fail = &threat->bands[0].fail;
    for (int i = 0; i < fail->count; i++)
        if (says(fail->harms[i].what, FEARS) && !threat->is_affliction)
            return "fear";
    if (says(text, of_fear))
        return "fear";
    return says(text, "\\bmind[ -]?affecting\\b") ? "mind" : NULL;
}

static const char *read_trigger(const Passage *passage)
{
    static const char on_sight[] =
        "\\b(that|who) (first |can )?(sees?|looks? (directly )?(at|upon))\\b"
        "|\\b(upon|on) seeing\\b|\\bsight of\\b|\\bviewing\\b";
    static const char on_hit[] = "\\b(struck|bitten|stung|bites?|hits?(?! "
                                 "(dice|die|points?))|strikes|touch(ed)?|damaged)\\b";
    const char *text = passage->text;
    bool is_aura = passage->aura || says(passage->name, "\\baura\\b");
    bool is_gaze = says(passage->name, "\\b(gaze|stare|glare)\\b") ||
                   says(text, "\\bgaze attack\\b|\\b(meets?|averts?) [\\w' -]+ gaze\\b");

    if (is_gaze)
        return says(text, "^[^.]*\\ban? (standard|full-round|move|swift) action") ? "action"
                                                                                  : "gaze";
    if (!is_aura && !passage->on_hit && says(text, "\\bas an? [\\w-]+ action\\b"))
        return "action";
    if (says(text, on_sight))
        return "sight";
    if (is_aura || says(text, "\\b(begins?|starts?|ends?) (its|their) turns? (with)?in\\b"))
        return "aura";
    if (passage->on_hit || says(text, on_hit))
        return "hit";
    return says(text, RANGE "|^[^.]*\\b(can|may)\\b") ? "action" : "event";
}

static void read_repeats(Threat *threat, const char *text)
{
    const Outcome *fail = &threat->bands[0].fail;
    bool has_condition = false;
    for (int i = 0; i < fail->count; i++)
        has_condition |= fail->harms[i].is_timed;

    if (g_str_equal(threat->trigger, "gaze"))
        threat->asks_each_turn = true;
    else if (g_str_equal(threat->trigger, "aura"))
        threat->asks_each_turn |= text_same(fail->harms[0].duration, "1r");
    else if (g_str_equal(threat->trigger, "hit"))
        threat->asks_each_turn = false;
    threat->ends_by_save = has_condition && !says(text, "\\bsav[^.]*\\bprovided\\b") &&
                           says(text, NEW_SAVE "[^.]*" EACH_ROUND "|" EACH_ROUND "[^.]*" NEW_SAVE);
}

static void add_note(Threat *threat, const char *note)
{
    threat->note = threat->note ? text_format("%s %s", threat->note, note) : note;
}

/* Dread needs a duration, even where the block has none. */
static void assume_duration(Threat *threat, Harm *harm)
{
    if (!threat->is_magic || !says(harm->what, FEARS "|^confused$"))
        return;
    if (threat->ends_by_save) {
        harm->duration = "1r";
        add_note(threat, "It lasts until the save is made, which is repeated each round.");
    } else if (threat->level) {
        harm->duration = text_format("%dr", threat->level);
        add_note(threat, "The block gives no duration, so this is the spell's at its Hit Dice.");
    }
}

/* A condition with no duration takes the one in the brackets, or the next band's. */
static void settle_durations(Threat *threat, const Passage *passage)
{
    const char *usual = outcome_duration(passage->brackets, threat->level, &threat->doubt);
    for (int i = threat->band_count; i-- > 0;) {
        Outcome *fail = &threat->bands[i].fail;
        for (Harm *harm = fail->harms; harm < fail->harms + fail->count; harm++) {
            if (harm->is_timed && !harm->duration)
                harm->duration = usual;
            if (harm->is_timed && !harm->duration)
                assume_duration(threat, harm);
        }
        if (!usual)
            usual = fail->harms[0].duration;
    }
}

static const char *find_doubt(const Threat *threat, const Passage *passage)
{
    static const char of_choice[] =
        "\\b(one|any|two) of (the following|\\w+ effects)|\\bfollowing (table|effects)";
    if (threat->doubt)
        return threat->doubt;
    if (says(passage->text, of_choice))
        return "it has several forms";
    if (!threat->band_count)
        return "no condition, ability damage or death was found in it";
    if (!threat->dc)
        return "the block gives no DC for it";
    if (!threat->save)
        return "the block does not say which save it is";
    for (int i = 0; i < threat->band_count; i++)
        if (threat->bands[i].fail.doubt)
            return threat->bands[i].fail.doubt;
    return threat->pass.doubt;
}

Threat threat_read(const Passage *passage, int level)
{
    Threat threat = read_save(passage, level);
    threat.against = read_against(&threat, passage->text ? passage->text : passage->brackets);
    add_universal(&threat, passage);
    if (!threat.band_count && threat.pass.count && says(passage->text, "\\bfail"))
        threat.band_count = 1; /* what a failure does is left to the note */
    if (!threat.against)
        threat.against = read_against(&threat, NULL);
    if (!threat.trigger)
        threat.trigger = read_trigger(passage);
    if (says(passage->brackets, RANGE))
        threat.range = phrase_part(passage->brackets, RANGE);
    else if (!threat.range && !g_str_equal(threat.trigger, "hit"))
        threat.range = phrase_part(passage->text, RANGE);
    read_repeats(&threat, passage->text);
    settle_durations(&threat, passage);
    threat.doubt = find_doubt(&threat, passage);
    return threat;
}
