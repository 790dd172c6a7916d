/* Finding the clauses that say what comes of a failed save, and of a made one. */
#include "exchange/abilities/clauses.h"

#include <string.h>

/* A clause that speaks of a special case. */
static const char exception[] = "\\b(already|critical|second|third|again|twice|multiple|subsequent"
                                "|additional|consecutive|by \\d+ or more)\\b";

/* What follows the save in "…(Fortitude DC 15 half)". */
static const char lessens[] = "^\\W*(for )?(half|halves|reduces|partial)\\b";

/* Whether `text`, which is all or part of the clause, has an outcome. */
static bool take_outcome(const Threat *threat, Clause *clause, const char *text, Outcome *outcome)
{
    Outcome read = outcome_read(text, threat->level);
    if (!read.count)
        return false;
    for (int i = 0; i < read.count; i++)
        outcome_add(outcome, read.harms[i]);
    if (read.doubt)
        outcome->doubt = read.doubt;
    clause->is_written = !read.is_partial;
    return true;
}

static bool take_failure(const Clauses *clauses, Clause *clause, const char *text)
{
    Threat *threat = clauses->threat;
    Band *band = &threat->bands[threat->band_count];
    if (!take_outcome(threat, clause, text, &band->fail))
        return false;
    band->hit_dice = clauses_hit_dice(threat, clause->text);
    if (!band->hit_dice)
        band->hit_dice = clauses_hit_dice(threat, clauses->before);
    threat->band_count++;
    return true;
}

/* "Creatures that succeed at a DC 15 Will save are…", and "A successful DC 15 Will save…". */
static bool demand_is_of_success(const Clauses *clauses)
{
    static const char making[] =
        "\\b(that|who|(if|unless) [\\w' -]+) (successfully )?(succeeds?|makes?)( at| on)?( an?)?"
        "( successful)? $"
        "|(^|, |\\bwith |\\bon |\\()an? successful $";
    return says(clauses->before, making) && !says(clauses->before, "\\bmust (\\w+ ){1,4}$");
}

/* "…a DC 15 Will save or be shaken", and "One that fails a DC 15 Will save is shaken". */
static bool find_failure_in_demand(const Clauses *clauses)
{
    const char *rest = clauses->after;
    if (demand_is_of_success(clauses) || says(rest, lessens) ||
        says(rest, "^\\W*negates\\b|^[^,]* to (end|recover|shake|break|remove|escape)\\b"))
        return false;
    if (says(clauses->before, "\\bmust\\b"))
        rest = phrase_replace(rest, "^.*?\\b(or|to avoid|to resist)\\b", "");
    return take_failure(clauses, clauses->demand, rest);
}

/* "Those that fail are shaken", and "…or its flesh rots. This deals 1d4 points of…". */
static bool find_later_failure(const Clauses *clauses)
{
    Clause *next = clauses->demand + 1;
    for (Clause *clause = next; clause < clauses->next_demand; clause++) {
        Phrase cue;
        if (clause == next && says(clauses->after, "^ or ") &&
            says(clause->text, "^this (\\w+ )?(deals|causes|leaves)\\b"))
            return take_failure(clauses, clause, clause->text);
        if (!says(clause->text, exception) && phrase_find(clause->text, FAILS, &cue) &&
            (take_failure(clauses, clause, cue.end) || take_failure(clauses, clause, clause->text)))
            return true;
    }
    return false;
}

/* "…is stunned (Will DC 15 negates)", and "…is stunned. A DC 15 Will save negates this". */
static bool find_earlier_failure(const Clauses *clauses)
{
    bool prevents = demand_is_of_success(clauses) ||
                    says(clauses->after, "\\b(negates?|avoids?|resists?|partial|reduces?|not)\\b");
    bool halves_a_loss = says(clauses->after, "\\bhal(f|ves?)\\b") &&
                         says(clauses->before, "\\b(Str|Dex|Con|Int|Wis|Cha)\\w* d(amage|rain)");
    if (!prevents && !halves_a_loss && !says(clauses->before, FAILS "|\\bunless\\b"))
        return false;
    if (take_failure(clauses, clauses->demand, clauses->before))
        return true;
    if (!prevents || says(clauses->before, "\\bdamage\\b"))
        return false;
    for (Clause *clause = clauses->demand; clause > clauses->first;) {
        clause--;
        if (!says(clause->text, exception) && take_failure(clauses, clause, clause->text))
            return true;
    }
    return false;
}

