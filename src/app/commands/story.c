/* export recap and export handout. */
#include "exchange/story/story.h"
#include "app/commands/commands.h"
#include "app/commands/export.h"
#include "app/host/host.h"
#include "base/text.h"
#include "engine/model/secrets.h"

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
    GPtrArray *entries = host_log(run, query);
    if (!entries || entries->len > 0 || open == 1 || arg_given(run, "session"))
        return entries;
    g_ptr_array_unref(entries);
    query->session--;
    return host_log(run, query);
}

/* The campaign as it was when a session closed, or as it is. NULL after a failure. */
static Campaign *campaign_at_close(Run *run, int session)
{
    g_autoptr(GPtrArray) next = host_log(run, &(LogQuery){.session = session + 1, .first = 1});
    if (!next)
        return NULL;
    return next->len ? host_campaign_before(run, ((const Entry *)next->pdata[0])->id)
                     : campaign_copy(run->campaign);
}

/* All that the players may not know of by now, as an array of Id. NULL after a failure. */
static GArray *list_hidden(Run *run)
{
    GError *error = NULL;
    GArray *hidden = history_ended_secrets(host_of(run)->store, &error);
    g_autoptr(GArray) present = secrets_list(run->campaign);
    if (!hidden)
        host_fail(run, error);
    return hidden ? g_array_append_vals(hidden, present->data, present->len) : NULL;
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
    export_deliver(
        run,
        text_format("the %s recap of session %d", for_players ? "players'" : "GM's", query.session),
        recap, for_players ? READERS_USUAL : READERS_OWNER);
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
    export_deliver(run, text_format("%s's handout", who->name), handout, READERS_USUAL);
}

static void suggest_recap_file(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                               GPtrArray *texts)
{
    texts_add(texts, text_format("session-%d.md", campaign->clock->session));
}

static void suggest_handout_file(const Campaign *campaign G_GNUC_UNUSED, const Character *who,
                                 GPtrArray *texts)
{
    texts_add(texts,
              text_format("%s.html",
                          who ? text_scratch_take(g_strdelimit(name_fold(who->name), " /\\:", '-'))
                              : "handout"));
}

const Command story_commands[] = {
    {
        .verb = "export",
        .title = "Export a recap",
        .summary = "Tells a session as a story, by default with no secrets: Markdown, or a page to "
                   "print if FILE ends in .html.",
        .example = "export recap recap.md",
        .topic = "secrets",
        .kind = COMMAND_TELLS,
        .fields = FIELDS({WORD_FIELD("recap")}, {OUTPUT_FIELD, .suggest = suggest_recap_file},
                         {KEY_FIELD("session", FIELD_NUMBER), .label = "Session",
                          .help = "the latest, if not given", .min = 1, .max = INT_MAX},
                         {KEY_FIELD("for", FIELD_CHOICE), .label = "For",
                          .choices = (const char *const[]){"players", "gm", NULL}},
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
                         {.name = "character",
                          .label = "Who",
                          .type = FIELD_CHARACTER,
                          .required = true,
                          .dead_too = true},
                         {OUTPUT_FIELD, .suggest = suggest_handout_file}, {REPLACE_FIELD}),
        .start = export_handout,
    },
    {0},
};
