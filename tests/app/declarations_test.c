/* What every system's declarations and data must get right. */
#include "app/commands/commands.h"
#include "app/commands/manual.h"
#include "base/text.h"
#include "engine/command/prepared.h"
#include "engine/command/words.h"
#include "engine/model/timer.h"
#include "engine/model/veil.h"
#include "engine/report/portrait.h"
#include "engine/rules/rules.h"
#include "systems/systems.h"
#include "tests/support/improvise.h"

#include <string.h>

static void for_each_sample(void (*check)(Session *session, const Campaign *campaign))
{
    for (const System *const *system = systems; *system; system++) {
        g_autoptr(Session) session = improvise_sample(*system, 1);
        check(session, session_campaign(session));
    }
}

static void check_command(const Session *session, const Command *command)
{
    const System *system = session_campaign(session)->system;
    g_auto(Refusal) refusal = {0};
    g_autoptr(Invocation) example =
        invocation_read(session_commands(session), system, command->example, &refusal);
    if (!example || example->command != command) {
        fail_msg("the example of %s reads as something else", command_name(command));
        return;
    }
    assert_ptr_equal(command_find(session_commands(session), command_name(command)), command);
    assert_true(command->title && command->summary);
    assert_true(!command->each || command_who(command));

    for (guint i = 0; i < example->arguments->len; i++) {
        const Argument *argument = &g_array_index(example->arguments, Argument, i);
        if (invocation_argument(example, argument->field->name) != argument ||
            (!argument->field->label && argument->field->type != FIELD_WORD))
            fail_msg("%s: %s is there twice, or has no label", command_name(command),
                     argument->field->name);
        if (argument->field->table)
            assert_non_null(table_find(session_campaign(session)->rules, argument->field->table));
    }
}

static void check_commands(Session *session, const Campaign *campaign)
{
    const GPtrArray *commands = session_commands(session);
    g_autoptr(GString) taken = g_string_new(NULL);
    for (guint i = 0; i < commands->len; i++) {
        const Command *command = g_ptr_array_index(commands, i);
        check_command(session, command);
        if (!command->key)
            continue;
        assert_null(strchr(taken->str, command->key));
        g_string_append_c(taken, command->key);
        assert_int_equal(strchr("dfghiostyz", command->key) != NULL,
                         commands_is_own(campaign->system, command));
    }
}

static void commands_are_declared_whole(void **state G_GNUC_UNUSED)
{
    for_each_sample(check_commands);
}

static void no_secret_timer_tells_the_players_of_its_end(void **state G_GNUC_UNUSED)
{
    for (const System *const *system = systems; *system; system++)
        for (const TimerType *const *type = (*system)->timers; type && *type; type++)
            assert_false((*type)->secret && (*type)->ended);
}

static void assert_page(const GArray *pages, const char *topic)
{
    for (guint i = 0; topic && i < pages->len; i++)
        if (g_str_equal(g_array_index(pages, Page, i).topic, topic))
            return;
    if (topic)
        fail_msg("there is no page called %s", topic);
}

static void check_topics(Session *session, const Campaign *campaign)
{
    g_autoptr(GArray) pages = manual_pages(campaign);
    const GPtrArray *commands = session_commands(session);
    for (guint i = 0; i < commands->len; i++)
        assert_page(pages, ((const Command *)g_ptr_array_index(commands, i))->topic);
    EACH_CHARACTER (who, campaign) {
        g_autoptr(Portrait) portrait = portrait_new(campaign, who);
        for (guint i = 0; i < portrait->traits->len; i++)
            assert_page(pages, g_array_index(portrait->traits, Trait, i).topic);
    }
    for (guint i = 0; i < pages->len; i++)
        if (strchr(g_array_index(pages, Page, i).text, '{'))
            fail_msg("%s names a figure that is not there", g_array_index(pages, Page, i).topic);
}

static void every_topic_has_its_page(void **state G_GNUC_UNUSED)
{
    for_each_sample(check_topics);
}

static void check_data(Session *session, const Campaign *campaign)
{
    g_autofree char *whole = json_write(rules_root(campaign->rules));
    g_autoptr(GArray) prepared = prepared_list(campaign);
    for (guint i = 0; i < prepared->len; i++) {
        g_auto(Refusal) refusal = {0};
        const char *line = g_array_index(prepared, Preparation, i).line;
        assert_non_null(prepared_check(session_commands(session), campaign, line, &refusal));
    }
    play(session, text_format("house json=%s", word_enquote(whole)));
    g_autofree char *merged = json_write(rules_root(session_campaign(session)->rules));
    assert_string_equal(whole, merged);
}

static void a_systems_own_data_passes_as_house_rules(void **state G_GNUC_UNUSED)
{
    for_each_sample(check_data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_are_declared_whole),
        cmocka_unit_test(no_secret_timer_tells_the_players_of_its_end),
        cmocka_unit_test(every_topic_has_its_page),
        cmocka_unit_test(a_systems_own_data_passes_as_house_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
