/* A working as LaTeX, for amsmath. */
#include "explain/working-text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

static void append_words(GString *latex, const char *words)
{
    static const char *const symbols[][2] = {
        {"♠", "$\\spadesuit$"},
        {"♥", "$\\heartsuit$"},
        {"♦", "$\\diamondsuit$"},
        {"♣", "$\\clubsuit$"},
        {"−", "$-$"},
        {"\\", "\\textbackslash{}"},
        {"^", "\\textasciicircum{}"},
        {"~", "\\textasciitilde{}"},
        {"≈", "$\\approx$"},
        {"±", "$\\pm$"},
        {"·", "$\\cdot$"},
        {"<", "$<$"},
        {">", "$>$"},
        {"|", "$\\mid$"},
    };
    g_string_append(latex, "\\text{");
    for (const char *c = words; *c; c = g_utf8_next_char(c)) {
        size_t i = 0;
        while (i < G_N_ELEMENTS(symbols) && !g_str_has_prefix(c, symbols[i][0]))
            i++;
        if (strchr("#$%&_{}", *c))
            g_string_append_c(latex, '\\');
        if (i < G_N_ELEMENTS(symbols))
            g_string_append(latex, symbols[i][1]);
        else
            g_string_append_unichar(latex, g_utf8_get_char(c));
    }
    g_string_append_c(latex, '}');
}

static void append_formula(GString *latex, const char *expression)
{
    static const char *const rules[][2] = {
        {"C\\((\\d+),(\\d+)\\)", "\\\\binom{\\1}{\\2}"},
        {"\\((\\d+)/(\\d+|\\\\binom\\{\\d+\\}\\{\\d+\\})\\)", "\\\\frac{\\1}{\\2}"},
        {"\\^(\\d+)", "^{\\1}"},
        {"\\*", " \\\\cdot "},
    };
    g_autofree char *text = g_strdup(expression);
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autoptr(GRegex) rule = g_regex_new(rules[i][0], 0, 0, NULL);
        g_autofree char *before = text;
        text = g_regex_replace(rule, before, -1, 0, rules[i][1], 0, NULL);
    }
    g_string_append(latex, text);
}

static void append_term(GString *latex, const CrdTerm *term, guint index)
{
    g_autoptr(GString) words = g_string_new(NULL);
    g_string_append(latex, index > 0 ? "  &\\quad " : "  &");
    g_string_append(latex, term->subtracted ? "- " : crd_term_sign(term, index));
    for (guint i = 0; i < term->factors->len; i++) {
        const CrdFactor *factor = crd_term_factor(term, i);
        g_string_append(latex, i > 0 ? " \\times " : "");
        append_formula(latex, factor->expression);
        g_string_append(words, i > 0 ? "; " : "");
        g_string_append_printf(words, factor->enumerated ? _("%s (enumerated)") : "%s",
                               factor->words);
    }
    g_string_append(latex, " && ");
    append_words(latex, term->words && term->factors->len > 1 ? term->words : words->str);
    g_string_append(latex, " \\\\\n");
}

static CrdFigure plain_count(CrdCount count)
{
    CrdFigure plain;
    g_ascii_formatd(plain.text, sizeof plain.text,
                    count.value == floor(count.value) ? "%.0f" : "%.15g", count.value);
    return count.digits ? crd_figure("%s", count.digits) : plain;
}

static void append_ratio(GString *latex, const CrdRatio *ratio)
{
    g_string_append(latex, "\\begin{align*}\n  ");
    append_words(latex, ratio->name);
    g_string_append_printf(latex, " &%s \\frac{%s}{%s}",
                           ratio->chance.part.kind == CRD_COUNT_ESTIMATE ? "\\approx" : "=",
                           plain_count(ratio->share.part).text,
                           plain_count(ratio->share.whole).text);
    if (ratio->lowest.whole.value > 0)
        g_string_append_printf(latex, " = \\frac{%s}{%s}", plain_count(ratio->lowest.part).text,
                               plain_count(ratio->lowest.whole).text);
    g_string_append(latex, "\n\\end{align*}\n");
}

char *crd_working_to_latex(const CrdWorking *working)
{
    GString *latex = g_string_new(NULL);
    if (working->ratio.name)
        append_ratio(latex, &working->ratio);
    for (guint i = 0; i < working->derivations->len; i++) {
        const CrdDerivation *route = crd_working_route(working, i);
        g_string_append(latex, "\\begin{align*}\n");
        for (guint k = 0; k < route->terms->len; k++)
            append_term(latex, crd_route_term(route, k), k);
        char result[G_ASCII_DTOSTR_BUF_SIZE];
        g_autofree char *name = route->name
                                    ? g_strdup_printf("%s: %s", route->name, working->subject)
                                    : g_strdup(working->subject);
        g_ascii_formatd(result, sizeof result, "%.15g", crd_route_value(route));
        const bool is_rounded = route->whole == 1 && g_str_has_prefix(crd_route_sign(route), "≈");
        g_string_append_printf(latex, "  &%s %s ", is_rounded ? "\\approx" : "=",
                               route->counted.part.digits ? route->counted.part.digits : result);
        if (crd_route_is_drawn(route)) {
            g_string_append(latex, "\\ ");
            append_words(latex, crd_route_share(route).text);
            g_string_append_c(latex, ' ');
        }
        g_string_append(latex, "&& ");
        append_words(latex, name);
        g_string_append(latex, "\n\\end{align*}\n");
    }
    return g_string_free(latex, FALSE);
}
