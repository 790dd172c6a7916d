/* libFuzzer's way in. $DREAD_FUZZ names the target. */
#include "tests/fuzz/targets.h"

#include <glib.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GString) input = g_string_new_len((const char *)data, (gssize)size);

    for (const FuzzTarget *target = fuzz_targets; target->name; target++) {
        if (g_strcmp0(target->name, g_getenv("DREAD_FUZZ")) == 0) {
            target->feed(input->str, input->len);
            return 0;
        }
    }
    g_error("DREAD_FUZZ must name a folder of tests/fuzz/corpus");
}
