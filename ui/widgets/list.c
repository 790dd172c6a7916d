#include "ui/widgets/list.h"

void list_move(List *list, int by)
{
    int last = list->reading ? list->count - list->shown : list->count - 1;
    int *place = list->reading ? &list->top : &list->selected;

    *place = MAX(MIN(*place + by, last), 0);
}

void list_resize(List *list, int count)
{
    list->count = count;
    list->selected = MAX(MIN(list->selected, count - 1), 0);
}

/* The first item from which all as far as `last` fit in `area`. */
static int first_fitting(int last, Rect area, ListItem item, const void *context)
{
    g_autoptr(Lines) rows = lines_new();

    for (int index = last; index >= 0; index--) {
        item(context, index, area.width, rows);
        if ((int)rows->len > area.height)
            return MIN(index + 1, last);
    }
    return 0;
}

/* The rows from its top. Sets how many items are shown. */
static Lines *rows_in_sight(List *list, Rect area, ListItem item, const void *context)
{
    Lines *rows = lines_new();

    list->shown = 0;
    for (int index = list->top; index < list->count && (int)rows->len < area.height; index++) {
        item(context, index, area.width, rows);
        if ((int)rows->len <= area.height || index == list->top)
            list->shown++;
    }
    return rows;
}

/* It scrolls down as far as the selection needs, and back up rather than leave room unused. */
void list_draw(List *list, Rect area, ListItem item, const void *context)
{
    if (!list->reading)
        list->top = MIN(list->top, list->selected);
    g_autoptr(Lines) rows = rows_in_sight(list, area, item, context);
    int top = list->top;

    if (!list->reading && list->selected >= top + list->shown)
        list->top = first_fitting(MIN(list->selected, list->count - 1), area, item, context);
    else if (top > 0 && (int)rows->len < area.height)
        list->top = first_fitting(list->count - 1, area, item, context);
    if (list->top != top) {
        g_ptr_array_unref(rows);
        rows = rows_in_sight(list, area, item, context);
    }
    paint_lines(area, rows);
    paint_scrollbar(area, list->top, list->shown, list->count);
}

static void copy_row(const void *context, int index, int width G_GNUC_UNUSED, Lines *rows)
{
    const Lines *all = context;

    line_append(lines_add(rows, TONE_PLAIN, ""), all->pdata[index]);
}

void list_draw_rows(List *list, Rect area, const Lines *rows)
{
    list->reading = true;
    list_resize(list, (int)rows->len);
    list_draw(list, area, copy_row, rows);
}

int list_height(const List *list, int width, int most, ListItem item, const void *context)
{
    g_autoptr(Lines) rows = lines_new();

    for (int index = 0; index < list->count && (int)rows->len < most; index++)
        item(context, index, width, rows);
    return MIN((int)rows->len, most);
}
