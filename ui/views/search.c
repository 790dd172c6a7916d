#include "ui/views/search.h"

static const char *search_text(const View *view)
{
    const Editor *search = &((const Searchable *)view)->search;

    return editor_is_empty(search) ? NULL : editor_text(search);
}

bool search_follow(const View *view, const char **find)
{
    const char *before = *find;

    *find = search_text(view);
    return g_strcmp0(before, *find) != 0;
}

void search_begin(View *view)
{
    view->editor = &((Searchable *)view)->search;
    editor_offer(view->editor, editor_text(view->editor));
}

void search_keep(View *view)
{
    view->editor = NULL;
}

void search_drop(View *view)
{
    ((Searchable *)view)->search = (Editor){0};
    view->editor = NULL;
}

bool search_is_typed(const View *view)
{
    return view->editor != NULL;
}

bool search_is_idle(const View *view)
{
    return view->editor == NULL;
}

bool search_is_on(const View *view)
{
    return search_is_typed(view) || search_text(view);
}

void search_draw(const View *view, Rect inside)
{
    Line *line = line_of(STYLE_KEY, "/");

    if (!search_is_on(view))
        return;
    editor_draw(&((const Searchable *)view)->search, line, inside.width - 1, search_is_typed(view));
    paint_foot(inside, line);
}
