/* What a front end asks of a session, and what it is told. */
#pragma once

#include "engine/dice/question.h"
#include "engine/model/changes.h"

typedef struct Request {
    const char *line;
    RollMode mode;
    const char *pasted; /* the text that `import -` reads, or NULL */
    size_t pasted_size; /* its bytes; 0 for a text that ends at its NUL */
    bool rehearsal;     /* tell what it would do, and save nothing */

    /* For the command that waits; see asking.h. */
    const GArray *answers;    /* of Answer, or NULL */
    int rerolls;              /* see DiceSource */
    const Campaign *typed_in; /* the campaign whose names the line has, or NULL */
    const char *landmark;     /* of the history in which it was typed, or NULL */
} Request;

typedef enum ReplyStatus {
    REPLY_DONE,    /* and saved */
    REPLY_ASKING,  /* it waits for dice; see asking.h */
    REPLY_REFUSED, /* nothing has changed */
    REPLY_FAILED,  /* the campaign could not be read or saved; nothing has changed */
} ReplyStatus;

/* It borrows nothing from the session, and may outlive it. */
typedef struct Reply {
    ReplyStatus status;
    Refusal refusal;        /* when refused or failed */
    const Command *command; /* or NULL, if the line named none */
    CommandKind kind;

    GArray *events;          /* of Event: what happened, or the answer */
    GArray *summary;         /* of Event: what changed for each, after an advance or an amendment */
    GArray *rolls;           /* of Roll */
    const GArray *questions; /* of Question, when asking */
    const GArray *offers;    /* of Offer */
    GArray *changed;         /* of Id: the characters whom it changed */
    cJSON *json;             /* further members of the JSON reply, or NULL */
    const Campaign *after;   /* as the command leaves it, or would; NULL for a move or a refusal */
    char *document;          /* what `export … -` wrote, or NULL */

    /* The session's own. */
    Scratch *scratch;     /* holds all that the members point at */
    const Run *run;       /* the one that it tells of, or NULL */
    const char *given;    /* the line's own rolls, if an entry that is played again asks */
    const char *landmark; /* of the history, for a new command that might ask */
} Reply;

void reply_free(Reply *reply);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reply, reply_free)

/* The reply as one line of JSON. */
char *reply_json(const Reply *reply);

/* The rest is for putting one together. */

/* An empty reply. Its scratch is open, and the caller closes it. */
Reply *reply_new(void);

/* Adds an event that is about nobody. */
void reply_tell(Reply *reply, EventKind kind, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Makes it tell of `run`, which the scratch keeps: its questions, its refusal, or what it did. */
void reply_tell_of(Reply *reply, const Run *run);

/* Adds the run's rolls to those that it has. */
void reply_add_rolls(Reply *reply, const Run *run);
