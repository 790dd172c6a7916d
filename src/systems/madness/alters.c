#include "systems/madness/madness.h"

/* Veils and house rules can leave fewer classes than a roll asks for. */
enum { CLASS_ROLLS_MAX = 30 };

#define DETAIL(member) FIELD(Alter, member, FIELD_TEXT), .required = true, .document = true

const RecordType madness_alter_type = {
    .table = "alters",
    .size = sizeof(Alter),
    .owned = true,
    .subject = &madness_type,
    .fields = FIELDS({DETAIL(age)}, {DETAIL(trait)}, {DETAIL(minor_trait)}, {DETAIL(history)},
                     {DETAIL(minor_history)}, {DETAIL(classes)}, {DETAIL(kit)}, {DETAIL(homeland)},
                     {FIELD(Alter, name, FIELD_TEXT), .since = 2},
                     {FIELD(Alter, notes, FIELD_TEXT), .secret = true, .since = 2}),
};

static Drawn draw_detail(Run *run, const Character *who, const char *table)
{
    return table_draw(run, &(Draw){.table = table, .who = who, .unseen = true});
}

/* An entry with an "age die" is a race, whose age and sex are still to roll. */
static const char *draw_age(Run *run, const Character *who)
{
    Drawn first = draw_detail(run, who, "age");
    int die = json_int(first.entry, "age die", 0);
    if (!die)
        return first.name;
    Draw age = {.table = "age", .who = who, .die = CLAMP(die, 1, DICE_SIDES_MAX), .unseen = true};
    return text_format("%s %s", table_draw(run, &age).name, first.name);
}

/* An entry with "classes" stands for so many others, all different. */
static const char *draw_classes(Run *run, const Character *who)
{
    Drawn first = draw_detail(run, who, "class");
    int wanted = json_int(first.entry, "classes", 0);
    g_autoptr(GPtrArray) classes = g_ptr_array_new();
    for (int rolls = 0; (int)classes->len < wanted && rolls < CLASS_ROLLS_MAX; rolls++) {
        Drawn next = draw_detail(run, who, "class");
        if (!json_int(next.entry, "classes", 0))
            texts_add_once(classes, next.name);
    }
    return classes->len ? texts_join(classes, "/") : first.name;
}

static void draw_alter(Run *run, const Character *who, Alter *alter)
{
    alter->age = draw_age(run, who);
    alter->trait = draw_detail(run, who, "trait").name;
    alter->minor_trait = draw_detail(run, who, "trait").name;
    alter->history = draw_detail(run, who, "history").name;
    alter->minor_history = draw_detail(run, who, "history").name;
    alter->classes = draw_classes(run, who);
    alter->kit = draw_detail(run, who, "kit").name;
    alter->homeland = draw_detail(run, who, "homeland").name;
}

void madness_splinter(Run *run, Character *who, Madness *personalities)
{
    Campaign *campaign = run->campaign;
    personalities->fragments = roll_by_rules(run, who, "fragments");
    int alters = personalities->fragments / rules_number(campaign->rules, "fragments per alter");
    for (int i = 0; i < alters; i++)
        draw_alter(run, who,
                   campaign_add(campaign, who, &madness_alter_type, &personalities->record));
    tell(run, who, EVENT_SETBACK, "splinters into %s, with %s",
         text_count(personalities->fragments, "fragment"), text_count(alters, "alter"));
    madness_stress_reconsider(run, who);
}

const char *madness_invent_alter(Run *run, const char *name G_GNUC_UNUSED)
{
    Alter alter = {0};
    draw_alter(run, NULL, &alter);
    tell(run, NULL, EVENT_HEADING, "Random alter: %s", madness_alter_manner(&alter));
    tell(run, NULL, EVENT_ASIDE, "%s", text_capital(madness_alter_past(&alter)));
    return text_format("%s; %s", madness_alter_manner(&alter), madness_alter_past(&alter));
}

/* Both, or the one that came up twice. */
static const char *pair(const char *major, const char *joiner, const char *minor)
{
    return g_str_equal(major, minor) ? major : text_format("%s%s%s", major, joiner, minor);
}

const char *madness_alter_manner(const Alter *alter)
{
    return text_format("%s, %s", alter->age, pair(alter->trait, " and ", alter->minor_trait));
}

const char *madness_alter_past(const Alter *alter)
{
    return text_format("%s, %s kit, from %s; %s", alter->classes, alter->kit, alter->homeland,
                       pair(alter->history, ", ", alter->minor_history));
}

bool madness_has_alters(const Campaign *campaign, const Character *who)
{
    return campaign_first(campaign, who, &madness_alter_type);
}

/* Counted from 1. NULL if she has no such one. */
static Alter *alter_numbered(const Campaign *campaign, const Character *who, int number)
{
    EACH_RECORD (Alter, alter, campaign, who, &madness_alter_type)
        if (--number == 0)
            return alter;
    return NULL;
}

