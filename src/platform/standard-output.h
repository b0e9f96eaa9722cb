/* Standard output, whose failure is reported like any file's. */
#pragma once

#include <glib.h>
#include <stdbool.h>

bool crd_write_standard_output(GBytes *contents, GError **error);

/* Makes a closed pipe or a size limit an error that can be reported, not a silent death. If
 * g_print, which GLib uses for --help, cannot write, it then says so and exits with status 1. */
void crd_guard_output(void);
