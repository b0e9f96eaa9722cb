/* cardinality-cli scenario: saves the flags as a scenario file. */
#pragma once

#include <glib.h>
#include <stdbool.h>

bool crd_run_scenario_command(GStrv *arguments, GError **error);
