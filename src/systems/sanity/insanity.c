#include "systems/sanity/sanity.h"

#define PERMANENT_CURED "is cured of permanent insanity"

/* It says who knows of her curse. Without one, nobody does. */
const RecordType sanity_curse_type = {
    .table = "curses",
    .size = sizeof(Affliction),
    .since = 2,
    AFFLICTION_TYPE,
    .fields = FIELDS({AFFLICTION_NAME}, {AFFLICTION_SECRET, .initial = true}),
};

bool sanity_curse_is_hidden(const Campaign *campaign, const Character *who)
{
    const Affliction *curse = campaign_first(campaign, who, &sanity_curse_type);
    return sheet_of(who)->magical && (!curse || (curse->secret && !campaign->redacted));
}

/* Behind a hidden curse, the players see no other insanity come or go. */
static void tell_change(Run *run, const Character *who, EventKind kind, const char *told)
{
    tell_outcome(run, who, kind, "%s", told);
    if (!sanity_curse_is_hidden(run->campaign, who))
        tell_players(run, who, NULL, "%s", told);
}

/* How her insanity showed is forgotten with the last of it. */
static void forget_form(const Character *who)
{
    if (!sanity_is_insane(who))
        sheet_of(who)->shows = NULL;
}

int sanity_episode_chance(const Campaign *campaign, const Character *who)
{
    return CLAMP(rules_number(campaign->rules, "stable") - sanity_score(campaign, who), 0, 100);
}

/* With no chance of failing, nothing is rolled. */
static bool passes_check(Run *run, const Character *who, const char *label)
{
    int chance = sanity_episode_chance(run->campaign, who);
    Check check = {
        .name = "episode",
        .label = label,
        .who = who,
        .kind = CHECK_SKILL,
        .plain_dc = true,
        .sides = 100,
        .dc = chance + 1,
        .secret = sanity_curse_is_hidden(run->campaign, who),
    };
    return !chance || roll_check(run, &check).passed;
}

void sanity_episode_resume(Run *run, Character *who)
{
    const SanitySheet *sheet = who->sheet;
    const cJSON *band = sanity_band(run->campaign, "intervals", sheet->scores[WIS]);
    if (sheet->temporary && !timer_find(run->campaign, who, &sanity_recheck_timer, NULL))
        timer_set(run, who, &sanity_recheck_timer, NULL, json_int(band, "days", 1) * DAY);
}

static void episode_begin(Run *run, Character *who)
{
    SanitySheet *sheet = who->sheet;
    sheet->temporary = true;
    sheet->aided = false;
    tell_change(run, who, EVENT_AFFLICTION,
                sanity_mind_text(run->campaign, MIND_TEMPORARY, "told"));
    odds_note(run, who, "episode");
    sanity_episode_resume(run, who);
    sanity_lower(run, who, roll_by_rules(run, who, "drop"), "more");
    sanity_vigil_end(run, who);
    if (!sheet->theme && !run_is_downtime(run))
        run_offer(run, text_format("Roll how %s's insanity shows?", who->name),
                  text_format("manifest %s", word_quote_name(who->name)));
}

void sanity_episode_risk(Run *run, Character *who)
{
    const Campaign *campaign = run->campaign;
    if (sanity_is_insane(who) || !sanity_episode_chance(campaign, who))
        return;
    if (timer_find(campaign, who, &sanity_calm_timer, NULL))
        tell(run, who, EVENT_RELIEF, "is kept from an episode by Arthorvin");
    else if (!passes_check(run, who, "Episode check") && !sanity_leaf_works(run, who))
        episode_begin(run, who);
}

bool sanity_episode_recheck(Run *run, Character *who)
{
    const SanitySheet *sheet = who->sheet;
    if (sheet->temporary && passes_check(run, who, "Recovery check"))
        sanity_episode_end(run, who);
    return !sheet->temporary;
}

bool sanity_episode_end(Run *run, Character *who)
{
    SanitySheet *sheet = who->sheet;
    if (!sheet->temporary)
        return false;
    sheet->temporary = false;
    timer_cancel(run, who, &sanity_recheck_timer, NULL);
    forget_form(who);
    tell_change(run, who, EVENT_CURE, "comes out of the episode");
    return true;
}

