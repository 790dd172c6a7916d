/* What spares the GM a second look, or a key. */
#include "tests/screen/pane.h"

#include <string.h>

static void assert_not_shown(const Pane *pane, const char *text)
{
    g_autofree char *screen = pane_capture(pane, false);

    assert_null(strstr(screen, text));
}

static void a_sheet_tells_what_the_one_before_did(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "");
    pane_keys(pane, "f 1 8 Tab 3 Enter 1 Enter 1 Enter 2 0 Enter 1 0 Enter");
    pane_expect(pane, "against insanity", "follow-up");
    pane_await(pane, "Bram  fails by 16 on a natural 1: dread 0 → 4, Shaken  ");
    assert_not_shown(pane, " gains ");
    pane_keys(pane, "2 Enter 2 0 Enter");
    pane_await(pane, "insanity fails by 12  ");
    assert_not_shown(pane, " gains ");
}

static void a_weekly_sheet_has_its_own_date(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "insanity Ana delusion\n");
    pane_keys(pane, "a 3 w Enter");
    pane_await(pane, "┌ Day 8 · Will save to recover");
}

static void a_sheet_of_several_dcs_is_named_for_its_roll(void **state)
{
    Pane *pane = *state;

    pane_start(pane, 80, 24, "dread --sample --system madness");
    pane_await(pane, "? help");
    pane_keys(pane, "f h Enter");
    pane_await(pane, "┌ Horror check ─");
    pane_await(pane, "Bram  target 16");
}

static void no_modifier_is_cut_off_the_sheet(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "use \"aura of courage\" Ana\n");
    pane_keys(pane, "p 1");
    pane_await(pane, "+5 Will, +4 aura of courage, −10 paralyzed");
}

static void a_death_does_not_scroll_out_of_the_log(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "edit Ana con=2\ndread Ana set stage=9 period=1h\n");
    pane_keys(pane, "f 4 0 Tab 3 Enter 2 Enter 2 Enter 2 Enter 2 Enter");
    pane_await(pane, "against insanity");
    pane_keys(pane, "*");
    pane_expect(pane, "in brief", "brief-log");
    pane_await(pane, "dies");
}

static void a_hero_point_is_added_to_one_die_afterwards(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "add \"Sir Edric\"\n"
                          "fear Ana,Sir dc=15 for=3 rolled Ana.will=14 \"Sir Edric\".will=9\n");
    pane_keys(pane, "m Tab Tab Tab Tab");
    pane_await(pane, "▸ Sir Edric: will");
    pane_keys(pane, "End + 8 Enter");
    pane_await_played(pane, "Ana.will=14 \"Sir Edric\".will=9+8");
}

static void a_die_that_is_rubbed_out_is_asked_for_again(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "fear Ana,Bram dc=15 for=3 rolled Ana.will=9 Bram.will=19\n");
    pane_keys(pane, "m Tab Tab Tab C-u Enter");
    pane_await(pane, "needs 10");
    pane_keys(pane, "1 7 Enter");
    pane_await_played(pane, "Ana.will=17 Bram.will=19");
}

static void a_late_player_is_offered_a_place_in_the_order(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "combat Ana=18 Bram=9\n");
    pane_keys(pane, "n Eve Enter");
    pane_await(pane, "Give Eve a place in the order?");
    pane_keys(pane, "Tab 1 2 Enter");
    pane_await_played(pane, "add Eve\ninit Eve 12");
    pane_await_gone(pane, "Give Eve");
}

static void several_offers_are_taken_up_in_turn(void **state)
{
    Pane *pane = *state;

    g_free(pane_ask(pane, "game --new --system distress -c 'add Ana pow=50' -c 'add Bram pow=50'"));
    pane_start(pane, 80, 24, "dread game");
    pane_await(pane, "? help");
    pane_paste(pane, "stress party 45 rolled Ana.distress=1 Bram.distress=1");
    pane_keys(pane, "Enter");
    pane_await(pane, "Roll a Dark Trait for Ana?  and 1 more");
    pane_keys(pane, "Tab");
    pane_await(pane, "take it");
    pane_keys(pane, "Enter");
    pane_await(pane, "Roll a Dark Trait for Bram?");
}

