#include "ui/views/router.h"

#include "engine/model/plans.h"
#include "engine/report/wording.h"
#include "ui/views/asking_view.h"
#include "ui/views/format.h"
#include "ui/views/views.h"

#include <string.h>

/* An answer no longer than this is said in the message, with nothing to dismiss. */
enum { BRIEF_EVENTS_MAX = 2, BRIEF_BYTES_MAX = 100 };

static void enter(Screen *screen)
{
    if (!screen->session) {
        start_open(screen);
    } else if (screen_campaign(screen)->redacted) {
        players_open(screen);
    } else {
        start_remember(session_path(screen->session));
        main_view_open(screen);
        welcome_open(screen);
    }
}

/* On the screen, time stops at a reminder unless the line says otherwise. */
static bool lacks_pause(const Screen *screen, const Invocation *invocation)
{
    const Argument *pause = invocation_argument(invocation, "pause");

    return pause && !pause->text && campaign_first(screen_campaign(screen), NULL, &reminder_type);
}

static bool intercept(Screen *screen, Submission *submission, const Refusal **refusal)
{
    const Invocation *invocation = screen_read(screen, submission->line);

    if (!invocation)
        return false;
    if (invocation->command->sets_stage)
        submission->keeps_offers = true;
    if (lacks_pause(screen, invocation))
        submission->line = format_line_with(screen, submission->line, "pause", "yes");
    if (!invocation->command->reviewed)
        return confirm_open(screen, invocation, *submission);
    *refusal = import_review_open(screen, *submission, true);
    return true;
}

static bool is_brief(const GArray *events)
{
    if (events->len > BRIEF_EVENTS_MAX)
        return false;
    EACH_ITEM (const Event, event, events)
        if (strlen(wording_text(event)) > BRIEF_BYTES_MAX)
            return false;
    return true;
}

static void show_answer(Screen *screen, const Reply *reply, const char *line)
{
    if (reply->document || !is_brief(reply->events)) {
        pager_answer(screen, line, reply);
        return;
    }
    EACH_ITEM (const Event, event, reply->events)
        screen_say(screen, TONE_PLAIN, wording_line(event));
}

/* New offers come before any that still stand. One that leads back to the command whose offer is
 * being taken up is dropped, or two commands could offer each other for ever. */
static void add_offers(Screen *screen, const Reply *reply)
{
    for (guint i = reply->offers->len; i-- > 0;) {
        const Offer *offer = &g_array_index(reply->offers, Offer, i);
        const Invocation *offered = screen_read(screen, offer->line);

        if (offered && offered->command == screen->following)
            continue;
        OpenOffer open = {g_strdup(offer->question), g_strdup(offer->line), reply->command};

        g_array_prepend_val(screen->offers, open);
    }
}

static void show(Screen *screen, Submission submission, const Reply *reply)
{
    if (reply->status == REPLY_ASKING) {
        asking_view_begin(screen, submission);
        return;
    }
    if (reply->command->draws) {
        random_result_open(screen, reply, submission.line);
        return;
    }
    add_offers(screen, reply);
    if (reply->summary->len > 0 || (reply->command->summed_up && reply->kind == COMMAND_MOVES))
        pager_summary(screen, reply);
    else if (reply->kind == COMMAND_TELLS || reply->kind == COMMAND_MOVES)
        show_answer(screen, reply, submission.line);
}

const Router router = {enter, help_open, intercept, show};
