#include "ui/views/odds_table.h"

#include "engine/play/odds.h"

enum { TARGETS_SHOWN = 8, NAME_WIDTH_MAX = 16, CHANCE_WIDTH = 6 };

#define WORKING "  Working out the odds…"

static int count_targets(const Campaign *campaign, const Invocation *invocation)
{
    const Field *field = command_who(invocation->command);
    const char *who = field ? invocation_argument(invocation, field->name)->text : "party";
    g_autoptr(GArray) ids = who ? party_resolve(campaign, who, NULL, NULL) : NULL;

    return ids ? (int)ids->len : 0;
}

/* A duration that is missing or half typed is replaced by a round. */
static bool resolve_loosely(Invocation *invocation, const Campaign *campaign)
{
    for (guint tries = 0; tries < invocation->arguments->len; tries++) {
        g_auto(Refusal) refusal = {0};

        if (invocation_resolve(invocation, campaign, &refusal))
            return true;
        if (!refusal.field || refusal.field->type != FIELD_DURATION)
            break;
        invocation_set(invocation, refusal.field->name, "1r");
    }
    return false;
}

OddsTable odds_table_new(Screen *screen, const Campaign *campaign, const GPtrArray *invocations)
{
    OddsTable table = {.targets = count_targets(campaign, invocations->pdata[0]), .done = true};

    EACH_POINTER (Invocation, invocation, invocations) {
        if (!resolve_loosely(invocation, campaign))
            return table;
        g_array_set_size(invocation->targets, MIN(invocation->targets->len, TARGETS_SHOWN));
    }
    table.odds = session_odds(screen->session, campaign, invocations, screen_patience(screen));
    table.done = !screen->unfinished;
    scratch_keep(table.odds, g_array_unref);
    if (table.odds)
        g_array_set_size(table.odds, MIN(table.odds->len, TARGETS_SHOWN));
    return table;
}

OddsTable odds_table_of_use(Screen *screen, const Campaign *campaign, const char *line)
{
    const GPtrArray *list = screen_expand(screen, campaign, line);

    if (!list || !((const Invocation *)list->pdata[0])->command->exposure)
        return (OddsTable){.done = true};
    return odds_table_new(screen, campaign, list);
}

/* One of the system's chances, or else an effect that she may gain. */
typedef struct Risk {
    const char *label;
    int chance;         /* its index, or NONE */
    const char *effect; /* its name, or NULL */
} Risk;

static double chance_of(const Odds *odds, const Risk *risk)
{
    if (!risk->effect)
        return odds->chances[risk->chance];
    EACH_ITEM (const Ending, ending, odds->effects)
        if (text_same(ending->name, risk->effect))
            return ending->chance;
    return 0;
}

static bool is_run_by_anyone(const GArray *odds, const Risk *risk)
{
    EACH_ITEM (const Odds, hers, odds)
        if (chance_of(hers, risk) > 0)
            return true;
    return false;
}

/* An array of Risk. Effects take the place of the chances that nobody runs. */
static GArray *risks_of(const System *system, const GArray *odds)
{
    GArray *risks = scratch_array(sizeof(Risk));
    g_autoptr(GPtrArray) effects = g_ptr_array_new();

    EACH_ITEM (const Odds, hers, odds)
        EACH_ITEM (const Ending, ending, hers->effects)
            texts_add_once(effects, ending->name);
    for (int i = 0; system->chances && system->chances[i].name; i++) {
        Risk risk = {system->chances[i].label, i, NULL};

        if (effects->len == 0 || is_run_by_anyone(odds, &risk))
            g_array_append_val(risks, risk);
    }
    EACH_POINTER (const char, effect, effects)
        ARRAY_ADD(risks, Risk, text_capital(effect), NONE, effect);
    return risks;
}

static int risk_width(const Risk *risk)
{
    return MAX(line_measure(risk->label), CHANCE_WIDTH) + 2;
}

static Style chance_style(double chance)
{
    if (chance <= 0)
        return TONE_QUIET;
    return chance >= 0.5 ? TONE_BAD : TONE_WARN;
}

static const Ending *likeliest(const Odds *odds)
{
    const Ending *best = NULL;

    EACH_ITEM (const Ending, ending, odds->endings)
        if (!best || ending->chance > best->chance)
            best = ending;
    return best;
}

