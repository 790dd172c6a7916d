/* Harm to ability scores: damage and drain. */
#include "systems/dread/dread.h"
#include "systems/dread/insanity.h"

static void collapse(Run *run, Character *who, Ability ability)
{
    if (ability == CON) {
        character_die(run, who);
        return;
    }
    tell_all(run, who, EVENT_COLLAPSE, "falls unconscious");
    dread_symptoms_reconsider(run, who);
    if (ability == INT || ability == WIS || ability == CHA)
        dread_insanity_gain(run, who,
                            &(Onset){.dc = rules_number(run->campaign->rules, "knockout dc")});
}

void dread_score_harm(Run *run, Character *who, Ability ability, bool drain, int amount)
{
    DreadSheet *sheet = who->sheet;
    int *harm = drain ? &sheet->drain[ability] : &sheet->damage[ability];
    int before = *harm;
    bool was_used_up = dread_score_left(who, ability) <= 0;
    if (amount > 0 && sheet->scores[ability] == NONE) {
        tell_outcome(run, who, EVENT_ASIDE, "has no %s to lose", ability_labels[ability]);
        return;
    }

    *harm = MAX(before + amount, 0);
    if (*harm == before) {
        tell(run, who, EVENT_ASIDE, "%s is unchanged", ability_labels[ability]);
        return;
    }
    tell_outcome(run, who, amount > 0 ? EVENT_HARM : EVENT_RELIEF, "%s %s %d → %d",
                 ability_labels[ability], drain ? "drain" : "damage", before, *harm);
    if (!was_used_up && dread_score_left(who, ability) <= 0)
        collapse(run, who, ability);
    else if (was_used_up && !who->dead && !dread_is_unconscious(run->campaign, who))
        tell_all(run, who, EVENT_RELIEF, "comes round");
}

bool dread_score_heals_overnight(const Character *who)
{
    const DreadSheet *sheet = who->sheet;
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++)
        if (sheet->damage[ability])
            return !who->sleepless && !who->dead;
    return false;
}

void dread_score_heal_overnight(Run *run, Character *who)
{
    const DreadSheet *sheet = who->sheet;
    for (Ability ability = STR; ability < ABILITY_COUNT && !who->sleepless; ability++)
        if (sheet->damage[ability])
            dread_score_harm(run, who, ability, false, -1);
}

static void harm(Run *run, Character *who, bool drain)
{
    Ability ability = arg_number(run, "ability");
    g_autoptr(Dice) dice = dice_parse(arg_text(run, "points"), NULL);
    if (who->dead && dice_lowest(dice) >= 0) {
        tell(run, who, EVENT_ASIDE, "is dead, and is passed over");
        return;
    }
    int points = roll_points(run, who);
    dread_score_harm(run, who, ability, drain, who->dead ? MIN(points, 0) : points);
}

static void damage(Run *run, Character *who)
{
    harm(run, who, false);
}

static void drain(Run *run, Character *who)
{
    harm(run, who, true);
}

static const Field harm_fields[] = {
    {WHO_FIELD, .dead_too = true},
    {ARG_FIELD("ability", FIELD_CHOICE), .label = "Ability", .choices = ability_names,
     .spellings = (const char *const[]){"strength", "dexterity", "constitution", "intelligence",
                                        "wisdom", "charisma"},
     .required = true},
    {POINTS_FIELD, .help = "a negative number heals", .required = true},
    {0},
};

const Command dread_score_commands[] = {
    {
        .verb = "damage",
        .title = "Ability damage",
        .summary = "Deals or heals ability damage; a mind knocked out gains an insanity.",
        .example = "damage Ana wis 4",
        .topic = "ability damage",
        .rolls = "points, insanity",
        .fields = harm_fields,
        .each = damage,
    },
    {
        .verb = "drain",
        .title = "Ability drain",
        .summary = "Deals or restores ability drain, which rest does not heal.",
        .example = "drain Ana con 2",
        .topic = "ability damage",
        .rolls = "points, insanity",
        .fields = harm_fields,
        .each = drain,
    },
    {0},
};
