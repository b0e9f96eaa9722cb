/* What must be settled before JSON-GLib 1.6 sees a text. It recurses without a limit, keeps only
 * one of several documents, cuts a string at \u0000, misreads // comments, and takes quadratic time
 * over a wide object. */
#pragma once

#include "platform/fault.h"

enum { CRD_DEEPEST_JSON = 64, CRD_MOST_JSON_MEMBERS = 100 };

/* A copy with spaces in place of comments, or NULL. `json` has a NUL after its
 * `length` bytes. */
char *crd_json_screen(const char *json, size_t length, size_t most_values, int most_members,
                      GError **error);

/* Says that the syntax breaks on that line, counted from 1, and returns false. */
bool crd_json_fail_on_line(const char *json, int line, GError **error);
