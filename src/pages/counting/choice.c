#include "pages/counting/choice.h"

#include <glib/gi18n.h>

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

CrdCount crd_quantity_count(CrdQuantity quantity, CrdChoice choice, GStringChunk *store)
{
    g_assert(0 <= choice.k && choice.k <= choice.n && choice.n <= CRD_MOST_THINGS);
    mpz_t value;
    mpz_init_set_ui(value, 1);
    if (quantity == CRD_QUANTITY_COMBINATIONS) {
        mpz_bin_uiui(value, choice.n, choice.k);
    } else if (quantity == CRD_QUANTITY_PERMUTATIONS) {
        for (int slot = 0; slot < choice.k; slot++)
            mpz_mul_ui(value, value, choice.n - slot);
    } else {
        mpz_fac_ui(value, quantity == CRD_QUANTITY_ORDERS ? choice.k : choice.n);
    }
    const CrdCount count = crd_count_whole(value, store);
    mpz_clear(value);
    return count;
}

CrdFigure crd_format_quantity(CrdShare share)
{
    return crd_format_short_count(share.part, FIGURE_DIGITS);
}

CrdFigure crd_quantity_formula(CrdQuantity quantity, CrdChoice choice)
{
    if (quantity == CRD_QUANTITY_ALL_ORDERS || quantity == CRD_QUANTITY_ORDERS)
        return crd_figure("%d!", quantity == CRD_QUANTITY_ORDERS ? choice.k : choice.n);
    return crd_figure("%c(%d,%d)", quantity == CRD_QUANTITY_PERMUTATIONS ? 'P' : 'C', choice.n,
                      choice.k);
}

static CrdFigure meaning_of(CrdQuantity quantity, CrdChoice choice)
{
    switch (quantity) {
    case CRD_QUANTITY_PERMUTATIONS:
        return crd_figure(_("ways to line up %d of %d"), choice.k, choice.n);
    case CRD_QUANTITY_COMBINATIONS:
        return crd_figure(_("ways to choose %d of %d"), choice.k, choice.n);
    case CRD_QUANTITY_ORDERS:
        return crd_figure(_("orders of the chosen %d"), choice.k);
    default:
        return crd_figure(_("ways to line up all %d"), choice.n);
    }
}

static CrdFigure format_length(CrdShare share)
{
    return crd_format_length(share.part);
}

/* Only a few lines of digits fit in a description. */
static CrdFigure format_told(CrdShare share)
{
    if (crd_count_length(share.part) > DESCRIBED_DIGITS)
        return crd_figure("%s · %s", crd_format_quantity(share).text, format_length(share).text);
    g_autofree char *digits = crd_write_count(share.part, GROUPS_PER_LINE);
    return crd_figure("%s", digits);
}

CrdMark *crd_add_quantity_mark(CrdChart *chart, const char *key, CrdQuantity quantity,
                               CrdChoice choice)
{
    CrdMark *mark = crd_chart_add_mark(chart, key ? key : quantity_key(quantity));
    mark->share = crd_share_of_one(crd_quantity_count(quantity, choice, chart->strings));
    mark->label = crd_chart_keep(chart, crd_quantity_formula(quantity, choice).text);
    mark->hint = crd_chart_keep(chart, meaning_of(quantity, choice).text);
    mark->name = crd_chart_print(chart, "%s: %s", mark->label, mark->hint);
    mark->figure = crd_datum(crd_format_quantity, mark->share);
    const int length = crd_count_length(mark->share.part);
    if (length > FIGURE_DIGITS)
        mark->after = crd_datum(format_length, mark->share);
    crd_mark_add_detail(mark, NULL, crd_datum(format_told, mark->share));
    if (length > DESCRIBED_DIGITS)
        crd_mark_add_detail(mark, NULL, crd_text_datum(_("Copy Figures gives every digit.")));
    return mark;
}

CrdTable *crd_quantity_table_new(void)
{
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "quantity", "formula", "value");
    return table;
}

void crd_table_add_quantity(CrdTable *table, CrdQuantity quantity, CrdChoice choice)
{
    const CrdCount count = crd_quantity_count(quantity, choice, table->strings);
    crd_table_add_text(table, quantity_key(quantity));
    crd_table_add_text(table, crd_quantity_formula(quantity, choice).text);
    crd_table_add_text(table, count.digits ? count.digits : crd_figure("%.0f", count.value).text);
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
