/* Dooms: the influence of a Great Old One, which holds dread for as long as she stays in it. */
#include "systems/dread/dread.h"

typedef struct Doom {
    Record record;
    const char *name;
    int dc, cr;
    int stage; /* of its influence, from 1 */
} Doom;

const RecordType dread_doom_type = {
    .table = "dooms",
    .size = sizeof(Doom),
    .is_secret = record_always_secret,
    .fields = FIELDS({FIELD(Doom, name, FIELD_TEXT), .max = NAME_LETTERS_MAX, .required = true},
                     {FIELD(Doom, dc, FIELD_NUMBER)},
                     {FIELD(Doom, cr, FIELD_NUMBER), .min = 1, .max = SCORE_MAX, .initial = 1},
                     {FIELD(Doom, stage, FIELD_NUMBER), .min = 1, .max = 1000000, .initial = 1}),
};

const RecordType dread_influence_type = {
    .table = "influences",
    .size = sizeof(Influence),
    .owned = true,
    .ends_at_death = true,
    .is_secret = record_always_secret,
    .fields = FIELDS({FIELD(Influence, doom, FIELD_ID), .required = true},
                     {FIELD(Influence, inside, FIELD_YES_NO)},
                     {FIELD(Influence, faced, FIELD_NUMBER), .max = 1000000},
                     {FIELD(Influence, failed, FIELD_YES_NO)}),
};

static Influence *influence_on(const Campaign *campaign, const Character *who, const Doom *doom)
{
    EACH_RECORD (Influence, influence, campaign, who, &dread_influence_type)
        if (influence->doom == doom->record.id)
            return influence;
    return NULL;
}

static bool is_inside(const Campaign *campaign, const Character *who, const Doom *doom)
{
    const Influence *influence = influence_on(campaign, who, doom);
    return influence && influence->inside;
}

/* Those inside, as a WHO; or NULL. */
static const char *victims(const Campaign *campaign, const Doom *doom)
{
    g_autoptr(GString) names = g_string_new(NULL);
    EACH_CHARACTER (who, campaign)
        if (is_inside(campaign, who, doom))
            text_append_item(names, ",", "%s", word_quote(who->name));
    return names->len ? text_scratch(names->str) : NULL;
}

const char *dread_doom_banner(const Campaign *campaign)
{
    g_autoptr(GString) dooms = g_string_new(NULL);
    EACH_RECORD (Doom, doom, campaign, NULL, &dread_doom_type)
        if (victims(campaign, doom))
            text_append_item(dooms, "; ", "%s, DC %d", doom->name, doom->dc);
    return dooms->len ? text_format("Doom: %s", dooms->str) : NULL;
}

void dread_doom_before_downtime(const Campaign *campaign, GArray *offers)
{
    EACH_RECORD (Doom, doom, campaign, NULL, &dread_doom_type)
        if (victims(campaign, doom))
            offers_add(
                offers, text_format("Have they left the influence of %s?", doom->name),
                text_format("doom leave %s %s", victims(campaign, doom), word_quote(doom->name)));
}

/* The doom that the command names, by its whole name or, if `by_start`, the start of it. */
static Doom *find_doom(Run *run, bool by_start)
{
    NameSearch search = name_search(arg_text(run, "name"));
    EACH_RECORD (Doom, doom, run->campaign, NULL, &dread_doom_type)
        if (by_start || g_str_equal(name_key(doom->name), search.key))
            name_search_offer(&search, doom->name, name_key(doom->name), doom);
    return name_search_choose(&search, run, "name");
}

/* NULL, with the command refused, if there is none. */
static Doom *named_doom(Run *run)
{
    Doom *doom = find_doom(run, true);
    if (!doom)
        refuse_argument(run, "name", "no doom is called %s%s", arg_text(run, "name"),
                        arg_hint(run, "name", NULL, "begin one with doom enter"));
    return doom;
}

static void require_doom(Run *run)
{
    named_doom(run);
}

/* She saves once for each stage of its influence. */
static void face(Run *run, Character *who, const Doom *doom)
{
    if (dread_exposure_passes_over(run, who))
        return;
    Check save = dread_exposure_check(run, who, doom->dc, doom->name);
    save.headlined = true;
    CheckResult result = roll_check(run, &save);

    Influence *influence = influence_on(run->campaign, who, doom);
    influence->faced = doom->stage;
    if (result.passed)
        return;
    influence->failed = true;
    dread_exposure_strike(run, who, &result, doom->cr * HOUR, NULL);
}

static bool differs(const Run *run, const char *key, int value)
{
    return arg_given(run, key) && arg_number(run, key) != value;
}

static void enter_start(Run *run)
{
    bool defines = arg_given(run, "dc") && arg_given(run, "cr");
    Doom *doom = find_doom(run, !defines);
    if (!doom && !defines) {
        refuse_argument(run, arg_given(run, "dc") ? "cr" : "dc",
                        "%s is a new doom, and needs both dc= and cr=", arg_text(run, "name"));
        return;
    }
    if (!doom) {
        doom = campaign_add(run->campaign, NULL, &dread_doom_type, NULL);
        doom->name = arg_text(run, "name");
        doom->dc = arg_number(run, "dc");
        doom->cr = arg_number(run, "cr");
    }
    if (differs(run, "dc", doom->dc) || differs(run, "cr", doom->cr))
        refuse_argument(run, differs(run, "dc", doom->dc) ? "dc" : "cr",
                        "%s has DC %d and CR %d; leave them out, or change them with doom rise",
                        doom->name, doom->dc, doom->cr);
    tell(run, NULL, EVENT_CAUSE, "The influence of %s, DC %d", doom->name, doom->dc);
}

