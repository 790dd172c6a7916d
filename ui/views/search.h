/* The `/` of a view that can be searched. While it is being typed, it is the view's editor. */
#pragma once

#include "ui/screen/view.h"

/* The first member of such a view's own struct. */
typedef struct Searchable {
    View view;
    Editor search;
} Searchable;

/* Makes `*find` what is searched for, or NULL. Returns whether that is a change. */
bool search_follow(const View *view, const char **find);

/* For the view's keys. */
void search_begin(View *view);
void search_keep(View *view);
void search_drop(View *view);
bool search_is_typed(const View *view);
bool search_is_idle(const View *view);
bool search_is_on(const View *view);

/* Shows it at the foot of the frame around `inside`. */
void search_draw(const View *view, Rect inside);
