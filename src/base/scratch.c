#include "base/scratch.h"

struct Scratch {
    GPtrArray *texts;
    Scratch *outer;
};

static Scratch *innermost;

/* Not g_intern_string(), which abandons its index each time it grows: memory would rise with the
 * square of the number of texts. */
const char *text_intern(const char *text)
{
    static GStringChunk *interned;
    if (!interned)
        interned = g_string_chunk_new(4096);
    return text ? g_string_chunk_insert_const(interned, text) : NULL;
}

Scratch *scratch_open(void)
{
    Scratch *scratch = g_new(Scratch, 1);
    *scratch = (Scratch){g_ptr_array_new_with_free_func(g_free), innermost};
    return innermost = scratch;
}

void scratch_close(Scratch *scratch)
{
    if (innermost == scratch)
        innermost = scratch->outer;
}

void scratch_free(Scratch *scratch)
{
    if (!scratch)
        return;
    scratch_close(scratch);
    g_ptr_array_unref(scratch->texts);
    g_free(scratch);
}

const char *text_scratch_take(char *text)
{
    if (innermost) {
        g_ptr_array_add(innermost->texts, text);
        return text;
    }
    g_autofree char *own = text;
    return text_intern(own);
}

const char *text_scratch(const char *text)
{
    return text_scratch_take(g_strdup(text));
}

const char *text_scratch_string(GString *string)
{
    return text_scratch_take(g_string_free(string, FALSE));
}

const char *text_between(const char *start, const char *end)
{
    return text_scratch_take(g_strndup(start, end - start));
}

const char *text_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return text_scratch_take(text);
}
