/* An investigator's sheet, and what follows from it with no roll. */
#pragma once

#include "systems/common/affliction.h"

enum { SAN_MAX = 99, TRAIT_LETTERS_MAX = 200 };

typedef struct DistressSheet {
    Record record;
    int pow, intelligence, dex;
    int san; /* read it with distress_san() */
    int mythos;
    int dst;
    int luck;
    int start_luck; /* read it with distress_start_luck() */
    enum { LIFE_MENTAL, LIFE_PHYSICAL } life;

    /* Her dominant Dark Trait and any others, and each as the players know it. Any may be NULL. */
    const char *trait, *traits;
    const char *known_trait, *known_traits;
    const char *trait_kind; /* the dominant one's definition, which house rules must then keep */

    bool indefinite, permanent;
    bool was_insane;   /* ever, temporarily or indefinitely */
    int day_san;       /* what she had when her day began */
    int day_losses;    /* of SAN, since then */
    Seconds day_lasts; /* until then at least, because of her last loss */

    /* The last game session in which she had each, or 0. */
    int bout_session, breakdown_session, spotlight_session;
} DistressSheet;

extern const RecordType distress_sheet_type;

static inline DistressSheet *sheet_of(const Character *who)
{
    return who->sheet;
}

int distress_san(const Character *who);
int distress_san_max(const Character *who);
int distress_start_luck(const Character *who);

/* The least Distress at which she is nervous. */
int distress_nervous_at(const Character *who);
bool distress_is_nervous(const Character *who);

/* Her dominant trait, or in the players' copy what they know of it; or NULL. */
const char *distress_trait_shown(const Campaign *campaign, const Character *who);
