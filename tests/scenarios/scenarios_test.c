/* Plays the .case files beside this one, each case as a test. README.md describes them. */
#include "base/scratch.h"
#include "engine/command/words.h"
#include "engine/report/wording.h"
#include "systems/systems.h"
#include "tests/scenarios/claims.h"
#include "tests/support/play.h"

#include <glob.h>
#include <string.h>

typedef struct Case {
    const char *file;
    const System *system;
    char **lines; /* of the whole file */
    int first;    /* the index of the line after its title */
} Case;

typedef struct Table {
    Session *session;
    Reply *reply; /* to the last command */
} Table;

static char *run_command(Table *table, const char *line, RollMode mode, ReplyStatus expected)
{
    g_autoptr(Campaign) before = campaign_copy(session_campaign(table->session));
    reply_free(table->reply);
    table->reply = session_run(table->session, &(Request){.line = line, .mode = mode});
    if (table->reply->status != expected)
        return g_strdup(expected == REPLY_DONE ? table->reply->refusal.message
                                               : "it should have been refused");
    if (expected == REPLY_REFUSED)
        assert_same_records(before, session_campaign(table->session));
    return NULL;
}

static const cJSON *find_subject(const cJSON *reply, const char *name)
{
    const cJSON *state = json_member(reply, "state");
    const cJSON *character;
    cJSON_ArrayForEach (character, json_member(state, "characters"))
        if (g_str_equal(json_text(character, "name"), name))
            return character;
    cJSON_ArrayForEach (character, json_member(state, "foes"))
        if (g_str_equal(json_text(character, "name"), name))
            return character;
    if (g_str_equal(name, "reply"))
        return reply;
    return g_str_equal(name, "campaign") ? state : NULL;
}

static char *check_claims(Table *table, const char *line)
{
    g_autoptr(GArray) words = words_split(line);
    const char *name = word_text(g_array_index(words, Word, 0));
    g_autofree char *text =
        g_str_equal(name, "reply") ? reply_json(table->reply) : play_json(table->session, "show");
    g_autoptr(cJSON) reply = json_parse(text, NULL);
    const cJSON *subject = find_subject(reply, name);
    if (!subject || words->len < 2)
        return g_strdup("it needs a subject that exists, and a claim");

    char *fault = NULL;
    for (guint i = 1; i < words->len && !fault; i++)
        fault = claim_check(subject, word_text(g_array_index(words, Word, i)));
    return fault;
}

static char *reply_text(const Reply *reply)
{
    GString *text = g_string_new(reply->refusal.message);
    const GArray *const lists[] = {reply->events, reply->summary};
    for (size_t list = 0; list < G_N_ELEMENTS(lists); list++) {
        for (guint i = 0; i < lists[list]->len; i++) {
            const char *line = wording_line(&g_array_index(lists[list], Event, i));
            g_string_append_printf(text, "%s\n", line);
        }
    }
    for (guint i = 0; i < reply->offers->len; i++)
        g_string_append_printf(text, "%s\n", g_array_index(reply->offers, Offer, i).line);
    return g_string_free(text, FALSE);
}

/* `claim` is "~ text" or "!~ text". */
static char *check_text(const char *text, const char *claim)
{
    bool found = strstr(text, strchr(claim, '~') + 2);
    return found == (*claim == '~') ? NULL : g_strdup_printf("the text is:\n%s", text);
}

/* The commands that a menu offers for the first character, each between brackets. */
static char *menu_text(const Session *session)
{
    const Campaign *campaign = session_campaign(session);
    const GPtrArray *commands = session_commands(session);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < commands->len; i++) {
        const Command *command = g_ptr_array_index(commands, i);
        if (command_applies(command, campaign, campaign_fighter_after(campaign, NULL)))
            g_string_append_printf(text, "[%s]", command_name(command));
    }
    return g_string_free(text, FALSE);
}

