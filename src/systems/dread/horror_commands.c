/* The commands that abilities are made of: fear, confusion, save and demoralize. */
#include "systems/dread/dread.h"
#include "systems/dread/horror.h"

/* Reads "4" or "5-13" into its Hit Dice. */
static bool read_band(Horror *horror, const char *text)
{
    const char *start = text;
    int64_t lowest = 0;
    int64_t highest = text_take_digits(&text);
    if (text > start && text_take_sign(&text) < 0) {
        start = text;
        lowest = highest;
        highest = text_take_digits(&text);
    }
    if (text == start || !g_ascii_isdigit(text[-1]) || *text || lowest > highest ||
        highest > SCORE_MAX)
        return false;
    horror->lowest = (int)lowest;
    horror->highest = (int)highest;
    return true;
}

static HorrorKind kind_of(const Command *command)
{
    if (g_str_equal(command->verb, "save"))
        return HORROR_SAVE;
    return g_str_equal(command->verb, "fear") ? HORROR_FEAR : HORROR_CONFUSION;
}

/* The horror that the command describes. */
static Horror described(const Run *run)
{
    static const char *const somebodys[] = {"ability", "fear effect", "confusion"};
    static const char *const nobodys[] = {"a hazard", "a fear effect", "confusion"};
    HorrorKind kind = kind_of(run->invocation->command);
    Id by = arg_id(run, "by");
    Horror horror = {
        .kind = kind,
        .called = arg_text_or(run, "called", by ? somebodys[kind] : nobodys[kind]),
        .told = arg_text(run, "told"),
        .when = arg_text(run, "when"),
        .by = by,
        .save = arg_number(run, "save"),
        .dc = arg_number(run, "dc"),
        .against = kind == HORROR_FEAR ? IMMUNE_FEAR : IMMUNE_MIND,
        .highest = NONE,
        .as = arg_number_or(run, "as", 0),
        .lasts = kind == HORROR_SAVE ? "0r" : arg_text(run, "for"),
        .fail = arg_text(run, kind == HORROR_SAVE ? "fail" : "also"),
        .pass = arg_text(run, "pass"),
        .then = arg_text(run, "then"),
        .immunity = arg_number(run, "immunity"),
        .immunity_for = arg_text_or(run, "immunity-for", "24h"),
        .repeat = arg_number(run, "repeat"),
        .ends_by_save = arg_number_or(run, "ends", false),
    };
    if (kind == HORROR_SAVE)
        horror.against = arg_number(run, "against");
    if (arg_text(run, "hd"))
        read_band(&horror, arg_text(run, "hd"));
    return horror;
}

/* A character who is down or away may still be a source, but of nothing that others stay inside. */
static void require_able_source(Run *run)
{
    const Character *source = arg_character(run, "by");
    if (source && (source->foe || arg_number_or(run, "repeat", REPEAT_NO)) &&
        !character_is_able(source))
        refuse_argument(run, "by", "%s is %s, and cannot use it", source->name,
                        source->away ? "away" : "down");
}

static void require_sense(Run *run, const Horror *horror)
{
    const Campaign *campaign = run->campaign;
    bool inside = dread_time_inside(horror->lasts) ||
                  dread_outcome_is_inside(campaign, horror->fail) ||
                  dread_outcome_is_inside(campaign, horror->pass);
    if (!arg_text(run, "called") && (horror->immunity || horror->repeat))
        refuse_argument(run, "called", "%s= needs called=, the name of the ability",
                        horror->immunity ? "immunity" : "repeat");
    if (!horror->immunity && arg_given(run, "immunity-for"))
        refuse_argument(run, "immunity", "immunity-for= needs immunity=pass or immunity=always");
    if (!horror->repeat && inside)
        refuse_argument(run, "repeat", "what lasts while inside needs repeat=turn or repeat=once");
    follow_require(run, "then", arg_character(run, "by"));
}

static void horror_start(Run *run)
{
    Horror horror = described(run);
    require_able_source(run);
    require_sense(run, &horror);
    dread_horror_announce(run, &horror);
}

static void horror_face(Run *run, Character *who)
{
    Horror horror = described(run);
    dread_horror_face(run, who, &horror, arg_number(run, "mod"));
}

/* A bonus stands for the whole of the source's own. */
static void demoralize_start(Run *run)
{
    require_able_source(run);
    if (!arg_given(run, "bonus"))
        dread_require_helper(run);
    tell_cause(run, arg_text(run, "called"), "%s", "");
}

static void demoralize(Run *run, Character *who)
{
    const Campaign *campaign = run->campaign;
    const DreadSheet *sheet = who->sheet;
    const Horror fear = {.against = IMMUNE_FEAR, .highest = NONE};
    Helper bully = helper_named(run, "bonus");
    if (who != bully.who && !dread_horror_spares(campaign, who, &fear))
        dread_require_level(run, who);
    const char *excuse = dread_horror_spares(campaign, who, &fear);
    if (who == bully.who || excuse) {
        tell(run, who, EVENT_ASIDE, "%s", excuse ? excuse : "is its source, and is passed over");
        return;
    }
    int dc = rules_number(campaign->rules, "demoralize dc") + sheet->level +
             dread_score_modifier(who, WIS);
    if (arg_given(run, "bonus"))
        bully.who = NULL;
    Check check = dread_check_by(campaign, bully, who, STAT_INTIMIDATE, dc, "to demoralize");
    CheckResult result = roll_check(run, &check);
    if (!result.passed)
        return;
    int rounds = 1 + (result.total - dc) / rules_number(campaign->rules, "demoralize margin");
    dread_condition_prolong(run, who, "shaken", rounds * campaign->system->round);
}

