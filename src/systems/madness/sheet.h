/* An AD&D character's sheet, and the numbers that follow from it. */
#pragma once

#include "systems/common/abilities.h"
#include "systems/common/affliction.h"

enum { MADNESS_XP_MAX = 1000000000 };

/* The three checks, and their names, which end with NULL. */
typedef enum Peril { PERIL_FEAR, PERIL_HORROR, PERIL_MADNESS } Peril;
extern const char *const madness_perils[];

/* The square of alignments, row by row. */
typedef enum Alignment { LG, NG, CG, LN, TN, CN, LE, NE, CE } Alignment;

typedef enum Ethos { LAWFUL, NEUTRAL, CHAOTIC, ETHOS_COUNT } Ethos;

/* The groups of classes, and their names, which end with NULL. */
typedef enum Group { WARRIOR, WIZARD, PRIEST, ROGUE, GROUP_COUNT } Group;
extern const char *const madness_groups[];

typedef struct MadnessSheet {
    Record record;
    int scores[ABILITY_COUNT];
    Alignment alignment; /* her true one */
    Group group;
    const char *class_name;
    int level;
    int xp; /* with what an amnesia has taken */

    /* Each is NONE until the GM sets it. Read them with madness_figure(). */
    int willpower, intuition, reason;
    int madness, horror, fear;
    int defense, shock;

    int fees; /* in gold pieces, paid to sanitariums in all */
    int powers_failed;
} MadnessSheet;

extern const RecordType madness_sheet_type;

static inline MadnessSheet *sheet_of(const Character *who)
{
    return who->sheet;
}

/* The number in the field of that name, as the GM has set it or else as the tables give it. */
int madness_figure(const Campaign *campaign, const Character *who, const char *name);

/* Where her true alignment stands between law and chaos. */
Ethos madness_ethos(const Character *who);

/* "ce" for "chaotic evil" or any other spelling of it; NULL for what is no alignment. */
const char *madness_alignment_named(const char *words);

/* Her true alignment: "ce". */
const char *madness_true_alignment(const Character *who);
