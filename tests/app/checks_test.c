/* The edges of the engine: the face that a check needs, its limits, and odd names of rolls. */
#include "base/scratch.h"
#include "systems/systems.h"
#include "tests/support/play.h"

#include <string.h>

static void a_check_needs_the_face_that_only_just_passes(void **state G_GNUC_UNUSED)
{
    assert_int_equal(check_needs(&(Check){.kind = CHECK_SAVE, .dc = 18, .bonus = 5}), 13);
    assert_int_equal(check_needs(&(Check){.kind = CHECK_SAVE, .dc = 99}), 20);
    assert_int_equal(check_needs(&(Check){.kind = CHECK_SKILL, .dc = 21}), 0);
    assert_int_equal(check_needs(&(Check){.kind = CHECK_UNDER, .dc = 12, .bonus = 2}), 14);
    assert_int_equal(check_needs(&(Check){.kind = CHECK_UNDER, .dc = 25}), 20);
    assert_int_equal(check_needs(&(Check){.kind = CHECK_UNDER, .dc = 0}), 0);
}

static const char *refusal_of(Session *session, const char *line)
{
    g_autoptr(Reply) reply = session_run(session, &(Request){.line = line});
    return reply->refusal.message ? text_intern(reply->refusal.message) : "";
}

static void a_command_may_go_as_far_as_its_refusal_says(void **state G_GNUC_UNUSED)
{
    g_autoptr(Session) session = play_new(system_find("sanity"), 1);
    for (int i = 0; i < 10; i++)
        play(session, text_format("add C%d", i));
    play(session, "lodging party safe");

    assert_non_null(strstr(refusal_of(session, "advance 25001d"), "could have gone 25000 days"));
    play(session, "advance 25000d");
}

static void a_campaign_lasts_ten_thousand_years(void **state G_GNUC_UNUSED)
{
    g_autoptr(Session) session = play_new(system_find("dread"), 1);
    for (int i = 0; i < 100; i++)
        play(session, "advance 100y");
    assert_non_null(strstr(refusal_of(session, "round"), "10,000 years"));
}

static void all_that_falls_due_together_is_on_one_sheet(void **state G_GNUC_UNUSED)
{
    g_autoptr(Session) session = play_new(system_find("dread"), 1);
    play_script(session, "add Ana\nadd Bram\ndread party set stage=5 period=1d", ROLL_STRICTLY);
    g_autoptr(Reply) reply = session_run(session, &(Request){"round 5", .mode = ROLL_ASKING});
    assert_int_equal(reply->questions->len, 2);
    assert_int_equal(reply->rolls->len, 2);
}

static void a_house_tables_roll_is_logged_so_that_it_plays_again(void **state G_GNUC_UNUSED)
{
    const char *const *names = TEXTS("Mind", "st. elmo");
    for (; *names; names++) {
        g_autoptr(Session) session = play_new(system_find("dread"), 1);
        const char *rules = text_format("{\"tables\": {\"insanity\": {\"roll\": \"%s\"}}}", *names);
        play(session, text_format("house json=%s", word_enquote(rules)));
        play_script(session, "add Ana\ninsanity Ana dc=12", ROLL_FREELY);

        g_autofree char *script = play_logged_script(session);
        g_autoptr(Session) again = play_new(system_find("dread"), 2);
        play_script(again, script, ROLL_STRICTLY);
        assert_same_state(session, again);
    }
}

static void an_entry_may_start_with_a_digit(void **state G_GNUC_UNUSED)
{
    g_autoptr(Session) session = play_new(system_find("dread"), 1);
    const char *rules = "{\"tables\": {\"phobia\": {\"die\": 2, \"entries\": ["
                        "{\"from\": 1, \"to\": 1, \"name\": \"8-balls\"},"
                        "{\"from\": 2, \"to\": 2, \"name\": \"1\"}]}}}";
    play(session, text_format("house json=%s", word_enquote(rules)));
    play_script(session, "add Ana\ninsanity Ana phobia dc=12 rolled phobia=\"8-balls\"",
                ROLL_STRICTLY);
    play_script(session, "add Bram\ninsanity Bram phobia dc=12 rolled phobia=\"1\"", ROLL_STRICTLY);
    g_autofree char *script = play_logged_script(session);
    assert_non_null(strstr(script, "Ana.phobia=\"8-balls\""));
    assert_non_null(strstr(script, "Bram.phobia=\"1\""));
}

static void a_refusal_does_not_point_into_a_line_that_was_not_typed(void **state G_GNUC_UNUSED)
{
    g_autoptr(Session) session = play_new(system_find("dread"), 1);
    play_script(
        session,
        "add Ana\nadd Bram\nprepare gaze save WHO will dc=10 by=Bram fail=shaken\nremove Bram",
        ROLL_STRICTLY);
    g_autoptr(Reply) reply =
        session_run(session, &(Request){.line = "fear Ana dc=18 for=1 then=gaze rolled will=17"});
    assert_non_null(strstr(reply->refusal.message, "no character is called Bram"));
    assert_int_equal(reply->refusal.start, reply->refusal.end);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_check_needs_the_face_that_only_just_passes),
        cmocka_unit_test(a_command_may_go_as_far_as_its_refusal_says),
        cmocka_unit_test(a_campaign_lasts_ten_thousand_years),
        cmocka_unit_test(all_that_falls_due_together_is_on_one_sheet),
        cmocka_unit_test(a_house_tables_roll_is_logged_so_that_it_plays_again),
        cmocka_unit_test(an_entry_may_start_with_a_digit),
        cmocka_unit_test(a_refusal_does_not_point_into_a_line_that_was_not_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
