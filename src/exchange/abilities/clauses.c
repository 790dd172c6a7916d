/* Cutting a description into clauses, and reading the save that it calls for and its terms: who is
 * spared, how long it lasts, and what is left for the GM to know. */
#include "exchange/abilities/clauses.h"

#include <string.h>

enum { NOTE_BYTES_MAX = 300 };

#define KIND "(Will|Fort(?:itude)?|Ref(?:lex)?)\\b"

/* A number, and not the start of a formula. */
#define DC "\\bDC ?(?:of |= ?)?(\\d{1,3})\\b(?! ?(?:\\+|plus\\b|-|/|%))"

/* "DC 15 Will save", "Will save (DC 15)", "Will DC 15". */
static const char whole_save[] =
    "(?|" DC ",? " KIND "(?: " SAVE ")?"
    "|\\b" KIND "(?: " SAVE ")?(?: negates)?[ ,(]+" DC "(?:\\)(?= or| to))?)";

/* "DC 15 save", "Will save". */
static const char half_a_save[] = "(?|" DC " " SAVE "|\\b" KIND " (?:" SAVE "|(?=negates)))";

/* A clause ends with its sentence, at a semicolon that is not in an affliction's line, and where it
 * turns to other victims or to a made save. */
static const char clause_end[] =
    "[.!](?: |$)|(?<=\\.\\)) "
    "|; (?!(?:save|onset|frequency|(?:initial |secondary )?effects?|cure)\\b)"
    "|,? (?:while|whereas|but|and) (?=(?:those|creatures|a creature|targets|any) (?:that|who|with))"
    "|, (?=(?:or|and|but) [^,(]*\\b(?:on a success|if [\\w ]*succe))";

static const char each_turn[] =
    "\\b((begin|start|end)(s|n?ing)?( of)?) (its|their|each|that [\\w']+) (\\w+ )?turn"
    "|\\b" SAVE " (each|every) round\\b"
    "|\\b(each|every) round\\b.*\\b" SAVE;

typedef struct Save {
    const char *kind, *dc; /* either may be NULL */
    Phrase phrase;
} Save;

static bool find_save(const char *text, Save *save)
{
    const char *const *parts = save->phrase.parts;
    if (!phrase_find(text, whole_save, &save->phrase) &&
        !phrase_find(text, half_a_save, &save->phrase))
        return false;
    bool starts_with_dc = g_ascii_isdigit(*parts[0]);
    const char *kind = phrase_part(parts[starts_with_dc], "(will|fort|ref)");
    save->dc = parts[!starts_with_dc];
    save->kind = kind ? text_lower(kind) : NULL;
    return true;
}

static bool differ(const char *a, const char *b)
{
    return a && b && !g_str_equal(a, b);
}

/* A second band of Hit Dice may repeat the first one's save. */
static bool is_another(Threat *threat, const Clause *clause, const Save *save)
{
    return differ(save->dc, threat->dc) || differ(save->kind, threat->save) ||
           (threat->dc && says(text_between(clause->text, save->phrase.start), "\\bmust\\b") &&
            !clauses_hit_dice(threat, clause->text));
}

/* The demand is the first save with a DC, or else the first save, or else the first clause. */
static void find_demand(Clauses *clauses)
{
    Threat *threat = clauses->threat;
    bool found = false;
    for (Clause *clause = clauses->first; clause < clauses->next_demand; clause++) {
        Save save;
        if (!find_save(clause->text, &save))
            continue;
        if (found && is_another(threat, clause, &save)) {
            clauses->next_demand = clause;
            return;
        }
        if (!found || (save.dc && !threat->dc)) {
            clauses->demand = clause;
            clauses->before = text_between(clause->text, save.phrase.start);
            clauses->after = save.phrase.end;
            threat->dc = save.dc;
        }
        if (save.kind)
            threat->save = save.kind;
        found = true;
    }
}

