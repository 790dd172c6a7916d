/* Shorthands for GLib's arrays. The loops go by index, evaluate `array` each time round, and pass
 * over a NULL one. `break` and `continue` work as in any loop. */
#pragma once

#include <glib.h>

/* Appends an element to a GArray, from its initializers: ARRAY_ADD(parts, Part, .unit = DAY). */
#define ARRAY_ADD(array, Type, ...) g_array_append_vals(array, &(Type){__VA_ARGS__}, 1)

/* `item` points at each element of a GArray in turn. */
#define EACH_ITEM(Type, item, array)                                                               \
    EACH_AT(Type, item, array, &g_array_index(array, Type, item##_at))

/* `item` is each pointer of a GPtrArray in turn. */
#define EACH_POINTER(Type, item, array) EACH_AT(Type, item, array, (array)->pdata[item##_at])

/* A function, so that clang's analyzer does not take every array in a loop for one that may be
 * NULL. */
static inline gboolean each_has(const void *array)
{
    return array != NULL;
}

/* The outer loop runs once. It is there because one `for` cannot declare two types. */
#define EACH_AT(Type, item, array, element)                                                        \
    for (guint item##_at = 0, item##_once = each_has(array); item##_once; item##_once = 0)         \
        for (Type * (item); item##_at < (array)->len && ((item) = (element), TRUE); item##_at++)
