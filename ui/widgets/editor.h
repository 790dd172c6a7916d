/* One line of text being typed. Readline does the edits; the text and the cursor are kept here, so
 * that there can be any number of editors. Each edit leaves a new text in the open scratch. */
#pragma once

#include "ui/widgets/line.h"

typedef struct EditorSearch EditorSearch;

typedef struct Editor {
    const char *text; /* always safe; NULL until something is set, so read it with editor_text() */
    size_t point;     /* the cursor, in bytes */
    bool fresh;       /* the text was offered, not typed: typing replaces it */

    size_t fault_start, fault_end; /* the bytes to point at, until the text changes */
    EditorSearch *search;          /* NULL unless one is under way */
} Editor;

/* An empty one, in the open scratch. Zero is an empty one too. */
Editor *editor_new(void);

const char *editor_text(const Editor *editor);
bool editor_is_empty(const Editor *editor);

/* The text without the spaces around it. */
const char *editor_trimmed(const Editor *editor);

/* Replaces the text, with the cursor at its end. NULL empties it, and an offered text is fresh. */
void editor_set(Editor *editor, const char *text);
void editor_offer(Editor *editor, const char *text);

/* Puts `text` in place of the bytes from `start` to the cursor. */
void editor_replace(Editor *editor, size_t start, const char *text);

/* Types a letter or a paste at the cursor. Line ends become spaces. */
void editor_type(Editor *editor, gunichar letter);
void editor_paste(Editor *editor, const char *text);

/* Moves, deletes, puts back or undoes, for a key that does so. */
void editor_edit(Editor *editor, int key);

/* Starts a search back through `lines`, which are oldest first, or goes on to an older match.
 * Meanwhile typing and Backspace change what is sought, and the text is the match. Any other edit
 * ends the search and keeps the match; cancelling brings back the text from before. */
void editor_search(Editor *editor, const GPtrArray *lines);
void editor_cancel_search(Editor *editor);

/* Adds at most `width` columns of it to `line`; with the focus, those around the cursor. */
void editor_draw(const Editor *editor, Line *line, int width, bool focused);
