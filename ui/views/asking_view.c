#include "ui/views/asking_view.h"

#include "ui/views/log_summary.h"

/* The players' dice come first, and then the GM's reviews, one at a time. */
static void open_top_sheet(Screen *screen, Submission submission, AskingView *below)
{
    const DiceSheet *sheet = asking_sheet(screen->session);
    bool has_dice = false;

    EACH_ITEM (const Question, question, sheet->reply->questions)
        has_dice = has_dice || question->kind != QUESTION_REVIEW;
    AskingView *self = has_dice ? dice_dialog_open(screen, sheet) : review_open(screen, sheet);

    self->sheet = sheet;
    self->below = below;
    self->keeps_offers = submission.keeps_offers;
}

void asking_view_begin(Screen *screen, Submission submission)
{
    line_history_add(screen->history, asking_sheet(screen->session)->line);
    open_top_sheet(screen, submission, NULL);
}

Lines *asking_view_so_far(const AskingView *self, int width, int height)
{
    g_autoptr(GArray) settled = asking_settled(self->sheet);
    Lines *rows = log_summary_rows(settled, width, height);

    if (rows->len > 0)
        lines_add(rows, TONE_PLAIN, "");
    return rows;
}

void asking_view_remember(AskingView *self, const GArray *answers)
{
    g_autofree char *line = asking_resume_line(self->sheet, answers);

    line_history_revise(self->view.screen->history, line);
}

static void close_all(AskingView *self)
{
    for (; self; self = self->below)
        view_close(&self->view);
}

/* Plays the command again: with `answers`, or else with its tables rolled anew. */
static void play_again(AskingView *self, const GArray *answers, RollMode mode)
{
    Screen *screen = self->view.screen;
    Submission submission = {.line = text_scratch(self->sheet->line),
                             .keeps_offers = self->keeps_offers};
    g_autoptr(Reply) reply = answers ? asking_answer(screen->session, answers, mode)
                                     : asking_roll_again(screen->session);

    self->fault = NULL;
    screen_take_in(screen, &submission, reply);
    if (reply->status == REPLY_ASKING) {
        if (!answers)
            view_close(&self->view);
        open_top_sheet(screen, submission, answers ? self : self->below);
    } else if (reply->status == REPLY_DONE) {
        /* Dice that have counted must not come back with the line when it is run again. */
        line_history_revise(screen->history, submission.line);
        close_all(self);
        screen->router->show(screen, submission, reply);
    } else {
        self->fault = text_scratch(reply->refusal.message);
    }
}

void asking_view_send(AskingView *self, const GArray *answers, RollMode mode)
{
    asking_view_remember(self, answers);
    play_again(self, answers, mode);
}

void asking_view_reroll(View *view)
{
    play_again((AskingView *)view, NULL, ROLL_ASKING);
}

void asking_view_drop(View *view)
{
    close_all((AskingView *)view);
    asking_cancel(view->screen->session);
    screen_say(view->screen, TONE_PLAIN,
               "Dropped. To take it up again with its dice, press : and then Up");
}

void asking_view_go_back(View *view)
{
    view_close(view);
    asking_go_back(view->screen->session);
}

bool asking_view_can_go_back(const View *view)
{
    return ((const AskingView *)view)->below != NULL;
}
