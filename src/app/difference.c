/* What an amendment has come to, in words. */
#include "app/private.h"
#include "engine/model/clock.h"

static void add(GArray *events, const Campaign *campaign, const Character *who, const char *text)
{
    Event event = {
        .at = campaign->clock->elapsed,
        .who = who ? who->record.id : 0,
        .name = who ? text_intern(who->name) : NULL,
        .text = (char *)text,
    };
    events_add(events, &event);
}

static void append_fields(GString *text, const Record *old, const Record *record)
{
    EACH_FIELD (field, record->type->fields) {
        const char *was = field->key ? field_format(field, record_get(old, field)) : "";
        const char *is = field->key ? field_format(field, record_get(record, field)) : "";
        if (!g_str_equal(was, is))
            text_append_item(text, "; ", "%s %s → %s", field->name,
                             *was ? text_excerpt(was) : "nothing",
                             *is ? text_excerpt(is) : "nothing");
    }
}

static const Character *same_in(const Campaign *campaign, const Character *who)
{
    const Character *same = campaign_character(campaign, who->record.id);
    return same ? same : party_named(campaign, who->name);
}

static void tell_character(GArray *events, const Campaign *before, const Campaign *after,
                           const Character *who)
{
    const Character *old = same_in(before, who);
    g_autoptr(GString) text = g_string_new(old ? "" : "is new");
    if (old && !g_str_equal(old->name, who->name))
        text_append_item(text, "; ", "was called %s", old->name);
    if (old) {
        append_fields(text, old->sheet, who->sheet);
        append_fields(text, &old->record, &who->record);
    }
    if (text->len)
        add(events, after, who, text->str);
}

void difference_tell(GArray *events, const Campaign *before, const Campaign *after)
{
    if (!g_str_equal(clock_now(before), clock_now(after)))
        add(events, after, NULL,
            text_format("The clock: %s → %s", clock_now(before), clock_now(after)));

    g_autoptr(GString) settings = g_string_new(NULL);
    append_fields(settings, &before->settings->record, &after->settings->record);
    if (after->options)
        append_fields(settings, before->options, after->options);
    if (before->rules != after->rules)
        text_append_item(settings, "; ", "other house rules");
    if (settings->len)
        add(events, after, NULL, text_format("The settings: %s", settings->str));

    EACH_FIGHTER (who, after)
        tell_character(events, before, after, who);
    EACH_FIGHTER (old, before)
        if (!same_in(after, old))
            add(events, after, old, "is no longer there");
}
