/* The files of data/ and campaigns/, built into the program by scripts/embed. */
#pragma once

typedef struct BuiltIn {
    const char *path; /* "data/calendars.json" */
    const char *text;
} BuiltIn;

/* Sorted by path, and ended by an empty entry. */
extern const BuiltIn built_in_files[];

/* The text of the file at `path`, or NULL. */
const char *built_in_text(const char *path);
