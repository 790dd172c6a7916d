/* The tables of a campaign's file, as a whole.
 *
 * Within a format, a release may add tables of records, and columns to them, but never take one
 * away or change its meaning. So their total width tells releases apart, and each file notes the
 * width it was given: one that has since lost a table is damaged, not old. */
#pragma once

#include "engine/system.h"
#include "store/database.h"

/* How many columns this program's tables of records have, in all. */
int schema_width(const System *system);

/* Makes the tables, which are empty but for the one row of `campaign`. */
void schema_create(Database *db, const System *system);

/* Refuses a file that holds code, or whose log cannot be reached. Its cost is bounded. */
void schema_check(Database *db);

/* Adds the tables and columns that a file of that smaller width lacks. */
void schema_extend(Database *db, const System *system, int64_t width);
