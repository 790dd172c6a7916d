/* The log in brief. */
#include "tests/screen/pane.h"
#include "ui/views/log_summary.h"

static void tell(GArray *events, const char *name, EventKind kind, const char *text)
{
    events_add(events, &(Event){.kind = kind, .name = name, .text = (char *)text});
}

static void assert_row(const Lines *rows, guint index, const char *text)
{
    const Line *row = rows->pdata[index];
    g_autoptr(GString) letters = g_string_new(NULL);

    for (guint i = 0; i < row->count; i++)
        g_string_append_unichar(letters, row->cells[i].letter);
    assert_string_equal(letters->str, text);
}

static void what_matters_most_stays_whomever_it_is_about(void **state G_GNUC_UNUSED)
{
    g_autoptr(GArray) events = events_new();

    tell(events, "Ana", EVENT_AFFLICTION, "gains paranoia");
    tell(events, "Ana", EVENT_COLLAPSE, "faints for an hour");
    tell(events, "Ana", EVENT_HARM, "is Horrified beyond words");
    tell(events, "Bo", EVENT_RELIEF, "passes");
    tell(events, "Cy", EVENT_HARM, "is Shaken");
    Lines *rows = log_summary_rows(events, 24, 3);

    assert_int_equal(rows->len, 3);
    assert_row(rows, 0, "Ana  gains paranoia;");
    assert_row(rows, 1, "     faints for an hour");
    assert_row(rows, 2, "Cy   is Shaken");
}

static void a_check_after_a_bare_roll_keeps_its_name_and_verdict(void **state G_GNUC_UNUSED)
{
    g_autoptr(GArray) events = events_new();

    events_add(events, &(Event){.name = "Ana",
                                .roll = {.label = (char *)"Switch", .verdict = VERDICT_PASS}});
    events_add(events,
               &(Event){.name = "Ana",
                        .roll = {.label = (char *)"Fear", .verdict = VERDICT_FAIL, .margin = 3},
                        .text = (char *)"flees"});
    Lines *rows = log_summary_rows(events, 60, 1);

    assert_row(rows, 0, "Ana  Switch passes; Fear fails by 3: flees");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_matters_most_stays_whomever_it_is_about),
        cmocka_unit_test(a_check_after_a_bare_roll_keeps_its_name_and_verdict),
    };

    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();

    return cmocka_run_group_tests(tests, NULL, NULL);
}
