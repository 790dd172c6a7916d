/* The pages of the real program: who sees what, dice, links, and what is refused. */
#include "base/scratch.h"
#include "tests/web/visitor.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

static int get(int port, const char *path, const char *name)
{
    return visitor_status(port, visitor_request(port, text_format("%s%s", path, name), "", NULL));
}

static int open_stream(int port, const char *path)
{
    int stream =
        visitor_connect(port, visitor_request(port, text_format("%sevents", path), "", NULL));

    visitor_read(stream, "\"whispers\"");
    return stream;
}

/* The ticket of the roll that the page asks for, or NULL. */
static const char *ticket_of(int port, const char *path)
{
    g_autoptr(cJSON) state = cJSON_Parse(visitor_state(port, path));

    return text_scratch(json_text(cJSON_GetObjectItem(state, "ask"), "ticket"));
}

static int send_die(int port, const char *path, const char *ticket, int face)
{
    return visitor_status(port, visitor_request(port, text_format("%sdie", path), "",
                                                text_format("%s %d", ticket, face)));
}

static void each_link_sees_only_its_own(void **state)
{
    Pane *pane = *state;
    int port = visitor_serve(
        pane, "insanity Ana phobia fire\nwhisper Ana the bell knows you\nsay it is cold\n");
    const char *table = visitor_state(port, visitor_invite(pane, ""));
    const char *ana = visitor_state(port, visitor_invite(pane, "Ana"));
    const char *bram = visitor_state(port, visitor_invite(pane, "Bram"));

    assert_true(strstr(ana, "the bell knows you") && strstr(ana, "Find sensible reasons"));
    assert_true(strstr(bram, "it is cold") && strstr(table, "it is cold"));
    assert_false(strstr(bram, "the bell knows") || strstr(bram, "Find sensible reasons"));
    assert_false(strstr(table, "the bell knows") || strstr(ana, "DC"));
}

static void a_secret_changes_no_byte_and_sends_no_event(void **state)
{
    Pane *pane = *state;
    int port = visitor_serve(pane, "");
    const char *path = visitor_invite(pane, "Zoë");
    const char *before = visitor_state(port, path);
    int stream = open_stream(port, path);

    g_free(pane_ask(
        pane,
        "game -c 'insanity Zoë psychosis' -c 'foe Mummy' -c 'note he lies' -c 'whisper Ana run'"));
    assert_string_equal(visitor_state(port, path), before);
    g_free(pane_ask(pane, "game -c 'say a door opens'"));
    const char *next = visitor_read(stream, "a door opens");

    assert_ptr_equal(strstr(next, "data: {"), g_strrstr(next, "data: {"));
    pane_await(pane, "Serving Zoë");
    close(stream);
    pane_await(pane, "Serving nobody");
}

static void a_die_goes_into_her_row_once_and_runs_nothing(void **state)
{
    Pane *pane = *state;
    int port = visitor_serve(pane, "");
    const char *ana = visitor_invite(pane, "Ana");
    const char *bram = visitor_invite(pane, "Bram");

    pane_keys(pane, "x j x f 1 8 Tab 3 Enter");
    pane_await(pane, "needs 13");
    const char *hers = ticket_of(port, ana);
    const char *his = ticket_of(port, bram);

    assert_non_null(strstr(visitor_state(port, ana), "\"Will save\""));
    assert_null(ticket_of(port, visitor_invite(pane, "Ilya")));
    assert_int_equal(send_die(port, visitor_invite(pane, ""), hers, 20), 404);
    assert_int_equal(send_die(port, bram, hers, 1), 409);
    assert_int_equal(send_die(port, ana, hers, 21), 400);
    assert_int_equal(send_die(port, ana, hers, 14), 204);
    assert_int_equal(send_die(port, ana, hers, 20), 409);
    pane_await(pane, "[14   ]  +5  passes (sent)");
    pane_keys(pane, "Down 1 9");
    pane_await(pane, "[19");
    assert_int_equal(send_die(port, bram, his, 2), 409);
    pane_keys(pane, "Enter");
    pane_await_played(pane, "Ana.will=14 Bram.will=19");
    pane_keys(pane, "f Enter");
    pane_await(pane, "needs 13");
    assert_int_equal(send_die(port, bram, his, 2), 409);
}

static void the_gm_overrules_a_die(void **state)
{
    Pane *pane = *state;
    int port = visitor_serve(pane, "");
    const char *ana = visitor_invite(pane, "Ana");

    pane_keys(pane, "x f 1 8 Tab 3 Enter");
    pane_await(pane, "needs 13");
    assert_int_equal(send_die(port, ana, ticket_of(port, ana), 20), 204);
    pane_await(pane, "(sent)");
    pane_keys(pane, "1 5");
    pane_await_gone(pane, "(sent)");
    pane_keys(pane, "Enter");
    pane_await_played(pane, "Ana.will=15");
}

