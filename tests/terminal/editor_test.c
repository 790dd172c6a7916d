/* Editing a line, with no terminal. */
#include "ui/widgets/editor.h"

#include "base/text.h"
#include "tests/support/play.h"
#include "ui/terminal/key.h"

#include <locale.h>

static Editor editor;

static int in_utf8(void **state G_GNUC_UNUSED)
{
    g_setenv("LC_ALL", "C.UTF-8", TRUE);
    editor = (Editor){0};
    return setlocale(LC_CTYPE, "") ? 0 : -1;
}

static void press_all(const int *keys)
{
    for (; *keys; keys++)
        if (key_is_letter(*keys))
            editor_type(&editor, *keys);
        else
            editor_edit(&editor, *keys);
}

#define assert_after(text, ...)                                                                    \
    (press_all((const int[]){__VA_ARGS__, K_NONE}), assert_string_equal(editor_text(&editor), text))

static void typing_replaces_an_offer_unless_the_cursor_has_moved(void **state G_GNUC_UNUSED)
{
    editor_offer(&editor, "16");
    assert_after("9", '9');
    assert_after("16", K_CTRL('_'));
    editor_offer(&editor, "16");
    assert_after("1d6", K_LEFT, 'd');
    editor_offer(&editor, "16");
    assert_after("", K_BACKSPACE);
}

static void nothing_is_put_back_before_anything_is_deleted(void **state G_GNUC_UNUSED)
{
    assert_after("a", K_CTRL('y'), K_ALT('y'), K_CTRL('d'), 'a');
}

static void a_letter_is_deleted_whole(void **state G_GNUC_UNUSED)
{
    editor_paste(&editor, "note Zoe\xcc\x88李\n");
    assert_after("note Zo", K_BACKSPACE, K_BACKSPACE);
    assert_after("note ", K_CTRL('w'));
}

static void words_are_passed_and_deleted(void **state G_GNUC_UNUSED)
{
    editor_set(&editor, "fear Zoë dc=15 for=3r");
    assert_after("fear Zoë dc=15 for=", K_ALT(K_BACKSPACE));
    assert_after("fear Zoë dc= for=", K_ALT('b'), K_WORD_LEFT, K_ALT('d'));
    assert_after("fear Zoë, dc= for=", K_HOME, K_ALT('f'), K_WORD_RIGHT, ',');
}

static void what_is_deleted_in_one_go_is_put_back_together(void **state G_GNUC_UNUSED)
{
    editor_set(&editor, "one two three");
    assert_after("one ", K_CTRL('w'), K_CTRL('w'));
    assert_after("one x", 'x', K_CTRL('w'), K_CTRL('y'));
    assert_after("one two three", K_ALT('y'));
    editor_set(&editor, "note ");
    assert_after("note two three", K_CTRL('y'));
}

static void undoing_stays_within_the_line(void **state G_GNUC_UNUSED)
{
    editor_set(&editor, "note the bell");
    assert_after("x", K_CTRL('u'), 'x');
    assert_after("note the bell", K_CTRL('_'), K_CTRL('_'));
    assert_after("note the bell", K_CTRL('_'));
}

static void a_search_goes_back_through_the_lines(void **state G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();

    texts_add_all(lines, (const char *[]){"fear Zoë dc=12", "add Zora", "next", NULL});
    editor_set(&editor, "half");
    editor_search(&editor, lines);
    assert_after("add Zora", 'z', 'o');
    editor_search(&editor, lines);
    assert_after("fear Zoë dc=12", 0xEB, '!');
    assert_after("add Zora", K_BACKSPACE, K_BACKSPACE);
    editor_cancel_search(&editor);
    assert_after("half!", '!');
    editor_search(&editor, lines);
    assert_after("fear Zoë dc=13", 'd', 'c', K_END, K_BACKSPACE, '3');
}

#define EDITOR_TEST(test) cmocka_unit_test_setup_teardown(test, in_utf8, in_utf8)

int main(void)
{
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(nothing_is_put_back_before_anything_is_deleted),
        EDITOR_TEST(typing_replaces_an_offer_unless_the_cursor_has_moved),
        EDITOR_TEST(a_letter_is_deleted_whole),
        EDITOR_TEST(words_are_passed_and_deleted),
        EDITOR_TEST(what_is_deleted_in_one_go_is_put_back_together),
        EDITOR_TEST(undoing_stays_within_the_line),
        EDITOR_TEST(a_search_goes_back_through_the_lines),
    };

    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();

    return cmocka_run_group_tests(tests, NULL, NULL);
}
