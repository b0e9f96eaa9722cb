/* The calculator's language: exact integers and fractions, factorials, C(n,k) and P(n,k). */
#pragma once

#include "count/job.h"
#include "notation/exact.h"

/* How numbers are written: 1,024.5 or 1.024,5. */
typedef struct {
    const char *thousands;
    const char *decimal;
} CrdNumberMarks;

/* `value` is the caller's, and initialised. `job` may be NULL; a stopped one fails with
 * G_IO_ERROR_CANCELLED. */
bool crd_calculate_with(const char *text, CrdNumberMarks marks, mpq_t value, CrdJob *job,
                        GError **error);
/* The same in every locale, with commas between thousands and a decimal point. */
bool crd_calculate(const char *text, mpq_t value, CrdJob *job, GError **error);
/* Whether that could read it. It computes nothing. */
bool crd_check_expression(const char *text, GError **error);

/* Plain digits, or a fraction in lowest terms: "1/221". */
char *crd_write_exact(const mpq_t value);
