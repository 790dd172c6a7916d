#include "exchange/reading/dnd5e.h"

#include "exchange/reading/scores.h"

/* Takes the saves of a table's row, "+1 +4 +1 −4 +4 −2", over those in `saves`. */
static bool read_row_of_saves(const char *at, double *saves)
{
    double row[ABILITY_COUNT];
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        int bonus = 0;
        if (!label_take_number(&at, &bonus))
            return false;
        row[ability] = bonus;
        label_skip_blanks(&at);
        label_take(&at, "Save");
    }
    memcpy(saves, row, sizeof row);
    return true;
}

/* Steps over the name of an ability. ABILITY_COUNT if there is none. */
static Ability take_ability(const char **cursor)
{
    Ability ability = STR;
    while (ability < ABILITY_COUNT && !label_take(cursor, six_scores[ability]))
        ability++;
    return ability;
}

/* Steps over what follows a save in a list, as far as the next one or the end of the line. */
static void skip_to_next_save(const char **cursor)
{
    const char *at = *cursor;
    for (int depth = 0; *at && *at != '\n'; at++) {
        depth += (*at == '(') - (*at == ')');
        if (depth == 0 && !g_ascii_isalpha(at[-1]) &&
            take_ability(&(const char *){at}) < ABILITY_COUNT)
            break;
    }
    *cursor = at + strspn(at, "\n");
}

/* Puts the saves of "Dex +5, Wis +3" in `saves`. A list in another form leaves them unknown. */
static void read_listed_saves(const char *at, double *saves)
{
    Ability ability = take_ability(&at);
    if (ability == ABILITY_COUNT && label_starts_number(at))
        saves[INT] = saves[WIS] = saves[CHA] = NAN;
    for (; ability < ABILITY_COUNT; ability = take_ability(&at)) {
        int bonus = 0;
        bool is_plain =
            label_take_number(&at, &bonus) && !label_at(at + strspn(at, " +"), "plus|PB");
        saves[ability] = is_plain ? (double)bonus : NAN;
        skip_to_next_save(&at);
    }
}

void dnd5e_read(ImportSheet *sheet, const Dnd5eEntries *entries)
{
    Scores scores = scores_read(entries->scores, six_scores);
    double saves[ABILITY_COUNT];
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        const Score *score = &scores.of[ability];
        sheet_set_total(sheet, ability_names[ability], score_number(score));
        saves[ability] = scores_modifier(score_number(score));
        if (score->bonus_count == 2 && score->bonuses[0] == saves[ability])
            saves[ability] = score->bonuses[1];
    }
    if (entries->init && *entries->init)
        sheet_set_leading(sheet, "init", entries->init);
    else
        sheet_set_total(sheet, "init", scores_modifier(score_number(&scores.of[DEX])));
    if (entries->saves && !read_row_of_saves(entries->saves, saves))
        read_listed_saves(entries->saves, saves);
    for (Ability ability = INT; ability < ABILITY_COUNT; ability++)
        sheet_set_total(sheet, text_format("%s-save", ability_names[ability]), saves[ability]);
    sheet_set_leading(sheet, "hp", entries->hp);
    sheet_set_armor(sheet, entries->ac);
    sheet_set_rating(sheet, entries->rating);
    if (label_after(entries->immune, "frightened"))
        sheet_set(sheet, "immune", "fear");
}
