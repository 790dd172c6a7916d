/* A campaign's file among other programs: writers, sync tools, copies and permissions. */
#include "tests/durability/fixture.h"

#include "app/asking.h"
#include "base/scratch.h"
#include "systems/systems.h"

#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOBODY = 65534, ADDED_BY_EACH = 15 };

static void assert_party(const char *path, const char *names)
{
    g_autofree char *party = file_ask(path, "SELECT name FROM characters ORDER BY id");

    assert_string_equal(g_strchomp(g_strdelimit(party, "\n", ' ')), names);
}

static bool is_done(Session *session, const char *line)
{
    g_autoptr(Reply) reply = try_line(session, line);

    return reply->status == REPLY_DONE;
}

static bool fails_saying(Session *session, const char *line, const char *part)
{
    g_autoptr(Reply) reply = try_line(session, line);

    return reply->status == REPLY_FAILED && strstr(reply->refusal.message, part);
}

static void test_two_sessions_take_turns(void **state)
{
    Fixture *fixture = *state;
    g_autoptr(Session) other = must_open(fixture->path, FOR_GM);

    play(other, "add Cato");
    play(fixture->session, "add Dara");
    assert_non_null(session_take_notice(fixture->session));
    play(other, "undo");
    play(fixture->session, "add Edda");
    assert_party(fixture->path, "Ana Bram Zoë Cato Edda");
    assert_agrees_with_file(fixture->session);
}

static bool add_many(Session *session, const char *family)
{
    bool done = true;

    for (int i = 0; i < ADDED_BY_EACH; i++)
        done &= is_done(session, text_format("add %s%c", family, 'a' + i));
    return done;
}

static void test_two_processes_write_at_once(void **state)
{
    Fixture *fixture = *state;
    int status = 0;
    pid_t child = fork();

    if (child == 0)
        _exit(!add_many(fixture->session, "Child"));
    assert_true(add_many(fixture->session, "Parent"));
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);

    fixture_reopen(fixture);
    assert_int_equal(session_campaign(fixture->session)->characters->len, 3 + 2 * ADDED_BY_EACH);
    play(fixture->session, text_format("undo %d", 2 * ADDED_BY_EACH));
    assert_party(fixture->path, "Ana Bram Zoë");
}

