#include "exchange/reading/pathfinder.h"

#include "exchange/reading/scores.h"
#include "exchange/syntax/plain.h"

double pathfinder_modifier(const ImportSheet *sheet, const char *ability)
{
    const char *text = sheet_text(sheet, ability);
    int64_t score = 0;
    if (!text)
        return NAN;
    return text_to_number(text, &score) ? ability_modifier((int)score) : 0;
}

#define MINDLESS_TRAITS "(undead|construct|plant)traits"

/* Only letters and commas count, since a PDF breaks words anywhere: "mind-af fecting". */
static bool spells(const char *text, const char *pattern)
{
    return says(label_letters(text, ","), pattern);
}

/* What is in brackets does not count, as in "poison (except fear toxins)". */
const char *pathfinder_immunity(const char *list)
{
    const char *outside = label_outside_brackets(list);
    if (spells(outside, MINDLESS_TRAITS "|mind(affect|effect|influenc|less)") ||
        says(outside, "^\\s*mind\\s*$"))
        return "mind";
    return label_after(outside, "fear") ? "fear" : "no";
}

bool pathfinder_fear_bonus(const char *list, int *bonus)
{
    bool found = false;
    *bonus = 0;
    for (const char *at = strchr(list, '+'); at; at = strchr(at, '+')) {
        int number = 0;
        at++;
        g_autofree char *item = g_strndup(at, strcspn(at, "+;"));
        const char *rest = item;
        if (label_take_number(&rest, &number) && label_after(rest, "fear") &&
            !label_after(rest, "allies|when")) {
            *bonus = MIN(*bonus + number, SCORE_MAX);
            found = true;
        }
    }
    return found;
}

/* Hero Lab writes 16/18 for a score that is raised. */
static void read_scores(ImportSheet *sheet, const char *text)
{
    Scores scores = scores_read(text, six_scores);
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        const Score *score = &scores.of[ability];
        const char *name = ability_names[ability];
        if (!score->given || score->value > SCORE_MAX)
            sheet_note(sheet, "%s cannot be read in \"%s\", and is left unset", name,
                       text_excerpt(text));
        else
            sheet_set_number(sheet, name, score->second == NONE ? score->value : score->second);
        if (score->given && score->second != NONE)
            sheet_note(sheet, "%s has two values, and the second is taken", name);
    }
}

/* A save is the first number after its label. What stands in brackets is conditional. */
static void read_saves(ImportSheet *sheet, const char *text)
{
    static const char *const saves[][2] = {
        {"will", "Will"}, {"fort", "Fortitude"}, {"ref", "Reflex"}};
    const char *outside = label_outside_brackets(text);
    for (size_t i = 0; i < G_N_ELEMENTS(saves); i++) {
        int bonus = 0;
        bool is_given = label_number(outside, saves[i][0], &bonus) ||
                        label_number(outside, saves[i][1], &bonus);
        sheet_set_total(sheet, saves[i][0], is_given ? (double)bonus : NAN);
    }
}

static int count_fears(const char *text)
{
    int count = 0;
    while ((text = label_after(text, "fear")))
        count++;
    return count;
}

/* The 2 of "Will +8 (+2 vs. fear)". A number above the save may as well be a total, and gives 0. */
static int bracketed_bonus(const char *saves)
{
    const char *rest = label_after(saves, "Will");
    int will = 0;
    int bonus = 0;
    if (!rest || !label_take_number(&rest, &will) || !text_take(&rest, " ("))
        return 0;
    g_autofree char *remark = g_strndup(rest, strcspn(rest, ")"));
    return pathfinder_fear_bonus(remark, &bonus) && bonus <= will ? bonus : 0;
}

/* "+2 vs. fear" after the saves is a bonus, which may hold the fighter's bravery. In brackets it
 * stands for the bravery alone. */
static void read_bravery(ImportSheet *sheet, const PathfinderEntries *entries)
{
    const char *saves = entries->saves ? entries->saves : "";
    const char *outside = label_outside_brackets(saves);
    const char *will = label_after(outside, "Will");
    int bravery = bracketed_bonus(saves);
    int bonus = 0;
    bool is_brave = label_number(entries->defenses, "bravery", &bravery) || bravery > 0;
    bool has_bonus =
        will && label_take_number(&will, &(int){0}) && pathfinder_fear_bonus(will, &bonus);
    bool is_bracketed = count_fears(saves) > count_fears(outside);
    if (is_brave || has_bonus)
        sheet_set_total(sheet, "bravery", is_bracketed ? bravery + bonus : MAX(bravery, bonus));
    if (!is_brave && (is_bracketed || (!has_bonus && count_fears(saves) > 0)))
        sheet_note(sheet, "the saves mention fear; check that bravery holds all of that bonus");
}

