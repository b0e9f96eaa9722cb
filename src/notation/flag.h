/* What every reader of a flag needs. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The value of a flag that may be given once: NULL if it was not given. */
bool crd_flag_value(const char *flag, GStrv uses, const char **value, GError **error);

/* Names the flag in the error and returns false. `text` may be NULL. */
bool crd_flag_fail(const char *flag, const char *text, GError **error);

/* Fails for an argument that follows no flag. */
bool crd_flag_fail_stray(const char *argument, GError **error);
