#include "engine/dice/roller.h"

#include "engine/dice/branches.h"
#include "engine/dice/given.h"
#include "engine/model/secrets.h"

/* One of the system's chances has come about for a character. */
typedef struct Noted {
    Id who;
    int chance;
} Noted;

Roller *roller_new(const DiceSource *source)
{
    Roller *roller = g_new0(Roller, 1);
    roller->source = *source;
    roller->rolls = g_array_new(FALSE, FALSE, sizeof(Roll));
    roller->questions = g_array_new(FALSE, FALSE, sizeof(Question));
    roller->noted = g_array_new(FALSE, FALSE, sizeof(Noted));
    given_start(roller);
    return roller;
}

void roller_free(Roller *roller)
{
    g_hash_table_unref(roller->piles);
    g_ptr_array_unref(roller->strays);
    g_array_unref(roller->rolls);
    g_array_unref(roller->questions);
    g_array_unref(roller->noted);
    g_free(roller);
}

const GArray *run_rolls(const Run *run)
{
    return run->roller->rolls;
}

const GArray *run_questions(const Run *run)
{
    return run->roller->questions;
}

bool run_asks(const Run *run)
{
    return run->roller->questions->len > 0;
}

int need_grade(const Need *need, int value)
{
    return need->grade ? need->grade(need->context, value) : 0;
}

/* A hash of all that names the roll, so that no answer disturbs another die. */
static int generate(const Run *run, const Need *need, const RollKey *key)
{
    const Counters *counters = &run->campaign->counters;
    const uint64_t parts[] = {
        counters->serial,      key->part,       key->who,
        g_str_hash(key->name), key->occurrence, need->review ? run->roller->source.rerolls : 0,
    };
    uint64_t hash = counters->seed;
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        hash = dice_mix(hash, parts[i]);

    int value = dice_term_throw(&need->term, hash);
    for (uint64_t attempt = 1; need_grade(need, value) == GRADE_NEVER; attempt++)
        value = dice_term_throw(&need->term, dice_mix(hash, attempt));
    return value;
}

/* Says why `thrown` cannot be this roll, or returns NULL. */
static const char *misfit(const Need *need, Throw *thrown)
{
    const char *fault = NULL;
    if (!thrown->entry || !need->fit_entry)
        fault = throw_misfit(&need->term, need->check, thrown);
    if (fault && need->figure)
        return text_format("give a number from 1 to %d", need->term.sides);
    return !fault && need->fit_entry ? need->fit_entry(need->context, thrown) : fault;
}

/* Takes the roll from the line or an answer. An answer stands in the place of a given roll. */
static bool take_given(Run *run, const Need *need, Roll *roll)
{
    const Given *given = given_take(run, &roll->key);
    const Throw *thrown = answers_find(run->roller->source.answers, &roll->key);
    if (!thrown && given && !given->open)
        thrown = &given->thrown;
    if (!thrown)
        return false;

    roll->thrown = *thrown;
    const char *fault = misfit(need, &roll->thrown);
    if (fault && !run->roller->source.lenient)
        refusal_at(&run->refusal, given ? given->start : 0, given ? given->end : 0,
                   text_format("%s cannot be %s: %s", given_label(roll->who, need->name),
                               text_excerpt(throw_text(thrown)), fault));
    return !fault;
}

static const Character *thrower(const Need *need)
{
    return need->check && need->check->helper ? need->check->helper : need->who;
}

static bool is_for_player(const Need *need)
{
    const Character *who = thrower(need);
    return need->in_hand && !need->secret && who && party_includes(who) && !who->npc;
}

static bool is_asked(const Run *run, const Need *need)
{
    DiceMode mode = run->campaign->settings->dice;
    if (run->roller->source.mode != ROLL_ASKING || need->unseen || run_refused(run))
        return false;
    if (need->figure)
        return true;
    if (mode == DICE_AUTO || run->matter.pace == PACE_DOWNTIME)
        return false;
    return mode == DICE_ASK || need->review || is_for_player(need);
}

static QuestionKind question_kind(const Run *run, const Need *need)
{
    if (need->check)
        return QUESTION_CHECK;
    if (need->figure)
        return QUESTION_FIGURE;
    bool gm_rolls = run->campaign->settings->dice == DICE_PLAYERS && !is_for_player(need);
    return gm_rolls ? QUESTION_REVIEW : QUESTION_DICE;
}

/* The players' view shows the campaign as it was before the command. One whom it does not show is
 * played by the GM, who knows all. */
static int known_bonus(const Run *run, const Need *need)
{
    const Check *check = need->check;
    if (check->kind == CHECK_UNDER)
        return 0;
    if (!check->known_bonus || check->outsider)
        return check->bonus;
    g_autoptr(Campaign) seen = secrets_remove(run->before, 0);
    const Character *who = campaign_character(seen, thrower(need)->record.id);
    return who && !who->npc ? check->known_bonus(seen, who, check->stat)
                            : check->known_bonus(run->campaign, thrower(need), check->stat);
}

