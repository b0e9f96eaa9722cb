/* The home of vector code: its types, its helpers, and the choice of processor. */
#pragma once

#include "config.h"
#include "core/card.h"
#include "platform/cpu.h"

/* Arrays aligned to this have no vector that straddles two cache lines. */
enum { CRD_VECTOR_BYTES = 32 };

#define CRD_VECTOR_OF(type, lanes)                                                                 \
    type __attribute__((vector_size((lanes) * sizeof(type)), aligned((lanes) * sizeof(type))))
typedef CRD_VECTOR_OF(uint16_t, 4) CrdU16x4;
typedef CRD_VECTOR_OF(int16_t, 16) CrdI16x16;
typedef CRD_VECTOR_OF(int32_t, 4) CrdI32x4;
typedef CRD_VECTOR_OF(int32_t, 8) CrdI32x8;
typedef CRD_VECTOR_OF(uint32_t, 8) CrdU32x8;
typedef CRD_VECTOR_OF(uint64_t, 4) CrdU64x4;
typedef CRD_VECTOR_OF(double, 4) CrdF64x4;
/* Four neighbours in any array of words, or of doubles. */
typedef uint64_t CrdWords __attribute__((vector_size(CRD_VECTOR_BYTES), aligned(8), may_alias));
typedef double CrdDoubles __attribute__((vector_size(CRD_VECTOR_BYTES), aligned(8), may_alias));

/* Unrolled, so that the vectors of each turn stay in registers. */
#define CRD_FOR_EACH_RANK(i) _Pragma("GCC unroll 13") for (int(i) = 0; (i) < CRD_N_RANKS; (i)++)
#define CRD_FOR_EACH_SUIT(i) _Pragma("GCC unroll 4") for (int(i) = 0; (i) < CRD_N_SUITS; (i)++)
#define CRD_FOR_EACH_VECTOR(i, n) _Pragma("GCC unroll 4") for (int(i) = 0; (i) < (n); (i)++)

/* To a multiple of a power of two. The compiler then knows that a loop ends on a whole vector. */
#define CRD_ROUND_UP(length, lanes) (((length) + (lanes)-1) & -(lanes))

/* Lane by lane, for a mask that a comparison gave. */
#define CRD_CHOOSE(mask, if_set, if_clear) (((mask) & (if_set)) | (~(mask) & (if_clear)))

#define CRD_ANY_OF_4(v) (((v)[0] | (v)[1] | (v)[2] | (v)[3]) != 0)
#define CRD_SUM_OF_4(v) ((v)[0] + (v)[1] + (v)[2] + (v)[3])

/* No lane is negative, and the sum fits 16 bits. Nothing carries then, so whole words can be added,
 * and one product gathers the four lanes of a word in its top one. */
static inline int crd_sum_of_16(const CrdI16x16 *lanes)
{
    const CrdU64x4 words = (CrdU64x4)*lanes;
    return (int)(CRD_SUM_OF_4(words) * 0x0001000100010001 >> 48);
}

/* The products are taken in 32 bits. As a loop, this becomes one multiply-and-add instruction. */
static inline int crd_dot(const CrdI16x16 *a, const CrdI16x16 *b)
{
    const int16_t *left = (const int16_t *)a;
    const int16_t *right = (const int16_t *)b;
    int sum = 0;
#pragma GCC unroll 1
    for (int lane = 0; lane < 16; lane++)
        sum += left[lane] * right[lane];
    return sum;
}

/* The same as a cast, which AVX2 cannot do on vectors. Each half of `whole` becomes the fraction of
 * a power of two, and the powers are then taken away. */
static inline double crd_lane_to_double(uint64_t whole)
{
    const union {
        uint64_t bits;
        double value;
    } high = {0x4530000000000000 | whole >> 32}, low = {0x4330000000000000 | (whole & UINT32_MAX)};
    return high.value - (0x1p84 + 0x1p52) + low.value;
}

/* A CRD_SPECIALISED function is compiled again for the constants of each call. With a sanitizer's
 * checks in every copy, one file would take minutes. */
#if CRD_SANITIZED
#define CRD_SPECIALISED static inline
#define CRD_FLATTEN
#else
#define CRD_SPECIALISED static inline __attribute__((always_inline))
#define CRD_FLATTEN __attribute__((flatten))
#endif

/* Defines `name`, which runs the function `body` compiled for the best processor at hand. The first
 * is for a name that a header declares, and the second for one that stays in its file. */
#define CRD_EXPORT_KERNEL(name, body, parameters, arguments)                                       \
    CRD_TARGET_VECTORS CRD_FLATTEN static void name##_vectors parameters                           \
    {                                                                                              \
        body arguments;                                                                            \
    }                                                                                              \
    void name parameters                                                                           \
    {                                                                                              \
        if (crd_cpu_uses_vectors())                                                                \
            name##_vectors arguments;                                                              \
        else                                                                                       \
            body arguments;                                                                        \
    }
#define CRD_DEFINE_KERNEL(name, body, parameters, arguments)                                       \
    static void name parameters;                                                                   \
    CRD_EXPORT_KERNEL(name, body, parameters, arguments)
