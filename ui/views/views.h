/* The ways into each view. Every one puts a new view on top of the screen's stack. */
#pragma once

#include "ui/screen/submit.h"

typedef struct Form Form;

/* For keys: each opens over `view`, in which the key was pressed. */
void help_open(View *view);
void actions_open(View *view);   /* all that can be done now, to the selection first */
void character_open(View *view); /* the selected one's sheet */
void log_view_open(View *view);  /* with / it begins by searching */
void rulebook_open_at_selection(View *view);
void new_campaign_open(View *view); /* its form leads on to its party and its veils */

/* Those that fill the window. */
void start_open(Screen *screen);
void main_view_open(Screen *screen);
void players_open(Screen *screen);
void phones_open(Screen *screen); /* and serves their pages, unless that is being done */
void bestiary_open(Screen *screen, bool for_later); /* for an encounter, or for the stage */
void rulebook_open(Screen *screen, const char *topic);

/* Lists the campaign among the recent ones of the start screen. `path` may be NULL. */
void start_remember(const char *path);

/* Where we left off, if it has been long enough. */
void welcome_open(Screen *screen);

void prompt_open(Screen *screen, const char *text);

/* A command's form, for the targets `who` or NULL. One with no fields is run at once. */
void plain_form_open(Screen *screen, const Command *command, const char *who);

/* The form that starts from what `invocation` gives; or NULL, if it was run at once. */
Form *plain_form_from(Screen *screen, Invocation *invocation);

/* Runs a line on the selection, or opens its form if it is not complete.
 * A line that ends in `key=` always opens the form, at that key. */
void plain_form_offer(Screen *screen, const char *line);

/* The form that amends an entry of the log, or with NULL the last command. */
void amend_open(Screen *screen, const Entry *entry);

/* Starts a fight, or offers what can be done with the one that is on. */
void fight_open(Screen *screen);

/* Opens what a command is given in: its form, for the targets `who` or NULL, or its own view. */
void actions_begin(Screen *screen, const Command *command, const char *who);

void horrors_open(Screen *screen);
void preparing_open(Screen *screen);

/* The form that keeps what `invocation` begins. */
Form *preparing_form_from(Screen *screen, Invocation *invocation);

/* What `random` has drawn. */
void random_result_open(Screen *screen, const Reply *reply, const char *line);

/* Asks what the GM should be asked before a line is run. Returns false if there is nothing. */
bool confirm_open(Screen *screen, const Invocation *invocation, Submission submission);

void pager_answer(Screen *screen, const char *line, const Reply *reply);
void pager_summary(Screen *screen, const Reply *reply);

/* Shows what an import would do, and runs it if the GM agrees; or returns why it is refused. If
 * `proposing`, what has only monsters in it is proposed for the bestiary. */
const Refusal *import_review_open(Screen *screen, Submission submission, bool proposing);

/* The review of an import into the bestiary, from the reply to its rehearsal. */
void creature_review_open(Screen *screen, Submission submission, const Reply *reply);

/* Every view that has keys of its own, for the help and the manual. */
extern const ViewType start_view, main_view, form_view, dice_dialog_view, review_view, prompt_view,
    menu_view, random_result_view, confirm_view, pager_view, pause_view, import_review_view,
    creature_review_view, welcome_view, character_view, log_view, bestiary_view, phones_view,
    rulebook_view, players_view;

/* The manual's page of keys, as Markdown. */
char *help_reference(void);
