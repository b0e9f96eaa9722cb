/* Looks for a lesson's result in other text. */
#pragma once

#include <stdbool.h>

/* Whether it stands there as a figure of its own. One of fewer than three digits may be any label,
 * so it is never found. */
bool tells_figure(const char *text, const char *figure);
void assert_keeps_secret(const char *text, const char *figure);
