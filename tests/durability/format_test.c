/* The file's format is a promise. tests/fixtures/README.md says what to do when this fails. With
 * DREAD_REWRITE set, the copies and fixtures that are missing are written first. */
#include "tests/durability/fixture.h"

#include "app/campaigns.h"
#include "base/scratch.h"
#include "systems/systems.h"

#include <stdlib.h>

/* A system that comes later has no fixture of that format. */
static const char *const format_1_systems[] = {"dread",  "corruption", "madness",
                                               "sanity", "distress",   NULL};

static bool should_write(const char *path)
{
    return getenv("DREAD_REWRITE") && !g_file_test(path, G_FILE_TEST_EXISTS);
}

/* The history holds a choice as its number, so the order of the words is part of the format. */
static void describe_choices(const RecordType *type, GString *schema)
{
    EACH_FIELD (field, type->fields) {
        if (field->type != FIELD_CHOICE)
            continue;
        g_autofree char *words = g_strjoinv(", ", (char **)field->choices);
        g_string_append_printf(schema, "-- %s.%s: %s\n", type->table, field->name, words);
    }
}

static char *describe_schema(const Fixture *fixture, const System *system)
{
    const char *path = fixture_file(fixture, system->name);
    g_autoptr(GPtrArray) types = campaign_record_types(system);

    session_close(session_create(path, system, 1, NULL));
    g_autofree char *tables =
        file_ask(path, "SELECT 'PRAGMA user_version = ' || user_version || ';'"
                       " FROM pragma_user_version;"
                       "SELECT sql || ';' FROM sqlite_schema ORDER BY name");
    GString *schema = g_string_new(tables);
    for (guint i = 0; i < types->len; i++)
        describe_choices(types->pdata[i], schema);
    return g_string_free(schema, FALSE);
}

static char *read_fixture(const char *path)
{
    char *text = NULL;

    if (!g_file_get_contents(path, &text, NULL, NULL))
        fail_msg("%s is missing; `make fixtures` writes it", path);
    return text;
}

static void test_each_schema_is_the_committed_one(void **state)
{
    for (const System *const *system = systems; *system; system++) {
        const char *path = text_format("tests/fixtures/schema/%s.sql", (*system)->name);
        g_autofree char *schema = describe_schema(*state, *system);

        if (should_write(path))
            assert_true(g_file_set_contents(path, schema, -1, NULL));
        g_autofree char *committed = read_fixture(path);
        assert_string_equal(schema, committed);
    }
}

static cJSON *shown_state(Session *session)
{
    g_autoptr(Reply) reply = try_line(session, "show");

    assert_int_equal(reply->status, REPLY_DONE);
    return cJSON_Duplicate(json_member(reply->json, "state"), true);
}

/* The sample, and then each kind of entry: an aside, an amendment, and a step that can be redone.
 */
static void write_fixture(const System *system, const char *path, const char *state_path)
{
    g_autoptr(Session) session = campaigns_open_sample(system, NULL);

    assert_non_null(session);
    play(session, "note The bell tolls twice");
    g_autoptr(GPtrArray) last = session_log(session, &(LogQuery){.last = 1}, NULL);
    play(session, "roll 2d6");
    play(session,
         text_format("amend %d note The bell tolls thrice", (int)((Entry *)last->pdata[0])->id));
    play(session, "add Latecomer");
    play(session, "undo");
    assert_int_equal(g_mkdir_with_parents(text_scratch_take(g_path_get_dirname(path)), 0777), 0);
    file_copy(session_path(session), path);

    g_autoptr(cJSON) shown = shown_state(session);
    g_autofree char *written = json_write_indented(shown);
    g_autofree char *text = g_strconcat(written, "\n", NULL);
    assert_true(g_file_set_contents(state_path, text, -1, NULL));
}

/* A later release may show more members, but no other values. */
static void assert_still_shown(const cJSON *then, const cJSON *now)
{
    const cJSON *item = NULL;
    int index = 0;

    if (!now || (!then->child && !cJSON_Compare(then, now, true)))
        fail_msg("%s is no longer shown as it was", then->string ? then->string : "an item");
    if (cJSON_IsArray(then))
        assert_int_equal(cJSON_GetArraySize(now), cJSON_GetArraySize(then));
    cJSON_ArrayForEach (item, then)
        assert_still_shown(item, item->string ? json_member(now, item->string)
                                              : cJSON_GetArrayItem(now, index++));
}

static void assert_history_is_whole(Session *session)
{
    g_autoptr(Campaign) opened = campaign_copy(session_campaign(session));
    g_autofree char *count = g_strchomp(file_ask(
        session_path(session), "SELECT count(DISTINCT step) FROM entries WHERE NOT undone"));

    play(session, text_format("undo %s", count));
    assert_int_equal(session_campaign(session)->characters->len, 0);
    play(session, text_format("redo %s", count));
    assert_same_records(session_campaign(session), opened);
    play(session, "redo");
    play(session, "remove Latecomer");

    g_autoptr(GPtrArray) bells =
        session_log(session, &(LogQuery){.find = "The bell tolls t"}, NULL);
    assert_int_equal(bells->len, 1);
    assert_says(((Entry *)bells->pdata[0])->script, "thrice");
}

