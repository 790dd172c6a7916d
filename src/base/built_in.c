#include "base/built_in.h"

#include <string.h>

const char *built_in_text(const char *path)
{
    for (const BuiltIn *file = built_in_files; file->path; file++)
        if (strcmp(file->path, path) == 0)
            return file->text;
    return NULL;
}
