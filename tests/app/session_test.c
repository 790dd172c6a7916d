/* What a session does beside the rules: seeds, rehearsals, charts and where a refusal points. */
#include "base/scratch.h"
#include "systems/systems.h"
#include "tests/support/play.h"

static Session *party_of_one(int64_t seed)
{
    Session *session = play_new(system_find("dread"), seed);
    play(session, "add Ana wis=14");
    return session;
}

static const char *hundred_dice(Session *session)
{
    g_autofree char *json = play_json(session, "effect Ana dazed for=100d1000r");
    return text_intern(json);
}

static void a_seed_repeats_its_rolls_but_a_command_after_undo_does_not(void **state G_GNUC_UNUSED)
{
    g_autoptr(Session) first = party_of_one(7);
    g_autoptr(Session) same = party_of_one(7);
    g_autoptr(Session) other = party_of_one(8);
    const char *rolled = hundred_dice(first);

    assert_string_equal(rolled, hundred_dice(same));
    assert_string_not_equal(rolled, hundred_dice(other));
    play(first, "undo");
    assert_string_not_equal(rolled, hundred_dice(first));
}

static void a_veiled_entry_never_comes_up_and_the_rest_keep_their_shares(void **state G_GNUC_UNUSED)
{
    enum { DRAWS = 3000 };
    g_autoptr(Session) session = party_of_one(1);
    play(session, "veil phobia");
    int erratic = 0;
    for (int i = 0; i < DRAWS; i++) {
        g_autoptr(Reply) reply = play_for_reply(session, "random insanity");
        assert_false(g_str_has_prefix(json_text(reply->json, "result"), "phobia"));
        erratic += g_str_equal(json_text(reply->json, "result"), "erratic");
    }
    assert_in_range(erratic, 520, 680); /* 3 of 15 faces, within 3.6 standard deviations */
}

static void a_rehearsal_tells_and_saves_nothing(void **state G_GNUC_UNUSED)
{
    g_autoptr(Session) session = party_of_one(1);
    g_autoptr(Reply) reply = session_run(session, &(Request){"add Bram", .rehearsal = true});
    assert_int_equal(reply->status, REPLY_DONE);
    assert_int_equal(reply->events->len, 1);
    assert_int_equal(session_campaign(session)->characters->len, 1);
}

static void the_chart_follows_each_change_and_forgets_what_is_undone(void **state G_GNUC_UNUSED)
{
    g_autoptr(Session) session = party_of_one(1);
    play_script(session, "dread Ana +4 for=1h\nadvance 3h\ninsanity Ana erratic\nundo",
                ROLL_STRICTLY);
    const Character *ana = g_ptr_array_index(session_campaign(session)->characters, 0);
    g_autoptr(GArray) points = session_points(session, ana->record.id, 0, NULL);

    g_autoptr(GString) chart = g_string_new(NULL);
    for (guint i = 0; i < points->len; i++) {
        const Point *point = &g_array_index(points, Point, i);
        g_string_append_printf(chart, "%s=%d@%d ", point->measure, point->value,
                               (int)(point->at / HOUR));
    }
    assert_string_equal(chart->str, "dread=0@0 dread=4@0 dread=2@1 dread=0@2 ");
}

static const char *word_at_fault(Session *session, const char *line)
{
    g_autoptr(Reply) reply = session_run(session, &(Request){.line = line});
    assert_int_equal(reply->status, REPLY_REFUSED);
    return text_format("%.*s", (int)(reply->refusal.end - reply->refusal.start),
                       line + reply->refusal.start);
}

static void a_refusal_points_at_its_word(void **state G_GNUC_UNUSED)
{
    g_autoptr(Session) session = party_of_one(1);
    assert_string_equal(word_at_fault(session, "faer Ana"), "faer");
    assert_string_equal(word_at_fault(session, "fear Zoë dc=5 for=1"), "Zoë");
    assert_string_equal(word_at_fault(session, "fear Ana dc=x for=1"), "dc=x");
    assert_string_equal(word_at_fault(session, "fear Ana dc=5 fro=1"), "fro");
    assert_string_equal(word_at_fault(session, "fear Ana dc=5 for=1 rolled will=21"), "will=21");
    assert_string_equal(word_at_fault(session, "amend 1 add Ana wis=x"), "wis=x");
}

static void control_characters_are_refused(void **state G_GNUC_UNUSED)
{
    g_autoptr(Session) session = party_of_one(1);
    assert_string_equal(word_at_fault(session, "note \x1b[2J"), "");
    assert_string_equal(word_at_fault(session, "add \"A\tB\""), "\"A\tB\"");
    assert_string_equal(word_at_fault(session, "add Jos\xe9"), "");
}

static void a_missing_ability_is_refused_with_those_that_she_has(void **state G_GNUC_UNUSED)
{
    g_autoptr(Session) session = party_of_one(1);
    play(session, "ability Ana blessing effect WHO blessed");
    g_autoptr(Reply) reply = session_run(session, &(Request){.line = "ability Ana gaze"});
    assert_string_equal(reply->refusal.message, "Ana has no ability called \"gaze\"; use blessing");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_repeats_its_rolls_but_a_command_after_undo_does_not),
        cmocka_unit_test(a_veiled_entry_never_comes_up_and_the_rest_keep_their_shares),
        cmocka_unit_test(a_rehearsal_tells_and_saves_nothing),
        cmocka_unit_test(the_chart_follows_each_change_and_forgets_what_is_undone),
        cmocka_unit_test(a_refusal_points_at_its_word),
        cmocka_unit_test(control_characters_are_refused),
        cmocka_unit_test(a_missing_ability_is_refused_with_those_that_she_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
