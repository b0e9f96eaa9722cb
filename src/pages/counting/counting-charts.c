/* The slots, the four numbers side by side, and Pascal's triangle. */
#include "pages/counting/counting-charts.h"

#include <glib/gi18n.h>

enum { MOST_SLOTS = 7, FIRST_SLOTS = 4, MOST_SLOTS_ALONE = 13, GROUPS_PER_LINE = 13 };
enum { TRIANGLE_ROWS = 11, TRIANGLE_ROWS_ALONE = 17 };

static CrdTable *tabulate_slots(const CrdReport *report, const CrdChart *chart)
{
    const CrdChoice choice = *crd_counting_options(&report->view);
    CrdTable *table = crd_quantity_table_new();
    for (int slot = 0; slot < choice.k; slot++) {
        crd_table_add_text(table, crd_figure("slot-%d", slot + 1).text);
        crd_table_add_text(table, crd_figure("%d-%d", choice.n, slot).text);
        crd_table_add_text(table, crd_figure("%d", choice.n - slot).text);
    }
    for (int quantity = CRD_QUANTITY_PERMUTATIONS; quantity < CRD_N_QUANTITIES; quantity++)
        crd_table_add_quantity(table, quantity, choice);
    return table;
}

static void add_slot(CrdChart *chart, CrdChoice choice, int slot)
{
    CrdMark *mark = crd_chart_add_mark(chart, crd_chart_print(chart, "slot-%d", slot + 1));
    mark->label = crd_chart_print(chart, _("slot %d"), slot + 1);
    mark->name = crd_chart_print(chart, _("Slot %d"), slot + 1);
    mark->share = crd_share(choice.n - slot, choice.n);
    mark->figure = crd_datum(crd_format_part, mark->share);
    const char *pattern = crd_chart_print(
        chart, _("%s left to choose from: %d, less %d already placed"), "%s", choice.n, slot);
    crd_mark_add_detail(mark, NULL, crd_datum_in(pattern, crd_format_part, mark->share));
}

/* Stands where slots are left out, or where there are none. */
static void add_gap(CrdChart *chart, const char *sign, const char *name, const char *remark)
{
    CrdMark *mark = crd_chart_add_mark(chart, "gap");
    mark->label = sign;
    mark->name = name;
    crd_mark_add_detail(mark, NULL, crd_text_datum(remark));
}

CrdChart *crd_slots_chart_new(const CrdReport *report)
{
    const CrdChoice choice = *crd_counting_options(&report->view);
    CrdChart *chart =
        crd_chart_new(CRD_CHART_SLOTS, CRD_CHART_KIND_SLOTS, _("Fill the slots, fold the orders"));
    chart->tabulate = tabulate_slots;
    chart->n_slots = choice.k;
    const int most = crd_report_shows_alone(report, chart->id) ? MOST_SLOTS_ALONE : MOST_SLOTS;
    for (int slot = 0; slot < (choice.k > most ? FIRST_SLOTS : choice.k); slot++)
        add_slot(chart, choice, slot);
    if (choice.k > most) {
        add_gap(chart, "…",
                crd_chart_print(chart, _("Slots %d to %d"), FIRST_SLOTS + 1, choice.k - 1),
                _("Each has one choice fewer than the last"));
        add_slot(chart, choice, choice.k - 1);
    } else if (choice.k == 0) {
        add_gap(chart, _("No slots to fill"), _("No slots"),
                _("There is one way to choose nothing"));
    }

    CrdMark *mark = crd_add_quantity_mark(chart, NULL, CRD_QUANTITY_PERMUTATIONS, choice);
    mark->panel = CRD_SLOTS_PRODUCT;
    mark->label = _("in order");
    mark->chosen = choice.ordered;
    mark = crd_add_quantity_mark(chart, NULL, CRD_QUANTITY_ORDERS, choice);
    mark->panel = CRD_SLOTS_FOLD;

    /* TRANSLATORS: under the number of orders that one combination has. */
    mark->label =
        ngettext("order of each", "orders fold into one", crd_plural(mark->share.part.value));
    mark = crd_add_quantity_mark(chart, NULL, CRD_QUANTITY_COMBINATIONS, choice);
    mark->panel = CRD_SLOTS_QUOTIENT;
    mark->label = _("in any order");
    mark->chosen = !choice.ordered;
    return chart;
}

