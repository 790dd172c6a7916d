#include "exchange/abilities/outcome.h"

#include "exchange/syntax/phrase.h"

#include <stdlib.h>
#include <string.h>

#define AMOUNT                                                                                     \
    "\\b(\\d+d\\d+(?: ?[+-] ?\\d+)?(?: ?[x×] ?\\d+)?|\\d+"                                        \
    "|an?|one|two|three|four|five|six|seven|eight|nine|ten)"
#define LENGTH AMOUNT " (?:full |additional |more )?(round|minute|hour|day|week|month|year)s?\\b"
#define SCORE                                                                                      \
    "(?:Str(?:ength)?|Dex(?:terity)?|Con(?:stitution)?"                                            \
    "|Int(?:elligence)?|Wis(?:dom)?|Cha(?:risma)?)\\b"

/* "stuns", "stunned" and "stunning the target", but not "a stunning blow". */
#define VERB(stem) "\\b" stem "(e|e?s|ed|ing(?= (the|it|its|them|all|any|an?) ))?\\b"

/* What can be said with a word or two. */
static const struct {
    const char *what, *wording;
    bool is_timed;
} plain_harms[] = {
    {"blinded", VERB("blind(ness)?"), true},
    {"comatose", "\\bcoma(tose)?\\b", true},
    {"compelled", "\\bcompelled\\b", true},
    {"confused", VERB("confus(ion)?"), true},
    {"cowering", "\\bcower(s|ing)?\\b", true},
    {"cursed", "\\bcursed\\b", true},
    {"dazed", VERB("daz"), true},
    {"dazzled", VERB("dazzl"), true},
    {"deafened", VERB("deaf(en|ness)?"), true},
    {"despairing", "\\bcrushing despair\\b", true},
    {"dominated", "\\bdominate(d| person| monster)\\b", true},
    {"entangled", VERB("entangl"), true},
    {"exhausted", VERB("exhaust(ion)?"), true},
    {"fascinated", VERB("fascinat"), true},
    {"fatigued", VERB("fatigu"), true},
    {"feebleminded", VERB("feeblemind"), true},
    {"flat-footed", "\\bflat-footed\\b", true},
    {"frightened", VERB("frighten"), true},
    {"helpless", "\\bhelpless\\b", true},
    {"mute", "\\bmute\\b|\\b(unable|(loses?|losing) \\w+ ability) to speak\\b", true},
    {"nauseated", VERB("nauseat?"), true},
    {"panicked", VERB("panick?"), true},
    {"paralyzed", VERB("paraly[sz](is)?"), true},
    {"petrified", "\\bpetrifie[sd]\\b|\\bturn(s|ed|ing)? (\\w+ ){0,3}(in)?to stone\\b", true},
    {"shaken", "\\bshaken\\b", true},
    {"sickened", VERB("sicken"), true},
    {"staggered", VERB("stagger"), true},
    {"stunned", VERB("stunn?"), true},
    {"unconscious", "\\bunconscious(ness)?\\b|\\b(falls?|falling) asleep\\b", true},
    {"prone", "\\bprone\\b(?! to)", false},
    {"insanity",
     "\\b(go|goes|driven|becomes?) (\\w+ly )?insane\\b"
     "|\\b(random|an|spell) insanity\\b|\\binsanity spell\\b",
     false},
    {"dead", "\\b(?<!hit )(die|dies|perish)\\b|\\b(be|is|are) (\\w+ly )?(slain|killed)\\b", false},
};

/* "1d4 + 1" as "1d4+1", and "two" as "2". */
static const char *write_amount(const char *amount)
{
    static const char *const words[] = {"one", "two",   "three", "four", "five",
                                        "six", "seven", "eight", "nine", "ten"};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        if (text_same(amount, words[i]))
            return text_number((int)i + 1);
    if (g_ascii_isalpha(*amount))
        return "1";
    return text_lower(phrase_replace(phrase_replace(amount, "×", "x"), " ", ""));
}

/* A phrase that ends in LENGTH, whose two groups are its first. */
static const char *write_length(const Phrase *length)
{
    const char *unit = text_lower(length->parts[1]);
    return text_format("%s%.*s", write_amount(length->parts[0]), g_str_equal(unit, "month") ? 2 : 1,
                       unit);
}

/* "…as long as it stays within 30 feet, and for 1d4 rounds after". */
static const char *write_inside(const char *rest)
{
    Phrase more;
    if (phrase_find(rest, "\\b(?:and|plus),? (?:for )?(?:an additional |another )?" LENGTH, &more))
        return text_format("inside+%s", write_length(&more));
    return "inside";
}

