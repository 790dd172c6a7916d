/* What the players can learn, as secrets come, go and are shared. */
#include "base/text.h"
#include "engine/model/party.h"
#include "engine/model/secrets.h"
#include "systems/corruption/corruption.h"
#include "systems/systems.h"
#include "tests/support/play.h"

#include <string.h>

static Session *played(const char *system, const char *script)
{
    Session *session = play_new(system_find(system), 1);
    play_script(session, script, ROLL_FREELY);
    return session;
}

static bool table_sees(Session *session, const char *text)
{
    g_autofree char *view = play_players_view(session);
    return strstr(view, text);
}

static bool export_holds(Session *session, const char *line, const char *text)
{
    g_autoptr(Reply) reply = play_for_reply(session, line);
    return strstr(text_lower(reply->document), text);
}

static void an_effect_named_after_a_horror_is_secret(void **state G_GNUC_UNUSED)
{
    g_autoptr(Session) session =
        played("dread", "add Ana\neffect Ana heroism\neffect Ana \"mummy despair\"");
    assert_true(table_sees(session, "heroism"));
    assert_false(table_sees(session, "mummy despair"));
}

static void a_secret_that_is_undone_hides_nothing(void **state G_GNUC_UNUSED)
{
    g_autoptr(Session) session =
        played("dread",
               "add Ana\ninsanity Ana paranoia\nadjust Ana paranoia secret=yes\ncure Ana paranoia");
    assert_false(table_sees(session, "develops"));
    play(session, "undo 2");
    assert_true(table_sees(session, "develops"));
}

static void an_old_recap_lacks_what_has_since_become_secret(void **state G_GNUC_UNUSED)
{
    static const char recap[] = "export recap - session=1";
    g_autoptr(Session) session = played("dread", "add Ana\ninsanity Ana paranoia\nsession end");
    assert_true(export_holds(session, recap, "paranoia"));
    play(session, "adjust Ana paranoia secret=yes");
    assert_false(export_holds(session, recap, "paranoia"));
    play(session, "cure Ana paranoia");
    assert_false(export_holds(session, recap, "paranoia"));
}

static void confiding_one_secret_keeps_her_others(void **state G_GNUC_UNUSED)
{
    g_autoptr(Session) session =
        played("dread", "add Ana\neffect Ana haunted\neffect Ana cursed\nconfide Ana haunted");
    assert_true(export_holds(session, "export handout Ana -", "haunted"));
    assert_false(export_holds(session, "export handout Ana -", "cursed"));
}

static bool sees_ana_unrested(const Campaign *campaign, const char *viewer)
{
    g_autoptr(Campaign) copy = secrets_remove(campaign, party_named(campaign, viewer)->record.id);
    const CorruptionSheet *sheet = party_named(copy, "Ana")->sheet;
    return sheet->unrested;
}

static void her_own_fields_are_in_no_other_players_copy(void **state G_GNUC_UNUSED)
{
    g_autoptr(Session) session =
        played("corruption", "add Ana insanity=3\nadd Bram\nquirk Ana hums");
    assert_true(sees_ana_unrested(session_campaign(session), "Ana"));
    assert_false(sees_ana_unrested(session_campaign(session), "Bram"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_effect_named_after_a_horror_is_secret),
        cmocka_unit_test(a_secret_that_is_undone_hides_nothing),
        cmocka_unit_test(an_old_recap_lacks_what_has_since_become_secret),
        cmocka_unit_test(confiding_one_secret_keeps_her_others),
        cmocka_unit_test(her_own_fields_are_in_no_other_players_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
