/* Characters that other programs have saved. Each reader does nothing, and returns false if it
 * returns anything, when it is given something that is not in its format. */
#pragma once

#include "exchange/reading/reading.h"
#include "exchange/syntax/archive.h"

bool foundry_read(Reading *reading, const cJSON *root);
bool dholes_house_read(Reading *reading, const cJSON *root);
bool dnd_beyond_read(Reading *reading, const cJSON *root);

/* The YAML of Obsidian's Fantasy Statblocks, which starts on `line`; and a note with any number of
 * those, in fences or as its front matter. */
bool obsidian_read(Reading *reading, const cJSON *root, int line);
bool obsidian_read_note(Reading *reading, const char *text);

/* Each takes an element, and reads it if it is one of that program's. */
bool combat_manager_read(Reading *reading, const Xml *monster);
void hero_lab_read(Reading *reading, const Xml *character);

bool hero_lab_read_portfolio(Reading *reading, Archive *archive);
