/* Dice as the players call them out. */
#include "tests/screen/pane.h"
#include "ui/views/dice_input.h"

static Question will_save(void)
{
    Question question = {QUESTION_CHECK, .roll.term = {.count = 1, .sides = 20}, .known_bonus = 5,
                         .check = {.label = "Will", .dc = 16, .bonus = 5, .degree = 5}};

    modifiers_add(&question.check.modifiers, "paralyzed", -10);
    return question;
}

static void a_total_leaves_out_what_the_player_does_not_know(void **state G_GNUC_UNUSED)
{
    Question question = will_save();
    Throw thrown = {0};

    assert_null(dice_input_read(&question, NULL, "=19", &thrown));
    assert_int_equal(thrown.value, 14);
    assert_null(dice_input_read(&question, NULL, "7+8", &thrown));
    assert_int_equal(thrown.value, 7);
    assert_int_equal(thrown.extra, 8);
    assert_string_equal(dice_input_read(&question, NULL, "=5", &thrown), "totals are 6 to 25");
    assert_string_equal(dice_input_read(&question, NULL, "21", &thrown), "type 1 to 20");
}

static void a_verdict_counts_the_degrees_of_failure(void **state G_GNUC_UNUSED)
{
    Question question = will_save();
    Tone tone = TONE_PLAIN;

    assert_string_equal(dice_input_needs(&question.check), "needs 20");
    assert_string_equal(dice_input_verdict(&question.check, &(Throw){.value = 10}, &tone),
                        "fails by 11: +3");
    assert_int_equal(tone, TONE_BAD);
    assert_string_equal(dice_input_bonus(&question.check), "−5");
    assert_string_equal(dice_input_modifiers(&question.check), "+5 Will, −10 paralyzed");
}

static void percentile_dice_may_be_a_pair(void **state G_GNUC_UNUSED)
{
    Question question = {QUESTION_CHECK, .roll.term = {.count = 1, .sides = 100},
                         .check = {.kind = CHECK_UNDER, .sides = 100}};
    Throw thrown = {0};

    assert_null(dice_input_read(&question, NULL, "00+5", &thrown));
    assert_int_equal(thrown.value, 5);
    assert_int_equal(thrown.extra, 0);
    assert_null(dice_input_read(&question, NULL, "00", &thrown));
    assert_int_equal(thrown.value, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_total_leaves_out_what_the_player_does_not_know),
        cmocka_unit_test(a_verdict_counts_the_degrees_of_failure),
        cmocka_unit_test(percentile_dice_may_be_a_pair),
    };

    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();

    return cmocka_run_group_tests(tests, NULL, NULL);
}
