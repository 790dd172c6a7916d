/* Foundry VTT's formulas: arithmetic, comparisons, `a ? b : c`, functions such as floor(), and
 * references such as @abilities.cha.mod. What cannot be known is NAN, and so is all that is worked
 * out from it. */
#pragma once

/* The value of a reference, without its @; or NAN. */
typedef double (*FormulaLookup)(const char *path, const void *context);

/* 0 for an empty formula. NAN for one that has dice, is damaged, or is very long. With no
 * `look_up`, no reference is known. */
double formula_value(const char *text, FormulaLookup look_up, const void *context);
