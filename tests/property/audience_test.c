/* Two campaigns that differ only in what an audience may not know give it the same bytes, in every
 * view and export. Both play the same random story; one of them is also given secrets. */
#include "base/text.h"
#include "engine/command/words.h"
#include "engine/model/secrets.h"
#include "systems/systems.h"
#include "tests/support/improvise.h"

#include <string.h>

enum { STORIES = 4, TRIES = 50 };

typedef struct Pair {
    Session *plain, *secretive;
} Pair;

static void pair_clear(Pair *pair)
{
    session_close(pair->plain);
    session_close(pair->secretive);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pair, pair_clear)

static void play_both(const Pair *pair, const char *script)
{
    play_script(pair->plain, script, ROLL_FREELY);
    play_script(pair->secretive, script, ROLL_FREELY);
}

static void append_reply(GString *view, Session *session, const char *line)
{
    g_autoptr(Reply) reply = session_run(session, &(Request){.line = line});
    g_autofree char *json = reply_json(reply);
    g_string_append_printf(view, "%s\n", json);
}

/* All that the table, or with a name that character's player, can be shown or sent. */
static char *view_of(Session *session, const char *name)
{
    g_auto(Reopened) players = play_reopen(session, FOR_PLAYERS);
    GString *view = g_string_new(NULL);
    if (name)
        assert_true(session_view_as(players.session, name, NULL));
    const char *const lines[] = {"show", "log 100000", "log 3",         "log find=covert",
                                 "rule", "rule wolf",  "rule insanity", "show Covert"};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        append_reply(view, players.session, lines[i]);
    EACH_CHARACTER (who, session_campaign(players.session))
        append_reply(view, players.session, text_format("show %s", word_quote(who->name)));
    for (int number = 1; number <= session_campaign(session)->clock->session; number++)
        append_reply(view, session, text_format("export recap - session=%d", number));
    if (name)
        append_reply(view, session, text_format("export handout %s -", name));
    return g_string_free(view, FALSE);
}

/* Each script leaves the campaign as the GM's alone. */
static const char *const for_the_gm[] = {
    "note covert plans",
    "remind 40y a covert omen",
    "prepare covert effect WHO covert",
    "effect Mine \"covert charm\"\nclear Mine \"covert charm\"",
    "effect Mine \"covert mark\"",
    "effect Theirs bless secret=yes\nclear Theirs bless",
    "edit Mine notes=\"a covert past\"",
    "add \"Covert Spy\" npc=yes\nremove \"Covert Spy\"",
    "add \"Covert Guest\"\nedit \"Covert Guest\" npc=yes\nremove \"Covert Guest\"",
    "foe \"Covert Beast\" hp=9 away=yes\nhp \"Covert Beast\" -3\nremove \"Covert Beast\"",
    "ability Mine covert effect WHO covert",
    "roll 3d6",
    NULL,
};

static const char *const for_another_player[] = {
    "whisper Theirs a covert word",
    "effect Theirs \"covert curse\"\nconfide Theirs \"covert curse\"",
    NULL,
};

static const char *const for_her_player[] = {
    "whisper Mine a covert word",
    "effect Mine \"covert dream\"\nconfide Mine \"covert dream\"",
    NULL,
};

static void play_one_of(Session *session, const char *const *scripts, GRand *random)
{
    play_script(session, scripts[g_rand_int_range(random, 0, (int)g_strv_length((char **)scripts))],
                ROLL_FREELY);
}

/* The story leaves out the commands that would act on a secret, or take Mine or Theirs away. */
static Pair tell_twice(const System *system, GRand *random, bool for_table)
{
    g_autoptr(Session) story = improvise_sample(system, g_rand_int(random));
    play(story, "add Mine");
    play(story, "add Theirs");
    g_autoptr(GPtrArray) start = session_log(story, &(LogQuery){0}, NULL);
    Pair pair = {play_new(system, 1), play_new(system, 2)};
    for (guint i = 0; i < start->len; i++)
        play_both(&pair, ((const Entry *)start->pdata[i])->script);

    for (int i = 0; i < TRIES; i++) {
        g_autoptr(Invocation) invocation = improvise_command(random, pair.plain);
        const char *line = invocation_line(invocation, false);
        if (invocation->command->keys == KEYS_CHARACTER ||
            strstr("remove confide calm clear", invocation->command->verb))
            continue;
        g_autoptr(Reply) reply = session_run(pair.plain, &(Request){.line = line});
        if (reply->status != REPLY_DONE || reply->kind == COMMAND_TELLS)
            continue;
        g_autoptr(GPtrArray) last = session_log(pair.plain, &(LogQuery){.last = 1}, NULL);
        play_script(pair.secretive, ((const Entry *)last->pdata[0])->script, ROLL_FREELY);
        if (party_named(session_campaign(pair.plain), "Mine")->dead ||
            party_named(session_campaign(pair.plain), "Theirs")->dead)
            break;
        play_one_of(pair.secretive, for_the_gm, random);
        play_one_of(pair.secretive, for_table && i % 2 ? for_her_player : for_another_player,
                    random);
    }
    return pair;
}

