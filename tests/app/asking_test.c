/* Which rolls the screen is asked for, and how answers come back. */
#include "app/asking.h"
#include "base/scratch.h"
#include "systems/systems.h"
#include "tests/support/play.h"

typedef struct Table {
    Session *session;
    GArray *answers; /* to the sheet that is on top */
    Reply *reply;
} Table;

static int sit_down(void **state)
{
    Table *table = *state = g_new0(Table, 1);
    table->session = play_new(system_find("dread"), 1);
    table->answers = g_array_new(FALSE, FALSE, sizeof(Answer));
    play_script(table->session, "add Ana\nadd Bram\nadd Cy away=yes\nadd Guard npc=yes",
                ROLL_STRICTLY);
    return 0;
}

static int get_up(void **state)
{
    Table *table = *state;
    session_close(table->session);
    g_array_unref(table->answers);
    reply_free(table->reply);
    g_free(table);
    return 0;
}

static const Question *question(const Table *table, guint index)
{
    return &g_array_index(table->reply->questions, Question, index);
}

/* Returns the sheet, as "Ana.will Bram.will", or "done". */
static const char *take(Table *table, Reply *reply)
{
    reply_free(table->reply);
    table->reply = reply;
    g_array_set_size(table->answers, 0);
    if (reply->status != REPLY_ASKING)
        return reply->status == REPLY_DONE ? "done" : reply->refusal.message;
    g_autoptr(GString) sheet = g_string_new(NULL);
    for (guint i = 0; i < reply->questions->len; i++)
        g_string_append_printf(sheet, "%s%s.%s", i ? " " : "", question(table, i)->roll.who,
                               question(table, i)->roll.key.name);
    return text_intern(sheet->str);
}

static const char *ask(Table *table, const char *line)
{
    return take(table, session_run(table->session, &(Request){line, .mode = ROLL_ASKING}));
}

static const char *send(Table *table)
{
    return take(table, asking_answer(table->session, table->answers, ROLL_ASKING));
}

static void answer(Table *table, guint index, const char *text)
{
    Answer given = {.key = question(table, index)->roll.key};
    assert_true(throw_parse(text, &given.thrown));
    g_array_append_val(table->answers, given);
}

static const char *last_logged(const Table *table)
{
    g_autoptr(GPtrArray) entries = session_log(table->session, &(LogQuery){.last = 1}, NULL);
    return text_intern(((Entry *)g_ptr_array_index(entries, 0))->script);
}

static void only_present_players_are_asked_and_nothing_is_saved_meanwhile(void **state)
{
    Table *table = *state;
    assert_string_equal(ask(table, "fear Guard,Cy,Bram,Ana dc=2 for=1d4"), "Ana.will Bram.will");
    assert_string_equal(last_logged(table), "add Guard npc=yes");
    assert_int_equal(check_needs(&question(table, 0)->check), 2);
}

static void follow_ups_come_on_the_next_sheet_and_an_insanity_is_reviewed(void **state)
{
    Table *table = *state;
    ask(table, "fear party dc=18 for=3");
    answer(table, 0, "2");
    answer(table, 1, "10+8");
    assert_string_equal(send(table), "Ana.resist");
    answer(table, 0, "2");
    assert_string_equal(send(table), "Ana.insanity");
    assert_int_equal(question(table, 0)->kind, QUESTION_REVIEW);

    answer(table, 0, "phobia");
    assert_string_equal(send(table), "Ana.phobia");
    assert_true(g_str_has_prefix(question(table, 0)->result, "phobia: "));
    answer(table, 0, "fire");
    assert_string_equal(send(table), "done");
    assert_string_equal(last_logged(table), "fear party dc=18 for=3 rolled Ana.will=2 Ana.resist=2 "
                                            "Ana.insanity=phobia Ana.phobia=fire Bram.will=10+8");
}

static void a_review_can_be_rolled_again(void **state)
{
    Table *table = *state;
    g_autoptr(GHashTable) results = g_hash_table_new(g_str_hash, g_str_equal);
    ask(table, "insanity Guard");
    for (int i = 0; i < 30; i++) {
        take(table, asking_roll_again(table->session));
        assert_null(asking_sheet(table->session)->below);
        const Question *review = question(table, 0);
        g_hash_table_add(results, (char *)text_intern(review->result));
        if (g_str_has_prefix(review->result, "phobia"))
            assert_string_equal(review->follow_up.key.name, "phobia");
    }
    assert_true(g_hash_table_size(results) > 5);
}

