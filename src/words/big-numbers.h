/* The calculator's exact results, for people. */
#pragma once

#include <gmp.h>

/* One short line, whatever the size: "= 1/221 ≈ 0.004525", "≈ 9.33 × 10¹⁵⁷ · 158 digits". */
char *crd_write_result(const mpq_t value);
