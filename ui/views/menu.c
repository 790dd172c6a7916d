#include "ui/views/menu.h"

#include "ui/views/odds_table.h"
#include "ui/views/views.h"

#include <string.h>

enum { MENU_WIDTH = 100, MENU_ROWS_MAX = 30, TITLE_WIDTH_MAX = 34, NUMBERS = 9, FOOT_ROWS = 3 };

/* A long title further down pushes only its own detail aside. */
enum { ALIGNED_ITEMS = 20 };

/* Its list has those of the items that match the filter, which is its editor. */
typedef struct Menu {
    View view;
    const char *title;
    GPtrArray *items;
    int title_width;
    const char *filter; /* the one for which they were picked */
    OddsTable odds;
    const MenuItem *odds_of;
    int tallest, foot_height; /* neither shrinks while it is open, so that nothing jumps */
} Menu;

void menu_add(GPtrArray *items, MenuItem item)
{
    g_ptr_array_add(items, scratch_copy(&item, sizeof item));
}

static const MenuItem *selected(const View *view)
{
    return list_selected(view->list);
}

static bool can_choose(const View *view)
{
    return selected(view) != NULL;
}

static bool can_adjust(const View *view)
{
    return selected(view) && selected(view)->adjust;
}

static bool has_topic(const View *view)
{
    return selected(view) && selected(view)->command && selected(view)->command->topic;
}

static void take(View *view, const MenuItem *item)
{
    view_close(view);
    if (item->choose)
        item->choose(view->screen, item);
    else
        plain_form_offer(view->screen, item->text);
}

static void choose(View *view)
{
    take(view, selected(view));
}

static void adjust(View *view)
{
    view_close(view);
    selected(view)->adjust(view->screen, selected(view));
}

static void show_rules(View *view)
{
    rulebook_open(view->screen, selected(view)->command->topic);
}

static const Binding keys[] = {
    {K_ENTER, K_NONE, "choose", "Do it. Typing narrows the list, and a number picks from it",
     choose, can_choose},
    {K_TAB, K_NONE, "adjust", "Open a prepared horror's form first, with its odds", adjust,
     can_adjust},
    {K_F2, K_NONE, "rules", "Read its rules", show_rules, has_topic},
    {K_ESC, K_NONE, "back", "Back out", view_close, NULL},
    {0},
};

static bool mentions(const char *text, const char *wanted)
{
    return text && strstr(name_key(text), wanted);
}

/* How well an item matches: by its title or command best, and else by its detail or its note. */
static int rank(const MenuItem *item, const char *wanted)
{
    if (*wanted == '\0')
        return item->hidden ? 2 : 0;
    if (name_match(wanted, name_key(item->title)) != NAME_DIFFERS ||
        (item->command && g_str_has_prefix(command_name(item->command), wanted)))
        return 0;
    return mentions(item->detail, wanted) || mentions(item->note, wanted) ? 1 : 2;
}

static void apply_filter(Menu *menu, const char *filter)
{
    const char *wanted = name_key(filter);
    GPtrArray *found = scratch_pointers();

    for (int level = 0; level < 2 && found->len == 0; level++)
        EACH_POINTER (MenuItem, item, menu->items)
            if (rank(item, wanted) == level)
                g_ptr_array_add(found, item);
    list_fill(menu->view.list, found);
    menu->filter = filter;
}

static void settle(View *view)
{
    Menu *menu = (Menu *)view;
    const char *filter = editor_text(view->editor);

    EACH_POINTER (const MenuItem, item, menu->items) {
        if (g_ascii_isdigit(*filter) && !filter[1] && item->key == *filter) {
            take(view, item);
            return;
        }
    }
    if (g_strcmp0(menu->filter, filter) != 0)
        apply_filter(menu, filter);
}

static const char *shortcut(const Menu *menu, const MenuItem *item)
{
    if (item->key <= ' ' || (g_ascii_isdigit(item->key) && *menu->filter))
        return "";
    return key_label(item->key);
}

