/* Feeds each fuzz target its seeds, and every input that once broke it. */
#include "tests/fuzz/targets.h"

#include <glib.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>

#include <cmocka.h>

static void replay(void **state)
{
    const FuzzTarget *target = *state;
    g_autofree char *folder = g_build_filename("tests/fuzz/corpus", target->name, NULL);
    g_autoptr(GDir) corpus = g_dir_open(folder, 0, NULL);
    int inputs = 0;

    assert_non_null(corpus);
    for (const char *name; (name = g_dir_read_name(corpus)); inputs++) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *input = NULL;
        size_t length = 0;

        print_message("%s\n", path);
        assert_true(g_file_get_contents(path, &input, &length, NULL));
        target->feed(input, length);
    }
    assert_true(inputs > 0);
}

int main(void)
{
    int failed = 0;

    for (const FuzzTarget *target = fuzz_targets; target->name; target++) {
        const struct CMUnitTest tests[] = {
            {.name = target->name, .test_func = replay, .initial_state = (void *)target},
        };
        failed += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failed;
}
