/* Cutting a description into clauses, and finding the save that it calls for. */
#include "exchange/abilities/clauses.h"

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
static bool is_another(const Clauses *clauses, const Clause *clause, const Save *save)
{
    const Threat *threat = clauses->threat;
    return differ(save->dc, threat->dc) || differ(save->kind, threat->save) ||
           (threat->dc && says(text_between(clause->text, save->phrase.start), "\\bmust\\b") &&
            !clauses_hit_dice(clauses, clause->text));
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
        if (found && is_another(clauses, clause, &save)) {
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

const char *clauses_hit_dice(const Clauses *clauses, const char *text)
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
    if (clauses->level < 2)
        clauses->threat->doubt = LACKS_HIT_DICE;
    return text_format("%d", clauses->level - 1);
}

/* "Sting-injury; save Fort DC 14; frequency 1/round for 6 rounds; effect 1d3 Con; cure 1 save". */
static void read_affliction(const Clauses *clauses, const char *line)
{
    Threat *threat = clauses->threat;
    const char *effect = phrase_part(line, "\\beffects?:? ([^;]*)");
    const char *course = phrase_part(line, "\\b((?:onset|frequency)\\b.*)");
    bool waits = says(line, "\\bonset:? (?!immediate|instant|none|-)");
    Outcome fail = outcome_read(effect ? effect : "", clauses->level);

    if (says(line, "^[^;]*\\bcurse\\b") && (waits || !fail.count))
        fail = outcome_read("cursed", clauses->level);
    else if (waits)
        threat->doubt = "it is a disease or a poison that does nothing until its onset";
    if (fail.count)
        threat->bands[threat->band_count++] = (Band){.fail = fail};
    threat->is_affliction = true;
    threat->is_magic = false;
    threat->trigger = says(line, "\\b(injury|contact|bite|claws?|slam|sting)\\b") ? "hit" : "event";
    threat->note = course ? text_format("%s.", text_capital(course)) : NULL;
}

void threat_read_text(Threat *threat, const char *text, int level)
{
    g_autoptr(GPtrArray) pieces = phrase_split(text, clause_end);
    g_autofree Clause *all = g_new0(Clause, pieces->len);
    if (!all)
        return;
    for (guint i = 0; i < pieces->len; i++)
        all[i].text = pieces->pdata[i];
    Clause *end = all + pieces->len;
    Clauses clauses = {threat, level, all, end, .demand = all, .next_demand = end, "", all->text};

    find_demand(&clauses);
    threat->asks_each_turn =
        says(clauses.demand->text, each_turn) && !says(text, "\\bonly (required )?once\\b");
    threat->range = phrase_part(clauses.demand->text, RANGE);
    clauses_read_immunity(&clauses);
    if (says(clauses.after, "[;,] (onset|frequency|effect)\\b")) {
        read_affliction(&clauses, clauses.demand->text);
    } else {
        clauses_read_verdicts(&clauses);
        clauses_read_terms(&clauses);
    }
}
