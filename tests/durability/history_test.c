/* The log and its steps, against a model that keeps a whole copy of the story for each step. */
#include "tests/durability/fixture.h"

#include "base/scratch.h"
#include "engine/report/wording.h"
#include "systems/systems.h"

#include <string.h>

enum { ANA = 11, BRAM = 12, SECRET = 13, MOVES = 400 };

static int open_store(void **state)
{
    g_autoptr(Campaign) campaign = campaign_new(systems[0], 1);
    Store *store = store_new(NULL, system_find);

    *state = store;
    return !store_create(store, campaign, NULL) || !store_begin(store, STORE_WRITE, NULL);
}

static int close_store(void **state)
{
    store_free(*state);
    return 0;
}

static Entry *entry_called(const char *script)
{
    Entry *entry = entry_new();

    entry->script = g_strdup(script);
    entry->session = 1;
    return entry;
}

static void add_aside(Store *store, Entry *owned)
{
    g_autoptr(Entry) entry = owned;

    history_add(store, entry, 0);
    assert_true(store_ok(store, NULL));
}

/* The model: for each number in the log, which of the entries made stands there, or 0. */
typedef struct Story {
    int at[3 * MOVES];
} Story;

typedef struct Model {
    int made, numbers;
    Story asides;
    int steps, done;
    Story after[MOVES + 1]; /* so many steps */
} Model;

static Entry *next_entry(Model *model)
{
    Entry *entry = entry_called(text_format("%d", ++model->made));
    Point point = {.who = ANA, .measure = "dread", .value = model->made};

    g_array_append_val(entry->points, point);
    return entry;
}

static int standing_at(const Model *model, int number)
{
    int in_step = model->after[model->done].at[number];

    return in_step ? in_step : model->asides.at[number];
}

/* An amendment takes the places of some of the live entries. */
static void add_step(Store *store, Model *model, GRand *choices, bool amends)
{
    Story story = model->after[model->done];
    int64_t step = history_start_step(store);
    int before = model->made;

    for (int number = 1; amends && number <= model->numbers; number++) {
        if (standing_at(model, number) && g_rand_int_range(choices, 0, 4) == 0) {
            g_autoptr(Entry) entry = next_entry(model);

            entry->id = number;
            history_add(store, entry, step);
            assert_true(store_ok(store, NULL));
            story.at[number] = model->made;
        }
    }
    for (int left = model->made > before ? 0 : g_rand_int_range(choices, 1, 4); left > 0; left--) {
        g_autoptr(Entry) entry = next_entry(model);

        history_add(store, entry, step);
        assert_true(store_ok(store, NULL));
        story.at[++model->numbers] = model->made;
    }
    model->after[model->steps = ++model->done] = story;
}

static void move(Store *store, Model *model, Direction direction)
{
    Step step = history_find_step(store, direction);

    assert_true(store_ok(store, NULL));
    assert_int_equal(step.id == 0, model->done == (direction == FORWARD ? model->steps : 0));
    if (!step.id)
        return;
    history_move(store, &step, direction);
    assert_true(store_ok(store, NULL));
    const Story *before = &model->after[model->done];
    model->done += direction == FORWARD ? 1 : -1;

    int first = 1;
    while (before->at[first] == model->after[model->done].at[first])
        first++;
    assert_int_equal(step.first, first);
}

static void move_at_random(Store *store, Model *model, GRand *choices)
{
    int choice = g_rand_int_range(choices, 0, 11);

    if (choice < 4) {
        move(store, model, BACKWARD);
    } else if (choice < 7) {
        move(store, model, FORWARD);
    } else if (choice < 8) {
        add_aside(store, next_entry(model));
        model->asides.at[++model->numbers] = model->made;
    } else {
        add_step(store, model, choices, choice == 10);
    }
}

static void assert_story(Store *store, const Model *model)
{
    g_autoptr(GPtrArray) story = history_read(store, &(LogQuery){0});
    g_autoptr(GArray) points = history_points(store, ANA, 0);
    guint found = 0;

    assert_int_equal(points->len, story->len);
    for (int number = 1; number <= model->numbers; number++) {
        if (!standing_at(model, number))
            continue;
        assert_true(found < story->len);
        const Entry *entry = story->pdata[found];
        assert_int_equal(entry->id, number);
        assert_string_equal(entry->script, text_format("%d", standing_at(model, number)));
        assert_int_equal(g_array_index(points, Point, found++).value, standing_at(model, number));
    }
    assert_int_equal(story->len, found);

    g_autoptr(GArray) latest = history_points(store, 0, 2);
    assert_int_equal(latest->len, MIN(points->len, 2));
    for (guint back = 1; back <= latest->len; back++)
        assert_int_equal(g_array_index(latest, Point, latest->len - back).value,
                         g_array_index(points, Point, points->len - back).value);
}

static void test_steps_asides_and_amendments_in_any_order(void **state)
{
    g_autofree Model *model = g_new0(Model, 1);
    g_autoptr(GRand) choices = g_rand_new_with_seed(1);

    for (int i = 0; i < MOVES; i++) {
        move_at_random(*state, model, choices);
        assert_story(*state, model);
    }
}