/* A second band of Hit Dice, or more that befalls all who fail. */
static void read_further_failures(const Clauses *clauses)
{
    static const char besides[] =
        "^each round\\b.*\\baffected\\b|\\bfail.*\\balso\\b|^in addition\\b.*\\bfail";
    Threat *threat = clauses->threat;
    for (Clause *clause = clauses->demand + 1; clause < clauses->next_demand; clause++) {
        const char *text = clause->text;
        if (clause->is_written || says(text, exception) || says(text, IMMUNE))
            continue;
        if (threat->bands[0].hit_dice && threat->band_count < BANDS_MAX &&
            clauses_hit_dice(threat, text))
            take_failure(clauses, clause, text);
        else if (says(text, besides) && !says(text, "\\b(if|must|Hit Dice|HD)\\b"))
            take_outcome(threat, clause, text, &threat->bands[0].fail);
    }
}

/* "…reduces the duration to 1 round", "…reduces the drain to 1 point", and "…halves the Strength
 * damage". */
static void read_lessening(Threat *threat, const char *text)
{
    const Outcome *fail = &threat->bands[0].fail;
    const char *less = phrase_part(text, "\\breduces? [\\w' ]*? to (.*)");
    const char *duration = outcome_duration(less, threat->level, &threat->doubt);
    const char *points = phrase_part(less, "^(\\d+(?:d\\d+)?)(?: points?)?$");
    for (const Harm *harm = fail->harms; harm < fail->harms + fail->count; harm++) {
        Phrase loss;
        if (harm->is_timed && duration)
            outcome_add(&threat->pass, (Harm){harm->what, duration, .is_timed = true});
        if (!phrase_find(harm->what, "(\\w+ d(?:amage|rain)) (.*)", &loss))
            continue;
        const char *dice = loss.parts[1];
        const char *half = text_format(strpbrk(dice, "+-") ? "(%s)/2" : "%s/2", dice);
        if (points || says(text, "\\bhal(f|ves?)\\b"))
            outcome_add(&threat->pass, (Harm){.what = text_format("%s %s", loss.parts[0],
                                                                  points ? points : half)});
    }
}

static void take_success(const Clauses *clauses, Clause *clause, const char *text)
{
    const char *harms = phrase_replace(text, IMMUNE_FOR_A_TIME, "");
    if (!take_outcome(clauses->threat, clause, harms, &clauses->threat->pass))
        read_lessening(clauses->threat, text);
}

static bool tells_of_success(const char *text)
{
    static const char another_roll[] = "\\b(new|another|check|ends?|removes?|must|fails?)\\b"
                                       "|\\bsuccessful(ly)? (?!(\\w+ ){0,3}(sav|resist)|DC)\\w";
    Phrase cue;
    return phrase_find(text, SUCCEEDS, &cue) && !says(text_between(text, cue.end), exception) &&
           !says(text, another_roll);
}

static void read_success(const Clauses *clauses)
{
    const char *aside = phrase_part(clauses->after, "\\(([^()]*\\bsucce[^()]*)\\)");
    if (demand_is_of_success(clauses) || says(clauses->after, lessens))
        take_success(clauses, clauses->demand, clauses->after);
    else if (aside)
        take_success(clauses, clauses->demand, aside);
    for (Clause *clause = clauses->demand + 1; clause < clauses->next_demand; clause++)
        if (!clauses->threat->pass.count && tells_of_success(clause->text))
            take_success(clauses, clause, clause->text);
}

void clauses_read_verdicts(Clauses *clauses)
{
    if (find_failure_in_demand(clauses) || find_later_failure(clauses) ||
        find_earlier_failure(clauses))
        read_further_failures(clauses);
    read_success(clauses);
}
