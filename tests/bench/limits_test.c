/* What is at a limit is taken, and what is beyond it is refused by name and changes nothing. */
#include "tests/bench/limits.h"

#include "systems/systems.h"
#include "tests/bench/program.h"
#include "tests/support/play.h"

#include <string.h>

static void check_limit(void **state)
{
    const Limit *limit = *state;
    g_autoptr(Session) session = play_new(systems[0], 1);

    play_script(session, limit->set_up, ROLL_FREELY);
    g_autoptr(Campaign) before = campaign_copy(session_campaign(session));
    g_autoptr(Reply) reply = session_run(session, &(Request){.line = limit->beyond});
    assert_int_equal(reply->status, REPLY_REFUSED);
    assert_same_records(before, session_campaign(session));
    if (!strstr(reply->refusal.message, limit->mention))
        fail_msg("the refusal does not say %s: %s", limit->mention, reply->refusal.message);
}

int main(void)
{
    g_autofree char *folder = g_dir_make_tmp("dread-limits-XXXXXX", NULL);
    g_autoptr(GArray) limits = limits_new(folder);
    int failed = 0;

    for (guint i = 0; i < limits->len; i++) {
        Limit *limit = &g_array_index(limits, Limit, i);
        const struct CMUnitTest tests[] = {
            {.name = limit->name, .test_func = check_limit, .initial_state = limit},
        };
        failed += cmocka_run_group_tests(tests, NULL, NULL);
    }
    program_run(NULL, (const char *[]){"rm", "-r", folder, NULL});
    return failed;
}
