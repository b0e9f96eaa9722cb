/* The locale and the translations. */
#pragma once

/* Sets the locale and finds the translations. Both programs call it first. */
void crd_start_locale(void);
