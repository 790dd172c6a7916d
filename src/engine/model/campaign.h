/* A campaign in memory: its characters, and the records that belong to them or to it.
 *
 * The campaign owns every record in it. Pointers to them stay good, even after removal, until the
 * campaign is freed. To refer to a record across copies or commands, keep its id. */
#pragma once

#include "engine/model/record.h"
#include "engine/rules/rules.h"
#include "engine/system.h"

enum { CHARACTERS_MAX = 1000, FOES_MAX = 1000, HP_MAX = 9999, WOUNDS_MAX = 999999 };

typedef enum Pronouns { PRONOUNS_THEY, PRONOUNS_SHE, PRONOUNS_HE, PRONOUNS_IT } Pronouns;

/* A player's character, an NPC, or a foe: an NPC that is on stage for one fight, and has no sanity
 * to lose. Comments call a character "she", and a foe "it". */
struct Character {
    Record record;
    const char *name;
    const char *player;
    Pronouns pronouns;
    int init;
    bool npc;
    bool away;
    bool sleepless;
    bool dead;
    const char *notes;
    int hp;       /* the maximum, or NONE */
    int wounds;   /* the hit points lost */
    bool follows; /* an NPC who travels with the party */

    bool foe;
    int ac;     /* or NONE */
    int count;  /* on which it joins this fight, or else the next; NONE to roll */
    bool shown; /* to the players */

    int turn_round; /* the last round of this fight in which her turn's start was rolled, or 0 */

    /* The campaign's own. */
    const char *key; /* name_key() of her name */
    void *sheet;     /* her record of type System.sheet */
    Record *owned;   /* all her records, oldest first */
};

typedef enum DiceMode { DICE_PLAYERS, DICE_ASK, DICE_AUTO } DiceMode;

typedef struct Settings {
    Record record;
    const char *title;
    DiceMode dice;
    Seconds morning;
    const char *calendar;
    int first_day;     /* the calendar's number for the day on which the campaign began */
    const char *house; /* house rules as JSON, or NULL */
} Settings;

/* A point in a fight's order. Of those on one count, the lower rank is the earlier. */
typedef struct Position {
    int count; /* NONE for outside any turn */
    int rank;
} Position;

#define NO_POSITION ((Position){NONE, 0})

typedef struct Clock {
    Record record;
    Seconds elapsed;
    int session; /* the game session now open, from 1 */
    int round;   /* of the fight, or 0 outside one */
    Id turn;     /* the place whose turn it is, or 0 without an order */

    /* How far down the order the round has come. It stays put when she moves up in her turn. */
    Position position;
    Id tie;
} Clock;

/* What a campaign holds that no undo takes back. */
typedef struct Counters {
    int64_t seed;
    int64_t serial; /* how many commands have been saved */
    Id last_id;
} Counters;

struct Campaign {
    const System *system;
    const Rules *rules; /* the system's, with the house rules */
    Counters counters;
    bool redacted; /* whether this is the players' copy */
    Id viewer;     /* in such a copy, the character whose player it is for; 0 for the whole table */

    GPtrArray *characters; /* in party order */
    GPtrArray *foes;       /* in the order added */
    Record *shared;        /* the records that are no character's, oldest first */
    Clock *clock;
    Settings *settings;
    void *options; /* the record of type System.options, or NULL */

    GPtrArray *memory; /* owns every record, removed ones too */
};

extern const RecordType character_type, settings_type, clock_type;

/* A campaign on the morning of its first day. */
Campaign *campaign_new(const System *system, int64_t seed);
Campaign *campaign_copy(const Campaign *campaign);
void campaign_free(Campaign *campaign);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Campaign, campaign_free)

/* A copy with only the characters and records that `keeps` says yes to. */
typedef bool (*RecordFilter)(const Record *record, void *context);
Campaign *campaign_copy_some(const Campaign *campaign, RecordFilter keeps, void *context);

/* Whether it is whole: every value in range, and every reference good. */
bool campaign_check(const Campaign *campaign, GError **error);

/* A campaign made of copies of `records`, which may come in any order and from an untrusted
 * source. Refuses a value, a reference or house rules that no command could have left. */
Campaign *campaign_assemble(const System *system, Counters counters, const GPtrArray *records,
                            GError **error);

/* For campaign_assemble(): a campaign without even a clock, and a way to put records in it, owners
 * and then the oldest first. The second returns false if the record's owner is not there. */
Campaign *campaign_new_empty(const System *system, Counters counters);
bool campaign_insert(Campaign *campaign, const Record *record);

/* Every record, characters too. The array borrows them. */
GPtrArray *campaign_records(const Campaign *campaign);

/* Lets its texts outlast the command that wrote them. */
void campaign_intern_texts(Campaign *campaign);

/* Every type of record that a campaign of this system can hold. */
GPtrArray *campaign_record_types(const System *system);

/* Adds a character or a foe, with a sheet of initial values. */
Character *campaign_add_character(Campaign *campaign, const char *name);
Character *campaign_add_foe(Campaign *campaign, const char *name);
void campaign_remove_character(Campaign *campaign, Character *who);

/* The character or foe with that id, or NULL. */
Character *campaign_character(const Campaign *campaign, Id id);

/* In the functions below, `owner` is a character, or NULL for the campaign itself. */

/* Adds a record with initial values. `about` is a record of the same owner, or NULL. */
void *campaign_add(Campaign *campaign, Character *owner, const RecordType *type,
                   const Record *about);

/* Removes a record, and all that are about it. Does nothing for NULL. */
void campaign_remove(Campaign *campaign, Record *record);

/* Removes all of the owner's records of a type. */
void campaign_remove_all(Campaign *campaign, Character *owner, const RecordType *type);

/* The owner's oldest record of a type, and the next after one; or NULL. */
void *campaign_first(const Campaign *campaign, const Character *owner, const RecordType *type);
void *campaign_next(const Record *record);

int campaign_count(const Campaign *campaign, const Character *owner, const RecordType *type);

/* The oldest record of a type that is about `record`, or NULL. */
void *campaign_attached(const Record *record, const RecordType *type);

/* The record that `record` is about, if it is of that type; else NULL. */
void *campaign_subject(const Campaign *campaign, const Record *record, const RecordType *type);

/* Loops over the owner's records of a type, oldest first. The body may add and remove records. */
#define EACH_RECORD(Struct, each, campaign, owner, type)                                           \
    for (Struct * (each) = campaign_first(campaign, owner, type); (each);                          \
         (each) = campaign_next(&(each)->record))

/* The first of `characters`, which is a campaign's characters or its foes, whose id is above `id`;
 * or NULL. */
Character *campaign_character_after(const GPtrArray *characters, Id id);

/* The character or else the foe that follows `who`, or that is the first for NULL; or NULL. */
Character *campaign_fighter_after(const Campaign *campaign, const Character *who);

#define EACH_OF(who, list)                                                                         \
    for (Character * (who) = campaign_character_after(list, 0); (who);                             \
         (who) = campaign_character_after(list, (who)->record.id))

/* Loop over the characters in party order, over the foes, and over the characters and then the
 * foes. The body may remove them. */
#define EACH_CHARACTER(who, campaign) EACH_OF(who, (campaign)->characters)
#define EACH_FOE(who, campaign) EACH_OF(who, (campaign)->foes)
#define EACH_FIGHTER(who, campaign)                                                                \
    for (Character * (who) = campaign_fighter_after(campaign, NULL); (who);                        \
         (who) = campaign_fighter_after(campaign, who))
