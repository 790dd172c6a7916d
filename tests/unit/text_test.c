#include "base/names.h"
#include "base/text.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

static GPtrArray *texts(const char *joined)
{
    g_auto(GStrv) words = g_strsplit(joined, " ", -1);
    GPtrArray *array = g_ptr_array_new();
    for (char **word = words; *word; word++)
        g_ptr_array_add(array, (char *)text_intern(*word));
    return array;
}

static void unsafe_text_is_found_and_mended(void **state)
{
    (void)state;
    const char override[] = {'a', (char)0xe2, (char)0x80, (char)0xae, '\0'};
    const char *const unsafe[] = {"a\033", "a\x7f", "a\xc2\x9b", "a\xff", override};
    for (size_t i = 0; i < G_N_ELEMENTS(unsafe); i++) {
        assert_false(text_is_safe(unsafe[i]));
        g_autofree char *safe = text_make_safe(unsafe[i]);
        assert_string_equal(safe, "a\ufffd");
    }
    assert_true(text_is_safe("Zoë 李 שרה"));
    assert_string_equal(text_excerpt("one\ttwo\nthree"), "one two three");
}

static void an_excerpt_has_forty_letters_at_most(void **state)
{
    (void)state;
    g_autoptr(GString) text = g_string_new(NULL);
    for (int letters = 1; letters < 100; letters++) {
        const char *excerpt = text_excerpt(g_string_append(text, "𝔸")->str);
        assert_int_equal(g_utf8_strlen(excerpt, -1), MIN(letters, 40));
        assert_int_equal(g_str_has_suffix(excerpt, "…"), letters > 40);
    }
}

static void case_is_that_of_any_script(void **state)
{
    (void)state;
    assert_true(text_same("ÉLAN", "élan"));
    assert_false(text_same("élan", "elan"));
    assert_true(text_same(NULL, NULL));
    assert_false(text_same("", NULL));
    assert_ptr_equal(text_lower("ЖУК"), text_intern("жук"));
    assert_string_equal(text_capital("élan vital"), "Élan vital");
}

static void numbers_take_any_sign_and_are_clamped(void **state)
{
    (void)state;
    int64_t number = 0;
    const char *const negatives[] = {"-3", "−3", "–3"};
    for (size_t i = 0; i < G_N_ELEMENTS(negatives); i++)
        assert_true(text_to_number(negatives[i], &number) && number == -3);
    assert_true(text_to_number("+007", &number) && number == 7);
    assert_true(text_to_number("99999999999999999999999", &number) && number == INT64_MAX);
    const char *const others[] = {"", "+", "--3", "3 ", "1.5", "0x10"};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        assert_false(text_to_number(others[i], &number));
    assert_string_equal(text_signed(-2), "−2");
    assert_string_equal(text_signed(0), "+0");
    assert_string_equal(text_number(120), "120");
    assert_string_equal(text_number(G_MININT), "−2147483648");
}

static void a_hint_is_the_nearest_word_or_a_short_list(void **state)
{
    (void)state;
    g_autoptr(GPtrArray) few = texts("fear horror discovery");
    g_autoptr(GPtrArray) many = texts("a b c d e f g h i j k l m");
    assert_string_equal(text_hint("FAER", few), "; did you mean fear?");
    assert_string_equal(text_hint("disc", few), "; did you mean discovery?");
    assert_string_equal(text_hint("zebra", few), "; use fear, horror or discovery");
    assert_string_equal(text_hint("zebra", many), "");
    assert_string_equal(text_hint_or("zebra", many, "see help"), "; see help");
    assert_string_equal(text_hint_or("FAER", few, "see help"), "; did you mean fear?");
}