static void interval_ends(Run *run, Character *who, const Timer *timer G_GNUC_UNUSED)
{
    if (!sanity_episode_recheck(run, who))
        sanity_episode_resume(run, who);
}

static const char *describe_recheck(const Campaign *campaign, const Character *who,
                                    const Timer *timer G_GNUC_UNUSED)
{
    return text_format("check to end the episode, %d%%",
                       100 - sanity_episode_chance(campaign, who));
}

const TimerType sanity_recheck_timer = {
    .name = "recheck",
    .fire = interval_ends,
    .describe = describe_recheck,
    .secret = true,
};

void sanity_permanent_consider(Run *run, Character *who)
{
    SanitySheet *sheet = who->sheet;
    if (sheet->permanent || sanity_score(run->campaign, who) >= 0)
        return;
    sheet->permanent = true;
    sheet->temporary = false;
    timer_cancel(run, who, &sanity_recheck_timer, NULL);
    tell_change(run, who, EVENT_AFFLICTION,
                sanity_mind_text(run->campaign, MIND_PERMANENT, "told"));
    odds_note(run, who, "permanent");
    sanity_vigil_end(run, who);
}

bool sanity_permanent_end(Run *run, Character *who)
{
    SanitySheet *sheet = who->sheet;
    if (!sheet->permanent)
        return false;
    sheet->permanent = false;
    forget_form(who);
    tell_change(run, who, EVENT_CURE, PERMANENT_CURED);
    tell(run, who, EVENT_RELIEF, "sanity %s → 1", text_number(sanity_score(run->campaign, who)));
    sheet->sanity = 1;
    return true;
}

static Affliction *curse_of(Run *run, Character *who)
{
    Affliction *curse = campaign_first(run->campaign, who, &sanity_curse_type);
    return curse ? curse : affliction_add(run, who, &sanity_curse_type, "curse");
}

static void curse_again(Run *run, Character *who)
{
    bool was_hidden = sanity_curse_is_hidden(run->campaign, who);
    if (arg_number_or(run, "secret", was_hidden) == was_hidden) {
        tell(run, who, EVENT_ASIDE, "is magically insane already");
        return;
    }
    Affliction *curse = curse_of(run, who);
    curse->secret = !was_hidden;
    tell(run, who, EVENT_FACT, "the players %s of the curse", was_hidden ? "know" : "see nothing");
    tell_players(run, who, &curse->record, "is found to be under a curse");
}

/* For one who is cursed already, only its secrecy may change. */
static void curse_begin(Run *run, Character *who)
{
    SanitySheet *sheet = who->sheet;
    if (sheet->magical) {
        curse_again(run, who);
        return;
    }
    const Affliction *curse = curse_of(run, who);
    const char *told = sanity_mind_text(run->campaign, MIND_MAGICAL, "told");
    sheet->magical = true;
    timer_set(run, who, &sanity_curse_timer, NULL, sanity_curse_timer.period);
    tell(run, who, EVENT_AFFLICTION, "%s%s", told,
         curse->secret ? ", which the players see as permanent insanity" : "");
    if (!curse->secret)
        tell_players(run, who, &curse->record, "%s", told);
    else if (!sheet->permanent)
        tell_players(run, who, NULL, "%s", sanity_mind_text(run->campaign, MIND_PERMANENT, "told"));
}

bool sanity_curse_end(Run *run, Character *who)
{
    SanitySheet *sheet = who->sheet;
    Record *curse = campaign_first(run->campaign, who, &sanity_curse_type);
    if (!sheet->magical)
        return false;
    tell(run, who, EVENT_CURE, "is freed from magical insanity");
    if (!sanity_curse_is_hidden(run->campaign, who))
        tell_players(run, who, curse, "is freed from magical insanity");
    else if (!sheet->permanent)
        tell_players(run, who, NULL, PERMANENT_CURED);
    sheet->magical = false;
    campaign_remove(run->campaign, curse);
    timer_cancel(run, who, &sanity_curse_timer, NULL);
    forget_form(who);
    return true;
}