const char *clauses_hit_dice(Threat *threat, const char *text)
{
    static const struct {
        const char *wording;
        int shift;
        const char *upward;
    } limits[] = {
        {"\\b(\\d\\d?) (?:HD or (?:fewer|less)|or (?:fewer|less) HD)", 0, ""},
        {"\\b(?:fewer|less) than (\\d\\d?) HD", -1, ""},
        {"\\b(\\d\\d?) (?:HD or (?:more|greater)|or more HD)", 0, "-999"},
        {"\\bmore than (\\d\\d?) HD", +1, "-999"},
    };
    text = phrase_replace(text, "\\bHit Di(ce|e)\\b", "HD");
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++) {
        int number = phrase_number(text, limits[i].wording);
        if (number)
            return text_format("%d%s", number + limits[i].shift, limits[i].upward);
    }
    if (!says(text, "\\b(fewer|less) HD than"))
        return NULL;
    if (threat->level < 2)
        threat->doubt = LACKS_HIT_DICE;
    return text_format("%d", threat->level - 1);
}

/* "Sting-injury; save Fort DC 14; frequency 1/round for 6 rounds; effect 1d3 Con; cure 1 save". */
static void read_affliction(Threat *threat, const char *line)
{
    const char *effect = phrase_part(line, "\\beffects?:? ([^;]*)");
    const char *course = phrase_part(line, "\\b((?:onset|frequency)\\b.*)");
    bool waits = says(line, "\\bonset:? (?!immediate|instant|none|-)");
    Outcome fail = outcome_read(effect ? effect : "", threat->level);

    if (says(line, "^[^;]*\\bcurse\\b") && (waits || !fail.count))
        fail = outcome_read("cursed", threat->level);
    else if (waits)
        threat->doubt = "it is a disease or a poison that does nothing until its onset";
    if (fail.count)
        threat->bands[threat->band_count++] = (Band){.fail = fail};
    threat->is_affliction = true;
    threat->is_magic = false;
    threat->trigger = says(line, "\\b(injury|contact|bite|claws?|slam|sting)\\b") ? "hit" : "event";
    threat->note = course ? text_format("%s.", text_capital(course)) : NULL;
}

/* "A creature that saves cannot be affected again for 24 hours". */
static void read_immunity(Threat *threat, const char *text)
{
    const char *time = phrase_part(text, "(" IMMUNE_FOR_A_TIME ")");
    if (!time || says(text, "\\b(recovers?|after which|afterwards?|ends|check)\\b"))
        return;
    bool made = says(text, SUCCEEDS);
    bool failed = says(text, "\\bfail|\\baffected\\b.* or .*\\bsave");
    const char *doubt = NULL;
    time = phrase_replace(time, "\\b(every|per|each|within|in)( a| any)? (?=\\d)", "for ");
    time = phrase_replace(time, "\\b(every|per|each|a) (?=day$)", "for 1 ");
    const char *length = outcome_duration(time, threat->level, &doubt);
    if (!says(length, "^\\d") || (failed && !made))
        return;
    bool always = !made || failed || says(text, "\\b(whether|regardless|or not)\\b");
    threat->immunity = always ? "always" : "pass";
    threat->immunity_for = says(length, "^(24h|1d)$") ? NULL : length;
}

/* "It affects only those with 4 or fewer Hit Dice", and "Those with 5 or more are immune". */
static void read_limit(Threat *threat, const char *text)
{
    Band *band = &threat->bands[0];
    if (threat->band_count != 1 || band->hit_dice)
        return;
    const char *hit_dice = clauses_hit_dice(threat, text);
    int least = phrase_number(hit_dice, "^(\\d+)-");
    if (says(text, IMMUNE))
        band->hit_dice = least ? text_format("%d", least - 1) : NULL;
    else if (says(text, "\\b(only|affects)\\b"))
        band->hit_dice = hit_dice;
}

/* Gives a duration to the conditions that have none, and adds to one that lasts inside an aura the
 * time in "…for 1 round after leaving". `text` may be NULL. */