static const char *write_per_level(const char *rest, int level, const char **doubt)
{
    Phrase typical;
    if (phrase_find(rest, "\\((?:typically |usually |normally )?" LENGTH, &typical))
        return write_length(&typical);
    if (level && says(rest, "^(1 round per|a number of rounds equal to (its|the [\\w -]+'s)) "
                            "(racial )?(Hit Di|HD)"))
        return text_format("%dr", level);
    *doubt = "its duration depends on something that the block does not give";
    return NULL;
}

const char *outcome_duration(const char *text, int level, const char **doubt)
{
    static const char before_a_duration[] =
        "(?:^ ?|[,(] ?)(?=\\d)|\\b(?=permanent|until|while|[as][so] long as)"
        "|\\b(?:for|last(?:s|ing)?(?! for)) "
        "(?:the next |up to |another |an additional |only |at least )?";
    static const char inside[] =
        "^(while|[as][so] long as) [^.;]*?\\b(within|in|inside|hears?|sees?)\\b"
        "|^until (it|they|he|she) (leaves?|exits?)\\b";
    Phrase cue;
    Phrase length;
    while (phrase_find(text, before_a_duration, &cue) && *cue.end) {
        const char *rest = cue.end;
        if (says(rest, inside))
            return write_inside(rest);
        if (says(rest, "^until the (end|start|beginning) of [\\w' -]+ next turn"))
            return "1r";
        if (says(rest, "^(permanent|until|while|[as][so] long as)"))
            return "";
        if (says(rest, "^(a number of|" LENGTH " ?(per|/|for (each|every))\\b)"))
            return write_per_level(rest, level, doubt);
        if (phrase_find(rest, "^" LENGTH, &length))
            return write_length(&length);
        text = rest + strspn(rest, " ");
        text += strcspn(text, " ");
        text += strspn(text, " 0123456789");
    }
    return NULL;
}

void outcome_add(Outcome *outcome, Harm harm)
{
    for (int i = 0; i < outcome->count; i++)
        if (g_str_equal(outcome->harms[i].what, harm.what))
            return;
    if (outcome->count < HARMS_MAX)
        outcome->harms[outcome->count++] = harm;
    else
        outcome->doubt = "it has too many outcomes";
}

/* Whether the clause only speaks of such a harm there, and does not deal it. */
static bool is_mention(const char *clause, const Phrase *harm)
{
    static const char leading[] =
        "(\\b(not|not be|never|already|than|instead of|immune to|against|no longer|negates?"
        "|(negate|reduce|avoid|end|halve)s? the|(that|who) (is|are))|'s) $";
    static const char trailing[] =
        "^ (creature|target|victim|foe|opponent|character|abilit|aura|attack|gaze)";
    return phrase_is_bracketed(clause, harm->start) ||
           says(text_between(clause, harm->start), leading) || says(harm->end, trailing);
}

static void find_plain_harms(Outcome *outcome, const char *clause)
{
    for (size_t i = 0; i < G_N_ELEMENTS(plain_harms); i++) {
        Phrase found;
        for (const char *at = clause; phrase_find(at, plain_harms[i].wording, &found);
             at = found.end)
            if (!is_mention(clause, &found))
                outcome_add(outcome,
                            (Harm){plain_harms[i].what, .is_timed = plain_harms[i].is_timed,
                                   .place = found.start});
    }
}

/* "1d4 points of Wisdom and Charisma drain". An affliction's line may say just "1d4 Wis". */
static void find_lost_scores(Outcome *outcome, const char *clause)
{
    static const char loss[] =
        AMOUNT " (?:points? (?:each )?of )?(?:permanent |temporary )?"
               "(?:(?:ability )?(?:damage|drain) to (?:its |their )?)?"
               "(" SCORE "(?:(?:,? and |, )" SCORE ")*)"
               "(?! (?:check|score of|bleed|mod|pen|bonus|or\\b))(?: drain)?";
    Phrase found;
    for (const char *at = clause; phrase_find(at, loss, &found); at = found.end) {
        if (is_mention(clause, &found) || says(found.start, "^an? " SCORE))
            continue;
        bool drains = says(text_between(found.start, found.end), "drain") ||
                      says(text_between(clause, found.start), "\\bdrain(s|ing|ed of)? $");
        const GPtrArray *scores = phrase_split(found.parts[1], ",? and |, ");
        for (guint i = 0; i < scores->len; i++) {
            const char *what =
                text_format("%.3s %s %s", text_lower(scores->pdata[i]), drains ? "drain" : "damage",
                            write_amount(found.parts[0]));
            outcome_add(outcome, (Harm){what, .place = found.start + i});
        }
    }
}

