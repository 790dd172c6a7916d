#include "app/session.h"

#include "app/asking.h"
#include "app/commands/commands.h"
#include "app/host/entry.h"
#include "app/host/recast.h"
#include "app/private.h"
#include "engine/play/forecast.h"
#include "engine/play/odds.h"
#include "store/creatures.h"
#include "systems/systems.h"

static Session *session_new(const char *path, Audience audience)
{
    Session *session = g_new0(Session, 1);
    session->path = g_strdup(path);
    session->audience = audience;
    session->store = store_new(path, system_find);
    return session;
}

void session_close(Session *session)
{
    if (!session)
        return;
    asking_cancel(session);
    store_free(session->store);
    campaign_free(session->campaign);
    g_clear_pointer(&session->hidden, g_array_unref);
    g_clear_pointer(&session->commands, g_ptr_array_unref);
    g_free(session->path);
    g_free(session);
}

/* Takes `campaign` over. A session for the players keeps only their copy of it. */
static void adopt(Session *session, Campaign *campaign)
{
    if (!session->campaign || session->campaign->system != campaign->system) {
        g_clear_pointer(&session->commands, g_ptr_array_unref);
        session->commands = commands_of(campaign->system);
    }
    if (session->audience == FOR_PLAYERS) {
        g_autoptr(Campaign) whole = campaign;
        g_clear_pointer(&session->hidden, g_array_unref);
        session->hidden = secrets_list(whole);
        campaign = secrets_remove(whole, session->viewer);
    }
    campaign_intern_texts(campaign);
    campaign_free(session->campaign);
    session->campaign = campaign;
}

/* Starts a transaction, in which the session's campaign is the file's. */
static bool begin(Session *session, StoreAccess access, GError **error)
{
    if (!store_begin(session->store, access, error))
        return false;
    if (session->campaign && store_is_current(session->store))
        return true;

    Campaign *campaign = store_load(session->store, error);
    if (!campaign)
        return false;
    if (session->campaign && session->audience == FOR_GM)
        session->notice = "The file was changed by another program, and has been read again";
    adopt(session, campaign);
    return true;
}

/* A campaign that is read again never has the address of the one that it replaces. */
bool session_refresh(Session *session, bool *changed, GError **error)
{
    const Campaign *known = session->campaign;
    bool current = begin(session, STORE_READ, error);
    *changed = session->campaign != known;
    store_end(session->store);
    return current;
}

Session *session_open(const char *path, Audience audience, GError **error)
{
    g_autoptr(Session) session = session_new(path, audience);
    bool loaded;
    if (audience == FOR_GM && !store_bring_up_to_date(session->store, error))
        return NULL;
    return session_refresh(session, &loaded, error) ? g_steal_pointer(&session) : NULL;
}

bool session_view_as(Session *session, const char *name, GError **error)
{
    const Character *who = party_find(session->campaign, name, error);
    bool loaded;
    if (!who)
        return false;
    if (who->npc)
        return error_input(error, "%s is no player's character", who->name);
    session->viewer = who->record.id;
    store_forget(session->store);
    return session_refresh(session, &loaded, error);
}

Session *session_create(const char *path, const System *system, int64_t seed, GError **error)
{
    g_autoptr(Session) session = session_new(path, FOR_GM);
    adopt(session, campaign_new(system, seed));
    return store_create(session->store, session->campaign, error) ? g_steal_pointer(&session)
                                                                  : NULL;
}

const Campaign *session_campaign(const Session *session)
{
    return session->campaign;
}

const GPtrArray *session_commands(const Session *session)
{
    return session->commands;
}

const char *session_path(const Session *session)
{
    return session->path;
}

int64_t session_saved_at(const Session *session)
{
    return store_saved_at(session->store);
}

const char *session_take_notice(Session *session)
{
    return g_steal_pointer(&session->notice);
}

void session_watch(Session *session, Watcher watcher)
{
    store_watch(session->store, watcher);
}

bool session_back_up(Session *session, GError **error)
{
    if (session->audience != FOR_GM)
        return true;
    g_autofree char *notice = NULL;
    bool good =
        store_begin(session->store, STORE_READ, error) &&
        (!store_needs_backup(session->store) || store_back_up(session->store, &notice, error));
    store_end(session->store);
    if (notice)
        session->notice = text_intern(notice);
    return good;
}

