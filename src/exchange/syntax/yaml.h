/* YAML, read into the same tree as JSON. */
#pragma once

#include "base/json.h"

/* A list of the first `most` documents in a text that starts on `line` of its file. Numbers, truth
 * values and null are those that JSON would take; all other scalars are texts. Refuses damage, and
 * what passes a limit on nesting or size, in which an alias counts as all that it repeats. */
cJSON *yaml_read(const char *text, int line, int most, GError **error);
