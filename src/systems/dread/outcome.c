/* Outcomes: what a save brings, as a list of phrases such as "wis damage 1d4, sickened 1m". */
#include "systems/dread/horror.h"
#include "systems/dread/insanity.h"

typedef enum PhraseKind {
    PHRASE_CONDITION,
    PHRASE_DAMAGE,
    PHRASE_DRAIN,
    PHRASE_LEVELS,
    PHRASE_INSANITY,
    PHRASE_HP,
    PHRASE_DEAD,
} PhraseKind;

typedef struct OutcomePhrase {
    PhraseKind kind;
    Ability ability;
    const char *start; /* its first words: "wis damage", or the condition */
    const char *rest;  /* its dice, time or kind of insanity; or "" */
} OutcomePhrase;

const char *dread_time_inside(const char *time)
{
    if (!text_take(&time, "inside"))
        return NULL;
    text_take_spaces(&time);
    if (!*time)
        return "0r";
    return text_take(&time, "+") ? time : NULL;
}

bool dread_time_check(const Campaign *campaign, const char *text, GError **error)
{
    const char *extra = dread_time_inside(text);
    g_autoptr(Duration) duration =
        duration_parse(extra ? extra : text, campaign->system->round, true, error);
    return duration && (extra || duration_longest(duration) ||
                        error_input(error, "a time must be at least a round, such as 3r"));
}

/* Every way in which a phrase can start, as OutcomePhrase. */
static GArray *phrase_starts(const Campaign *campaign)
{
    static const OutcomePhrase fixed[] = {{PHRASE_DEAD, .start = "dead"},
                                          {PHRASE_HP, .start = "hp"},
                                          {PHRASE_INSANITY, .start = "insanity"},
                                          {PHRASE_LEVELS, .start = NEGATIVE_LEVEL "s"}};
    GArray *starts = g_array_new(FALSE, FALSE, sizeof(OutcomePhrase));
    g_array_append_vals(starts, fixed, G_N_ELEMENTS(fixed));
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        const char *name = ability_names[ability];
        ARRAY_ADD(starts, OutcomePhrase, PHRASE_DAMAGE, ability,
                  .start = text_format("%s damage", name));
        ARRAY_ADD(starts, OutcomePhrase, PHRASE_DRAIN, ability,
                  .start = text_format("%s drain", name));
    }
    EACH_JSON (condition, rules_section(campaign->rules, "conditions"))
        ARRAY_ADD(starts, OutcomePhrase, PHRASE_CONDITION, .start = condition->string);
    return starts;
}

void dread_outcome_suggest(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                           GPtrArray *texts)
{
    g_autoptr(GArray) starts = phrase_starts(campaign);
    EACH_ITEM (const OutcomePhrase, phrase, starts)
        texts_add_once(texts, phrase->start);
}

static bool refuse_phrase(const Campaign *campaign, const char *text, GError **error)
{
    g_autoptr(GPtrArray) starts = g_ptr_array_new();
    dread_outcome_suggest(campaign, NULL, starts);
    g_autofree char *words = g_strchomp(g_strndup(text, strcspn(text, "0123456789+")));
    if (g_str_has_suffix(words, " inside"))
        *strrchr(words, ' ') = '\0';
    return error_input(error, "\"%s\" is no condition or outcome%s", text_excerpt(text),
                       text_hint_or(words, starts, "see rule outcomes"));
}

static bool check_points(const OutcomePhrase *phrase, GError **error)
{
    g_autoptr(Dice) dice = dice_parse(phrase->rest, NULL);
    return (dice && dice_highest(dice) > 0 && dice_highest(dice) <= SCORE_MAX) ||
           error_input(error, "%s needs a number or dice from 1 to %d, as in \"%s 1d4\"",
                       phrase->start, SCORE_MAX, phrase->start);
}

static bool check_rest(const Campaign *campaign, const OutcomePhrase *phrase, GError **error)
{
    switch (phrase->kind) {
    case PHRASE_CONDITION:
        return !*phrase->rest || dread_time_check(campaign, phrase->rest, error);
    case PHRASE_INSANITY:
        return !*phrase->rest ||
               (dread_insanity_check_kind(campaign, phrase->rest, true, error) &&
                dread_insanity_check_subject(campaign, phrase->rest, NULL, error));
    case PHRASE_DEAD:
        return !*phrase->rest || error_input(error, "nothing may follow \"dead\"");
    default:
        return check_points(phrase, error);
    }
}

/* `text` is in lower case, with single spaces. Of several starts that fit, the longest counts. */
static bool read_phrase(const Campaign *campaign, const char *text, OutcomePhrase *phrase,
                        GError **error)
{
    g_autoptr(GArray) starts = phrase_starts(campaign);
    size_t longest = 0;
    EACH_ITEM (const OutcomePhrase, candidate, starts) {
        size_t length = strlen(candidate->start);
        if (length > longest && g_str_has_prefix(text, candidate->start) &&
            (!text[length] || text[length] == ' ')) {
            longest = length;
            *phrase = *candidate;
        }
    }
    if (!longest)
        return refuse_phrase(campaign, text, error);
    phrase->rest = text + longest + (text[longest] == ' ');

    /* "negative level 2" is two of them, and not one for two rounds. */
    if (g_str_equal(phrase->start, NEGATIVE_LEVEL) && check_points(phrase, NULL))
        phrase->kind = PHRASE_LEVELS;
    return check_rest(campaign, phrase, error);
}

