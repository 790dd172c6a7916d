#include "ui/views/form.h"

#include "ui/screen/complete.h"
#include "ui/views/format.h"

enum {
    FORM_WIDTH = 92,
    LABEL_WIDTH_MAX = 20,
    BOX_WIDTH = 14,
    WIDE_BOX_WIDTH = 30,
    BESIDE_WIDTH_MIN = 16,
    LINE_ROWS_MAX = 2,
    FAULT_ROWS_MAX = 4,
    INPUT_ROWS_MIN = 4,
};

static int label_width(const Form *form)
{
    int width = line_measure("more");

    EACH_POINTER (const Input, input, form->inputs)
        if (form->expanded || !input->more)
            width = line_widen(width, input->label, LABEL_WIDTH_MAX);
    return width;
}

/* A fault waits for Enter while its input is empty or is being typed in. */
static bool shows_fault(const Form *form, const Input *input)
{
    if (!form->fault || form->faulty != input)
        return false;
    return form->insisted || (input && input != form->focus && input_value(input));
}

/* A box grows with its text, as far as leaves a little room beside it. */
static void add_box(Line *line, const Input *input, bool focused, int room)
{
    int usual = input->wide ? WIDE_BOX_WIDTH : BOX_WIDTH;
    int width = MIN(MAX(usual, line_measure(editor_text(&input->editor)) + 1), room - 2);
    Style edge = focused ? STYLE_KEY : STYLE_FRAME;

    line_add(line, edge, "[");
    int end = line->width + width;

    if (editor_is_empty(&input->editor) && input->placeholder) {
        guint first = line->count;

        line_left(line, TONE_QUIET, input->placeholder, width);
        if (focused && line->count > first)
            line->cells[first].style |= STYLE_CURSOR;
    } else {
        editor_draw(&input->editor, line, width, focused);
    }
    line_pad(line, end);
    line_add(line, edge, "]");
}

static void add_choices(Line *line, const Input *input, int width)
{
    const char *completion = input_completion(input);
    const char *value = input_value(input);

    if (completion && !input->closed)
        complete_draw(line, complete_among(input->choices, editor_text(&input->editor)), completion,
                      width);
    else
        complete_draw(line, input->choices, value ? value : input->placeholder, width);
}

static void add_fault(Lines *rows, Line *line, const char *fault, int column, int width)
{
    bool beside = width - line->width >= 2 * BESIDE_WIDTH_MIN;

    column = beside ? line->width : column;
    const Lines *text = lines_of_text(TONE_BAD, fault, width - column, FAULT_ROWS_MAX);

    for (guint i = 0; i < text->len; i++) {
        if (i > 0 || !beside)
            line = lines_add(rows, TONE_PLAIN, "");
        line_pad(line, column);
        line_append(line, text->pdata[i]);
    }
}

static void add_more(const Form *form, int first, Line *line)
{
    line_add(line, TONE_QUIET, "more");
    line_pad(line, label_width(form) + 4);
    for (int i = first; i < (int)form->inputs->len; i++)
        line_addf(line, TONE_QUIET, "%s%s", i > first ? ", " : "", form_input(form, i)->label);
}

static void add_input(const void *context, int index, int width, Lines *rows)
{
    const Form *form = context;
    const Input *input = form_input(form, index);
    bool focused = input == form->focus;
    Line *line = lines_add_item(rows, NULL, focused);

    if (input->more && !form->expanded) {
        add_more(form, index, line);
        return;
    }
    line_left(line, focused ? STYLE_BOLD : TONE_PLAIN, format_name(input->label, label_width(form)),
              label_width(form));
    line_pad(line, line->width + 1);
    int column = line->width + 1;

    add_box(line, input, focused, width - line->width);
    line_pad(line, MIN(line->width + 2, width));
    if (shows_fault(form, input))
        add_fault(rows, line, form->fault, column, width);
    else if (width - line->width < BESIDE_WIDTH_MIN)
        return;
    else if (input->choices->len > 0 && (focused || !input->help) && (focused || input->closed))
        add_choices(line, input, width - line->width);
    else
        line_add(line, TONE_QUIET, input->help);
}

/* What stands beneath the inputs: the preview, a fault of the whole, and the command line. */
static Lines *footing(const Form *form, int width, int most)
{
    Lines *rows = lines_new();
    Line *command = line_of(STYLE_KEY, "› ");

    line_hang(command);
    line_add(command, STYLE_ACCENT, form->line);
    Lines *last = line_wrap(command, width);

    lines_cut(last, LINE_ROWS_MAX, width);
    if (shows_fault(form, NULL))
        lines_add_text(last, TONE_BAD, form->fault, width);
    lines_cut(last, LINE_ROWS_MAX + FAULT_ROWS_MAX, width);
    lines_add(rows, TONE_PLAIN, "");
    if (form->kind->preview)
        form->kind->preview(form, width, rows);
    lines_cut(rows, most - (int)last->len - 1, width);
    if (rows->len > 1)
        lines_add(rows, TONE_PLAIN, "");
    lines_append(rows, last);
    return rows;
}

void form_draw(View *view, Rect area)
{
    Form *form = (Form *)view;
    int width = view_dialog_width(area, FORM_WIDTH);
    Lines *caption =
        lines_of_text(TONE_QUIET, form->caption, width, form->caption ? area.height / 8 : 0);
    int room = area.height - 2 - (int)caption->len;
    int inputs = list_height(view->list, width, room, add_input, form);
    Lines *foot = footing(form, width, room - MIN(inputs, INPUT_ROWS_MIN));

    form->tallest = MAX(form->tallest, (int)(caption->len + foot->len) + inputs);
    Rect inside = view_dialog(view, area, form->title, width, form->tallest);

    paint_lines(rect_take_top(&inside, (int)caption->len), caption);
    paint_lines(rect_take_bottom(&inside, (int)foot->len), foot);
    list_draw(view->list, inside, add_input, form);
}
