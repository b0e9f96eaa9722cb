/* The one way to count choices of cards. */
#pragma once

#include <stdint.h>

/* C(n,k), for no more than a deck's cards. It is 0 when there are too few, and 1 when k is 0. */
static inline int64_t crd_binomial(int n, int k)
{
    int64_t ways = 1;
    for (int i = 0; i < k; i++)
        ways = i < n ? ways * (n - i) / (i + 1) : 0;
    return ways;
}