static void curse_wears(Run *run, Character *who, const Timer *timer G_GNUC_UNUSED)
{
    sanity_lower(run, who, rules_number(run->campaign->rules, "curse loss"), "to the curse");
}

const TimerType sanity_curse_timer = {
    .name = "curse",
    .phase = PHASE_WEEKLY,
    .period = WEEK,
    .fire = curse_wears,
    .coming = "loses sanity to the curse",
    .secret = true,
};

typedef enum Cure {
    CURE_RESTORATION,
    CURE_HEAL,
    CURE_DISPEL,
    CURE_REMOVE_CURSE,
    CURE_LIMITED_WISH,
    CURE_WISH,
    CURE_DIVINE,
    CURE_TEMPORARY,
} Cure;

static const char *const cure_names[] = {"restoration",  "heal",         "dispel",
                                         "remove-curse", "limited-wish", "wish",
                                         "divine",       "temporary",    NULL};

static void cure_all(Run *run, Character *who)
{
    if (!sanity_is_insane(who))
        tell(run, who, EVENT_ASIDE, "has no insanity to cure");
    sanity_episode_end(run, who);
    sanity_curse_end(run, who);
    sanity_permanent_end(run, who);
}

static void cure(Run *run, Character *who)
{
    Cure spell = arg_number(run, "spell");
    if (spell == CURE_TEMPORARY) {
        if (!sanity_episode_end(run, who))
            tell(run, who, EVENT_ASIDE, "is not in an episode");
    } else if (spell >= CURE_LIMITED_WISH) {
        cure_all(run, who);
    } else if (!sanity_curse_end(run, who)) {
        tell(run, who, EVENT_ASIDE, "has no magical insanity, the only kind that %s ends",
             cure_names[spell]);
    }
}

static void manifest(Run *run, Character *who)
{
    SanitySheet *sheet = who->sheet;
    const char *form = arg_text(run, "form");
    if (!sanity_is_insane(who)) {
        refuse_argument(run, "who",
                        "%s is not insane; for a lasting bent, use edit with theme=", who->name);
        return;
    }
    if (form && table_refuse_veiled(run, form))
        return;
    Draw draw = {.table = "episode", .who = who, .review = true};
    sheet->shows = form ? form : table_draw(run, &draw).name;
    sheet->shows_secretly = arg_number(run, "secret");
    tell_outcome(run, who, EVENT_SETBACK, "the insanity shows as %s%s", sheet->shows,
                 affliction_secrecy(sheet->shows_secretly));
}

static bool is_insane(const Campaign *campaign G_GNUC_UNUSED, const Character *who)
{
    return sanity_is_insane(who);
}

const Command sanity_insanity_commands[] = {
    {
        .verb = "curse",
        .title = "Curse with insanity",
        .summary = "Begins magical insanity, which wears the score down week by week.",
        .example = "curse Ana",
        .topic = "magical insanity",
        .fields = FIELDS({WHO_FIELD}, {SECRET_FIELD, .initial = true}),
        .each = curse_begin,
    },
    {
        .verb = "cure",
        .title = "Cure insanity",
        .summary = "Ends what that spell can end; temporary ends an episode by the GM's word.",
        .example = "cure Ana remove-curse",
        .topic = "cures",
        .fields = FIELDS({WHO_FIELD}, {ARG_FIELD("spell", FIELD_CHOICE), .label = "Spell",
                                       .choices = cure_names, .required = true}),
        .each = cure,
        .applies = is_insane,
    },
    {
        .verb = "manifest",
        .title = "Say how insanity shows",
        .summary = "Notes how a present insanity shows at the table; it changes no roll.",
        .example = "manifest Ana stupor",
        .topic = "episodes",
        .rolls = "episode",
        .fields =
            FIELDS({WHO_FIELD}, {DRAWN_FIELD("form", "Shows as"), .max = 200, .table = "episode"},
                   {SECRET_FIELD}),
        .each = manifest,
        .applies = is_insane,
    },
    {0},
};
