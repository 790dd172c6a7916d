#include "exchange/story/scenes.h"

#define SCENE_GAP HOUR
#define DOWNTIME_MIN (2 * DAY)

/* A horror that strikes again in a scene, such as a gaze, is told once. */
static void start_beat(Scene *scene, const Event *lead)
{
    for (scene->beat = 0; scene->beat < scene->beats->len; scene->beat++) {
        const Event *earlier = g_array_index(scene->beats, Beat, scene->beat).lead;
        if (lead && earlier && earlier->kind == EVENT_CAUSE && lead->kind == EVENT_CAUSE &&
            g_strcmp0(earlier->text, lead->text) == 0 && g_strcmp0(earlier->told, lead->told) == 0)
            return;
    }
    ARRAY_ADD(scene->beats, Beat, lead, .happenings = scratch_array(sizeof(Happening)));
}

static Scene *start_scene(GArray *scenes, SceneKind kind, Seconds at)
{
    Scene scene = {kind, at, at, .beats = scratch_array(sizeof(Beat))};
    start_beat(&scene, NULL);
    g_array_append_val(scenes, scene);
    return &g_array_index(scenes, Scene, scenes->len - 1);
}

static bool leads(const Event *event)
{
    return event->kind == EVENT_CAUSE || event_tone(event) == TONE_NOTE;
}

static bool is_trouble(const Event *event)
{
    return event_tone(event) == TONE_WARN || event_tone(event) == TONE_BAD;
}

/* Of what the players are not told, only trouble and its treatment are worth the GM's reading
 * again. */
static bool is_story(const Event *event)
{
    if (!event->who || event->kind == EVENT_EFFECT || event->kind == EVENT_ASIDE)
        return leads(event);
    return event->told || (event->text && (is_trouble(event) || event->kind == EVENT_TREATMENT ||
                                           event->kind == EVENT_CURE));
}

static bool has_trouble(const Scene *scene)
{
    const Beat *beat = &g_array_index(scene->beats, Beat, scene->beat);
    EACH_ITEM (const Happening, happening, beat->happenings)
        if (is_trouble(happening->event))
            return true;
    return false;
}

/* Arranging care between two stretches of downtime is part of it. */
static bool goes_on(const Scene *scene, SceneKind kind, const Event *event)
{
    if (scene->kind == SCENE_DOWNTIME && kind == SCENE_PLAIN)
        return !leads(event) && !is_trouble(event) && event->at - scene->end < DOWNTIME_MIN;
    if (scene->kind != kind || scene->closed)
        return false;
    return kind != SCENE_PLAIN || (event->at - scene->end < SCENE_GAP &&
                                   !(event->kind == EVENT_CAUSE && has_trouble(scene)));
}

/* Trouble from another command than the named horror's, or in a calm beat, has a cause of its own,
 * though these readers know of none. */
static bool is_nameless_horror(const Scene *scene, Happening happening)
{
    const Beat *beat = &g_array_index(scene->beats, Beat, scene->beat);
    const GArray *earlier = beat->happenings;
    if (!is_trouble(happening.event))
        return false;
    if (beat->lead && beat->lead->kind == EVENT_CAUSE)
        return beat->entry != happening.entry;
    return earlier->len && !has_trouble(scene) && scene->kind != SCENE_DOWNTIME &&
           g_array_index(earlier, Happening, earlier->len - 1).entry != happening.entry;
}

/* After a named horror, all the nameless trouble of a scene is told together. */
static void start_nameless_beat(Scene *scene)
{
    guint last = scene->beats->len - 1;
    if (scene->beat != last && !g_array_index(scene->beats, Beat, last).lead)
        scene->beat = last;
    else
        start_beat(scene, NULL);
}

static void add_event(GArray *scenes, SceneKind kind, Happening happening)
{
    const Event *event = happening.event;
    Scene *scene = scenes->len ? &g_array_index(scenes, Scene, scenes->len - 1) : NULL;
    if (scene && goes_on(scene, kind, event))
        scene->closed = event->kind == EVENT_FIGHT;
    else
        scene = start_scene(scenes, kind, kind == SCENE_DOWNTIME ? happening.entry->at : event->at);
    scene->end = event->at;
    scene->rounds = MAX(scene->rounds, event->round);
    if (!is_story(event))
        return;
    if (leads(event))
        start_beat(scene, event);
    else if (is_nameless_horror(scene, happening))
        start_nameless_beat(scene);
    Beat *beat = &g_array_index(scene->beats, Beat, scene->beat);
    if (leads(event))
        beat->entry = happening.entry;
    else
        g_array_append_val(beat->happenings, happening);
}

static SceneKind kind_of(const Entry *entry, const Event *event)
{
    const Event *last = &g_array_index(entry->events, Event, entry->events->len - 1);
    if (event->round)
        return SCENE_FIGHT;
    return last->at - entry->at >= DOWNTIME_MIN ? SCENE_DOWNTIME : SCENE_PLAIN;
}

GArray *scenes_of(const GPtrArray *entries)
{
    GArray *scenes = scratch_array(sizeof(Scene));
    EACH_POINTER (const Entry, entry, entries) {
        EACH_ITEM (const Event, event, entry->events) {
            SceneKind kind = kind_of(entry, event);
            if (kind != SCENE_PLAIN || is_story(event))
                add_event(scenes, kind, (Happening){event, entry});
        }
    }
    return scenes;
}