bool session_copy(Session *session, const char *path, GError **error)
{
    bool copied =
        store_begin(session->store, STORE_READ, error) && store_copy(session->store, path, error);
    store_end(session->store);
    return copied;
}

static Host host_for(const Session *session, const Request *request, Reply *reply)
{
    return (Host){session->campaign, session->hidden, session->commands, session->store,
                  request,           reply,           session->path};
}

bool session_hold(Session *session, Host *host, GError **error)
{
    bool current = begin(session, STORE_READ, error);
    *host = host_for(session, NULL, NULL);
    return current;
}

void session_release(Session *session)
{
    store_end(session->store);
}

/* Ends the transaction in which `result` was read, and returns that. */
static void *end_reading(Session *session, void *result, GError **error)
{
    store_ok(session->store, error);
    store_end(session->store);
    return result;
}

/* Reading leaves the campaign alone, since the caller may be drawing it. So that a secret made
 * since the last refresh stays one, the players are given nothing from a file that has changed. */
GPtrArray *session_log(Session *session, const LogQuery *query, GError **error)
{
    Host host = host_for(session, NULL, NULL);
    if (!store_begin(session->store, STORE_READ, error))
        return NULL;
    bool withheld = session->audience == FOR_PLAYERS && !store_is_current(session->store);
    return end_reading(session, withheld ? entries_new() : host_log(&host, query), error);
}

GArray *session_points(Session *session, Id who, int last, GError **error)
{
    if (session->audience == FOR_PLAYERS)
        return g_array_new(FALSE, FALSE, sizeof(Point));
    if (!store_begin(session->store, STORE_READ, error))
        return NULL;
    return end_reading(session, history_points(session->store, who, last), error);
}

Catalog *session_catalog(Session *session, GError **error)
{
    if (session->audience == FOR_PLAYERS)
        return catalog_new();
    if (!store_begin(session->store, STORE_READ, error))
        return NULL;
    return end_reading(session, creatures_catalog(session->store), error);
}

Creature *session_creature(Session *session, const char *name, GError **error)
{
    if (session->audience == FOR_PLAYERS || !store_begin(session->store, STORE_READ, error))
        return NULL;
    return end_reading(session, creatures_find(session->store, name), error);
}

GArray *session_odds(const Session *session, const Campaign *campaign, const GPtrArray *invocations,
                     Watcher watcher)
{
    g_auto(Refusal) refusal = {0};
    Inquiry inquiry = {session->commands, &refusal, .watcher = watcher, .doing = "Working it out"};
    EACH_POINTER (const Invocation, invocation, invocations)
        if (!odds_can_be_had(invocation))
            return NULL;
    return odds_of(&inquiry, campaign, invocations);
}

GArray *session_forecasts(const Session *session, Id who, Watcher watcher)
{
    g_auto(Refusal) refusal = {0};
    Inquiry inquiry = {session->commands, &refusal, .watcher = watcher, .doing = "Working it out"};
    return forecasts_for(&inquiry, session->campaign, who, FORECAST_WEEKS, true);
}

/* `after` becomes the session's campaign only once it is on the disk. */
static void save(Session *session, Reply *reply, Campaign *after, GError **error)
{
    g_autoptr(GArray) changes = changes_between(session->campaign, after);
    after->counters.serial++;
    store_save(session->store, after, changes);
    if (!store_commit(session->store, error))
        return;
    reply->changed = entry_changed_characters(after, changes);
    g_autoptr(GArray) summary =
        reply->command->summed_up ? chart_summary(session->campaign, after) : NULL;
    EACH_ITEM (const Event, event, summary)
        events_add(reply->summary, event);
    adopt(session, campaign_copy(after));
}

/* While a command waits for dice, another program may rename those whom it names. */
static const char *line_as_meant(Run *run, const Request *request)
{
    const Campaign *then = request->typed_in;
    const Campaign *now = run->campaign;
    if (!then || then->system != now->system || then->counters.serial == now->counters.serial)
        return request->line;
    g_autoptr(Invocation) meant =
        invocation_parse(run->commands, then, request->line, &run->refusal);
    return meant ? recast_line(run, &(Cast){.then = then}, invocation_line(meant, true)) : "";
}

