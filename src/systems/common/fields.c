#include "systems/common/fields.h"

const char *cause_named(const Run *run, const char *usual)
{
    const Character *by = arg_character(run, "by");
    const char *called = arg_text(run, "called");
    if (by)
        return called ? text_format("%s's %s", by->name, called) : by->name;
    return called ? called : usual;
}