static void add_told(Store *store, const char *script, int session, Event event)
{
    Entry *entry = entry_called(script);

    entry->session = session;
    event.audience = event.told ? FOR_PLAYERS : FOR_GM;
    events_add(entry->events, &event);
    add_aside(store, entry);
}

static void tell_a_story(Store *store)
{
    add_told(store, "fear", 1,
             (Event){.who = ANA,
                     .name = "Ana",
                     .text = (char *)"fails DC 18",
                     .told = (char *)"is Spooked"});
    add_told(store, "note", 1,
             (Event){.kind = EVENT_NOTE, .text = (char *)"The CAFÉ is 100% haunted"});
    add_told(store, "insanity", 2,
             (Event){.who = BRAM,
                     .source = SECRET,
                     .name = "Bram",
                     .text = (char *)"paranoia",
                     .told = (char *)"mutters"});
    add_aside(store, entry_called("round\nround"));
}

static void assert_found(Store *store, LogQuery query, const char *ids)
{
    g_autoptr(GPtrArray) entries = history_read(store, &query);
    g_autoptr(GString) found = g_string_new("");

    for (guint i = 0; i < entries->len; i++)
        g_string_append_printf(found, "%d", (int)((Entry *)entries->pdata[i])->id);
    assert_string_equal(found->str, ids);
}

static void test_a_query_narrows_the_log(void **state)
{
    Store *store = *state;

    tell_a_story(store);
    assert_found(store, (LogQuery){.last = 2}, "34");
    assert_found(store, (LogQuery){.first = 2, .from = 2}, "23");
    assert_found(store, (LogQuery){.from = 2, .before = 4}, "23");
    assert_found(store, (LogQuery){.session = 2}, "3");
    assert_found(store, (LogQuery){.who = ANA, .last = 1}, "1");
    assert_found(store, (LogQuery){.notes = true}, "2");
    assert_found(store, (LogQuery){.find = "café"}, "2");
    assert_found(store, (LogQuery){.find = "_"}, "");
    assert_found(store, (LogQuery){.find = "%"}, "2");
    assert_found(store, (LogQuery){.find = "bram"}, "3");
    assert_found(store, (LogQuery){.find = "round\nround"}, "4");
    assert_found(store, (LogQuery){.find = "paranoia", .who = ANA}, "");
}

static void test_the_players_log_holds_only_their_sentences(void **state)
{
    Store *store = *state;
    g_autoptr(GArray) hidden = g_array_new(FALSE, FALSE, sizeof(Id));
    LogQuery query = {.for_players = true, .hidden = hidden, .last = 1};

    tell_a_story(store);
    assert_found(store, query, "3");
    assert_found(store, (LogQuery){.for_players = true, .find = "DC 18"}, "");
    assert_found(store, (LogQuery){.for_players = true, .find = "insanity"}, "");

    g_array_append_vals(hidden, &(Id){SECRET}, 1);
    g_autoptr(GPtrArray) entries = history_read(store, &query);
    const Entry *entry = entries->pdata[0];
    const char *line = wording_line(&g_array_index(entry->events, Event, 0));
    assert_string_equal(line, "Ana is Spooked.");
    assert_true(!entry->script && !entry->changes);

    g_array_append_vals(hidden, &(Id){ANA}, 1);
    assert_found(store, query, "");
}

static void test_only_the_last_events_of_each_entry(void **state)
{
    Store *store = *state;

    for (int length = 5; length >= 2; length -= 3) {
        Entry *entry = entry_called("advance 1y");

        for (int round = 1; round <= length; round++)
            g_array_append_vals(entry->events, &(Event){.round = round}, 1);
        add_aside(store, entry);
    }

    g_autoptr(GPtrArray) entries = history_read(store, &(LogQuery){.last_events = 3});
    g_autoptr(GString) rounds = g_string_new("");
    for (guint i = 0; i < entries->len; i++) {
        const GArray *events = ((Entry *)entries->pdata[i])->events;

        for (guint k = 0; k < events->len; k++)
            g_string_append_printf(rounds, "%d", g_array_index(events, Event, k).round);
    }
    assert_string_equal(rounds->str, "34512");
}

static void test_no_older_entries_once_there_are_enough_events(void **state)
{
    static const struct {
        int enough;
        guint entries;
    } cases[] = {{1, 1}, {3, 1}, {4, 2}, {7, 3}, {99, 3}};
    Store *store = *state;

    for (int i = 0; i < 3; i++) {
        Entry *entry = entry_called("advance 1y");

        for (int round = 1; round <= 3; round++)
            g_array_append_vals(entry->events, &(Event){.round = round}, 1);
        add_aside(store, entry);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) entries = history_read(store, &(LogQuery){.enough = cases[i].enough});

        assert_int_equal(entries->len, cases[i].entries);
        assert_int_equal(((Entry *)entries->pdata[0])->events->len, 3);
    }
}

#define STORE_TEST(test) cmocka_unit_test_setup_teardown(test, open_store, close_store)

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(test_steps_asides_and_amendments_in_any_order),
        STORE_TEST(test_a_query_narrows_the_log),
        STORE_TEST(test_only_the_last_events_of_each_entry),
        STORE_TEST(test_no_older_entries_once_there_are_enough_events),
        STORE_TEST(test_the_players_log_holds_only_their_sentences),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
