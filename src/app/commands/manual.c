#include "app/commands/manual.h"

#include "base/built_in.h"
#include "engine/model/veil.h"

typedef struct Book {
    const Campaign *campaign;
    GArray *pages;
} Book;

static void page_clear(void *data)
{
    g_free(((Page *)data)->text);
}

/* A topic, a kind and a table of one name share a page. */
static Page *page_for(Book *book, const char *topic, const char *title)
{
    EACH_ITEM (Page, page, book->pages)
        if (g_str_equal(page->topic, topic))
            return page;
    Page page = {text_scratch(topic), title ? text_scratch(title) : text_capital(topic),
                 g_strdup("")};
    g_array_append_val(book->pages, page);
    return &g_array_index(book->pages, Page, book->pages->len - 1);
}

/* A blank line comes before a paragraph, and none between rows. */
static G_GNUC_PRINTF(3, 4) void add_line(Page *page, bool paragraph, const char *format, ...)
{
    FORMATTED(line, format);
    g_autofree char *old = page->text;
    page->text = g_strconcat(old, *old ? "\n" : "", *old && paragraph ? "\n" : "", line, NULL);
}

static const cJSON *built_in_member(const Book *book, const char *section, const char *name)
{
    return rules_item(rules_load(book->campaign->system, NULL, NULL), section, name);
}

/* The players may read of what the system itself has, but not of a secret that house rules add. */
static bool is_house_secret(const Book *book, const char *name)
{
    const Rules *rules = book->campaign->rules;
    const cJSON *condition = rules_condition(rules, name);
    if (!book->campaign->redacted || built_in_member(book, "kinds", name) ||
        built_in_member(book, "conditions", name))
        return false;
    return json_flag(rules_kind(rules, name), "secret") ||
           (condition && !json_flag(condition, "visible"));
}

static void add_topic(Book *book, const cJSON *topic)
{
    const Rules *rules = book->campaign->rules;
    Page *page = page_for(book, topic->string, json_text(topic, "title"));
    EACH_JSON (item, json_member(topic, "text"))
        add_line(page, true, "%s", rules_fill(rules, item->valuestring));

    /* A section of the system's own is listed on the page of its name. */
    const cJSON *rows = rules_section(rules, topic->string);
    EACH_JSON (item, rows)
        if (json_text(item, "text") && !is_house_secret(book, item->string))
            add_line(page, item == rows->child, "%s%s: %s", item->string,
                     text_if(" %s", json_text(item, "name")),
                     rules_fill(rules, json_text(item, "text")));
    EACH_JSON (item, json_member(topic, "rulings"))
        add_line(page, true, "Ruling: %s", rules_fill(rules, item->valuestring));
}

static void add_kind(Book *book, const cJSON *kind)
{
    Page *page = page_for(book, kind->string, NULL);
    add_line(page, true, "%s", rules_fill(book->campaign->rules, json_text(kind, "text")));
    if (json_text(kind, "hint"))
        add_line(page, true, "In play: %s", json_text(kind, "hint"));
}

static void add_table(Book *book, const cJSON *table)
{
    const char *title = json_text(table, "title");
    Page *page = page_for(book, table->string, title);
    add_line(page, true, "%s (d%d)", title ? title : "Table", json_int(table, "die", 0));

    EACH_JSON (entry, json_member(table, "entries")) {
        int from = json_int(entry, "from", 0);
        int to = json_int(entry, "to", 0);
        const char *name = json_text(entry, "name");
        if (!table_veil(book->campaign, name))
            add_line(page, false, "%7s  %s%s",
                     from == to ? text_format("%d", from) : text_format("%d-%d", from, to), name,
                     text_if(": %s", json_text(entry, "text")));
    }
}

/* Whether a secret is an entry of that table, or leads to it. */
static bool table_has_secret(const Book *book, const char *name)
{
    EACH_JSON (table, rules_section(book->campaign->rules, "tables"))
        EACH_JSON (entry, json_member(table, "entries"))
            if (is_house_secret(book, text_lower(json_text(entry, "name"))) &&
                (g_str_equal(table->string, name) ||
                 g_strcmp0(json_text(entry, "subject"), name) == 0))
                return true;
    return false;
}

static void add_section(Book *book, const char *section, void (*add)(Book *, const cJSON *))
{
    EACH_JSON (member, rules_section(book->campaign->rules, section)) {
        bool secret = is_house_secret(book, member->string) ||
                      (add == add_table && table_has_secret(book, member->string));
        const cJSON *shown = secret ? built_in_member(book, section, member->string) : member;
        if (shown)
            add(book, shown);
    }
}

GArray *manual_pages(const Campaign *campaign)
{
    Book book = {campaign, g_array_new(FALSE, FALSE, sizeof(Page))};
    g_array_set_clear_func(book.pages, page_clear);
    g_autoptr(cJSON) common = json_parse(built_in_text("data/topics.json"), NULL);

    add_section(&book, "topics", add_topic);
    add_section(&book, "kinds", add_kind);
    if (!campaign->redacted) /* it would show that somebody has one */
        add_section(&book, "retired", add_kind);
    add_section(&book, "tables", add_table);
    EACH_JSON (topic, common)
        add_topic(&book, topic);
    return book.pages;
}
