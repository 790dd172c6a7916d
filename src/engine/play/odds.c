#include "engine/play/odds.h"

#include "engine/model/effect.h"
#include "engine/play/forecast_chain.h"

/* About a second's work. The exact odds may take that much for each target of an exposure, half of
 * it for each in an advance, and else half for all. Sampling may take it once more. */
enum { WORK_MAX = 1000000 };

/* The working-out of one character's exact odds, or of all the sampled ones. */
typedef struct Study {
    Inquiry *inquiry;
    const Campaign *campaign;
    const GPtrArray *invocations;

    Odds *odds;
    GPtrArray *fates; /* those met so far */
    bool apart;       /* `campaign` has only those who bear on her */
    bool turn_passed; /* so that all do */
} Study;

/* What a run has done to a character. Its texts are interned, so equal fates have equal members. */
typedef struct Fate {
    int rank;
    const char *ending;
    const char *effects; /* those that she has gained, a line each */
    unsigned noted;      /* see odds_noted() */
    bool well;
} Fate;

bool odds_is_well(const Campaign *campaign, Id id)
{
    const Character *who = campaign_character(campaign, id);
    return who && !who->dead && (who->foe || campaign->system->is_well(campaign, who));
}

/* The state in which the character with that id is, or has ended. */
static Ending ending_of(const Campaign *campaign, Id id)
{
    const Character *who = campaign_character(campaign, id);
    if (!who || who->dead)
        return (Ending){.rank = INT_MAX, .name = who ? "Dead" : "Gone"};
    if (character_is_down(who))
        return (Ending){.rank = INT_MAX - 1, .name = "Down"};
    return who->foe ? (Ending){.name = "Standing"} : campaign->system->ending(campaign, who);
}

/* Some effects add up, as negative levels do, and so are counted. */
static const char *effects_gained(const Campaign *before, const Campaign *after, Id id)
{
    const Character *old = campaign_character(before, id);
    const Character *who = campaign_character(after, id);
    const char *names = NULL;
    if (!who)
        return NULL;
    EACH_RECORD (Effect, effect, after, who, &effect_type)
        if (effect == effect_find(after, who, effect->name) &&
            effect_count(after, who, effect->name) > effect_count(before, old, effect->name))
            names = names ? text_format("%s\n%s", names, effect->name) : effect->name;
    return text_intern(names);
}

static Fate fate_of(const Odds *odds, const Campaign *before, const Campaign *after, unsigned noted)
{
    Ending ending = ending_of(after, odds->who);
    return (Fate){
        .rank = ending.rank,
        .ending = text_intern(ending.name),
        .effects = effects_gained(before, after, odds->who),
        .noted = noted,
        .well = odds->over_time && odds_is_well(after, odds->who),
    };
}

/* The one in `known` that is equal to `fate`. It is added if need be. */
static Fate *fate_among(GPtrArray *known, Fate fate)
{
    EACH_POINTER (Fate, other, known)
        if (other->ending == fate.ending && other->effects == fate.effects &&
            other->noted == fate.noted && other->well == fate.well)
            return other;
    g_ptr_array_add(known, g_memdup2(&fate, sizeof fate));
    return known->pdata[known->len - 1];
}

static void add_ending(GArray *endings, Ending ending)
{
    EACH_ITEM (Ending, known, endings) {
        if (g_str_equal(known->name, ending.name)) {
            known->chance += ending.chance;
            return;
        }
    }
    guint place = 0;
    while (place < endings->len && g_array_index(endings, Ending, place).rank <= ending.rank)
        place++;
    g_array_insert_val(endings, place, ending);
}

static void fate_count(Odds *odds, const Fate *fate, double chance)
{
    add_ending(odds->endings, (Ending){fate->rank, fate->ending, chance});
    for (int i = 0; i < CHANCES_MAX; i++)
        odds->chances[i] += fate->noted & 1U << i ? chance : 0;
    odds->well += fate->well ? chance : 0;

    g_auto(GStrv) names = g_strsplit(fate->effects ? fate->effects : "", "\n", 0);
    for (char **name = names; *name; name++)
        add_ending(odds->effects, (Ending){.name = text_intern(*name), .chance = chance});
}

static Odds odds_start(const Character *who, bool over_time)
{
    return (Odds){
        .who = who->record.id,
        .name = who->name,
        .endings = g_array_new(FALSE, FALSE, sizeof(Ending)),
        .effects = g_array_new(FALSE, FALSE, sizeof(Ending)),
        .over_time = over_time,
    };
}

static void odds_clear(void *odds)
{
    g_array_unref(((Odds *)odds)->endings);
    g_array_unref(((Odds *)odds)->effects);
}

