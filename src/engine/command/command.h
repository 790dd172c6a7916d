/* A command's declaration. It gives the command's parsing, errors, completion, form, help and
 * reference page. Several commands may share a verb: a FIELD_WORD tells them apart. */
#pragma once

#include "engine/model/field.h"

typedef enum CommandKind {
    COMMAND_PLAYS, /* is saved, logged and one undo step */
    COMMAND_ROLLS, /* is logged, but changes nothing and is no step */
    COMMAND_TELLS, /* only answers, or writes another file */
    COMMAND_MOVES, /* moves through the history, which it writes itself */
} CommandKind;

/* A record whose keys a command takes besides its own. */
typedef enum CommandKeys {
    KEYS_NONE,
    KEYS_CHARACTER, /* the system's sheet, and Character */
    KEYS_FOE,       /* those of them that a foe has */
    KEYS_SETTINGS,  /* Settings, and the system's options */
    KEYS_EFFECT,    /* the system's effect record, and Effect */
} CommandKeys;

/* What the screen opens for a command. */
typedef enum CommandView {
    OPENS_FORM,
    OPENS_FIGHT, /* everyone's counts, or what can be done with the fight that is on */
    OPENS_BESTIARY,
    OPENS_AMENDMENT, /* the last command's form, with its dice */
    OPENS_PREPARED,  /* the list of all that may be used */
    OPENS_PREPARING, /* the list of commands that may be prepared */
} CommandView;

struct Command {
    const char *verb;
    const char *title;   /* in a menu and atop its form: "Fear effect" */
    const char *summary; /* one sentence */
    const char *example;
    const char *topic; /* its page of the rules, or NULL */
    const char *rolls; /* the names of its rolls, for its help: "san, fail, pass"; or NULL */
    const Field *fields;

    /* `start` is called once, then `each` for every target in party order. Either may be NULL. */
    void (*start)(Run *run);
    void (*each)(Run *run, Character *who);

    /* It is offered only while the selected character has a record of the type that it `needs`, and
     * `applies` says yes. Either may be NULL. `who` is NULL only for a command without a WHO. */
    const RecordType *needs;
    bool (*applies)(const Campaign *campaign, const Character *who);

    /* Appends each Offer that the GM should consider before it is run. May be NULL. */
    void (*before)(const Campaign *campaign, GArray *offers);

    /* What its form should recall about its first target, as a text or NULL. May be NULL. */
    const char *(*remark)(const Campaign *campaign, const Character *who);

    CommandKeys keys;
    CommandKind kind;
    CommandView opens;

    /* The key that leads to it on the main screen, or 0. A system may take d f g h i o s t y z; the
     * key bar calls those by their verbs. */
    char key;

    bool exposure;        /* is usually aimed at the whole party, and its form shows the odds */
    bool summed_up;       /* its reply ends with what has changed for each character */
    bool hosted;          /* uses the Host, which a trial for the odds lacks, and so has no odds */
    bool preparable;      /* may be prepared, as all of a system's own commands may */
    bool adjusts;         /* takes key+=N and key-=N for a number */
    bool lists_when_bare; /* with no arguments, it only tells */
    bool for_players;     /* may be used in the players' view */
    bool unlisted;        /* is for the log's own use: no menu offers it */
    bool draws;           /* its reply is a result that may be given to somebody, or drawn again */
    bool reviewed;        /* the screen shows what it would do before it is run */
    bool sets_stage;      /* what earlier commands have offered still stands after it */
};

/* The usual fields. */
#define WHO_FIELD .name = "who", .label = "Who", .type = FIELD_WHO, .required = true
#define NAME_FIELD .name = "name", .label = "Name", .type = FIELD_TEXT, .max = NAME_LETTERS_MAX
#define WORD_FIELD(word) .name = (word), .type = FIELD_WORD, .required = true
#define ARG_FIELD(word, field_type) .name = (word), .type = (field_type)
#define KEY_FIELD(word, field_type) ARG_FIELD(word, field_type), .key = true

/* The foe or character whose ability a command is. */
#define SOURCE_FIELD                                                                               \
    KEY_FIELD("by", FIELD_CHARACTER), .label = "By", .help = "whose ability it is", .foes = FOES_TOO
#define PROSE_FIELD .name = "text", .label = "Text", .type = FIELD_PROSE, .required = true
#define POINTS_FIELD .name = "points", .label = "Points", .type = FIELD_DICE
#define FOR_FIELD KEY_FIELD("for", FIELD_DURATION), .label = "Lasts", .rounds = true

/* Names an exposure in the log. `use` fills it in. */
#define CALLED_FIELD                                                                               \
    KEY_FIELD("called", FIELD_TEXT), .label = "Called", .help = "its name in the log", .max = 100, \
                                     .more = true

/* Appends the commands of each list. A list ends with an empty command, and `lists` with NULL. */
void commands_append(GPtrArray *commands, const Command *const *lists);

/* Whether it is one of the system's own. */
bool commands_is_own(const System *system, const Command *command);

/* The verb and its word, if any: "doom enter". Unique among a campaign's commands. */
const char *command_name(const Command *command);

/* The command with that command_name(), or NULL. */
const Command *command_find(const GPtrArray *commands, const char *name);

/* All its fields, as pointers: its own, `told` if it is an exposure or has a name in the log, and
 * then those of its `keys`. */
GPtrArray *command_fields(const Command *command, const System *system);

/* Whether to offer it while `who` is selected. */
bool command_applies(const Command *command, const Campaign *campaign, const Character *who);

/* Its FIELD_WHO, or NULL. */
const Field *command_who(const Command *command);

/* "fear WHO dc= for= [as=] [mod=]". */
const char *command_usage(const Command *command);

/* The fields that `add` takes besides her name, as pointers: the sheet's, then the common ones. */
GPtrArray *character_fields(const System *system);

/* The same for `foe`. */
GPtrArray *foe_fields(const System *system);

/* Whichever of the two she has. */
GPtrArray *fields_of(const System *system, const Character *who);
