/* What must hold of any play, in every system. SEEDS=N tries more stories than the usual few. */
#include "base/text.h"
#include "engine/dice/given.h"
#include "engine/model/order.h"
#include "systems/systems.h"
#include "tests/support/improvise.h"

#include <string.h>

typedef void (*Property)(const System *system, Session *session, GRand *random);

/* Checks a property on each system's sample, played on at random. */
static void for_all_stories(Property property, int tries)
{
    int seeds = g_getenv("SEEDS") ? (int)g_ascii_strtoll(g_getenv("SEEDS"), NULL, 10) : 4;
    for (const System *const *system = systems; *system; system++) {
        for (int seed = 1; seed <= seeds; seed++) {
            g_autoptr(GRand) random = g_rand_new_with_seed(seed);
            g_autoptr(Session) session = improvise_sample(*system, seed);
            assert_true(improvise(random, session, tries) >= tries / 4);
            property(*system, session, random);
        }
    }
}

static Session *replay(const System *system, Session *session, int64_t seed)
{
    g_autofree char *script = play_logged_script(session);
    Session *copy = play_new(system, seed);
    play_script(copy, script, ROLL_STRICTLY);
    return copy;
}

static void end_any_fight(Session *session)
{
    if (combat_is_on(session_campaign(session)))
        play(session, "combat end");
}

static void undoing_restores(const System *system G_GNUC_UNUSED, Session *session, GRand *random)
{
    g_autoptr(Campaign) before = campaign_copy(session_campaign(session));
    int steps = improvise(random, session, 150);
    g_autoptr(Campaign) after = campaign_copy(session_campaign(session));

    play(session, text_format("undo %d", steps));
    assert_same_records(before, session_campaign(session));
    play(session, text_format("redo %d", steps));
    assert_same_records(after, session_campaign(session));
}

static void undoing_everything_restores_the_start(void **state G_GNUC_UNUSED)
{
    for_all_stories(undoing_restores, 0);
}

static void comes_back(const System *system, Session *session, GRand *random G_GNUC_UNUSED)
{
    g_autoptr(Session) replayed = replay(system, session, 99);
    g_auto(Reopened) reopened = play_reopen(session, FOR_GM);
    assert_same_state(session, replayed);
    assert_same_records(session_campaign(session), session_campaign(reopened.session));
}

static void the_log_and_the_file_rebuild_the_campaign(void **state G_GNUC_UNUSED)
{
    for_all_stories(comes_back, 200);
}

static void long_equals_short(const System *system, Session *session, GRand *random)
{
    end_any_fight(session);
    g_autoptr(Session) at_once = replay(system, session, 99);
    g_autoptr(GArray) rolls = g_array_new(FALSE, FALSE, sizeof(Roll));
    for (int i = 0; i < 30; i++) {
        const char *length = text_format("%d%c", g_rand_int_range(random, 1, 10), "rmhd"[i % 4]);
        g_autoptr(Reply) reply = play_for_reply(session, text_format("advance %s", length));
        g_array_append_vals(rolls, reply->rolls->data, reply->rolls->len);
    }
    Seconds passed =
        session_campaign(session)->clock->elapsed - session_campaign(at_once)->clock->elapsed;
    const char *given = given_text(rolls, 0);
    g_autofree char *line = g_strdup_printf("advance %dr%s%s", (int)(passed / system->round),
                                            *given ? " rolled " : "", given);
    play_script(at_once, line, ROLL_STRICTLY);
    assert_same_state(session, at_once);
}

static void one_long_advance_equals_many_short_ones(void **state G_GNUC_UNUSED)
{
    for_all_stories(long_equals_short, 100);
}

static void rounds_equal_turns(const System *system, Session *session, GRand *random)
{
    end_any_fight(session);
    play(session, "combat Wight=14 Rat=3 roll");
    improvise(random, session, 15);
    if (!combat_is_on(session_campaign(session)))
        play(session, "combat Wight=14");

    g_autoptr(Session) at_once = replay(system, session, 99);
    g_autoptr(GArray) rolls = g_array_new(FALSE, FALSE, sizeof(Roll));
    int last = session_campaign(session)->clock->round + 12;
    while (session_campaign(session)->clock->round < last) {
        g_autoptr(Reply) reply = play_for_reply(session, "next");
        g_array_append_vals(rolls, reply->rolls->data, reply->rolls->len);
    }
    const char *given = given_text(rolls, 0);
    play_script(at_once, text_format("round 12%s%s", *given ? " rolled " : "", given),
                ROLL_STRICTLY);
    assert_same_state(session, at_once);
}

