#include "systems/madness/madness.h"

static bool is_secret(const Record *record)
{
    return ((const Madness *)record)->secret;
}

static const char *secret_name(const Campaign *campaign G_GNUC_UNUSED, const Record *record)
{
    return is_secret(record) ? ((const Madness *)record)->kind : NULL;
}

const RecordType madness_type = {
    .table = "madnesses",
    .size = sizeof(Madness),
    .owned = true,
    .is_secret = is_secret,
    .secret_name = secret_name,
    .fields = FIELDS({FIELD(Madness, kind, FIELD_TEXT), .required = true, .kind = true},
                     {FIELD(Madness, subject, FIELD_TEXT)},
                     {FIELD(Madness, shift, FIELD_TEXT), .secret = true},
                     {FIELD(Madness, xp_lost, FIELD_NUMBER), .max = MADNESS_XP_MAX},
                     {FIELD(Madness, old_level, FIELD_NUMBER), .max = SCORE_MAX},
                     {FIELD(Madness, fragments, FIELD_NUMBER), .max = SCORE_MAX},
                     {FIELD(Madness, in_control, FIELD_NUMBER), .max = SCORE_MAX},
                     {FIELD(Madness, secret, FIELD_YES_NO), .since = 2}),
};

Symptom madness_kind_symptom(const cJSON *kind)
{
    static const char *const names[] = {"none",      "apathy",     "stupor", "shifts",
                                        "suspicion", "forgetting", "alters"};
    const char *name = json_text(kind, "symptom");
    Symptom symptom = SYMPTOM_NONE;
    while (name && symptom < SYMPTOM_COUNT && !g_str_equal(name, names[symptom]))
        symptom++;
    return symptom;
}

Symptom madness_symptom(const Campaign *campaign, const Madness *madness)
{
    return madness_kind_symptom(madness_rules(campaign, madness));
}

Madness *madness_with(const Campaign *campaign, const Character *who, Symptom symptom)
{
    EACH_RECORD (Madness, madness, campaign, who, &madness_type)
        if (madness_symptom(campaign, madness) == symptom)
            return madness;
    return NULL;
}

Madness *madness_find(const Campaign *campaign, const Character *who, const char *kind)
{
    EACH_RECORD (Madness, madness, campaign, who, &madness_type)
        if (g_str_equal(madness->kind, kind))
            return madness;
    return NULL;
}

bool madness_any(const Campaign *campaign, const Character *who)
{
    return campaign_first(campaign, who, &madness_type);
}

const cJSON *madness_rules(const Campaign *campaign, const Madness *madness)
{
    return rules_kind(campaign->rules, madness->kind);
}

const char *madness_noun(const Campaign *campaign, const Madness *madness)
{
    const char *noun = json_text(madness_rules(campaign, madness), "noun");
    return noun ? noun : madness->kind;
}

const char *madness_label(const Campaign *campaign, const Madness *madness)
{
    const char *noun = madness_noun(campaign, madness);
    return madness->subject ? text_format("%s (%s)", noun, madness->subject) : noun;
}

const Madness *madness_newest(const Campaign *campaign, const Character *who)
{
    const Madness *last = NULL;
    EACH_RECORD (Madness, madness, campaign, who, &madness_type)
        last = madness;
    return last;
}

const char *madness_state_word(const Campaign *campaign, const Character *who)
{
    const Madness *madness = madness_newest(campaign, who);
    if (!madness)
        return "Sane";
    const char *word = json_text(madness_rules(campaign, madness), "state");
    return word ? word : text_capital(madness->kind);
}

int madness_xp_left(const Campaign *campaign, const Character *who)
{
    const MadnessSheet *sheet = who->sheet;
    const Madness *amnesia = madness_with(campaign, who, SYMPTOM_FORGETTING);
    return amnesia ? MAX(sheet->xp - amnesia->xp_lost, 0) : sheet->xp;
}

/* By the fighter's, mage's, cleric's and thief's tables. Past the last level listed, each takes as
 * much again as that one needs in all. */
static int level_at(Group group, int xp)
{
    enum { LISTED = 11 };
    static const int needs[GROUP_COUNT][LISTED + 1] = {
        [WARRIOR] = {1, 2000, 4000, 8000, 16000, 32000, 64000, 125000, 250000},
        [WIZARD] = {1, 2500, 5000, 10000, 20000, 40000, 60000, 90000, 135000, 250000, 375000},
        [PRIEST] = {1, 1500, 3000, 6000, 13000, 27500, 55000, 110000, 225000},
        [ROGUE] = {1, 1250, 2500, 5000, 10000, 20000, 40000, 70000, 110000, 160000, 220000},
    };
    int level = 0;
    while (needs[group][level] && xp >= needs[group][level])
        level++;
    return needs[group][level] ? level : level - 1 + xp / needs[group][level - 1];
}

int madness_level(const Campaign *campaign, const Character *who)
{
    const MadnessSheet *sheet = who->sheet;
    if (!sheet->xp || !madness_with(campaign, who, SYMPTOM_FORGETTING))
        return sheet->level;
    return MIN(sheet->level, level_at(sheet->group, madness_xp_left(campaign, who)));
}

const char *madness_argument_among(Run *run, const char *field, const GPtrArray *names)
{
    const char *typed = arg_text(run, field);
    NameSearch search = name_search(typed);
    EACH_POINTER (char, name, names)
        name_search_offer(&search, name, name_key(name), name);

    const char *found = name_search_choose(&search, run, field);
    if (!found)
        refuse_argument(run, field, "the madness system has no %s called \"%s\"%s", field,
                        text_excerpt(typed), text_hint(typed, names));
    return found;
}

const char *madness_kind_named(Run *run)
{
    if (!arg_text(run, "kind"))
        return NULL;
    g_autoptr(GPtrArray) kinds = g_ptr_array_new();
    rules_names(run->campaign->rules, "kinds", kinds);
    rules_names(run->campaign->rules, "retired", kinds);
    return madness_argument_among(run, "kind", kinds);
}

Madness *madness_require(Run *run, const Character *who, const char *kind)
{
    Madness *madness = madness_find(run->campaign, who, kind);
    if (madness)
        return madness;
    g_autoptr(GPtrArray) hers = g_ptr_array_new();
    madness_suggest(run->campaign, who, hers);
    refuse_argument(run, "kind", "%s has no %s%s%s", who->name, kind,
                    hers->len ? ", only " : ", nor any other madness", texts_and(hers));
    return NULL;
}

void madness_suggest(const Campaign *campaign, const Character *who, GPtrArray *texts)
{
    if (who)
        EACH_RECORD (Madness, madness, campaign, who, &madness_type)
            texts_add(texts, madness->kind);
    else
        rules_names(campaign->rules, "kinds", texts);
}
