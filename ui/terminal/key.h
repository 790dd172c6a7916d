/* What the keyboard says: a letter as its Unicode value, or one of the codes below. */
#pragma once

#include <stdbool.h>

#define K_CTRL(letter) ((letter)&0x1F)
#define K_ALT(ascii) (K_WITH_ALT + (ascii))

enum {
    K_NONE = 0,
    K_TAB = '\t',
    K_ENTER = '\r',
    K_ESC = 27,
    K_BACKSPACE = 127,

    K_UP = 0x110000, /* just past Unicode */
    K_DOWN,
    K_LEFT,
    K_RIGHT,
    K_WORD_LEFT,
    K_WORD_RIGHT,
    K_HOME,
    K_END,
    K_PAGE_UP,
    K_PAGE_DOWN,
    K_DELETE,
    K_WORD_DELETE,
    K_BACK_TAB,
    K_F1,
    K_F2,
    K_PASTE,
    K_UNKNOWN,
    K_RESIZE,
    K_GONE, /* the terminal has gone away, or the program was told to end */
    K_WITH_ALT,
};

/* K_PASTE has its text, with \n for line ends and not yet made safe. It is the reader's to free. */
typedef struct Key {
    int code;
    char *pasted;
} Key;

/* Whether the key writes something. */
bool key_is_letter(int code);

/* Of two keys that go opposite ways, such as Left and Right: -1 for the one that goes back, and 1
 * for the other. */
int key_direction(int code);

/* "Space", "Ctrl-L", "Alt-b", "f". */
const char *key_label(int code);