static void many_rounds_equal_their_turns_one_by_one(void **state G_GNUC_UNUSED)
{
    for_all_stories(rounds_equal_turns, 60);
}

static void parses_back(const System *system, Session *session, GRand *random)
{
    int checked = 0;
    for (int i = 0; i < 300; i++) {
        g_autoptr(Invocation) made = improvise_command(random, session);
        const char *typed = invocation_line(made, true);
        g_auto(Refusal) refusal = {0};
        g_autoptr(Invocation) first =
            invocation_parse(session_commands(session), session_campaign(session), typed, &refusal);
        if (!first)
            continue;
        const char *written = invocation_line(first, true);
        g_autoptr(Invocation) second =
            invocation_read(session_commands(session), system, written, &refusal);
        assert_non_null(second);
        assert_ptr_equal(first->command, second->command);
        for (guint j = 0; j < first->arguments->len; j++)
            if (g_strcmp0(g_array_index(first->arguments, Argument, j).text,
                          g_array_index(second->arguments, Argument, j).text) != 0)
                fail_msg("%s reads back differently", written);
        checked++;
    }
    assert_true(checked > 100);
}

static void a_written_command_parses_back_to_itself(void **state G_GNUC_UNUSED)
{
    for_all_stories(parses_back, 40);
}

/* Answers one question of each reply, picked at random, with the die that the program would roll.
 */
static void answer_in_any_order(Session *session, const char *line, GRand *random)
{
    g_autoptr(GArray) answers = g_array_new(FALSE, FALSE, sizeof(Answer));
    for (;;) {
        g_autoptr(Reply) reply =
            session_run(session, &(Request){line, ROLL_ASKING, .answers = answers});
        if (reply->status != REPLY_ASKING)
            return;
        int picked = g_rand_int_range(random, 0, (int)reply->questions->len);
        const Roll *roll = &g_array_index(reply->questions, Question, picked).roll;
        Answer answer = {roll->key, roll->thrown};
        g_array_append_val(answers, answer);
    }
}

static void asking_equals_rolling(const System *system, Session *session, GRand *random)
{
    g_autoptr(Session) rolled = replay(system, session, 7);
    g_autoptr(Session) asked = replay(system, session, 7);
    for (int i = 0; i < 80; i++) {
        g_autoptr(Invocation) invocation = improvise_command(random, rolled);
        const char *line = invocation_line(invocation, false);
        reply_free(session_run(rolled, &(Request){.line = line}));
        answer_in_any_order(asked, line, random);
        assert_same_records(session_campaign(rolled), session_campaign(asked));
    }
}

static void no_answer_disturbs_another_die(void **state G_GNUC_UNUSED)
{
    for_all_stories(asking_equals_rolling, 20);
}

static void amending_to_the_same(const System *system, Session *session, GRand *random)
{
    g_autoptr(Session) untouched = replay(system, session, 99);
    g_autoptr(Campaign) before = campaign_copy(session_campaign(session));
    g_autoptr(GPtrArray) entries = session_log(session, &(LogQuery){0}, NULL);
    const Entry *entry = g_ptr_array_index(entries, g_rand_int_range(random, 0, (int)entries->len));

    play_script(session, text_format("amend %d %s", (int)entry->id, entry->script), ROLL_STRICTLY);
    assert_same_state(session, untouched);
    play(session, "undo");
    assert_same_records(before, session_campaign(session));
}

static void amending_an_entry_to_itself_changes_nothing(void **state G_GNUC_UNUSED)
{
    for_all_stories(amending_to_the_same, 80);
}

static bool is_about_only(const Invocation *invocation, const char *name)
{
    static const char *const reach_others[] = {"remove", "advance", "aura", "ability", NULL};
    for (guint i = 0; i < invocation->arguments->len; i++) {
        const Argument *argument = &g_array_index(invocation->arguments, Argument, i);
        if (argument->field->type == FIELD_CHARACTER && argument->text &&
            !g_str_equal(argument->text, name))
            return false;
    }
    return command_who(invocation->command) && invocation->command->keys != KEYS_CHARACTER &&
           !g_strv_contains(reach_others, invocation->command->verb);
}

