/* help and rule. */
#include "app/commands/commands.h"
#include "app/commands/manual.h"

static bool is_available(const Campaign *campaign, const Command *command)
{
    return command->for_players || !campaign->redacted;
}

static void tell_field(Run *run, const Field *field)
{
    if (field->type == FIELD_WORD || (field->type == FIELD_WHO && !field->key) ||
        field->type == FIELD_PAIRS)
        return;
    g_autoptr(GPtrArray) values = g_ptr_array_new();
    if (field->type == FIELD_CHOICE || field->type == FIELD_YES_NO)
        field_suggest(field, run->campaign, NULL, values);
    else if (field->type == FIELD_NUMBER && field->initial && field->initial != NONE)
        texts_add(values, text_format("%d if left out", field->initial));
    tell(run, NULL, EVENT_ASIDE, "    %-12s %s%s%s",
         text_format("%s%s", field->name, field->key ? "=" : ""), text_if("%s", field->label),
         text_if(": %s", field->help), text_if(" (%s)", texts_join(values, ", ")));
}

static void tell_usage(Run *run, const Command *command)
{
    const System *system = run->campaign->system;
    g_autoptr(GPtrArray) fields = command_fields(command, system);
    tell(run, NULL, EVENT_HEADING, "%s", command_usage(command));
    tell(run, NULL, EVENT_FACT, "  %s", command->summary);
    EACH_POINTER (const Field, field, fields)
        tell_field(run, field);
    if (command->rolls)
        tell(run, NULL, EVENT_FACT, "  Rolls: %s", command->rolls);
    tell(run, NULL, EVENT_FACT, "  Example: %s", command->example);
}

static void suggest_verbs(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                          GPtrArray *texts)
{
    g_autoptr(GPtrArray) commands = commands_of(campaign->system);
    EACH_POINTER (const Command, command, commands)
        if (is_available(campaign, command))
            texts_add_once(texts, command->verb);
}

static void help(Run *run)
{
    const char *asked = arg_text(run, "verb");
    EACH_POINTER (const Command, command, run->commands) {
        if (!is_available(run->campaign, command))
            continue;
        if (!asked)
            tell(run, NULL, EVENT_FACT, "%-20s %s", command_name(command), command->title);
        else if (text_same(asked, command->verb) || text_same(asked, command_name(command)))
            tell_usage(run, command);
    }
    if (!asked)
        tell(run, NULL, EVENT_ASIDE, "help COMMAND shows how to type one, and rule the rules");
    else if (!run->events->len && run->campaign->redacted)
        refuse_argument(run, "verb",
                        "the players' view has no command \"%s\"; help lists those that it has",
                        text_excerpt(asked));
    else if (!run->events->len)
        refuse_argument(run, "verb",
                        "this campaign uses the %s system, and has no command \"%s\"%s",
                        run->campaign->system->name, text_excerpt(asked),
                        arg_hint(run, "verb", NULL, "help lists them"));
}

static void suggest_topics(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                           GPtrArray *texts)
{
    g_autoptr(GArray) pages = manual_pages(campaign);
    EACH_ITEM (const Page, page, pages)
        texts_add(texts, page->topic);
}

static void tell_page(Run *run, const Page *page)
{
    g_auto(GStrv) lines = g_strsplit(page->text, "\n", 0);
    tell(run, NULL, EVENT_HEADING, "%s", page->title);
    for (char **line = lines; *line; line++)
        tell(run, NULL, EVENT_FACT, "%s", *line);
}

/* The best match by topic; failing that, the page of the command of that name. */
static const Page *find_page(const Run *run, const GArray *pages, const char *asked)
{
    const Command *command = command_find(run->commands, asked);
    const Page *found = NULL;
    for (guint i = pages->len; i-- > 0;) {
        const Page *page = &g_array_index(pages, Page, i);
        NameMatch match = name_match(name_key(asked), name_key(page->topic));
        if (match == NAME_EQUALS)
            return page;
        if (command ? g_strcmp0(command->topic, page->topic) == 0 : match == NAME_STARTS)
            found = page;
    }
    return found;
}

static void tell_mentions(Run *run, const GArray *pages, const char *asked)
{
    g_autofree char *words = g_regex_escape_string(asked ? asked : "", -1);
    const char *pattern = text_format("\\b%s\\b", words);
    EACH_ITEM (const Page, page, pages)
        if (g_regex_match_simple(pattern, page->text, G_REGEX_CASELESS, 0))
            tell(run, NULL, EVENT_FACT, "rule %-20s %s", page->topic, page->title);
}

static void rule(Run *run)
{
    const char *asked = arg_text(run, "topic");
    g_autoptr(GArray) pages = manual_pages(run->campaign);
    const Page *page = asked ? find_page(run, pages, asked) : NULL;
    if (page)
        tell_page(run, page);
    else
        tell_mentions(run, pages, asked);
    if (asked && !run->events->len)
        refuse_argument(run, "topic", "the rules say nothing of \"%s\"%s", text_excerpt(asked),
                        arg_hint(run, "topic", NULL, "rule lists the topics"));
}

const Command help_commands[] = {
    {
        .verb = "rule",
        .title = "Look up a rule",
        .summary = "Explains a rule, with our rulings; alone, lists the topics.",
        .example = "rule time",
        .kind = COMMAND_TELLS,
        .fields = FIELDS({ARG_FIELD("topic", FIELD_TEXT), .label = "Topic",
                          .suggest = suggest_topics, .words = true}),
        .start = rule,
        .for_players = true,
    },
    {
        .verb = "help",
        .title = "Help on a command",
        .summary = "Shows how to type a command; alone, lists them all.",
        .example = "help advance",
        .kind = COMMAND_TELLS,
        .fields = FIELDS({ARG_FIELD("verb", FIELD_TEXT), .label = "Command",
                          .suggest = suggest_verbs, .words = true}),
        .start = help,
        .for_players = true,
    },
    {0},
};