/* Each of these two returns the campaign that is to be saved, which the scratch keeps; or NULL. */
static Campaign *play(const Host *host)
{
    const Request *request = host->request;
    DiceSource source = {request->mode, request->answers, .rerolls = request->rerolls};
    Run *run = scratch_keep(run_new(host->campaign, host->commands, &source), run_free);
    run->host = host;
    run_play(run, line_as_meant(run, request));

    bool is_logged = run->kind != COMMAND_TELLS && !request->rehearsal;
    g_autoptr(Entry) entry = is_logged ? entry_of_run(run, NULL) : NULL;
    reply_tell_of(host->reply, run);
    if (!entry)
        return NULL;
    history_add(host->store, entry,
                run->kind == COMMAND_ROLLS ? 0 : history_start_step(host->store));
    return run->campaign;
}

static Campaign *move_in_history(const Host *host, Invocation *invocation)
{
    Reply *reply = host->reply;
    const char *verb = invocation->command->verb;
    if (invocation_resolve(invocation, host->campaign, &reply->refusal) && invocation->rolled &&
        host->request->mode == ROLL_STRICTLY)
        refusal_set(&reply->refusal, NULL, "%s needs no rolls; leave them out", verb);
    if (!host_is_playing(host))
        return NULL;
    Campaign *after = g_str_equal(verb, "amend") ? session_amend(host, invocation)
                                                 : session_undo_or_redo(host, invocation);
    scratch_keep(after, campaign_free);
    if (!host_is_playing(host))
        return NULL;
    if (invocation->rolled)
        reply_tell(reply, EVENT_SETBACK, "Not needed, and not used: %s", invocation->rolled);
    EACH_ITEM (Event, event, reply->events)
        event->at = after->clock->elapsed;
    return host->request->rehearsal ? NULL : after;
}

/* Starts the command's transaction, after the backup that a break calls for. */
static bool begin_command(Session *session, const Reply *reply, GError **error)
{
    const System *system = session->campaign->system;
    bool is_gm = session->audience == FOR_GM;
    StoreAccess access = is_gm && reply->kind != COMMAND_TELLS ? STORE_WRITE : STORE_READ;

    if (!begin(session, access, error))
        return false;
    if (is_gm && store_needs_backup(session->store) &&
        !(session_back_up(session, error) && begin(session, access, error)))
        return false;
    if (session->campaign->system != system)
        return error_input(error, "the file is now another campaign; nothing was run");
    return is_gm || !reply->command || reply->command->for_players ||
           error_input(error, "the players' view only reads: use show, log, rule or help");
}

/* In a backup, or a copy that was played elsewhere, the same ids may be other characters'. */
static bool continues_history(Session *session, const Request *request, GError **error)
{
    if (!request->landmark || history_has_landmark(session->store, request->landmark))
        return true;
    return store_ok(session->store, error) &&
           error_input(error, "the file is now another version; give the command anew");
}

Reply *session_attempt(Session *session, const Request *request)
{
    Reply *reply = reply_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(Invocation) invocation =
        invocation_read(session->commands, session->campaign->system, request->line, NULL);

    if (invocation) {
        reply->command = invocation->command;
        reply->kind = invocation_kind(invocation);
    }
    if (begin_command(session, reply, &error) && continues_history(session, request, &error)) {
        Host host = host_for(session, request, reply);
        if (request->mode == ROLL_ASKING && !request->landmark)
            reply->landmark = text_scratch_take(history_landmark(session->store));
        Campaign *after = invocation && reply->kind == COMMAND_MOVES
                              ? move_in_history(&host, invocation)
                              : play(&host);
        if (store_ok(session->store, &error) && after)
            save(session, reply, after, &error);
    }
    store_end(session->store);

    if (error) {
        refusal_clear(&reply->refusal);
        refusal_set(&reply->refusal, NULL, "%s", error->message);
    }
    if (reply->refusal.message)
        reply->status = error && error->code == ERROR_STORE ? REPLY_FAILED : REPLY_REFUSED;
    scratch_close(reply->scratch);
    return reply;
}

Reply *session_run(Session *session, const Request *request)
{
    Reply *reply = session_attempt(session, request);
    if (request->rehearsal)
        return reply;
    if (reply->status == REPLY_ASKING)
        asking_start(session, request, reply);
    else if (reply->status == REPLY_DONE && reply->kind != COMMAND_TELLS)
        asking_cancel(session);
    return reply;
}
