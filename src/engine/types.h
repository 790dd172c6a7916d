/* The names that the engine's headers share. In comments throughout, "she" is the character in
 * question, usually the parameter `who`, unless the GM or a player is named. */
#pragma once

#include "base/duration.h"
#include "base/each.h"
#include "base/error.h"
#include "base/json.h"
#include "base/names.h"
#include "base/text.h"

#include <limits.h>
#include <stddef.h>

/* Identifies a record. Ids only grow, so their order is the order in which records were made.
 * 0 is no record. */
typedef int64_t Id;

/* A number that is absent. */
enum { NONE = INT_MIN };

/* −1, 0 or 1, for sorting numbers whose difference might overflow. */
#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

/* What a piece of text means to the reader. The screen gives each its look. */
typedef enum Tone {
    TONE_PLAIN,
    TONE_QUIET,
    TONE_GOOD,
    TONE_WARN,
    TONE_BAD,
    TONE_HEADLINE, /* what the lines after it are about */
    TONE_NOTE,     /* the GM's own words */
} Tone;

typedef struct Campaign Campaign;
typedef struct Character Character;
typedef struct Command Command;
typedef struct Invocation Invocation;
typedef struct Portrait Portrait;
typedef struct Record Record;
typedef struct RecordType RecordType;
typedef struct Rules Rules;
typedef struct Run Run;
typedef struct System System;
typedef struct Timer Timer;
typedef struct TimerType TimerType;