static void a_link_lasts_until_it_is_revoked_or_she_is_no_players(void **state)
{
    Pane *pane = *state;
    int port = visitor_serve(pane, "");
    const char *old = visitor_invite(pane, "Ana");
    const char *bram = visitor_invite(pane, "Bram");
    const char *ilya = visitor_invite(pane, "Ilya");
    int stream = open_stream(port, old);

    assert_string_equal(visitor_invite(pane, "Ana"), old);
    const char *fresh = visitor_invite(pane, "Ana new=yes");

    assert_int_equal(get(port, old, "state"), 404);
    g_free(pane_ask(pane, "game -c 'edit Bram npc=yes' -c 'remove Ilya' -c 'say too late'"));
    assert_null(strstr(visitor_read(stream, NULL), "too late"));
    close(stream);
    assert_int_equal(get(port, fresh, ""), 200);
    assert_int_equal(get(port, bram, ""), 404);
    assert_int_equal(get(port, ilya, ""), 404);
}

static void a_restored_backup_gives_no_link_to_another_character(void **state)
{
    Pane *pane = *state;
    int port = visitor_serve(pane, "");
    const char *ana = visitor_invite(pane, "Ana");
    g_autofree char *file = pane_path(pane, "campaigns/game.dread");
    g_autofree char *backup = pane_path(pane, "earlier.dread");

    g_free(pane_ask(pane, text_format("game -c 'backup %s' -c 'add Dov'", backup)));
    const char *dov = visitor_invite(pane, "Dov");

    assert_int_equal(get(port, dov, "state"), 200);
    assert_int_equal(g_rename(backup, file), 0);
    g_free(pane_ask(pane, "game -c 'add Esme' -c 'whisper Esme he is not your brother'"));
    assert_int_equal(get(port, dov, "state"), 404);
    assert_int_equal(get(port, ana, "state"), 200);
    assert_non_null(strstr(visitor_state(port, visitor_invite(pane, "Esme")), "your brother"));
}

static void a_whisper_outlasts_the_tables_news(void **state)
{
    Pane *pane = *state;
    g_autoptr(GString) script = g_string_new("whisper Ana the bell knows you\n");

    for (int i = 0; i < 50; i++)
        g_string_append(script, "say it is cold\n");
    int port = visitor_serve(pane, script->str);

    assert_non_null(strstr(visitor_state(port, visitor_invite(pane, "Ana")), "the bell knows"));
}

static void links_are_private_and_outside_the_campaign(void **state)
{
    Pane *pane = *state;
    g_autofree char *folder = pane_path(pane, ".local/state/dread/links");
    g_autofree char *file = pane_path(pane, "campaigns/game.dread");
    g_autofree char *bytes = NULL;
    gsize size = 0;
    GStatBuf status;

    pane_party(pane, "");
    g_autofree char *key = g_strndup(visitor_invite(pane, "Ana") + 1, 32);

    assert_int_equal(g_stat(folder, &status), 0);
    assert_int_equal(status.st_mode & 077, 0);
    assert_true(g_file_get_contents(file, &bytes, &size, NULL));
    for (gsize i = 0; i + 32 <= size; i++)
        assert_true(memcmp(bytes + i, key, 32) != 0);
    g_autofree char *refusal = pane_ask(pane, "game --players --json -c invite | cat");

    assert_non_null(strstr(refusal, "\"ok\":false"));
}

static void what_is_foreign_or_too_large_is_refused(void **state)
{
    Pane *pane = *state;
    int port = visitor_serve(pane, "");
    const char *path = visitor_invite(pane, "Ana");
    const char *die = text_format("%sdie", path);
    const char *unknown =
        visitor_ask(port, visitor_request(port, "/00000000000000000000000000000000/", "", NULL));
    const char *page = visitor_ask(port, visitor_request(port, path, "", NULL));
    g_autofree char *filler = g_strnfill(20000, 'a');

    assert_true(g_str_has_prefix(unknown, "HTTP/1.1 404") && g_str_has_suffix(unknown, "\r\n\r\n"));
    assert_true(strstr(page, "no-store") && strstr(page, "no-referrer"));
    assert_non_null(strstr(page, "<main"));
    assert_int_equal(
        visitor_status(
            port, text_format("GET %s HTTP/1.1\r\nHost: other.example:%d\r\n\r\n", path, port)),
        404);
    assert_int_equal(
        visitor_status(port, visitor_request(port, die, "Origin: http://other.example\r\n", "1")),
        404);
    assert_int_equal(visitor_status(port, visitor_request(port, die, "", "nonsense")), 400);
    assert_int_equal(visitor_status(port, visitor_request(port, die, "", filler + 19000)), 413);
    assert_int_not_equal(
        visitor_status(port, visitor_request(port, path, text_format("A: %s\r\n", filler), NULL)),
        200);
    assert_int_not_equal(visitor_status(port, "\xff\r\n\r\n"), 200);
    assert_int_equal(get(port, path, "state"), 200);
}

