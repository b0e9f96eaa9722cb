/* Chooses vector code at run time, so that a build assumes nothing about its processor. */
#pragma once

#include <stdbool.h>

/* False on other processors, and when CARDINALITY_PORTABLE is set in the environment. */
bool crd_cpu_uses_avx2(void);
