/* An AD&D character's sheet, and what can be read from it: her maximum, score and state. */
#pragma once

#include "systems/common/abilities.h"
#include "systems/common/affliction.h"

/* What play can pile up stops here: points lost, gold owed, and Mertoran's chance. */
enum { SANITY_TALLY_MAX = 1000000000 };

typedef enum Lodging { LODGING_WILD, LODGING_SAFE, LODGING_BREAK, LODGING_ASYLUM } Lodging;

/* States of mind, from best to worst: the degrees of ongoing insanity, then the three kinds. */
typedef enum Mind {
    MIND_STABLE,
    MIND_MILD,
    MIND_MODERATE,
    MIND_SEVERE,
    MIND_TEMPORARY,
    MIND_MAGICAL,
    MIND_PERMANENT,
} Mind;

typedef struct SanitySheet {
    Record record;
    int scores[ABILITY_COUNT];
    int sanity; /* read it with sanity_score() */
    int extra;
    const char *theme;
    int healing, death;
    int shock; /* read it with sanity_shock() */

    bool temporary, permanent, magical;
    bool aided;        /* first aid has been tried in this episode */
    const char *shows; /* how her present insanity shows, or NULL */
    bool shows_secretly;
    Mind seems; /* stands in for the score in the players' copy */

    Lodging lodging;
    int fee;       /* an asylum's, for a month */
    int mornings;  /* after safe sleep, towards the next point */
    int restless;  /* mornings of this month that safe sleep would not have counted */
    bool fighting; /* the present fight has interrupted her break */
    Seconds awake_since;
    int leaf; /* Mertoran's chance in 100 */
    int fees;
} SanitySheet;

extern const RecordType sanity_sheet_type;
extern const char *const sanity_ongoing_names[], *const sanity_lodging_names[];

static inline SanitySheet *sheet_of(const Character *who)
{
    return who->sheet;
}

int sanity_maximum(const Campaign *campaign, const Character *who);
int sanity_score(const Campaign *campaign, const Character *who);
int sanity_effective(const Campaign *campaign, const Character *who);
int sanity_shock(const Campaign *campaign, const Character *who);

/* How many points she can still gain. */
int sanity_room(const Campaign *campaign, const Character *who);

/* Whether she is temporarily, permanently or magically insane. */
bool sanity_is_insane(const Character *who);

/* Whether an episode, which is all that care ends, is her only insanity. */
bool sanity_can_mend(const Character *who);

/* The degree of ongoing insanity that her effective score gives, which the players' copy lacks. */
Mind sanity_ongoing_by_score(const Campaign *campaign, const Character *who);

/* Her degree of ongoing insanity; and the same, unless one of the three kinds outweighs it. */
Mind sanity_ongoing(const Campaign *campaign, const Character *who);
Mind sanity_mind(const Campaign *campaign, const Character *who);

/* The rules' words for a state of mind: its "name", "title", "told", "text", "rule" and "hint". */
const char *sanity_mind_text(const Campaign *campaign, Mind mind, const char *key);

/* The first row of one of the rules' lists that `value` is "above", or NULL. */
const cJSON *sanity_band(const Campaign *campaign, const char *list, int value);

void sanity_charge(Character *who, int gold);
