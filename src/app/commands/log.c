/* log; and undo, redo and amend, which have no handlers, since the session does them. */
#include "app/commands/commands.h"

/* "Day 1 08:00, round 2" */
static const char *stamp(const Campaign *campaign, Seconds at, int round)
{
    const char *moment = text_format("%s %s", clock_date(campaign, at), clock_time(at));
    return round ? text_format("%s, round %d", moment, round) : moment;
}

static void tell_commands(Run *run, const Entry *entry)
{
    const char *when = stamp(run->campaign, entry->at, entry->round);
    if (run->campaign->redacted) {
        tell(run, NULL, EVENT_HEADING, "%s", when);
        return;
    }
    g_auto(GStrv) lines = g_strsplit(entry->script, "\n", 0);
    for (char **line = lines; *line; line++)
        tell(run, NULL, EVENT_HEADING, "#%" G_GINT64_FORMAT " %s: %s", entry->id, when, *line);
}

static void tell_events(Run *run, const Entry *entry, cJSON *texts)
{
    const char *last = stamp(run->campaign, entry->at, entry->round);
    EACH_ITEM (const Event, event, entry->events) {
        const char *when = stamp(run->campaign, event->at, event->round);
        const char *line = wording_line(event);
        if (!g_str_equal(when, last))
            tell(run, NULL, EVENT_ASIDE, "  %s", when);
        tell(run, NULL, event->kind, "    %s", line);
        cJSON_AddItemToArray(texts, cJSON_CreateString(line));
        last = when;
    }
}

static void show_log(Run *run)
{
    const Character *who = arg_character(run, "who");
    LogQuery query = {
        .last = arg_number(run, "n"),
        .who = who ? who->record.id : 0,
        .find = arg_text(run, "find"),
        .undone = arg_number(run, "undone"),
    };
    if (query.undone && run->campaign->redacted) {
        refuse_argument(run, "undone", "the players' view does not show what was undone");
        return;
    }
    g_autoptr(GPtrArray) entries = host_log(run->host, &query);
    if (!entries)
        return;

    cJSON *list = cJSON_AddArrayToObject(run_json(run), "log");
    EACH_POINTER (const Entry, entry, entries) {
        cJSON *object = json_append_object(list);
        if (!run->campaign->redacted) {
            cJSON_AddNumberToObject(object, "entry", (double)entry->id);
            json_add_text(object, "command", entry->script);
        }
        cJSON_AddNumberToObject(object, "elapsed", (double)entry->at);
        tell_commands(run, entry);
        tell_events(run, entry, cJSON_AddArrayToObject(object, "events"));
    }
    if (!entries->len)
        tell(run, NULL, EVENT_ASIDE, "Nothing in the log");
    else if (query.undone)
        tell(run, NULL, EVENT_ASIDE,
             "To play one again, and those undone with it: redo from=NUMBER");
}

const Command log_commands[] = {
    {
        .verb = "log",
        .title = "Show the log",
        .summary = "Shows the last N entries, each with its number, time, rolls and outcome.",
        .example = "log 5 who=Ana",
        .kind = COMMAND_TELLS,
        .fields = FIELDS({HOW_MANY_FIELD, .label = "Entries", .initial = 20},
                         {KEY_FIELD("who", FIELD_CHARACTER), .label = "About", .dead_too = true},
                         {KEY_FIELD("find", FIELD_TEXT), .label = "With the text"},
                         {KEY_FIELD("undone", FIELD_YES_NO), .label = "What was undone"}),
        .start = show_log,
        .for_players = true,
    },
    {
        .verb = "undo",
        .title = "Undo",
        .summary = "Takes back the last N commands, also after a restart.",
        .example = "undo 2",
        .key = 'u',
        .kind = COMMAND_MOVES,
        .fields = FIELDS({HOW_MANY_FIELD, .label = "Steps", .initial = 1}),
    },
    {
        .verb = "redo",
        .title = "Redo",
        .summary = "Brings back what was undone, with the same rolls.",
        .example = "redo",
        .key = 'U',
        .kind = COMMAND_MOVES,
        .fields = FIELDS({HOW_MANY_FIELD, .label = "Steps", .initial = 1},
                         {KEY_FIELD("from", FIELD_NUMBER), .label = "From entry",
                          .help = "plays it, and those undone with it, on the present", .min = 1,
                          .max = INT_MAX, .more = true}),
    },
    {
        .verb = "amend",
        .title = "Amend",
        .summary = "Puts another command in the place of a log entry, and plays again, with the "
                   "same rolls, whatever that touches.",
        .example = "amend 2 add Bram player=Kim",
        .key = 'm',
        .opens = OPENS_AMENDMENT,
        .kind = COMMAND_MOVES,
        .fields =
            FIELDS({ARG_FIELD("entry", FIELD_NUMBER), .label = "Entry",
                    .help = "its number in the log", .min = 1, .max = INT_MAX, .required = true},
                   {ARG_FIELD("command", FIELD_LINE), .label = "Command", .required = true}),
        .summed_up = true,
        .unlisted = true,
    },
    {0},
};