/* The path of a system's fixtures, without their endings. */
static const char *stem_of(int format, const System *system)
{
    return text_format("tests/fixtures/format-%d/%s", format, system->name);
}

static void assert_opens_whole(const Fixture *fixture, const char *stem)
{
    const char *copy = fixture_file(fixture, "fixture.dread");
    g_autofree char *text = read_fixture(text_format("%s.json", stem));
    g_autoptr(cJSON) then = json_parse(text, NULL);

    file_copy(text_format("%s.dread", stem), copy);
    g_autoptr(Session) session = must_open(copy, FOR_GM);
    g_autoptr(cJSON) now = shown_state(session);
    assert_still_shown(then, now);
    assert_history_is_whole(session);
    play(session, "round 3");
}

static void test_each_fixture_of_each_format_opens_whole(void **state)
{
    Fixture *fixture = *state;

    g_setenv("DREAD_CAMPAIGNS", fixture->folder, TRUE);
    for (const System *const *system = systems; *system; system++) {
        const char *path = text_format("%s.dread", stem_of(FORMAT, *system));

        if (should_write(path))
            write_fixture(*system, path, text_format("%s.json", stem_of(FORMAT, *system)));
        for (int format = g_strv_contains(format_1_systems, (*system)->name) ? 1 : FORMAT;
             format <= FORMAT; format++)
            assert_opens_whole(fixture, stem_of(format, *system));
    }
}

static void assert_log_is(const char *path, const char *option, const char *fixture)
{
    g_autofree char *then = read_fixture(fixture);
    const char *now = NULL;

    assert_int_equal(dread_exits(&now, path, "-c", "log 9999", option, NULL), 0);
    assert_string_equal(now, then);
}

static void test_a_log_of_format_1_reads_word_for_word(void **state)
{
    for (const char *const *name = format_1_systems; *name; name++) {
        const char *stem = stem_of(1, system_find(*name));
        const char *copy = fixture_file(*state, "fixture.dread");

        file_copy(text_format("%s.dread", stem), copy);
        assert_log_is(copy, "--players", text_format("%s.players.txt", stem));
        assert_log_is(copy, NULL, text_format("%s.gm.txt", stem));
        assert_log_is(copy, "--players", text_format("%s.players.txt", stem));
    }
}

static char *list_columns(const char *path)
{
    return file_ask(path, "SELECT s.name, c.name, c.type, pk FROM sqlite_schema s"
                          " LEFT JOIN pragma_table_info(s.name) c ORDER BY 1, 2");
}

/* It fails for a new field or type of record whose `since` is not set. */
static void test_a_migrated_file_has_the_tables_of_a_new_one(void **state)
{
    for (const char *const *name = format_1_systems; *name; name++) {
        const char *fresh = fixture_file(*state, *name);
        const char *old = fixture_file(*state, "fixture.dread");

        session_close(session_create(fresh, system_find(*name), 1, NULL));
        file_copy(text_format("tests/fixtures/format-1/%s.dread", *name), old);
        session_close(must_open(old, FOR_GM));
        g_autofree char *expected = list_columns(fresh);
        g_autofree char *migrated = list_columns(old);
        assert_string_equal(migrated, expected);
    }
}

static void test_the_gms_own_tables_and_indexes_come_along(void **state)
{
    Fixture *fixture = *state;

    file_make_older(fixture->path);
    file_alter(fixture->path,
               "CREATE TABLE loot (item); INSERT INTO loot VALUES ('bell');"
               "CREATE INDEX sizes ON entries (json_array_length(changes));"
               "CREATE INDEX tones ON events (tone); CREATE INDEX peaks ON points (value);"
               "CREATE VIEW bad AS SELECT text FROM events WHERE tone = \"bad\";"
               "CREATE TABLE gone (a); CREATE VIEW stale AS SELECT a FROM gone;"
               "DROP TABLE gone");
    fixture_reopen(fixture);
    play(fixture->session, "add Cato");
    g_autofree char *own =
        file_ask(fixture->path, "SELECT item FROM loot; SELECT count(*) FROM"
                                " sqlite_schema WHERE name IN ('sizes', 'peaks', 'bad')");
    assert_string_equal(own, "bell\n3\n");
}

static void test_a_table_of_hers_in_the_way_is_named(void **state)
{
    Fixture *fixture = *state;
    const char *said = NULL;

    file_make_older(fixture->path);
    file_alter(fixture->path, "CREATE TABLE creatures (name)");
    g_autoptr(GBytes) bytes = file_bytes(fixture->path);
    assert_int_equal(dread_exits(&said, fixture->path, "-c", "show", NULL), 3);
    assert_says(said, "needs a name that is taken (table creatures already exists)");
    assert_file_is(fixture->path, bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILE_TEST(test_each_schema_is_the_committed_one),
        FILE_TEST(test_each_fixture_of_each_format_opens_whole),
        FILE_TEST(test_a_log_of_format_1_reads_word_for_word),
        FILE_TEST(test_a_migrated_file_has_the_tables_of_a_new_one),
        FILE_TEST(test_the_gms_own_tables_and_indexes_come_along),
        FILE_TEST(test_a_table_of_hers_in_the_way_is_named),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
