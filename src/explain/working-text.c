#include "explain/working-text.h"

#include "count/sum.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

enum { MOST_DECIMALS = 6 };

char *crd_derivation_expression(const CrdDerivation *derivation)
{
    GString *text = g_string_new(derivation->terms->len ? "" : "0");
    for (guint i = 0; i < derivation->terms->len; i++) {
        const CrdTerm *term = crd_route_term(derivation, i);
        /* A spreadsheet would take a leading minus for a formula of its own. */
        if (term->subtracted)
            g_string_append(text, i > 0 ? " - " : "0 - ");
        else if (i > 0)
            g_string_append(text, " + ");
        for (guint k = 0; k < term->factors->len; k++)
            g_string_append_printf(text, "%s%s", k > 0 ? "*" : "",
                                   crd_term_factor(term, k)->expression);
    }
    if (crd_route_is_drawn(derivation) && derivation->whole != 1)
        g_string_append_printf(g_string_prepend_c(text, '('), ")/%.0f", derivation->whole);
    return g_string_free(text, FALSE);
}

char *crd_working_into_expression(CrdWorking *working)
{
    g_autoptr(CrdWorking) owned = working;
    return crd_derivation_expression(crd_working_route(owned, 0));
}

/* The decimals that write it out in full, or −1 if a reader would not want so many. */
static int full_decimals(double number)
{
    /* What adding up weights leaves in the last bits is not part of the number. */
    const double noise = 1e-14 * fabs(number);
    for (int decimals = 0; decimals <= MOST_DECIMALS; decimals++) {
        const double shifted = pow(10, decimals);
        if (fabs(round(number * shifted) / shifted - number) <= noise)
            return decimals;
    }
    return -1;
}

CrdFigure crd_working_number(double number)
{
    const int decimals = full_decimals(number);
    if (number >= 0x1p53)
        return crd_format_count(crd_count_weighted(number));
    const CrdFigure size =
        decimals < 0 ? crd_format_number(fabs(number)) : crd_format_decimal(fabs(number), decimals);
    return crd_figure("%s%s", number < 0 ? "−" : "", size.text);
}

CrdFigure crd_route_number(const CrdDerivation *route, double number)
{
    const bool is_chance = route->whole == 1 && number >= 1e-4 && number < 1;
    return is_chance && full_decimals(number) < 0 ? crd_format_decimal(number, MOST_DECIMALS)
                                                  : crd_working_number(number);
}

CrdFigure crd_route_figure(const CrdDerivation *route)
{
    return route->counted.part.digits ? crd_format_part(route->counted)
                                      : crd_route_number(route, crd_route_value(route));
}

const char *crd_route_sign(const CrdDerivation *route)
{
    if (crd_route_is_drawn(route))
        return crd_route_n_shown_terms(route) > 0 ? "≈ " : "";
    /* So large a sum of weights brings its own sign. */
    if (crd_route_value(route) >= 0x1p53)
        return route->counted.part.digits ? "= " : "";
    bool rounded = full_decimals(crd_route_value(route)) < 0;
    for (guint i = 0; i < route->terms->len; i++) {
        const CrdTerm *term = crd_route_term(route, i);
        for (guint k = 0; k < term->factors->len; k++)
            rounded = rounded || (!crd_term_factor(term, k)->is_fraction &&
                                  full_decimals(crd_term_factor(term, k)->value) < 0);
    }
    return rounded ? "≈ " : "= ";
}

static CrdFigure margin_in_words(CrdCount estimate)
{
    const CrdFigure whole = crd_format_count(estimate);
    return crd_figure("%s", strstr(whole.text, "±"));
}

CrdFigure crd_route_share(const CrdDerivation *route)
{
    const CrdShare share = crd_route_result(route);
    if (route->of_chips)
        return crd_route_is_drawn(route) ? margin_in_words(share.part) : (CrdFigure){""};
    if (crd_route_is_drawn(route) && route->whole == 1)
        return crd_figure(_("in the deals drawn · %s"), crd_format_percent(share).text);
    if (crd_route_is_drawn(route) && route->enumerated == route->whole)
        return crd_figure("%s", ngettext("deal drawn", "deals drawn", crd_plural(route->whole)));
    if (crd_route_is_drawn(route))
        return crd_figure(_("of %s drawn · %s"), crd_format_number(route->whole).text,
                          crd_format_first(share).text);
    if (route->whole == 1 && share.part.value < 1)
        return crd_format_first(share);
    return share.part.value < share.whole.value
               ? crd_figure(_("of %s · %s"), crd_format_count(share.whole).text,
                            crd_format_first(share).text)
               : (CrdFigure){""};
}

static bool is_digits(const char *text)
{
    return !text[strspn(text, "0123456789")];
}

char *crd_factor_typeset(const CrdFactor *factor)
{
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    if (factor->is_fraction)
        return g_strndup(factor->expression + 1, strlen(factor->expression) - 2);
    if (factor->is_chance && full_decimals(factor->value) < 0)
        return g_strdup(crd_format_decimal(factor->value, MOST_DECIMALS).text);
    if (is_digits(factor->expression))
        return crd_write_count((CrdCount){.value = factor->value, .digits = factor->expression}, 0);
    if (factor->value != floor(factor->value) || (factor->enumerated && factor->value >= 0x1p53))
        return g_strdup(crd_working_number(factor->value).text);
    GString *text = g_string_new(NULL);
    bool in_exponent = false;
    for (const char *c = factor->expression; *c; c++) {
        in_exponent = *c == '^' || (in_exponent && g_ascii_isdigit(*c));
        if (in_exponent)
            g_string_append(text, *c == '^' ? "" : raised[*c - '0']);
        else if (*c == '*' || *c == '-')
            g_string_append(text, *c == '*' ? "·" : "−");
        else
            g_string_append_c(text, *c);
    }
    return g_string_free(text, FALSE);
}

