#include "count/count.h"

#include <float.h>
#include <math.h>

static const double first_skipping = 0x1p53;
static const double weighted_accuracy = 1e-9;

CrdCount crd_count(double sum)
{
    g_assert(fabs(sum) < first_skipping);
    return (CrdCount){.kind = sum == floor(sum) ? CRD_COUNT_WHOLE : CRD_COUNT_WEIGHTED,
                      .value = sum};
}

CrdCount crd_count_whole(const mpz_t value, GStringChunk *store)
{
    if (mpz_sizeinbase(value, 2) <= DBL_MANT_DIG)
        return crd_count(mpz_get_d(value));
    g_autofree char *digits = mpz_get_str(g_malloc(mpz_sizeinbase(value, 10) + 2), 10, value);
    return (CrdCount){.value = g_ascii_strtod(digits, NULL),
                      .digits = g_string_chunk_insert(store, digits)};
}

CrdCount crd_count_weighted(double value)
{
    return (CrdCount){.kind = CRD_COUNT_WEIGHTED, .value = value};
}

CrdCount crd_count_estimated(double value, double margin)
{
    g_assert(isfinite(value) && margin > 0);
    return (CrdCount){.kind = CRD_COUNT_ESTIMATE, .value = value, .margin = margin};
}

static void init_from(mpz_t value, CrdCount whole)
{
    if (whole.digits)
        mpz_init_set_str(value, whole.digits, 10);
    else
        mpz_init_set_d(value, whole.value);
}

CrdCount crd_count_difference(CrdCount from, CrdCount to, GStringChunk *store)
{
    const double gap = to.value - from.value;
    if (from.kind != CRD_COUNT_WHOLE || to.kind != CRD_COUNT_WHOLE) {
        /* Estimates with one seed are not independent, so their margins add up in full. */
        if (from.margin + to.margin > 0 && !isnan(gap))
            return crd_count_estimated(gap, from.margin + to.margin);
        return crd_count_weighted(
            fabs(gap) <= weighted_accuracy * fmax(fabs(from.value), fabs(to.value)) ? 0 : gap);
    }
    if (!from.digits && !to.digits)
        return crd_count(gap);
    mpz_t taken;
    mpz_t left;
    init_from(taken, from);
    init_from(left, to);
    mpz_sub(left, left, taken);
    const CrdCount difference = crd_count_whole(left, store);
    mpz_clears(taken, left, NULL);
    return difference;
}

CrdShare crd_share(double part, double whole)
{
    return (CrdShare){crd_count(part), crd_count(whole)};
}

CrdShare crd_share_of_one(CrdCount part)
{
    return (CrdShare){part, crd_count(1)};
}

CrdShare crd_fraction(double fraction)
{
    return crd_share_of_one(crd_count_weighted(fraction));
}

CrdCount crd_share_quotient(CrdShare share)
{
    const double whole = share.whole.value;
    g_assert(share.whole.kind != CRD_COUNT_ESTIMATE);
    if (whole <= 0)
        return crd_count_weighted((double)NAN);
    return share.part.kind == CRD_COUNT_ESTIMATE
               ? crd_count_estimated(share.part.value / whole, share.part.margin / whole)
               : crd_count_weighted(share.part.value / whole);
}
