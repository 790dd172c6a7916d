#include "base/calendar.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

enum { LAST_DAY = 365 * 99999 - 1 };

static void every_date_that_is_written_reads_back(void **state)
{
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    calendar_names(names);
    assert_int_equal(names->len, 4);
    for (guint i = 0; i < names->len; i++) {
        const Calendar *calendar = calendar_find(names->pdata[i]);
        for (int step = 0; step < 6000; step++) {
            int day = step < 3000 ? calendar_first_day(calendar) + step
                                  : g_rand_int_range(random, 0, LAST_DAY);
            int read = -1;
            assert_true(calendar_parse_date(calendar, calendar_date(calendar, day), &read, NULL));
            assert_int_equal(read, day);
        }
    }
}

static void gregorian_dates_agree_with_glib(void **state)
{
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int i = 0; i < 5000; i++) {
        int day = g_rand_int_range(random, 0, 365 * 9999);
        g_autoptr(GDateTime) first = g_date_time_new_utc(1, 1, 1, 0, 0, 0);
        g_autoptr(GDateTime) date = g_date_time_add_days(first, day);
        g_autofree char *expected = g_date_time_format(date, "%A %-d %B %-Y");
        assert_string_equal(calendar_date(calendar_find("gregorian"), day), expected);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_date_that_is_written_reads_back),
        cmocka_unit_test(gregorian_dates_agree_with_glib),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