static void read_lasting(Threat *threat, const char *text)
{
    Outcome *fail = &threat->bands[0].fail;
    for (Harm *harm = fail->harms; harm < fail->harms + fail->count; harm++) {
        if (harm->is_timed && !harm->duration) {
            harm->duration = outcome_duration(text, threat->level, &fail->doubt);
        } else if (text_same(harm->duration, "inside") &&
                   says(text, "\\bafter\\b.*\\b(leav|exit)")) {
            const char *more = outcome_duration(text, threat->level, &fail->doubt);
            if (says(more, "^\\d"))
                harm->duration = text_format("inside+%s", more);
        }
    }
}

/* Whether the GM would miss a clause at the table. */
static bool matters(const Clauses *clauses, const Clause *clause)
{
    static const char of_a_rule[] = "\\b(penalty|bonus|points? of|immune|already|instead|DC \\d+"
                                    "|(new|another) (\\w+ )?sav)";
    const char *text = clause->text;
    bool has_harms = outcome_read(text, clauses->threat->level).count > 0;
    if (clause == clauses->demand)
        return has_harms || says(text, "\\b(penalty|points of|half damage)\\b");
    if (says(text, "^this is an? |\\bare [\\w ,-]+ effects$") ||
        (clauses->threat->immunity && says(text, IMMUNE_FOR_A_TIME)))
        return false;
    return has_harms || says(text, of_a_rule);
}

static void write_note(const Clauses *clauses)
{
    g_autoptr(GString) note = g_string_new(NULL);
    for (const Clause *clause = clauses->demand; clause < clauses->end; clause++) {
        if (clause->is_written || !matters(clauses, clause))
            continue;
        if (note->len + strlen(clause->text) > NOTE_BYTES_MAX) {
            text_append_item(note, " ", "Its stat block says more.");
            break;
        }
        text_append_item(note, " ", "%s.", text_capital(clause->text));
    }
    clauses->threat->note = note->len ? text_scratch(note->str) : NULL;
}

/* Whom the outcomes spare and how long they last, and a note of the rest. */
static void read_terms(const Clauses *clauses)
{
    static const char lasts[] = "\\b((?:lasts?|persists?|remains? affected|is permanent)\\b.*)";
    for (const Clause *clause = clauses->first; clause < clauses->end; clause++)
        read_limit(clauses->threat, clause->text);
    for (const Clause *clause = clauses->demand + 1; clause < clauses->next_demand; clause++)
        read_lasting(clauses->threat, phrase_part(clause->text, lasts));

    /* "…or be overcome by grief for 1 round. One who is affected is dazed". */
    if (!outcome_read(clauses->after, clauses->threat->level).count)
        read_lasting(clauses->threat, phrase_part(clauses->after, "^[^,]*? or (.*)"));
    write_note(clauses);
}

void clauses_read(Threat *threat, const char *text)
{
    const GPtrArray *pieces = phrase_split(text, clause_end);
    g_autofree Clause *all = g_new0(Clause, pieces->len);
    if (!all)
        return;
    for (guint i = 0; i < pieces->len; i++)
        all[i].text = pieces->pdata[i];
    Clause *end = all + pieces->len;
    Clauses clauses = {threat, all, end, .demand = all, .next_demand = end, "", all->text};

    find_demand(&clauses);
    threat->asks_each_turn =
        says(clauses.demand->text, each_turn) && !says(text, "\\bonly (required )?once\\b");
    threat->range = phrase_part(clauses.demand->text, RANGE);
    for (const Clause *clause = all; clause < end && !threat->immunity; clause++)
        read_immunity(threat, clause->text);
    if (says(clauses.after, "[;,] (onset|frequency|effect)\\b")) {
        read_affliction(threat, clauses.demand->text);
    } else {
        clauses_read_verdicts(&clauses);
        read_terms(&clauses);
    }
}
