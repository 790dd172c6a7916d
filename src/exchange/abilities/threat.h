/* What an ability does, as read from its passage. All its texts are in the scratch. */
#pragma once

#include "exchange/abilities/outcome.h"
#include "exchange/abilities/passages.h"
#include "exchange/syntax/phrase.h"

enum { BANDS_MAX = 2 };

/* Patterns for a distance, and for a description that has an outcome, whether or not it is read. */
#define RANGE "\\b(\\d[\\d,]*)-? ?f(?:ee|oo)t\\b"
#define OWN_OUTCOME "\\bsav(e|ing throw) or\\b"

#define LACKS_HIT_DICE "it needs the creature's Hit Dice, which the block does not give"

/* What a failed save does to those of some Hit Dice. */
typedef struct Band {
    const char *hit_dice; /* as `hd=` takes them; NULL for all */
    Outcome fail;
} Band;

typedef struct Threat {
    int level; /* the creature's Hit Dice, or 0 if they are not known */

    const char *save; /* "will", "fort", "ref"; or NULL */
    const char *dc;   /* or NULL */
    Band bands[BANDS_MAX];
    int band_count;
    Outcome pass;

    const char *against;      /* "fear", "mind" or NULL */
    const char *immunity;     /* "pass", "always" or NULL */
    const char *immunity_for; /* or NULL for a day */
    const char *trigger;      /* "sight", "aura", "gaze", "action", "hit" or "event" */
    const char *range;        /* in feet, or NULL */
    bool is_magic;
    bool is_affliction; /* a poison, a disease or a curse */
    bool asks_each_turn;
    bool ends_by_save;

    const char *note;  /* what else the GM must know, or NULL */
    const char *doubt; /* why no command can be written, or NULL */
} Threat;

Threat threat_read(const Passage *passage, int level);
