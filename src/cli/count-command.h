#pragma once

#include <glib.h>
#include <stdbool.h>

/* `arguments` starts with the command's name. */
bool crd_run_count_command(GStrv *arguments, GError **error);