/* Does anything at all to an NPC, and leaves notes, reminders and prepared commands. */
static void add_secrets(Session *session, GRand *random, bool reminds)
{
    g_autoptr(Invocation) invocation = improvise_command(random, session);
    if (is_about_only(invocation, "Stranger")) {
        invocation_set(invocation, "who", "Stranger");
        const char *line = invocation_line(invocation, false);
        reply_free(session_run(session, &(Request){.line = line}));
    }
    if (reminds)
        play(session,
             text_format("remind %dh the stranger strikes", g_rand_int_range(random, 1, 99)));
    play(session, "note it was the verger\tall along");
    play(session, "prepare ambush effect WHO surprised");
    play(session, "roll 3d6");
}

static void secrets_do_not_show(const System *system, Session *session, GRand *random)
{
    g_autoptr(GPtrArray) entries = session_log(session, &(LogQuery){0}, NULL);
    g_autoptr(Session) secretive = play_new(system, 5);
    g_autofree char *script = play_logged_script(session);
    bool pauses = strstr(script, "pause=yes"); /* at any reminder, and so the clock would differ */
    play(secretive, "add Stranger npc=yes notes=\"is the killer\"");
    for (guint i = 0; i < entries->len; i++) {
        play(secretive, ((Entry *)g_ptr_array_index(entries, i))->script);
        add_secrets(secretive, random, !pauses);
    }
    g_autofree char *plain_view = play_players_view(session);
    g_autofree char *secretive_view = play_players_view(secretive);
    assert_same_text(plain_view, secretive_view);
    assert_null(strstr(secretive_view, "DC"));
    assert_non_null(strstr(secretive_view, "joins the party"));
}

static void campaigns_that_differ_only_in_secrets_look_the_same(void **state G_GNUC_UNUSED)
{
    for_all_stories(secrets_do_not_show, 60);
}

/* Each is told to the players at first, is made secret some commands later, and ends later still.
 */
static void late_secrets_stay_hidden(const System *system, Session *session, GRand *random)
{
    static const char *const secrets[][3] = {
        {"add Zebulon", "edit Zebulon npc=yes", "remove Zebulon"},
        {"foe Zebulon from=none shown=yes count=3", "edit Zebulon shown=no", "remove Zebulon"},
        {"insanity Bearer phobia Zebulon", "adjust Bearer phobia secret=yes", "cure Bearer phobia"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(secrets) - (system == systems[0] ? 0 : 1); i++) {
        play(session, text_format("add \"Bearer %d\"", (int)i));
        for (int stage = 0; stage < 3; stage++) {
            g_autoptr(GString) line = g_string_new(secrets[i][stage]);
            g_string_replace(line, "Bearer", text_format("\"Bearer %d\"", (int)i), 1);
            play(session, line->str);
            play(session, text_format("round %d", g_rand_int_range(random, 1, 4)));
            g_autofree char *view = play_players_view(session);
            g_autofree char *recap = play_json(session, "export recap -");
            assert_int_equal(strstr(text_lower(view), "zebulon") != NULL, stage == 0);
            assert_true(stage == 0 || !strstr(text_lower(recap), "zebulon"));
        }
    }
}

static void a_secret_made_late_stays_one_after_it_ends(void **state G_GNUC_UNUSED)
{
    for_all_stories(late_secrets_stay_hidden, 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undoing_everything_restores_the_start),
        cmocka_unit_test(the_log_and_the_file_rebuild_the_campaign),
        cmocka_unit_test(one_long_advance_equals_many_short_ones),
        cmocka_unit_test(many_rounds_equal_their_turns_one_by_one),
        cmocka_unit_test(a_written_command_parses_back_to_itself),
        cmocka_unit_test(no_answer_disturbs_another_die),
        cmocka_unit_test(amending_an_entry_to_itself_changes_nothing),
        cmocka_unit_test(campaigns_that_differ_only_in_secrets_look_the_same),
        cmocka_unit_test(a_secret_made_late_stays_one_after_it_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
