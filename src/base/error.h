/* The program's GErrors. A message starts in lower case, has no full stop, and says what
 * was wrong and what to do. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum ErrorCode {
    ERROR_INPUT, /* what was typed or imported is refused */
    ERROR_STORE, /* the campaign could not be opened or saved */
} ErrorCode;

/* Each sets `error`, which may be NULL, and returns false. */
bool error_input(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool error_store(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
