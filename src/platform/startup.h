/* What a program learns from the system as it starts. */
#pragma once

#include "platform/system.h"

/* Sets the locale and finds the translations. Both programs call it first. */
void crd_start_locale(void);

/* The locale's mark between groups of three digits. Where it has none, one stands in. */
const char *crd_thousands_mark(void);
