/* Chooses vector code at run time, so that a build assumes nothing about its processor. */
#pragma once

#include "config.h"

#include <stdbool.h>

/* False on other processors, and when CARDINALITY_PORTABLE is set in the environment. */
bool crd_cpu_uses_avx2(void);

/* Arrays aligned to this have no vector that straddles two cache lines. */
enum { CRD_VECTOR_BYTES = 32 };

/* A CRD_SPECIALISED function is compiled again for the constants of each call. With a sanitizer's
 * checks in every copy, one file would take minutes. */
#if CRD_SANITIZED
#define CRD_SPECIALISED static inline
#define CRD_FLATTEN
#else
#define CRD_SPECIALISED static inline __attribute__((always_inline))
#define CRD_FLATTEN __attribute__((flatten))
#endif

#ifdef __x86_64__
#define CRD_TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt"))) CRD_FLATTEN
#else
#define CRD_TARGET_AVX2
#endif

/* Defines `name`, which runs the function `body` compiled for the best processor at hand. */
#define CRD_DEFINE_KERNEL(name, body, parameters, arguments)                                       \
    CRD_TARGET_AVX2 static void name##_avx2 parameters                                             \
    {                                                                                              \
        body arguments;                                                                            \
    }                                                                                              \
    static void name parameters                                                                    \
    {                                                                                              \
        if (crd_cpu_uses_avx2())                                                                   \
            name##_avx2 arguments;                                                                 \
        else                                                                                       \
            body arguments;                                                                        \
    }
