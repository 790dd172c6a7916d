#include "engine/report/log.h"

#include "engine/command/words.h"
#include "engine/report/wording.h"

#include <string.h>

Entry *entry_new(void)
{
    Entry *entry = g_new0(Entry, 1);
    entry->events = events_new();
    entry->points = g_array_new(FALSE, FALSE, sizeof(Point));
    entry->secrets = g_array_new(FALSE, FALSE, sizeof(Id));
    return entry;
}

void entry_free(Entry *entry)
{
    if (!entry)
        return;
    g_free(entry->script);
    g_free(entry->changes);
    g_array_unref(entry->events);
    g_array_unref(entry->points);
    g_array_unref(entry->secrets);
    g_free(entry);
}

GPtrArray *entries_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)entry_free);
}

static bool same_event(const Event *a, const Event *b)
{
    return a->kind == b->kind && a->at == b->at && a->round == b->round && a->who == b->who &&
           a->audience == b->audience && a->source == b->source &&
           g_strcmp0(a->told, b->told) == 0 && g_str_equal(wording_line(a), wording_line(b));
}

static bool same_point(const Point *a, const Point *b)
{
    return a->at == b->at && a->who == b->who && a->value == b->value &&
           g_str_equal(a->measure, b->measure);
}

bool entry_same_outcome(const Entry *a, const Entry *b)
{
    bool same = a->at == b->at && a->round == b->round && a->session == b->session &&
                g_str_equal(a->changes, b->changes) && a->events->len == b->events->len &&
                a->points->len == b->points->len && a->secrets->len == b->secrets->len;
    for (guint i = 0; same && i < a->events->len; i++)
        same = same_event(&g_array_index(a->events, Event, i), &g_array_index(b->events, Event, i));
    for (guint i = 0; same && i < a->points->len; i++)
        same = same_point(&g_array_index(a->points, Point, i), &g_array_index(b->points, Point, i));
    for (guint i = 0; same && i < a->secrets->len; i++)
        same = g_array_index(a->secrets, Id, i) == g_array_index(b->secrets, Id, i);
    return same;
}

const char *script_command(const char *script)
{
    char *line = g_strndup(script, strcspn(script, "\n"));
    g_autoptr(GArray) words = words_split(line);
    EACH_ITEM (const Word, word, words)
        if (word_is(*word, "rolled"))
            line[word->start - line] = '\0';
    return text_scratch_take(g_strchomp(line));
}
