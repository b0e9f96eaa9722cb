#include "platform/cpu.h"

#include <glib.h>
#include <pthread.h>

static const char *vector_set; /* NULL where the portable code runs */

static void detect(void)
{
    if (g_getenv("CARDINALITY_PORTABLE"))
        return;
#if defined(__x86_64__)
    /* The compiler takes AVX2 to imply the older sets. */
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("avx") &&
        __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("sse4.1") &&
        __builtin_cpu_supports("ssse3") && __builtin_cpu_supports("sse3") &&
        __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("popcnt"))
        vector_set = "AVX2";
#elif defined(__aarch64__)
    vector_set = "NEON";
#endif
}

bool crd_cpu_uses_vectors(void)
{
    /* pthread_once, unlike GOnce, is visible to ThreadSanitizer. */
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, detect);
    return vector_set != NULL;
}

const char *crd_cpu_code_name(void)
{
    return crd_cpu_uses_vectors() ? vector_set : "portable";
}
