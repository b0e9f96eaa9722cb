/* Chooses vector code at run time, so that a build assumes nothing about its processor. */
#pragma once

#include <stdbool.h>

/* The instruction sets that the vector kernels are compiled for, and that the check asks for. Every
 * aarch64 processor has its vector instructions. */
#ifdef __x86_64__
#define CRD_TARGET_VECTORS __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define CRD_TARGET_VECTORS
#endif

/* False on a processor that lacks any of them, and when CARDINALITY_PORTABLE is set in the
 * environment. */
bool crd_cpu_uses_vectors(void);
/* "AVX2", "NEON" or "portable" */
const char *crd_cpu_code_name(void);
