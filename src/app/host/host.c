#include "app/host/host.h"

bool host_is_playing(const Host *host)
{
    const Reply *reply = host->reply;
    return store_ok(host->store, NULL) && !reply->refusal.message && reply->status != REPLY_ASKING;
}

static bool goes_on(void *store, const char *doing, double done)
{
    return store_goes_on(store, doing, done);
}

Watcher host_watcher(const Host *host)
{
    return (Watcher){goes_on, host->store};
}

GPtrArray *host_log(const Host *host, const LogQuery *query)
{
    LogQuery allowed = *query;
    if (host->hidden) {
        allowed.for_players = true;
        allowed.viewer = host->campaign->viewer;
        allowed.hidden = host->hidden;
        allowed.undone = false;
    }
    return history_read(host->store, &allowed);
}