static const char *dice_title(const Run *run, const char *name)
{
    const Rules *rules = run->campaign->rules;
    const cJSON *titles = rules_section(rules, "roll titles");
    const char *title =
        json_text(titles, text_format("%s %s", run->invocation->command->verb, name));
    title = title ? title : json_text(titles, name);
    return title ? text_intern(rules_fill(rules, title)) : NULL;
}

/* Only a character's first open roll is asked, since the need for later ones depends on it. But a
 * week's checks are all made, whatever comes of the others, and so share a sheet. */
static void ask(Run *run, const Need *need, const Roll *roll)
{
    GArray *questions = run->roller->questions;
    guint place = questions->len;
    while (place > 0 && g_array_index(questions, Question, place - 1).roll.key.who > roll->key.who)
        place--;
    const Question *last = place ? &g_array_index(questions, Question, place - 1) : NULL;
    bool follows = last && last->roll.key.who == roll->key.who;
    bool shares = run->matter.pace == PACE_WEEKLY && need->check && !need->check->contingent;
    if (follows && !(shares && last->kind == QUESTION_CHECK))
        return;

    if (!questions->len)
        run->roller->first_asked_at = run->campaign->clock->elapsed;
    Question question = {
        .kind = question_kind(run, need),
        .roll = *roll,
        .for_player = is_for_player(need),
        .provisional = follows,
        .table = need->table,
        .at = run->campaign->clock->elapsed,
        .told = run->events->len,
    };
    if (question.kind == QUESTION_DICE)
        question.title = dice_title(run, need->name);
    if (need->check) {
        question.check = *need->check;
        question.known_bonus = known_bonus(run, need);
    }
    g_array_insert_val(questions, place, question);
}

static void roll_or_ask(Run *run, const Need *need, Roll *roll)
{
    roll->thrown = (Throw){.value = generate(run, need, &roll->key)};
    roll->origin = is_asked(run, need) ? ORIGIN_OPEN : ORIGIN_GENERATED;
    if (roll->origin == ORIGIN_OPEN) {
        ask(run, need, roll);
    } else if (need->figure) {
        refuse(run, "%s's %s is needed; set it with edit %s %s=N", need->who->name, need->name,
               word_quote_name(need->who->name), need->name);
    } else if (run->roller->source.mode == ROLL_STRICTLY && !need->unseen) {
        given_refuse_strangers(run, need->name);
        refuse(run, "the roll %s (%s) is needed; give it after rolled",
               given_label(roll->who, need->name), dice_term_text(&need->term));
    }
}

/* Her name as the line would have to give it, which is before the line renames her. */
static const char *name_on_line(const Run *run, const Character *who)
{
    const Character *before = campaign_character(run->before, who->record.id);
    return before ? before->name : who->name;
}

Throw roller_take(Run *run, const Need *need)
{
    Roller *roller = run->roller;
    Roll roll = {
        .key = {.part = roller->source.part, .name = need->name},
        .term = need->term,
        .origin = ORIGIN_GIVEN,
    };
    if (need->who) {
        roll.key.who = need->who->record.id;
        roll.who = name_on_line(run, need->who);
    }
    roll.key.occurrence = given_count(run, &roll.key);
    if (roller->branches && !need->figure)
        roll.thrown.value = branches_take(roller->branches, need, &roll.key);
    else if (!take_given(run, need, &roll))
        roll_or_ask(run, need, &roll);

    if (roller->rolls->len < RUN_WORK_MAX)
        g_array_append_val(roller->rolls, roll);
    else
        refuse_overwork(run, "rolls");
    return roll.thrown;
}

bool roller_halts(const Run *run, Seconds at)
{
    const Roller *roller = run->roller;
    Seconds sheet_covers = run_is_downtime(run) ? WEEK : 0;
    return run_refused(run) ||
           (roller->questions->len && at >= roller->first_asked_at + sheet_covers);
}

void roller_show_review(Run *run, guint first, const char *result)
{
    const GArray *rolls = run->roller->rolls;
    EACH_ITEM (Question, question, run->roller->questions) {
        for (guint j = first; j < rolls->len && question->kind == QUESTION_REVIEW; j++) {
            if (!roll_key_equal(&question->roll.key, &g_array_index(rolls, Roll, j).key))
                continue;
            question->result = result;
            if (j + 1 < rolls->len)
                question->follow_up = g_array_index(rolls, Roll, j + 1);
        }
    }
}

void odds_note(Run *run, const Character *who, const char *name)
{
    const Chance *chances = run->campaign->system->chances;
    for (int i = 0; chances[i].name; i++)
        if (g_str_equal(chances[i].name, name))
            ARRAY_ADD(run->roller->noted, Noted, who->record.id, i);
}

unsigned odds_noted(const Run *run, Id who)
{
    unsigned bits = 0;
    EACH_ITEM (const Noted, noted, run->roller->noted)
        bits |= noted->who == who ? 1U << noted->chance : 0;
    return bits;
}
