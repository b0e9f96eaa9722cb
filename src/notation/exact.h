/* The calculator's operations. Each judges the size of its result before it computes anything
 * large, and leaves the result in its first operand. */
#pragma once

#include "platform/fault.h"

#include <gmp.h>

enum { CRD_MOST_DIGITS = 100000 };

/* `place` is where a fault is reported. */
typedef bool (*CrdExactOperation)(mpq_t left, const mpq_t right, CrdSpan place, GError **error);

bool crd_exact_add(mpq_t left, const mpq_t right, CrdSpan place, GError **error);
bool crd_exact_subtract(mpq_t left, const mpq_t right, CrdSpan place, GError **error);
bool crd_exact_multiply(mpq_t left, const mpq_t right, CrdSpan place, GError **error);
bool crd_exact_divide(mpq_t left, const mpq_t right, CrdSpan place, GError **error);
bool crd_exact_power(mpq_t left, const mpq_t right, CrdSpan place, GError **error);
bool crd_exact_combinations(mpq_t n, const mpq_t k, CrdSpan place, GError **error);
bool crd_exact_permutations(mpq_t n, const mpq_t k, CrdSpan place, GError **error);
bool crd_exact_factorial(mpq_t n, CrdSpan place, GError **error);
bool crd_exact_double_factorial(mpq_t n, CrdSpan place, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MP_RAT, mpq_clear)