char *crd_term_typeset(const CrdTerm *term)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < term->factors->len; i++) {
        g_autofree char *factor = crd_factor_typeset(crd_term_factor(term, i));
        g_string_append_printf(text, "%s%s", i > 0 ? " × " : "", factor);
    }
    return g_string_free(text, FALSE);
}

const char *crd_term_sign(const CrdTerm *term, guint index)
{
    if (term->subtracted)
        return "− ";
    return index > 0 ? "+ " : "";
}

const char *crd_route_verdict(const CrdDerivation *route)
{
    if (crd_route_is_drawn(route))
        return _("an estimate, not a count");
    if (route->of_chips)
        return _("in chips");
    if (route->unchecked)
        return _("from the enumerated counts");
    /* Whole counts must agree exactly; weighted ones to nine digits. */
    const double value = crd_route_value(route);
    const bool whole = value == floor(value) && route->enumerated == floor(route->enumerated);
    const double scale = route->by_difference ? route->whole : route->enumerated;
    const bool agrees = fabs(value - route->enumerated) <= (whole ? 0 : 1e-9 * scale);
    return agrees ? _("✓ equals the enumeration") : _("✗ differs from the enumeration");
}

static void append_term(GString *text, const CrdTerm *term, guint index)
{
    g_autofree char *product = crd_term_typeset(term);
    g_string_append_printf(text, "  %s%s%s%s\n", crd_term_sign(term, index), product,
                           term->words ? "    " : "", term->words ? term->words : "");
    for (guint i = 0; i < term->factors->len; i++) {
        const CrdFactor *factor = crd_term_factor(term, i);
        g_autofree char *typeset = crd_factor_typeset(factor);
        g_string_append_printf(
            text, factor->enumerated ? _("      %s: %s (enumerated)\n") : "      %s: %s\n", typeset,
            factor->words);
    }
}

const char *crd_ratio_sign(const CrdRatio *ratio)
{
    return ratio->chance.part.kind == CRD_COUNT_ESTIMATE ? "≈" : "=";
}

/* Whether a percentage with two decimals is the share itself. */
static bool is_whole_in_percent(CrdShare share)
{
    enum { HUNDREDTHS = 100 * 100 };
    const double nearest = round(HUNDREDTHS * share.part.value / share.whole.value);
    return (CrdSum)nearest * share.whole.value == (CrdSum)HUNDREDTHS * share.part.value &&
           !share.whole.digits;
}

/* A rounded weight would make the equals signs after it false. */
static CrdFigure ratio_figure(CrdCount count)
{
    return count.kind == CRD_COUNT_WEIGHTED ? crd_working_number(count.value)
                                            : crd_format_count(count);
}

int crd_ratio_steps(const CrdRatio *ratio, CrdRatioStep steps[static CRD_MOST_RATIO_STEPS])
{
    int length = 0;
    steps[length++] = (CrdRatioStep){ratio_figure(ratio->share.part), ratio->part_words};
    steps[length++] = (CrdRatioStep){crd_figure("÷ %s", ratio_figure(ratio->share.whole).text),
                                     ratio->whole_words};
    if (ratio->lowest.whole.value > 0)
        steps[length++] =
            (CrdRatioStep){crd_figure("= %s / %s", crd_format_count(ratio->lowest.part).text,
                                      crd_format_count(ratio->lowest.whole).text),
                           _("in lowest terms")};
    const CrdFigure percent = crd_format_percent(ratio->chance);
    const char *sign =
        is_whole_in_percent(ratio->lowest.whole.value > 0 ? ratio->lowest : ratio->share) ? "="
                                                                                          : "≈";
    steps[length++] = ratio->chance.part.kind == CRD_COUNT_ESTIMATE
                          ? (CrdRatioStep){percent, _("an estimate, not a count")}
                          : (CrdRatioStep){crd_figure("%s %s", sign, percent.text), NULL};
    return length;
}

static void append_ratio(GString *text, const CrdRatio *ratio)
{
    CrdRatioStep steps[CRD_MOST_RATIO_STEPS];
    const int n_steps = crd_ratio_steps(ratio, steps);
    g_string_append_printf(text, "\n%s %s\n", ratio->name, crd_ratio_sign(ratio));
    for (const CrdRatioStep *step = steps; step < steps + n_steps; step++)
        g_string_append_printf(text, "  %s%s%s\n", step->figure.text, step->words ? "    " : "",
                               step->words ? step->words : "");
}

char *crd_working_to_text(const CrdWorking *working)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("The working: %s"), working->subject);
    if (working->ratio.name)
        append_ratio(text, &working->ratio);
    for (guint i = 0; i < working->derivations->len; i++) {
        const CrdDerivation *route = crd_working_route(working, i);
        g_string_append_printf(text, route->name ? "\n%s\n" : "\n%s",
                               route->name ? route->name : "");
        for (guint k = 0; k < crd_route_n_shown_terms(route); k++)
            append_term(text, crd_route_term(route, k), k);
        const CrdFigure share = crd_route_share(route);
        g_string_append_printf(text, "  %s%s%s%s    %s\n", crd_route_sign(route),
                               crd_route_figure(route).text, *share.text ? " " : "", share.text,
                               crd_route_verdict(route));
        if (route->remark)
            g_string_append_printf(text, "  %s\n", route->remark);
    }
    return g_string_free(text, FALSE);
}
