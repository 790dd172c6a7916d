/* Corruption, the Marks of Darkness that it leaves, and atonement. The players see none of it, but
 * for a mark that the GM reveals. */
#include "systems/corruption/corruption.h"

const RecordType corruption_mark_type = {
    .table = "marks",
    .size = sizeof(Affliction),
    AFFLICTION_TYPE,
    .fields = FIELDS({AFFLICTION_NAME}, {AFFLICTION_TEXT},
                     {FIELD(Affliction, number, FIELD_NUMBER), .max = INT_MAX},
                     {AFFLICTION_SECRET, .initial = true}),
};

const cJSON *corruption_taint(const Rules *rules, int corruption)
{
    const cJSON *reached = NULL;
    EACH_JSON (taint, rules_section(rules, "taint"))
        if (corruption >= g_ascii_strtoll(taint->string, NULL, 10))
            reached = taint;
    return reached;
}

static void gain_mark(Run *run, Character *who, const cJSON *entry)
{
    const char *name = text_scratch(json_text(entry, "name"));
    if (affliction_find(run->campaign, who, &corruption_mark_type, name)) {
        const char *dice = rules_dice(run->campaign->rules, "same mark");
        tell_outcome(run, who, EVENT_HARM, "%s again, and the mind pays for it", name);
        corruption_gain_insanity(run, who, roll_amount(run, who, "points", dice), name);
        return;
    }
    Affliction *mark = affliction_add(run, who, &corruption_mark_type, name);
    mark->text = table_entry_text(entry);
    mark->number = json_int(entry, "from", 0);
    odds_note(run, who, "mark");
    tell_outcome(run, who, EVENT_AFFLICTION, "marked with %s", name);
    tell_players(run, who, &mark->record, "bears a Mark of Darkness: %s", name);
    if (mark->text)
        tell(run, who, EVENT_ASIDE, "%s", mark->text);
}

static void stain(Run *run, Character *who)
{
    const Campaign *campaign = run->campaign;
    CorruptionSheet *sheet = who->sheet;
    int score = ++sheet->corruption;
    int rolled = roll_in_hand(run, who, "stain", rules_dice(campaign->rules, "stain"));
    tell_roll(run, who, "Corruption", "%d → %d, rolls %d, needs %d or more", score - 1, score,
              rolled, score);
    if (rolled >= score) {
        tell_outcome(run, who, EVENT_SETBACK, "no mark");
        return;
    }
    Draw draw = {.table = "mark", .who = who, .review = true, .in_hand = true};
    gain_mark(run, who, table_draw(run, &draw).entry);
}

static void corrupt_start(Run *run)
{
    const char *deed = arg_text_or(run, "for", cause_named(run, NULL));
    if (deed)
        tell(run, NULL, EVENT_CAUSE, "Corruption for %s", deed);
}

static void corrupt(Run *run, Character *who)
{
    const Rules *rules = run->campaign->rules;
    const CorruptionSheet *sheet = who->sheet;
    const cJSON *before = corruption_taint(rules, sheet->corruption);
    int points = roll_points(run, who);
    if (points == 0)
        tell(run, who, EVENT_ASIDE, "is unstained");
    for (int left = points; left > 0; left--)
        stain(run, who);

    const cJSON *taint = corruption_taint(rules, sheet->corruption);
    if (taint != before)
        tell(run, who, EVENT_AFFLICTION, "is now %s. %s", text_lower(json_text(taint, "name")),
             json_text(taint, "text"));
}

static void atone(Run *run, Character *who)
{
    CorruptionSheet *sheet = who->sheet;
    int before = sheet->corruption;
    int points = arg_given(run, "all") ? before : roll_points(run, who);
    sheet->corruption = MAX(before - points, 0);
    if (sheet->corruption == before)
        tell(run, who, EVENT_ASIDE, "Corruption stays at %d", before);
    else
        tell(run, who, EVENT_TREATMENT, "atones: Corruption %d → %d%s", before, sheet->corruption,
             campaign_first(run->campaign, who, &corruption_mark_type) ? ", but marks remain" : "");
}

static void give_mark(Run *run, Character *who)
{
    Draw draw = {.table = "mark", .who = who, .review = true};
    const cJSON *entry = table_choose(run, &draw, "name");
    if (entry)
        gain_mark(run, who, entry);
}

static const AfflictionChoice marks = {"bears", "mark", {&corruption_mark_type}};

static void suggest_borne(const Campaign *campaign, const Character *who, GPtrArray *texts)
{
    affliction_suggest(campaign, who, &marks, texts);
}

static void unmark(Run *run, Character *who)
{
    Affliction *mark = affliction_choose(run, who, &marks);
    if (mark)
        affliction_end(run, who, mark, EVENT_CURE,
                       text_format("is rid of the mark: %s", mark->name));
}

static bool is_corrupt(const Campaign *campaign G_GNUC_UNUSED, const Character *who)
{
    const CorruptionSheet *sheet = who->sheet;
    return sheet->corruption > 0;
}

const Command corruption_mark_commands[] = {
    {
        .verb = "corrupt",
        .title = "Gain Corruption",
        .summary = "An evil deed stains the soul, and each point may leave a Mark of Darkness.",
        .example = "corrupt Ana 1 for=\"poisoning the well\"",
        .topic = "stain",
        .rolls = "points, stain, mark; for a mark that comes twice, points and those of insanity",
        .fields = FIELDS({WHO_FIELD}, {POINTS_FIELD, .max = SCORE_MAX, .initial_text = "1"},
                         {KEY_FIELD("for", FIELD_TEXT), .label = "For",
                          .help = "the deed, for the log", .max = CAUSE_LETTERS_MAX},
                         CAUSE_FIELDS),
        .start = corrupt_start,
        .each = corrupt,
        .key = 'o',
    },
    {
        .verb = "atone",
        .title = "Atone",
        .summary = "Lowers Corruption; marks stay.",
        .example = "atone Ana 1",
        .topic = "atonement",
        .rolls = "points",
        .fields = FIELDS({WHO_FIELD}, {AMOUNT_FIELD}),
        .each = atone,
        .applies = is_corrupt,
        .key = 't',
    },
    {
        .verb = "atone",
        .title = "Atone for everything",
        .summary = "Takes away all Corruption; marks stay.",
        .example = "atone Ana all",
        .topic = "atonement",
        .fields = FIELDS({WHO_FIELD}, {WORD_FIELD("all")}),
        .each = atone,
        .applies = is_corrupt,
    },
    {
        .verb = "mark",
        .title = "Give a mark",
        .summary = "Gives a Mark of Darkness by the GM's word, with no gain of Corruption.",
        .example = "mark Ana late shadow",
        .topic = "mark",
        .rolls = "mark; for one that comes twice, points and those of insanity",
        .fields = FIELDS({WHO_FIELD}, {DRAWN_FIELD("name", "Mark"), .table = "mark"},
                         {SECRET_FIELD, .initial = true}),
        .each = give_mark,
    },
    {
        .verb = "unmark",
        .title = "Lift a mark",
        .summary = "Takes away one Mark of Darkness.",
        .example = "unmark Ana late shadow",
        .topic = "atonement",
        .fields = FIELDS({WHO_FIELD},
                         {AFFLICTION_FIELD("Mark"), .help = "its name, or its number on the table",
                          .suggest = suggest_borne, .required = true}),
        .each = unmark,
        .needs = &corruption_mark_type,
    },
    {0},
};
