#include "pages/counting/choice.h"

#include <glib/gi18n.h>
#include <limits.h>

enum { FIGURE_DIGITS = 15, DESCRIBED_DIGITS = 180, GROUPS_PER_LINE = 12 };

CrdQuantity crd_choice_answer(CrdChoice choice)
{
    return choice.ordered ? CRD_QUANTITY_PERMUTATIONS : CRD_QUANTITY_COMBINATIONS;
}

static const char *quantity_key(CrdQuantity quantity)
{
    static const char *const keys[CRD_N_QUANTITIES] = {"all-orders", "permutations", "orders",
                                                       "combinations"};
    return keys[quantity];
}

void crd_quantity_compute(mpz_t value, CrdQuantity quantity, CrdChoice choice)
{
    g_assert(0 <= choice.k && choice.k <= choice.n && choice.n <= CRD_MOST_THINGS);
    if (quantity == CRD_QUANTITY_COMBINATIONS) {
        mpz_bin_uiui(value, choice.n, choice.k);
    } else if (quantity == CRD_QUANTITY_PERMUTATIONS) {
        mpz_set_ui(value, 1);
        for (int slot = 0; slot < choice.k; slot++)
            mpz_mul_ui(value, value, choice.n - slot);
    } else {
        mpz_fac_ui(value, quantity == CRD_QUANTITY_ORDERS ? choice.k : choice.n);
    }
}

int crd_quantity_saturated(CrdQuantity quantity, CrdChoice choice)
{
    mpz_t value;
    mpz_init(value);
    crd_quantity_compute(value, quantity, choice);
    const int saturated = mpz_fits_sint_p(value) ? (int)mpz_get_si(value) : INT_MAX;
    mpz_clear(value);
    return saturated;
}

CrdFigure crd_quantity_figure(CrdQuantity quantity, CrdChoice choice)
{
    mpz_t value;
    mpz_init(value);
    crd_quantity_compute(value, quantity, choice);
    const CrdFigure figure = crd_format_big(value, FIGURE_DIGITS);
    mpz_clear(value);
    return figure;
}

CrdFigure crd_quantity_formula(CrdQuantity quantity, CrdChoice choice)
{
    CrdFigure formula;
    if (quantity == CRD_QUANTITY_ALL_ORDERS || quantity == CRD_QUANTITY_ORDERS)
        g_snprintf(formula.text, sizeof formula.text, "%d!",
                   quantity == CRD_QUANTITY_ORDERS ? choice.k : choice.n);
    else
        g_snprintf(formula.text, sizeof formula.text, "%c(%d,%d)",
                   quantity == CRD_QUANTITY_PERMUTATIONS ? 'P' : 'C', choice.n, choice.k);
    return formula;
}

static char *meaning_of(CrdQuantity quantity, CrdChoice choice)
{
    switch (quantity) {
    case CRD_QUANTITY_PERMUTATIONS:
        return g_strdup_printf(_("ways to line up %d of %d"), choice.k, choice.n);
    case CRD_QUANTITY_COMBINATIONS:
        return g_strdup_printf(_("ways to choose %d of %d"), choice.k, choice.n);
    case CRD_QUANTITY_ORDERS:
        return g_strdup_printf(_("orders of the chosen %d"), choice.k);
    default:
        return g_strdup_printf(_("ways to line up all %d"), choice.n);
    }
}

CrdMark *crd_add_quantity_mark(CrdChart *chart, const char *key, CrdQuantity quantity,
                               CrdChoice choice)
{
    mpz_t value;
    mpz_init(value);
    crd_quantity_compute(value, quantity, choice);
    const int length = crd_count_digits(value);
    g_autofree char *meaning = meaning_of(quantity, choice);

    CrdMark *mark = crd_chart_add_mark(chart, key ? key : quantity_key(quantity));
    mark->label = crd_chart_keep(chart, crd_quantity_formula(quantity, choice).text);
    mark->figure = crd_chart_keep(chart, crd_format_big(value, FIGURE_DIGITS).text);
    mark->hint = crd_chart_keep(chart, meaning);
    if (length > FIGURE_DIGITS)
        mark->after = crd_chart_keep(chart, crd_format_length(value).text);
    g_autofree char *told = length <= DESCRIBED_DIGITS
                                ? crd_write_grouped(value, GROUPS_PER_LINE)
                                : g_strdup_printf(_("%s · %s\nCopy Figures gives every digit."),
                                                  mark->figure, crd_format_length(value).text);
    mark->description = crd_chart_print(chart, "%s: %s\n%s", mark->label, meaning, told);
    mpz_clear(value);
    return mark;
}

CrdTable *crd_quantity_table_new(void)
{
    CrdTable *table = crd_table_new();
    crd_table_add_column(table, "quantity", CRD_COLUMN_KEY);
    crd_table_add_column(table, "formula", CRD_COLUMN_KEY);
    crd_table_add_column(table, "value", CRD_COLUMN_KEY);
    return table;
}

void crd_table_add_quantity(CrdTable *table, CrdQuantity quantity, CrdChoice choice)
{
    mpz_t value;
    mpz_init(value);
    crd_quantity_compute(value, quantity, choice);
    g_autofree char *digits = crd_write_digits(value);
    mpz_clear(value);
    crd_table_add_text(table, quantity_key(quantity));
    crd_table_add_text(table, crd_quantity_formula(quantity, choice).text);
    crd_table_add_text(table, digits);
}

static void swap(int *a, int *b)
{
    const int held = *a;
    *a = *b;
    *b = held;
}

bool crd_next_order(int *things, int length)
{
    int pivot = length - 2;
    while (pivot >= 0 && things[pivot] > things[pivot + 1])
        pivot--;
    if (pivot < 0)
        return false;
    int larger = length - 1;
    while (things[larger] < things[pivot])
        larger--;
    swap(&things[pivot], &things[larger]);
    for (int low = pivot + 1, high = length - 1; low < high; low++, high--)
        swap(&things[low], &things[high]);
    return true;
}