/* Makes chances of the counts from so many runs. */
static void odds_divide(Odds *odds, int runs)
{
    odds->runs = runs;
    odds->well /= runs;
    for (int i = 0; i < CHANCES_MAX; i++)
        odds->chances[i] /= runs;
    EACH_ITEM (Ending, ending, odds->endings)
        ending->chance /= runs;
    EACH_ITEM (Ending, effect, odds->effects)
        effect->chance /= runs;
}

/* NULL if the inquiry is at an end. */
static Run *play(const Study *study, Branches *branches, int number)
{
    g_autoptr(Run) run = trial_new(study->inquiry, study->campaign, branches, number);
    for (guint i = 0; i < study->invocations->len && !run_refused(run); i++)
        run_perform(run, study->invocations->pdata[i]);
    return trial_end(study->inquiry, run) ? g_steal_pointer(&run) : NULL;
}

static void *try_for_fate(Branches *branches, void *context)
{
    Study *study = context;
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    g_autoptr(Run) run = play(study, branches, 0);
    if (!run || study->inquiry->work_left < 0)
        return NULL;
    study->turn_passed = study->apart && run->campaign->clock->turn != study->campaign->clock->turn;
    unsigned noted = odds_noted(run, study->odds->who);
    Fate fate = fate_of(study->odds, study->campaign, run->campaign, noted);
    return study->turn_passed ? NULL : fate_among(study->fates, fate);
}

static bool walk_rolls(const Study *whole, bool apart)
{
    Id who = whole->odds->who;
    g_autoptr(Campaign) cast = apart ? trial_cast(whole->campaign, who, whole->invocations) : NULL;
    g_autoptr(GPtrArray) fates = g_ptr_array_new_with_free_func(g_free);
    Study study = *whole;
    study.campaign = apart ? cast : whole->campaign;
    study.apart = apart;
    study.fates = fates;

    g_autoptr(Branches) branches = branches_new(who);
    g_autoptr(GArray) outcomes = branches_walk(branches, try_for_fate, &study);
    if (!outcomes)
        return study.turn_passed && walk_rolls(whole, false);
    EACH_ITEM (const Outcome, outcome, outcomes)
        fate_count(study.odds, outcome->result, outcome->chance);
    return true;
}

/* Gives how far the clock has moved, and one more, so that it is never NULL. */
static void *try_for_length(Branches *branches, void *context)
{
    const Study *study = context;
    g_autoptr(Run) run = play(study, branches, 0);
    Seconds before = study->campaign->clock->elapsed;
    return run ? GSIZE_TO_POINTER(run->campaign->clock->elapsed - before + 1) : NULL;
}

static Seconds length_of(const Outcome *outcome)
{
    return (Seconds)GPOINTER_TO_SIZE(outcome->result) - 1;
}

static int compare_lengths(const void *a, const void *b)
{
    return ORDER(length_of(a), length_of(b));
}

static bool is_no_character(const Record *record, void *unused G_GNUC_UNUSED)
{
    return record->type != &character_type;
}

/* An advance has too many ways to walk, but few states. So it is played on an empty stage, to see
 * how long it is, and a chain follows her for that long. */
static bool follow_chain(const Study *whole)
{
    g_autoptr(Campaign) empty = campaign_copy_some(whole->campaign, is_no_character, NULL);
    Study study = *whole;
    study.campaign = empty;
    g_autoptr(Branches) branches = branches_new(0);
    g_autoptr(GArray) lengths = branches_walk(branches, try_for_length, &study);
    g_autoptr(Chain) chain = chain_new(study.inquiry, study.odds->who, true);
    if (!lengths || !chain_start(chain, whole->campaign, NULL))
        return false;

    g_array_sort(lengths, compare_lengths);
    EACH_ITEM (const Outcome, length, lengths) {
        if (!chain_advance(chain, length_of(length)))
            return false;
        g_autoptr(GArray) prospects = chain_prospects(chain);
        EACH_ITEM (const Prospect, prospect, prospects) {
            Fate fate = fate_of(study.odds, whole->campaign, prospect->campaign, prospect->noted);
            fate_count(study.odds, &fate, length->chance * prospect->chance);
        }
    }
    return true;
}

/* Whether what happens to one target leaves the next alone. Through a helper, it may not. */
static bool are_targets_apart(const Invocation *invocation)
{
    bool helped = false;
    EACH_ITEM (const Argument, argument, invocation->arguments)
        helped |=
            argument->field->type == FIELD_CHARACTER && argument->text && !argument->field->foes;
    return invocation->command->each && (invocation->command->exposure || !helped);
}

static bool work_out_exactly(const Study *study, int targets)
{
    bool apart = true;
    bool exposure = false;
    EACH_POINTER (const Invocation, invocation, study->invocations) {
        apart = apart && are_targets_apart(invocation);
        exposure = exposure || invocation->command->exposure;
    }
    const Invocation *first = study->invocations->pdata[0];
    bool chained = study->odds->over_time && !command_who(first->command);
    study->inquiry->work_left = exposure ? WORK_MAX : WORK_MAX / 2 / (chained ? 1 : targets);
    return chained ? follow_chain(study) : walk_rolls(study, apart);
}

