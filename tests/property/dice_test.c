#include "base/dice.h"

#include <math.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

enum { THROWS = 60000 };

/* Pearson's statistic must lie within five standard deviations of its mean. */
static void assert_fits(const int *counts, const double *chances, int values)
{
    double statistic = 0;
    for (int i = 0; i < values; i++)
        statistic += pow(counts[i] - chances[i] * THROWS, 2) / (chances[i] * THROWS);
    assert_true(statistic < values - 1 + 5 * sqrt(2.0 * (values - 1)));
}

static void throws_follow_their_chances(void **state)
{
    (void)state;
    static const DiceTerm terms[] = {
        {1, 2, 0, false},    {1, 6, 0, false}, {1, 20, 0, false}, {1, 100, 0, false},
        {1, 1000, 0, false}, {3, 6, 0, false}, {4, 6, 1, false},  {2, 20, 1, true},
    };
    for (const DiceTerm *term = terms; term < terms + G_N_ELEMENTS(terms); term++) {
        g_autoptr(GArray) chances = dice_term_chances(term);
        g_autofree int *counts = g_new0(int, chances->len);
        for (uint64_t key = 0; key < THROWS; key++) {
            int value = dice_term_throw(term, key);
            assert_in_range(value, dice_term_lowest(term), dice_term_highest(term));
            counts[value - dice_term_lowest(term)]++;
        }
        assert_fits(counts, &g_array_index(chances, double, 0), (int)chances->len);
    }
}

static void keys_that_are_alike_give_unrelated_throws(void **state)
{
    (void)state;
    const DiceTerm d6 = {1, 6, 0, false};
    int counts[36] = {0};
    double chances[36];
    for (int i = 0; i < 36; i++)
        chances[i] = 1.0 / 36;
    for (uint64_t key = 0; key < THROWS; key++) {
        int first = dice_term_throw(&d6, dice_mix(key, key + 1));
        int second = dice_term_throw(&d6, dice_mix(key + 1, key));
        counts[(first - 1) * 6 + second - 1]++;
    }
    assert_fits(counts, chances, 36);
}

/* Every way that the dice can fall, for a term that drops one die at most. */
static void enumerate(const DiceTerm *term, int thrown, int sum, int worst, double *chances)
{
    if (thrown == term->count) {
        chances[sum - term->dropped * worst - dice_term_lowest(term)] += pow(term->sides, -thrown);
        return;
    }
    for (int face = 1; face <= term->sides; face++) {
        bool is_worse = thrown == 0 || (face > worst) == term->keep_lowest;
        enumerate(term, thrown + 1, sum + face, is_worse ? face : worst, chances);
    }
}

static void chances_agree_with_enumeration(void **state)
{
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 200; i++) {
        DiceTerm term = {.count = g_rand_int_range(random, 1, 6)};
        term.sides = g_rand_int_range(random, 1, 9);
        term.dropped = term.count > 1 && g_rand_boolean(random);
        term.keep_lowest = g_rand_boolean(random);
        g_autoptr(GArray) chances = dice_term_chances(&term);
        g_autofree double *counted = g_new0(double, chances->len);
        enumerate(&term, 0, 0, 0, counted);
        for (guint value = 0; value < chances->len; value++)
            assert_true(fabs(g_array_index(chances, double, value) - counted[value]) < 1e-12);
    }
    assert_null(dice_term_chances(&(DiceTerm){1000, 1000, 0, false}));
    assert_null(dice_term_chances(&(DiceTerm){20, 20, 1, false}));
}

static int roll_randomly(const DiceTerm *term, void *random)
{
    return dice_term_throw(term, g_rand_int(random));
}

static void totals_stay_within_the_range_of_any_formula(void **state)
{
    (void)state;
    static const char *const pieces[] = {"1d6", "2d4kh1", "d%", "3", "999", "+",
                                         "-",   "x",      "/",  "(", ")"};
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    int accepted = 0;
    for (int i = 0; i < 50000; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int length = g_rand_int_range(random, 3, 10); length > 0; length--)
            g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
        g_autoptr(Dice) dice = dice_parse(text->str, NULL);
        if (!dice)
            continue;
        int total = dice_total(dice, roll_randomly, random);
        assert_true(total >= dice_lowest(dice) && total <= dice_highest(dice));
        accepted++;
    }
    assert_true(accepted > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(throws_follow_their_chances),
        cmocka_unit_test(keys_that_are_alike_give_unrelated_throws),
        cmocka_unit_test(chances_agree_with_enumeration),
        cmocka_unit_test(totals_stay_within_the_range_of_any_formula),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
