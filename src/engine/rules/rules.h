/* A system's tables, texts and numbers: data/NAME.json, with the campaign's house rules on top.
 *
 * "numbers"     {"name": 5}: figures that a GM might change
 * "dice"        {"name": "2d6"}, and "durations" {"name": "1d4h"}: the same for formulas
 * "kinds"       {"paranoia": {"text": …}}: the lasting things that characters can have
 * "conditions"  {"shaken": {"text": …, "visible": true, "stacks": false}}: the usual effects
 * "tables"      see table.h
 * "roll titles" {"snap": …, "stress points": …}: for a dice sheet, by roll or verb and roll
 * "random"      the tables that `random` offers, the main one first
 * "topics"      {"fainting": {"title": …, "text": [paragraphs], "rulings": […]}}: for `rule`
 * "prepared"    {"mummy despair": {"line": "fear WHO dc=16 …", "note": …, "offer": …}}
 *
 * A system may add sections of its own. Rules last as long as the program. */
#pragma once

#include "engine/types.h"

/* No number in the rules passes this, either way. */
enum { FIGURE_MAX = 9999 };

/* The system's rules with `house`, a JSON text or NULL. Refuses house rules that are not whole. */
const Rules *rules_load(const System *system, const char *house, GError **error);

const cJSON *rules_root(const Rules *rules);
const cJSON *rules_section(const Rules *rules, const char *name);
const cJSON *rules_item(const Rules *rules, const char *section, const char *name);

int rules_number(const Rules *rules, const char *name);
const char *rules_dice(const Rules *rules, const char *name);
const char *rules_duration(const Rules *rules, const char *name);

/* `text` with each {name} of a number, dice or duration replaced by its value, so that what is
 * read follows the house rules. */
const char *rules_fill(const Rules *rules, const char *text);

/* For System.check_rules: refuses one of the "numbers" that is out of this range. */
bool rules_require(const Rules *rules, const char *name, int min, int max, GError **error);

/* The definition of a kind, named in lower case, or NULL. One that house rules have dropped while a
 * character has it is still found: it has moved to the section "retired". */
const cJSON *rules_kind(const Rules *rules, const char *name);

/* The definition of a condition, named in lower case, or NULL. */
const cJSON *rules_condition(const Rules *rules, const char *name);

/* Appends the names of a section's members, or the texts of a section that is a list. */
void rules_names(const Rules *rules, const char *section, GPtrArray *names);
