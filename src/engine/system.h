/* A rule system is one constant struct. Its hooks may be NULL unless marked as needed, and are
 * called for the living only, except `edited`, `state`, `portray`, `measure` and `redact`. */
#pragma once

#include "engine/types.h"

/* Something that a command may do to a character, and whose chance the GM wants to know. */
typedef struct Chance {
    const char *name;  /* in JSON: "faint". The engine itself notes "dead" */
    const char *label; /* "Faints" */
} Chance;

/* A state in which she may be left. */
typedef struct Ending {
    int rank;         /* orders them */
    const char *name; /* "2 Spooked" */
    double chance;
} Ending;

/* One of the choices at hand for somebody who is not well. */
typedef struct Remedy {
    const char *name; /* "care by Bram", "an asylum"; NULL if it is not open to her now */
    int monthly_fee;  /* in gp, or 0 */
} Remedy;

/* Begins a remedy, in a run that is thrown away, and names it. */
typedef Remedy (*RemedyStart)(Run *run, Character *who);

/* A moment in the past that is as good as any earlier one. See System.forget. */
#define LONG_AGO (-DURATION_MAX)

/* A column of the party's table, after the gauge and the state. */
typedef struct Column {
    const char *title;
    bool numeric; /* aligned to the right */
    bool wide;    /* shown only when there is room to spare */
    bool secret;  /* not in the players' view */
} Column;

struct System {
    const char *name;  /* also of its data, data/NAME.json, and its sample, campaigns/NAME.txt */
    const char *title; /* "Dread and insanity, for Pathfinder 1e" */
    const char *game;  /* whose character files it can import: "pf1", "dnd5e", "coc7", "adnd" */
    Seconds round;

    /* Its state. Every list ends with NULL. */
    const RecordType *sheet;   /* one for each character; its keys are the fields of `add` */
    const RecordType *options; /* one for the campaign, whose keys join `set`; or NULL */
    const RecordType *effect;  /* one about each effect, whose keys join `effect`; or NULL */
    const RecordType *const *records;
    const TimerType *const *timers;

    const Command *const *commands; /* lists, each ended by an empty command */
    const char *const *rolls;       /* the names of its rolls, besides its tables' */
    const Chance *chances;          /* ends with an empty one */

    /* Refuses house rules that the system could not run on. Their shape is checked already. */
    bool (*check_rules)(const Rules *rules, GError **error);

    /* After `add`, when `before` is NULL, and after `edit`, when it is a copy of her and her sheet
     * as they were. She may be dead, or just brought back. */
    void (*edited)(Run *run, Character *who, const Character *before);

    /* After the GM has put that Effect on her. */
    void (*affected)(Run *run, Character *who, const Record *effect);

    /* After an effect is put on her, and after the settings or house rules change. */
    void (*reconsider)(Run *run, Character *who);

    /* As she dies, before her timers are removed. */
    void (*died)(Run *run, Character *who);

    /* A character or a foe has just gone down or away or died, or is about to be removed. */
    void (*withdraws)(Run *run, Character *who);

    /* The clock calls `round_start`, `turn` and `turn_end` only while she needs rounds, and
     * `morning` only while she needs mornings, so that quiet time costs nothing. It asks again
     * after each of her own timers and hooks. */
    bool (*needs_rounds)(const Campaign *campaign, const Character *who);
    bool (*needs_mornings)(const Campaign *campaign, const Character *who);
    void (*round_start)(Run *run, Character *who);
    void (*turn)(Run *run, Character *who);
    void (*turn_end)(Run *run, Character *who); /* of one who has a place; never of an `act` */
    void (*morning)(Run *run, Character *who);

    int (*initiative)(Run *run, const Character *who); /* if not a die + her bonus */
    const char *initiative_score;                   /* what that gives, for a form to name: "DEX" */
    bool (*lowest_first)(const Campaign *campaign); /* whether the lowest count goes first */
    void (*combat_start)(Run *run, Character *who); /* for those who take part */
    void (*combat_end)(Run *run, Character *who);
    void (*session_end)(Run *run, Character *who);

    /* Whether `needs_mornings`, `morning` and `combat_end` are called for the dead too. */
    bool tends_the_dead;

    /* Whether foes too get `edited`, `affected`, `reconsider`, `combat_end`, `conditions`, `state`
     * and `portray`, and, unless they are down or away, the hooks of rounds and turns. */
    bool knows_foes;

    /* Rolls one of the data's "random" names that is no table. Returns the result. */
    const char *(*invent)(Run *run, const char *name);

    /* What to show. The campaign may be the players' copy, which says so. */
    const char *gauge_title;
    const char *state_title;
    bool gauge_is_secret;
    const Column *columns; /* ends with an empty one */

    /* Appends her conditions, besides those of timers and effects, as texts. */
    void (*conditions)(const Campaign *campaign, const Character *who, GPtrArray *conditions);

    /* Needed. Adds her members to the JSON of `show`; for the players, none that is secret. */
    void (*state)(const Campaign *campaign, const Character *who, cJSON *state);

    /* Needed. */
    void (*portray)(const Campaign *campaign, const Character *who, Portrait *portrait);

    /* Needed. Appends her measures with measure_add(), the main one first. */
    void (*measure)(const Campaign *campaign, const Character *who, GArray *measures);

    /* Needed. The state in which a command has left her, for the odds. Its chance is not read. */
    Ending (*ending)(const Campaign *campaign, const Character *who);

    /* Needed. Whether she is free of every lasting affliction. */
    bool (*is_well)(const Campaign *campaign, const Character *who);

    /* What being well does not rid her of, as it follows "well, apart from"; or NULL. */
    const char *(*keeps)(const Campaign *campaign, const Character *who);

    const RemedyStart *remedies; /* for the forecast to compare; ends with NULL */

    /* Speeds a forecast up, which follows equal states as one. It resets whatever of hers no later
     * roll and no ending depends on, and sets each moment that is past mattering to LONG_AGO. */
    void (*forget)(Campaign *campaign, Character *who);

    /* Appends her round's and morning's matters with upcoming_next_round() and its like. */
    void (*foresee)(const Campaign *campaign, const Character *who, GArray *upcoming);

    /* What hangs over the whole table, for the header; or NULL. */
    const char *(*banner)(const Campaign *campaign);

    /* Appends each Offer that the GM should consider before a long advance. */
    void (*before_downtime)(const Campaign *campaign, GArray *offers);

    /* Blurs, in the players' copy, what must be shown in words but not in figures. It is called
     * before secret fields are reset. */
    void (*redact)(Campaign *campaign, Character *who);
};
