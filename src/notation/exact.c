#include "notation/exact.h"

#include <glib/gi18n.h>
#include <math.h>

static bool too_large(CrdSpan place, GError **error)
{
    return crd_fail_at(error, place, _("This would be over the limit of 100,000 digits"));
}

static bool has_too_many_digits(const mpz_t number)
{
    /* GMP's count of digits may be one too many. */
    const size_t digits = mpz_sizeinbase(number, 10);
    if (digits != CRD_MOST_DIGITS + 1)
        return digits > CRD_MOST_DIGITS;
    mpz_t limit;
    mpz_init(limit);
    mpz_ui_pow_ui(limit, 10, CRD_MOST_DIGITS);
    const bool over = mpz_cmpabs(number, limit) >= 0;
    mpz_clear(limit);
    return over;
}

/* The last word on size, for a result that was known to be near the limit at worst. */
static bool check_size(const mpq_t value, CrdSpan place, GError **error)
{
    return !(has_too_many_digits(mpq_numref(value)) || has_too_many_digits(mpq_denref(value))) ||
           too_large(place, error);
}

static double log10_of(const mpz_t number)
{
    long exponent = 0;
    const double mantissa = fabs(mpz_get_d_2exp(&exponent, number));
    return mantissa > 0 ? log10(mantissa) + (double)exponent * log10(2) : 0;
}

static bool is_whole(const mpq_t value)
{
    return mpz_cmp_ui(mpq_denref(value), 1) == 0;
}

static bool check_count(const mpq_t value, CrdSpan place, GError **error)
{
    return (is_whole(value) && mpq_sgn(value) >= 0) ||
           crd_fail_at(error, place, _("This needs whole numbers that are not negative"));
}

bool crd_exact_add(mpq_t left, const mpq_t right, CrdSpan place, GError **error)
{
    mpq_add(left, left, right);
    return check_size(left, place, error);
}

bool crd_exact_subtract(mpq_t left, const mpq_t right, CrdSpan place, GError **error)
{
    mpq_sub(left, left, right);
    return check_size(left, place, error);
}

bool crd_exact_multiply(mpq_t left, const mpq_t right, CrdSpan place, GError **error)
{
    mpq_mul(left, left, right);
    return check_size(left, place, error);
}

bool crd_exact_divide(mpq_t left, const mpq_t right, CrdSpan place, GError **error)
{
    if (mpq_sgn(right) == 0)
        return crd_fail_at(error, place, _("This divides by zero"));
    mpq_div(left, left, right);
    return check_size(left, place, error);
}

bool crd_exact_power(mpq_t left, const mpq_t right, CrdSpan place, GError **error)
{
    if (!is_whole(right))
        return crd_fail_at(error, place, _("An exponent must be a whole number"));
    if (mpq_sgn(left) == 0 && mpq_sgn(right) < 0)
        return crd_fail_at(error, place, _("This divides by zero"));

    const double base_digits = MAX(log10_of(mpq_numref(left)), log10_of(mpq_denref(left)));
    unsigned long exponent = mpz_get_ui(mpq_numref(right));
    /* The powers of 0, 1 and −1 depend only on whether the exponent is zero, odd or even. */
    if (is_whole(left) && mpz_cmpabs_ui(mpq_numref(left), 1) <= 0)
        exponent = mpq_sgn(right) == 0 ? 0 : 2 + exponent % 2;
    else if (!mpz_fits_sint_p(mpq_numref(right)) ||
             base_digits * (double)exponent > CRD_MOST_DIGITS + 1)
        return too_large(place, error);

    if (mpq_sgn(right) < 0)
        mpq_inv(left, left);
    mpz_pow_ui(mpq_numref(left), mpq_numref(left), exponent);
    mpz_pow_ui(mpq_denref(left), mpq_denref(left), exponent);
    return check_size(left, place, error);
}

/* The digits of n(n−1)…(n−k+1), divided by k! unless `ordered`. It stops once past the limit,
 * which is soon, since every step at least doubles a result with k ≤ n/2. */
static bool choice_fits(const mpz_t n, const mpz_t k, bool ordered)
{
    /* Even 10,000! has only 35,660 digits. */
    if (mpz_cmp_ui(n, 10000) <= 0)
        return true;
    const double n_digits = log10_of(n);
    const bool huge = !mpz_fits_sint_p(n);
    double digits = 0;
    for (unsigned long i = 0; mpz_cmp_ui(k, i) > 0; i++) {
        digits += (huge ? n_digits : log10(mpz_get_d(n) - (double)i)) -
                  (ordered ? 0 : log10((double)i + 1));
        if (digits > CRD_MOST_DIGITS + 2)
            return false;
    }
    return true;
}

static bool choose(mpq_t n, const mpq_t k, bool ordered, CrdSpan place, GError **error)
{
    if (!check_count(n, place, error) || !check_count(k, place, error))
        return false;
    if (mpq_cmp(k, n) > 0) {
        mpq_set_ui(n, 0, 1);
        return true;
    }

    g_auto(MP_RAT) taken;
    mpq_init(&taken);
    mpq_sub(&taken, n, k);
    if (ordered || mpq_cmp(k, &taken) < 0)
        mpq_set(&taken, k);
    if (!choice_fits(mpq_numref(n), mpq_numref(&taken), ordered))
        return too_large(place, error);

    const unsigned long n_taken = mpz_get_ui(mpq_numref(&taken));
    /* For an n that fits, GMP has a method by prime factors, which is many times quicker. */
    if (mpz_fits_ulong_p(mpq_numref(n)))
        mpz_bin_uiui(mpq_numref(n), mpz_get_ui(mpq_numref(n)), n_taken);
    else
        mpz_bin_ui(mpq_numref(n), mpq_numref(n), n_taken);
    if (ordered) {
        mpz_fac_ui(mpq_numref(&taken), n_taken);
        mpq_mul(n, n, &taken);
    }
    return check_size(n, place, error);
}

bool crd_exact_combinations(mpq_t n, const mpq_t k, CrdSpan place, GError **error)
{
    return choose(n, k, false, place, error);
}

bool crd_exact_permutations(mpq_t n, const mpq_t k, CrdSpan place, GError **error)
{
    return choose(n, k, true, place, error);
}

bool crd_exact_factorial(mpq_t n, CrdSpan place, GError **error)
{
    return choose(n, n, true, place, error);
}

bool crd_exact_double_factorial(mpq_t n, CrdSpan place, GError **error)
{
    if (!check_count(n, place, error))
        return false;
    /* From 30 on, n!! has more than n/2 digits. */
    if (mpz_cmp_ui(mpq_numref(n), 2UL * CRD_MOST_DIGITS) > 0)
        return too_large(place, error);
    mpz_2fac_ui(mpq_numref(n), mpz_get_ui(mpq_numref(n)));
    return check_size(n, place, error);
}
