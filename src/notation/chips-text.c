#include "notation/chips-text.h"

#include "core/pot-odds.h"
#include "notation/text.h"

#include <glib/gi18n.h>

bool crd_check_chips(double chips, GError **error)
{
    if (chips > CRD_MOST_CHIPS)
        return crd_fail(error, _("A pot or a bet is at most 10¹²"));
    return crd_chips_rounded(chips) == chips ||
           crd_fail(error, _("A pot or a bet has at most two decimals"));
}

/* Only whole groups of three take the thousands mark, so in German 1.500 is not 1.5. */
static GRegex *chips_pattern(CrdNumberMarks marks)
{
    g_autofree char *point = g_regex_escape_string(marks.decimal, -1);
    g_autofree char *gap = g_regex_escape_string(marks.thousands, -1);
    g_autofree char *pattern = g_strdup_printf(
        "^([1-9][0-9]{0,2}(?:%s[0-9]{3})+|[0-9]*)(?:(?:\\.|%s)([0-9]*))?$", gap, point);
    return g_regex_new(pattern, 0, 0, NULL);
}

bool crd_read_chips(const char *text, CrdNumberMarks marks, double *chips, GError **error)
{
    if (!crd_text_check_encoding(text, error))
        return false;
    g_autofree char *word = g_strstrip(g_strdup(text));
    g_autoptr(GRegex) pattern = chips_pattern(marks);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, word, 0, &match)) {
        g_autofree char *excerpt = crd_text_excerpt_all(word);
        return crd_fail(error, _("“%s” is not an amount. Give a number such as 150 or 12%s5"),
                        excerpt, marks.decimal);
    }
    g_autofree char *whole = g_match_info_fetch(match, 1);
    g_autofree char *fraction = g_match_info_fetch(match, 2);
    g_autoptr(GString) digits = g_string_new(whole);
    if (*marks.thousands)
        g_string_replace(digits, marks.thousands, "", 0);
    g_string_append_printf(digits, ".%s0", fraction ? fraction : "");
    const double amount = g_ascii_strtod(digits->str, NULL);
    if (!crd_check_chips(amount, error))
        return false;
    *chips = amount;
    return true;
}
