#include "engine/report/chart.h"

#include "engine/model/character.h"
#include "engine/model/clock.h"
#include "engine/model/effect.h"
#include "engine/model/plans.h"
#include "engine/report/portrait.h"

void measure_add(GArray *measures, const char *name, int value)
{
    ARRAY_ADD(measures, Measure, text_intern(name), value);
}

GArray *measures_of(const Campaign *campaign, const Character *who)
{
    GArray *measures = g_array_sized_new(FALSE, FALSE, sizeof(Measure), 4);
    if (who && !who->foe)
        campaign->system->measure(campaign, who, measures);
    return measures;
}

int measure_value(const GArray *measures, const char *name)
{
    EACH_ITEM (const Measure, measure, measures)
        if (g_str_equal(measure->name, name))
            return measure->value;
    return NONE;
}

/* A measure that differs. One that is not there on one side is NONE on that side. */
typedef struct Shift {
    const char *name;
    int from, to;
} Shift;

static GArray *shifts_between(const GArray *olds, const GArray *news)
{
    GArray *shifts = g_array_new(FALSE, FALSE, sizeof(Shift));
    EACH_ITEM (const Measure, now, news)
        if (measure_value(olds, now->name) != now->value)
            ARRAY_ADD(shifts, Shift, now->name, measure_value(olds, now->name), now->value);
    EACH_ITEM (const Measure, old, olds)
        if (measure_value(news, old->name) == NONE)
            ARRAY_ADD(shifts, Shift, old->name, old->value, NONE);
    return shifts;
}

Chart chart_start(void)
{
    return (Chart){g_array_new(FALSE, FALSE, sizeof(Point)),
                   g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref)};
}

void chart_clear(Chart *chart)
{
    g_array_unref(chart->points);
    g_hash_table_unref(chart->latest);
}

void chart_sample(Chart *chart, const Campaign *before, const Campaign *campaign,
                  const Character *who)
{
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    Id id = who->record.id;
    GArray *latest = g_hash_table_lookup(chart->latest, who);
    g_autoptr(GArray) olds =
        latest ? g_array_ref(latest) : measures_of(before, campaign_character(before, id));
    GArray *news = measures_of(campaign, who);
    g_hash_table_insert(chart->latest, (Character *)who, news);

    g_autoptr(GArray) shifts = shifts_between(olds, news);
    EACH_ITEM (const Shift, shift, shifts)
        ARRAY_ADD(chart->points, Point, campaign->clock->elapsed, id, shift->name,
                  shift->to == NONE ? 0 : shift->to);
}

static void append_shifts(GString *text, const GArray *olds, const GArray *news)
{
    g_autoptr(GArray) shifts = shifts_between(olds, news);
    EACH_ITEM (const Shift, shift, shifts) {
        if (shift->from == NONE)
            text_append_item(text, "; ", "%s %s, new", shift->name, text_number(shift->to));
        else if (shift->to == NONE)
            text_append_item(text, "; ", "%s %s → gone", shift->name, text_number(shift->from));
        else
            text_append_item(text, "; ", "%s %s → %s", shift->name, text_number(shift->from),
                             text_number(shift->to));
    }
}

/* Appends those of `these` that are not among `those`. */
static void append_conditions(GString *text, const Rules *rules, const char *lead,
                              const GPtrArray *these, const GPtrArray *those)
{
    EACH_POINTER (const char, name, these) {
        const char *words = json_text(rules_condition(rules, name), "words");
        if (!texts_have(those, name))
            text_append_item(text, "; ", "%s %s", lead, words ? words : name);
    }
}

/* Conditions other than effects: those are told by name, as "bless ends". */
static GPtrArray *own_conditions(const Campaign *campaign, const Character *who)
{
    GPtrArray *conditions = character_conditions(campaign, who);
    for (guint i = conditions->len; i-- > 0;)
        if (effect_find(campaign, who, conditions->pdata[i]) &&
            !rules_condition(campaign->rules, conditions->pdata[i]))
            g_ptr_array_remove_index(conditions, i);
    return conditions;
}

/* Appends the effects of one copy of her that are no conditions, and that the other copy lacks. */
static void append_effects(GString *text, const char *verb, const Campaign *campaign,
                           const Character *having, const Character *lacking)
{
    EACH_RECORD (Effect, effect, campaign, having, &effect_type)
        if (!rules_condition(campaign->rules, effect->name) &&
            !effect_find(campaign, lacking, effect->name))
            text_append_item(text, "; ", "%s %s", effect->name, verb);
}

static void append_state(GString *text, const Campaign *before, const Character *old,
                         const Campaign *after, const Character *who)
{
    g_autoptr(Portrait) then = portrait_new(before, old);
    g_autoptr(Portrait) now = portrait_new(after, who);
    if (then->state.text && now->state.text && !g_str_equal(then->state.text, now->state.text))
        text_append_item(text, "; ", "%s → %s", then->state.text, now->state.text);
}

/* NULL if nothing has changed. */
static char *describe_difference(const Campaign *before, const Character *old,
                                 const Campaign *after, const Character *who)
{
    g_autoptr(GArray) old_measures = measures_of(before, old);
    g_autoptr(GArray) measures = measures_of(after, who);
    g_autoptr(GPtrArray) old_conditions = own_conditions(before, old);
    g_autoptr(GPtrArray) conditions = own_conditions(after, who);

    GString *text = g_string_new(NULL);
    append_shifts(text, old_measures, measures);
    gsize shifts_end = text->len;
    append_conditions(text, after->rules, "now", conditions, old_conditions);
    if (!who->dead)
        append_conditions(text, after->rules, "no longer", old_conditions, conditions);
    if (text->len == shifts_end)
        append_state(text, before, old, after, who);
    append_effects(text, "has begun", after, who, old);
    if (!who->dead)
        append_effects(text, "has ended", before, old, who);
    return g_string_free(text, text->len == 0);
}

static void add_reminders(GArray *events, const Campaign *before, const Campaign *after)
{
    EACH_RECORD (Reminder, reminder, before, NULL, &reminder_type) {
        const Timer *timer = campaign_attached(&reminder->record, &timer_record_type);
        if (timer && timer->due <= after->clock->elapsed)
            ARRAY_ADD(events, Event, EVENT_REMINDER, timer->due,
                      .text = g_strdup_printf("Reminder, %s: %s", clock_date(after, timer->due),
                                              reminder->text));
    }
}

GArray *chart_summary(const Campaign *before, const Campaign *after)
{
    GArray *events = events_new();
    EACH_CHARACTER (who, after) {
        const Character *old = campaign_character(before, who->record.id);
        Event event = {.at = after->clock->elapsed, .who = who->record.id, .name = who->name};
        event.text = old ? describe_difference(before, old, after, who) : NULL;
        if (event.text)
            g_array_append_val(events, event);
    }
    add_reminders(events, before, after);
    return events;
}
