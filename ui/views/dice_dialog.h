/* The sheet that takes the table's real dice. dice_dialog.c has its keys, dice_dialog_draw.c its
 * picture. */
#pragma once

#include "ui/views/asking_view.h"

typedef struct Slot {
    const Question *question;
    Editor editor;
    bool rolled;   /* its text is the program's throw */
    bool sent;     /* its text came from the player's page */
    bool insisted; /* Enter was pressed on it, so its fault shows while it has the focus */
} Slot;

/* Its list is of Slots. */
typedef struct DiceDialog {
    AskingView asking;
    GPtrArray *slots;
    const Slot *focus;
    int foot_height; /* it does not shrink, so that no row jumps */
} DiceDialog;

/* Why what is typed in it is no answer; or NULL. */
const char *dice_dialog_read(const DiceDialog *dialog, const Slot *slot, Throw *thrown);

void dice_dialog_draw(View *view, Rect area);