static void test_a_lock_that_stays_is_reported(void **state)
{
    Fixture *fixture = *state;
    sqlite3 *holder = NULL;

    sqlite3_open(fixture->path, &holder);
    assert_int_equal(sqlite3_exec(holder, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    assert_true(fails_saying(fixture->session, "add Cato", "locked"));
    sqlite3_close(holder);
    play(fixture->session, "add Cato");
}

/* Both copies have had one more command, so only the revision tells them apart. */
static void sync_from_laptop(Fixture *fixture, bool in_place)
{
    const char *laptop = fixture_file(fixture, "laptop.dread");

    file_copy(fixture->path, laptop);
    g_autoptr(Session) elsewhere = must_open(laptop, FOR_GM);
    play(elsewhere, "add Theirs");
    play(fixture->session, "add Ours");
    if (in_place)
        file_copy(laptop, fixture->path);
    else
        assert_int_equal(rename(laptop, fixture->path), 0);

    play(fixture->session, "add Later");
    assert_non_null(session_take_notice(fixture->session));
    assert_party(fixture->path, "Ana Bram Zoë Theirs Later");
    assert_agrees_with_file(fixture->session);
}

static void test_a_file_overwritten_while_open_is_not_blended(void **state)
{
    sync_from_laptop(*state, true);
}

static void test_a_file_replaced_while_open_is_not_blended(void **state)
{
    sync_from_laptop(*state, false);
}

/* Cy has the id here that Dee has on the laptop. */
static void test_waiting_dice_are_not_played_in_another_version(void **state)
{
    Fixture *fixture = *state;
    const char *laptop = fixture_file(fixture, "laptop.dread");

    file_copy(fixture->path, laptop);
    g_autoptr(Session) elsewhere = must_open(laptop, FOR_GM);
    play(elsewhere, "add Dee");
    play(elsewhere, "note on the laptop");
    play(fixture->session, "add Cy");
    g_autoptr(Reply) asked =
        session_run(fixture->session, &(Request){"fear Cy dc=15 for=3r", .mode = ROLL_ASKING});
    assert_int_equal(asked->status, REPLY_ASKING);
    file_copy(laptop, fixture->path);
    g_autofree char *synced = file_dump(fixture->path);

    g_autoptr(Reply) answered = asking_answer(fixture->session, NULL, ROLL_FREELY);
    assert_int_equal(answered->status, REPLY_REFUSED);
    assert_says(answered->refusal.message, "another version");
    assert_file_holds(fixture->path, synced);
}

/* VACUUM moves the tables to other pages, and nothing but the revision is left to tell of it. */
static void test_a_file_overwritten_by_one_of_another_layout(void **state)
{
    Fixture *fixture = *state;
    const char *laptop = fixture_file(fixture, "laptop.dread");
    g_autofree char *version = file_ask(fixture->path, "PRAGMA schema_version");

    file_copy(fixture->path, laptop);
    g_autoptr(Session) elsewhere = must_open(laptop, FOR_GM);
    play(elsewhere, "edit Ana name=Anya");
    file_alter(laptop, text_format("VACUUM; PRAGMA schema_version = %s", version));
    play(fixture->session, "edit Ana name=Anna");
    file_copy(laptop, fixture->path);

    play(fixture->session, "add Later");
    assert_party(fixture->path, "Anya Bram Zoë Later");
    assert_agrees_with_file(fixture->session);
}

static void test_a_file_removed_or_half_synced_while_open_is_not_written(void **state)
{
    Fixture *fixture = *state;
    g_autoptr(GBytes) whole = file_bytes(fixture->path);
    g_autoptr(GBytes) half = g_bytes_new_from_bytes(whole, 0, g_bytes_get_size(whole) / 2);

    unlink(fixture->path);
    assert_true(fails_saying(fixture->session, "add Cato", "no campaign at"));
    assert_false(g_file_test(fixture->path, G_FILE_TEST_EXISTS));

    file_write(fixture->path, half);
    assert_true(fails_saying(fixture->session, "add Cato", "damaged"));
    assert_file_is(fixture->path, half);

    file_write(fixture->path, whole);
    play(fixture->session, "add Cato");
}

static void test_the_one_file_is_the_whole_campaign(void **state)
{
    Fixture *fixture = *state;
    g_autofree char *listing = folder_listing(fixture->folder);

    assert_string_equal(listing, "chapel.dread ");
    file_copy(fixture->path, fixture_file(fixture, "copy.dread"));
    g_autoptr(Session) copy = must_open(fixture_file(fixture, "copy.dread"), FOR_GM);
    assert_same_records(session_campaign(copy), session_campaign(fixture->session));
    play(copy, "undo 2");
    assert_party(session_path(copy), "Ana Bram");
}

static void test_it_is_the_whole_campaign_with_a_write_ahead_log_too(void **state)
{
    Fixture *fixture = *state;

    file_alter(fixture->path, "PRAGMA journal_mode = WAL");
    play(fixture->session, "add Cato");
    file_copy(fixture->path, fixture_file(fixture, "copy.dread"));
    assert_party(fixture_file(fixture, "copy.dread"), "Ana Bram Zoë Cato");
}

/* Returns the number of the first thing that is wrong. */
static int use_without_permission(const void *context)
{
    const Fixture *fixture = context;

    if (geteuid() == 0 && (setgid(NOBODY) != 0 || setuid(NOBODY) != 0))
        return 1;
    Session *session = session_open(fixture->path, FOR_GM, NULL);
    if (!session || !is_done(session, "show") || !is_done(session, "log"))
        return 2;
    const char *notice = session_take_notice(session);
    if (!notice || !strstr(notice, "no automatic backup"))
        return 3;
    if (!fails_saying(session, "add Cato", "read-only"))
        return 4;
    return session_campaign(session)->characters->len == 3 ? 0 : 5;
}

static void test_a_read_only_folder_can_be_read_and_says_so(void **state)
{
    Fixture *fixture = *state;
    static const mode_t file_modes[] = {0666, 0444};

    file_leave(fixture->path, 24);
    g_autoptr(GBytes) bytes = file_bytes(fixture->path);
    for (size_t i = 0; i < G_N_ELEMENTS(file_modes); i++) {
        chmod(fixture->path, file_modes[i]);
        chmod(fixture->folder, 0555);
        int wrong = in_child(use_without_permission, fixture);
        chmod(fixture->folder, 0700);
        assert_int_equal(wrong, 0);
        assert_file_is(fixture->path, bytes);
    }
}

static int use_an_archive(const void *context)
{
    const Fixture *fixture = context;

    if (geteuid() == 0 && (setgid(NOBODY) != 0 || setuid(NOBODY) != 0))
        return 1;
    Session *session = session_open(fixture->path, FOR_GM, NULL);
    return !session || !is_done(session, "log") ||
           !fails_saying(session, "add Cato", "read-only") || !is_done(session, "export script -");
}

static void test_a_read_only_campaign_of_an_older_format_can_be_read(void **state)
{
    Fixture *fixture = *state;

    file_make_older(fixture->path);
    g_autoptr(GBytes) bytes = file_bytes(fixture->path);
    chmod(fixture->path, 0444);
    chmod(fixture->folder, 0555);
    int wrong = in_child(use_an_archive, fixture);
    chmod(fixture->folder, 0700);
    assert_int_equal(wrong, 0);
    assert_file_is(fixture->path, bytes);
}

static void test_an_older_backup_put_in_its_place_is_played_on(void **state)
{
    Fixture *fixture = *state;

    file_make_older(fixture->path);
    play(fixture->session, "show");
    play(fixture->session, "add Cato");
    assert_agrees_with_file(fixture->session);
}

static int outgrow_the_limit(const void *context)
{
    const Fixture *fixture = context;
    struct stat status;

    stat(fixture->path, &status);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){status.st_size, status.st_size});
    return !fails_saying(fixture->session, text_format("note %010000d", 0), "cannot save");
}

