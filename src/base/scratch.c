#include "base/scratch.h"

#include "base/each.h"

typedef struct Kept {
    void *thing;
    GDestroyNotify free_it;
} Kept;

struct Scratch {
    GArray *kept; /* of Kept */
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
    *scratch = (Scratch){g_array_new(FALSE, FALSE, sizeof(Kept)), innermost};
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
    for (guint i = scratch->kept->len; i-- > 0;) {
        Kept kept = g_array_index(scratch->kept, Kept, i);
        kept.free_it(kept.thing);
    }
    g_array_unref(scratch->kept);
    g_free(scratch);
}

void *scratch_keep_with(void *thing, GDestroyNotify free_it)
{
    g_assert(innermost);
    if (thing)
        ARRAY_ADD(innermost->kept, Kept, thing, free_it);
    return thing;
}

void *scratch_copy(const void *thing, size_t size)
{
    return scratch_keep(g_memdup2(thing, size), g_free);
}

GPtrArray *scratch_pointers(void)
{
    return scratch_keep(g_ptr_array_new(), g_ptr_array_unref);
}

GArray *scratch_array(guint item_size)
{
    return scratch_keep(g_array_new(FALSE, TRUE, item_size), g_array_unref);
}

const char *text_scratch_take(char *text)
{
    if (innermost)
        return scratch_keep(text, g_free);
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
    FORMATTED(text, format);
    return text_scratch_take(g_steal_pointer(&text));
}
