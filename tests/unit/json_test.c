#include "base/json.h"

#include <string.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

static void a_fault_is_refused_with_its_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"{}\n\nmore", "line 3"},
                                           {"{\r\n\"a\": \"\xff\"}", "line 2"},
                                           {"[1,\n2,]", "line 2"},
                                           {"", "too soon"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(json_parse(cases[i][0], &error));
        assert_non_null(strstr(error->message, cases[i][1]));
    }
}

static void only_whole_numbers_under_exact_keys_are_read(void **state)
{
    (void)state;
    g_autoptr(cJSON) root = json_parse("{\"a\": {\"whole\": 3.0, \"half\": 0.5, \"text\": \"12\", "
                                       "\"huge\": 1e300, \"wide\": 5e9}}",
                                       NULL);
    const cJSON *numbers = json_member(root, "a");
    assert_int_equal(json_int(numbers, "whole", -1), 3);
    const char *const others[] = {"WHOLE", "half", "text", "huge", "wide", "missing"};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        assert_int_equal(json_int(numbers, others[i], -1), -1);
    int64_t wide = 0;
    assert_true(json_whole(json_path(root, "a.wide"), &wide) && wide == 5000000000);
    assert_null(json_path(root, "a.whole.deeper"));
    assert_null(json_text(NULL, "text"));
}

static void a_missing_text_is_written_as_null(void **state)
{
    (void)state;
    g_autoptr(cJSON) root = cJSON_CreateObject();
    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    g_ptr_array_add(texts, (char *)"\"");
    json_add_text(root, "turn", NULL);
    json_add_texts(root, "list", texts);
    g_autofree char *written = json_write(root);
    assert_string_equal(written, "{\"turn\":null,\"list\":[\"\\\"\"]}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_is_refused_with_its_line),
        cmocka_unit_test(only_whole_numbers_under_exact_keys_are_read),
        cmocka_unit_test(a_missing_text_is_written_as_null),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
