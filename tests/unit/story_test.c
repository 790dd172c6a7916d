/* The recap and the handout. */
#include "base/text.h"
#include "exchange/story/document.h"
#include "systems/systems.h"
#include "tests/support/play.h"

#include <string.h>

static void assert_holds(const char *text, const char *part, bool holds)
{
    if ((strstr(text, part) != NULL) != holds)
        fail_msg("\"%s\" is %s\n%s", part, holds ? "missing from" : "wrongly in", text);
}

static char *exported(const char *script, const char *line)
{
    g_autoptr(Session) session = play_new(system_find("dread"), 1);
    play_script(session, script, ROLL_FREELY);
    g_autoptr(Reply) reply = play_for_reply(session, line);
    return g_strdup(reply->document);
}

static const char evening[] =
    "add Ana wis=30\nadd Bram wis=30\nadd Cy wis=30\nuse bless party\nadvance 2h\n"
    "say the crypt door stands open\nfoe Ghost from=none\ncombat Ghost=20 Ana=10\n"
    "fear party dc=20 for=1m by=Ghost called=moan told=\"a dreadful moan\" rolled will=18,18,20\n"
    "next\nnext\n"
    "fear Ana dc=20 for=1m by=Ghost called=moan told=\"a dreadful moan\" rolled will=12\n"
    "round\nedit Cy dead=yes\ncombat end\nsession end\nadvance 3w\ninsanity Bram paranoia";

static void a_recap_tells_scenes_and_not_turns(void **state G_GNUC_UNUSED)
{
    g_autofree char *recap = exported(evening, "export recap - session=1");
    assert_holds(recap, "**08:00.** Ana joins the party, along with Bram and Cy.\n", true);
    assert_holds(recap, "**10:00.** The crypt door stands open.\n", true);
    assert_holds(recap,
                 "**10:00, a fight of 3 rounds.** *A dreadful moan.* Ana is unnerved. Bram is "
                 "disturbed. Later, Cy dies.\n",
                 true);
    assert_holds(recap, "bless", false);
    assert_holds(recap, "turn", false);
    assert_holds(recap, "Ghost", false);
}

static void a_recap_adds_up_a_gaze_and_gives_a_death_its_own_sentence(void **state G_GNUC_UNUSED)
{
    g_autofree char *recap =
        exported("add Ana level=5\nadd Bram level=9\ncombat\n"
                 "save party fort dc=30 fail=\"negative levels 2\" told=stare rolled fort=2\n"
                 "save party fort dc=30 fail=\"negative levels 4\" told=stare rolled fort=2\n",
                 "export recap -");
    assert_holds(recap, "Ana now has 6 negative levels. Ana dies. Bram now has 6 negative levels.",
                 true);
}

static void a_recap_ends_as_its_session_did(void **state G_GNUC_UNUSED)
{
    g_autofree char *first = exported(evening, "export recap - session=1");
    g_autofree char *second = exported(evening, "export recap -");
    assert_holds(first, "As of Day 1, 10:00:\n\n- **Ana**: Unnerved", true);
    assert_holds(first, "paranoia", false);
    assert_holds(second, "**The next 3 weeks.**", true);
    assert_holds(second, "- **Bram**: Unafraid; paranoia.", true);
}

static void an_evening_of_100_commands_fits_a_page(void **state G_GNUC_UNUSED)
{
    g_autoptr(GString) script = g_string_new("add Ana\nadd Bram\nadd Cy\nadd Dee\n");
    for (int fight = 0; fight < 4; fight++) {
        g_string_append(script,
                        "use bless party for=1m\ndiscovery party minor told=bones\ncombat roll\n");
        for (int round = 0; round < 3; round++)
            g_string_append(
                script,
                "fear party dc=13 for=2r told=gaze\nnext\nnext\nnext\nnext\neffect Ana prone\n");
        g_string_append(script, "combat end\nsay all is still\nadvance 2h\n");
    }
    g_autofree char *recap = exported(script->str, "export recap -");
    assert_in_range(strlen(recap), 500, 3000);
}

static void a_handout_has_what_she_is_to_play(void **state G_GNUC_UNUSED)
{
    g_autofree char *card = exported("add Ana notes=traitor\ninsanity Ana phobia fire\ninsanity "
                                     "Ana psychosis\neffect Ana limping secret=no",
                                     "export handout Ana -");
    assert_holds(card, "## Phobia of fire\n", true);
    assert_holds(card, "**How to play it.**", true);
    assert_holds(card, "- **Day 8**:", true);
    assert_holds(card, "- **Limping.**", true);
    assert_holds(card, "sychosis", false);
    assert_holds(card, "traitor", false);
}

static char *written(DocumentFormat format, const char *text)
{
    Document *document = document_new(format, "<T>");
    document_start(document, BLOCK_PARAGRAPH, text);
    return document_finish(document);
}

static void text_stays_text_and_a_link_a_link(void **state G_GNUC_UNUSED)
{
    const char *text = "1. <b>*x*</b> [a](javascript:b) see https://example.org/a_(b)?c=1&d=2.";
    g_autofree char *markdown = written(DOCUMENT_MARKDOWN, text);
    g_autofree char *html = written(DOCUMENT_HTML, text);
    assert_string_equal(markdown, "# \\<T\\>\n\n1\\. \\<b\\>\\*x\\*\\</b\\> \\[a\\](javascript:b) "
                                  "see <https://example.org/a_(b)?c=1&d=2>.\n");
    assert_holds(html, "<title>&lt;T&gt;</title>", true);
    assert_holds(html,
                 "<p>1. &lt;b&gt;*x*&lt;/b&gt; [a](javascript:b) see <a "
                 "href=\"https://example.org/a_(b)?c=1&amp;d=2\">",
                 true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recap_tells_scenes_and_not_turns),
        cmocka_unit_test(a_recap_adds_up_a_gaze_and_gives_a_death_its_own_sentence),
        cmocka_unit_test(a_recap_ends_as_its_session_did),
        cmocka_unit_test(an_evening_of_100_commands_fits_a_page),
        cmocka_unit_test(a_handout_has_what_she_is_to_play),
        cmocka_unit_test(text_stays_text_and_a_link_a_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