static void lists_are_joined_and_hold_a_text_once(void **state)
{
    (void)state;
    char copy[] = "fear";
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    texts_add_all(words, TEXTS("fear", "horror"));
    texts_add_once(words, copy);
    texts_add_once(words, "doom");
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < words->len; i++)
        text_append_item(list, "; ", "%u %s", i, (const char *)words->pdata[i]);
    assert_string_equal(list->str, "0 fear; 1 horror; 2 doom");
    assert_string_equal(texts_and(words), "fear, horror and doom");
    assert_string_equal(texts_join(words, "/"), "fear/horror/doom");
}

static void a_text_that_is_missing_leaves_its_frame_out(void **state)
{
    (void)state;
    assert_string_equal(text_if(" (%s)", "100%s"), " (100%s)");
    assert_string_equal(text_if(" (%s)", ""), "");
    assert_string_equal(text_if(" (%s)", NULL), "");
}

static void add_own_length(GString *string)
{
    g_string_append_printf(string, "%zu", string->len);
}

static void add_dash(GString *string)
{
    g_string_append_c(string, '-');
}

static void a_scratch_frees_what_it_keeps_newest_first(void **state)
{
    (void)state;
    g_autoptr(GString) freed = g_string_new(NULL);
    Scratch *scratch = scratch_open();
    assert_ptr_equal(scratch_keep(freed, add_own_length), freed);
    assert_null(scratch_keep(NULL, add_dash));
    scratch_keep(freed, add_dash);
    scratch_close(scratch);
    assert_string_equal(freed->str, "");
    scratch_free(scratch);
    assert_string_equal(freed->str, "-1");
}

static void names_match_whatever_their_case_and_accents(void **state)
{
    (void)state;
    const char *const same[][2] = {
        {"Zoë", "ZOE"},       {"Zoe\u0308", "zoe"},
        {"Søren", "soren"},   {"Łucja", "lucja"},
        {"Đức", "duc"},       {"Weiß", "WEISS"},
        {"O’Neil", "o'neil"}, {" Ana \u00a0Voss ", "ana voss"},
        {"Ἑλένη", "ελενη"},   {"Пётр", "петр"},
        {"が", "か\u3099"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(same); i++)
        assert_ptr_equal(name_key(same[i][0]), name_key(same[i][1]));
}

static void names_in_other_scripts_stay_apart(void **state)
{
    (void)state;
    const char *const apart[][2] = {
        {"かな", "がな"}, {"ハル", "パル"}, {"김", "기"}, {"कमल", "कमला"}, {"李", "王"}};
    for (size_t i = 0; i < G_N_ELEMENTS(apart); i++)
        assert_ptr_not_equal(name_key(apart[i][0]), name_key(apart[i][1]));
    assert_int_equal(name_match(name_key("기"), name_key("김")), NAME_DIFFERS);
}

static void a_name_matches_by_the_start_of_a_word(void **state)
{
    (void)state;
    const char *key = name_key("Mary-Ann Voss");
    assert_int_equal(name_match("mary-ann voss", key), NAME_EQUALS);
    assert_int_equal(name_match("ann", key), NAME_STARTS);
    assert_int_equal(name_match("vo", key), NAME_STARTS);
    assert_int_equal(name_match("oss", key), NAME_DIFFERS);
    assert_int_equal(name_match("", key), NAME_DIFFERS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unsafe_text_is_found_and_mended),
        cmocka_unit_test(an_excerpt_has_forty_letters_at_most),
        cmocka_unit_test(case_is_that_of_any_script),
        cmocka_unit_test(numbers_take_any_sign_and_are_clamped),
        cmocka_unit_test(a_hint_is_the_nearest_word_or_a_short_list),
        cmocka_unit_test(lists_are_joined_and_hold_a_text_once),
        cmocka_unit_test(a_text_that_is_missing_leaves_its_frame_out),
        cmocka_unit_test(a_scratch_frees_what_it_keeps_newest_first),
        cmocka_unit_test(names_match_whatever_their_case_and_accents),
        cmocka_unit_test(names_in_other_scripts_stay_apart),
        cmocka_unit_test(a_name_matches_by_the_start_of_a_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
