/* The way in which D&D's fifth edition writes a creature down, in stat blocks and in notes. */
#pragma once

#include "exchange/reading/reading.h"

/* The entries of a stat block, without their labels. Each but the scores may be NULL. */
typedef struct Dnd5eEntries {
    const char *rating; /* "1/2 (100 XP)" */
    const char *init;   /* "+2 (12)" */
    const char *ac;     /* "13" */
    const char *hp;     /* "22 (4d8 + 4)" */
    const char *scores; /* "Str 13 (+1), …", or with saves, "Str 13 +1 +3 …" */
    const char *saves;  /* "Dex +4, Wis +4", or a row of all six */
    const char *immune; /* "charmed, frightened" */
} Dnd5eEntries;

/* Gives a sheet what the entries say or imply. What cannot be read is left unset, with a note. */
void dnd5e_read(ImportSheet *sheet, const Dnd5eEntries *entries);