static void the_dice_setting_asks_for_all_or_none(void **state)
{
    Table *table = *state;
    play(table->session, "set dice=ask");
    assert_string_equal(ask(table, "effect Guard dazed for=1d4"), "Guard.duration");
    play(table->session, "set dice=auto");
    assert_string_equal(ask(table, "insanity party"), "done");
}

static void a_save_that_would_give_a_secret_away_is_rolled_unseen(void **state)
{
    Table *table = *state;
    play_script(table->session, "insanity Ana psychosis\ninsanity Bram paranoia", ROLL_STRICTLY);
    assert_string_equal(ask(table, "trigger party"), "Bram.symptom");
}

static void a_save_to_end_a_secret_condition_is_rolled_unseen(void **state)
{
    Table *table = *state;
    play_script(table->session,
                "save Ana will dc=30 fail=dominated ends=save rolled will=2\n"
                "save Bram will dc=30 fail=dazed ends=save rolled will=2",
                ROLL_STRICTLY);
    assert_string_equal(ask(table, "round"), "Bram.will");
}

static void an_advance_asks_for_weekly_saves_a_week_at_a_time(void **state)
{
    Table *table = *state;
    play_script(table->session, "insanity Ana delusion dc=30\nadvance 2d\ninsanity Bram erratic",
                ROLL_FREELY);
    assert_string_equal(ask(table, "advance 13d"), "Ana.recovery Bram.recovery");
    answer(table, 0, "2");
    answer(table, 1, "3");
    assert_string_equal(send(table), "Ana.recovery");
    answer(table, 0, "4");
    assert_string_equal(send(table), "done");
}

static void rounds_stop_at_the_first_moment_with_a_question(void **state)
{
    Table *table = *state;
    play_script(table->session,
                "insanity Bram erratic\ncombat Rat=20 Ana=15 Bram=10\n"
                "dread Ana set stage=5 period=1d",
                ROLL_STRICTLY);
    assert_string_equal(ask(table, "round"), "Bram.symptom");
    answer(table, 0, "20");
    assert_string_equal(send(table), "Ana.steady");
}

static void a_dropped_command_keeps_its_dice(void **state)
{
    Table *table = *state;
    ask(table, "fear party dc=18 for=3 rolled will=2 fort=9");
    assert_string_equal(send(table), "Ana.resist Bram.will");
    g_autoptr(GArray) typed = g_array_new(FALSE, FALSE, sizeof(Answer));
    Answer bram = {question(table, 1)->roll.key, {.value = 19}};
    g_array_append_val(typed, bram);

    g_autofree char *line = asking_resume_line(asking_sheet(table->session), typed);
    assert_string_equal(line, "fear party dc=18 for=3 rolled Ana.will=2 Bram.will=19 fort=9");
    assert_string_equal(ask(table, line), "Ana.resist");
}

static void an_amendment_asks_only_for_what_is_newly_needed(void **state)
{
    Table *table = *state;
    play_script(table->session,
                "fear Ana dc=10 for=1h rolled will=10\nfear party dc=10 for=1h rolled will=9,10",
                ROLL_STRICTLY);
    assert_string_equal(ask(table, "amend 5 fear Ana dc=20 for=1h rolled will=10"), "Ana.resist");
    answer(table, 0, "20");
    g_autofree char *line = asking_resume_line(asking_sheet(table->session), table->answers);
    assert_string_equal(line, "amend 5 fear Ana dc=20 for=1h rolled Ana.will=10 Ana.resist=20");
    assert_string_equal(send(table), "done");
    assert_string_equal(g_array_index(table->reply->summary, Event, 0).text,
                        "dread 1 → 4; now shaken");
}

