#include "explain/working-builder.h"

#include "core/binomial.h"

#include <math.h>
#include <string.h>

enum { WEIGHT_DECIMALS = 15 };

CrdFormula crd_formula_number(double number)
{
    CrdFormula formula = {.value = number};
    int decimals = 0;
    while (decimals < WEIGHT_DECIMALS &&
           round(number * pow(10, decimals)) / pow(10, decimals) != number)
        decimals++;
    if (decimals == 0) {
        g_snprintf(formula.text, sizeof formula.text, "%.0f", number);
    } else if (decimals == WEIGHT_DECIMALS && number < 1e-3) {
        /* A very light weight keeps as many digits as any other. */
        decimals -= (int)ceil(log10(number));
        g_snprintf(formula.text, sizeof formula.text, "(%.0Lf/10^%d)", number * powl(10, decimals),
                   decimals);
    } else {
        g_snprintf(formula.text, sizeof formula.text, "(%.0f/%.0f)",
                   round(number * pow(10, decimals)), pow(10, decimals));
    }
    return formula;
}

CrdFormula crd_formula_choose(int n, int k)
{
    CrdFormula formula = {.value = k <= n ? (double)crd_binomial(n, k) : 0};
    g_snprintf(formula.text, sizeof formula.text, "C(%d,%d)", n, k);
    return formula;
}

CrdFormula crd_formula_power(CrdFormula base, int exponent)
{
    CrdFormula formula = {.value = pow(base.value, exponent)};
    g_snprintf(formula.text, sizeof formula.text, strchr(base.text, '^') ? "(%s)^%d" : "%s^%d",
               base.text, exponent);
    return exponent == 1 ? base : formula;
}

static void factor_clear(CrdFactor *factor)
{
    g_free(factor->expression);
    g_free(factor->words);
    g_clear_pointer(&factor->items, g_ptr_array_unref);
    g_clear_pointer(&factor->item_keys, g_ptr_array_unref);
}

static void term_clear(CrdTerm *term)
{
    g_free(term->words);
    g_array_unref(term->factors);
}

static void route_clear(CrdDerivation *route)
{
    g_free(route->name);
    g_free(route->remark);
    g_array_unref(route->terms);
}

static GArray *array_new(size_t element_size, GDestroyNotify clear)
{
    GArray *array = g_array_new(FALSE, TRUE, element_size);
    g_array_set_clear_func(array, clear);
    return array;
}

static void *grow(GArray *array)
{
    g_array_set_size(array, array->len + 1);
    return array->data + (size_t)(array->len - 1) * g_array_get_element_size(array);
}

CrdWorking *crd_working_new(const char *subject)
{
    CrdWorking *working = g_new(CrdWorking, 1);
    *working = (CrdWorking){g_strdup(subject),
                            array_new(sizeof(CrdDerivation), (GDestroyNotify)route_clear)};
    return working;
}

void crd_working_free(CrdWorking *working)
{
    g_free(working->subject);
    g_array_unref(working->derivations);
    g_free(working);
}

CrdDerivation *crd_working_add_route(CrdWorking *working, const char *name, double enumerated,
                                     double whole)
{
    CrdDerivation *route = grow(working->derivations);
    *route = (CrdDerivation){.name = g_strdup(name),
                             .terms = array_new(sizeof(CrdTerm), (GDestroyNotify)term_clear),
                             .enumerated = enumerated,
                             .whole = whole};
    return route;
}

CrdTerm *crd_route_add_term(CrdDerivation *route, bool subtracted, const char *words)
{
    CrdTerm *term = grow(route->terms);
    *term = (CrdTerm){.subtracted = subtracted,
                      .words = g_strdup(words),
                      .factors = array_new(sizeof(CrdFactor), (GDestroyNotify)factor_clear)};
    return term;
}

CrdFactor *crd_term_add_factor(CrdTerm *term, CrdFormula formula, const char *words)
{
    CrdFactor *factor = grow(term->factors);
    *factor = (CrdFactor){.expression = g_strdup(formula.text),
                          .value = formula.value,
                          .words = g_strdup(words ? words : "")};
    return factor;
}

void crd_working_finish(CrdWorking *working)
{
    for (guint i = 0; i < working->derivations->len; i++) {
        CrdDerivation *route = &g_array_index(working->derivations, CrdDerivation, i);
        route->value = 0;
        for (guint j = 0; j < route->terms->len; j++) {
            CrdTerm *term = &g_array_index(route->terms, CrdTerm, j);
            term->value = 1;
            for (guint k = 0; k < term->factors->len; k++)
                term->value *= crd_term_factor(term, k)->value;
            route->value += term->subtracted ? -term->value : term->value;
        }
    }
}
