#include "exchange/actors/foundry.h"

#include "exchange/actors/actors.h"

typedef struct Game {
    const char *game;
    const char *format;
    void (*read)(Actor *actor);
} Game;

static const Game games[] = {
    {"pf1", "a Foundry VTT actor for Pathfinder 1e", foundry_read_pf1},
    {"coc7", "a Foundry VTT actor for Call of Cthulhu", foundry_read_coc7},
    {"dnd5e", "a Foundry VTT actor for D&D 5e", foundry_read_dnd5e},
};

const cJSON *foundry_stats(const cJSON *document)
{
    const cJSON *stats = json_member(document, "system");
    return cJSON_IsObject(stats) ? stats : json_member(document, "data");
}

bool foundry_is(const cJSON *item, const char *type)
{
    return text_same(json_text(item, "type"), type);
}

const char *foundry_text(const cJSON *object, const char *path)
{
    const char *text = cJSON_GetStringValue(json_path(object, path));
    return text ? text : "";
}

double foundry_number(const Actor *actor, const char *path, double fallback)
{
    return sheet_json_number(actor->sheet, path, json_path(actor->stats, path), fallback);
}

void foundry_gather(const cJSON *item, GString *words)
{
    if (cJSON_IsString(item))
        g_string_append_printf(words, "%s, ", item->valuestring);
    EACH_JSON (part, item)
        foundry_gather(part, words);
}

double foundry_formula(const Actor *actor, const cJSON *source, const cJSON *formula)
{
    if (cJSON_IsNumber(formula))
        return formula->valuedouble;
    if (!cJSON_IsString(formula))
        return cJSON_IsTrue(formula);
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    double value =
        formula_value(formula->valuestring, actor->look_up, &(Scope){actor->totals, source});
    const char *name = foundry_text(source, json_text(source, "name") ? "name" : "label");
    if (isnan(value))
        sheet_note(actor->sheet, "the formula \"%s\"%s needs what the file does not hold",
                   text_excerpt(formula->valuestring), text_if(" of %s", text_excerpt(name)));
    return value;
}

Ability foundry_take_ability(const char **path)
{
    Ability ability = STR;
    while (ability < ABILITY_COUNT &&
           !text_take(path, text_format("abilities.%s", ability_names[ability])))
        ability++;
    return ability;
}

void foundry_set_rating(const Actor *actor, double rating)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    if (actor->sheet->is_monster && !isnan(rating))
        sheet_set_rating(actor->sheet, g_ascii_formatd(digits, sizeof digits, "%g", rating));
}

static bool has_pathfinder_class(const cJSON *root)
{
    EACH_JSON (item, json_member(root, "items"))
        if (foundry_is(item, "class") && json_member(foundry_stats(item), "savingThrows"))
            return true;
    return false;
}

/* The game system that an export names, or else the one whose shape it has; or "". A pack's file
 * names none, and lacks whatever has its usual value. */
static const char *game_of(const cJSON *root)
{
    const cJSON *stats = foundry_stats(root);
    if (*foundry_text(root, "_stats.systemId"))
        return foundry_text(root, "_stats.systemId");
    if (*foundry_text(root, "flags.exportSource.system"))
        return foundry_text(root, "flags.exportSource.system");
    if (json_path(stats, "attributes.savingThrows") || has_pathfinder_class(root))
        return "pf1";
    if (json_path(stats, "characteristics.pow") && json_member(stats, "attribs"))
        return "coc7";
    return json_path(stats, "abilities.wis.proficient") ? "dnd5e" : "";
}

bool foundry_read(Reading *reading, const cJSON *root)
{
    if (cJSON_IsObject(json_member(root, "actor")))
        root = json_member(root, "actor");
    const cJSON *stats = foundry_stats(root);
    bool has_scores = json_member(stats, "abilities") || json_member(stats, "characteristics");
    const char *name = game_of(root);
    const Game *game = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++)
        game = text_same(name, games[i].game) ? &games[i] : game;
    if (!game && cJSON_IsObject(stats) && (*name || has_scores))
        return !reading_format(reading, "a Foundry VTT file of another game", "another");
    if (!game || !has_scores)
        return false;
    reading_format(reading, game->format, game->game);
    ImportSheet *sheet = reading_sheet(reading, json_text(root, "name"), 0);
    if (!sheet)
        return true;
    sheet->is_monster = json_text(root, "type") && !foundry_is(root, "character");
    game->read(&(Actor){sheet, root, stats, json_member(root, "items"),
                        .effects = active_effects_find(root)});
    return true;
}
