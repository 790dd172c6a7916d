#include "ui/views/log_summary.h"

#include "engine/report/wording.h"
#include "ui/views/format.h"

/* One event, in brief. */
typedef struct Item {
    const Event *event;
    const char *text;
    struct Story *story;
    bool shown;
} Item;

/* All that is said of one character, or one event that is about nobody. */
typedef struct Story {
    const char *name; /* or NULL */
    GPtrArray *items;
    int height; /* of those that are shown */
} Story;

typedef struct Summary {
    GPtrArray *stories;
    Item *items; /* one for each event */
    int name_width, width;
    int spare; /* rows */
} Summary;

static void gather_stories(Summary *summary, const GArray *events)
{
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < events->len; i++) {
        const Event *event = &g_array_index(events, Event, i);
        Story *story = event->name ? g_hash_table_lookup(by_name, event->name) : NULL;

        if (!story) {
            story = scratch_copy(&(Story){event->name, scratch_pointers(), 0}, sizeof *story);
            g_ptr_array_add(summary->stories, story);
        }
        if (event->name)
            g_hash_table_insert(by_name, (char *)event->name, story);
        const Event *first = story->items->len ? ((Item *)story->items->pdata[0])->event : event;

        summary->items[i] = (Item){event, wording_brief(event, first), story, false};
        g_ptr_array_add(story->items, &summary->items[i]);
        summary->name_width = format_name_width(event, summary->name_width);
    }
}

/* No rows, if none of its items is shown. */
static Lines *story_rows(const Summary *summary, const Story *story)
{
    Line *line = line_new();
    const char *before = NULL;

    if (story->name)
        format_name_column(line, TONE_PLAIN, story->name, summary->name_width);
    line_hang(line);
    EACH_POINTER (const Item, item, story->items) {
        if (!item->shown)
            continue;
        bool after_sentence = before && g_str_has_suffix(before, ".");

        if (before && !after_sentence)
            line_add(line, TONE_QUIET, g_str_has_suffix(item->text, ".") ? "." : ";");
        line_addf(line, event_tone(item->event), "%s%s", before ? " " : "",
                  after_sentence ? text_capital(item->text) : item->text);
        before = item->text;
    }
    return before ? line_wrap(line, summary->width) : lines_new();
}

/* A story's first item is cut rather than left out. */
static void show_if_it_fits(Summary *summary, Item *item)
{
    g_autoptr(Scratch) trial G_GNUC_UNUSED = scratch_open();
    Story *story = item->story;

    item->shown = true;
    int more = (int)story_rows(summary, story)->len - story->height;

    more = story->height == 0 ? MIN(more, MAX(summary->spare, 1)) : more;
    item->shown = more <= summary->spare;
    if (item->shown) {
        story->height += more;
        summary->spare -= more;
    }
}

/* That something passed her by is no news once something else has reached her. */
static bool is_needless(const Item *item)
{
    return item->event->kind == EVENT_ASIDE && !item->event->roll.label && item->story->height > 0;
}

/* Of equal weight, each character's first comes before anyone's second, and the later before the
 * earlier, since those say how things stand. */
static void show_of_weight(Summary *summary, guint count, int weight)
{
    for (int seconds = 0; seconds < 2; seconds++) {
        for (guint i = count; i-- > 0;) {
            Item *item = &summary->items[i];

            if (!item->shown && !is_needless(item) && event_weight(item->event) == weight &&
                (seconds || item->story->height == 0))
                show_if_it_fits(summary, item);
        }
    }
}

Lines *log_summary_rows(const GArray *events, int width, int height)
{
    g_autofree Item *items = g_new(Item, events->len);
    Summary summary = {scratch_pointers(), items, .width = width, .spare = height};
    Lines *rows = lines_new();
    int heaviest = 0;

    gather_stories(&summary, events);
    for (guint i = 0; i < events->len; i++)
        heaviest = MAX(heaviest, event_weight(items[i].event));
    for (int weight = heaviest; weight >= 0; weight--)
        show_of_weight(&summary, events->len, weight);
    EACH_POINTER (const Story, story, summary.stories) {
        int end = (int)rows->len + story->height;

        lines_append(rows, story_rows(&summary, story));
        lines_cut(rows, end, width);
    }
    return rows;
}
