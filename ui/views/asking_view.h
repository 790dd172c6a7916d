/* What the dialogs of a command that waits for dice share. Each of the session's sheets has one on
 * the screen's stack, so going back is closing one. */
#pragma once

#include "app/asking.h"
#include "ui/screen/view.h"

/* The first member of such a dialog's own struct. */
typedef struct AskingView {
    View view;
    const DiceSheet *sheet;   /* good until the view is closed */
    struct AskingView *below; /* or NULL for the first */
    const char *fault;        /* why its answers were refused, or NULL */
    bool keeps_offers;        /* as its Submission does */
} AskingView;

/* Opens the dialog for the first sheet. */
void asking_view_begin(Screen *screen, Submission submission);

/* What came of the sheet before, in at most `height` rows and then an empty one; or no rows. */
Lines *asking_view_so_far(const AskingView *self, int width, int height);

/* Gives `answers`, an array of Answer. The command ends, asks on, or leaves a fault. */
void asking_view_send(AskingView *self, const GArray *answers, RollMode mode);

/* Puts the command in the prompt's history, with its dice so far and `answers` or NULL. */
void asking_view_remember(AskingView *self, const GArray *answers);

/* For their keys. */
void asking_view_reroll(View *view);
void asking_view_drop(View *view);
void asking_view_go_back(View *view);
bool asking_view_can_go_back(const View *view);

/* The two kinds. */
AskingView *dice_dialog_open(Screen *screen, const DiceSheet *sheet);
AskingView *review_open(Screen *screen, const DiceSheet *sheet);
