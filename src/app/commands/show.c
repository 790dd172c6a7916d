/* show and upcoming. */
#include "app/commands/commands.h"
#include "app/commands/state.h"

#include <string.h>

static void tell_clock(Run *run)
{
    const Campaign *campaign = run->campaign;
    tell(run, NULL, EVENT_HEADING, "%s%s", text_if("%s: ", campaign->settings->title),
         clock_now(campaign));

    const char *banner = portrait_banner(campaign);
    if (banner)
        tell(run, NULL, EVENT_SETBACK, "%s", banner);
}

/* "Nauseated, dread 6; Will +3; move only, phobia of fire" */
static void tell_row(Run *run, const Character *who, const Portrait *portrait)
{
    const System *system = run->campaign->system;
    bool redacted = run->campaign->redacted;
    g_autoptr(GString) row = g_string_new(portrait->state.text);
    if (portrait->figure && !(redacted && system->gauge_is_secret))
        g_string_append_printf(row, "; %s %s", who->foe ? "hp" : system->gauge_title,
                               portrait->figure);
    for (int i = 0; system->columns[i].title; i++)
        if (portrait->cells[i].text && !(redacted && system->columns[i].secret))
            g_string_append_printf(row, ", %s %s", system->columns[i].title,
                                   portrait->cells[i].text);
    for (guint i = 0; i < portrait->now->len; i++)
        g_string_append_printf(row, "%s%s", i ? ", " : "; ",
                               g_array_index(portrait->now, Phrase, i).text);
    const char *npc = who->npc ? "(NPC) " : "";
    tell(run, who, event_kind_of(portrait->state.tone), "%s%s", who->foe ? "(foe) " : npc,
         row->str + strspn(row->str, ";, "));
}

static void tell_fields(Run *run, const Character *who)
{
    g_autoptr(GPtrArray) fields = fields_of(run->campaign->system, who);
    g_autoptr(GString) text = g_string_new(NULL);
    EACH_POINTER (const Field, field, fields) {
        Value value = character_value(run->campaign, who, field);
        if (field->secret && !field->own && run->campaign->redacted)
            continue;
        if (field->type == FIELD_NUMBER || value.number || value.text)
            g_string_append_printf(text, "%s %s %s", text->len ? "," : " ", field->name,
                                   field_format(field, value));
    }
    tell(run, NULL, EVENT_ASIDE, "%s", text->str);
}

static void tell_details(Run *run, const Character *who, const Portrait *portrait)
{
    if (portrait->can)
        tell(run, NULL, EVENT_FACT, "  %s", portrait->can);
    if (!campaign_knows(run->campaign, who))
        return;
    EACH_ITEM (const Trait, trait, portrait->traits) {
        tell(run, NULL, event_kind_of(trait->line.tone), "  %s", trait->line.text);
        if (trait->detail)
            tell(run, NULL, EVENT_ASIDE, "    %s", trait->detail);
        if (trait->hint && run->campaign->redacted)
            tell(run, NULL, EVENT_ASIDE, "    To play it: %s", trait->hint);
    }
    g_autoptr(GArray) coming = upcoming_of(run->campaign, who);
    if (run->campaign->redacted)
        EACH_ITEM (const Upcoming, matter, coming)
            tell(run, NULL, EVENT_FACT, "  %s: %s", text_capital(matter->when), matter->text);
    tell_fields(run, who);
}

static void show(Run *run)
{
    const Campaign *campaign = run->campaign;
    g_autoptr(GPtrArray) characters = g_ptr_array_new();
    if (!arg_given(run, "who"))
        EACH_FIGHTER (who, campaign)
            g_ptr_array_add(characters, who);
    EACH_TARGET (who, run)
        g_ptr_array_add(characters, who);

    tell_clock(run);
    EACH_POINTER (const Character, who, characters) {
        g_autoptr(Portrait) portrait = portrait_new(campaign, who);
        tell_row(run, who, portrait);
        if (arg_given(run, "who"))
            tell_details(run, who, portrait);
    }
    if (!campaign->characters->len)
        tell(run, NULL, EVENT_ASIDE, "Nobody is here yet");
    cJSON_AddItemToObject(run_json(run), "state", state_json(campaign, characters));
}

static void upcoming(Run *run)
{
    g_autoptr(GArray) list = upcoming_list(run->campaign);
    cJSON_AddItemToObject(run_json(run), "upcoming", state_upcoming_json(list));
    EACH_ITEM (const Upcoming, item, list)
        tell(run, NULL, EVENT_FACT, "%-11s %s%s", item->when, text_if("%s: ", item->name),
             item->text);
    if (!list->len)
        tell(run, NULL, EVENT_ASIDE, "Nothing is coming up");
}

const Command show_commands[] = {
    {
        .verb = "show",
        .title = "Show the state",
        .summary = "Shows the clock and everyone, or all about those named.",
        .example = "show Ana",
        .kind = COMMAND_TELLS,
        .fields = FIELDS(
            {ARG_FIELD("who", FIELD_WHO), .label = "Who", .dead_too = true, .foes = FOES_TOO}),
        .start = show,
        .for_players = true,
    },
    {
        .verb = "upcoming",
        .title = "What is coming up",
        .summary = "Lists what falls due next.",
        .example = "upcoming",
        .kind = COMMAND_TELLS,
        .start = upcoming,
    },
    {0},
};
