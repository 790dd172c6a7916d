#include "exchange/party_csv.h"

#include "engine/command/command.h"
#include "engine/model/character.h"
#include "exchange/tables/cells.h"

static void append_text(GString *csv, const char *text)
{
    const char *quote = says(text, "[\",;]| $") ? "\"" : "";
    g_string_append_printf(csv, "%s%s%s%s", quote, cell_needs_guard(text) ? "'" : "",
                           phrase_replace(text, "\"", "\"\""), quote);
}

/* What is stored, so that a number left to the rules stays so. */
static void append_value(GString *csv, const Character *who, const Field *field)
{
    const char *text = field_format(field, character_stored(who, field));
    if (field->type == FIELD_NUMBER)
        g_string_append(csv, text);
    else
        append_text(csv, text);
}

char *party_csv_write(const Campaign *campaign)
{
    g_autoptr(GPtrArray) fields = character_fields(campaign->system);
    GString *csv = g_string_new("name");
    EACH_POINTER (const Field, field, fields)
        g_string_append_printf(csv, ",%s", field->name);
    g_string_append_c(csv, '\n');
    EACH_CHARACTER (who, campaign) {
        append_text(csv, who->name);
        EACH_POINTER (const Field, field, fields)
            append_value(g_string_append_c(csv, ','), who, field);
        g_string_append_c(csv, '\n');
    }
    return g_string_free(csv, false);
}