static void test_a_file_that_the_system_will_not_let_grow(void **state)
{
    Fixture *fixture = *state;
    g_autofree char *before = file_dump(fixture->path);

    assert_int_equal(in_child(outgrow_the_limit, fixture), 0);
    assert_file_holds(fixture->path, before);
}

static void test_a_new_campaign_replaces_nothing(void **state)
{
    Fixture *fixture = *state;
    g_autoptr(GBytes) bytes = file_bytes(fixture->path);
    const char *said = NULL;

    assert_int_equal(dread_exits(&said, fixture->path, "--new", "-c", "show", NULL), 3);
    assert_says(said, "exists already");
    assert_file_is(fixture->path, bytes);

    assert_int_equal(symlink("elsewhere", fixture_file(fixture, "link.dread")), 0);
    assert_null(session_create(fixture_file(fixture, "link.dread"), systems[0], 1, NULL));
    g_autofree char *listing = folder_listing(fixture->folder);
    assert_string_equal(listing, "chapel.dread link.dread ");
}

/* SQLite spills a large transaction into the file early, so its journal is a live one. */
static int crash_in_a_save(const void *path)
{
    sqlite3 *db = NULL;

    sqlite3_open(path, &db);
    return sqlite3_exec(db,
                        "PRAGMA cache_size = 1; BEGIN; UPDATE characters SET notes = "
                        "printf('%.100000c', 'x'); DELETE FROM entries",
                        NULL, NULL, NULL);
}

static void test_a_dead_campaigns_journal_spares_a_new_one(void **state)
{
    Fixture *fixture = *state;

    assert_int_equal(in_child(crash_in_a_save, fixture->path), 0);
    assert_true(g_file_test(fixture_file(fixture, "chapel.dread-journal"), G_FILE_TEST_EXISTS));
    unlink(fixture->path);
    g_autoptr(Session) fresh = session_create(fixture->path, systems[0], 2, NULL);
    play(fresh, "add Cato");
    assert_party(fixture->path, "Cato");
}

static void test_a_path_is_never_a_uri(void **state)
{
    Fixture *fixture = *state;
    g_autofree char *home = g_get_current_dir();

    assert_int_equal(chdir(fixture->folder), 0);
    g_autoptr(Session) odd = session_create("file:chapel.dread?mode=rw", systems[0], 1, NULL);
    bool done = odd && is_done(odd, "add Cato");
    assert_int_equal(chdir(home), 0);
    assert_true(done);
    assert_party(fixture->path, "Ana Bram Zoë");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILE_TEST(test_two_sessions_take_turns),
        FILE_TEST(test_two_processes_write_at_once),
        FILE_TEST(test_a_lock_that_stays_is_reported),
        FILE_TEST(test_a_file_overwritten_while_open_is_not_blended),
        FILE_TEST(test_a_file_replaced_while_open_is_not_blended),
        FILE_TEST(test_waiting_dice_are_not_played_in_another_version),
        FILE_TEST(test_a_file_overwritten_by_one_of_another_layout),
        FILE_TEST(test_a_file_removed_or_half_synced_while_open_is_not_written),
        FILE_TEST(test_the_one_file_is_the_whole_campaign),
        FILE_TEST(test_it_is_the_whole_campaign_with_a_write_ahead_log_too),
        FILE_TEST(test_a_read_only_folder_can_be_read_and_says_so),
        FILE_TEST(test_a_read_only_campaign_of_an_older_format_can_be_read),
        FILE_TEST(test_an_older_backup_put_in_its_place_is_played_on),
        FILE_TEST(test_a_file_that_the_system_will_not_let_grow),
        FILE_TEST(test_a_new_campaign_replaces_nothing),
        FILE_TEST(test_a_dead_campaigns_journal_spares_a_new_one),
        FILE_TEST(test_a_path_is_never_a_uri),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