static bool check_band(const Campaign *campaign G_GNUC_UNUSED, const char *text, GError **error)
{
    return read_band(&(Horror){0}, text) ||
           error_input(error,
                       "hd is the most Hit Dice or a range, such as 4 or 5-13, and not \"%s\"",
                       text_excerpt(text));
}

#define TIME_FIELD FOR_FIELD, .help = "3, 1d4, 10m", .check = dread_time_check, .required = true
#define OUTCOME_FIELD(word, text)                                                                  \
    KEY_FIELD(word, FIELD_TEXT), .label = (text), .help = "shaken 1d4r, wis damage 2", .max = 500, \
                                 .check = dread_outcome_check, .suggest = dread_outcome_suggest

/* clang-format off */
#define ABILITY_FIELDS                                                                             \
    {MOD_FIELD},                                                                                   \
    {CALLED_FIELD},                                                                                \
    {OUTCOME_FIELD("pass", "If made"), .more = true},                                              \
    {SOURCE_FIELD, .more = true},                                                                  \
    {KEY_FIELD("when", FIELD_TEXT), .label = "When", .help = "its trigger and range", .max = 200,  \
     .more = true},                                                                                \
    {KEY_FIELD("hd", FIELD_TEXT), .label = "Hit Dice", .help = "at most 4, or 5-13",               \
     .check = check_band, .more = true},                                                           \
    {KEY_FIELD("immunity", FIELD_CHOICE), .label = "Immune after", .choices = dread_wardings,      \
     .help = "a made save, or any", .more = true},                                                 \
    {KEY_FIELD("immunity-for", FIELD_DURATION), .label = "Immune for", .help = "24h if left out",  \
     .more = true},                                                                                \
    {KEY_FIELD("repeat", FIELD_CHOICE), .label = "Repeats", .choices = dread_repeats,              \
     .help = "each turn inside, or on coming in", .more = true},                                   \
    {KEY_FIELD("then", FIELD_TEXT), .label = "Then", .help = "an ability for those who fail",      \
     .max = NAME_LETTERS_MAX, .more = true}
#define DREAD_FIELDS                                                                               \
    {OUTCOME_FIELD("also", "Also if failed"), .more = true},                                       \
    {KEY_FIELD("save", FIELD_CHOICE), .label = "Save",                                             \
     .choices = TEXTS("will", "fort"), .more = true}
/* clang-format on */

const Command dread_fear_commands[] = {
    {
        .verb = "fear",
        .title = "Fear effect",
        .summary = "Magical fear: a Will save, or dread in place of its usual effect.",
        .example = "fear party dc=18 for=3r",
        .topic = "exposure",
        .rolls = "will, duration, resist, insanity, fort, heart, wake",
        .fields =
            FIELDS({TARGETS_FIELD}, {DC_FIELD, .required = true}, {TIME_FIELD},
                   {KEY_FIELD("as", FIELD_CHOICE), .label = "Usual effect", .choices = dread_fears},
                   ABILITY_FIELDS, DREAD_FIELDS),
        .start = horror_start,
        .each = horror_face,
        .key = 'f',
        .exposure = true,
    },
    {
        .verb = "confusion",
        .title = "Confusion effect",
        .summary = "Magical confusion: a Will save, or dread and confusion, which may linger.",
        .example = "confusion party dc=17 for=7r",
        .topic = "confusion",
        .rolls = "will, duration, resist, insanity, fort, heart, wake, linger",
        .fields = FIELDS({TARGETS_FIELD}, {DC_FIELD, .required = true}, {TIME_FIELD},
                         ABILITY_FIELDS, DREAD_FIELDS),
        .start = horror_start,
        .each = horror_face,
        .exposure = true,
    },
    {0},
};

const Command dread_save_commands[] = {
    {
        .verb = "save",
        .title = "Saving throw",
        .summary = "An ordinary save with an outcome, and no dread.",
        .example = "save party will dc=19 against=fear fail=\"shaken 5d6r\"",
        .topic = "outcomes",
        .rolls = "will, fort, ref, duration, points",
        .fields = FIELDS(
            {TARGETS_FIELD},
            {ARG_FIELD("save", FIELD_CHOICE), .label = "Save", .choices = dread_save_names,
             .spellings = (const char *const[]){"will", "fortitude", "reflex"}, .required = true},
            {DC_FIELD, .required = true}, {OUTCOME_FIELD("fail", "If failed")},
            {KEY_FIELD("against", FIELD_CHOICE), .label = "Against",
             .choices = TEXTS("other", "fear", "mind")},
            ABILITY_FIELDS,
            {KEY_FIELD("ends", FIELD_CHOICE), .label = "Ends by",
             .help = "time alone, or a save each turn", .choices = TEXTS("time", "save"),
             .more = true}),
        .start = horror_start,
        .each = horror_face,
        .key = 's',
        .exposure = true,
    },
    {
        .verb = "demoralize",
        .title = "Demoralize",
        .summary = "An Intimidate check against each target, who is shaken if it succeeds.",
        .example = "demoralize Ana bonus=8",
        .topic = "demoralizing",
        .rolls = "intimidate",
        .fields = FIELDS({TARGETS_FIELD}, {SOURCE_FIELD}, {BONUS_FIELD}, {CALLED_FIELD}),
        .start = demoralize_start,
        .each = demoralize,
    },
    {0},
};
