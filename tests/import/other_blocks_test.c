/* Stat blocks of D&D 5e and Call of Cthulhu. */
#include "base/text.h"
#include "tests/import/imported.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

static void a_fifth_edition_block_is_read_in_every_layout(void **state)
{
    (void)state;
    static const char *const blocks[] = {
        ("> ## Mire Hound\n>*Medium undead, neutral evil*\n> ___\n> - **Armor Class** 13\n> - "
         "**Hit Points** 22 (4d8 + 4)\n"
         ">|STR|DEX|CON|INT|WIS|CHA|\n>|:-:|:-:|:-:|:-:|:-:|:-:|\n>|13 (+1)|14 (+2)|12 (+1)|3 "
         "(-4)|14 (+2)|7 (−2)|\n"
         "> - **Saving Throws** Dex +4, Wis +4\n> - **Condition Immunities** charmed, "
         "frightened\n> - **Challenge** 1/2 (100 XP)\n"),
        ("It bays at night.\nMire Hound\nMedium undead, neutral evil\nArmor Class 13\nHit Points "
         "22 (4d8 + 4)\nSTR\n13 (+1)\nDEX\n14 (+2)\n"
         "CON\n12 (+1)\nINT\n3 (-4)\nWIS\n14 (+2)\nCHA\n7 (-2)\nSaving Throws DEX +4,\nWIS "
         "+4\nCondition Immunities Frightened\nChallenge 1/2"),
        ("Mire Hound\nMedium or Small Undead, Neutral Evil\nAC 13 Initiative +2 (12)\nHP 22 (4d8 + "
         "4)\nMOD SAVE MOD SAVE MOD SAVE\n"
         "Str 13 +1 +1 Dex 14 +2 +4 Con 12 +1 +1\nInt 3 −4 −4 Wis 14 +2 +4 Cha 7 −2 −2\nImmunities "
         "Poison; Frightened\nCR 1/2 (XP 100; PB +2)"),
        ("Mire Hound Medium undead, neutral evil Armor Class 13 Hit Points 22 (4d8 + 4) STR DEX "
         "CON INT WIS CHA 13 (+1) 14 (+2) 12 (+1) "
         "3 (-4) 14 (+2) 7 (-2) Saving Throws Dex +4, Wis +4 Condition Immunities frightened "
         "Challenge 1/2 (100 XP)"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(blocks); i++) {
        const char *read = imported("dnd5e", text_format("%s\n\n%s", blocks[i], blocks[i]));
        const char *pairs = "str=13 int=3 wis=14 cha=7 init=2 wis-save=4 int-save=-4 cha-save=-2 "
                            "hp=22 ac=13 immune=fear cr=1/2";
        assert_sheet(read, "Mire Hound", pairs);
        assert_sheet(read, "Mire Hound 2", pairs);
        assert_holds(imported("pf1", blocks[i]), "D&D 5e, but this campaign");
    }
}

static void an_investigator_is_told_from_the_keepers_cast(void **state)
{
    (void)state;
    const char *read = imported(
        "coc7",
        "Odile Marsh, age 41, archivist\nSTR 45 CON 55 SIZ 60 DEX 50 INT 80\nAPP 55 POW 65 EDU 85 "
        "SAN 58 HP 11\n"
        "DB: 0 Build: 0 Move: 6 MP: 13 Luck: 40\nSkills: Cthulhu Mythos 4%, Library Use 70%.\n\n"
        "## The Sexton\n*Gravedigger*\n\nHe digs more graves than the parish needs.\n### Stats\n| "
        "STR | CON | SIZ | "
        "DEX | INT | POW |\n|-|-|-|-|-|-|\n"
        "| 70 | 60 | 65 | 45 | 40 | 35 |\n**HP** 12 · **Luck** —\n\n"
        "**WELL THING, what drinks**\nchar. averages roll\nSTR 90 (4D6+4) ×5\nSIZ 105 (6D6 "
        "×5)\nDEX 35 "
        "(2D6 ×5)\nINT — \nPOW 3D6×5 50\n"
        "Average Hit Points: 17\nAverage Build: 2\nSanity Loss: 1/1D8");
    assert_sheet(read, "Odile Marsh",
                 "pow=65 int=80 dex=50 san=58 luck=40 hp=11 mythos=4 monster=");
    assert_sheet(read, "The Sexton", "pow=35 int=40 dex=45 hp=12 san= luck= mythos= monster=yes");
    assert_sheet(read, "WELL THING", "pow=50 dex=35 int= san= hp=17 monster=yes");
}

static void an_older_editions_scores_become_percentages(void **state)
{
    (void)state;
    const char *read = imported(
        "coc7", "Dr. Pike\nSTR 9 CON 11 SIZ 12 INT 16 POW 13\nDEX 10 APP 9 EDU 19 SAN 61 HP 12");
    assert_sheet(read, "Dr. Pike", "pow=65 int=80 dex=50 san=61 hp=12");
    assert_holds(read, "multiplied by 5");
}

static void characteristics_may_have_other_numbers_between_them(void **state)
{
    (void)state;
    const char *read = imported(
        "coc7", "Guard\nSTR 60 CON 60 SIZ 65 DB +1D4\nDEX 55 INT 50 Build 1\nPOW 45 EDU 40 SAN 45\n"
                "Clerk\nSTR 40 CON 50 SIZ 55 DEX 60 INT 70 POW 65");
    assert_sheet(read, "Guard", "dex=55 int=50 pow=45 san=45");
    assert_sheet(read, "Clerk", "dex=60 pow=65 san=");
}

static void a_table_may_have_rows_of_modifiers_and_saves(void **state)
{
    (void)state;
    const char *head = "Imp\nAC 13\n||STR|DEX|CON|INT|WIS|CHA|\n|-|-|-|-|-|-|-|\n";
    assert_sheet(
        imported(
            "dnd5e",
            text_format(
                "%s|Score|14|17|13|11|12|14|\n|Mod|+2|+3|+1|+0|+1|+2|\n|Save|+2|+3|+1|+0|+3|+4|",
                head)),
        "Imp", "cha=14 int-save=0 wis-save=3 cha-save=4");
    assert_sheet(
        imported("dnd5e", text_format("%s||14|17|13|11|12|14|\n||+2|+3|+1|+0|+1|+2|", head)), "Imp",
        "cha=14 cha-save=2");
}

static void numbers_that_could_be_anyones_are_not_taken(void **state)
{
    (void)state;
    assert_holds(
        imported("coc7",
                 "Cultists\nSTR CON SIZ DEX INT POW\n1 50 60 55 45 50 40\n2 55 60 65 40 50 45"),
        "refused: ");
    assert_holds(imported("coc7", "The keys are\nPOW, INT, DEX, Luck, and so on."), "refused: ");
    assert_sheet(imported("coc7", "Shade\nINT 70 POW 90 DEX 40-50 SIZ 60\nSAN 1/1D6"), "Shade",
                 "pow=90 dex= san=");
}

static void saves_are_found_wherever_they_are_written(void **state)
{
    (void)state;
#define SIX "STR 10 DEX 10 CON 12 INT 13 WIS 16 CHA 13\n"
    static const char *const rests[] = {
        "Saving Throws Wis +5; Cha +3\n" SIX,
        SIX "Saving Throws: Wisdom +5 (with Int 13) Charisma +3\nSkills Medicine +7",
        SIX "Save +0 Save +0 Save +1 Save +1 Save +5 Save +3",
        "STR 10 (+0/+0) DEX 10 (+0/+0) CON 12 (+1/+1) INT 13 (+1/+1) WIS 16 (+3/+5) CHA 13 (+1/+3)",
        ("Mod\tSave\nSTR\t10\t+0\t+0\nDEX\t10\t+0\t+0\nCON\t12\t+1\t+1\n"
         "Mod\tSave\nINT\t13\t+1\t+1\nWIS\t16\t+3\t+5\nCHA\t13\t+1\t+3"),
        ("|Ability|Score|Mod|Save|\n|-|-|-|-|\n|Str|10|+0|+0|\n|Dex|10|+0|+0|\n|Con|12|+1|+1|\n"
         "|Int|13|+1|+1|\n|Wis|16|+3|+5|\n|Cha|13|+1|+3|"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rests); i++)
        assert_sheet(imported("dnd5e", text_format("Priest\nAC 13\nHP 20/27\n%s", rests[i])),
                     "Priest", "hp=27 int-save=1 wis-save=5 cha-save=3");
    assert_sheet(
        imported("dnd5e", "Spirit\nAC 11 + its level\nHP 5 + 5 a level\n" SIX "Saves +5 Wis"),
        "Spirit", "ac= hp= wis-save=");
    assert_sheet(imported("dnd5e", "Pell\n" SIX
                                   "AC 12, Hit Point Maximum 9, Spell Save 13\nChallenge Rating 2"),
                 "Pell", "wis=16 wis-save=3 hp=9 cr=2");
    assert_holds(imported("dnd5e", "Pell\n" SIX "AC 12, HP 9\nOdo\n" SIX "AC 13, HP 8"),
                 "one sheet at a time");
}

static void a_name_is_found_among_a_notes_headings(void **state)
{
    (void)state;
    static const char *const heads[][2] = {
        {"# Edith <!-- see: page 3 -->\n## 📊 Characteristics\n", "Edith"},
        {"Spells\n## NPC: Edith\n### Details\n**Born: 1881**\n", "NPC: Edith"},
        {"## Tonight\n```ad-note\ntitle: Edith\n", "Edith"},
        {"## How to write one\n\n```\nEdith\n", "Edith"},
        {"## Edith\n\n```\n", "Edith"},
        {"## Sample NPCs\nEdith\n", "Edith"},
        {"## Edith\n\n*Archivist*\n", "Edith"},
        {"Edith\nParish archivist, age 41. She has read too much.\n", "Edith"},
        {"# Edith\nParish archivist, age 41.\n", "Edith"},
        {"Spells\nEdith Crane, age 41. She has read too much.\n", "Edith Crane"},
        {"Spells none\nNight watchman, age 41.\n", "Night watchman"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(heads); i++)
        assert_sheet(imported("coc7", text_format("%sDEX 55 INT 70 POW 60", heads[i][0])),
                     heads[i][1], "pow=60");
}

static void an_investigator_has_her_present_sanity_and_her_most_hit_points(void **state)
{
    (void)state;
    const char *head = "# "
                       "Edith\n|Stat|Value|Half|Fifth|\n|-|-|-|-|\n|DEX|55|27|11|\n|INT|70|35|14|"
                       "\n|POW|60|30|12|\n\n";
    assert_sheet(
        imported("coc7", text_format("%sStarting Sanity 60, Max Sanity 99, Current Sanity 52\n"
                                     "HP 7/12\nCthulhu Mythos 6 3 1",
                                     head)),
        "Edith", "pow=60 san=52 hp=12 mythos=6");
    assert_sheet(imported("coc7", text_format("%sMax SAN 99\nCthulhu Mythos 0 6 6", head)), "Edith",
                 "san= mythos=");
}

static void the_search_for_a_first_block_ends_after_many_false_starts(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"coc7", "POW.\n", "Edith\nDEX 55 INT 70 POW 60\n"},
        {"dnd5e", "Str.\n", "Edith\nAC 13\n" SIX},

        {"pf1", "Fort.\n", "Edith CR 1\nInit +0\nFort +1, Ref +1, Will +1\n" SIX},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *game = cases[i][0];
        const char *block = cases[i][2];
        g_autoptr(GString) junk = g_string_new(NULL);
        for (int count = 1; count < 20000; count++)
            g_string_append(junk, cases[i][1]);
        assert_holds(imported(game, text_format("%s%s", junk->str, block)), "Edith: ");
        g_string_append(junk, cases[i][1]);
        assert_holds(imported(game, text_format("%s%s", junk->str, block)),
                     "no character is found");

        assert_holds(imported(game, text_format("%s%s%s", block, junk->str, block)), "Edith 2: ");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fifth_edition_block_is_read_in_every_layout),
        cmocka_unit_test(an_investigator_is_told_from_the_keepers_cast),
        cmocka_unit_test(an_older_editions_scores_become_percentages),
        cmocka_unit_test(characteristics_may_have_other_numbers_between_them),
        cmocka_unit_test(a_table_may_have_rows_of_modifiers_and_saves),
        cmocka_unit_test(numbers_that_could_be_anyones_are_not_taken),
        cmocka_unit_test(saves_are_found_wherever_they_are_written),
        cmocka_unit_test(a_name_is_found_among_a_notes_headings),
        cmocka_unit_test(an_investigator_has_her_present_sanity_and_her_most_hit_points),
        cmocka_unit_test(the_search_for_a_first_block_ends_after_many_false_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
