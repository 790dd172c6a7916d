/* Slips of the hand, the terminal and the file cost nothing. */
#include "tests/screen/pane.h"

#include <signal.h>
#include <stdio.h>

static void keys_do_nothing_while_the_window_is_too_small(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "");
    pane_resize(pane, 40, 10);
    pane_await(pane, "too small");
    pane_keys(pane, "u Space q C-l");
    pane_resize(pane, 25, 10);
    pane_await(pane, "small.\n");
    pane_resize(pane, 80, 24);
    pane_await(pane, "? help");
    pane_keys(pane, "N a Enter");
    pane_await_played(pane, "add Ilya wis=16 will=6 fort=8 con=14\nnote a");
}

static void a_half_typed_note_survives_escape(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "");
    pane_keys(pane, "N verger Escape N End s Enter");
    pane_await_played(pane, "note vergers");
    pane_keys(pane, "N");
    pane_await(pane, "Writes a note");
}

static void a_reminders_words_do_not_come_back_as_its_time(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "");
    pane_keys(pane, ": remind C-o Tab tide Escape Enter remind Enter");
    pane_await(pane, "Esc back");
    pane_keys(pane, "2h Tab");
    pane_await(pane, "remind 2h");
    g_autofree char *shown = pane_capture(pane, false);
    assert_null(strstr(shown, "left this unfinished"));
}

static void a_half_typed_note_survives_a_hang_up(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "");
    pane_keys(pane, "N verger");
    pane_await(pane, "note verger");
    pane_signal(pane, SIGHUP);
    assert_int_equal(pane_await_end(pane), 0);
    pane_restart(pane, "dread game");
    pane_await(pane, "? help");
    pane_keys(pane, "N Enter");
    pane_await_played(pane, "note verger");
}

static void the_history_has_what_was_left_in_a_form_or_the_prompt(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "");
    pane_keys(pane, "f 1 7 Escape : remind Escape a Escape : Up");
    pane_await(pane, ":remind");
    pane_keys(pane, "Up");
    pane_await(pane, ":fear party dc=17");
}

static void marks_end_with_their_command(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "set dice=auto\n");
    pane_keys(pane, "x f 2 Tab 3 Enter f");
    pane_await(pane, "› fear party dc=2");
}

static void no_view_outlives_its_system(void **state)
{
    Pane *pane = *state;
    g_autofree char *game = pane_path(pane, "campaigns/game.dread");
    g_autofree char *other = pane_path(pane, "campaigns/other.dread");

    pane_open_party(pane, "");
    g_free(pane_ask(pane, "other --new --system sanity -c 'add Corwin'"));
    pane_keys(pane, "v e Tab Tab 3");
    pane_await(pane, "edit Ana will=3");
    assert_int_equal(rename(other, game), 0);
    pane_keys(pane, "Enter");
    pane_await(pane, "▸ Corwin");
    pane_keys(pane, "e");
    pane_await(pane, "› edit Corwin");
}

static void the_sheet_follows_the_selection(void **state)
{
    Pane *pane = *state;

    pane_party(pane, "set dice=auto\ninsanity Ana paranoia dc=15\n");
    pane_start(pane, 100, 60, "dread game");
    pane_await(pane, "? help");
    pane_keys(pane, "v Enter random Enter Enter");
    pane_await(pane, "The dice say");
    pane_keys(pane, "j Escape");
    pane_await_gone(pane, "The dice say");
    pane_await(pane, "┌ Bram");
    pane_await_gone(pane, "Paranoia");
}

static void what_another_program_has_removed_cannot_be_adjusted(void **state)
{
    Pane *pane = *state;

    pane_party(pane, "prepare howl fear WHO dc=12 for=3r\n");
    pane_start(pane, 80, 24, "dread game --serve 127.0.0.1:0");
    pane_await(pane, "Serving nobody");
    pane_keys(pane, "p");
    pane_await(pane, "howl");
    g_free(pane_ask(pane, "game -c undo"));
    pane_keys(pane, "Home");
    pane_await(pane, "changed by another program");
    pane_keys(pane, "Tab");
    pane_await(pane, "\"howl\"");
}

static void a_waiting_command_follows_a_rename(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "");
    pane_keys(pane, ": fear Space Ana Space dc=5 Space for=3 Enter");
    pane_await(pane, "roll the rest");
    g_free(pane_ask(pane, "game -c 'edit Ana name=Vera' -c 'add Ana'"));
    pane_keys(pane, "1 9 Enter");
    pane_await_played(pane, "fear Vera dc=5");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PANE_TEST(keys_do_nothing_while_the_window_is_too_small),
        PANE_TEST(a_half_typed_note_survives_escape),
        PANE_TEST(a_reminders_words_do_not_come_back_as_its_time),
        PANE_TEST(a_half_typed_note_survives_a_hang_up),
        PANE_TEST(the_history_has_what_was_left_in_a_form_or_the_prompt),
        PANE_TEST(marks_end_with_their_command),
        PANE_TEST(no_view_outlives_its_system),
        PANE_TEST(a_waiting_command_follows_a_rename),
        PANE_TEST(the_sheet_follows_the_selection),
        PANE_TEST(what_another_program_has_removed_cannot_be_adjusted),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
