#include "ui/widgets/editor.h"

#include "base/text.h"
#include "ui/terminal/editing.h"
#include "ui/terminal/key.h"

#include <string.h>

/* Well past what a command may hold, so that a paste which is cut here is still refused. */
enum { PASTE_LETTERS_MAX = 32 * 1024 };

struct EditorSearch {
    GPtrArray *lines; /* and last, the text from before */
    guint match;      /* the one that is shown */
    bool failed;      /* it does not hold what is sought */
    const char *sought;
};

Editor *editor_new(void)
{
    return scratch_copy(&(Editor){0}, sizeof(Editor));
}

const char *editor_text(const Editor *editor)
{
    return editor->text ? editor->text : "";
}

bool editor_is_empty(const Editor *editor)
{
    return *editor_text(editor) == '\0';
}

const char *editor_trimmed(const Editor *editor)
{
    const char *start = editor_text(editor) + strspn(editor_text(editor), " ");

    return g_str_has_suffix(start, " ") ? text_scratch_take(g_strchomp(g_strdup(start))) : start;
}

void editor_set(Editor *editor, const char *text)
{
    const char *safe = text_scratch_take(text_make_safe(text ? text : ""));

    *editor = (Editor){.text = safe, .point = strlen(safe)};
}

void editor_offer(Editor *editor, const char *text)
{
    editor_set(editor, text);
    editor->fresh = !editor_is_empty(editor);
}

/* Takes what readline has made of the text. */
static void take_edit(Editor *editor, const char *text, size_t point)
{
    if (strcmp(text, editor_text(editor)) != 0)
        editor_set(editor, text);
    editor->search = NULL;
    editor->point = point;
    editor->fresh = false;
}

void editor_replace(Editor *editor, size_t start, const char *text)
{
    g_autofree char *safe = text_make_safe(text);
    size_t point = editor->point;
    const char *edited = editing_replace(editor_text(editor), &point, start, safe);

    take_edit(editor, edited, point);
}

/* Shows the newest line before `end` that holds what is sought, whatever its case. */
static void seek(Editor *editor, guint end)
{
    EditorSearch *search = editor->search;

    search->failed = true;
    for (guint i = MIN(end, search->lines->len - 1); search->failed && i-- > 0;) {
        if (text_contains(search->lines->pdata[i], search->sought)) {
            editor_set(editor, search->lines->pdata[i]);
            editor->search = search;
            search->match = i;
            search->failed = false;
        }
    }
}

void editor_search(Editor *editor, const GPtrArray *lines)
{
    if (editor->search) {
        seek(editor, editor->search->match);
        return;
    }
    EditorSearch search = {scratch_pointers(), lines->len, .sought = ""};

    EACH_POINTER (const char, line, lines)
        texts_add(search.lines, text_scratch(line));
    texts_add(search.lines, editor_text(editor));
    editor->search = scratch_copy(&search, sizeof search);
}

void editor_cancel_search(Editor *editor)
{
    const GPtrArray *lines = editor->search->lines;

    editor_set(editor, lines->pdata[lines->len - 1]);
}

static void shorten_search(Editor *editor)
{
    const char *sought = editor->search->sought;
    glong kept = MAX(g_utf8_strlen(sought, -1) - 1, 0);

    editor->search->sought = text_scratch_take(g_utf8_substring(sought, 0, kept));
    seek(editor, G_MAXUINT);
}

static void insert(Editor *editor, const char *text)
{
    if (editor->search) {
        editor->search->sought = text_format("%s%s", editor->search->sought, text);
        seek(editor, editor->search->match + 1);
    } else {
        editor_replace(editor, editor->fresh ? 0 : editor->point, text);
    }
}

void editor_type(Editor *editor, gunichar letter)
{
    char text[8] = "";

    g_unichar_to_utf8(letter, text);
    insert(editor, text);
}

void editor_paste(Editor *editor, const char *text)
{
    g_autofree char *whole = g_strdup(text);
    size_t length = strlen(whole);

    while (length > 0 && whole[length - 1] == '\n')
        whole[--length] = '\0';
    g_autofree char *safe = text_make_safe(whole);

    if (g_utf8_strlen(safe, -1) > PASTE_LETTERS_MAX)
        *g_utf8_offset_to_pointer(safe, PASTE_LETTERS_MAX) = '\0';
    insert(editor, safe);
}

void editor_edit(Editor *editor, int key)
{
    if (editor->search && key == K_BACKSPACE) {
        shorten_search(editor);
        return;
    }
    if (editor->fresh && editing_writes(key))
        editor_replace(editor, 0, "");
    size_t point = editor->point;
    const char *edited = editing_press(editor_text(editor), &point, key);

    take_edit(editor, edited, point);
}

static Style style_at(const Editor *editor, size_t byte, bool focused)
{
    if (byte >= editor->fault_start && byte < editor->fault_end)
        return TONE_BAD | STYLE_BOLD | STYLE_UNDERLINE;
    return editor->fresh && focused ? STYLE_ACCENT | STYLE_REVERSE : TONE_PLAIN;
}

/* Returns the columns that it takes, which are at most `width`. */
static int draw_search(const EditorSearch *search, Line *line, int width)
{
    Line *label = line_of(
        search->failed ? TONE_BAD : STYLE_ACCENT,
        text_format("%s \"%s\": ", search->failed ? "not found" : "search", search->sought));

    line_cut(label, width);
    line_append(line, label);
    return label->width;
}

/* Some letters take no cell, so the cursor stands on the first cell that is not before it. */
void editor_draw(const Editor *editor, Line *line, int width, bool focused)
{
    Line *whole = line_new();
    const char *text = editor_text(editor);
    guint cursor = 0;
    int cursor_column = 0;

    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        size_t byte = (size_t)(at - text);

        line_addf(whole, style_at(editor, byte, focused), "%.*s", (int)(g_utf8_next_char(at) - at),
                  at);
        if (byte < editor->point) {
            cursor = whole->count;
            cursor_column = whole->width;
        }
    }
    if (editor->search) {
        width -= draw_search(editor->search, line, width / 2);
        line_highlight(whole, editor->search->sought);
    }
    if (focused) {
        line_pad(whole, cursor_column + 1);
        whole->cells[cursor].style |= STYLE_CURSOR;
        line_skip(whole, MIN(cursor_column + 3, whole->width) - width);
    }
    line_cut(whole, width);
    line_append(line, whole);
}
