/* set and house. */
#include "app/commands/commands.h"
#include "base/calendar.h"
#include "base/file.h"
#include "engine/rules/house.h"

/* Has the system look at every living character again. */
static void reconsider(Run *run)
{
    const System *system = run->campaign->system;
    EACH_CHARACTER (who, run->campaign)
        if (system->reconsider && !who->dead)
            system->reconsider(run, who);
}

static void tell_setting(Run *run, const char *name, const char *value)
{
    tell(run, NULL, EVENT_FACT, "%s: %s", name, *value ? value : "none");
    json_add_text(cJSON_GetObjectItem(run_json(run), "settings"), name, value);
}

static void tell_settings(Run *run, const Record *record)
{
    EACH_FIELD (field, record->type->fields)
        if (field->key && (run->kind == COMMAND_TELLS || arg_given(run, field->name)))
            tell_setting(run, field->name, field_format(field, record_get(record, field)));
}

/* Returns the campaign's calendar, or NULL after refusing. */
static const Calendar *change_calendar(Run *run, const char *old_name)
{
    Settings *settings = run->campaign->settings;
    settings->calendar = text_lower(settings->calendar);
    const Calendar *calendar = calendar_find(settings->calendar);
    if (!calendar)
        refuse_argument(run, "calendar", "there is no calendar called \"%s\"%s",
                        text_excerpt(settings->calendar), arg_hint(run, "calendar", NULL, NULL));
    else if (!g_str_equal(settings->calendar, old_name))
        settings->first_day = calendar_first_day(calendar);
    return calendar;
}

static void name_today(Run *run, const Calendar *calendar)
{
    Campaign *campaign = run->campaign;
    int day = 0;
    GError *error = NULL;
    if (calendar_parse_date(calendar, arg_text(run, "date"), &day, &error))
        campaign->settings->first_day += day - clock_day(campaign, campaign->clock->elapsed);
    else
        refuse_error(run, "date", error);
}

static void set(Run *run)
{
    Campaign *campaign = run->campaign;
    const char *old_calendar = campaign->settings->calendar;
    invocation_apply(run->invocation, &campaign->settings->record);
    if (campaign->options)
        invocation_apply(run->invocation, campaign->options);
    if (campaign->clock->turn && combat_lowest_first(campaign) != combat_lowest_first(run->before))
        refuse_argument(run, "initiative",
                        "the order cannot be turned round in a fight; use combat end first");
    const Calendar *calendar = change_calendar(run, old_calendar);
    if (!calendar)
        return;
    if (arg_text(run, "date"))
        name_today(run, calendar);

    cJSON_AddObjectToObject(run_json(run), "settings");
    tell_settings(run, &campaign->settings->record);
    if (run->kind == COMMAND_TELLS || arg_given(run, "date") || arg_given(run, "calendar"))
        tell_setting(run, "date", clock_date(campaign, campaign->clock->elapsed));
    if (campaign->options)
        tell_settings(run, campaign->options);
    reconsider(run);
}

/* Moves the definition of each kind that someone has, and that `rules` lack, into `house`. */
static void retire_kinds(const Campaign *campaign, const Rules *rules, cJSON *house)
{
    g_autoptr(GPtrArray) records = campaign_records(campaign);
    EACH_POINTER (const Record, record, records) {
        EACH_FIELD (field, record->type->fields) {
            const char *kind = field->kind ? record_get(record, field).text : NULL;
            cJSON *retired = cJSON_GetObjectItemCaseSensitive(house, "retired");
            if (!kind || rules_kind(rules, kind) || json_member(retired, kind))
                continue;
            cJSON_AddItemToObject(retired ? retired : cJSON_AddObjectToObject(house, "retired"),
                                  kind, cJSON_Duplicate(rules_kind(campaign->rules, kind), true));
        }
    }
}

static bool adopt_rules(Campaign *campaign, const char *text, GError **error)
{
    const Rules *rules = rules_load(campaign->system, text, error);
    if (!rules)
        return false;
    g_autoptr(cJSON) house = json_parse(text, NULL);
    retire_kinds(campaign, rules, house);

    g_autofree char *whole = house->child ? json_write(house) : NULL;
    rules = rules_load(campaign->system, whole, error);
    if (!rules)
        return false;
    campaign->rules = rules;
    campaign->settings->house = text_scratch(whole);
    return true;
}

static void change_rules(Run *run, const char *text, const char *told)
{
    GError *error = NULL;
    if (!adopt_rules(run->campaign, text, &error)) {
        refuse_error(run, NULL, error);
        return;
    }
    tell(run, NULL, EVENT_FACT, "%s", told);
    reconsider(run);
}

/* The file's rules on one line, once they are known to be whole. */
static char *read_rules(const System *system, const char *path, GError **error)
{
    size_t length = 0;
    g_autofree char *text = file_read(path, HOUSE_MIB_MAX, &length, error);
    if (!text)
        return NULL;
    if (!g_utf8_validate_len(text, length, NULL)) {
        error_input(error, "it is not UTF-8 text; save it as UTF-8");
        return NULL;
    }
    g_autoptr(cJSON) house = json_parse(text, error);
    g_autofree char *line = house ? json_write(house) : NULL;
    return line && rules_load(system, line, error) ? g_steal_pointer(&line) : NULL;
}

/* A file is played as its contents, so that the log needs no other file. */
static void house(Run *run)
{
    const char *path = arg_text(run, "file");
    if (!path == !arg_text(run, "json")) {
        refuse(run, "house needs one FILE, as in: house rules.json; or house reset");
        return;
    }
    if (!path) {
        change_rules(run, arg_text(run, "json"), "The house rules are in force");
        return;
    }
    GError *error = NULL;
    g_autofree char *rules = read_rules(run->campaign->system, path, &error);
    if (rules) {
        run_play(run, text_format("house json=%s", word_enquote(rules)));
    } else {
        g_prefix_error(&error, "%s: ", path);
        refuse_error(run, "file", error);
    }
}

static void reset(Run *run)
{
    change_rules(run, "{}", "The rules are the system's own again");
}

static bool has_house_rules(const Campaign *campaign, const Character *who G_GNUC_UNUSED)
{
    return campaign->settings->house;
}

const Command setting_commands[] = {
    {
        .verb = "set",
        .title = "Settings",
        .key = 'S',
        .summary = "Changes settings, or alone lists them.",
        .example = "set calendar=golarion date=\"21 Arodus 4723\"",
        .fields = FIELDS({KEY_FIELD("date", FIELD_TEXT), .label = "Today is",
                          .help = "names today, and moves no timer"}),
        .keys = KEYS_SETTINGS,
        .start = set,
        .lists_when_bare = true,
    },
    {
        .verb = "house",
        .title = "House rules",
        .summary = "Takes house rules from a JSON file of differences, in place of any before.",
        .example = "house rules.json",
        .topic = "house rules",
        .fields = FIELDS({ARG_FIELD("file", FIELD_TEXT), .label = "File", .file = true},
                         {KEY_FIELD("json", FIELD_TEXT), .label = "JSON",
                          .help = "the rules themselves, as the log has them", .document = true,
                          .more = true}),
        .start = house,
    },
    {
        .verb = "house",
        .title = "Drop the house rules",
        .summary = "Goes back to the system's own rules; what characters have stays.",
        .example = "house reset",
        .topic = "house rules",
        .fields = FIELDS({WORD_FIELD("reset")}),
        .start = reset,
        .applies = has_house_rules,
    },
    {0},
};
