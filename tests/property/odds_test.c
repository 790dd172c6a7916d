/* The odds agree with the real command: with every way that its dice can fall where those are few,
 * and else with many seeded runs. */
#include "base/scratch.h"
#include "engine/dice/branches.h"
#include "engine/play/odds.h"
#include "engine/play/play.h"
#include "systems/systems.h"
#include "tests/support/improvise.h"

#include <math.h>

enum { RUNS = 1000, LISTED_MAX = 2500 };

/* `spread` is 1 for exact odds, and more where they are sampled too. */
static void assert_close(const char *line, const char *what, double chance, double seen,
                         double spread)
{
    double allowed = spread * (4.5 * sqrt(chance * fabs(1 - chance) / RUNS) + 2.0 / RUNS) + 1e-9;
    if (fabs(seen - chance) > allowed)
        fail_msg("%s: %s has odds of %g, but comes about %g of the time", line, what, chance, seen);
}

/* The command, played as a session plays it, with the dice of another seed. */
static Run *play_seeded(const Session *session, const char *line, int seed, const GArray *answers)
{
    Run *run = run_new(session_campaign(session), session_commands(session),
                       &(DiceSource){.answers = answers});
    run->campaign->counters.seed = seed;
    run_play(run, line);
    return run;
}

static GArray *odds_for(const Session *session, const char *line)
{
    g_auto(Refusal) refusal = {0};
    const Campaign *campaign = session_campaign(session);
    const GPtrArray *commands = session_commands(session);
    g_autoptr(Invocation) invocation = invocation_parse(commands, campaign, line, &refusal);
    g_autoptr(GPtrArray) list = g_ptr_array_new();
    g_ptr_array_add(list, invocation);
    Inquiry inquiry = {.commands = commands, .refusal = &refusal};
    return invocation ? odds_of(&inquiry, campaign, list) : NULL;
}

/* How often each thing has come about, by "ID name". */
typedef struct Tally {
    const Session *session;
    const char *line;
    const GArray *odds;
    GHashTable *seen;
    int runs;
} Tally;

static double *tally_at(Tally *tally, const Odds *odds, const char *what)
{
    char *key = g_strdup_printf("%s: %s", odds->name, what);
    double *seen = g_hash_table_lookup(tally->seen, key);
    if (seen)
        g_free(key);
    else
        g_hash_table_insert(tally->seen, key, seen = g_new0(double, 1));
    return seen;
}

static const char *ending_of(const Campaign *campaign, Id id)
{
    const Character *who = campaign_character(campaign, id);
    if (!who || who->dead)
        return who ? "Dead" : "Gone";
    if (character_is_down(who))
        return "Down";
    return who->foe ? "Standing" : campaign->system->ending(campaign, who).name;
}

static void tally_run(Tally *tally, const Run *run, double weight)
{
    const System *system = run->campaign->system;
    assert_null(run->refusal.message);
    for (guint i = 0; i < tally->odds->len; i++) {
        const Odds *odds = &g_array_index(tally->odds, Odds, i);
        *tally_at(tally, odds, ending_of(run->campaign, odds->who)) += weight;
        for (int j = 0; system->chances[j].name; j++)
            if (odds_noted(run, odds->who) & 1U << j)
                *tally_at(tally, odds, system->chances[j].name) += weight;
    }
}

/* Gives the first roll that `answers` lacks each of its values in turn. Gives up, by returning
 * false, when that takes too many runs or a value is veiled. */
static bool tally_every_way(Tally *tally, GArray *answers, double weight)
{
    g_autoptr(Run) run = play_seeded(tally->session, tally->line, 0, answers);
    if (++tally->runs > LISTED_MAX || (run_refused(run) && answers->len))
        return false;
    guint next = answers->len;
    if (next == run_rolls(run)->len) {
        tally_run(tally, run, weight);
        return true;
    }
    const Roll *roll = &g_array_index(run_rolls(run), Roll, next);
    g_autoptr(GArray) chances = dice_term_chances(&roll->term);
    for (guint i = 0; chances && i < chances->len; i++) {
        Answer answer = {roll->key, {.value = dice_term_lowest(&roll->term) + (int)i}};
        g_array_append_val(g_array_set_size(answers, next), answer);
        if (!tally_every_way(tally, answers, weight * g_array_index(chances, double, i)))
            return false;
    }
    return chances;
}

/* Returns whether the odds were compared with every way that the dice can fall. */
static bool check_odds(const Session *session, const char *line, const GArray *all)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GArray) answers = g_array_new(FALSE, FALSE, sizeof(Answer));
    Tally tally = {.session = session, .line = line, .odds = all, .seen = seen};
    bool listed = tally_every_way(&tally, answers, 1);
    if (!listed)
        g_hash_table_remove_all(seen);
    for (int seed = 0; seed < RUNS && !listed; seed++) {
        g_autoptr(Run) run = play_seeded(session, line, seed, NULL);
        tally_run(&tally, run, 1.0 / RUNS);
    }

    const Chance *chances = session_campaign(session)->system->chances;
    for (guint each = 0; each < all->len; each++) {
        const Odds *odds = &g_array_index(all, Odds, each);
        double spread = !listed + (odds->sampled ? sqrt((double)RUNS / odds->runs) : 0);
        double foreseen = 0;
        for (guint i = 0; i < odds->endings->len; i++) {
            const Ending *ending = &g_array_index(odds->endings, Ending, i);
            double its = *tally_at(&tally, odds, ending->name);
            assert_close(line, ending->name, ending->chance, its, spread);
            foreseen += its;
        }
        assert_close(line, "one of the endings", 1, foreseen, odds->sampled ? spread : 0);
        for (int i = 0; chances[i].name; i++)
            assert_close(line, chances[i].name, odds->chances[i],
                         *tally_at(&tally, odds, chances[i].name), spread);
    }
    return listed;
}

