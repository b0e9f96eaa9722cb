#include "figures.h"

#include <glib.h>

bool tells_figure(const char *text, const char *figure)
{
    g_autofree char *escaped = g_regex_escape_string(figure, -1);
    g_autofree char *pattern =
        g_strdup_printf("(?<![0-9])(?<![0-9][,./])%s(?![,./]?[0-9])", escaped);
    return g_regex_match_simple("([0-9].*){3}", figure, 0, 0) &&
           g_regex_match_simple(pattern, text, 0, 0);
}

void assert_keeps_secret(const char *text, const char *figure)
{
    if (tells_figure(text, figure))
        g_error("%s is given away in: %s", figure, text);
}
