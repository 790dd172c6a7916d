/* A run is one command being played on a copy of the campaign. It is all that a rule sees: from it
 * a rule takes its arguments and rolls, and to it a rule tells what happened. Rules never print,
 * exit, draw or query.
 *
 * A refusal is sticky. A rule may carry on after one, since rolls still return; the copy is then
 * thrown away. Only the engine's loops need to test for it. */
#pragma once

#include "engine/command/invocation.h"
#include "engine/report/chart.h"

/* Of rolls, of events and of timers, in one command. */
enum { RUN_WORK_MAX = 250000 };

typedef enum RollMode {
    ROLL_FREELY,   /* what is not given is rolled */
    ROLL_STRICTLY, /* nothing is rolled, and every given roll must be needed */
    ROLL_ASKING,   /* what the `dice` setting leaves to the table becomes a question */
} RollMode;

/* Where a run's rolls come from, besides its line. */
typedef struct DiceSource {
    RollMode mode;
    const GArray *answers; /* of Answer, or NULL */
    int rerolls;           /* raise it for other results of the table rolls that are under review */
    int part;              /* which run this is, when one command makes several */
    bool lenient;          /* a given roll that no longer fits, or is not needed, is no fault */
} DiceSource;

/* How fast the clock is moving, which decides what the table is asked to roll. */
typedef enum Pace {
    PACE_ROUNDS,   /* everything */
    PACE_DOWNTIME, /* nothing */
    PACE_WEEKLY,   /* in downtime, but at a weekly or monthly matter: its saves */
} Pace;

/* Something that the GM may want to do next. */
typedef struct Offer {
    const char *question; /* "Also lower their dread?" */
    const char *line;     /* the command; a bare WHO in it stands for the selection */
} Offer;

/* What is being played now: a command, or a timer, a hook or a turn that the command has led to. */
typedef struct Matter {
    int number;        /* how many timers, hooks and turns the run has begun */
    Position position; /* in the order, on which its timers begin */
    Pace pace;
    bool roll_awaits_outcome; /* the last event is a roll of this matter, with no outcome yet */
} Matter;

struct Run {
    Campaign *campaign;
    const Campaign *before; /* what that was copied from; only good while it is being played */
    const GPtrArray *commands;
    const struct Host *host;      /* the application's, for its own commands */
    const Invocation *invocation; /* the one being played */
    bool is_trial;                /* for the odds; it makes no events and no chart */

    /* What comes of it. */
    Refusal refusal;
    CommandKind kind; /* of the line last played */
    GArray *events;   /* of Event */
    Chart chart;
    GArray *offers;  /* of Offer */
    GString *script; /* the lines played, with all their rolls */
    cJSON *json;     /* further members of the JSON reply, or NULL */

    /* The engine's own. */
    Matter matter;
    struct Roller *roller;
    struct Queue *queue; /* NULL until the clock moves */
};

/* Whether the clock is being advanced, and not played round by round. */
bool run_is_downtime(const Run *run);

/* The object for further members of the JSON reply. */
cJSON *run_json(Run *run);

/* Each appends an Offer. */
void offers_add(GArray *offers, const char *question, const char *line);
void run_offer(Run *run, const char *question, const char *line);

/* Refusing. `name` is the argument at fault, or NULL. The last takes `error` over. */
#define refuse(run, ...) refuse_argument(run, NULL, __VA_ARGS__)
void refuse_argument(Run *run, const char *name, const char *format, ...) G_GNUC_PRINTF(3, 4);
void refuse_error(Run *run, const char *name, GError *error);
bool run_refused(const Run *run);

/* Refuses a command that has passed RUN_WORK_MAX of `what`, and says how far it came. */
void refuse_overwork(Run *run, const char *what);

/* The arguments, by their fields' names. One not given has its field's initial value. The command
 * must have the field, but for arg_given() and arg_number_or(). */
bool arg_given(const Run *run, const char *name);
int arg_number(const Run *run, const char *name);           /* also a choice, and yes or no */
const char *arg_text(const Run *run, const char *name);     /* also dice and durations */
const char *arg_choice(const Run *run, const char *name);   /* the choice's word */
Id arg_id(const Run *run, const char *name);                /* a character's; 0 when not given */
Character *arg_character(const Run *run, const char *name); /* NULL when not given */

/* The same, with `usual` for one that is not given. */
int arg_number_or(const Run *run, const char *name, int usual);
const char *arg_text_or(const Run *run, const char *name, const char *usual);

/* text_hint_or() for an argument, among what its field suggests for `who`. `who` and `advice` may
 * be NULL. */
const char *arg_hint(const Run *run, const char *name, const Character *who, const char *advice);

/* Loops over the command's targets. One whom it has removed is NULL. */
#define EACH_TARGET(who, run)                                                                      \
    EACH_AT(Character, who, (run)->invocation->targets, run_target(run, who##_at))
Character *run_target(const Run *run, guint index);

/* For Command.start: refuses a command that is given none of its keys. */
void require_change(Run *run);

/* A command aimed at several is refused for a name only if none of them had such a thing when it
 * began. If none had, this is the first living target as she was then; else NULL. */
typedef bool (*Possession)(const Campaign *campaign, const Character *who, const char *name);
const Character *targets_all_lack(const Run *run, Possession has, const char *name);

/* Ends a search like name_search_finish(), but several matches refuse the argument of that name. */
void *name_search_choose(NameSearch *search, Run *run, const char *argument);
