/* What befell each character in one beat of a scene, in a sentence or two. */
#include "exchange/story/document.h"
#include "exchange/story/scenes.h"

enum { FACTS_MAX = 2 };

/* One character's share of a beat. */
typedef struct Fate {
    const char *name;
    GArray *happenings; /* of Happening */
    GPtrArray *clauses; /* what follows her name, sentence by sentence */
    bool shareable;     /* they are one sentence, which can be said of several */
} Fate;

static const Event *event_at(const Fate *fate, guint index)
{
    return g_array_index(fate->happenings, Happening, index).event;
}

static Fate *fate_of(GArray *fates, const Event *event)
{
    EACH_ITEM (Fate, fate, fates)
        if (event_at(fate, 0)->who == event->who)
            return fate;
    ARRAY_ADD(fates, Fate, event->name, scratch_array(sizeof(Happening)),
              .clauses = scratch_pointers());
    return &g_array_index(fates, Fate, fates->len - 1);
}

static bool is_passing_trouble(const Event *event)
{
    return event->kind == EVENT_SETBACK || event->kind == EVENT_HARM;
}

/* The command that took her furthest: of those with her heaviest passing trouble, the last. */
static const Entry *worst_entry(const Fate *fate)
{
    const Happening *worst = NULL;
    EACH_ITEM (const Happening, each, fate->happenings)
        if (is_passing_trouble(each->event) &&
            (!worst || event_weight(each->event) >= event_weight(worst->event)))
            worst = each;
    return worst ? worst->entry : NULL;
}

/* How many events of that kind follow one, and are about the same thing unless `any_source`. */
static int count_later(const Fate *fate, guint index, EventKind kind, bool any_source)
{
    int count = 0;
    for (guint i = index + 1; i < fate->happenings->len; i++)
        count += event_at(fate, i)->kind == kind &&
                 (any_source || event_at(fate, i)->source == event_at(fate, index)->source);
    return count;
}

/* Getting over a fright is no news, but how a collapse or a long rest ends is. */
static bool relief_is_news(const Scene *scene, const Fate *fate, guint index)
{
    bool collapsed = index > 0 && event_at(fate, index - 1)->kind == EVENT_COLLAPSE;
    return collapsed ||
           (scene->kind == SCENE_DOWNTIME && count_later(fate, index, EVENT_RELIEF, true) == 0);
}

static bool is_worth_telling(const Scene *scene, const Fate *fate, guint index, const Entry *worst)
{
    switch (event_at(fate, index)->kind) {
    case EVENT_SETBACK:
    case EVENT_HARM:
        return g_array_index(fate->happenings, Happening, index).entry == worst &&
               (scene->kind != SCENE_DOWNTIME ||
                count_later(fate, index, event_at(fate, index)->kind, false) == 0);
    case EVENT_TREATMENT:
        return count_later(fate, index, EVENT_TREATMENT, false) == 0 &&
               count_later(fate, index, EVENT_CURE, false) == 0;
    case EVENT_RELIEF:
        return relief_is_news(scene, fate, index);
    case EVENT_FACT:
        return count_later(fate, index, EVENT_FACT, true) < FACTS_MAX;
    default:
        return true;
    }
}

/* A sentence builds up to one such event at most, whose words may end in a name of their own. */
static bool is_climax(const Event *event)
{
    return event->kind == EVENT_COLLAPSE || event->kind == EVENT_AFFLICTION;
}

/* A death has a sentence to itself, and what only the GM was told shares none with the rest. */
static bool shares_sentence(const Event *earlier, const Event *event)
{
    if (!earlier->told || !event->told)
        return !earlier->told && !event->told;
    return !is_climax(earlier) && event->kind != EVENT_DEATH;
}

/* " is terrified and faints", or for the GM ": dread 0 → 2; dies". */
static void end_sentence(Fate *fate, GPtrArray *phrases, bool told)
{
    texts_add(fate->clauses, told ? text_format(" %s", texts_and(phrases))
                                  : text_format(": %s", texts_join(phrases, "; ")));
    fate->shareable = told && fate->clauses->len == 1;
    g_ptr_array_set_size(phrases, 0);
}

static void choose_clauses(const Scene *scene, Fate *fate)
{
    const Entry *worst = worst_entry(fate);
    const Event *last = NULL;
    g_autoptr(GPtrArray) said = g_ptr_array_new();
    g_autoptr(GPtrArray) phrases = g_ptr_array_new();
    for (guint i = 0; i < fate->happenings->len; i++) {
        const Event *event = event_at(fate, i);
        const char *words = event->told ? event->told : event->text;
        if (texts_have(said, words) || !is_worth_telling(scene, fate, i, worst))
            continue;
        if (last && !shares_sentence(last, event))
            end_sentence(fate, phrases, last->told);
        texts_add(said, words);
        texts_add(phrases, words);
        last = event;
    }
    if (last)
        end_sentence(fate, phrases, last->told);
}

/* ", along with Bram and Zoë", for the later ones whose whole fate is the same, and so is told. */
static const char *take_alike(GArray *fates, guint index)
{
    const Fate *first = &g_array_index(fates, Fate, index);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = index + 1; i < fates->len && first->shareable; i++) {
        Fate *other = &g_array_index(fates, Fate, i);
        if (other->clauses->len == 1 &&
            g_str_equal(other->clauses->pdata[0], first->clauses->pdata[0])) {
            texts_add(names, other->name);
            g_ptr_array_set_size(other->clauses, 0);
        }
    }
    return names->len ? text_format(", along with %s", texts_and(names)) : "";
}

const char *fates_tell(const Scene *scene, const Beat *beat)
{
    GArray *fates = scratch_array(sizeof(Fate));
    GString *text = g_string_new(NULL);
    EACH_ITEM (const Happening, happening, beat->happenings)
        g_array_append_vals(fate_of(fates, happening->event)->happenings, happening, 1);
    EACH_ITEM (Fate, fate, fates)
        choose_clauses(scene, fate);
    for (guint i = 0; i < fates->len; i++) {
        const Fate *fate = &g_array_index(fates, Fate, i);
        const char *alike = fate->clauses->len ? take_alike(fates, i) : "";
        EACH_POINTER (const char, clause, fate->clauses)
            text_append_item(text, " ", "%s",
                             document_full_stop(text_format("%s%s%s", fate->name, clause, alike)));
    }
    return text_scratch_string(text);
}
