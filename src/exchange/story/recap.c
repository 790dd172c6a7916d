#include "exchange/story/story.h"

#include "engine/model/clock.h"
#include "engine/model/effect.h"
#include "engine/report/portrait.h"
#include "exchange/story/scenes.h"

static const char *length_in_words(Seconds length)
{
    if (length < 2 * WEEK)
        return text_count((length + DAY / 2) / DAY, "day");
    return text_count((length + WEEK / 2) / WEEK, "week");
}

static const char *scene_title(const Scene *scene)
{
    if (scene->kind == SCENE_DOWNTIME)
        return text_format("The next %s.", length_in_words(scene->end - scene->start));
    if (scene->kind == SCENE_FIGHT)
        return text_format("%s, a fight of %s.", clock_time(scene->start),
                           text_count(scene->rounds, "round"));
    return text_format("%s.", clock_time(scene->start));
}

/* The GM reads her own name for a horror, her notes, and to whom she whispered. */
static void write_lead(Document *document, const Event *lead)
{
    bool aloud = lead->kind == EVENT_SPEECH && lead->audience == FOR_PLAYERS;
    const char *words = aloud || !lead->text ? lead->told : lead->text;
    document_add(document, " ");
    if (lead->kind == EVENT_CAUSE)
        document_add_emphasized(document, document_sentence(words));
    else if (aloud)
        document_add(document, "%s", document_sentence(words));
    else if (lead->name)
        document_add(document, "(%s %s)", lead->name, words);
    else
        document_add(document, "(%s%s)", lead->kind == EVENT_NOTE ? "Note: " : "", words);
}

static bool has_news(const Scene *scene)
{
    EACH_ITEM (const Beat, beat, scene->beats)
        if (beat->lead || *fates_tell(scene, beat))
            return true;
    return false;
}

static void write_scene(Document *document, const Scene *scene)
{
    bool after_lead = false;
    document_start_strong(document, BLOCK_PARAGRAPH, scene_title(scene));
    EACH_ITEM (const Beat, beat, scene->beats) {
        const char *fates = fates_tell(scene, beat);
        if (beat->lead)
            write_lead(document, beat->lead);
        if (*fates)
            document_add(document, " %s%s", after_lead && !beat->lead ? "Later, " : "", fates);
        after_lead = beat->lead;
    }
    if (!has_news(scene))
        document_add(document,
                     scene->kind == SCENE_FIGHT ? " Nobody's nerve fails." : " All is quiet.");
}

static void write_scenes(Document *document, const Campaign *campaign, const GPtrArray *entries)
{
    const GArray *scenes = scenes_of(entries);
    const char *date = NULL;
    EACH_ITEM (const Scene, scene, scenes) {
        if (scene->kind == SCENE_PLAIN && !has_news(scene))
            continue;
        if (g_strcmp0(date, clock_date(campaign, scene->start)) != 0)
            document_start(document, BLOCK_HEADING, date = clock_date(campaign, scene->start));
        write_scene(document, scene);
    }
    if (!date)
        document_start(document, BLOCK_PARAGRAPH, "There is nothing to tell of this session.");
}

/* "Spooked; phobia of fire", without the buffs that she happens to be under. */
static const char *describe(const Campaign *campaign, const Character *who,
                            const Portrait *portrait)
{
    g_autoptr(GString) text = g_string_new(portrait->state.text);
    if (portrait->figure && !who->dead && !campaign->redacted)
        text_append_item(text, "; ", "%s %s", campaign->system->gauge_title, portrait->figure);
    EACH_ITEM (const Phrase, now, portrait->now) {
        bool is_buff = campaign->redacted && effect_find(campaign, who, now->text) &&
                       !rules_condition(campaign->rules, now->text);
        if (!is_buff && !text_same(now->text, portrait->state.text))
            text_append_item(text, "; ", "%s", now->text);
    }
    return document_sentence(text->len ? text->str : "nothing to tell");
}

static void write_character(Document *document, const Campaign *campaign, const Character *who)
{
    g_autoptr(Portrait) portrait = portrait_new(campaign, who);
    document_start_strong(document, BLOCK_ITEM, who->name);
    document_add(document, "%s: %s", who->npc ? " (NPC)" : "", describe(campaign, who, portrait));
    if (campaign->redacted)
        return;
    EACH_ITEM (const Trait, trait, portrait->traits)
        if (trait->lasting)
            document_start(document, BLOCK_SUBITEM, trait->line.text);
    if (who->notes)
        document_start(document, BLOCK_SUBITEM, text_format("Notes: %s", who->notes));
}

static void write_standing(Document *document, const Campaign *campaign)
{
    Seconds now = campaign->clock->elapsed;
    document_start(document, BLOCK_HEADING, "Where they stand");
    document_start(document, BLOCK_PARAGRAPH,
                   text_format("As of %s, %s:", clock_date(campaign, now), clock_time(now)));
    EACH_CHARACTER (who, campaign)
        write_character(document, campaign, who);
}

char *recap_write(const Campaign *campaign, int session, const GPtrArray *entries,
                  DocumentFormat format)
{
    const char *title = campaign->settings->title;
    Document *document = document_new(format, title ? text_format("%s: session %d", title, session)
                                                    : text_format("Session %d", session));
    if (!campaign->redacted)
        document_start(document, BLOCK_PARAGRAPH, "For the GM only: this holds secrets.");
    write_scenes(document, campaign, entries);
    if (campaign->characters->len > 0)
        write_standing(document, campaign);
    return document_finish(document);
}
