/* The YAML of Obsidian's Fantasy Statblocks. Its keys depend on the layout: Pathfinder's has Fort
 * among its saves, and the basic one is for D&D 5e. */
#include "exchange/actors/actors.h"
#include "exchange/reading/dnd5e.h"
#include "exchange/reading/pathfinder.h"
#include "exchange/reading/scores.h"
#include "exchange/syntax/plain.h"
#include "exchange/syntax/rows.h"
#include "exchange/syntax/yaml.h"

/* The first of `keys` that is there, whatever its case; or NULL. They are parted by bars. */
static const cJSON *member(const cJSON *root, const char *keys)
{
    g_auto(GStrv) each = g_strsplit(keys, "|", -1);
    const cJSON *found = NULL;
    for (char **key = each; *key && !found && cJSON_IsObject(root); key++)
        found = cJSON_GetObjectItem(root, *key);
    return found;
}

/* A list of {dex: 5}, or of {name: Dex, desc: +5}, becomes "dex 5, …". */
static void append_value(GString *text, const cJSON *value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    if (cJSON_IsString(value))
        g_string_append(text, value->valuestring);
    else if (cJSON_IsNumber(value))
        g_string_append(text, g_ascii_formatd(digits, sizeof digits, "%g", value->valuedouble));
    bool is_named = json_member(value, "desc");
    EACH_JSON (part, value) {
        if (part->string && !is_named)
            g_string_append_printf(text, "%s ", part->string);
        append_value(text, part);
        g_string_append(text, !part->next ? "" : is_named ? " " : ", ");
    }
}

/* Without links or emphasis. NULL for NULL. */
static const char *text_of(const cJSON *value)
{
    if (!value)
        return NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    append_value(text, value);
    return text_scratch_take(plain_phrase(text->str));
}

static const char *entry(const cJSON *root, const char *keys)
{
    return text_of(member(root, keys));
}

/* "Str 13, Dex 14, …" for a list of six, or NULL. */
static const char *find_scores(const cJSON *root)
{
    const cJSON *list = member(root, "pf1e_stats|stats");
    if (!cJSON_IsArray(list) || cJSON_GetArraySize(list) != ABILITY_COUNT)
        return NULL;
    GString *scores = g_string_new(NULL);
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++)
        g_string_append_printf(scores, "%.3s %s, ", ability_labels[ability],
                               text_of(cJSON_GetArrayItem(list, (int)ability)));
    return text_scratch_string(scores);
}

static void read_pathfinder(ImportSheet *sheet, const cJSON *root)
{
    const char *saves = entry(root, "saves");
    const char *remarks = entry(root, "saves_other");
    const char *immune = entry(root, "immune|immunities");
    g_autoptr(GString) abilities = g_string_new(NULL);
    EACH_JSON (part, member(root, "special_abilities"))
        pathfinder_add_ability(abilities, entry(part, "name"), NULL, entry(part, "desc"));
    PathfinderEntries entries = {
        .rating = entry(root, "Monster_CR|cr"),
        .type = entry(root, "type"),
        .init = entry(root, "INI|init|initiative|modifier"),
        .ac = entry(root, "ac"),
        .hp = entry(root, "hp"),
        .hit_dice = entry(root, "hit_dice|HD"),
        .saves = saves && remarks ? text_format("%s; %s", saves, remarks) : saves,
        .defenses = entry(root, "defensive_abilities"),
        .immune = immune ? immune : "",
        .scores = find_scores(root),
        .skills = entry(root, "skills"),
        .aura = entry(root, "aura"),
        .melee = entry(root, "melee"),
        .special_attacks = entry(root, "special_attacks"),
        .abilities = abilities,
    };
    pathfinder_read(sheet, &entries);
}

