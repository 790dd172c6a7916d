/* Who hears of long work. */
#pragma once

#include <stdbool.h>

/* `goes_on` is called often, so it must be quick. It is told what is being done ("Reading the log")
 * and how much of that, from 0 to 1. If it returns false, the work ends with nothing changed. It
 * must not use the campaign's file. It may be NULL. */
typedef struct Watcher {
    bool (*goes_on)(void *context, const char *doing, double done);
    void *context;
} Watcher;