static void add_item(const void *context, int index, int width G_GNUC_UNUSED, Lines *rows)
{
    const Menu *menu = context;
    const List *list = menu->view.list;
    const MenuItem *item = list->items->pdata[index];
    const MenuItem *above = index > 0 ? list->items->pdata[index - 1] : NULL;
    bool is_selected = index == list->selected;

    if (item->group && (!above || g_strcmp0(above->group, item->group) != 0))
        lines_add(rows, TONE_HEADLINE, item->group);
    Line *line = lines_add_item(rows, NULL, is_selected);

    line_left(line, STYLE_KEY, shortcut(menu, item), 2);
    int start = line->width;

    line_add(line, is_selected ? STYLE_KEY | STYLE_REVERSE : TONE_PLAIN, item->title);
    line_cut(line, start + TITLE_WIDTH_MAX);
    line_pad(line, MAX(start + menu->title_width, line->width) + 2);
    line_add(line, TONE_QUIET, item->detail);
}

static void work(View *view)
{
    Menu *menu = (Menu *)view;
    const MenuItem *item = selected(view);

    if (item == menu->odds_of && menu->odds.done)
        return;
    menu->odds_of = item;
    menu->odds = can_adjust(view) ? odds_table_of_use(view->screen, view_campaign(view), item->text)
                                  : (OddsTable){.done = true};
}

static void reload(View *view)
{
    ((Menu *)view)->odds = (OddsTable){0};
}

/* The selected item's odds and note. */
static Lines *footing(const Menu *menu, int width, int most)
{
    const MenuItem *item = selected(&menu->view);
    Lines *rows = lines_new();

    lines_add(rows, TONE_PLAIN, "");
    if (menu->odds.odds || !menu->odds.done)
        odds_table_rows(rows, menu->view.screen->system, &menu->odds, width, most);
    if (!item || item->note)
        lines_add_text(rows, TONE_PLAIN, item ? item->note : "Nothing matches.", width);
    lines_cut(rows, most, width);
    return rows;
}

static void draw(View *view, Rect area)
{
    Menu *menu = (Menu *)view;
    int width = view_dialog_width(area, MENU_WIDTH);
    Lines *foot = footing(menu, width, area.height * 2 / 5);
    Line *filter = line_of(TONE_QUIET, "Type to narrow: ");

    menu->foot_height = MAX(menu->foot_height, (int)foot->len);
    menu->tallest =
        MAX(menu->tallest, list_height(view->list, width, MENU_ROWS_MAX, add_item, menu));
    Rect inside =
        view_dialog(view, area, menu->title, width, menu->tallest + menu->foot_height + 1);

    editor_draw(view->editor, filter, width - filter->width, true);
    paint_line(rect_take_bottom(&inside, 1), 0, filter);
    paint_lines(rect_take_bottom(&inside, MIN(menu->foot_height, area.height * 2 / 5)), foot);
    list_draw(view->list, inside, add_item, menu);
}

const ViewType menu_view = {"A menu",         keys,         .draw = draw,  .reload = reload,
                            .settle = settle, .work = work, .floats = true};

void menu_open(Screen *screen, const char *title, GPtrArray *items, bool numbered)
{
    Menu *menu = view_open(screen, &menu_view, sizeof *menu);

    menu->title = title;
    menu->items = items;
    menu->foot_height = FOOT_ROWS;
    menu->view.list = list_new(LIST_WRAPS, NULL);
    menu->view.editor = editor_new();
    for (guint i = 0; i < MIN(items->len, ALIGNED_ITEMS); i++) {
        MenuItem *item = items->pdata[i];

        if (numbered && i < NUMBERS)
            item->key = '1' + (int)i;
        menu->title_width = line_widen(menu->title_width, item->title, TITLE_WIDTH_MAX);
    }
}
