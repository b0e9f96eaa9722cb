#include "platform/cpu.h"

#include <glib.h>
#include <pthread.h>

static bool uses_avx2;

static void detect(void)
{
#ifdef __x86_64__
    uses_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                !g_getenv("CARDINALITY_PORTABLE");
#endif
}

bool crd_cpu_uses_avx2(void)
{
    /* pthread_once, unlike GOnce, is visible to ThreadSanitizer. */
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, detect);
    return uses_avx2;
}
