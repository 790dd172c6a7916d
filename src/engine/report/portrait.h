/* What there is to show of a character, as plain data. The system fills it in; `show` and the
 * screen lay it out. */
#pragma once

#include "engine/model/campaign.h"

enum { COLUMNS_MAX = 6 };

typedef struct Phrase {
    const char *text; /* NULL for none */
    Tone tone;
} Phrase;

/* Filled to `value` of `max`, with a mark after `mark` unless that is NONE. */
typedef struct Gauge {
    int value, max, mark;
    Tone tone;
} Gauge;

/* One thing about her. */
typedef struct Trait {
    Phrase line;         /* for a glance: "Phobia of fire, DC 16" */
    const char *detail;  /* for her sheet: its full effect; or NULL */
    const char *trigger; /* what sets it off, if its detail does not say; or NULL */
    const char *hint;    /* how to play it, or NULL */
    const char *topic;   /* its page of the rules, or NULL */
    bool lasting;        /* an affliction, which is worth recalling after a break */
    bool derived;        /* it only sums up what the others do */
} Trait;

struct Portrait {
    Gauge gauge;
    const char *figure; /* the gauge as a number: "6", "54/84" */
    Phrase state;       /* in a word or two: "Nauseated" */
    Phrase cells[COLUMNS_MAX];
    GArray *now;     /* of Phrase, each a word or three; what overrides the rest comes first */
    const char *can; /* a sentence or two on what she can do now, or NULL if nothing hinders her */
    GArray *traits;  /* of Trait */
};

/* The system's portrait, with her wounds, abilities, effects, death and absence added. A foe's
 * `state` is its wounds in words, and its `figure` its hit points. The players' view shows
 * `state`, `now` and `can`, and the gauge and cells that are not secret; the traits only to her own
 * player. */
Portrait *portrait_new(const Campaign *campaign, const Character *who);
void portrait_free(Portrait *portrait);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Portrait, portrait_free)

void portrait_now(Portrait *portrait, Tone tone, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Adds a sentence to `can`. */
void portrait_can(Portrait *portrait, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds a trait, with its page of the rules. The result is good until the next one is added. */
Trait *portrait_trait(Portrait *portrait, const char *topic, Tone tone, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* The same for one that is `lasting`. */
Trait *portrait_affliction(Portrait *portrait, const char *topic, Tone tone, const char *format,
                           ...) G_GNUC_PRINTF(4, 5);

/* What hangs over the whole party, such as a doom; or NULL. */
const char *portrait_banner(const Campaign *campaign);
