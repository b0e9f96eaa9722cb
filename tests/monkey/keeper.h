/* Runs the monkey in a child process with a home of its own, and says what it was doing if it
 * fails, crashes or hangs. */
#pragma once

#include <glib.h>

/* Returns only in the child. The parent exits with the child's verdict, and keeps the home of one
 * that failed. */
void keeper_start(guint32 seed);

/* Begins a line of the journal, which also tells the keeper that the child is alive. */
void journal_begin(int step, const char *kind);
void journal_add(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Takes the last line back. */
void journal_forget(void);
