/* One fuzz target for each parser. A target aborts when a promise is broken; its inputs are in
 * tests/fuzz/corpus/NAME/. */
#pragma once

#include <stddef.h>

typedef struct FuzzTarget {
    const char *name;

    /* The input may hold any bytes, and is followed by a NUL. */
    void (*feed)(const char *input, size_t length);
} FuzzTarget;

/* Ends with an empty one. */
extern const FuzzTarget fuzz_targets[];
