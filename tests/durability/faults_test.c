/* Fails the first call to the disk, then the second, and so on, until the job needs no more. */
#include "tests/durability/faulty_disk.h"
#include "tests/durability/fixture.h"

#include "base/scratch.h"
#include "systems/systems.h"

#include <string.h>
#include <unistd.h>

static const Fault survivable[] = {FAULT_ONCE, FAULT_STAYS, FAULT_FULL};

/* A command, and the file before and after it on a good disk. */
typedef struct Trial {
    Fixture *fixture;
    const char *line;
    GBytes *start;
    char *before, *after;
} Trial;

static void start_over(const Trial *trial)
{
    file_write(trial->fixture->path, trial->start);
    fixture_reopen(trial->fixture);
}

static void assert_told(const char *message, Fault fault)
{
    assert_says(message, fault == FAULT_FULL ? "the disk is full" : "cannot ");
}

/* Returns whether the fault came to pass, and counts the times that the GM was told. */
static bool survive(const Trial *trial, Fault fault, int good, int *failures)
{
    Fixture *fixture = trial->fixture;

    start_over(trial);
    faulty_disk_arm(fault, good);
    g_autoptr(Reply) reply = try_line(fixture->session, trial->line);
    bool struck = faulty_disk_mend();

    assert_agrees_with_file(fixture->session);
    if (reply->status != REPLY_DONE) {
        assert_int_equal(reply->status, REPLY_FAILED);
        assert_told(reply->refusal.message, fault);
        assert_file_holds(fixture->path, trial->before);
        play(fixture->session, trial->line);
        ++*failures;
    }
    assert_file_holds(fixture->path, trial->after);
    return struck;
}

static int play_in_child(const void *context)
{
    const Trial *trial = context;

    return try_line(trial->fixture->session, trial->line)->status != REPLY_DONE;
}

/* The players' view is the first to meet the journal. */
static bool crash(const Trial *trial, int good)
{
    start_over(trial);
    faulty_disk_arm(FAULT_CRASH, good);
    int status = in_child(play_in_child, trial);
    faulty_disk_mend();

    session_close(must_open(trial->fixture->path, FOR_PLAYERS));
    unlink(
        fixture_file(trial->fixture, "chapel.dread-journal")); /* it must not be needed any more */
    assert_true(status == CRASHED || status == 0);
    assert_file_holds(trial->fixture->path, status == CRASHED ? trial->before : trial->after);
    return status == CRASHED;
}

/* Leaves the command played. */
static void fail_throughout(Fixture *fixture, const char *line)
{
    g_autoptr(GBytes) start = file_bytes(fixture->path);
    g_autofree char *before = file_dump(fixture->path);
    play(fixture->session, line);
    g_autofree char *after = file_dump(fixture->path);
    Trial trial = {fixture, line, start, before, after};

    assert_string_not_equal(before, after);
    int crashes = 0;
    while (crash(&trial, crashes))
        crashes++;
    assert_true(crashes > 5);

    for (size_t i = 0; i < G_N_ELEMENTS(survivable); i++) {
        int failures = 0;
        for (int good = 0; survive(&trial, survivable[i], good, &failures);)
            good++;
        assert_true(failures > 5);
    }
}

static void test_adding_editing_and_removing(void **state)
{
    fail_throughout(*state, "add Cato will=3");
    fail_throughout(*state, "edit party init=2");
    fail_throughout(*state, "remove Bram");
}

static void test_a_failed_read_leaves_a_players_link_as_it_was(void **state)
{
    Fixture *fixture = *state;
    g_setenv("XDG_STATE_HOME", fixture->folder, TRUE);
    g_autoptr(Reply) first = try_line(fixture->session, "invite Ana");
    g_autofree char *link = reply_json(first);
    int good = 0;

    assert_int_equal(first->status, REPLY_DONE);
    for (bool struck = true; struck; good++) {
        faulty_disk_arm(FAULT_ONCE, good);
        reply_free(try_line(fixture->session, "invite Ana"));
        struck = faulty_disk_mend();
        g_autoptr(Reply) again = try_line(fixture->session, "invite Ana");
        g_autofree char *same = reply_json(again);
        assert_string_equal(same, link);
    }
    assert_true(good > 2);
}

static void test_playing(void **state)
{
    fail_throughout(*state, "fear party dc=30 for=3r");
    fail_throughout(*state, "advance 3w");
}

static void test_an_aside(void **state)
{
    fail_throughout(*state, "roll 3d6");
}

static void test_undo_and_redo(void **state)
{
    fail_throughout(*state, "undo 2");
    fail_throughout(*state, "redo");
    fail_throughout(*state, "note This leaves behind what could be redone");
    fail_throughout(*state, "redo from=4");
}

static void test_amending(void **state)
{
    Fixture *fixture = *state;

    play(fixture->session, "round");
    fail_throughout(fixture, "amend 4 fear party dc=12 for=1h rolled will=5,5,5");
    fail_throughout(fixture, "undo");
}

static void test_importing(void **state)
{
    const char *sheet = fixture_file(*state, "party.csv");

    assert_true(g_file_set_contents(sheet, "Name,Wis,Will\nAna,14,6\nCato,10,2\n", -1, NULL));
    fail_throughout(*state, text_format("import \"%s\"", sheet));
}