/* Plays the whole command with real dice, once for all whose odds are sampled. */
static void sample(const Study *study, const GPtrArray *sampled)
{
    Inquiry *inquiry = study->inquiry;
    int runs = 0;
    for (inquiry->work_left = WORK_MAX; runs < PATHS_MAX && inquiry->work_left > 0; runs++) {
        inquiry->done = 1 - 0.5 * (double)inquiry->work_left / WORK_MAX;
        g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
        g_autoptr(Run) run = play(study, NULL, runs);
        if (!run)
            return;
        EACH_POINTER (Odds, odds, sampled) {
            Fate fate = fate_of(odds, study->campaign, run->campaign, odds_noted(run, odds->who));
            fate_count(odds, &fate, 1);
        }
    }
    EACH_POINTER (Odds, odds, sampled)
        odds_divide(odds, runs);
}

GPtrArray *odds_targets(const Campaign *campaign, const Invocation *invocation)
{
    const Field *field = command_who(invocation->command);
    g_autoptr(GArray) ids = field && invocation_argument(invocation, field->name)->text
                                ? g_array_ref(invocation->targets)
                                : party_resolve(campaign, "party", NULL, NULL);
    GPtrArray *living = g_ptr_array_new();
    EACH_ITEM (const Id, id, ids) {
        Character *who = campaign_character(campaign, *id);
        if (!who->dead)
            g_ptr_array_add(living, who);
    }
    return living;
}

/* The targets of those that have a WHO, each once; or else the party. */
static GPtrArray *all_targets(const Campaign *campaign, const GPtrArray *invocations)
{
    GPtrArray *all = NULL;
    EACH_POINTER (const Invocation, invocation, invocations) {
        if (!command_who(invocation->command))
            continue;
        g_autoptr(GPtrArray) targets = odds_targets(campaign, invocation);
        all = all ? all : g_ptr_array_new();
        EACH_POINTER (Character, who, targets)
            if (!g_ptr_array_find(all, who, NULL))
                g_ptr_array_add(all, who);
    }
    return all ? all : odds_targets(campaign, invocations->pdata[0]);
}

bool odds_can_be_had(const Invocation *invocation)
{
    EACH_ITEM (const Argument, argument, invocation->arguments)
        if (argument->field->file || argument->field->type == FIELD_LINE)
            return false;
    return invocation_kind(invocation) == COMMAND_PLAYS && !invocation->command->hosted;
}

GArray *odds_of(Inquiry *inquiry, const Campaign *campaign, const GPtrArray *invocations)
{
    Study study = {.inquiry = inquiry, .campaign = campaign, .invocations = invocations};
    run_free(play(&study, NULL, 0)); /* Some refusals need all the targets. */

    g_autoptr(GPtrArray) targets = all_targets(campaign, invocations);
    g_autoptr(GArray) all = g_array_sized_new(FALSE, FALSE, sizeof(Odds), targets->len);
    g_array_set_clear_func(all, odds_clear);
    g_autoptr(GPtrArray) sampled = g_ptr_array_new();
    bool over_time = ((const Invocation *)invocations->pdata[0])->command->summed_up;
    for (guint i = 0; i < targets->len && !inquiry->refusal->message; i++) {
        Odds odds = odds_start(targets->pdata[i], over_time);
        study.odds = &odds;
        inquiry->done = 0.5 * i / targets->len;
        if (!work_out_exactly(&study, (int)targets->len)) {
            odds_clear(&odds);
            odds = odds_start(targets->pdata[i], over_time);
            odds.sampled = true;
        }
        g_array_append_val(all, odds);
        if (odds.sampled) /* The array has room for all, and so never moves. */
            g_ptr_array_add(sampled, &g_array_index(all, Odds, i));
    }
    if (sampled->len && !inquiry->refusal->message)
        sample(&study, sampled);
    return inquiry->refusal->message ? NULL : g_steal_pointer(&all);
}

const char *odds_percent(double chance)
{
    const double rounding = 1e-9;
    double percent = chance * 100;
    if (percent < rounding)
        return "0%";
    if (percent < 0.05)
        return "<0.1%";
    if (percent >= 99.95 && percent < 100 - rounding)
        return ">99.9%";
    int tenths = (int)(percent * 10 + 0.5 + rounding);
    if (tenths % 10 && (tenths < 100 || tenths > 990))
        return text_format("%d.%d%%", tenths / 10, tenths % 10);
    return text_format("%d%%", (int)(percent + 0.5 + rounding));
}

double odds_rounded(double chance)
{
    const double scale = 1e12;
    return (double)(int64_t)(chance * scale + 0.5) / scale;
}
