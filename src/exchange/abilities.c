#include "exchange/abilities.h"

#include "base/each.h"
#include "engine/command/words.h"
#include "exchange/abilities/threat.h"

/* So that a creature fits in one command. */
enum { ABILITIES_MAX = 24 };

static void write_key(GString *line, const char *key, const char *value)
{
    if (value)
        g_string_append_printf(line, " %s=%s", key, value);
}

static void write_outcome(GString *line, const char *key, const Outcome *outcome,
                          const Harm *except)
{
    const char *written = outcome_write(outcome, except);
    write_key(line, key, written ? word_enquote(written) : NULL);
}

/* The harm that makes it a `fear` or a `confusion`, or NULL. */
static const Harm *find_dread(const Threat *threat, const Outcome *fail)
{
    if (!threat->is_magic || g_str_equal(threat->save, "ref"))
        return NULL;
    for (int i = 0; i < fail->count; i++) {
        const Harm *harm = &fail->harms[i];
        bool frightens = says(harm->what, FEARS "|paralyzed") && text_same(threat->against, "fear");
        if ((frightens || g_str_equal(harm->what, "confused")) && harm->duration && *harm->duration)
            return harm;
    }
    return NULL;
}

static void write_dread(GString *line, const Threat *threat, const Band *band, const Harm *dread)
{
    bool confuses = g_str_equal(dread->what, "confused");
    g_string_append_printf(line, "%s WHO dc=%s for=%s", confuses ? "confusion" : "fear", threat->dc,
                           dread->duration);
    write_key(line, "as", confuses ? NULL : dread->what);
    write_key(line, "save", g_str_equal(threat->save, "will") ? NULL : threat->save);
    write_outcome(line, "also", &band->fail, dread);
}

static void write_save(GString *line, const Threat *threat, const Band *band)
{
    g_string_append_printf(line, "save WHO %s dc=%s", threat->save, threat->dc);
    write_key(line, "against", threat->against);
    write_outcome(line, "fail", &band->fail, NULL);
}

/* An outcome that lasts while the victim is inside an aura calls for one save, on entering; or for
 * one each turn, if a made save gives immunity. */
static const char *repeat_of(const Threat *threat, const Band *band)
{
    if (threat->asks_each_turn)
        return "turn";
    if (says(outcome_write(&band->fail, NULL), "\\binside\\b") ||
        says(outcome_write(&threat->pass, NULL), "\\binside\\b"))
        return threat->immunity ? "turn" : "once";
    return NULL;
}

/* Magic that frightens is a `fear`, and magic that confuses a `confusion`, since those bring dread.
 * All else is a `save`. */
static const char *write_command(const Threat *threat)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (int i = 0; i < threat->band_count; i++) {
        const Band *band = &threat->bands[i];
        const Harm *dread = find_dread(threat, &band->fail);
        g_string_append(line, i ? "; " : "");
        if (dread)
            write_dread(line, threat, band, dread);
        else
            write_save(line, threat, band);
        write_outcome(line, "pass", &threat->pass, NULL);
        write_key(line, "hd", band->hit_dice);
        write_key(line, "immunity", threat->immunity);
        write_key(line, "immunity-for", threat->immunity_for);
        write_key(line, "repeat", repeat_of(threat, band));
        write_key(line, "ends", threat->ends_by_save && !dread ? "save" : NULL);
    }
    return text_scratch(line->str);
}

static bool calls_for_save(const Passage *passage)
{
    static const char a_save[] = "\\bDC ?\\d+,? (Will|Fort|Ref|sav)|\\bsave DC|\\bsuccumbs? to\\b"
                                 "|\\b(Will|Fort|Fortitude|Reflex) (DC|negates)"
                                 "|\\bsav(e|ing throw) (\\(DC|or\\b|to avoid\\b)";
    return says(passage->brackets, "\\bDC") || says(passage->text, a_save) ||
           says(passage->name, "^(frightful presence|fear aura|stench)$");
}

/* "energy drain (2 levels, DC 16)" takes the levels at once. The save comes a day later. */
static bool read_energy_drain(const Passage *passage, CreatureAbility *ability)
{
    int levels = phrase_number(passage->brackets, "^(\\d) (?:negative )?levels?, DC ?\\d+$");
    if (!g_str_equal(passage->name, "energy drain") || !levels)
        return false;
    g_autoptr(GString) command = g_string_new(NULL);
    while (levels-- > 0)
        text_append_item(command, "; ", "effect WHO \"negative level\"");
    ability->command = text_scratch(command->str);
    ability->when = "hit";
    ability->note = text_format("There is no save now; after a day, a DC %s Fortitude save lifts "
                                "each level, or it stays for good.",
                                phrase_part(passage->brackets, "(\\d+)$"));
    return true;
}

/* The ability has no command if it cannot be read, and its note then says why. */
static CreatureAbility read_ability(const Passage *passage, int level)
{
    g_autofree char *text = g_strconcat(text_if("(%s) ", passage->brackets), passage->text, NULL);
    CreatureAbility ability = {passage->name, .text = text_scratch(g_strchomp(text))};
    if (read_energy_drain(passage, &ability))
        return ability;
    Threat threat = threat_read(passage, level);
    ability.command = threat.doubt ? NULL : write_command(&threat);
    ability.note = threat.doubt ? threat.doubt : threat.note;
    ability.when =
        threat.range ? text_format("%s, %s ft", threat.trigger, threat.range) : threat.trigger;
    return ability;
}

void abilities_read(Creature *creature, const char *block)
{
    g_autoptr(Scratch) scratch G_GNUC_UNUSED = scratch_open();
    int level = phrase_number(creature_field(creature, "level"), "^(\\d{1,3})$");
    const GArray *passages = passages_find(block);
    EACH_ITEM (const Passage, passage, passages) {
        if (!calls_for_save(passage))
            continue;
        CreatureAbility ability = read_ability(passage, level);
        if (ability.command && creature->abilities->len == ABILITIES_MAX) {
            ability.command = NULL;
            ability.note = text_format("at most %d abilities are read of one block", ABILITIES_MAX);
        }
        if (ability.command)
            creature_set_ability(creature, ability);
        else
            creature_add_unread(creature, ability);
    }
}
