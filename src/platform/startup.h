/* What a program learns from the system as it starts: its place, the locale, and when to quit. */
#pragma once

#include <glib.h>

/* The folder of the running program, or else the root. */
char *crd_program_folder(void);

/* Sets the locale and finds the translations. Both programs call it first. */
void crd_start_locale(void);

/* The locale's marks in numbers. Where it has none between groups of three digits, one stands in.
 */
const char *crd_decimal_mark(void);
const char *crd_thousands_mark(void);

/* Has the main loop call `quit` on SIGTERM, SIGHUP or SIGINT, after any input that is waiting. */
void crd_on_quit_signals(GSourceFunc quit, void *data);
