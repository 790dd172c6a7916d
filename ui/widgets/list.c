#include "ui/widgets/list.h"

#include "base/scratch.h"

List *list_new(ListKind kind, GPtrArray *items)
{
    List list = {kind, .count = items ? (int)items->len : 0, .items = items};

    return scratch_copy(&list, sizeof list);
}

void list_fill(List *list, GPtrArray *items)
{
    *list = (List){list->kind, (int)items->len, .items = items};
}

void *list_selected(const List *list)
{
    return list->count > 0 ? list->items->pdata[list->selected] : NULL;
}

void list_move(List *list, int by)
{
    int last = list->kind == LIST_READ ? list->count - list->shown : list->count - 1;
    int *place = list->kind == LIST_READ ? &list->top : &list->selected;

    *place = MAX(MIN(*place + by, last), 0);
}

void list_cycle(List *list, int direction)
{
    list->selected = index_cycle(list->selected, direction, MAX(list->count, 1));
}

void list_read_on(List *list, int direction)
{
    list_move(list, direction * MAX(list->shown - 2, 1));
}

int index_cycle(int index, int direction, int count)
{
    return (direction > 0 ? index + 1 : MAX(index, 0) + count - 1) % count;
}

void list_resize(List *list, int count)
{
    list->count = count;
    list->selected = MAX(MIN(list->selected, count - 1), 0);
}

/* The first item from which all as far as `last` fit in `area`. */
static int first_fitting(int last, Rect area, ListItem item, const void *context)
{
    Lines *rows = lines_new();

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
    if (list->kind != LIST_READ)
        list->top = MIN(list->top, list->selected);
    Lines *rows = rows_in_sight(list, area, item, context);
    int top = list->top;

    if (list->kind != LIST_READ && list->selected >= top + list->shown)
        list->top = first_fitting(MIN(list->selected, list->count - 1), area, item, context);
    else if (top > 0 && (int)rows->len < area.height)
        list->top = first_fitting(list->count - 1, area, item, context);
    if (list->top != top)
        rows = rows_in_sight(list, area, item, context);
    paint_lines(area, rows);
    paint_scrollbar(area, list->top, list->shown, list->count);
}

static void add_row(const void *context, int index, int width G_GNUC_UNUSED, Lines *rows)
{
    g_ptr_array_add(rows, ((const Lines *)context)->pdata[index]);
}

void list_draw_rows(List *list, Rect area, const Lines *rows)
{
    list->kind = LIST_READ;
    list_resize(list, (int)rows->len);
    list_draw(list, area, add_row, rows);
}

int list_height(const List *list, int width, int most, ListItem item, const void *context)
{
    Lines *rows = lines_new();

    for (int index = 0; index < list->count && (int)rows->len < most; index++)
        item(context, index, width, rows);
    return MIN((int)rows->len, most);
}