/* "6 HD", or else all the dice of "4d8+2d6+18". */
static void read_level(ImportSheet *sheet, const char *text)
{
    double level = 0;
    for (const char *at = text; *at && !label_at(at, "plus") && (*at != ';' || level == 0);) {
        if (!g_ascii_isdigit(*at)) {
            at++;
            continue;
        }
        double count = (double)text_take_digits(&at);
        if (label_is_dice(at)) {
            level += count;
            at += 1 + strspn(at + 1, DIGITS);
        } else if (label_at(at + strspn(at, " "), "HD") && level == 0) {
            level = count;
            break;
        }
    }
    if (level > 0)
        sheet_set_total(sheet, "level", level);
}

static void read_skills(ImportSheet *sheet, const char *text)
{
    static const struct {
        const char *name, *ability;
        const char *broken; /* as a PDF's ligature leaves it, or as it is misspelt */
    } skills[] = {{"heal", "wis", "healing"},
                  {"diplomacy", "cha", "diplo"},
                  {"bluff", "cha", "bluf f"},
                  {"intimidate", "cha", "intimidation"}};
    const char *listed = label_outside_brackets(text);
    const char *racial = label_after(listed, "Modifiers");
    listed = racial ? text_between(listed, racial) : listed;
    for (size_t i = 0; i < G_N_ELEMENTS(skills); i++) {
        const char *name = skills[i].name;
        int bonus = 0;
        if (sheet_text(sheet, name) || !reading_field(sheet->reading, name))
            continue;
        if (label_number(listed, name, &bonus) || label_number(listed, skills[i].broken, &bonus)) {
            sheet_set_total(sheet, name, bonus);
        } else if (label_after(listed, name)) {
            sheet_set_total(sheet, name, NAN);
        } else {
            sheet_set_total(sheet, name, pathfinder_modifier(sheet, skills[i].ability));
            reading_note(sheet->reading,
                         "a skill that is not listed is taken to be its ability's modifier");
        }
    }
}

static bool is_mindless_type(const char *type)
{
    const char *main = label_outside_brackets(type ? type : "");
    return label_after(text_between(main, main + strcspn(main, ";")), "undead|construct|plant");
}

static void write_entry(GString *block, const char *label, const char *text)
{
    g_autofree char *plain = plain_text(text ? text : "");
    if (*g_strstrip(g_strdelimit(plain, "\n", ' ')))
        g_string_append_printf(block, "%s%s\n", text_if("%s ", label), plain);
}

void pathfinder_add_ability(GString *abilities, const char *name, const char *kind,
                            const char *text)
{
    bool lacks_kind = name && *name && !g_str_has_suffix(name, ")");
    write_entry(abilities, lacks_kind ? text_format("%s%s", name, text_if(" (%s)", kind)) : name,
                text);
}

static const char *write_block(const PathfinderEntries *entries)
{
    GString *block = g_string_new(NULL);
    write_entry(block, "Aura", entries->aura);
    write_entry(block, "Melee", entries->melee);
    write_entry(block, "Special Attacks", entries->special_attacks);
    g_string_append_printf(block, "SPECIAL ABILITIES\n%s", entries->abilities->str);
    return text_scratch_string(block);
}

void pathfinder_read(ImportSheet *sheet, const PathfinderEntries *entries)
{
    sheet_set_rating(sheet, entries->rating);
    sheet_set_armor(sheet, entries->ac);
    if (entries->scores)
        read_scores(sheet, entries->scores);
    sheet_set_leading(sheet, "init", entries->init);
    if (entries->saves)
        read_saves(sheet, entries->saves);
    if (entries->immune)
        sheet_set(sheet, "immune", pathfinder_immunity(entries->immune));
    read_bravery(sheet, entries);
    if (entries->skills)
        read_skills(sheet, entries->skills);
    if (is_mindless_type(entries->type) || spells(entries->defenses, MINDLESS_TRAITS) ||
        text_same(sheet_text(sheet, "int"), "none"))
        sheet_set(sheet, "immune", "mind");
    sheet_set_leading(sheet, "hp", entries->hp);
    if (entries->hit_dice)
        read_level(sheet, entries->hit_dice);
    if (sheet->reading->options.for_bestiary && (entries->block || entries->abilities))
        sheet->text =
            reading_keep(sheet->reading, entries->block ? entries->block : write_block(entries));
}