static void stalled_connections_hold_nobody_up_and_are_closed(void **state)
{
    Pane *pane = *state;
    int port = visitor_serve(pane, "");
    const char *path = visitor_invite(pane, "");
    int stream = open_stream(port, path);
    int stalled[20];

    for (size_t i = 0; i < G_N_ELEMENTS(stalled); i++)
        stalled[i] = visitor_connect(port, "GET /");
    pane_keys(pane, ": say Space boo Enter");
    visitor_read(stream, "boo");
    for (size_t i = 0; i < G_N_ELEMENTS(stalled); i++) {
        assert_string_equal(visitor_read(stalled[i], NULL), "");
        close(stalled[i]);
    }
    pane_keys(pane, ": say Space still Enter");
    visitor_read(stream, "still");
    pane_keys(pane, "q");
    assert_int_equal(pane_await_end(pane), 0);
    close(stream);
}

/* Each module of the capture's code as four by four pixels. */
static void write_picture(const char *capture, const char *path)
{
    g_auto(GStrv) rows = g_strsplit(capture, "\n", -1);
    g_autoptr(GString) picture = g_string_new("P1\n320 184\n");

    for (int y = 0; y < 184; y++) {
        const char *row = rows[y / 8];

        for (int x = 0; x < 320; x++) {
            gunichar letter = x / 4 < g_utf8_strlen(row, -1)
                                  ? g_utf8_get_char(g_utf8_offset_to_pointer(row, x / 4))
                                  : ' ';

            g_string_append(picture,
                            letter == U'█' || letter == (y % 8 < 4 ? U'▀' : U'▄') ? "1\n" : "0\n");
        }
    }
    assert_true(g_file_set_contents(path, picture->str, -1, NULL));
}

static void the_code_is_alone_black_on_white_and_decodes_to_its_link(void **state)
{
    Pane *pane = *state;
    int port = visitor_serve(pane, "note the verger lies\n");
    g_autofree char *path = pane_path(pane, "code.pbm");
    g_autofree char *decoded = NULL;

    pane_keys(pane, "T Right");
    pane_await(pane, "For Ana's player");
    pane_await_gone(pane, "verger");
    g_autofree char *capture = pane_capture(pane, false);
    g_autofree char *colored = pane_capture(pane, true);

    assert_true(strstr(colored, "38;5;16m") && strstr(colored, "48;5;231m"));
    write_picture(capture, path);
    assert_true(g_spawn_command_line_sync(text_format("zbarimg -q --raw --nodbus %s", path),
                                          &decoded, NULL, NULL, NULL));
    assert_string_equal(decoded,
                        text_format("http://127.0.0.1:%d%s\n", port, visitor_invite(pane, "Ana")));
}

static void the_code_of_one_who_is_removed_does_not_pass_for_the_tables(void **state)
{
    Pane *pane = *state;

    visitor_serve(pane, "");
    pane_keys(pane, "T Right");
    pane_await(pane, visitor_invite(pane, "Ana") + 1);
    g_free(pane_ask(pane, "game -c 'remove Ana'"));
    const char *table = visitor_invite(pane, "");

    pane_keys(pane, "C-l");
    pane_await(pane, "For the whole table");
    pane_await(pane, table + 1);
}

static void a_forms_odds_follow_another_programs_edit(void **state)
{
    Pane *pane = *state;

    visitor_serve(pane, "edit party will=0\n");
    pane_keys(pane, "f 1 5");
    pane_await(pane, "70%");
    g_free(pane_ask(pane, "game -c 'edit party will=10'"));
    pane_keys(pane, "C-l");
    pane_await(pane, "20%");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PANE_TEST(each_link_sees_only_its_own),
        PANE_TEST(a_secret_changes_no_byte_and_sends_no_event),
        PANE_TEST(a_die_goes_into_her_row_once_and_runs_nothing),
        PANE_TEST(the_gm_overrules_a_die),
        PANE_TEST(a_link_lasts_until_it_is_revoked_or_she_is_no_players),
        PANE_TEST(a_restored_backup_gives_no_link_to_another_character),
        PANE_TEST(a_whisper_outlasts_the_tables_news),
        PANE_TEST(links_are_private_and_outside_the_campaign),
        PANE_TEST(what_is_foreign_or_too_large_is_refused),
        PANE_TEST(stalled_connections_hold_nobody_up_and_are_closed),
        PANE_TEST(the_code_is_alone_black_on_white_and_decodes_to_its_link),
        PANE_TEST(the_code_of_one_who_is_removed_does_not_pass_for_the_tables),
        PANE_TEST(a_forms_odds_follow_another_programs_edit),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