static void assert_same_views(const char *name)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(name ? 1 : 2);
    for (const System *const *system = systems; *system; system++) {
        for (int i = 0; i < STORIES; i++) {
            g_auto(Pair) pair = tell_twice(*system, random, !name);
            g_autofree char *plain = view_of(pair.plain, name);
            g_autofree char *secretive = view_of(pair.secretive, name);
            assert_same_text(plain, secretive);
            assert_non_null(strstr(secretive, "Mine joins the party"));
        }
    }
}

static void the_table_cannot_tell_them_apart(void **state G_GNUC_UNUSED)
{
    assert_same_views(NULL);
}

static void one_player_cannot_tell_them_apart(void **state G_GNUC_UNUSED)
{
    assert_same_views("Mine");
}

static void assert_no_dc(Session *session, const char *line)
{
    g_autofree char *json = play_json(session, line);
    if (g_regex_match_simple("DC \\d|\"dc\"", json, 0, 0))
        fail_msg("%s\n%s", line, json);
}

static void assert_she_sees_no_dc(Session *session, const char *name)
{
    g_auto(Reopened) hers = play_reopen(session, FOR_PLAYERS);
    assert_true(session_view_as(hers.session, name, NULL));
    assert_no_dc(hers.session, text_format("show %s", word_quote(name)));
    assert_no_dc(hers.session, "log 100000");
    assert_no_dc(session, text_format("export handout %s -", word_quote(name)));
}

static void no_player_sees_a_dc(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (const System *const *system = systems; *system; system++) {
        for (int i = 0; i < STORIES; i++) {
            g_autoptr(Session) session = improvise_sample(*system, g_rand_int(random));
            improvise(random, session, TRIES);
            g_autoptr(Campaign) campaign = campaign_copy(session_campaign(session));
            EACH_CHARACTER (who, campaign)
                if (!who->npc)
                    assert_she_sees_no_dc(session, who->name);
        }
    }
}

static void assert_seen(Session *session, const char *name, const char *text, bool seen)
{
    g_autofree char *view = view_of(session, name);
    if ((strstr(view, text) != NULL) != seen)
        fail_msg("%s %s \"%s\"", name ? name : "the table", seen ? "does not see" : "sees", text);
}

static void each_sees_what_is_hers(void **state G_GNUC_UNUSED)
{
    g_autoptr(Session) session = play_new(system_find("dread"), 1);
    play_script(session,
                "add Ana wis=17\nadd Bram\nsay the bell tolls\nwhisper Ana it tolls for you\n"
                "insanity Ana paranoia\ninsanity Ana phobia moths secret=yes\nconfide Ana\n"
                "fear party dc=1 for=1r called=ghost told=\"a cold draught\" rolled will=20,20",
                ROLL_FREELY);
    const char *const aloud[] = {"the bell tolls", "A cold draught"};
    const char *const hers[] = {"it tolls for you", "moths", "To play it", "\"wis\":17"};
    for (size_t i = 0; i < G_N_ELEMENTS(aloud); i++) {
        assert_seen(session, NULL, aloud[i], true);
        assert_seen(session, "Ana", aloud[i], true);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(hers); i++) {
        assert_seen(session, "Ana", hers[i], true);
        assert_seen(session, "Bram", hers[i], false);
        assert_seen(session, NULL, hers[i], false);
    }
    assert_seen(session, "Ana", "host", false);
}

/* It was public when the first session closed, so that session's recap has to forget it too. */
static void a_secret_made_late_stays_one_after_it_ends(void **state G_GNUC_UNUSED)
{
    const char *const ends[] = {"note nothing", "cure Ana", "remove Ana"};
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
        g_autoptr(Session) session = play_new(system_find("dread"), 1);
        play_script(session, "add Ana\ninsanity Ana phobia moths\nsession end", ROLL_FREELY);
        assert_seen(session, NULL, "moths", true);
        play(session, "adjust Ana secret=yes");
        play(session, ends[i]);
        assert_seen(session, NULL, "moths", false);
    }
}

static void house_rules_keep_their_secrets(void **state G_GNUC_UNUSED)
{
    g_autoptr(Session) session = play_new(system_find("dread"), 1);
    play(session,
         text_format(
             "house json=%s",
             word_enquote(
                 "{\"kinds\": {\"wolfishness\": {\"text\": \"Howls.\", \"secret\": true},"
                 " \"gloom\": {\"text\": \"Sighs.\"}}, \"tables\": {\"insanity\": {\"entries\": ["
                 "{\"from\": 1, \"to\": 10, \"name\": \"wolfishness\"},"
                 " {\"from\": 11, \"to\": 20, \"name\": \"gloom\"}]}}}")));
    assert_seen(session, NULL, "wolfishness", false);
    assert_seen(session, NULL, "Howls", false);
    assert_seen(session, NULL, "gloom", true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_cannot_tell_them_apart),
        cmocka_unit_test(one_player_cannot_tell_them_apart),
        cmocka_unit_test(no_player_sees_a_dc),
        cmocka_unit_test(each_sees_what_is_hers),
        cmocka_unit_test(a_secret_made_late_stays_one_after_it_ends),
        cmocka_unit_test(house_rules_keep_their_secrets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
