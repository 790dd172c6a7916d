#include "base/error.h"

GQuark error_domain(void)
{
    return g_quark_from_static_string("dread-error");
}

G_GNUC_PRINTF(3, 0)
static void set_error(GError **error, ErrorCode code, const char *format, va_list arguments)
{
    if (error)
        g_propagate_error(error, g_error_new_valist(DREAD_ERROR, (int)code, format, arguments));
}

bool error_input(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_error(error, ERROR_INPUT, format, arguments);
    va_end(arguments);
    return false;
}

bool error_store(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_error(error, ERROR_STORE, format, arguments);
    va_end(arguments);
    return false;
}
