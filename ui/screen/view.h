/* The screen is a stack of views. The one on top gets the keys; it is drawn over the nearest one
 * beneath that fills the window. A view reads the campaign, and changes it only by a command.
 *
 * One scratch stays open until the screen is back at its home view, so any other view keeps its
 * texts, lines and arrays there, and frees only what is large, such as the log. What `draw` makes
 * lasts for one frame. */
#pragma once

#include "app/session.h"
#include "base/text.h"
#include "ui/screen/line_history.h"
#include "ui/screen/roster.h"
#include "ui/terminal/key.h"
#include "ui/web/server.h"
#include "ui/widgets/editor.h"
#include "ui/widgets/list.h"

typedef struct Screen Screen;
typedef struct View View;

/* A line on its way to the session. */
typedef struct Submission {
    const char *line;
    const char *pasted; /* the text that a `-` in it stands for, or NULL */
    View *origin;       /* the form or prompt that is closed once it runs, or NULL */
    bool keeps_offers;  /* it goes on with what the last command began, whose offers stand */
    bool confirmed;     /* all that the router has to ask about it has been asked */
} Submission;

/* Which view opens when. The screen itself names none. */
typedef struct Router {
    /* There is no view yet, and a new session or none. */
    void (*enter)(Screen *screen);
    void (*help)(View *view);

    /* Opens what must come before a line is run, or refuses it. Returns whether it did either.
     * It may first add what the screen takes for granted. */
    bool (*intercept)(Screen *screen, Submission *submission, const Refusal **refusal);

    /* Shows a reply that is done or asking. */
    void (*show)(Screen *screen, Submission submission, const Reply *reply);
} Router;

/* An Offer that waits for the GM. */
typedef struct OpenOffer {
    char *question, *line;
    const Command *maker;
} OpenOffer;

struct Screen {
    const Router *router;
    Session *session;     /* NULL at the start screen */
    Server *server;       /* NULL unless the pages are being served */
    const System *system; /* the one for which the views were opened */
    GPtrArray *views;     /* from the bottom up; it is the end when none is left */
    Key key;              /* the one being handled */
    bool unread;          /* a view lacks something, because the file could not be read */
    Roster roster;

    /* In monotonic time. The first is 0 once the last key's frame is out. */
    gint64 key_came, progress_painted;
    bool unfinished; /* the top view's work was stopped */

    /* What came of the last command. */
    GArray *changed;          /* of Id */
    bool logged;              /* the log's newest entry is its own */
    GArray *offers;           /* of OpenOffer, to be taken up in turn */
    const Command *following; /* the maker of the first offer, while that is being taken up */

    char *message; /* shown until the next key, or NULL */
    Tone message_tone;

    LineHistory *history;    /* every line that was run, or typed and left */
    LineHistory *drafts;     /* the notes among those left, until their form opens again */
    GHashTable *last_values; /* what forms were last given, by command and field */
};

/* One entry gives a key's action, its place in the key bar, its help and its line of the manual.
 * Tables of them end with an empty one. */
typedef struct Binding {
    int key, also;
    const char *label; /* in the key bar, which takes them in order; NULL to stay out of it */
    const char *help;
    void (*act)(View *view);
    bool (*applies)(const View *view); /* NULL if it always does */
} Binding;

typedef struct ViewType {
    const char *title; /* of its keys, in the help */
    const Binding *keys;

    /* All but `draw` may be NULL. */
    void (*draw)(View *view, Rect area);
    void (*reload)(View *view);    /* the campaign has changed */
    void (*settle)(View *view);    /* it is on top, and new or just after a key */
    void (*work)(View *view);      /* it is about to be drawn on top; see screen_patience() */
    void (*other_key)(View *view); /* nothing else wanted the key */
    void (*clear)(View *view);     /* it has been closed, and is about to be freed */

    bool floats; /* it is a dialog, and shows its own keys */
    bool home;   /* it keeps nothing in the scratch, and takes in what other programs save */
} ViewType;

/* The first member of each view's own struct. */
struct View {
    const ViewType *type;
    Screen *screen;
    const Binding *keys; /* its type's, unless it has made its own */
    List *list;          /* what the arrows move, or NULL */
    Editor *editor;      /* where letters go, or NULL */
    bool handed_on;      /* what was typed in it has been run, or has gone to another view */
    bool closed;
};

/* Puts a new view on top. `size` is that of its own struct, the rest of which is zero. */
void *view_open(Screen *screen, const ViewType *type, size_t size);

/* It stays readable until the present key has been handled. */
void view_close(View *view);

/* The same, when nothing that was typed in it is lost by that. */
void view_hand_on(View *view);

const Campaign *view_campaign(const View *view);

/* The key_direction() of the key being handled. */
int view_direction(const View *view);

/* The width inside a dialog that would like `wanted`. */
int view_dialog_width(Rect area, int wanted);

/* Paints a dialog with the view's keys at its foot, and returns its inside: as much of `width` by
 * `height` as there is room for. */
Rect view_dialog(const View *view, Rect area, const char *title, int width, int height);

/* The view on top, or NULL. */
View *screen_top(const Screen *screen);

void screen_close_views(Screen *screen);

/* For a view's `work`, such as odds. It may hold up a key's repaint only for a moment, and is then
 * stopped, which sets `unfinished`. After the repaint it is tried again, until a key comes. */
Watcher screen_patience(Screen *screen);

/* For the session's long work on a key. It shows a bar, and Esc stops it. */
Watcher screen_progress(Screen *screen);

/* Leaves whatever is open for `session`, which it takes over. */
void screen_enter(Screen *screen, Session *session);

const Campaign *screen_campaign(const Screen *screen);

/* The selected character or foe, or NULL. */
const Character *screen_selected(const Screen *screen);

/* The command that declares that key, and the one that opens that view; or NULL. */
const Command *screen_command(const Screen *screen, int key);
const Command *screen_command_opening(const Screen *screen, CommandView view);

/* Each gives invocations that are in the scratch, and may still lack fields: one with nothing
 * given; the line, or NULL if it does not read as one; and the commands that a `use` line stands
 * for in `campaign`, or NULL. */
Invocation *screen_invoke(const Screen *screen, const Command *command);
Invocation *screen_read(const Screen *screen, const char *line);
GPtrArray *screen_expand(const Screen *screen, const Campaign *campaign, const char *line);

/* Brings every view up to date after the session has replied to `submission`, or with NULL to a
 * rehearsal. */
void screen_take_in(Screen *screen, const Submission *submission, const Reply *reply);

/* Entries of the log, and points of the charts: see store/history.h. If the file cannot be read,
 * the GM is told, there are no entries, the points are NULL, and `unread` is set. */
GPtrArray *screen_log(Screen *screen, const LogQuery *query);
GArray *screen_points(Screen *screen, Id who, int last);

/* Adds to the message. */
void screen_say(Screen *screen, Tone tone, const char *text);