const Alter *madness_alter_in_control(const Campaign *campaign, const Character *who)
{
    const Madness *personalities = madness_with(campaign, who, SYMPTOM_ALTERS);
    return personalities ? alter_numbered(campaign, who, personalities->in_control) : NULL;
}

/* A class with no "group" in its table, such as the psionicist, keeps the core's. */
bool madness_acts_as(const Campaign *campaign, const Character *who, Group group)
{
    const MadnessSheet *sheet = who->sheet;
    const Alter *alter = madness_alter_in_control(campaign, who);
    if (!alter)
        return group == sheet->group;
    g_auto(GStrv) classes = g_strsplit(alter->classes, "/", 0);
    for (char **name = classes; *name; name++) {
        const char *its = json_text(table_entry(campaign->rules, "class", *name), "group");
        if (its ? g_str_equal(its, madness_groups[group]) : group == sheet->group)
            return true;
    }
    return false;
}

const char *madness_alter_title(const Alter *alter, int number)
{
    return alter->name ? text_format("%s, alter %d", alter->name, number)
                       : text_format("alter %d", number);
}

const char *madness_controller(const Campaign *campaign, const Character *who)
{
    const Alter *alter = madness_alter_in_control(campaign, who);
    if (!alter)
        return "the core";
    return madness_alter_title(alter, madness_with(campaign, who, SYMPTOM_ALTERS)->in_control);
}

static void alter_takes_over(Run *run, const Character *who, Madness *personalities)
{
    int alters = campaign_count(run->campaign, who, &madness_alter_type);
    int before = personalities->in_control;
    personalities->in_control = 1 + roll_pick(run, who, "persona", alters);

    const Alter *alter = madness_alter_in_control(run->campaign, who);
    const char *manner = madness_alter_manner(alter);
    bool stays = personalities->in_control == before;
    tell(run, who, EVENT_HARM, "%s%s %s (%s; %s)", madness_controller(run->campaign, who),
         alter->name ? "," : "", stays ? "stays in control" : "takes over", manner, alter->classes);
    if (!stays)
        tell_players(run, who, &personalities->record, "becomes %s: %s",
                     alter->name ? alter->name : "somebody else", manner);
}

void madness_switch_check(Run *run, Character *who)
{
    Madness *personalities = madness_with(run->campaign, who, SYMPTOM_ALTERS);
    if (!personalities || !madness_has_alters(run->campaign, who))
        return;
    Check check = madness_check_for(run->campaign, who, PERIL_MADNESS);
    check.name = "switch";
    check.label = "Switch check";
    check.secret = personalities->secret;
    if (!roll_check(run, &check).passed) {
        alter_takes_over(run, who, personalities);
    } else if (personalities->in_control) {
        personalities->in_control = 0;
        tell(run, who, EVENT_RELIEF, "the core returns");
        tell_players(run, who, &personalities->record, "%s",
                     wording_pronouns(who, "is {their} old self again"));
    }
}

static void describe_alter(Run *run, Character *who)
{
    int number = arg_number(run, "number");
    Alter *alter = alter_numbered(run->campaign, who, number);
    if (!alter) {
        int count = campaign_count(run->campaign, who, &madness_alter_type);
        refuse_argument(run, "number", "%s has no alter %d%s", who->name, number,
                        count ? text_format(", but %s in all", text_count(count, "alter"))
                              : ", nor any other");
        return;
    }
    if (arg_given(run, "name"))
        alter->name = arg_text(run, "name");
    if (arg_given(run, "notes"))
        alter->notes = arg_text(run, "notes");
    tell(run, who, EVENT_FACT, "%s: %s%s", madness_alter_title(alter, number),
         madness_alter_manner(alter), text_if("; %s", alter->notes));
}

static const char *recall_control(const Campaign *campaign, const Character *who)
{
    const Alter *alter = madness_alter_in_control(campaign, who);
    return alter ? text_format("In control: %s, %s", madness_controller(campaign, who),
                               madness_alter_manner(alter))
                 : NULL;
}

const Command madness_alter_commands[] = {
    {
        .verb = "alter",
        .title = "Name an alter",
        .summary = "Gives one of a character's alters a name, or notes for the GM.",
        .example = "alter Ana 2 name=Aurora",
        .topic = "alters",
        .fields = FIELDS({WHO_FIELD},
                         {ARG_FIELD("number", FIELD_NUMBER), .label = "Alter",
                          .help = "its number on the sheet", .min = 1, .max = SCORE_MAX,
                          .required = true},
                         {KEY_FIELD("name", FIELD_TEXT), .label = "Name", .max = NAME_LETTERS_MAX},
                         {KEY_FIELD("notes", FIELD_TEXT), .label = "Notes"}),
        .each = describe_alter,
        .needs = &madness_alter_type,
        .remark = recall_control,
    },
    {0},
};