static void enter(Run *run, Character *who)
{
    const Doom *doom = find_doom(run, true);
    Influence *influence = influence_on(run->campaign, who, doom);
    if (!influence) {
        influence = campaign_add(run->campaign, who, &dread_influence_type, NULL);
        influence->doom = doom->record.id;
    }
    influence->inside = true;
    if (influence->failed)
        campaign_remove(run->campaign, (Record *)dread_countdown(run->campaign, who));

    if (influence->faced != doom->stage)
        face(run, who, doom);
    else
        tell(run, who, EVENT_FACT, "has faced it already%s",
             influence->failed ? ", and is held by it" : "");
}

static void rise(Run *run)
{
    Doom *doom = named_doom(run);
    if (!doom)
        return;
    doom->stage++;
    doom->dc = arg_number(run, "dc");
    doom->cr = arg_number_or(run, "cr", doom->cr);

    tell(run, NULL, EVENT_CAUSE, "The influence of %s rises, DC %d", doom->name, doom->dc);
    EACH_CHARACTER (who, run->campaign)
        if (is_inside(run->campaign, who, doom))
            face(run, who, doom);
}

static void take_out(Run *run, Character *who, const Doom *doom)
{
    Influence *influence = influence_on(run->campaign, who, doom);
    const char *name = text_format("the influence of %s", doom->name);
    influence->inside = false;
    if (influence->failed)
        dread_let_go(run, who, name, doom->cr * HOUR);
    else
        tell(run, who, EVENT_FACT, "leaves %s", name);
}

static void leave(Run *run, Character *who)
{
    const Doom *doom = find_doom(run, true);
    if (is_inside(run->campaign, who, doom))
        take_out(run, who, doom);
    else
        tell(run, who, EVENT_ASIDE, "is not under the influence of %s", doom->name);
}

static void end(Run *run)
{
    Doom *doom = named_doom(run);
    if (!doom)
        return;
    tell(run, NULL, EVENT_HEADING, "The influence of %s ends", doom->name);
    EACH_CHARACTER (who, run->campaign) {
        if (is_inside(run->campaign, who, doom))
            take_out(run, who, doom);
        campaign_remove(run->campaign, (Record *)influence_on(run->campaign, who, doom));
    }
    campaign_remove(run->campaign, &doom->record);
}

static void suggest_dooms(const Campaign *campaign, const Character *who G_GNUC_UNUSED,
                          GPtrArray *texts)
{
    EACH_RECORD (Doom, doom, campaign, NULL, &dread_doom_type)
        texts_add(texts, doom->name);
}

static bool any_doom(const Campaign *campaign, const Character *who G_GNUC_UNUSED)
{
    return campaign_first(campaign, NULL, &dread_doom_type);
}

#define DOOM_FIELD                                                                                 \
    ARG_FIELD("name", FIELD_TEXT), .label = "Entity", .max = NAME_LETTERS_MAX,                     \
                                   .suggest = suggest_dooms, .required = true
#define CR_FIELD KEY_FIELD("cr", FIELD_NUMBER), .label = "CR", .min = 1, .max = SCORE_MAX

const Command dread_doom_commands[] = {
    {
        .verb = "doom",
        .title = "Enter a Great Old One's influence",
        .summary = "A Will save for each stage of the influence, or dread that holds while inside.",
        .example = "doom enter party Hastur dc=25 cr=18",
        .topic = "dooms",
        .rolls = "will, resist, insanity, fort, heart, wake",
        .fields = FIELDS({WORD_FIELD("enter")}, {WHO_FIELD}, {DOOM_FIELD},
                         {DC_FIELD, .help = "needed the first time"},
                         {CR_FIELD, .help = "needed the first time"}, {MOD_FIELD}),
        .start = enter_start,
        .each = enter,
        .key = 'g',
        .exposure = true,
    },
    {
        .verb = "doom",
        .title = "The influence rises",
        .summary = "Takes a doom to its next stage; all who are inside save again.",
        .example = "doom rise Hastur dc=27",
        .topic = "dooms",
        .rolls = "will, resist, insanity, fort, heart, wake",
        .fields = FIELDS({WORD_FIELD("rise")}, {DOOM_FIELD}, {DC_FIELD, .required = true},
                         {CR_FIELD, .help = "if it changes"}, {MOD_FIELD}),
        .start = rise,
        .applies = any_doom,
        .exposure = true,
    },
    {
        .verb = "doom",
        .title = "Leave the influence",
        .summary = "Takes characters out of a doom; held dread starts its countdown.",
        .example = "doom leave Ana Hastur",
        .topic = "dooms",
        .fields = FIELDS({WORD_FIELD("leave")}, {WHO_FIELD}, {DOOM_FIELD}),
        .start = require_doom,
        .each = leave,
        .applies = any_doom,
    },
    {
        .verb = "doom",
        .title = "End the influence",
        .summary = "Takes everyone out of a doom, and forgets it.",
        .example = "doom end Hastur",
        .topic = "dooms",
        .fields = FIELDS({WORD_FIELD("end")}, {DOOM_FIELD}),
        .start = end,
        .applies = any_doom,
    },
    {0},
};
