/* A move of the selection repaints only a part of the main screen. */
#include "tests/screen/pane.h"

/* Help covers the screen, and so closing it paints all afresh. */
static void paint_afresh(const Pane *pane)
{
    pane_keys(pane, "?");
    pane_await_gone(pane, "? help");
    pane_keys(pane, "Escape");
    pane_await(pane, "? help");
}

/* Both captures follow help, since tmux tells a blank that was written from one that never was. */
static void assert_as_if_afresh(const Pane *pane, const char *keys, const char *shown)
{
    paint_afresh(pane);
    pane_keys(pane, keys);
    pane_await(pane, shown);
    g_autofree char *moved = pane_capture(pane, true);

    paint_afresh(pane);
    g_autofree char *afresh = pane_capture(pane, true);

    assert_string_equal(moved, afresh);
}

static void a_move_leaves_the_same_picture_as_painting_afresh(void **state)
{
    Pane *pane = *state;

    pane_open_party(pane, "edit Bram name=李明李明李明\ninsanity Ana phobia fire\n"
                          "dread Zoë +3 for=1h\ncombat Ana=20 李明=15 Zoë=10 Ghoul=5");
    pane_await(pane, "├ Ana ");
    assert_as_if_afresh(pane, "j", "├ 李明李明李明 ");
    assert_as_if_afresh(pane, "j", "├ Zoë ");
    assert_as_if_afresh(pane, "j", "├ Ghoul ");

    pane_resize(pane, 200, 50);
    pane_await(pane, "Over time");
    assert_as_if_afresh(pane, "k", "├ Zoë ");
    assert_as_if_afresh(pane, "k k", "├ Ana ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PANE_TEST(a_move_leaves_the_same_picture_as_painting_afresh),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
