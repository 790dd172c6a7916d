#include "base/error.h"

#include "base/scratch.h"

#define DREAD_ERROR g_quark_from_static_string("dread-error")

bool error_input(GError **error, const char *format, ...)
{
    FORMATTED(message, format);
    g_set_error_literal(error, DREAD_ERROR, ERROR_INPUT, message);
    return false;
}

bool error_store(GError **error, const char *format, ...)
{
    FORMATTED(message, format);
    g_set_error_literal(error, DREAD_ERROR, ERROR_STORE, message);
    return false;
}
