/* export and backup. */
#include "app/commands/commands.h"
#include "app/host/replay.h"
#include "base/file.h"
#include "base/platform.h"
#include "exchange/party_csv.h"
#include "exchange/story/story.h"

#include <string.h>

/* A campaign too damaged to be known by its contents is still known by its name. */
static bool has_campaign_name(const char *path)
{
    g_autofree char *target = platform_resolve(path);
    const char *name = text_lower(target ? target : path);
    return g_str_has_suffix(name, ".dread") || g_str_has_suffix(name, ".dread-journal");
}

static bool check_target(const char *path, bool replace, GError **error)
{
    GStatBuf status;
    bool exists = g_stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode))
        return error_input(error, "%s is not a regular file; name one, or - to show the text",
                           path);
    if (has_campaign_name(path) || (exists && store_is_campaign(path)))
        return error_input(
            error, "%s is %sa campaign, and export never writes over one; choose another name",
            path, exists ? "" : "named like ");
    return !exists || replace ||
           error_input(error, "%s exists already; choose another name, or add replace=yes", path);
}

static bool write_file(const Run *run, const char *path, const char *text, Readers readers,
                       GError **error)
{
    bool replace = arg_number(run, "replace");
    if (!check_target(path, replace, error))
        return false;
    if (run->host->request->rehearsal)
        return true;
    return replace && g_file_test(path, G_FILE_TEST_EXISTS)
               ? file_replace(path, text, readers, error)
               : file_create(path, text, readers, error);
}

static bool goes_to_file(const Run *run)
{
    return strcmp(arg_text(run, "file"), "-") != 0;
}

/* Writes `text` to the command's OUTPUT_FIELD, and says that it wrote `what`. It replaces no file
 * unasked, and never a campaign. */
static void deliver(Run *run, const char *what, const char *text, Readers readers)
{
    const char *path = arg_text(run, "file");
    GError *error = NULL;
    if (!goes_to_file(run))
        run->host->reply->document = scratch_keep(g_strdup(text), g_free);
    else if (write_file(run, path, text, readers, &error))
        tell(run, NULL, EVENT_RELIEF, "Wrote %s to %s", what, path);
    else
        refuse_error(run, "file", error);
}

static void export_party(Run *run)
{
    g_autofree char *csv = party_csv_write(run->campaign);

    /* Without a byte order mark, Excel reads UTF-8 as something else. */
    bool marked = goes_to_file(run) && !g_str_is_ascii(csv);
    const char *text = marked ? text_format("\ufeff%s", csv) : csv;
    deliver(run, text_count(run->campaign->characters->len, "character"), text, READERS_USUAL);
}

static void export_script(Run *run)
{
    enum { LISTED_MAX = 20 };
    g_autoptr(GPtrArray) unfaithful = g_ptr_array_new_with_free_func(g_free);
    const char *script = replay_write_script(run->host, unfaithful);
    if (!script)
        return;
    deliver(run, "the campaign's script", script, READERS_OWNER);
    const char *more = "";
    if (unfaithful->len > LISTED_MAX) {
        more = text_format(" and %u more", unfaithful->len - LISTED_MAX);
        g_ptr_array_set_size(unfaithful, LISTED_MAX);
    }
    if (unfaithful->len)
        tell(run, NULL, EVENT_SETBACK,
             "It will not rebuild the same campaign, since the rules have changed for entry %s%s; "
             "the script marks each such line",
             texts_join(unfaithful, ", "), more);
}

static void export_rules(Run *run)
{
    g_autofree char *json = json_write_indented(rules_root(run->campaign->rules));
    deliver(run, "the campaign's rules", text_format("%s\n", json), READERS_USUAL);
}

static void backup(Run *run)
{
    const Host *host = run->host;
    const char *path = arg_text(run, "file");
    GError *error = NULL;
    if (!goes_to_file(run))
        refuse_argument(run, "file", "a backup needs a file, as in: %s",
                        run->invocation->command->example);
    else if (host->request->rehearsal || store_copy(host->store, path, &error))
        tell(run, NULL, EVENT_RELIEF, "Wrote a copy of the campaign to %s", path);
    else
        refuse_error(run, "file", error);
}

static DocumentFormat format_asked(const Run *run)
{
    const char *file = text_lower(arg_text(run, "file"));
    return g_str_has_suffix(file, ".html") || g_str_has_suffix(file, ".htm") ? DOCUMENT_HTML
                                                                             : DOCUMENT_MARKDOWN;
}

/* The open session, or the one before it while there is nothing in that for these readers. */
static GPtrArray *read_session(Run *run, LogQuery *query)
{
    int open = run->campaign->clock->session;
    query->session = arg_number_or(run, "session", open);
    if (query->session > open) {
        refuse_argument(run, "session", "there is no session %d yet; the latest is %d",
                        query->session, open);
        return NULL;
    }
    GPtrArray *entries = host_log(run->host, query);
    if (!entries || entries->len > 0 || open == 1 || arg_given(run, "session"))
        return entries;
    g_ptr_array_unref(entries);
    query->session--;
    return host_log(run->host, query);
}

/* The campaign as it was when a session closed, or as it is. NULL after a failure. */
static Campaign *campaign_at_close(Run *run, int session)
{
    g_autoptr(GPtrArray) next =
        host_log(run->host, &(LogQuery){.session = session + 1, .first = 1});
    if (!next)
        return NULL;
    return next->len ? replay_rewind(run->host, ((const Entry *)next->pdata[0])->id)
                     : campaign_copy(run->campaign);
}

