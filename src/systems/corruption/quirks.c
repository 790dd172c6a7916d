/* Quirks: lasting habits that a character takes on to be rid of Insanity. */
#include "systems/corruption/corruption.h"

const RecordType corruption_quirk_type = {
    .table = "quirks",
    .size = sizeof(Affliction),
    AFFLICTION_TYPE,
    .fields = FIELDS({.name = "text",
                      .type = FIELD_TEXT,
                      .offset = offsetof(Affliction, name),
                      .required = true},
                     {AFFLICTION_SECRET}),
};

const char *corruption_quirk_barred(const Campaign *campaign, const Character *who)
{
    const CorruptionSheet *sheet = who->sheet;
    if (character_has(campaign, who, "mad"))
        return "is mad, and can take no quirk until that ends";
    if (sheet->insanity == 0)
        return "has no Insanity for a quirk to relieve";
    return sheet->unrested ? "needs a long rest before taking another quirk" : NULL;
}

bool corruption_awaits_rest(const Campaign *campaign G_GNUC_UNUSED, const Character *who)
{
    const CorruptionSheet *sheet = who->sheet;
    return sheet->unrested && !who->sleepless;
}

bool corruption_rests_by(const Character *who, Seconds morning)
{
    const CorruptionSheet *sheet = who->sheet;
    return corruption_awaits_rest(NULL, who) && morning >= sheet->rested_by;
}

static bool is_unrested(const Campaign *campaign G_GNUC_UNUSED, const Character *who)
{
    const CorruptionSheet *sheet = who->sheet;
    return sheet->unrested;
}

static void finish_rest(Run *run, Character *who)
{
    CorruptionSheet *sheet = who->sheet;
    tell(run, who, EVENT_ASIDE,
         sheet->unrested ? "has rested, and may take another quirk"
                         : "needs no rest before taking a quirk");
    sheet->unrested = false;
}

void corruption_wake(Run *run, Character *who)
{
    if (corruption_rests_by(who, run->campaign->clock->elapsed))
        finish_rest(run, who);
}

static void take_quirk(Run *run, Character *who)
{
    CorruptionSheet *sheet = who->sheet;
    const char *barred = corruption_quirk_barred(run->campaign, who);
    if (barred)
        refuse_argument(run, "who", "%s %s", who->name, barred);
    if (barred || table_refuse_veiled(run, arg_text(run, "text")))
        return;

    const Affliction *quirk =
        affliction_add(run, who, &corruption_quirk_type, arg_text(run, "text"));
    sheet->unrested = true;
    sheet->rested_by =
        run->campaign->clock->elapsed + rules_number(run->campaign->rules, "hours of rest") * HOUR;
    tell(run, who, EVENT_AFFLICTION, "takes on a quirk%s: %s", affliction_secrecy(quirk->secret),
         quirk->name);
    tell_players(run, who, &quirk->record, "takes on a quirk: %s", quirk->name);
    corruption_relieve(run, who);
}

static bool can_take_quirk(const Campaign *campaign, const Character *who)
{
    return !corruption_quirk_barred(campaign, who);
}

static const char *recall_source(const Campaign *campaign G_GNUC_UNUSED, const Character *who)
{
    const CorruptionSheet *sheet = who->sheet;
    return sheet->source ? text_format("Last Insanity from: %s", sheet->source) : NULL;
}

static const AfflictionChoice quirks = {"has", "quirk", {&corruption_quirk_type}};

static void suggest_taken(const Campaign *campaign, const Character *who, GPtrArray *texts)
{
    affliction_suggest(campaign, who, &quirks, texts);
}

static void unquirk(Run *run, Character *who)
{
    Affliction *quirk = affliction_choose(run, who, &quirks);
    if (quirk)
        affliction_end(run, who, quirk, EVENT_CURE,
                       text_format("is rid of a quirk: %s", quirk->name));
}

const Command corruption_quirk_commands[] = {
    {
        .verb = "quirk",
        .title = "Take a quirk",
        .summary = "Trades Insanity for a permanent quirk, once for each long rest.",
        .example = "quirk Ana \"counts every door\"",
        .topic = "quirk",
        .rolls = "relief",
        .fields = FIELDS({WHO_FIELD},
                         {ARG_FIELD("text", FIELD_TEXT), .label = "Quirk",
                          .help = "one that suits the latest source", .table = "quirk",
                          .required = true, .words = true},
                         {SECRET_FIELD}),
        .each = take_quirk,
        .applies = can_take_quirk,
        .remark = recall_source,
        .key = 'y',
    },
    {
        .verb = "unquirk",
        .title = "Lose a quirk",
        .summary = "Takes away one quirk; the Insanity that it relieved does not come back.",
        .example = "unquirk Ana \"counts every door\"",
        .topic = "quirk",
        .fields = FIELDS({WHO_FIELD},
                         {AFFLICTION_FIELD("Quirk"), .suggest = suggest_taken, .required = true}),
        .each = unquirk,
        .needs = &corruption_quirk_type,
    },
    {
        .verb = "rested",
        .title = "Finish a long rest",
        .summary = "Counts a long rest at any hour, which allows the next quirk. No time passes.",
        .example = "rested party",
        .topic = "quirk",
        .fields = FIELDS({WHO_FIELD}),
        .each = finish_rest,
        .applies = is_unrested,
    },
    {0},
};
