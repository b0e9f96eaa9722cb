/* `range`: reads a range in any notation, and writes it in one. */
#pragma once

#include <glib.h>
#include <stdbool.h>

bool crd_run_range_command(GStrv *arguments, GError **error);
