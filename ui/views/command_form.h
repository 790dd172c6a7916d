/* The form that any command gets from its declaration. Each of plain_form.c, amend.c, horrors.c and
 * preparing.c makes a FormKind of these parts. */
#pragma once

#include "ui/views/form.h"
#include "ui/views/odds_table.h"

typedef struct CommandForm {
    Form form;
    const Command *command;
    const char *base;      /* a line that gives the arguments which have no input, or NULL */
    bool shows_present;    /* inputs start from what the campaign holds */
    const char *shown_for; /* the WHO whose values they are */
    Input *rolls;          /* NULL unless it started with some */
    OddsTable odds;

    int64_t entry;        /* the one that it amends, or 0 */
    const char *prepared; /* for something prepared, how its line starts; else NULL */
} CommandForm;

/* Whether the command has any field to fill in. */
bool command_form_is_needed(const Command *command);

/* Whether it changes the fields of those whom it names. */
bool command_form_edits_sheets(const Command *command);

/* Opens a form with an input for each of the invocation's fields. */
CommandForm *command_form_new(Screen *screen, const FormKind *kind, const Invocation *invocation);

/* Brings the inputs' choices up to date, and returns what they say, but for those that keep their
 * original value. */
Invocation *command_form_read(CommandForm *self);

/* For a FormKind. */
void command_form_check(Form *form);
void command_form_work(Form *form);
void command_form_submit(Form *form);
void command_form_preview(const Form *form, int width, Lines *rows);
