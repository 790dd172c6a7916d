/* Other programs as a benchmark runs them: to their end, or on a pseudo-terminal. A failure of the
 * measurement itself ends the benchmark. Times are in milliseconds. */
#pragma once

#include <glib.h>
#include <sys/types.h>

double now(void);

/* The median of an array of double, which is sorted for it. */
double median(GArray *samples);

typedef struct Outcome {
    int status; /* or -1, if a signal ended it */
    double time;
    long peak_kib;
} Outcome;

/* Runs a program in `folder`, or here for NULL, with its output thrown away and its address space
 * capped at 512 MiB. `words` ends with NULL. */
Outcome program_run(const char *folder, const char *const *words);

typedef struct Window {
    unsigned short columns, rows;
} Window;

/* A full-screen program on a pseudo-terminal. */
typedef struct Terminal {
    pid_t child;
    int descriptor;
    double first_paint; /* from exec to the last byte of the burst that held the awaited word */
} Terminal;

/* Returns once the program has drawn `word` and gone quiet. */
Terminal terminal_start(Window window, const char *folder, const char *const *words,
                        const char *word);
void terminal_stop(Terminal *terminal);

/* The time from a key to the last byte of its repaint. */
double terminal_press(const Terminal *terminal, const char *key);

/* A number from the process's status in /proc, such as "VmHWM". Only Linux has these. */
long terminal_status(const Terminal *terminal, const char *name);