static char *play_line(Table *table, const char *line)
{
    if (g_str_has_prefix(line, "? "))
        return check_claims(table, line + 2);
    if (g_str_has_prefix(line, "! "))
        return run_command(table, line + 2, ROLL_STRICTLY, REPLY_REFUSED);
    if (g_str_has_prefix(line, "* "))
        return run_command(table, line + 2, ROLL_FREELY, REPLY_DONE);
    if (g_str_has_prefix(line, "~ ") || g_str_has_prefix(line, "!~ ")) {
        if (!table->reply)
            return g_strdup("no command comes before it");
        g_autofree char *text = reply_text(table->reply);
        return check_text(text, line);
    }
    if (g_str_has_prefix(line, "players ")) {
        g_autofree char *view = play_players_view(table->session);
        return check_text(view, line + strlen("players "));
    }
    if (g_str_has_prefix(line, "menu ")) {
        g_autofree char *menu = menu_text(table->session);
        return check_text(menu, line + strlen("menu "));
    }
    return run_command(table, line, ROLL_STRICTLY, REPLY_DONE);
}

static int repeat_while_accepted(Session *session, const char *line)
{
    for (int count = 0;; count++) {
        g_autoptr(Reply) reply = session_run(session, &(Request){.line = line});
        assert_int_not_equal(reply->status, REPLY_FAILED);
        if (reply->status != REPLY_DONE)
            return count;
    }
}

static void check_that_it_lasts(Session *session, const System *system)
{
    g_autoptr(Campaign) final = campaign_copy(session_campaign(session));
    g_auto(Reopened) reopened = play_reopen(session, FOR_GM);
    assert_same_records(final, session_campaign(reopened.session));

    g_autoptr(Session) replayed = play_new(system, 2);
    g_autoptr(Campaign) start = campaign_copy(session_campaign(replayed));
    g_autofree char *script = play_logged_script(session);
    play_script(replayed, script, ROLL_STRICTLY);
    assert_same_state(session, replayed);

    int steps = repeat_while_accepted(session, "undo");
    assert_same_records(start, session_campaign(session));
    if (steps)
        play(session, text_format("redo %d", steps));
    assert_same_records(final, session_campaign(session));
}

static bool ends_case(const char *line)
{
    return !line || g_str_has_prefix(line, "== ") || g_str_has_prefix(line, "system ");
}

static void play_case(void **state)
{
    const Case *scenario = *state;
    Table table = {.session = play_new(scenario->system, 1)};
    for (int i = scenario->first; !ends_case(scenario->lines[i]); i++) {
        const char *line = scenario->lines[i];
        g_autofree char *fault = *line && *line != '#' ? play_line(&table, line) : NULL;
        if (fault)
            fail_msg("%s:%d: %s\n    %s", scenario->file, i + 1, line, fault);
    }
    check_that_it_lasts(table.session, scenario->system);
    reply_free(table.reply);
    session_close(table.session);
}

/* `owned` takes what must outlast the tests. */
static void add_cases(GArray *tests, const char *file, GPtrArray *owned)
{
    char *text = NULL;
    if (!g_file_get_contents(file, &text, NULL, NULL))
        g_error("%s cannot be read", file);
    char **lines = g_strsplit(text, "\n", 0);
    g_ptr_array_add(owned, text);
    g_ptr_array_add(owned, lines);

    const System *system = systems[0];
    for (int i = 0; lines[i]; i++) {
        g_ptr_array_add(owned, lines[i]);
        if (g_str_has_prefix(lines[i], "system ") &&
            !(system = system_find(strchr(lines[i], ' ') + 1)))
            g_error("%s: there is no %s", file, lines[i]);
        if (!g_str_has_prefix(lines[i], "== "))
            continue;
        Case *scenario = g_memdup2(&(Case){text_intern(file), system, lines, i + 1}, sizeof(Case));
        struct CMUnitTest test = {lines[i] + 3, play_case, .initial_state = scenario};
        g_ptr_array_add(owned, scenario);
        g_array_append_val(tests, test);
    }
}

int main(void)
{
    const char *chosen = g_getenv("CASES");
    g_autoptr(GPtrArray) owned = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) tests = g_array_new(FALSE, FALSE, sizeof(struct CMUnitTest));
    glob_t files;
    if (glob(text_format("tests/scenarios/%s*.case", chosen ? chosen : ""), 0, NULL, &files) != 0)
        g_error("there are no such scenarios");
    for (size_t i = 0; i < files.gl_pathc; i++)
        add_cases(tests, files.gl_pathv[i], owned);
    globfree(&files);
    return _cmocka_run_group_tests("scenarios", (struct CMUnitTest *)tests->data, tests->len, NULL,
                                   NULL) != 0;
}