static void going_back_a_sheet_takes_its_answers_back(void **state)
{
    Table *table = *state;
    ask(table, "fear Ana dc=18 for=3");
    answer(table, 0, "2");
    assert_string_equal(send(table), "Ana.resist");
    asking_go_back(table->session);
    assert_string_equal(send(table), "Ana.will");
    answer(table, 0, "21");
    assert_string_equal(send(table), "Ana.will cannot be 21: 1d20 shows 1 to 20");
    assert_non_null(asking_sheet(table->session));

    play(table->session, "show");
    assert_non_null(asking_sheet(table->session));
    play(table->session, "note Something else");
    assert_null(asking_sheet(table->session));
}

static void a_players_die_counts_once_and_never_over_the_gms(void **state)
{
    Table *table = *state;
    ask(table, "fear party dc=18 for=3");
    RollKey ana = question(table, 0)->roll.key;
    RollKey bram = question(table, 1)->roll.key;

    asking_type(table->session, &bram, "3");
    assert_false(asking_receive(table->session, question(table, 1), "20"));
    assert_true(asking_receive(table->session, question(table, 0), "12"));
    assert_false(asking_receive(table->session, question(table, 0), "20"));
    assert_string_equal(asking_draft(table->session, &ana)->text, "12");
    assert_true(asking_draft(table->session, &ana)->sent);

    asking_type(table->session, &ana, "11");
    assert_false(asking_draft(table->session, &ana)->sent);
    assert_string_equal(last_logged(table), "add Guard npc=yes");
}

static void an_entry_that_is_played_again_may_ask(void **state)
{
    Table *table = *state;
    play_script(table->session, "note nothing yet\nfear Ana dc=20 for=1h rolled will=19+1",
                ROLL_STRICTLY);
    assert_string_equal(ask(table, "amend 5 effect Ana cursed will=-16"), "Ana.resist");
    answer(table, 0, "20");
    assert_string_equal(send(table), "done");
    assert_string_equal(last_logged(table),
                        "fear Ana dc=20 for=1h rolled Ana.will=19+1 Ana.resist=20");
}

static void dice_follow_a_character_whom_another_program_renames(void **state)
{
    Table *table = *state;
    g_auto(Reopened) other = play_reopen(table->session, FOR_GM);
    session_close(table->session);
    table->session = session_open(other.path, FOR_GM, NULL);

    assert_string_equal(ask(table, "fear an dc=10 for=1r"), "Ana.will");
    play_script(other.session, "edit Ana name=Mina\nadd Ana", ROLL_STRICTLY);
    answer(table, 0, "15");
    assert_string_equal(send(table), "done");
    assert_string_equal(last_logged(table), "fear Mina dc=10 for=1r rolled Mina.will=15");

    assert_string_equal(ask(table, "fear Ana dc=10 for=1r"), "Ana.will");
    play_script(other.session, "remove Ana\nadd Ana", ROLL_STRICTLY);
    answer(table, 0, "15");
    assert_string_equal(send(table), "Ana would not be there");
}

int main(void)
{
#define AT_TABLE(test) cmocka_unit_test_setup_teardown(test, sit_down, get_up)
    const struct CMUnitTest tests[] = {
        AT_TABLE(only_present_players_are_asked_and_nothing_is_saved_meanwhile),
        AT_TABLE(follow_ups_come_on_the_next_sheet_and_an_insanity_is_reviewed),
        AT_TABLE(a_review_can_be_rolled_again),
        AT_TABLE(the_dice_setting_asks_for_all_or_none),
        AT_TABLE(a_save_that_would_give_a_secret_away_is_rolled_unseen),
        AT_TABLE(a_save_to_end_a_secret_condition_is_rolled_unseen),
        AT_TABLE(an_advance_asks_for_weekly_saves_a_week_at_a_time),
        AT_TABLE(rounds_stop_at_the_first_moment_with_a_question),
        AT_TABLE(a_dropped_command_keeps_its_dice),
        AT_TABLE(an_amendment_asks_only_for_what_is_newly_needed),
        AT_TABLE(going_back_a_sheet_takes_its_answers_back),
        AT_TABLE(a_players_die_counts_once_and_never_over_the_gms),
        AT_TABLE(an_entry_that_is_played_again_may_ask),
        AT_TABLE(dice_follow_a_character_whom_another_program_renames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
