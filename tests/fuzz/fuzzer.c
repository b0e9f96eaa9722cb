/* libFuzzer's entry points. CARDINALITY_FUZZ names the target. */
#include "targets.h"

#include <string.h>

/* NOLINTBEGIN(readability-identifier-naming): libFuzzer fixes these names. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
/* NOLINTEND(readability-identifier-naming) */
{
    static const FuzzTarget *target;
    if (!target) {
        g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
        target = fuzz_targets;
        while (target->name && g_strcmp0(target->name, g_getenv("CARDINALITY_FUZZ")) != 0)
            target++;
        if (!target->name)
            g_error("CARDINALITY_FUZZ must name a target");
    }
    /* With no room to spare, so that a read past the end is seen. */
    g_autofree char *bytes = g_malloc0(size + 1);
    memcpy(bytes, data, size);
    target->run(bytes, size);
    return 0;
}
