/* Exact numbers of any size, for people. */
#pragma once

#include "words/numbers.h"

#include <glib.h>
#include <gmp.h>

int crd_count_digits(const mpz_t value);
/* "68 digits" */
CrdFigure crd_format_length(const mpz_t value);

/* Every digit, ungrouped: what tables hold. */
char *crd_write_digits(const mpz_t value);
/* Every digit, grouped by locale, with a line break after so many groups (0 for none). */
char *crd_write_grouped(const mpz_t value, int groups_per_line);
/* Grouped if it has at most `most_digits`, which is at most 40; else "≈ 8.07 × 10⁶⁷". */
CrdFigure crd_format_big(const mpz_t value, int most_digits);

/* One short line, whatever the size: "= 1/221 ≈ 0.004525", "≈ 9.33 × 10¹⁵⁷ · 158 digits". */
char *crd_write_result(const mpq_t value);