static const char *tidied(const char *text)
{
    g_autoptr(GString) tidy = g_string_new(NULL);
    g_auto(GStrv) words = g_strsplit(text_lower(text), " ", 0);
    for (char **word = words; *word; word++)
        if (**word)
            text_append_item(tidy, " ", "%s", *word);
    return text_scratch(tidy->str);
}

/* Its phrases as OutcomePhrase, and none for NULL. NULL if one is refused. */
static GArray *read_outcome(const Campaign *campaign, const char *text, GError **error)
{
    g_autoptr(GArray) phrases = g_array_new(FALSE, FALSE, sizeof(OutcomePhrase));
    g_auto(GStrv) parts = g_strsplit(text ? text : "", ",", 0);
    for (char **part = parts; *part; part++) {
        OutcomePhrase phrase;
        if (!read_phrase(campaign, tidied(*part), &phrase, error))
            return NULL;
        g_array_append_val(phrases, phrase);
    }
    return g_steal_pointer(&phrases);
}

bool dread_outcome_check(const Campaign *campaign, const char *text, GError **error)
{
    g_autoptr(GArray) phrases = read_outcome(campaign, text, error);
    return phrases;
}

bool dread_outcome_is_inside(const Campaign *campaign, const char *text)
{
    g_autoptr(GArray) phrases = read_outcome(campaign, text, NULL);
    EACH_ITEM (const OutcomePhrase, phrase, phrases)
        if (dread_time_inside(phrase->rest))
            return true;
    return false;
}

static void apply_condition(Run *run, Character *who, const OutcomePhrase *phrase,
                            const Horror *horror)
{
    const char *name = phrase->start;
    if (dread_condition_spares(run->campaign, who, name))
        tell_outcome(run, who, EVENT_FACT, "is immune to being %s", name);
    else if (dread_time_inside(phrase->rest))
        dread_condition_hold(run, who, name, horror, dread_time_inside(phrase->rest));
    else
        dread_condition_give(run, who, name, horror,
                             *phrase->rest ? roll_duration(run, who, "duration", phrase->rest) : 0);
}

static int roll_phrase(Run *run, const Character *who, const OutcomePhrase *phrase)
{
    int points = roll_amount(run, who, "points", phrase->rest);
    return MAX(points, 0);
}

static void add_negative_levels(Run *run, Character *who, int count)
{
    int before = effect_count(run->campaign, who, NEGATIVE_LEVEL);
    const Effect *last = NULL;
    for (int i = before; i < MIN(before + count, SCORE_MAX); i++)
        last = effect_begin(run, who, NEGATIVE_LEVEL);
    if (!last) {
        tell_outcome(run, who, EVENT_FACT, "gains no negative level");
        return;
    }
    int after = effect_count(run->campaign, who, NEGATIVE_LEVEL);
    tell_outcome(run, who, EVENT_HARM, "negative levels %d → %d, at 5 hit points each", before,
                 after);
    tell_players(run, who, &last->record, "now has %s", text_count(after, NEGATIVE_LEVEL));
    dread_conditions_reconsider(run, who);
}

static void apply_hp(Run *run, Character *who, int points)
{
    if (who->hp == NONE)
        tell_outcome(run, who, EVENT_HARM, "loses %s", text_count(points, "hit point"));
    else
        character_wound(run, who, points);
}

static void apply_phrase(Run *run, Character *who, const OutcomePhrase *phrase,
                         const Horror *horror)
{
    const char *rest = *phrase->rest ? phrase->rest : NULL;
    if (phrase->kind == PHRASE_CONDITION)
        apply_condition(run, who, phrase, horror);
    else if (phrase->kind == PHRASE_LEVELS)
        add_negative_levels(run, who, roll_phrase(run, who, phrase));
    else if (phrase->kind == PHRASE_HP)
        apply_hp(run, who, roll_phrase(run, who, phrase));
    else if (phrase->kind == PHRASE_DEAD)
        character_die(run, who);
    else if (who->foe)
        tell_outcome(run, who, EVENT_SETBACK, "%s%s, which is left to the GM", phrase->start,
                     text_if(" %s", rest));
    else if (phrase->kind == PHRASE_INSANITY)
        dread_insanity_gain(run, who, &(Onset){.kind = rest, .dc = MAX(horror->dc, 1)});
    else
        dread_score_harm(run, who, phrase->ability, phrase->kind == PHRASE_DRAIN,
                         roll_phrase(run, who, phrase));
}

void dread_outcome_apply(Run *run, Character *who, const char *text, const Horror *horror)
{
    GError *error = NULL;
    g_autoptr(GArray) phrases = read_outcome(run->campaign, text, &error);
    if (!phrases) {
        g_prefix_error(&error, "%s: ", dread_horror_name(run->campaign, horror));
        refuse_error(run, NULL, error);
    }
    EACH_ITEM (const OutcomePhrase, phrase, phrases)
        if (!who->dead)
            apply_phrase(run, who, phrase, horror);
}
