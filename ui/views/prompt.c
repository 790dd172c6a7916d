/* The `:` prompt, with the usage of the verb being typed and what may come next above it. */
#include "ui/views/views.h"

#include "ui/screen/complete.h"
#include "ui/screen/keys.h"

#include <string.h>

enum { REFUSAL_ROWS_MAX = 4, USAGE_ROWS_MAX = 2 };

typedef struct Prompt {
    View view;
    Completion completion;
    Scratch *scratch;     /* of the completion, for which each key parses the whole line */
    int chosen;           /* which completion Tab has put in, or -1 */
    int steps_back;       /* how far back in the history it is; 0 at what was typed */
    const char *typed;    /* that, which is also how an earlier line must start */
    const char *refusal;  /* of the line as it stands, or NULL */
    const char *examined; /* the line for which those were made */
} Prompt;

static void submit(View *view)
{
    const char *line = editor_text(view->editor);

    if (line[strspn(line, " ")] == '\0') {
        view_hand_on(view);
        return;
    }
    if (strcmp(line, "q") == 0 || strcmp(line, "quit") == 0) {
        view_hand_on(view);
        screen_close_views(view->screen);
        return;
    }
    line_history_add(view->screen->history, line);
    const Refusal *refusal = submit_or_refuse(view->screen, (Submission){line, .origin = view});

    if (!refusal)
        return;
    ((Prompt *)view)->refusal = refusal->message;
    view->editor->fault_start = refusal->start;
    view->editor->fault_end = refusal->end;
    if (refusal->end > refusal->start && refusal->end <= strlen(line) &&
        g_utf8_validate(line, (gssize)refusal->end, NULL))
        view->editor->point = refusal->end;
}

static bool is_open_ended(const char *text)
{
    return g_str_has_suffix(text, "=") || g_str_has_suffix(text, ".") ||
           g_str_has_suffix(text, "/") || g_str_has_suffix(text, "/\"");
}

static void complete(View *view)
{
    Prompt *prompt = (Prompt *)view;
    const GPtrArray *texts = prompt->completion.texts;
    int count = (int)texts->len;

    if (count == 0)
        return;
    prompt->chosen = index_cycle(prompt->chosen, view_direction(view), count);
    const char *text = texts->pdata[prompt->chosen];

    editor_replace(view->editor, prompt->completion.start, text);
    if (count == 1 && !is_open_ended(text))
        editor_type(view->editor, ' ');
    if (count == 1)
        prompt->chosen = -1;
}

static void go_through_history(View *view)
{
    Prompt *prompt = (Prompt *)view;
    const GPtrArray *lines = line_history_lines(view->screen->history);
    int step = -view_direction(view);

    if (prompt->steps_back == 0)
        prompt->typed = editor_text(view->editor);
    for (int back = prompt->steps_back + step; back >= 0 && back <= (int)lines->len; back += step) {
        const char *line = back > 0 ? lines->pdata[(int)lines->len - back] : prompt->typed;

        if (g_str_has_prefix(line, prompt->typed)) {
            prompt->steps_back = back;
            editor_set(view->editor, line);
            prompt->refusal = NULL;
            prompt->examined = editor_text(view->editor);
            return;
        }
    }
}

static void search(View *view)
{
    editor_search(view->editor, line_history_lines(view->screen->history));
}

static void cancel_search(View *view)
{
    editor_cancel_search(view->editor);
}

static bool is_searching(const View *view)
{
    return view->editor->search != NULL;
}

static void as_form(View *view)
{
    Invocation *invocation = screen_read(view->screen, editor_text(view->editor));

    if (!invocation) {
        screen_say(view->screen, TONE_WARN,
                   "type a command's name first, and only keys that it has");
        return;
    }
    view_hand_on(view);
    plain_form_from(view->screen, invocation);
}

static const Binding keys[] = {
    {K_ENTER, K_NONE, "run", "Run the line; `q` quits", submit, NULL},
    {K_TAB, K_BACK_TAB, "complete", "Complete a verb, name, key or value; again for the next",
     complete, NULL},
    {K_UP, K_CTRL('p'), "history", "Bring back an earlier line that starts as this one does",
     go_through_history, NULL},
    {K_DOWN, K_CTRL('n'), NULL, "Bring back a later one", go_through_history, NULL},
    {K_CTRL('r'), K_NONE, NULL, "Search the history as you type; again for an older line", search,
     NULL},
    {K_ESC, K_CTRL('g'), NULL, "End that search", cancel_search, is_searching},
    {K_CTRL('o'), K_NONE, "form", "Go on with the line as a form", as_form, NULL},
    {K_ESC, K_NONE, "back", "Back out; the history has what was typed", view_close, NULL},
    {0},
};

static void settle(View *view)
{
    Prompt *prompt = (Prompt *)view;
    const char *line = editor_text(view->editor);
    int key = view->screen->key.code;

    if (g_strcmp0(prompt->examined, line) != 0) {
        prompt->refusal = NULL;
        prompt->steps_back = 0;
        prompt->examined = line;
    }
    if (prompt->chosen >= 0 && (key == K_TAB || key == K_BACK_TAB || key == K_NONE))
        return;
    scratch_free(prompt->scratch);
    prompt->scratch = scratch_open();
    prompt->completion =
        complete_line(view->screen, text_between(line, line + view->editor->point));
    scratch_close(prompt->scratch);
    prompt->chosen = -1;
}

static Lines *advice(const Prompt *prompt, int width)
{
    const Command *command = prompt->completion.command;
    const GPtrArray *texts = prompt->completion.texts;

    if (prompt->refusal)
        return lines_of_text(TONE_BAD, prompt->refusal, width, REFUSAL_ROWS_MAX);
    Lines *rows =
        lines_of_text(TONE_PLAIN, command ? command_usage(command) : "", width, USAGE_ROWS_MAX);
    Line *next = lines_add(rows, TONE_PLAIN, "");

    complete_draw(next, texts, prompt->chosen >= 0 ? texts->pdata[prompt->chosen] : NULL, width);
    if (texts->len == 0 && command && command->example)
        line_addf(next, TONE_QUIET, "such as  %s", command->example);
    return rows;
}

/* It fades nothing, since the GM may be reading the party as she types. */
static void draw(View *view, Rect area)
{
    Prompt *prompt = (Prompt *)view;
    const Command *command = prompt->completion.command;
    Lines *rows = advice(prompt, area.width - 4);
    Rect frame = rect_take_bottom(&area, (int)rows->len + 3);

    paint_clear(frame);
    Rect inside = paint_frame(frame, STYLE_ACCENT, command ? command->title : "Command");
    Line *line = lines_add(rows, STYLE_KEY, ":");

    editor_draw(view->editor, line, inside.width - 1, true);
    paint_lines(inside, rows);
    paint_foot(inside, keys_bar(view, inside.width));
}

static void clear(View *view)
{
    scratch_free(((Prompt *)view)->scratch);
    if (!view->handed_on)
        line_history_add(view->screen->history, editor_text(view->editor));
}

const ViewType prompt_view = {"The prompt",     keys,           .draw = draw,
                              .settle = settle, .clear = clear, .floats = true};

void prompt_open(Screen *screen, const char *text)
{
    Prompt *prompt = view_open(screen, &prompt_view, sizeof *prompt);

    prompt->view.editor = editor_new();
    prompt->chosen = -1;
    editor_paste(prompt->view.editor, text);
}
