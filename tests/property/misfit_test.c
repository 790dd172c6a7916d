/* Commands aimed at, or given by, those whom their rules least expect: foes, followers, NPCs, the
 * absent and the dead. Each is answered or refused. SEEDS=N tries more. */
#include "base/scratch.h"
#include "base/text.h"
#include "systems/systems.h"
#include "tests/support/improvise.h"

#include <string.h>

enum { TRIES = 150 };

static const char cast[] = "add Porter npc=yes follows=yes hp=5\n"
                           "add Hermit npc=yes\n"
                           "add Truant away=yes\n"
                           "add Corpse dead=yes\n"
                           "foe Brute from=none hp=20 shown=yes\n"
                           "foe Felled from=none hp=1\n"
                           "hp Felled -5\n"
                           "foe Fled from=none away=yes";

/* Ana and Bram are in every sample. */
static const char *const names[] = {
    "Porter", "Hermit", "Truant", "Corpse", "Brute", "Felled",         "Fled",
    "Ana",    "Bram",   "party",  "foes",   "Ana",   "Ana,Brute,Fled", "Bram,Hermit,Corpse"};

static const char *any_name(GRand *random)
{
    return names[g_rand_int_range(random, 0, G_N_ELEMENTS(names))];
}

static const char *misfit_line(GRand *random, const Session *session)
{
    g_autoptr(Invocation) invocation = improvise_command(random, session);
    for (guint i = 0; i < invocation->arguments->len; i++) {
        const Field *field = g_array_index(invocation->arguments, Argument, i).field;
        bool names_one = field->type == FIELD_WHO || field->type == FIELD_CHARACTER;
        if (names_one && g_rand_boolean(random))
            invocation_set(invocation, field->name, any_name(random));
    }
    return invocation_line(invocation, false);
}

static bool is_accepted(Session *session, const char *line)
{
    g_autoptr(Campaign) before = campaign_copy(session_campaign(session));
    g_autoptr(Reply) reply = session_run(session, &(Request){.line = line});
    const char *refusal = reply->refusal.message;
    if (reply->status == REPLY_FAILED || (refusal && strstr(refusal, "does not fit the rest")))
        fail_msg("%s\n    %s", line, refusal);
    if (refusal || reply->kind == COMMAND_TELLS)
        assert_same_records(before, session_campaign(session));
    return !refusal;
}

static void look_around(GRand *random, Session *session)
{
    is_accepted(session, text_format("forecast %s weeks=1", any_name(random)));
    is_accepted(session, text_format("show %s", any_name(random)));
    is_accepted(session, text_format("export handout %s -", any_name(random)));
    is_accepted(session, text_format("log 3 who=%s", any_name(random)));
}

static void amend_a_late_entry(GRand *random, Session *session)
{
    g_autoptr(GPtrArray) entries = session_log(session, &(LogQuery){.last = 8}, NULL);
    const Entry *entry = entries->pdata[g_rand_int_range(random, 0, (int)entries->len)];
    is_accepted(session, text_format("amend %d %s", (int)entry->id, misfit_line(random, session)));
}

static void play_with_misfits(const System *system, int seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(Session) session = improvise_sample(system, seed);
    int foreseen = 0;
    int played = 0;
    play_script(session, cast, ROLL_FREELY);
    for (int i = 0; i < TRIES; i++) {
        g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
        const char *line = misfit_line(random, session);
        if (!g_regex_match_simple("^(advance|round|rest)\\b", line, 0, 0)) /* these take seconds */
            foreseen += is_accepted(session, text_format("odds %s", line));
        played += is_accepted(session, line);
        if (i % 10 == 0) {
            look_around(random, session);
            amend_a_late_entry(random, session);
        }
    }
    assert_true(foreseen > 5 && played > 20);
    assert_true(is_accepted(session, "export recap -"));
    g_autofree char *view = play_players_view(session);
    assert_non_null(strstr(view, system->name));
}

static void each_is_answered_or_refused(void **state G_GNUC_UNUSED)
{
    int seeds = g_getenv("SEEDS") ? (int)g_ascii_strtoll(g_getenv("SEEDS"), NULL, 10) : 1;
    for (int seed = 1; seed <= seeds; seed++)
        for (const System *const *system = systems; *system; system++)
            play_with_misfits(*system, seed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_is_answered_or_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
