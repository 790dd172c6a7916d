/* Finding what a stat block says of each ability. It names them in lists, often with figures in
 * brackets, and describes some of them under SPECIAL ABILITIES. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Its texts are in the scratch, each on one line, with plain dashes, apostrophes and "feet". */
typedef struct Passage {
    const char *name;     /* in lower case */
    const char *brackets; /* "30 feet, DC 15"; or NULL */
    const char *text;     /* its description, or NULL */
    bool extraordinary;   /* it is marked (Ex), and so is no magic */
    bool aura;            /* it is listed under Aura */
    bool on_hit;          /* it is listed with an attack's damage */
} Passage;

/* An array of Passage in the scratch, without the creature's weaknesses. */
GArray *passages_find(const char *block);
