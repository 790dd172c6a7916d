/* Going mad, and the ways in which a madness ends.
 *
 * An entry of the madness table says how in its "ends": "snap", "at once", "recover" (also when
 * it is left out), or a duration. */
#include "systems/corruption/corruption.h"

typedef enum Ends { ENDS_BY_RECOVER, ENDS_BY_SNAP, ENDS_AT_ONCE, ENDS_IN_TIME } Ends;

typedef struct CorruptionMadness {
    Affliction affliction;
    bool snaps; /* she rolls at each round's start to end it */
} CorruptionMadness;

const RecordType corruption_madness_type = {
    .table = "madnesses",
    .size = sizeof(CorruptionMadness),
    AFFLICTION_TYPE,
    .ends_at_death = true, /* with no relief, since the dead roll nothing */
    .fields = FIELDS({AFFLICTION_NAME}, {AFFLICTION_TEXT},
                     {FIELD(CorruptionMadness, snaps, FIELD_YES_NO)}, {AFFLICTION_SECRET}),
};

Affliction *corruption_madness_of(const Campaign *campaign, const Character *who)
{
    return campaign_first(campaign, who, &corruption_madness_type);
}

static Ends ends_of(const cJSON *entry)
{
    const char *ends = json_text(entry, "ends");
    if (!ends || text_same(ends, "recover"))
        return ENDS_BY_RECOVER;
    if (text_same(ends, "snap"))
        return ENDS_BY_SNAP;
    return text_same(ends, "at once") ? ENDS_AT_ONCE : ENDS_IN_TIME;
}

static void end_madness(Run *run, Character *who)
{
    Record *madness = campaign_first(run->campaign, who, &corruption_madness_type);
    tell_outcome(run, who, EVENT_CURE, "the madness passes");
    tell_players(run, who, madness, "is no longer mad");
    campaign_remove(run->campaign, madness);
    corruption_relieve(run, who);
}

static void run_its_course(Run *run, Character *who, const Timer *timer G_GNUC_UNUSED)
{
    end_madness(run, who);
}

const TimerType corruption_madness_timer = {
    .name = "madness",
    .subject = &corruption_madness_type,
    .fire = run_its_course,
    .coming = "madness passes",
};

void corruption_go_mad(Run *run, Character *who, const cJSON *entry)
{
    timer_cancel(run, who, &corruption_fright_timer, NULL);
    odds_note(run, who, "mad");
    Draw draw = {.table = "madness", .who = who, .review = true, .in_hand = true};
    draw.secret = arg_number_or(run, "secret", false);
    entry = entry ? entry : table_draw(run, &draw).entry;

    Affliction *madness =
        affliction_add(run, who, &corruption_madness_type, text_lower(json_text(entry, "name")));
    const char *meanwhile = json_text(entry, "meanwhile");
    madness->text = meanwhile && *meanwhile ? text_scratch(meanwhile) : table_entry_text(entry);
    ((CorruptionMadness *)madness)->snaps = ends_of(entry) == ENDS_BY_SNAP;

    const char *lasts = "";
    if (ends_of(entry) == ENDS_IN_TIME) {
        Seconds length = roll_duration(run, who, "duration", json_text(entry, "ends"));
        timer_set(run, who, &corruption_madness_timer, &madness->record, length);
        lasts = text_format(" for %s", clock_words(run->campaign, length));
    }
    tell(run, who, EVENT_AFFLICTION, "goes mad%s%s: %s", lasts, affliction_secrecy(madness->secret),
         madness->name);
    tell_players(run, who, &madness->record, "goes mad: %s", madness->name);
    if (madness->text)
        tell(run, who, EVENT_ASIDE, "%s", madness->text);
    if (ends_of(entry) == ENDS_AT_ONCE)
        end_madness(run, who);
}

bool corruption_can_snap(const Campaign *campaign, const Character *who)
{
    const CorruptionMadness *madness = campaign_first(campaign, who, &corruption_madness_type);
    return madness && madness->snaps;
}

void corruption_snap(Run *run, Character *who)
{
    const Rules *rules = run->campaign->rules;
    int needs = rules_number(rules, "snap needs");
    const Affliction *madness = corruption_madness_of(run->campaign, who);
    const char *dice = rules_dice(rules, "snap");
    int rolled = madness->secret ? roll_amount(run, who, "snap", dice)
                                 : roll_in_hand(run, who, "snap", dice);
    tell_roll(run, who, "Snap roll", "%d, needs %d or more", rolled, needs);
    if (rolled >= needs)
        end_madness(run, who);
    else
        tell_outcome(run, who, EVENT_SETBACK, "still %s", madness->name);
}

static bool ends_soundly(const cJSON *entry)
{
    if (ends_of(entry) != ENDS_IN_TIME)
        return true;
    g_autoptr(Duration) duration =
        duration_parse(json_text(entry, "ends"), CORRUPTION_ROUND, false, NULL);
    return duration && duration_longest(duration) > 0;
}

/* Refuses house rules under which a madness could not end as it says. Every table is checked, since
 * the madness table may lead on to any other. */
bool corruption_check_madness(const Rules *rules, GError **error)
{
    EACH_JSON (table, rules_section(rules, "tables"))
        EACH_JSON (entry, json_member(table, "entries"))
            if (!ends_soundly(entry))
                return error_input(error,
                                   "tables.%s: \"ends\" of %s must be snap, recover, at once or "
                                   "a duration such as 1d4h",
                                   table->string, json_text(entry, "name"));

    g_autoptr(Dice) snap = dice_parse(rules_dice(rules, "snap"), NULL);
    return rules_require(rules, "snap needs", 0, dice_highest(snap), error);
}

static void unhinge(Run *run, Character *who)
{
    bool named = arg_text(run, "madness");
    const cJSON *entry = named ? table_entry_named(run, "madness", "madness") : NULL;
    if (character_has(run->campaign, who, "mad"))
        tell(run, who, EVENT_ASIDE, "is mad already");
    else
        corruption_go_mad(run, who, entry);
}

static void recover(Run *run, Character *who)
{
    if (corruption_madness_of(run->campaign, who))
        end_madness(run, who);
    else if (character_has(run->campaign, who, "mad"))
        refuse_argument(run, "who", "%s is mad only by an effect; end that with clear", who->name);
    else
        refuse_argument(run, "who",
                        "%s is not mad; to lower Insanity, give insanity a number such as -1",
                        who->name);
}

static bool is_sane(const Campaign *campaign, const Character *who)
{
    return !character_has(campaign, who, "mad");
}

const Command corruption_madness_commands[] = {
    {
        .verb = "recover",
        .title = "End a madness",
        .summary = "Ends a madness at once, and Insanity falls by the relief.",
        .example = "recover Ana",
        .topic = "madness",
        .rolls = "relief",
        .fields = FIELDS({WHO_FIELD}),
        .each = recover,
        .needs = &corruption_madness_type,
    },
    {
        .verb = "unhinge",
        .title = "Drive mad",
        .summary = "Gives a madness by the GM's word, with no gain of Insanity.",
        .example = "unhinge Ana bolting",
        .topic = "madness",
        .rolls = "madness, duration, relief; then snap each round",
        .fields = FIELDS({WHO_FIELD}, {DRAWN_FIELD("madness", "Madness"), .table = "madness"},
                         {SECRET_FIELD}),
        .each = unhinge,
        .applies = is_sane,
    },
    {0},
};