static void a_song_reaches_all_who_are_here(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "edit Bram away=yes\n");
    pane_keys(pane, "X Enter i n s p Enter");
    pane_await_played(pane, "effect Ana,Zoë,Ilya \"inspire courage\"");
}

static void the_menu_finds_what_cannot_be_done_yet_and_says_why(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "insanity Ana paranoia\n");
    pane_keys(pane, "Enter t r e a t");
    pane_await(pane, "Not yet");
    pane_keys(pane, "Enter Tab Bram Enter");
    pane_await(pane, "use diagnose first");
}

static void a_horror_is_prepared_in_its_own_form(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "");
    pane_keys(pane, "p a n o t h e r Enter 1 wail Tab 1 4");
    pane_await(pane, "Most likely");
    pane_keys(pane, "Tab 2 Enter");
    pane_await_played(pane, "fear WHO dc=14 for=2");
    pane_keys(pane, "p wail Enter");
    pane_await(pane, "against wail, DC 14");
}

static void a_form_fills_in_what_is_obvious(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "doom enter Ana Dagon dc=20 cr=4 rolled will=12\n");
    pane_keys(pane, "Enter l e a v e Enter Enter");
    pane_await_played(pane, "doom leave Ana Dagon");
    pane_keys(pane, "Enter r e c a p Enter Enter");
    pane_await(pane, "recap of session 1 to session-1.md");
}

static void the_odds_say_how_many_they_leave_out(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "add E\nadd F\nadd G\nadd H\nadd J\n");
    pane_keys(pane, "p");
    pane_await(pane, "and 3 more");
}

static void a_row_of_choices_starts_with_a_whole_word(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "");
    pane_keys(pane, "f Tab Tab p a r a");
    pane_await(pane, "]  panicked  terrified  horrified  paralyzed");
}

static void the_pane_explains_a_stage_below_zero_and_names_only_real_harm(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "edit Ana immune=fear\ndamage Ana str 1\n");
    pane_await(pane, "Strength: 1 damage  ");
    pane_await(pane, "Resists fear, so dread starts at −2");
}

static void rolls_of_several_days_each_have_their_date(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "insanity Ana delusion\nadvance 2d\ninsanity Bram delusion\n");
    pane_keys(pane, "a 1 0 d Enter");
    pane_await(pane, "Ana   Day 8 ");
    pane_await(pane, "Bram  Day 10 ");
}

static void a_total_has_a_public_aura_in_it_once(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "use \"aura of courage\" Ana\n");
    pane_keys(pane, "x f 1 8 Tab 3 Enter = 2 1");
    pane_await(pane, "total = 12 +9");
    pane_keys(pane, "Enter");
    pane_await_played(pane, "Ana.will=12");
}

static void the_menu_finds_a_new_level_and_a_follower(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "edit Ana level=6\n");
    pane_keys(pane, "Enter level Enter 7 Enter");
    pane_await(pane, "level 6 → 7");
    pane_keys(pane, "End Enter follower Enter");
    pane_await(pane, "Ilya  is now an NPC, follows the party");
}

static void a_blessing_is_asked_about_before_a_night_passes(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane,
                    "use bless Ana,Zoë\nuse heroism Bram for=1h\neffect Bram cloak will=+1\n");
    pane_keys(pane, "R");
    pane_await(pane, "Has bless worn off?");
    pane_keys(pane, "y");
    pane_await_played(pane, "clear Ana,Zoë bless");
    pane_await(pane, "Chapel   Day 2, 06:00");
}

static void what_is_coming_up_is_whole_or_counted(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "effect Ana prone for=1m\ninsanity party paranoia\n");
    pane_await(pane, "Ana: no longer prone");
    pane_await(pane, "│ and 3 more ");
}

static void the_pane_knows_the_dead_and_a_foe_with_hit_points(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "edit Ilya dead=yes\nfoe Grik hp=9\n");
    pane_keys(pane, "End");
    pane_await(pane, "│ Dead. ");
    pane_keys(pane, "Up");
    pane_await(pane, "No abilities; P prepares one.");
}

static void a_diagnosis_recalls_the_best_healer(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "edit Zoë heal=11\ninsanity Ana paranoia\n");
    pane_keys(pane, "Enter diagnose Enter");
    pane_await(pane, "best healer is Zoë, with Heal +11");
}

