/* The terminal's life: taking it over, waiting on it, and giving it back as it was, whether the
 * program ends, is stopped, is killed or crashes. */
#pragma once

#include "ui/terminal/key.h"

#include <glib.h>
#include <sys/select.h>

enum { WAIT_FOR_EVER = -1 };

bool terminal_open(GError **error);
void terminal_close(void);

/* Whether a key is waiting; and if so, that key. Neither waits. */
bool terminal_has_key(void);
Key terminal_read(void);

/* Descriptors up to `highest`, for which the program waits too. */
typedef struct Awaited {
    fd_set reading, writing;
    int highest;
} Awaited;

/* Returns once a key is waiting, one of `also` is ready, or so many milliseconds have passed.
 * Nothing wakes the program meanwhile. Signals are answered only here, and become keys. */
void terminal_await(int wait, Awaited also);

/* For long work to ask now and then; it never waits for a key. Whether Esc or Ctrl-C was typed, or
 * the program must end. Other keys are kept for terminal_read(), unless one of those two follows.
 */
bool terminal_is_interrupted(void);

/* Stops the program as Ctrl-Z does, and returns when it is continued. */
void terminal_suspend(void);

/* Has the next picture painted afresh, whatever the terminal is thought to show. */
void terminal_forget(void);
