/* Play that is mixed with undo, redo, amendments, new names and house rules. SEEDS=N tries more. */
#include "base/text.h"
#include "engine/command/words.h"
#include "systems/systems.h"
#include "tests/support/improvise.h"

#include <string.h>

enum { MOVES = 70 };

typedef struct Story {
    GRand *random;
    Session *session;
    GPtrArray *states; /* the campaign after each step since the sample, redoable ones too */
    guint done;        /* the index of the present one */
    int amended, redone;
} Story;

static int below(const Story *story, guint count)
{
    return g_rand_int_range(story->random, 0, (int)count);
}

static const Campaign *present(const Story *story)
{
    return session_campaign(story->session);
}

/* Returns whether it was accepted. */
static bool try_step(Story *story, const char *line)
{
    g_autoptr(Reply) reply = session_run(story->session, &(Request){.line = line});
    const char *refusal = reply->refusal.message;
    if (reply->status == REPLY_FAILED || (refusal && strstr(refusal, "rules that have since")))
        fail_msg("%s\n    %s", line, refusal);
    if (refusal || reply->kind == COMMAND_ROLLS || reply->kind == COMMAND_TELLS) {
        assert_same_records(story->states->pdata[story->done], present(story));
        return !refusal;
    }
    g_ptr_array_set_size(story->states, (int)++story->done);
    g_ptr_array_add(story->states, campaign_copy(present(story)));
    return true;
}

static const char *any_line(const Story *story)
{
    g_autoptr(Invocation) invocation = improvise_command(story->random, story->session);
    return invocation_line(invocation, false);
}

static void travel(Story *story, Direction direction)
{
    guint most = direction == BACKWARD ? story->done : story->states->len - 1 - story->done;
    if (!most)
        return;
    int steps = 1 + below(story, MIN(most, 4));
    play(story->session, text_format("%s %d", direction == BACKWARD ? "undo" : "redo", steps));
    story->done += direction == BACKWARD ? -steps : steps;
    assert_same_records(story->states->pdata[story->done], present(story));
}

/* The same command with other dice, under another name, or with another number; or any other. */
static const char *another_version(const Story *story, const Entry *entry)
{
    g_auto(Refusal) refusal = {0};
    g_autoptr(Invocation) invocation =
        invocation_read(session_commands(story->session), present(story)->system,
                        script_command(entry->script), &refusal);
    if (!invocation || below(story, 3) == 0)
        return any_line(story);
    if (g_str_equal(invocation->command->verb, "add"))
        invocation_set(invocation, "name", text_format("Ana %d", below(story, 9)));
    else if (invocation_argument(invocation, "dc"))
        invocation_set(invocation, "dc", text_format("%d", 5 + below(story, 20)));
    return invocation_line(invocation, false);
}

static void assert_script_rebuilds(Session *session)
{
    g_autofree char *script = play_logged_script(session);
    g_autoptr(Session) rebuilt = play_new(session_campaign(session)->system, 99);
    play_script(rebuilt, script, ROLL_STRICTLY);
    assert_same_story(session, rebuilt);
}

static void amend_any(Story *story)
{
    g_autoptr(GPtrArray) entries = session_log(story->session, &(LogQuery){0}, NULL);
    const Entry *entry = entries->pdata[below(story, entries->len)];
    if (!try_step(story, text_format("amend %d %s", (int)entry->id, another_version(story, entry))))
        return;
    story->amended++;
    assert_script_rebuilds(story->session);
}

static void redo_any(Story *story)
{
    g_autoptr(GPtrArray) undone = session_log(story->session, &(LogQuery){.undone = true}, NULL);
    const Entry *entry = undone->len ? undone->pdata[below(story, undone->len)] : NULL;
    story->redone += entry && try_step(story, text_format("redo from=%d", (int)entry->id));
}

static void rename_any(Story *story)
{
    const GPtrArray *party = present(story)->characters;
    const Character *who = party->len ? party->pdata[below(story, party->len)] : NULL;
    if (who)
        try_step(story,
                 text_format("edit %s name=\"Ana %d\"", word_quote(who->name), below(story, 9)));
}

static void change_the_rules(Story *story)
{
    static const char omens[] = "{\"tables\":{\"omen\":{\"die\":2,"
                                "\"entries\":[{\"from\":1,\"to\":2,\"name\":\"crow\"}]}}}";
    assert_true(try_step(story, text_format("house json=%s", word_enquote(omens))));
    assert_true(try_step(story, "random omen"));
    if (below(story, 2))
        try_step(story, "house reset");
}

static void move_at_random(Story *story)
{
    int choice = below(story, 20);
    if (choice < 2)
        travel(story, BACKWARD);
    else if (choice < 3)
        travel(story, FORWARD);
    else if (choice < 7)
        amend_any(story);
    else if (choice < 8)
        redo_any(story);
    else if (choice < 9)
        rename_any(story);
    else if (choice < 10)
        change_the_rules(story);
    else
        try_step(story, any_line(story));
}

static void tell_a_story(const System *system, int seed, int *amended, int *redone)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(Session) session = improvise_sample(system, seed);
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func((GDestroyNotify)campaign_free);
    Story story = {.random = random, .session = session, .states = states};

    g_ptr_array_add(states, campaign_copy(present(&story)));
    for (int i = 0; i < MOVES; i++)
        move_at_random(&story);
    assert_script_rebuilds(session);

    g_auto(Reopened) reopened = play_reopen(session, FOR_GM);
    assert_same_records(present(&story), session_campaign(reopened.session));
    while (story.done > 0)
        travel(&story, BACKWARD);
    *amended += story.amended;
    *redone += story.redone;
}

static void the_log_always_leads_to_the_campaign_and_back(void **state G_GNUC_UNUSED)
{
    int seeds = g_getenv("SEEDS") ? (int)g_ascii_strtoll(g_getenv("SEEDS"), NULL, 10) : 2;
    int amended = 0;
    int redone = 0;
    for (const System *const *system = systems; *system; system++)
        for (int seed = 1; seed <= seeds; seed++)
            tell_a_story(*system, seed, &amended, &redone);
    assert_true(amended > 10 * seeds && redone > seeds);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_log_always_leads_to_the_campaign_and_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
