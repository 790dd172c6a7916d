#include "exchange/story/story.h"

#include "engine/model/clock.h"
#include "engine/report/portrait.h"
#include "engine/report/upcoming.h"

static void write_labelled(Document *document, const char *label, const char *text)
{
    if (!text)
        return;
    document_start_strong(document, BLOCK_PARAGRAPH, label);
    document_add(document, " %s", document_sentence(text));
}

/* Returns how many there were. */
static int write_afflictions(Document *document, const Portrait *portrait)
{
    int count = 0;
    EACH_ITEM (const Trait, trait, portrait->traits) {
        if (!trait->lasting)
            continue;
        document_start(document, BLOCK_HEADING, trait->line.text);
        write_labelled(document, "What it does.", trait->detail);
        write_labelled(document, "What sets it off.", trait->trigger);
        write_labelled(document, "How to play it.", trait->hint);
        count++;
    }
    return count;
}

static void write_passing(Document *document, const Portrait *portrait)
{
    bool headed = false;
    EACH_ITEM (const Trait, trait, portrait->traits) {
        if (trait->lasting || !(trait->detail || g_strcmp0(trait->topic, "effects") == 0))
            continue;
        if (!headed)
            document_start(document, BLOCK_HEADING, "For now");
        headed = true;
        document_start_strong(document, BLOCK_ITEM, document_sentence(trait->line.text));
        if (trait->detail)
            document_add(document, " %s", trait->detail);
    }
}

static const char *when_due(const Campaign *campaign, const Upcoming *matter)
{
    if (matter->phase == PHASE_MORNING)
        return "Next morning";
    return matter->in >= DAY ? clock_date(campaign, campaign->clock->elapsed + matter->in)
                             : text_capital(clock_in(campaign, matter->in));
}

static void write_coming(Document *document, const Campaign *campaign, const Character *who)
{
    g_autoptr(GArray) coming = upcoming_of(campaign, who);
    if (coming->len)
        document_start(document, BLOCK_HEADING, "What comes next");
    EACH_ITEM (const Upcoming, matter, coming) {
        document_start_strong(document, BLOCK_ITEM, when_due(campaign, matter));
        document_add(document, ": %s.", matter->text);
    }
}

char *handout_write(const Campaign *campaign, const Character *who, DocumentFormat format)
{
    g_autoptr(Portrait) portrait = portrait_new(campaign, who);
    const char *title = campaign->settings->title;
    const char *date = clock_date(campaign, campaign->clock->elapsed);
    Document *document = document_new(format, who->name);
    document_start(document, BLOCK_PARAGRAPH, "");
    document_add_emphasized(document, title ? text_format("%s, %s", title, date) : date);

    document_start_strong(document, BLOCK_PARAGRAPH, document_sentence(portrait->state.text));
    if (portrait->can)
        document_add(document, " %s", portrait->can);
    if (write_afflictions(document, portrait) == 0 && !who->dead)
        document_start(document, BLOCK_PARAGRAPH, "Nothing lasting troubles you.");
    write_passing(document, portrait);
    write_coming(document, campaign, who);
    return document_finish(document);
}
