/* A disk that fails on cue: SQLite's default file system, wrapped. Nothing is really synced, which
 * is the same to a program that crashes, and much quicker. */
#pragma once

#include <stdbool.h>

typedef enum Fault {
    FAULT_ONCE,  /* one call of any kind fails; a deletion says so only after it is done */
    FAULT_STAYS, /* from one change on, nothing can be created, written, synced or deleted */
    FAULT_FULL,  /* from one write on, the disk is full, and that one is half done */
    FAULT_CRASH, /* the process exits with CRASHED in place of one change, or half way through it */
} Fault;

enum { CRASHED = 70 };

/* Makes it the default for databases that are opened from now on. */
void faulty_disk_install(void);

/* Lets `good` calls of the fault's kind pass, and fails the next. */
void faulty_disk_arm(Fault fault, int good);

/* Mends the disk, and tells whether the fault came to pass. */
bool faulty_disk_mend(void);

typedef struct Syncs {
    int full;   /* of a file, past the drive's own cache */
    int folder; /* after a journal's deletion */
} Syncs;

/* The syncs that were asked for since the last call. */
Syncs faulty_disk_take_syncs(void);