/* Runs `attempt` with every fault at every call. It returns whether the GM was told of one. */
static void with_every_fault(Fixture *fixture,
                             bool (*attempt)(Fixture *fixture, Fault fault, int good))
{
    for (size_t i = 0; i < G_N_ELEMENTS(survivable); i++) {
        int failures = 0;
        int good = 0;

        do
            failures += attempt(fixture, survivable[i], good++);
        while (faulty_disk_mend());
        assert_true(failures > 5);
    }
}

/* Nothing is in the folder but the campaign, and the new file if it was reported. */
static void assert_made_or_not(const Fixture *fixture, bool made)
{
    g_autofree char *listing = folder_listing(fixture->folder);

    assert_string_equal(listing, made ? "chapel.dread new.dread " : "chapel.dread ");
    if (made) {
        session_close(must_open(fixture_file(fixture, "new.dread"), FOR_GM));
        g_free(file_dump(fixture_file(fixture, "new.dread")));
        unlink(fixture_file(fixture, "new.dread"));
    }
}

static bool attempt_creation(Fixture *fixture, Fault fault, int good)
{
    g_autoptr(GError) error = NULL;

    faulty_disk_arm(fault, good);
    g_autoptr(Session) session =
        session_create(fixture_file(fixture, "new.dread"), systems[0], 1, &error);
    faulty_disk_mend();
    if (!session)
        assert_told(error->message, fault);
    assert_made_or_not(fixture, session);
    return !session;
}

static void test_creating(void **state)
{
    with_every_fault(*state, attempt_creation);
}

static bool attempt_copy(Fixture *fixture, Fault fault, int good)
{
    const char *line = text_format("backup \"%s\"", fixture_file(fixture, "new.dread"));

    faulty_disk_arm(fault, good);
    g_autoptr(Reply) reply = try_line(fixture->session, line);
    faulty_disk_mend();
    if (reply->status != REPLY_DONE)
        assert_told(reply->refusal.message, fault);
    assert_made_or_not(fixture, reply->status == REPLY_DONE);
    return reply->status != REPLY_DONE;
}

static void test_copying(void **state)
{
    with_every_fault(*state, attempt_copy);
}

/* Returns the one backup's path, or NULL if there is none. */
static char *find_backup(const Fixture *fixture)
{
    g_autofree char *listing = g_strchomp(folder_listing(fixture->backups));

    return *listing ? g_build_filename(fixture->backups, listing, NULL) : NULL;
}

static bool attempt_migration(Fixture *fixture, Fault fault, int good)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *migrated = file_dump(fixture->path);
    file_make_older(fixture->path);
    g_autofree char *older = file_dump(fixture->path);

    faulty_disk_arm(fault, good);
    g_autoptr(Session) session = session_open(fixture->path, FOR_GM, &error);
    faulty_disk_mend();

    g_autofree char *left = file_dump(fixture->path);
    g_autofree char *backup = find_backup(fixture);
    if (!session)
        assert_told(error->message, fault);
    if (session || strcmp(left, older) != 0) {
        assert_string_equal(left, migrated);
        assert_non_null(backup);
    }
    if (backup)
        assert_file_holds(backup, older);

    fixture_reopen(fixture);
    assert_file_holds(fixture->path, migrated);
    g_autofree char *last_backup = find_backup(fixture);
    assert_int_equal(unlink(last_backup), 0);
    return !session;
}

static void test_migrating(void **state)
{
    Fixture *fixture = *state;

    file_make_older(fixture->path);
    fixture_reopen(fixture);
    g_autofree char *backup = find_backup(fixture);
    assert_int_equal(unlink(backup), 0);
    with_every_fault(fixture, attempt_migration);
}

/* Twice for the journal, once for the campaign, and then the folder. */
static void assert_fully_synced(Session *session, const char *line)
{
    faulty_disk_take_syncs();
    play(session, line);
    Syncs syncs = faulty_disk_take_syncs();
    assert_int_equal(syncs.full, 3);
    assert_int_equal(syncs.folder, 1);
}

static void test_a_save_is_synced_whatever_came_before_it(void **state)
{
    Fixture *fixture = *state;

    assert_fully_synced(fixture->session, "add Cato");
    fixture_reopen(fixture);
    assert_fully_synced(fixture->session, "add Dara");
    assert_fully_synced(fixture->session, "undo");

    g_autoptr(Session) other = must_open(fixture->path, FOR_GM);
    play(other, "add Edda");
    play(fixture->session, "show");
    assert_fully_synced(fixture->session, "add Finn");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILE_TEST(test_adding_editing_and_removing),
        FILE_TEST(test_a_failed_read_leaves_a_players_link_as_it_was),
        FILE_TEST(test_playing),
        FILE_TEST(test_an_aside),
        FILE_TEST(test_undo_and_redo),
        FILE_TEST(test_amending),
        FILE_TEST(test_importing),
        FILE_TEST(test_creating),
        FILE_TEST(test_copying),
        FILE_TEST(test_migrating),
        FILE_TEST(test_a_save_is_synced_whatever_came_before_it),
    };

    faulty_disk_install();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