/* All that the players may not know of by now, as an array of Id. NULL after a failure. */
static GArray *list_hidden(const Run *run)
{
    GArray *ended = history_ended_secrets(run->host->store);
    g_autoptr(GArray) present = secrets_list(run->campaign);
    return ended ? g_array_append_vals(ended, present->data, present->len) : NULL;
}

static void export_recap(Run *run)
{
    bool for_players = arg_number(run, "for") == 0;
    g_autoptr(GArray) hidden = list_hidden(run);
    LogQuery query = {.for_players = for_players, .hidden = hidden};
    g_autoptr(GPtrArray) entries = hidden ? read_session(run, &query) : NULL;
    g_autoptr(Campaign) then = entries ? campaign_at_close(run, query.session) : NULL;
    if (!then)
        return;
    g_autoptr(Campaign) public = for_players ? secrets_remove_from_past(then, hidden) : NULL;
    g_autofree char *recap =
        recap_write(for_players ? public : then, query.session, entries, format_asked(run));
    const char *whose = for_players ? "players'" : "GM's";
    deliver(run, text_format("the %s recap of session %d", whose, query.session), recap,
            for_players ? READERS_USUAL : READERS_OWNER);
}

static void export_handout(Run *run)
{
    const Character *who = arg_character(run, "character");
    if (who->npc) {
        refuse_argument(run, "character", "%s is an NPC, and has no player to hand it to",
                        who->name);
        return;
    }
    g_autoptr(Campaign) hers = secrets_remove(run->campaign, who->record.id);
    g_autofree char *handout =
        handout_write(hers, campaign_character(hers, who->record.id), format_asked(run));
    deliver(run, text_format("%s's handout", who->name), handout, READERS_USUAL);
}

static void suggest_recap_file(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                               GPtrArray *texts)
{
    texts_add(texts, text_format("session-%d.md", campaign->clock->session));
}

static void suggest_handout_file(const Campaign *campaign G_GNUC_UNUSED, const Character *who,
                                 GPtrArray *texts)
{
    g_autofree char *name = name_fold(who ? who->name : "handout");
    texts_add(texts, text_format("%s.html", g_strdelimit(name, " /\\:", '-')));
}

#define FILE_FIELD ARG_FIELD("file", FIELD_TEXT), .label = "File", .required = true, .file = true
#define OUTPUT_FIELD FILE_FIELD, .help = "or - to show it"
#define REPLACE_FIELD                                                                              \
    KEY_FIELD("replace", FIELD_YES_NO), .label = "Replace it", .help = "if the file exists"

const Command export_commands[] = {
    {
        .verb = "export",
        .title = "Export a recap",
        .summary = "Tells a session as a story, by default with no secrets: Markdown, or a page to "
                   "print if FILE ends in .html.",
        .example = "export recap recap.md",
        .topic = "secrets",
        .kind = COMMAND_TELLS,
        .fields = FIELDS(
            {WORD_FIELD("recap")}, {OUTPUT_FIELD, .suggest = suggest_recap_file},
            {KEY_FIELD("session", FIELD_NUMBER), .label = "Session",
             .help = "the latest, if not given", .min = 1, .max = INT_MAX},
            {KEY_FIELD("for", FIELD_CHOICE), .label = "For", .choices = TEXTS("players", "gm")},
            {REPLACE_FIELD}),
        .start = export_recap,
    },
    {
        .verb = "export",
        .title = "Export a player's handout",
        .summary = "Writes a card for one player, with each affliction and how to play it: "
                   "Markdown, or a page to print if FILE ends in .html.",
        .example = "export handout Ana ana.html",
        .topic = "secrets",
        .kind = COMMAND_TELLS,
        .fields = FIELDS({WORD_FIELD("handout")},
                         {ARG_FIELD("character", FIELD_CHARACTER), .label = "Who", .required = true,
                          .dead_too = true},
                         {OUTPUT_FIELD, .suggest = suggest_handout_file}, {REPLACE_FIELD}),
        .start = export_handout,
    },
    {
        .verb = "export",
        .title = "Export the party",
        .summary = "Writes every character's sheet as CSV, which import reads back.",
        .example = "export party party.csv",
        .kind = COMMAND_TELLS,
        .fields = FIELDS({WORD_FIELD("party")}, {OUTPUT_FIELD}, {REPLACE_FIELD}),
        .start = export_party,
    },
    {
        .verb = "export",
        .title = "Export the campaign as a script",
        .summary = "Writes the commands and rolls that rebuild the campaign.",
        .example = "export script campaign.txt",
        .kind = COMMAND_TELLS,
        .fields = FIELDS({WORD_FIELD("script")}, {OUTPUT_FIELD}, {REPLACE_FIELD}),
        .start = export_script,
    },
    {
        .verb = "export",
        .title = "Export the rules",
        .summary = "Writes the campaign's tables and numbers as JSON, to make house rules from.",
        .example = "export rules rules.json",
        .topic = "house rules",
        .kind = COMMAND_TELLS,
        .fields = FIELDS({WORD_FIELD("rules")}, {OUTPUT_FIELD}, {REPLACE_FIELD}),
        .start = export_rules,
    },
    {
        .verb = "backup",
        .title = "Back up",
        .summary = "Writes a copy of the campaign to a new file.",
        .example = "backup before-the-crypt.dread",
        .kind = COMMAND_TELLS,
        .fields = FIELDS({FILE_FIELD}),
        .start = backup,
    },
    {0},
};
