#include "count/sum.h"

#include "core/binomial.h"
#include "core/card.h"

#include <math.h>

CrdSum crd_ways_to_seat(int n_seats, int n_cards)
{
    CrdSum ways = 1;
    for (int i = 0; i < n_seats; i++)
        ways *= crd_binomial(n_cards - CRD_HOLE_CARDS * i, CRD_HOLE_CARDS);
    return ways;
}

CrdCount crd_sum_count(CrdSum sum, CrdCountKind kind, GStringChunk *store)
{
    g_assert(kind != CRD_COUNT_ESTIMATE);
    const double nearest = (double)sum;
    if (nearest < 0x1p53)
        return crd_count(nearest);
    if (kind == CRD_COUNT_WEIGHTED)
        return crd_count_weighted(nearest);

    const unsigned __int128 bits = (unsigned __int128)sum;
    mpz_t whole;
    mpz_init(whole);
    mpz_import(whole, 1, 1, sizeof bits, 0, 0, &bits);
    const CrdCount count = crd_count_whole(whole, store);
    mpz_clear(whole);
    return count;
}

CrdShare crd_sum_share(CrdSum part, CrdSum whole, CrdCountKind kind, GStringChunk *store)
{
    if (kind != CRD_COUNT_ESTIMATE)
        return (CrdShare){crd_sum_count(part, kind, store), crd_sum_count(whole, kind, store)};
    if (whole <= 0)
        return crd_share(0, 0);

    /* To the far end of Wilson's interval, which also bounds what never came up. */
    const double n = (double)whole;
    const double share = (double)part / n;
    const double prior = CRD_Z_95 * CRD_Z_95 / n;
    const double half_width = sqrt(prior * (share * (1 - share) + prior / 4));
    return crd_share_of_one(
        crd_count_estimated(share, (half_width + prior * fabs(share - 0.5)) / (1 + prior)));
}
