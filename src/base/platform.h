/* All that asks more of the operating system than C and GLib offer, but for the terminal's needs
 * and the network's, which are in ui/. A result that is an int is 0 or an errno. */
#pragma once

#include <glib/gstdio.h>
#include <stdbool.h>

/* Makes passing a limit on a file's size an error, like a full disk, and not the program's end. */
void platform_start(void);

/* Whether standard input and output are both a terminal. */
bool platform_has_terminal(void);

/* The whole path of the file that `path` leads to through any links, or NULL with errno set. */
char *platform_resolve(const char *path);

bool platform_is_same_file(const GStatBuf *a, const GStatBuf *b);
bool platform_can_write(const char *path);

/* Leaves a file or a folder to its owner alone. */
void platform_keep_from_others(const char *path);

/* Creates an empty file, unless the name is taken. */
int platform_claim(const char *path, int mode);

/* Gives a file another name, unless that is taken. It may keep its old name too. */
int platform_rename_exclusive(const char *from, const char *to);

/* Adds to a file in one write. A new file is its owner's alone. */
int platform_append(const char *path, const char *text);

/* Some file systems cannot sync a folder, so, as in SQLite, that is no failure. */
void platform_sync_folder(const char *folder);
