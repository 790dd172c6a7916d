/* Giving a sheet its values. */
#include "exchange/reading/reading.h"

static Pair *find_pair(const ImportSheet *sheet, const char *name)
{
    EACH_ITEM (Pair, pair, sheet->pairs)
        if (strcmp(pair->field->name, name) == 0)
            return pair;
    return NULL;
}

const char *sheet_text(const ImportSheet *sheet, const char *name)
{
    const Pair *pair = find_pair(sheet, name);
    return pair ? pair->text : NULL;
}

void sheet_set(ImportSheet *sheet, const char *name, const char *text)
{
    const Field *field = reading_field(sheet->reading, name);
    if (!field || sheet->reading->error)
        return;
    g_autofree char *safe = text_make_safe(text);
    g_autoptr(GError) fault = NULL;
    Value value = {0};
    if (!field_parse(field, safe, &value, &fault)) {
        sheet_refuse(sheet, "%s", fault->message);
        return;
    }
    Pair pair = {field, reading_keep(sheet->reading, field_format(field, value))};
    Pair *earlier = find_pair(sheet, name);
    if (earlier)
        *earlier = pair;
    else
        g_array_append_val(sheet->pairs, pair);
}

void sheet_set_number(ImportSheet *sheet, const char *name, int number)
{
    sheet_set(sheet, name, number == NONE ? "none" : text_format("%d", number));
}

void sheet_set_total(ImportSheet *sheet, const char *name, double total)
{
    const Field *field = reading_field(sheet->reading, name);
    if (!field)
        return;
    if (isnan(total))
        sheet_note(sheet, "%s cannot be worked out, and is left unset", name);
    else if (total < field_min(field) || total > field_max(field))
        sheet_note(sheet, "%s cannot be %g, and is left unset", name, total);
    else
        sheet_set_number(sheet, name, (int)floor(total));
}

/* Not the start of dice or of a sum, such as "5 + twice your level". */
static bool take_plain_number(const char **cursor, int *number)
{
    return label_take_number(cursor, number) && !label_is_dice(*cursor) &&
           !g_str_has_prefix(*cursor, " + ");
}

void sheet_set_leading(ImportSheet *sheet, const char *name, const char *text)
{
    int number = 0;
    if (!text || !*text || !reading_field(sheet->reading, name))
        return;
    const char *rest = text;
    if (!take_plain_number(&rest, &number)) {
        g_autofree char *line = g_strndup(text, strcspn(text, "\n"));
        sheet_note(sheet, "%s \"%s\" is no plain number, and is left unset", name,
                   text_excerpt(line));
        return;
    }
    int most = number;
    text_take_spaces(&rest);
    if (g_str_equal(name, "hp") && text_take(&rest, "/")) {
        text_take_spaces(&rest);
        label_take_number(&rest, &most);
    }
    sheet_set_total(sheet, name, MAX(number, most));
}

void sheet_set_armor(ImportSheet *sheet, const char *text)
{
    int number = 0;
    if (!text)
        return;
    label_take(&text, "AC");
    if (take_plain_number(&text, &number) && number >= 0 && number <= SCORE_MAX)
        sheet->ac = number;
}

void sheet_set_rating(ImportSheet *sheet, const char *text)
{
    /* Foundry and spreadsheets hold a fraction as a decimal. */
    static const char *const fractions[][2] = {
        {"½", "1/2"},    {"⅓", "1/3"},    {"¼", "1/4"},    {"⅙", "1/6"},
        {"⅛", "1/8"},    {"0.5", "1/2"},  {"0.3", "1/3"},  {"0.2", "1/4"},
        {"0.16", "1/6"}, {"0.17", "1/6"}, {"0.12", "1/8"}, {"0.13", "1/8"},
    };
    if (!text)
        return;
    size_t length = strspn(text, DIGITS);
    if (text[0] == '1' && text[1] == '/' && text[2] && strchr("23468", text[2]))
        length = strlen("1/2");
    const char *rating = length > 0 && length <= 3 ? text_format("%.*s", (int)length, text) : NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(fractions); i++)
        if (g_str_has_prefix(text, fractions[i][0]))
            rating = fractions[i][1];
    if (!rating)
        return;
    sheet->cr = reading_keep(sheet->reading, rating);
    sheet->is_monster = true;
}

double sheet_json_number(const ImportSheet *sheet, const char *name, const cJSON *item,
                         double fallback)
{
    g_autofree char *text = cJSON_IsString(item) ? g_strstrip(g_strdup(item->valuestring)) : NULL;
    if (!item || cJSON_IsNull(item) || (text && !*text))
        return fallback;
    int64_t number = 0;
    if ((text ? text_to_number(text, &number) : json_whole(item, &number)) &&
        ABS(number) <= SCORE_MAX)
        return (double)number;
    g_autofree char *written = json_write(item);
    sheet_refuse(sheet, "%s is %s; it must be a whole number within ±%d", name,
                 text_excerpt(written), SCORE_MAX);
    return fallback;
}