static void the_menu_finds_death(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "");
    pane_keys(pane, "Enter d e a d Enter");
    pane_await_played(pane, "edit Ana dead=yes");
}

static void the_review_takes_an_insanity_with_its_subject(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "");
    pane_keys(pane, "x f 1 8 Tab 3 Enter 1 Enter 2 Enter p h o Space f i r e Enter");
    pane_await(pane, "gains phobia of fire");
}

static void an_entry_named_by_a_number_is_picked_with_the_arrows(void **state)
{
    Pane *pane = *state;

    pane_open_party(
        pane, "house json=\"{\"\"tables\"\": {\"\"phobia\"\": {\"\"die\"\": 2, "
              "\"\"entries\"\": [{\"\"from\"\": 1, \"\"to\"\": 1, \"\"name\"\": \"\"bats\"\"},"
              "{\"\"from\"\": 2, \"\"to\"\": 2, \"\"name\"\": \"\"1\"\"}]}}}\"\n");
    pane_keys(pane, "x f 1 8 Tab 3 Enter 1 Enter 2 Enter p h o Enter Down Down Enter");
    pane_await(pane, "gains phobia of 1");
}

static void a_list_goes_round(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "");
    pane_keys(pane, "Up p Up");
    pane_await(pane, "▸   Prepare another");
    pane_keys(pane, "Escape");
    pane_await(pane, "▸ Ilya");
}

static void six_weeks_for_five_with_nine_insanities_take_six_sheets(void **state)
{
    Pane *pane = *state;

    pane_open_party(
        pane, "add Eve\ninsanity party phobia fire dc=40\nadvance 1d\n"
              "insanity Ana,Bram delusion dc=40\nadvance 1d\ninsanity Zoë,Eve amnesia dc=40\n");
    pane_keys(pane, "a 6 w Enter");
    for (int week = 1; week <= 6; week++) {
        g_autofree char *row = g_strdup_printf("Eve   Day %d ", 7 * week + 3);

        pane_await(pane, row);
        pane_keys(pane, "Enter Enter Enter Enter Enter Enter Enter Enter Enter");
    }
    pane_await(pane, "What has changed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PANE_TEST(a_sheet_tells_what_the_one_before_did),
        PANE_TEST(a_weekly_sheet_has_its_own_date),
        PANE_TEST(a_sheet_of_several_dcs_is_named_for_its_roll),
        PANE_TEST(no_modifier_is_cut_off_the_sheet),
        PANE_TEST(a_death_does_not_scroll_out_of_the_log),
        PANE_TEST(a_hero_point_is_added_to_one_die_afterwards),
        PANE_TEST(a_die_that_is_rubbed_out_is_asked_for_again),
        PANE_TEST(a_late_player_is_offered_a_place_in_the_order),
        PANE_TEST(several_offers_are_taken_up_in_turn),
        PANE_TEST(a_song_reaches_all_who_are_here),
        PANE_TEST(the_menu_finds_what_cannot_be_done_yet_and_says_why),
        PANE_TEST(a_horror_is_prepared_in_its_own_form),
        PANE_TEST(a_form_fills_in_what_is_obvious),
        PANE_TEST(the_odds_say_how_many_they_leave_out),
        PANE_TEST(a_row_of_choices_starts_with_a_whole_word),
        PANE_TEST(the_pane_explains_a_stage_below_zero_and_names_only_real_harm),
        PANE_TEST(rolls_of_several_days_each_have_their_date),
        PANE_TEST(a_total_has_a_public_aura_in_it_once),
        PANE_TEST(a_diagnosis_recalls_the_best_healer),
        PANE_TEST(the_menu_finds_death),
        PANE_TEST(the_menu_finds_a_new_level_and_a_follower),
        PANE_TEST(a_blessing_is_asked_about_before_a_night_passes),
        PANE_TEST(what_is_coming_up_is_whole_or_counted),
        PANE_TEST(the_pane_knows_the_dead_and_a_foe_with_hit_points),
        PANE_TEST(the_review_takes_an_insanity_with_its_subject),
        PANE_TEST(an_entry_named_by_a_number_is_picked_with_the_arrows),
        PANE_TEST(a_list_goes_round),
        PANE_TEST(six_weeks_for_five_with_nine_insanities_take_six_sheets),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
