#include "teach/working-line.h"

#include "explain/working-text.h"

#include <math.h>

enum { MOST_TERMS = 8 };

static bool is_close(double a, double b)
{
    return fabs(a - b) <= 1e-12 * fabs(b);
}

static char *typeset_sum(const CrdDerivation *route)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < route->terms->len; i++) {
        const CrdTerm *term = crd_route_term(route, i);
        g_autofree char *product = crd_term_typeset(term);
        g_string_append_printf(text, "%s%s%s", i > 0 ? " " : "", crd_term_sign(term, i), product);
    }
    return g_string_free(text, FALSE);
}

/* As one side of a quotient. */
static char *typeset_operand(const CrdDerivation *route, bool is_divisor)
{
    g_autofree char *sum = typeset_sum(route);
    const bool needs_brackets =
        route->terms->len > 1 || (is_divisor && crd_route_term(route, 0)->factors->len > 1);
    return g_strdup_printf(needs_brackets ? "(%s)" : "%s", sum);
}

static bool is_brief(const CrdDerivation *route)
{
    return route->terms->len > 0 && route->terms->len <= MOST_TERMS;
}

static char *typeset_divisor(const CrdWorking *working, double whole)
{
    for (guint i = 1; i < working->derivations->len; i++) {
        const CrdDerivation *route = crd_working_route(working, i);
        if (route->is_of_whole && is_brief(route))
            return typeset_operand(route, true);
    }
    return g_strdup(crd_working_number(whole).text);
}

char *crd_working_line(const CrdWorking *working, double result)
{
    const CrdDerivation *route = crd_working_route(working, 0);
    if (!is_brief(route))
        return NULL;
    const double part = crd_route_value(route);
    const double whole = working->ratio.name ? working->ratio.share.whole.value : route->whole;
    const CrdFigure figure = crd_route_figure(route);
    g_autofree char *sum = typeset_sum(route);
    if (g_str_equal(sum, figure.text))
        return NULL;
    if (is_close(part, result))
        return g_strdup_printf("%s %s%s", sum, crd_route_sign(route), figure.text);
    if (!is_close(part, result * whole))
        return NULL;
    g_autofree char *dividend = typeset_operand(route, false);
    g_autofree char *divisor = typeset_divisor(working, whole);
    return g_strdup_printf("%s ÷ %s %s%s ÷ %s", dividend, divisor, crd_route_sign(route),
                           figure.text, crd_working_number(whole).text);
}

char *crd_working_legend(const CrdWorking *working)
{
    const CrdDerivation *route = crd_working_route(working, 0);
    g_autoptr(GPtrArray) entries = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    for (guint i = 0; i < route->terms->len; i++) {
        const CrdTerm *term = crd_route_term(route, i);
        for (guint k = 0; k < term->factors->len; k++) {
            g_autofree char *factor = crd_factor_typeset(crd_term_factor(term, k));
            g_autofree char *entry =
                g_strdup_printf("%s: %s", factor, crd_term_factor(term, k)->words);
            if (!g_ptr_array_find_with_equal_func(entries, entry, g_str_equal, NULL))
                g_ptr_array_add(entries, g_steal_pointer(&entry));
        }
    }
    return entries->len > 0 ? g_strjoinv("; ", (char **)entries->pdata) : g_strdup("");
}