static void find_lost_levels(Outcome *outcome, const char *clause)
{
    Phrase found;
    if (phrase_find(clause, AMOUNT " (?:permanent |temporary )?negative levels?", &found) &&
        !is_mention(clause, &found))
        outcome_add(outcome, (Harm){text_format("negative levels %s", write_amount(found.parts[0])),
                                    .place = found.start});
}

/* To lose one's actions, with no condition named, is to be dazed. */
static void find_lost_actions(Outcome *outcome, const char *clause)
{
    Phrase found;
    if (!outcome->count &&
        phrase_find(clause, "\\b(can take no|(cannot|can't|unable to) take any) actions?\\b",
                    &found))
        outcome_add(outcome, (Harm){"dazed", .is_timed = true, .place = found.start});
}

static int compare_places(const void *a, const void *b)
{
    const char *first = ((const Harm *)a)->place;
    const char *second = ((const Harm *)b)->place;
    return (first > second) - (first < second);
}

/* Drops the harms that come only later, or only in some cases. Fear that follows a lesser harm is
 * the heart of its ability, and stays. */
static void keep_certain_harms(Outcome *outcome)
{
    static const char condition[] = "\\b(if|unless|after|afterwards?|followed by|while|until|but"
                                    "|which|when|those|as (it|its|they|their|the)|provided)\\b";
    for (int i = 1; i < outcome->count; i++) {
        const Harm *last = &outcome->harms[i - 1];
        const Harm *harm = &outcome->harms[i];
        const char *between =
            phrase_replace(text_between(last->place, harm->place), "\\([^()]*\\)|\\bas if\\b", "");
        bool is_heart = says(harm->what, FEARS) && !says(last->what, FEARS "|paralyzed");
        if (says(between, "\\bor( (be|is|becomes?))? $") ||
            (says(between, "\\bor\\b") && !says(between, condition)))
            outcome->doubt = "it has one outcome or another";
        else if (says(between, condition) || (says(between, "\\bthen\\b") && !is_heart))
            outcome->count = i;
    }
}

/* Whether the clause says what no outcome can, such as a penalty or a loss of hit points. */
static bool says_more(const char *clause, const Outcome *outcome)
{
    static const char beyond[] = "\\b(penalty|asleep|compelled|cursed|otherwise)\\b"
                                 "|\\d (points of )?((?!" SCORE ")\\w+ )?(energy )?damage";
    static const char afterwards[] = "\\b(if(?! it fails)|then|after which|followed by|per round"
                                     "|until(?! \\w+ leave)|while|provided|except)\\b";
    return says(clause, beyond) || says(outcome->harms[0].place, afterwards);
}

/* It is the first that follows the harm: "stunned and deafened for 1 round". */
static void read_duration(Outcome *outcome, Harm *harm, const char *clause, int level)
{
    const char *before = text_between(clause, harm->place);
    const char *after = harm->place + strcspn(harm->place, " ");
    if (!says(before, "\\bpermanent(ly)? $"))
        harm->duration = outcome_duration(after, level, &outcome->doubt);
    if (!harm->duration && says(before, "\\bpermanent(ly)? (\\w+ and )?$"))
        harm->duration = "";
}

Outcome outcome_read(const char *clause, int level)
{
    Outcome outcome = {0};
    find_plain_harms(&outcome, clause);
    find_lost_scores(&outcome, clause);
    find_lost_levels(&outcome, clause);
    find_lost_actions(&outcome, clause);
    qsort(outcome.harms, outcome.count, sizeof(Harm), compare_places);

    int found = outcome.count;
    keep_certain_harms(&outcome);
    outcome.is_partial = outcome.count < found || says_more(clause, &outcome);
    for (int i = 0; i < outcome.count; i++)
        if (outcome.harms[i].is_timed)
            read_duration(&outcome, &outcome.harms[i], clause, level);
    return outcome;
}

const char *outcome_write(const Outcome *outcome, const Harm *except)
{
    g_autoptr(GString) written = g_string_new(NULL);
    for (int i = 0; i < outcome->count; i++) {
        const Harm *harm = &outcome->harms[i];
        if (harm != except)
            text_append_item(written, ", ", "%s%s", harm->what, text_if(" %s", harm->duration));
    }
    return written->len ? text_scratch(written->str) : NULL;
}