CrdTable *crd_orders_table(CrdChoice choice)
{
    CrdTable *table = crd_quantity_table_new();
    for (int quantity = 0; quantity < CRD_N_QUANTITIES; quantity++)
        crd_table_add_quantity(table, quantity, choice);
    return table;
}

CrdChart *crd_orders_chart_new(const CrdReport *report)
{
    const CrdChoice choice = *crd_counting_options(&report->view);
    CrdChart *chart =
        crd_chart_new(CRD_CHART_ORDERS, CRD_CHART_KIND_TILES, _("With order and without"));
    chart->by = "quantity";
    crd_chart_add_title(chart, chart->column_titles, _("Order matters"));
    crd_chart_add_title(chart, chart->column_titles, _("Order is ignored"));
    chart->n_rows = 2;
    for (int quantity = 0; quantity < CRD_N_QUANTITIES; quantity++) {
        CrdMark *mark = crd_add_quantity_mark(chart, NULL, quantity, choice);
        mark->column = quantity / chart->n_rows;
        mark->row = quantity % chart->n_rows;
        mark->chosen = quantity == (int)crd_choice_answer(choice);
        if (mark->after.format && crd_report_shows_alone(report, chart->id)) {
            g_autofree char *digits = crd_write_count(mark->share.part, GROUPS_PER_LINE);
            mark->extra.text = crd_chart_keep(chart, digits);
        }
    }
    return chart;
}

static CrdTable *tabulate_triangle(const CrdReport *report, const CrdChart *chart)
{
    CrdTable *table = crd_quantity_table_new();
    CRD_FOR_EACH_MARK (mark, chart) {
        if (mark->panel == CRD_TRIANGLE_CELL || mark->row >= chart->n_rows)
            crd_table_add_quantity(table, CRD_QUANTITY_COMBINATIONS,
                                   (CrdChoice){.n = mark->row, .k = mark->column});
    }
    return table;
}

static void add_binomial(CrdChart *chart, CrdTrianglePart part, CrdChoice place, CrdChoice chosen)
{
    if (place.k < 0 || place.k > place.n)
        return;
    g_autofree char *key =
        g_strdup_printf("%s%d,%d", part == CRD_TRIANGLE_RULE ? "rule:" : "", place.n, place.k);
    CrdMark *mark = crd_add_quantity_mark(chart, key, CRD_QUANTITY_COMBINATIONS, place);
    const bool above = place.n == chosen.n - 1 && (place.k == chosen.k || place.k == chosen.k - 1);
    mark->subject = (CrdSubject){CRD_SUBJECT_CHOICE, .choice = {place.n, place.k}};
    mark->panel = part;
    mark->row = place.n;
    mark->column = place.k;
    mark->chosen = place.n == chosen.n && place.k == chosen.k;
    mark->tone = above ? CRD_TONE_MORE : CRD_TONE_NEUTRAL;
    if (place.n == chosen.n)
        mark->tone = CRD_TONE_ACCENT;
}

CrdChart *crd_triangle_chart_new(const CrdReport *report)
{
    const CrdChoice choice = *crd_counting_options(&report->view);
    CrdChart *chart =
        crd_chart_new(CRD_CHART_TRIANGLE, CRD_CHART_KIND_TRIANGLE, _("Pascal’s triangle"));
    chart->tabulate = tabulate_triangle;
    chart->note = _("each number is the sum of the two above it");
    chart->n_rows = crd_report_shows_alone(report, chart->id) ? TRIANGLE_ROWS_ALONE : TRIANGLE_ROWS;
    for (int n = 0; n < chart->n_rows; n++) {
        crd_chart_add_title(chart, chart->row_titles, crd_format_number(n).text);
        for (int k = 0; k <= n; k++)
            add_binomial(chart, CRD_TRIANGLE_CELL, (CrdChoice){.n = n, .k = k}, choice);
    }
    for (int k = choice.k - 1; k <= choice.k; k++)
        add_binomial(chart, CRD_TRIANGLE_RULE, (CrdChoice){.n = choice.n - 1, .k = k}, choice);
    add_binomial(chart, CRD_TRIANGLE_RULE, choice, choice);
    return chart;
}
