#include "systems/distress/distress.h"

static const Field fields[] = {{AFFLICTION_NAME}, {AFFLICTION_TEXT}, {AFFLICTION_SECRET}, {0}};

#define TYPE(name) .table = (name), .size = sizeof(Affliction), .fields = fields, AFFLICTION_TYPE

const RecordType distress_bout_type = {TYPE("bouts"), .ends_at_death = true};
const RecordType distress_phobia_type = {TYPE("phobias"), .since = 2};
const RecordType distress_mania_type = {TYPE("manias"), .since = 2};

Affliction *distress_bout_of(const Campaign *campaign, const Character *who)
{
    return campaign_first(campaign, who, &distress_bout_type);
}

static void end_bout(Run *run, Character *who, const Timer *timer G_GNUC_UNUSED)
{
    affliction_end(run, who, distress_bout_of(run->campaign, who), EVENT_RELIEF,
                   "comes out of the bout of madness");
}

const TimerType distress_bout_timer = {
    .name = "bout",
    .subject = &distress_bout_type,
    .fire = end_bout,
    .coming = "bout ends",
};

/* The bouts called phobia and mania may leave one for good. */
static void offer_legacy(Run *run, const Character *who, const Affliction *bout)
{
    const char *verb = text_lower(bout->name);
    if (g_str_equal(verb, "phobia") || g_str_equal(verb, "mania"))
        run_offer(run, text_format("Roll a lasting %s for %s?", verb, who->name),
                  text_format("%s %s%s", verb, word_quote_name(who->name),
                              bout->secret ? " secret=yes" : ""));
}

/* `table` also names the bout's duration in the rules. */
static void begin_bout(Run *run, Character *who, const char *table, const cJSON *entry)
{
    Campaign *campaign = run->campaign;
    Seconds length = roll_duration(run, who, "duration", rules_duration(campaign->rules, table));

    campaign_remove_all(campaign, who, &distress_bout_type);
    Affliction *bout = affliction_add(run, who, &distress_bout_type, json_text(entry, "name"));
    bout->text = table_entry_text(entry);
    timer_set(run, who, &distress_bout_timer, &bout->record, length);
    sheet_of(who)->bout_session = campaign->clock->session;

    odds_note(run, who, "bout");
    tell(run, who, EVENT_COLLAPSE, "a bout of madness for %s%s: %s", clock_words(campaign, length),
         affliction_secrecy(bout->secret), bout->name);
    tell_players(run, who, &bout->record, "has a bout of madness: %s", bout->name);
    if (bout->text)
        tell(run, who, EVENT_ASIDE, "%s", bout->text);
    offer_legacy(run, who, bout);
}

void distress_bout_roll(Run *run, Character *who)
{
    Draw draw = {.table = "bout", .who = who, .review = true};
    begin_bout(run, who, draw.table, table_draw(run, &draw).entry);
}

static void give_bout(Run *run, Character *who)
{
    Draw draw = {
        .table = arg_given(run, "summary") ? "summary bout" : "bout", .who = who, .review = true};
    const cJSON *entry = table_choose(run, &draw, "bout");
    if (entry)
        begin_bout(run, who, draw.table, entry);
}

/* `noun` names its table too. For one that she has, only its secrecy may change. */
static void give_lasting(Run *run, Character *who, const RecordType *type, const char *noun)
{
    const char *name = arg_text(run, "text");
    if (table_refuse_veiled(run, noun) || (name && table_refuse_veiled(run, name)))
        return;
    if (!name)
        name = table_draw(run, &(Draw){.table = noun, .who = who, .review = true}).name;

    Affliction *lasting = affliction_find(run->campaign, who, type, name);
    if (lasting) {
        lasting->secret = arg_number_or(run, "secret", lasting->secret);
        tell(run, who, EVENT_ASIDE, "has that %s already%s: %s", noun,
             affliction_secrecy(lasting->secret), lasting->name);
        return;
    }
    lasting = affliction_add(run, who, type, name);
    lasting->text = table_entry_text(table_entry(run->campaign->rules, noun, name));
    tell(run, who, EVENT_AFFLICTION, "gains a %s%s: %s", noun, affliction_secrecy(lasting->secret),
         name);
    tell_players(run, who, &lasting->record, "develops a %s %s %s", noun,
                 type == &distress_phobia_type ? "of" : "for", name);
}

static void give_phobia(Run *run, Character *who)
{
    give_lasting(run, who, &distress_phobia_type, "phobia");
}

static void give_mania(Run *run, Character *who)
{
    give_lasting(run, who, &distress_mania_type, "mania");
}

#define ENTRY_FIELD(word, text, from)                                                              \
    DRAWN_FIELD(word, text), .table = (from), .max = TRAIT_LETTERS_MAX

const Command distress_bout_commands[] = {
    {
        .verb = "bout",
        .title = "Give a bout of madness",
        .summary = "Starts a bout by the GM's word, in place of any other and at no cost in SAN.",
        .example = "bout Ana flight",
        .topic = "bout",
        .rolls = "bout, duration",
        .fields = FIELDS({WHO_FIELD}, {ENTRY_FIELD("bout", "Bout", "bout")}, {SECRET_FIELD}),
        .each = give_bout,
    },
    {
        .verb = "bout",
        .title = "Give a bout off stage",
        .summary = "Starts a bout of some hours, of which only the aftermath is played.",
        .example = "bout Ana summary",
        .topic = "summary bout",
        .rolls = "bout, duration",
        .fields = FIELDS({WHO_FIELD}, {WORD_FIELD("summary")},
                         {ENTRY_FIELD("bout", "Bout", "summary bout")}, {SECRET_FIELD}),
        .each = give_bout,
    },
    {
        .verb = "phobia",
        .title = "Give a phobia",
        .summary = "Gives a lasting fear, named or rolled.",
        .example = "phobia Ana deep water",
        .topic = "phobia",
        .rolls = "phobia",
        .fields = FIELDS({WHO_FIELD}, {ENTRY_FIELD("text", "Of", "phobia")}, {SECRET_FIELD}),
        .each = give_phobia,
    },
    {
        .verb = "mania",
        .title = "Give a mania",
        .summary = "Gives a lasting fixation, named or rolled.",
        .example = "mania Ana counting",
        .topic = "mania",
        .rolls = "mania",
        .fields = FIELDS({WHO_FIELD}, {ENTRY_FIELD("text", "For", "mania")}, {SECRET_FIELD}),
        .each = give_mania,
    },
    {0},
};
