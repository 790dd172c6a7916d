#include "ui/screen/submit.h"

const Refusal *submit_or_refuse(Screen *screen, Submission submission)
{
    const Refusal *refusal = NULL;

    if (!submission.confirmed && screen->router->intercept(screen, &submission, &refusal))
        return refusal;
    Request request = {.line = submission.line, .mode = ROLL_ASKING, .pasted = submission.pasted};
    const Reply *reply = scratch_keep(session_run(screen->session, &request), reply_free);

    screen_take_in(screen, &submission, reply);
    if (submit_refusal(reply))
        return submit_refusal(reply);
    if (submission.origin)
        view_hand_on(submission.origin);
    screen->router->show(screen, submission, reply);
    return NULL;
}

void submit_or_say(Screen *screen, Submission submission)
{
    submit_say(screen, submit_or_refuse(screen, submission));
}

void submit_line(Screen *screen, const char *line)
{
    submit_or_say(screen, (Submission){.line = line});
}

void submit_say(Screen *screen, const Refusal *refusal)
{
    if (refusal)
        screen_say(screen, TONE_BAD, refusal->message);
}

Reply *submit_rehearsal(Screen *screen, Submission submission)
{
    Request request = {.line = submission.line, .pasted = submission.pasted, .rehearsal = true};
    Reply *reply = session_run(screen->session, &request);

    screen_take_in(screen, NULL, reply);
    return reply;
}

const Refusal *submit_refusal(const Reply *reply)
{
    return reply->status == REPLY_REFUSED || reply->status == REPLY_FAILED ? &reply->refusal : NULL;
}