static void read_dnd5e(ImportSheet *sheet, const cJSON *root)
{
    Dnd5eEntries entries = {
        .rating = entry(root, "cr"),
        .init = entry(root, "modifier|initiative"),
        .ac = entry(root, "ac"),
        .hp = entry(root, "hp"),
        .scores = find_scores(root),
        .saves = entry(root, "saves"),
        .immune = entry(root, "condition_immunities"),
    };
    dnd5e_read(sheet, &entries);
}

bool obsidian_read(Reading *reading, const cJSON *root, int line)
{
    if (!find_scores(root))
        return false;
    const char *layout = entry(root, "layout");
    bool is_pathfinder =
        member(root, "pf1e_stats") || label_after(entry(root, "saves"), "Fort|Fortitude");
    if (layout && strstr(layout, "2e"))
        return !reading_format(reading, "an Obsidian stat block of another game", "another");
    if (is_pathfinder)
        reading_format(reading, "Obsidian's stat blocks for Pathfinder 1e", "pf1");
    else
        reading_format(reading, "Obsidian's stat blocks for D&D 5e", "dnd5e");
    ImportSheet *sheet = reading_sheet(reading, entry(root, "name"), line);
    if (sheet && is_pathfinder)
        read_pathfinder(sheet, root);
    else if (sheet)
        read_dnd5e(sheet, root);
    return true;
}

/* A fence may stand in a callout, with a margin of "> " before each line. */
static const char *after_margin(const char *line, size_t margin)
{
    return line + MIN(strspn(line, "> "), margin);
}

/* Parses the lines from `*cursor` to the one that starts with `fence`, and steps over them. */
static cJSON *take_yaml(Reading *reading, const char **cursor, int *line, const char *fence,
                        size_t margin)
{
    g_autoptr(GString) yaml = g_string_new(NULL);
    int first = *line;
    for (; **cursor && !g_str_has_prefix(after_margin(*cursor, margin), fence); ++*line) {
        const char *start = after_margin(*cursor, margin);
        *cursor = line_after(start);
        g_string_append_len(yaml, start, *cursor - start);
    }
    g_string_replace(yaml, "\u00a0", " ", 0);
    g_autoptr(cJSON) documents = yaml_read(yaml->str, first, 1, &reading->error);
    return cJSON_DetachItemFromArray(documents, 0);
}

/* A block that only names another creature has no scores. */
static bool read_fence(Reading *reading, const char **cursor, int *line, size_t margin)
{
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    const char *fence = (*cursor)[margin] == '`' ? "```" : "~~~";
    int first = (*line)++;
    *cursor = line_after(*cursor);
    g_autoptr(cJSON) root = take_yaml(reading, cursor, line, fence, margin);
    if (reading->error || obsidian_read(reading, root, first))
        return true;
    reading_note(reading, "skipped the stat block on line %d, which lacks the six scores", first);
    return false;
}

/* Front matter is a stat block only if it says so. */
static cJSON *read_front_matter(Reading *reading, const char *text)
{
    if (!g_str_has_prefix(text, "---"))
        return NULL;
    const char *start = line_after(text);
    const char *at = start;
    while (*at && !g_str_has_prefix(at, "---") && !g_str_has_prefix(at, "statblock:"))
        at = line_after(at);
    if (!label_at(at, "statblock") || label_at(label_at(at, "statblock"), "inline|false"))
        return NULL;
    return take_yaml(reading, &start, &(int){2}, "---", 0);
}

bool obsidian_read_note(Reading *reading, const char *text)
{
    g_autoptr(cJSON) front = read_front_matter(reading, text);
    bool found = reading->error;
    int line = 1;
    for (const char *at = text; *at && !reading->error; at = line_after(at), line++) {
        size_t margin = strspn(at, "> ");
        size_t marks = strspn(at + margin, "`~");
        if (marks >= 3 &&
            label_at(at + margin + marks + strspn(at + margin + marks, " "), "statblock"))
            found = read_fence(reading, &at, &line, margin) || found;
    }
    return found || obsidian_read(reading, front, 1);
}
