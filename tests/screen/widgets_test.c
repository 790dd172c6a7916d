/* The pieces of the screen that need no terminal. */
#include "app/session.h"
#include "systems/systems.h"
#include "tests/screen/pane.h"
#include "ui/widgets/plot.h"

#include <locale.h>
#include <string.h>

static int in_utf8(void **state G_GNUC_UNUSED)
{
    g_setenv("LC_ALL", "C.UTF-8", TRUE);
    return setlocale(LC_CTYPE, "") ? 0 : -1;
}

static void assert_line(const Line *line, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < line->count; i++)
        g_string_append_unichar(text, line->cells[i].letter);
    assert_string_equal(text->str, expected);
    assert_int_equal(line->width, line_measure(expected));
}

static void text_is_measured_in_columns(void **state G_GNUC_UNUSED)
{
    assert_int_equal(line_measure("Zoë"), 3);
    assert_int_equal(line_measure("Zoe\xcc\x88"), 3);
    assert_int_equal(line_measure("李雷"), 4);
    assert_int_equal(line_measure(NULL), 0);
}

static void a_joined_emoji_is_drawn_as_its_parts(void **state G_GNUC_UNUSED)
{
    Line *line = line_new();

    line_add(line, TONE_PLAIN, "👩\U0001F3FD\u200D🚀 ❤\uFE0F");
    assert_line(line, "👩🚀 ❤");
    assert_int_equal(line->width, 6);
}

static void control_characters_never_get_into_a_line(void **state G_GNUC_UNUSED)
{
    Line *line = line_new();

    line_add(line, TONE_PLAIN, "a\033[2J\rb\xff");
    assert_line(line, "a\uFFFD[2J b\uFFFD");
}

static void a_column_never_splits_a_wide_letter(void **state G_GNUC_UNUSED)
{
    Line *line = line_new();

    line_left(line, TONE_PLAIN, "李雷李雷", 6);
    line_right(line, TONE_PLAIN, "−2", 4);
    assert_line(line, "李雷…   −2");
}

static void wrapped_rows_hang_beneath_their_text(void **state G_GNUC_UNUSED)
{
    Line *line = line_new();

    line_add(line, TONE_PLAIN, "Ana  ");
    line_hang(line);
    line_add(line, TONE_PLAIN, "flees at random, unpronounceably");
    const Lines *rows = line_wrap(line, 15);

    assert_int_equal(rows->len, 4);
    assert_line(rows->pdata[0], "Ana  flees at");
    assert_line(rows->pdata[1], "     random,");
    assert_line(rows->pdata[2], "     unpronounc");
    assert_line(rows->pdata[3], "     eably");
}

static void signs_have_stand_ins_in_ascii(void **state G_GNUC_UNUSED)
{
    Line *line = line_new();

    setlocale(LC_CTYPE, "C");
    line_add(line, TONE_PLAIN, "Zoë −2 → 3 × 4 ");
    plot_gauge(line, &(Gauge){2, 5, 3, TONE_BAD}, 5);
    assert_line(line, "Zoe -2 -> 3 x 4 ##-|--");
}

static void a_long_gauge_shows_any_value_above_nothing(void **state G_GNUC_UNUSED)
{
    Line *line = line_new();

    plot_gauge(line, &(Gauge){1, 99, NONE, TONE_BAD}, 4);
    plot_gauge(line, &(Gauge){-2, 4, 9, TONE_BAD}, 4);
    assert_line(line, "■··· ····│");
}

/* One row of bars for each measure, without the axis. */
static void assert_chart(const Course *course, const char *const *expected)
{
    const Lines *rows = plot_course(course, 9, 1);

    for (guint i = 0; expected[i]; i++)
        assert_line(rows->pdata[i], expected[i]);
}

static void a_chart_does_not_guess_what_its_points_leave_out(void **state G_GNUC_UNUSED)
{
    static const Point changes[] = {{.measure = "mania DC", .value = 8},
                                    {.measure = "mania DC", .value = 4},
                                    {.measure = "dread", .value = 8},
                                    {.measure = "dread", .value = 4}};
    g_autoptr(Session) session = session_create(NULL, systems[0], 1, NULL);
    reply_free(session_run(session, &(Request){.line = "add Ana wis=20"}));
    reply_free(session_run(session, &(Request){.line = "dread Ana +2 for=1h"}));
    const Campaign *campaign = session_campaign(session);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
    Course course = {campaign, campaign->characters->pdata[0], 8, points, .whole = false};

    assert_chart(&course, (const char *[]){"The chart is on the sheet.", NULL});
    g_array_append_vals(points, changes, 2);
    assert_chart(&course, (const char *[]){"Dread  now 2", "  8 │▂▂▂▂", "Mania DC  now 4",
                                           "  8 │██▄▄", NULL});
    g_array_append_vals(points, changes + 2, 2);
    assert_chart(&course, (const char *[]){"Dread  now 4", "  8 │··█▄", NULL});
    course.whole = true;
    assert_chart(&course, (const char *[]){"Dread  now 4", "  8 │  █▄", NULL});
}

#define WIDGET_TEST(test) cmocka_unit_test_setup(test, in_utf8)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WIDGET_TEST(text_is_measured_in_columns),
        WIDGET_TEST(a_joined_emoji_is_drawn_as_its_parts),
        WIDGET_TEST(control_characters_never_get_into_a_line),
        WIDGET_TEST(a_column_never_splits_a_wide_letter),
        WIDGET_TEST(wrapped_rows_hang_beneath_their_text),
        WIDGET_TEST(signs_have_stand_ins_in_ascii),
        WIDGET_TEST(a_long_gauge_shows_any_value_above_nothing),
        WIDGET_TEST(a_chart_does_not_guess_what_its_points_leave_out),
    };

    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();

    return cmocka_run_group_tests(tests, NULL, NULL);
}
