#include "report/card-list.h"

#include "notation/card-text.h"
#include "report/hands-table.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

enum { COMBOS_IN_PAGE = 78 };

static CrdTable *tabulate(const CrdReport *report, const CrdChart *chart)
{
    CrdTable *table = crd_table_new();
    crd_table_add_column(table, chart->by, CRD_COLUMN_KEY);
    crd_table_add_column(table, "live", CRD_COLUMN_COUNT);
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        crd_table_add_text(table, crd_chart_mark(chart, i)->key);
        crd_table_add_count(table, crd_chart_mark(chart, i)->value);
    }
    return table;
}

CrdChart *crd_report_add_list(CrdReport *report, const char *title, const char *by)
{
    CrdListing *listing = &report->listing;
    const int first = CLAMP(report->view.layout.first_listed, 0, MAX(0, listing->total - 1)) /
                      listing->page_size * listing->page_size;
    listing->first = first;

    CrdChart *chart = crd_chart_new(CRD_CHART_CARDS, CRD_CHART_KIND_CARDS, title);
    chart->by = by;
    chart->tabulate = tabulate;
    chart->empty = _("There are none.");
    if (listing->total > listing->page_size)
        chart->note =
            crd_chart_print(chart, _("%s to %s of %s"), crd_format_count(first + 1).text,
                            crd_format_count(MIN(first + listing->page_size, listing->total)).text,
                            crd_format_count(listing->total).text);
    crd_report_add_chart(report, chart, (CrdPlace){.width = 1});
    return chart;
}

void crd_list_add_cards(CrdChart *chart, CrdCardSet cards, bool live)
{
    g_autofree char *key = crd_write_cards(cards);
    g_autofree char *symbols = crd_write_card_symbols(cards);
    CrdMark *mark = crd_chart_add_mark(chart, key);
    mark->cards = cards;
    mark->value = live;
    mark->description =
        crd_chart_print(chart, live ? "%s" : _("%s\nBlocked by a known card"), symbols);
}

void crd_list_combos(CrdReport *report, const CrdCombo *combos, int total, const char *title)
{
    report->listing = (CrdListing){_("Show Combos"), .total = total, .page_size = COMBOS_IN_PAGE};
    if (!crd_report_lists_cards(report))
        return;

    CrdChart *chart = crd_report_add_list(report, title, "combo");
    const int first = report->listing.first;
    for (int i = first; i < MIN(total, first + COMBOS_IN_PAGE); i++)
        crd_list_add_cards(chart, crd_combo_cards(combos[i]),
                           report->hands->by_combo[combos[i]].live > 0);
    if (report->hands->total.live < report->hands->total.combos)
        crd_chart_add_legend(chart, CRD_SWATCH_NONE, CRD_TONE_NEUTRAL,
                             _("A faded, struck combo is blocked by a known card."));
}

bool crd_list_selected_combos(CrdReport *report)
{
    CrdHolding holding;
    if (!crd_mark_holding(&report->view.layout.selected, &holding))
        return false;
    g_autofree char *title = g_strdup_printf(_("The combos: %s"), crd_holding_label(&holding).text);
    CrdCombo combos[CRD_N_COMBOS];
    crd_list_combos(report, combos, crd_holding_combos(&holding, report->scenario.deck, combos),
                    title);
    return true;
}

void crd_list_all_combos(CrdReport *report)
{
    CrdCombo combos[CRD_N_COMBOS];
    crd_list_combos(report, combos, crd_holding_combos(NULL, report->scenario.deck, combos),
                    _("The combos"));
}
