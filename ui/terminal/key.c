#include "ui/terminal/key.h"

#include "base/scratch.h"

static const struct {
    int code;
    const char *name;
} names[] = {
    {' ', "Space"},
    {K_TAB, "Tab"},
    {K_ENTER, "Enter"},
    {K_ESC, "Esc"},
    {K_BACKSPACE, "Backspace"},
    {K_UP, "Up"},
    {K_DOWN, "Down"},
    {K_LEFT, "Left"},
    {K_RIGHT, "Right"},
    {K_WORD_LEFT, "Ctrl-Left"},
    {K_WORD_RIGHT, "Ctrl-Right"},
    {K_HOME, "Home"},
    {K_END, "End"},
    {K_PAGE_UP, "PgUp"},
    {K_PAGE_DOWN, "PgDn"},
    {K_DELETE, "Delete"},
    {K_WORD_DELETE, "Ctrl-Delete"},
    {K_BACK_TAB, "Shift-Tab"},
    {K_F1, "F1"},
    {K_F2, "F2"},
    {K_PASTE, "Paste"},
};

bool key_is_letter(int code)
{
    return code >= ' ' && code < K_UP && !g_unichar_iscntrl(code);
}

int key_direction(int code)
{
    bool back = code == K_UP || code == 'k' || code == K_CTRL('p') || code == K_LEFT ||
                code == K_BACK_TAB || code == K_PAGE_UP || code == K_HOME || code == K_BACKSPACE;

    return back ? -1 : 1;
}

const char *key_label(int code)
{
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (names[i].code == code)
            return names[i].name;
    if (code >= K_WITH_ALT)
        return text_format("Alt-%s", key_label(code - K_WITH_ALT));
    return code < ' ' ? text_format("Ctrl-%c", code + 'A' - 1) : text_format("%c", code);
}
