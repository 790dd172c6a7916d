/* The rules: their pages in a list, and the selected one beside it. */
#include "ui/views/views.h"

#include "app/commands/manual.h"
#include "ui/views/search.h"

enum { CONTENTS_WIDTH_MAX = 36, TEXT_WIDTH_MAX = 100 };

/* Its list is of the pages that match, first those that do so in their title. */
typedef struct Rulebook {
    Searchable searchable;
    const GArray *pages;
    const char *find;
    List text;
    const Page *open; /* the selected one, or NULL */
} Rulebook;

static void find_pages(Rulebook *book)
{
    const char *find = book->find ? book->find : "";
    GPtrArray *found = scratch_pointers();

    for (int by_text = 0; by_text < 2; by_text++) {
        EACH_ITEM (Page, page, book->pages) {
            bool in_title = text_contains(page->title, find);

            if (by_text ? !in_title && text_contains(page->text, find) : in_title)
                g_ptr_array_add(found, page);
        }
    }
    list_fill(book->searchable.view.list, found);
}

static void scroll_text(View *view)
{
    list_read_on(&((Rulebook *)view)->text, view_direction(view));
}

static const Binding keys[] = {
    {K_ENTER, K_NONE, "keep", "While searching: keep what was found", search_keep, search_is_typed},
    {'/', K_NONE, "search", "List only the pages with these letters", search_begin, search_is_idle},
    {' ', K_BACKSPACE, "read on", "Scroll the page on, or back", scroll_text, search_is_idle},
    {K_PAGE_DOWN, K_PAGE_UP, NULL, "The same", scroll_text, NULL},
    {K_ESC, K_NONE, "show all", "End the search", search_drop, search_is_on},
    {'q', 'b', NULL, "Go back", view_close, search_is_idle},
    {K_ESC, K_NONE, "back", "Go back", view_close, NULL},
    {0},
};

static void settle(View *view)
{
    Rulebook *book = (Rulebook *)view;
    const Page *page = list_selected(view->list);
    guint index = 0;

    if (search_follow(view, &book->find)) {
        find_pages(book);
        if (!book->find && g_ptr_array_find(view->list->items, page, &index))
            view->list->selected = (int)index;
    }
    if (book->open != list_selected(view->list))
        book->text.top = 0;
    book->open = list_selected(view->list);
}

static void add_title(const void *context, int index, int width G_GNUC_UNUSED, Lines *rows)
{
    const List *list = context;

    lines_add_item(rows, ((const Page *)list->items->pdata[index])->title, index == list->selected);
}

/* A table's row is one with columns: its further rows hang beneath the last of them. */
static int hang_of(const char *text)
{
    const char *gap = g_strrstr(text, "  ");

    return gap ? line_measure(text_between(text, gap + 2)) : 0;
}

static Lines *page_rows(const Rulebook *book, int width)
{
    g_auto(GStrv) paragraphs = g_strsplit(book->open->text, "\n", -1);
    Lines *rows = lines_new();

    for (char **each = paragraphs; *each; each++) {
        Line *line = line_of(TONE_PLAIN, *each);

        line->hang = hang_of(*each);
        line_highlight(line, book->find);
        lines_append(rows, line_wrap(line, width));
        if (line->hang == 0 && **each && each[1] && *each[1])
            lines_add(rows, TONE_PLAIN, "");
    }
    return rows;
}

static void draw(View *view, Rect area)
{
    Rulebook *book = (Rulebook *)view;
    Rect left = rect_frame_left(&area, MIN(area.width / 3, CONTENTS_WIDTH_MAX));
    Rect contents = paint_frame(left, STYLE_FRAME, "Rules");
    Rect text = paint_frame(area, STYLE_FRAME, book->open ? book->open->title : NULL);

    list_draw(view->list, contents, add_title, view->list);
    search_draw(view, contents);
    if (book->open)
        list_draw_rows(&book->text, text, page_rows(book, MIN(text.width, TEXT_WIDTH_MAX)));
    else
        paint_text(text, 0, TONE_QUIET, "No page has that.");
}

const ViewType rulebook_view = {"The rules", keys, .draw = draw, .settle = settle};

void rulebook_open(Screen *screen, const char *topic)
{
    Rulebook *book = view_open(screen, &rulebook_view, sizeof *book);
    List *contents = list_new(LIST_WRAPS, NULL);

    book->pages = scratch_keep(manual_pages(screen_campaign(screen)), g_array_unref);
    book->text.kind = LIST_READ;
    book->searchable.view.list = contents;
    find_pages(book);
    for (int i = contents->count - 1; i >= 0; i--)
        if (text_same(g_array_index(book->pages, Page, i).topic, topic))
            contents->selected = i;
}

/* The page that bears most on her, or NULL. */
static const char *topic_of(const Portrait *portrait)
{
    const char *best = NULL;

    EACH_ITEM (const Trait, trait, portrait->traits) {
        if (trait->topic && trait->lasting)
            return trait->topic;
        if (trait->topic && (!best || trait->detail))
            best = trait->topic;
    }
    return best;
}

void rulebook_open_at_selection(View *view)
{
    const Seat *seat = roster_selected(&view->screen->roster);

    rulebook_open(view->screen, seat ? topic_of(seat->portrait) : NULL);
}
