/* Where every command from the screen starts. A key, form or menu ends here with a line, and the
 * router shows what comes of it: questions, an answer, or the change itself. The answers to its
 * questions go to the session from ui/views/asking_view.c. */
#pragma once

#include "ui/screen/view.h"

/* Runs it, unless the router has something to ask first. Returns why it is refused at once, or
 * NULL. */
const Refusal *submit_or_refuse(Screen *screen, Submission submission);

/* The same, but a refusal is said in the message. */
void submit_or_say(Screen *screen, Submission submission);
void submit_line(Screen *screen, const char *line);

/* Says a refusal in the message, unless it is NULL. */
void submit_say(Screen *screen, const Refusal *refusal);

/* What it would do, with the program's dice. Nothing is saved. The caller frees the reply. */
Reply *submit_rehearsal(Screen *screen, Submission submission);

/* Why the reply is neither done nor asking, or NULL. */
const Refusal *submit_refusal(const Reply *reply);
