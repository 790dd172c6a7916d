/* Values as they stand in a spreadsheet's cells. */
#pragma once

#include "engine/model/field.h"
#include "exchange/reading/reading.h"

/* Whether a row that starts with `text` adds up the others: "Total". */
bool cell_is_sum(const char *text);

/* Whether `text` might be taken for a formula, a number, a date, a truth value or a sum. Such a
 * text is written with an apostrophe before it. */
bool cell_needs_guard(const char *text);

/* The text that a cell stands for, without that apostrophe or stray spaces. Changes `cell`. */
char *cell_text(char *cell);

/* Whether a text says that there is no value: "", "-", "NULL", "n/a". */
bool cell_is_blank(const char *text);

/* Gives a field the value of a cell's text, if it has one. */
void cell_read(ImportSheet *sheet, const Field *field, const char *text);
