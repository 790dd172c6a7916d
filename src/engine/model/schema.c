/* The records that every campaign has, and the list of all that one can hold. */
#include "base/calendar.h"
#include "engine/model/effect.h"
#include "engine/model/order.h"
#include "engine/model/plans.h"
#include "engine/model/secrets.h"
#include "engine/model/veil.h"

static bool character_is_secret(const Record *record)
{
    const Character *who = (const Character *)record;
    return who->npc && !(who->shown && !who->away);
}

const RecordType character_type = {
    .table = "characters",
    .size = sizeof(Character),
    .is_secret = character_is_secret,
    .fields = FIELDS(
        {FIELD(Character, name, FIELD_TEXT), .label = "Name", .max = NAME_LETTERS_MAX,
         .required = true},
        {FIELD(Character, player, FIELD_TEXT), .label = "Player", .max = NAME_LETTERS_MAX,
         .key = true, .more = true},
        {FIELD(Character, pronouns, FIELD_CHOICE), .label = "Pronouns",
         .choices = TEXTS("they", "she", "he", "it"),
         .spellings = (const char *const[]){"they/them", "she/her", "he/him", "it/its"},
         .key = true, .more = true, .since = 2},
        {FIELD(Character, hp, FIELD_NUMBER), .label = "Hit points", .help = "the maximum", .min = 1,
         .max = HP_MAX, .initial = NONE, .or_none = true, .or_dice = true, .key = true,
         .more = true, .foes = FOES_TOO, .since = 2},
        {FIELD(Character, ac, FIELD_NUMBER), .label = "AC", .initial = NONE, .or_none = true,
         .key = true, .more = true, .foes = FOES_ONLY, .since = 2},
        {FIELD(Character, init, FIELD_NUMBER), .label = "Initiative", .help = "the bonus",
         .foes = FOES_TOO, .key = true, .more = true},
        {FIELD(Character, count, FIELD_NUMBER), .label = "Count",
         .help = "for this fight, or else the next", .initial = NONE, .or_none = true, .key = true,
         .more = true, .foes = FOES_ONLY, .since = 2},
        {FIELD(Character, shown, FIELD_YES_NO), .label = "Shown",
         .help = "the players see its name, place and wounds", .key = true, .more = true,
         .foes = FOES_ONLY, .since = 2},
        {FIELD(Character, npc, FIELD_YES_NO), .label = "NPC", .key = true, .more = true},
        {FIELD(Character, follows, FIELD_YES_NO), .label = "Follows",
         .help = "an NPC who is part of the party", .key = true, .more = true, .since = 2},
        {FIELD(Character, away, FIELD_YES_NO), .label = "Away",
         .help = "not with the party, but timers run on", .foes = FOES_TOO, .key = true,
         .more = true},
        {FIELD(Character, sleepless, FIELD_YES_NO), .label = "Sleepless", .key = true,
         .more = true},
        {FIELD(Character, dead, FIELD_YES_NO), .label = "Dead", .key = true, .more = true},
        {FIELD(Character, notes, FIELD_TEXT), .label = "Notes", .foes = FOES_TOO, .key = true,
         .more = true, .secret = true},
        {FIELD(Character, wounds, FIELD_NUMBER), .max = WOUNDS_MAX, .since = 2},
        {FIELD(Character, foe, FIELD_YES_NO), .since = 2},
        {FIELD(Character, turn_round, FIELD_NUMBER), .max = ROUND_MAX, .secret = true, .since = 2}),
};

static void suggest_calendars(const Campaign *campaign G_GNUC_UNUSED,
                              const Character *who G_GNUC_UNUSED, GPtrArray *texts)
{
    calendar_names(texts);
}

const RecordType settings_type = {
    .table = "settings",
    .size = sizeof(Settings),
    .fields =
        FIELDS({FIELD(Settings, title, FIELD_TEXT), .label = "Title", .max = NAME_LETTERS_MAX,
                .key = true},
               {FIELD(Settings, dice, FIELD_CHOICE), .label = "Dice",
                .help = "which rolls the screen asks for",
                .choices = TEXTS("players", "ask", "auto"), .key = true},
               {FIELD(Settings, morning, FIELD_CLOCK), .label = "Morning", .initial = 6 * HOUR,
                .key = true},
               {FIELD(Settings, calendar, FIELD_TEXT), .label = "Calendar", .initial_text = "days",
                .suggest = suggest_calendars, .required = true, .key = true},
               {FIELD(Settings, first_day, FIELD_NUMBER), .min = -100000000, .max = 100000000},
               {FIELD(Settings, house, FIELD_TEXT), .document = true, .secret = true}),
};

const RecordType clock_type = {
    .table = "clock",
    .size = sizeof(Clock),
    .fields =
        FIELDS({FIELD(Clock, elapsed, FIELD_SECONDS)},
               {FIELD(Clock, session, FIELD_NUMBER), .min = 1, .max = 1000000, .initial = 1},
               {FIELD(Clock, round, FIELD_NUMBER), .max = ROUND_MAX},
               {FIELD(Clock, turn, FIELD_ID)}, {COUNT_FIELD(Clock), .secret = true},
               {RANK_FIELD(Clock), .secret = true}, {FIELD(Clock, tie, FIELD_ID), .secret = true}),
};

GPtrArray *campaign_record_types(const System *system)
{
    const RecordType *const common[] = {
        &character_type, &settings_type,  &clock_type,    &timer_record_type, &place_type,
        &effect_type,    &veil_type,      &reminder_type, &prepared_type,     &confidence_type,
        system->sheet,   system->options, system->effect,
    };
    GPtrArray *types = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(common); i++)
        if (common[i])
            g_ptr_array_add(types, (RecordType *)common[i]);
    for (const RecordType *const *type = system->records; type && *type; type++)
        g_ptr_array_add(types, (RecordType *)*type);
    return types;
}