static bool is_short(const Session *session, const char *line)
{
    g_autoptr(Run) run = play_seeded(session, line, 0, NULL);
    return run_rolls(run)->len + run->matter.number < 20;
}

static void every_kind_of_command_goes_as_its_odds_say(void **state G_GNUC_UNUSED)
{
    enum { TRIES = 50 };
    for (const System *const *system = systems; *system; system++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(1);
        g_autoptr(Session) session = improvise_sample(*system, 1);
        int listed = 0;
        for (int i = 0; i < TRIES; i++) {
            g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
            improvise(random, session, 1);
            g_autoptr(Invocation) invocation = improvise_command(random, session);
            const char *line = invocation_line(invocation, false);
            g_autoptr(GArray) all = odds_can_be_had(invocation) && is_short(session, line)
                                        ? odds_for(session, line)
                                        : NULL;
            if (!all)
                continue;
            listed += check_odds(session, line, all);
            for (guint j = 0; j < all->len && invocation->command->exposure; j++)
                if (g_array_index(all, Odds, j).sampled)
                    fail_msg("%s: an exposure's odds are sampled", line);
        }
        assert_true(listed > 10);
    }
}

/* Each is a system, a script, and a command in which a roll matters that usually does not. */
static void a_roll_is_found_to_matter_wherever_it_does(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][3] = {
        {"dread", "add Ana wis=30\ndread Ana set stage=3 period=3d", "advance 1d6d"},
        {"dread", "add Ana\ndread Ana set stage=1 period=7r", "advance (1d4+1d4-1d4)r"},
        {"dread", "add Ana\ndread Ana set stage=1 period=63r", "advance 1d100r"},
        {"dread", "add Ana\ninsanity Ana psychosis dc=5\nadd Bram", "diagnose Ana by=Bram"},
        {"madness", "add Ana\nadd Bram\nmadden Bram paranoia", "surgery party by=Ana"},
        {"distress", "add Ana pow=50", "stress Ana 2d4+1d6"},
        {"corruption", "add Ana", "insanity Ana 2d6"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Session) session = play_new(system_find(cases[i][0]), 1);
        play_script(session, cases[i][1], ROLL_FREELY);
        g_autoptr(GArray) all = odds_for(session, cases[i][2]);
        assert_false(g_array_index(all, Odds, 0).sampled);
        check_odds(session, cases[i][2], all);
    }
}

static int insanity_dcs(const Campaign *campaign, const Character *who)
{
    g_autoptr(GArray) measures = measures_of(campaign, who);
    int total = 0;
    for (guint i = 1; i < measures->len; i++)
        total += g_array_index(measures, Measure, i).value;
    return total;
}

static bool rolled(const Run *run, const char *name)
{
    for (guint i = 0; i < run_rolls(run)->len; i++)
        if (g_str_equal(g_array_index(run_rolls(run), Roll, i).key.name, name))
            return true;
    return false;
}

static void dread_insanity_fainting_and_death_come_as_often_as_said(void **state G_GNUC_UNUSED)
{
    const char *line = "confusion Ana dc=19 for=1d4r";
    g_autoptr(Session) session = play_new(system_find("dread"), 1);
    play_script(session,
                "add Ana wis=14 con=8 will=12 fort=4\ninsanity Ana fragmentation\n"
                "dread Ana set stage=7 period=1h",
                ROLL_STRICTLY);
    const Campaign *before = session_campaign(session);
    int seen[4] = {0};
    for (int seed = 0; seed < RUNS; seed++) {
        g_autoptr(Run) run = play_seeded(session, line, seed, NULL);
        const Character *ana = party_named(run->campaign, "Ana");
        seen[0] += rolled(run, "duration");
        seen[1] +=
            insanity_dcs(run->campaign, ana) > insanity_dcs(before, party_named(before, "Ana"));
        seen[2] += rolled(run, "fort");
        seen[3] += ana->dead;
    }
    g_autoptr(GArray) all = odds_for(session, line);
    const Odds *odds = &g_array_index(all, Odds, 0);
    assert_false(odds->sampled);
    for (int i = 0; i < 4; i++) {
        assert_true(odds->chances[i] > 0.02);
        assert_close(line, before->system->chances[i].name, odds->chances[i],
                     (double)seen[i] / RUNS, 1);
    }
}

/* Each target is played on a copy that lacks the others, which no rule may trip over. */
static void any_command_for_the_party_has_odds_or_is_refused(void **state G_GNUC_UNUSED)
{
    enum { TRIES = 150 };
    for (const System *const *system = systems; *system; system++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(1);
        g_autoptr(Session) session = improvise_sample(*system, 1);
        int answered = 0;
        for (int i = 0; i < TRIES; i++) {
            improvise(random, session, 1);
            g_autoptr(Invocation) invocation = improvise_command(random, session);
            if (!command_who(invocation->command) || invocation->command->exposure)
                continue;
            invocation_set(invocation, "who", "party");
            const char *command = invocation_line(invocation, false);
            g_autofree char *line = g_strconcat("odds ", command, NULL);
            g_autoptr(Reply) reply = session_run(session, &(Request){.line = line});
            assert_true(reply->status == REPLY_DONE || reply->status == REPLY_REFUSED);
            answered += reply->status == REPLY_DONE;
        }
        assert_true(answered > 10);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_command_goes_as_its_odds_say),
        cmocka_unit_test(a_roll_is_found_to_matter_wherever_it_does),
        cmocka_unit_test(dread_insanity_fainting_and_death_come_as_often_as_said),
        cmocka_unit_test(any_command_for_the_party_has_odds_or_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
