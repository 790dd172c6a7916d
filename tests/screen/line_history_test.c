/* The lines that outlast the program. */
#include "base/scratch.h"
#include "tests/screen/pane.h"
#include "ui/screen/line_history.h"

#include <string.h>

static void a_file_of_repeated_lines_is_written_afresh(void **state)
{
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    const Pane *pane = *state;

    g_setenv("XDG_STATE_HOME", pane->folder, TRUE);
    for (int i = 0; i < 300; i++) {
        LineHistory *recent = line_history_new("recent");

        line_history_add(recent, i % 2 ? "chapel" : "crypt");
    }
    g_autofree char *written = pane_read(pane, "dread/recent");
    LineHistory *recent = line_history_new("recent");
    const GPtrArray *lines = line_history_lines(recent);

    assert_in_range(strlen(written), 1, 50 * strlen("chapel\n"));
    assert_int_equal(lines->len, 2);
    assert_string_equal(lines->pdata[1], "chapel");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PANE_TEST(a_file_of_repeated_lines_is_written_afresh),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
