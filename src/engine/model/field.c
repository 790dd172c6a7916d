#include "engine/model/field.h"

#include "base/calendar.h"
#include "engine/model/veil.h"

#include <string.h>

/* No clock and no timer can pass this. */
#define SECONDS_MAX (20000 * YEAR)

const Field *field_find(const Field *fields, const char *name)
{
    EACH_FIELD (field, fields)
        if (g_ascii_strcasecmp(field->name, name) == 0)
            return field;
    return NULL;
}

Value field_initial(const Field *field)
{
    return (Value){field->derive ? NONE : field->initial, field->initial_text};
}

int field_min(const Field *field)
{
    return field->min || field->max ? field->min : -SCORE_MAX;
}

int field_max(const Field *field)
{
    return field->min || field->max ? field->max : SCORE_MAX;
}

/* The word for a number that is absent, or NULL if it may not be. */
static const char *word_for_none(const Field *field)
{
    if (field->derive)
        return "auto";
    return field->or_none ? "none" : NULL;
}

static bool are_dice_within(const Field *field, const char *text)
{
    g_autoptr(Dice) dice = dice_parse(text, NULL);
    return dice && dice_term_count(dice) > 0 && dice_highest(dice) >= field_min(field) &&
           dice_lowest(dice) >= -field_max(field) && dice_highest(dice) <= field_max(field);
}

static bool parse_number(const Field *field, const char *text, Value *value, GError **error)
{
    const char *none = word_for_none(field);
    if (none && text_same(text, none)) {
        value->number = NONE;
        return true;
    }
    if (text_to_number(text, &value->number) && value->number >= field_min(field) &&
        value->number <= field_max(field))
        return true;
    if (field->or_dice && are_dice_within(field, text)) {
        value->text = text_scratch(text);
        return true;
    }
    return error_input(error, "%s must be a whole number%s from %d to %d%s, not \"%s\"",
                       field->name, field->or_dice ? " or dice" : "", field_min(field),
                       field_max(field), text_if(", or %s", none), text_excerpt(text));
}

static bool parse_yes_no(const Field *field, const char *text, Value *value, GError **error)
{
    value->number = text_same(text, "yes");
    return value->number || text_same(text, "no") ||
           error_input(error, "%s must be yes or no, not \"%s\"", field->name, text_excerpt(text));
}

static bool spells_choice(const Field *field, int choice, const char *text)
{
    if (text_same(text, field->choices[choice]))
        return true;
    if (!field->spellings)
        return false;
    g_auto(GStrv) spellings = g_strsplit(field->spellings[choice], "|", 0);
    return g_strv_contains((const char *const *)spellings, text_lower(text));
}

static bool parse_choice(const Field *field, const char *text, Value *value, GError **error)
{
    for (int i = 0; field->choices[i]; i++) {
        if (spells_choice(field, i, text)) {
            value->number = i;
            return true;
        }
    }
    g_autoptr(GPtrArray) choices = g_ptr_array_new();
    texts_add_all(choices, field->choices);
    return error_input(error, "%s cannot be \"%s\"%s", field->name, text_excerpt(text),
                       text_hint(text, choices));
}

static bool check_text(const Field *field, const char *text, GError **error)
{
    if (!text || !*text)
        return !field->required || error_input(error, "%s cannot be empty", field->name);
    if (!text_is_safe(text))
        return error_input(error, "%s holds a control character; type it again as plain text",
                           field->name);
    if (field->max && g_utf8_strlen(text, -1) > field->max)
        return error_input(error, "%s is over the limit of %d letters", field->name, field->max);
    if (!field->document && strlen(text) > TEXT_BYTES_MAX)
        return error_input(error, "%s is over the limit of 16 KiB", field->name);
    return true;
}

/* A text of only spaces, of any kind, is empty: as a name, it could never be typed again. */
static bool parse_text(const Field *field, const char *text, Value *value, GError **error)
{
    bool blank = !field->document && text_is_safe(text) && !*name_key(text);
    g_autofree char *trimmed = g_strstrip(g_strdup(blank ? "" : text));
    if (!check_text(field, trimmed, error))
        return false;
    value->text = *trimmed ? text_scratch(trimmed) : NULL;
    return true;
}

bool field_parse(const Field *field, const char *text, Value *value, GError **error)
{
    *value = (Value){0};
    switch (field->type) {
    case FIELD_NUMBER:
        return parse_number(field, text, value, error);
    case FIELD_YES_NO:
        return parse_yes_no(field, text, value, error);
    case FIELD_CHOICE:
        return parse_choice(field, text, value, error);
    case FIELD_CLOCK:
        return calendar_parse_time(text, &value->number, error);
    default:
        return parse_text(field, text, value, error);
    }
}

const char *field_format(const Field *field, Value value)
{
    switch (field->type) {
    case FIELD_NUMBER:
        return value.number == NONE ? word_for_none(field) : text_format("%d", (int)value.number);
    case FIELD_YES_NO:
        return value.number ? "yes" : "no";
    case FIELD_CHOICE:
        return field->choices[value.number];
    case FIELD_CLOCK:
        return calendar_time(value.number);
    default:
        return value.text ? value.text : "";
    }
}

static bool allows_number(const Field *field, int64_t number)
{
    switch (field->type) {
    case FIELD_NUMBER:
        if (number == NONE)
            return word_for_none(field) != NULL;
        return number >= field_min(field) && number <= field_max(field);
    case FIELD_YES_NO:
        return number == 0 || number == 1;
    case FIELD_CHOICE:
        return number >= 0 && number < g_strv_length((char **)field->choices);
    case FIELD_CLOCK:
        return number >= 0 && number < DAY && number % MINUTE == 0;
    case FIELD_SECONDS:
        return number >= 0 && number <= SECONDS_MAX;
    default:
        return number >= (field->required ? 1 : 0);
    }
}

bool field_check(const Field *field, Value value, GError **error)
{
    if (field->type == FIELD_TEXT)
        return check_text(field, value.text, error);
    if (allows_number(field, value.number))
        return true;
    if (field->type == FIELD_NUMBER)
        return error_input(error, "%s is limited to between %d and %d", field->name,
                           field_min(field), field_max(field));
    return error_input(error, "%s cannot be %" G_GINT64_FORMAT, field->name, value.number);
}

static void suggest_characters(const Field *field, const Campaign *campaign, GPtrArray *texts)
{
    if (field->type == FIELD_WHO)
        texts_add(texts, "party");
    if (field->type == FIELD_WHO && field->foes && campaign->foes->len)
        texts_add(texts, "foes");
    EACH_FIGHTER (who, campaign)
        if ((!who->dead || field->dead_too) && (!who->foe || field->foes))
            texts_add(texts, who->name);
}

void field_suggest(const Field *field, const Campaign *campaign, const Character *who,
                   GPtrArray *texts)
{
    if (field->type == FIELD_CHOICE)
        texts_add_all(texts, field->choices);
    else if (field->type == FIELD_YES_NO)
        texts_add_all(texts, TEXTS("yes", "no"));
    else if (field->type == FIELD_WORD || field->type == FIELD_SWITCH)
        texts_add(texts, field->name);
    else if (field->table)
        table_names(campaign, field->table, texts);
    else if (field->suggest)
        field->suggest(campaign, who, texts);
    else if (field->type == FIELD_WHO || field->type == FIELD_CHARACTER)
        suggest_characters(field, campaign, texts);
}