static const Ending *worst(const Odds *odds)
{
    guint count = odds->endings->len;

    return count > 0 ? &g_array_index(odds->endings, Ending, count - 1) : NULL;
}

static void add_ending(Line *line, const Odds *odds, const Ending *ending)
{
    if (!ending)
        return;
    line_add(line, TONE_PLAIN, ending->name);
    line_addf(line, TONE_QUIET, " %s%s", odds->sampled ? "~" : "", odds_percent(ending->chance));
}

/* Adds a column of endings to the table's last rows, if it fits in all of them. */
static void add_endings(Lines *rows, const GArray *odds, const char *title,
                        const Ending *(*pick)(const Odds *odds), int width)
{
    Lines *column = lines_new();
    int start = 0;
    int widest = 0;

    lines_add(column, TONE_QUIET, title);
    EACH_ITEM (const Odds, hers, odds)
        add_ending(lines_add(column, TONE_PLAIN, ""), hers, pick(hers));
    Line **table = (Line **)rows->pdata + rows->len - column->len;

    for (guint i = 0; i < column->len; i++) {
        start = MAX(start, table[i]->width + 3);
        widest = MAX(widest, ((const Line *)column->pdata[i])->width);
    }
    for (guint i = 0; i < column->len && start + widest <= width; i++) {
        line_pad(table[i], start);
        line_append(table[i], column->pdata[i]);
    }
}

static void add_row(Lines *rows, const GArray *risks, const Odds *odds, int name_width)
{
    Line *line = lines_add(rows, TONE_PLAIN, "  ");

    line_left(line, TONE_PLAIN, odds->name, name_width);
    EACH_ITEM (const Risk, risk, risks) {
        double chance = chance_of(odds, risk);

        line_right(line, chance_style(chance), chance > 0 ? odds_percent(chance) : "–",
                   risk_width(risk));
    }
}

static void add_table(Lines *rows, const System *system, const GArray *odds, int width)
{
    const GArray *risks = risks_of(system, odds);
    int name_width = line_measure("Odds");
    Line *heading = lines_add(rows, TONE_PLAIN, "  ");

    EACH_ITEM (const Odds, hers, odds)
        name_width = line_widen(name_width, hers->name, NAME_WIDTH_MAX);
    line_left(heading, TONE_QUIET, "Odds", name_width);
    EACH_ITEM (const Risk, risk, risks)
        line_right(heading, TONE_QUIET, risk->label, risk_width(risk));
    EACH_ITEM (const Odds, hers, odds)
        add_row(rows, risks, hers, name_width);
    add_endings(rows, odds, "Most likely", likeliest, width);
    add_endings(rows, odds, "At worst", worst, width);
}

void odds_table_rows(Lines *rows, const System *system, const OddsTable *table, int width,
                     int height)
{
    int targets = table->targets;
    int room = height - (int)rows->len - 1;
    int shown = targets <= MIN(room, TARGETS_SHOWN) ? targets : CLAMP(room - 1, 1, TARGETS_SHOWN);
    guint end = rows->len + 1 + shown;

    if (table->odds)
        add_table(rows, system, table->odds, width);
    else
        lines_add(rows, TONE_QUIET, table->done ? "  The odds appear here as you type." : WORKING);
    while (rows->len < end)
        lines_add(rows, TONE_PLAIN, "");
    g_ptr_array_set_size(rows, (int)end);
    if (targets > shown)
        lines_add(rows, TONE_QUIET, text_format("  and %d more", targets - shown));
}

static void add_brief_row(Lines *lines, const GArray *odds, const Risk *risk)
{
    Line *line = lines_add(lines, TONE_QUIET, text_format("  %s: ", risk->label));
    const char *separator = "";

    line->hang = 4;
    EACH_ITEM (const Odds, hers, odds) {
        double chance = chance_of(hers, risk);

        if (chance <= 0)
            continue;
        line_addf(line, TONE_PLAIN, "%s%s ", separator, hers->name);
        line_add(line, chance_style(chance), odds_percent(chance));
        separator = ", ";
    }
}

void odds_table_brief(Lines *lines, const System *system, const OddsTable *table)
{
    const GArray *risks = table->odds ? risks_of(system, table->odds) : NULL;

    if (!table->done)
        lines_add(lines, TONE_QUIET, WORKING);
    EACH_ITEM (const Risk, risk, risks)
        if (is_run_by_anyone(table->odds, risk))
            add_brief_row(lines, table->odds, risk);
}
