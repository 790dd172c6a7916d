#include "ui/screen/line_history.h"

#include "base/each.h"
#include "base/platform.h"
#include "base/text.h"

#include <string.h>

enum { LINES_MAX = 500, LINES_SPARE = 40, PRIVATE_FILE = 0600, PRIVATE_FOLDER = 0700 };

/* Starts a line of the file that takes the place of the one before it. No safe text has one. */
#define REVISION "\t"

struct LineHistory {
    const char *path;
    GPtrArray *lines;
    bool is_read;
};

LineHistory *line_history_new(const char *name)
{
    LineHistory history = {
        .path = text_scratch_take(g_build_filename(g_get_user_state_dir(), "dread", name, NULL)),
        .lines = scratch_keep(g_ptr_array_new_with_free_func(g_free), g_ptr_array_unref),
    };

    return scratch_copy(&history, sizeof history);
}

static void take_in(GPtrArray *lines, const char *written)
{
    bool revises = g_str_has_prefix(written, REVISION);
    const char *line = revises ? written + 1 : written;

    if (revises && lines->len > 0)
        g_ptr_array_remove_index(lines, lines->len - 1);
    if (*line)
        g_ptr_array_add(lines, text_make_safe(line));
}

/* Drops the repeats and the oldest. The newest stays, so that it can still be revised. */
static void tidy(GPtrArray *lines)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = lines->len; i-- > 0;)
        if (g_hash_table_size(seen) >= LINES_MAX || g_hash_table_contains(seen, lines->pdata[i]))
            g_ptr_array_remove_index(lines, i);
        else
            g_hash_table_add(seen, lines->pdata[i]);
}

static void rewrite(const LineHistory *history)
{
    g_autoptr(GString) text = g_string_new(NULL);

    EACH_POINTER (const char, line, history->lines)
        g_string_append_printf(text, "%s\n", line);
    g_file_set_contents_full(history->path, text->str, -1, G_FILE_SET_CONTENTS_CONSISTENT,
                             PRIVATE_FILE, NULL);
}

/* Reads the file, once. One that is mostly repeats is written afresh, so that it stays small. */
static void load(LineHistory *history)
{
    g_autofree char *text = NULL;

    if (history->is_read)
        return;
    history->is_read = true;
    if (!g_file_get_contents(history->path, &text, NULL, NULL))
        return;
    g_auto(GStrv) written = g_strsplit(text, "\n", -1);

    for (char **each = written; *each; each++)
        if (**each)
            take_in(history->lines, *each);
    tidy(history->lines);
    if (g_strv_length(written) > 2 * history->lines->len + LINES_SPARE)
        rewrite(history);
}

const GPtrArray *line_history_lines(LineHistory *history)
{
    load(history);
    tidy(history->lines);
    return history->lines;
}

/* Where the file cannot be written, the lines last as long as the program. */
static void append(LineHistory *history, const char *mark, const char *line)
{
    g_autofree char *folder = g_path_get_dirname(history->path);
    g_autofree char *safe = text_make_safe(line);
    const char *written = text_format("%s%s", mark, safe);

    load(history);
    g_mkdir_with_parents(folder, PRIVATE_FOLDER);
    platform_append(history->path, text_format("%s\n", written));
    take_in(history->lines, written);
}

void line_history_add(LineHistory *history, const char *line)
{
    append(history, "", line);
}

void line_history_revise(LineHistory *history, const char *line)
{
    if (history->lines->len == 0 ||
        strcmp(history->lines->pdata[history->lines->len - 1], line) != 0)
        append(history, REVISION, line);
}
