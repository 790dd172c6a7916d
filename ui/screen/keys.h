/* Finding what a key does, and telling the GM. A key is looked for in the view's own table, then
 * among those of editing if it has an editor, of moving if it has a list, and of every view. */
#pragma once

#include "ui/screen/view.h"

extern const Binding editing_keys[], moving_keys[], common_keys[];

/* Does what the screen's present key does in `view`. */
void keys_press(View *view);

/* As many of the keys that now apply as fit in `width`. The last in the table always stays. */
Line *keys_bar(const View *view, int width);

/* The keys of the view that are among `letters`, for the corner of a pane. */
Line *keys_hint(const View *view, const char *letters);
