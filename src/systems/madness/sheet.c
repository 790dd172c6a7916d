#include "systems/madness/madness.h"

/* A century of the highest fees on top of it is still an int. */
enum { TALLY_MAX = 1000000000 };

const char *const madness_perils[] = {"fear", "horror", "madness", NULL};

const char *const madness_groups[] = {"warrior", "wizard", "priest", "rogue", NULL};
static const char *const alignments[] = {"lg", "ng", "cg", "ln", "n", "cn", "le", "ne", "ce", NULL};
static const char *const alignment_words[] = {
    "lawful good|lawful-good",
    "neutral good|neutral-good",
    "chaotic good|chaotic-good",
    "lawful neutral|lawful-neutral",
    "neutral|true neutral|true-neutral|tn",
    "chaotic neutral|chaotic-neutral",
    "lawful evil|lawful-evil",
    "neutral evil|neutral-evil",
    "chaotic evil|chaotic-evil",
};

/* The last row of a section that starts at or below `value`, or else its first. */
static const cJSON *row_for(const Campaign *campaign, const char *section, int value)
{
    const cJSON *row = rules_section(campaign->rules, section)->child;
    while (row->next && json_int(row->next, "from", 0) <= value)
        row = row->next;
    return row;
}

static int figure_in(const cJSON *object, const char *key)
{
    int figure = json_int(object, key, 0);
    return CLAMP(figure, -SCORE_MAX, SCORE_MAX);
}

static int as_wisdom(const Campaign *campaign G_GNUC_UNUSED, const Character *who)
{
    return sheet_of(who)->scores[WIS];
}

static int as_intelligence(const Campaign *campaign G_GNUC_UNUSED, const Character *who)
{
    return sheet_of(who)->scores[INT];
}

static int usual_madness(const Campaign *campaign, const Character *who)
{
    return figure_in(row_for(campaign, "check numbers", madness_level(campaign, who)), "madness");
}

/* The best number among the groups of whoever is in control. */
static int number_by_group(const Campaign *campaign, const Character *who, const char *peril)
{
    const cJSON *row = row_for(campaign, "check numbers", madness_level(campaign, who));
    int best = SCORE_MAX;
    for (Group group = 0; group < GROUP_COUNT; group++)
        if (madness_acts_as(campaign, who, group))
            best = MIN(best, figure_in(json_member(row, madness_groups[group]), peril));
    return best;
}

static int usual_horror(const Campaign *campaign, const Character *who)
{
    return number_by_group(campaign, who, "horror");
}

static int usual_fear(const Campaign *campaign, const Character *who)
{
    return number_by_group(campaign, who, "fear");
}

static int usual_defense(const Campaign *campaign, const Character *who)
{
    int willpower = madness_figure(campaign, who, "willpower");
    return figure_in(row_for(campaign, "defense", willpower), "adjustment");
}

static int usual_shock(const Campaign *campaign G_GNUC_UNUSED, const Character *who)
{
    return ability_system_shock(sheet_of(who)->scores[CON]);
}

#define SCORE(ability, word, label) SCORE_FIELD(MadnessSheet, ability, word, label)
#define KEY(member, type, text) FIELD(MadnessSheet, member, type), .label = (text), .key = true
#define DERIVED(member, text, rule) KEY(member, FIELD_NUMBER, text), .derive = (rule), .more = true

const RecordType madness_sheet_type = {
    .table = "madness_sheets",
    .size = sizeof(MadnessSheet),
    .owned = true,
    .fields = FIELDS(
        {KEY(group, FIELD_CHOICE, "Group"), .choices = madness_groups,
         .help = "decides the fear and horror numbers"},
        {KEY(level, FIELD_NUMBER, "Level"), .max = SCORE_MAX, .initial = 1},
        {KEY(alignment, FIELD_CHOICE, "Alignment"), .choices = alignments,
         .spellings = alignment_words, .initial = TN},
        {SCORE(WIS, "wis", "Wisdom")}, {SCORE(INT, "int", "Intelligence")},
        {SCORE(CHA, "cha", "Charisma")}, {SCORE(CON, "con", "Constitution")},
        {KEY(xp, FIELD_NUMBER, "Experience"), .max = MADNESS_XP_MAX, .more = true},
        {KEY_FIELD("class", FIELD_TEXT), .label = "Class",
         .offset = offsetof(MadnessSheet, class_name), .max = 100, .more = true},
        {SCORE(STR, "str", "Strength"), .more = true},
        {SCORE(DEX, "dex", "Dexterity"), .more = true},
        {DERIVED(willpower, "Willpower", as_wisdom), .max = SCORE_MAX, .help = "auto is Wisdom"},
        {DERIVED(intuition, "Intuition", as_wisdom), .max = SCORE_MAX, .help = "auto is Wisdom"},
        {DERIVED(reason, "Reason", as_intelligence), .max = SCORE_MAX,
         .help = "auto is Intelligence"},
        {DERIVED(madness, "Madness check", usual_madness), .help = "auto goes by level"},
        {DERIVED(horror, "Horror check", usual_horror), .help = "auto goes by group and level"},
        {DERIVED(fear, "Fear check", usual_fear), .help = "auto goes by group and level"},
        {DERIVED(defense, "Magical defense", usual_defense), .help = "auto goes by Willpower"},
        {DERIVED(shock, "System shock", usual_shock), .max = SCORE_MAX,
         .help = "a percentage; auto goes by Constitution"},
        {FIELD(MadnessSheet, fees, FIELD_NUMBER), .max = TALLY_MAX, .secret = true},
        {FIELD(MadnessSheet, powers_failed, FIELD_NUMBER), .max = TALLY_MAX, .secret = true}),
};

int madness_figure(const Campaign *campaign, const Character *who, const char *name)
{
    return (int)character_value(campaign, who, field_find(madness_sheet_type.fields, name)).number;
}

Ethos madness_ethos(const Character *who)
{
    return sheet_of(who)->alignment % ETHOS_COUNT;
}

const char *madness_alignment_named(const char *words)
{
    Value value;
    const Field *field = field_find(madness_sheet_type.fields, "alignment");
    return field_parse(field, words, &value, NULL) ? alignments[value.number] : NULL;
}

const char *madness_true_alignment(const Character *who)
{
    return alignments[sheet_of(who)->alignment];
}
