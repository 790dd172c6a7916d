#include "systems/sanity/sheet.h"

const char *const sanity_ongoing_names[] = {"none", "mild", "moderate", "severe", NULL};
const char *const sanity_lodging_names[] = {"wild", "safe", "break", "asylum", NULL};

static int shock_by_constitution(const Campaign *campaign G_GNUC_UNUSED, const Character *who)
{
    return ability_system_shock(sheet_of(who)->scores[CON]);
}

#define SCORE(ability, word, label) SCORE_FIELD(SanitySheet, ability, word, label)
#define KEY(member, text) FIELD(SanitySheet, member, FIELD_NUMBER), .label = (text), .key = true
#define TALLY(member) FIELD(SanitySheet, member, FIELD_NUMBER), .max = SANITY_TALLY_MAX

const RecordType sanity_sheet_type = {
    .table = "sanity_sheets",
    .size = sizeof(SanitySheet),
    .owned = true,
    .fields = FIELDS(
        {SCORE(WIS, "wis", "Wisdom")}, {SCORE(CON, "con", "Constitution")},
        {KEY(sanity, "Sanity"), .help = "auto is the maximum", .min = -SANITY_TALLY_MAX,
         .max = SANITY_TALLY_MAX, .initial = NONE, .derive = sanity_maximum, .secret = true},
        {FIELD(SanitySheet, theme, FIELD_TEXT), .label = "Theme",
         .help = "the form that insanity takes", .max = 200, .key = true},
        {KEY(healing, "Healing"), .help = "the proficiency's target on d20"},
        {KEY(death, "Save vs. death"), .initial = 14, .more = true},
        {KEY(shock, "System shock"), .help = "a percentage; auto follows Constitution", .max = 100,
         .initial = NONE, .derive = shock_by_constitution, .more = true},
        {KEY(extra, "Extra sanity"), .help = "added to the maximum by a wish", .more = true},
        {SCORE(STR, "str", "Strength"), .more = true},
        {SCORE(DEX, "dex", "Dexterity"), .more = true},
        {SCORE(INT, "int", "Intelligence"), .more = true},
        {SCORE(CHA, "cha", "Charisma"), .more = true},
        {FIELD(SanitySheet, temporary, FIELD_YES_NO)},
        {FIELD(SanitySheet, permanent, FIELD_YES_NO)}, {FIELD(SanitySheet, magical, FIELD_YES_NO)},
        {FIELD(SanitySheet, aided, FIELD_YES_NO), .secret = true},
        {FIELD(SanitySheet, shows, FIELD_TEXT), .max = 200},
        {FIELD(SanitySheet, seems, FIELD_CHOICE), .choices = sanity_ongoing_names},
        {FIELD(SanitySheet, lodging, FIELD_CHOICE), .choices = sanity_lodging_names},
        {TALLY(fee), .secret = true}, {TALLY(mornings), .secret = true},
        {FIELD(SanitySheet, awake_since, FIELD_SECONDS)}, {TALLY(leaf), .secret = true},
        {TALLY(fees), .secret = true},
        {FIELD(SanitySheet, shows_secretly, FIELD_YES_NO), .secret = true, .since = 2},
        {TALLY(restless), .secret = true, .since = 2},
        {FIELD(SanitySheet, fighting, FIELD_YES_NO), .since = 2}),
};

int sanity_maximum(const Campaign *campaign, const Character *who)
{
    const SanitySheet *sheet = who->sheet;
    return MAX(rules_number(campaign->rules, "base") + sheet->scores[WIS] + sheet->extra, 1);
}

int sanity_score(const Campaign *campaign, const Character *who)
{
    const SanitySheet *sheet = who->sheet;
    return sheet->sanity == NONE ? sanity_maximum(campaign, who) : sheet->sanity;
}

int sanity_effective(const Campaign *campaign, const Character *who)
{
    const SanitySheet *sheet = who->sheet;
    return sheet->temporary || sheet->magical ? 0 : sanity_score(campaign, who);
}

int sanity_shock(const Campaign *campaign, const Character *who)
{
    const SanitySheet *sheet = who->sheet;
    return sheet->shock == NONE ? shock_by_constitution(campaign, who) : sheet->shock;
}

int sanity_room(const Campaign *campaign, const Character *who)
{
    int ceiling = sheet_of(who)->permanent ? 0 : sanity_maximum(campaign, who);
    return MAX(ceiling - sanity_score(campaign, who), 0);
}

bool sanity_is_insane(const Character *who)
{
    const SanitySheet *sheet = who->sheet;
    return sheet->temporary || sheet->permanent || sheet->magical;
}

bool sanity_can_mend(const Character *who)
{
    const SanitySheet *sheet = who->sheet;
    return sheet->temporary && !sheet->permanent && !sheet->magical;
}

Mind sanity_ongoing_by_score(const Campaign *campaign, const Character *who)
{
    int effective = sanity_effective(campaign, who);
    if (effective <= rules_number(campaign->rules, "severe"))
        return MIND_SEVERE;
    if (effective <= rules_number(campaign->rules, "moderate"))
        return MIND_MODERATE;
    return effective < rules_number(campaign->rules, "stable") ? MIND_MILD : MIND_STABLE;
}

Mind sanity_ongoing(const Campaign *campaign, const Character *who)
{
    return campaign->redacted ? sheet_of(who)->seems : sanity_ongoing_by_score(campaign, who);
}

Mind sanity_mind(const Campaign *campaign, const Character *who)
{
    const SanitySheet *sheet = who->sheet;
    if (sheet->permanent)
        return MIND_PERMANENT;
    if (sheet->magical)
        return MIND_MAGICAL;
    return sheet->temporary ? MIND_TEMPORARY : sanity_ongoing(campaign, who);
}

const char *sanity_mind_text(const Campaign *campaign, Mind mind, const char *key)
{
    static const char *const names[] = {"none",      "mild",    "moderate", "severe",
                                        "temporary", "magical", "permanent"};
    return json_text(rules_item(campaign->rules, "states", names[mind]), key);
}

const cJSON *sanity_band(const Campaign *campaign, const char *list, int value)
{
    EACH_JSON (band, rules_section(campaign->rules, list))
        if (value > json_int(band, "above", 0))
            return band;
    return NULL;
}

void sanity_charge(Character *who, int gold)
{
    SanitySheet *sheet = who->sheet;
    sheet->fees = MIN(sheet->fees + gold, SANITY_TALLY_MAX);
}
