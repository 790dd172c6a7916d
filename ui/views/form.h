/* A form: labelled inputs, the command line that they make, and what is wrong beside the input at
 * fault. What the inputs mean is the business of its kind. */
#pragma once

#include "ui/views/views.h"

typedef struct Input {
    const char *label;
    const char *help;        /* or NULL */
    const char *placeholder; /* what holds while it is empty, or NULL */
    const Field *field;      /* the command's, or NULL */
    const char *roll;        /* the roll that it gives, as a line names it; or NULL */
    const char *original;    /* the value that needs no writing, or NULL */
    Editor editor;
    GPtrArray *choices; /* what might be typed */
    bool closed;        /* nothing else may be, so the start of a choice is enough */
    bool more;
    bool wide;
} Input;

typedef struct FormKind {
    /* The line that the inputs now make. It may add inputs, and change their choices. */
    const char *(*write)(Form *form);

    /* Runs it, and closes the form unless it finds a fault. */
    void (*submit)(Form *form);

    /* These may be NULL. */
    void (*check)(Form *form); /* the line or the campaign has changed: look for a fault */
    void (*preview)(const Form *form, int width, Lines *rows);
    bool (*paste)(Form *form, const char *text); /* returns whether it has taken the text */
    void (*clear)(Form *form);
    void (*work)(Form *form); /* see ViewType */
    bool for_shell;           /* its line is not one for the prompt */
} FormKind;

/* The first member of its kind's own struct. */
struct Form {
    View view;
    const FormKind *kind;
    const char *title, *caption;
    const char *topic; /* its page of the rules, or NULL */
    GPtrArray *inputs; /* those under "more" come last */
    bool expanded;     /* "more" is open */
    const char *line;
    const char *first_line; /* before anything was typed */
    const char *pasted;     /* the text that a `-` in it stands for, or NULL */

    const char *fault;
    const Input *faulty; /* NULL for a fault of the whole */
    bool insisted;       /* Enter was pressed, so even the input being typed shows its fault */
    bool stale;          /* the campaign has changed since it was checked */

    Input *focus;
    int tallest; /* it does not shrink while it is open, so that nothing jumps */
};

void *form_open(Screen *screen, const FormKind *kind, size_t size, const char *title);

/* Adds an empty input after the others that are, or are not, under "more". */
Input *form_add(Form *form, const char *label, bool more);
Input *form_input(const Form *form, int index);

/* What was typed, without spaces around it, and a closed choice in full; NULL for nothing. */
const char *input_value(const Input *input);

/* Makes it a choice of yes or no. */
void input_yes_no(Input *input, const char *placeholder);

/* Notes what is wrong, unless something already is. `input` may be NULL. */
void form_fault(Form *form, const Input *input, const char *message);

/* The same for a refusal, whose field is looked for among the inputs. */
void form_refuse(Form *form, const Refusal *refusal);

/* Notes a fault if anything but yes or no is typed in it. */
void form_check_yes_no(Form *form, const Input *input);

/* Whether something was typed that closing the form would lose. */
bool form_is_unfinished(const Form *form);

/* Unless it has a fault, plays the form's line, which closes the form; or notes the refusal. */
void form_submit(Form *form);

/* The choice that would complete what is typed in `input`, or NULL. */
const char *input_completion(const Input *input);

void form_draw(View *view, Rect area);
