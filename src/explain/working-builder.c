#include "explain/working-builder.h"

#include "core/binomial.h"

#include <glib/gi18n.h>
#include <math.h>

enum { WEIGHT_DECIMALS = 15 };

static void factor_free(CrdFactor *factor)
{
    g_free(factor->expression);
    g_free(factor->words);
    g_clear_pointer(&factor->items, g_ptr_array_unref);
    g_clear_pointer(&factor->item_keys, g_ptr_array_unref);
    g_free(factor);
}

static void term_free(CrdTerm *term)
{
    g_free(term->words);
    g_ptr_array_unref(term->factors);
    g_free(term);
}

static void route_free(CrdDerivation *route)
{
    g_free(route->name);
    g_free(route->remark);
    g_ptr_array_unref(route->terms);
    g_free(route);
}

CrdWorking *crd_working_new(const char *subject)
{
    const CrdWorking working = {.subject = g_strdup(subject),
                                .derivations =
                                    g_ptr_array_new_with_free_func((GDestroyNotify)route_free),
                                .strings = g_string_chunk_new(128)};
    return g_memdup2(&working, sizeof working);
}

void crd_working_free(CrdWorking *working)
{
    g_free(working->subject);
    g_ptr_array_unref(working->derivations);
    g_string_chunk_free(working->strings);
    g_free(working);
}

CrdDerivation *crd_working_add_route(CrdWorking *working, const char *name, double enumerated,
                                     double whole)
{
    CrdDerivation *route = g_new(CrdDerivation, 1);
    *route = (CrdDerivation){.name = g_strdup(name),
                             .terms = g_ptr_array_new_with_free_func((GDestroyNotify)term_free),
                             .enumerated = enumerated,
                             .whole = whole};
    g_ptr_array_add(working->derivations, route);
    return route;
}

CrdTerm *crd_route_add_term(CrdDerivation *route, bool subtracted, const char *words)
{
    CrdTerm *term = g_new(CrdTerm, 1);
    *term = (CrdTerm){.subtracted = subtracted,
                      .words = g_strdup(words),
                      .factors = g_ptr_array_new_with_free_func((GDestroyNotify)factor_free),
                      .value = 1};
    g_ptr_array_add(route->terms, term);
    return term;
}

/* Takes the expression. */
static CrdFactor *add_factor(CrdTerm *term, char *expression, double value, const char *words)
{
    CrdFactor *factor = g_new0(CrdFactor, 1);
    factor->expression = expression;
    factor->value = value;
    factor->words = g_strdup(words);
    g_ptr_array_add(term->factors, factor);
    term->value *= value;
    return factor;
}

static char *write_number(double number)
{
    int decimals = 0;
    while (decimals < WEIGHT_DECIMALS &&
           round(number * pow(10, decimals)) / pow(10, decimals) != number)
        decimals++;
    if (decimals == 0)
        return g_strdup_printf("%.0f", number);
    if (decimals == WEIGHT_DECIMALS && number < 1e-3) {
        /* A very light weight keeps as many digits as any other. */
        decimals -= (int)ceil(log10(number));
        return g_strdup_printf("(%.0Lf/10^%d)", number * powl(10, decimals), decimals);
    }
    return g_strdup_printf("(%.0f/%.0f)", round(number * pow(10, decimals)), pow(10, decimals));
}

CrdFactor *crd_term_add_number(CrdTerm *term, double number, const char *words)
{
    return add_factor(term, write_number(number), number, words);
}

void crd_term_add_enumerated(CrdTerm *term, double count, const char *words)
{
    crd_term_add_number(term, count, words)->enumerated = true;
}

CrdFactor *crd_term_add_count(CrdTerm *term, CrdCount count, const char *words)
{
    g_assert(count.kind != CRD_COUNT_ESTIMATE);
    if (count.digits)
        return add_factor(term, g_strdup(count.digits), count.value, words);
    if (count.value < 0x1p53)
        return crd_term_add_number(term, count.value, words);
    const int exponent = (int)log10(count.value) - WEIGHT_DECIMALS + 1;
    return add_factor(term,
                      g_strdup_printf("(%.0f*10^%d)", count.value / pow(10, exponent), exponent),
                      count.value, words);
}

void crd_term_add_formula(CrdTerm *term, const char *formula, double value, const char *words)
{
    add_factor(term, g_strdup(formula), value, words);
}

void crd_term_add_one_in(CrdTerm *term, int parts, const char *words)
{
    add_factor(term, g_strdup_printf("(1/%d)", parts), 1.0 / parts, words)->is_fraction = true;
}

void crd_term_add_binomial(CrdTerm *term, int n, int k, const char *words)
{
    add_factor(term, g_strdup_printf("C(%d,%d)", n, k), (double)crd_binomial(n, k), words);
}

void crd_term_add_choices(CrdTerm *term, int n, int k, int times, const char *words)
{
    g_autofree char *once = k == 1 ? write_number(n) : g_strdup_printf("C(%d,%d)", n, k);
    add_factor(term, times == 1 ? g_steal_pointer(&once) : g_strdup_printf("%s^%d", once, times),
               pow((double)crd_binomial(n, k), times), words);
}

void crd_term_add_cards_left(CrdTerm *term, int left, int to_come)
{
    g_autofree char *words = g_strdup_printf(
        ngettext("%d of the %d card left", "%d of the %d cards left", left), to_come, left);
    crd_term_add_binomial(term, left, to_come, words);
}

double crd_route_value(const CrdDerivation *route)
{
    double sum = 0;
    for (guint i = 0; i < route->terms->len; i++) {
        const CrdTerm *term = crd_route_term(route, i);
        sum += term->subtracted ? -term->value : term->value;
    }
    /* Chips may cancel out, which would leave only the last bits of the terms. */
    const bool cancels =
        route->of_chips && fabs(sum - route->enumerated) <= 1e-12 * crd_route_term(route, 0)->value;
    return cancels ? route->enumerated : sum;
}

CrdShare crd_route_result(const CrdDerivation *route)
{
    return route->counted.whole.value > 0 ? route->counted
                                          : crd_share(crd_route_value(route), route->whole);
}
