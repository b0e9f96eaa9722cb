/* A working in one line, for an answer key. */
#pragma once

#include "explain/working.h"

/* "C(4,2) × C(48,3) ÷ C(52,5) = 103,776 ÷ 2,598,960". NULL unless the working has a formula, and
 * `result` is its count or its chance. */
char *crd_working_line(const CrdWorking *working, double result);
/* What its factors count: "C(4,2): 2 of the aces; C(48,3): 3 of the other cards". */
char *crd_working_legend(const CrdWorking *working);
