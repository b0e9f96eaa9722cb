#include "report/card-list.h"

#include "notation/card-text.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

enum { COMBOS_IN_PAGE = 78 };

static CrdTable *tabulate(const CrdReport *report, const CrdChart *chart)
{
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, chart->by);
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "live");
    CRD_FOR_EACH_MARK (mark, chart) {
        crd_table_add_text(table, mark->key);
        crd_table_add_count(table, crd_count(!mark->struck));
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
            crd_chart_print(chart, _("%s to %s of %s"), crd_format_number(first + 1).text,
                            crd_format_number(MIN(first + listing->page_size, listing->total)).text,
                            crd_format_number(listing->total).text);
    crd_report_add_chart(report, chart, (CrdPlace){.width = 1});
    return chart;
}

void crd_list_add_cards(CrdChart *chart, CrdStagedCards cards, bool live)
{
    g_autofree char *key = crd_write_staged_cards(&cards);
    CrdMark *mark = crd_chart_add_mark(chart, key);
    mark->subject = crd_cards_subject(cards);
    mark->struck = !live;
    if (!live)
        crd_mark_add_detail(mark, NULL, crd_text_datum(_("Blocked by a known card")));
}

void crd_list_combos(CrdReport *report, const CrdCombo *combos, int total, const char *title)
{
    report->listing = (CrdListing){_("Show Combos"), .total = total, .page_size = COMBOS_IN_PAGE};
    if (!crd_report_lists_cards(report))
        return;

    CrdChart *chart = crd_report_add_list(report, title, "combo");
    const int first = report->listing.first;
    for (int i = first; i < MIN(total, first + COMBOS_IN_PAGE); i++)
        crd_list_add_cards(chart, (CrdStagedCards){{crd_combo_cards(combos[i])}},
                           report->hands->by_combo[combos[i]].live > 0);
    if (report->hands->total.live < report->hands->total.combos)
        crd_chart_add_words(chart, _("A faded, struck combo is blocked by a known card."));
}

void crd_list_holding(CrdReport *report, const CrdHolding *holding)
{
    const CrdFigure title = holding
                                ? crd_figure(_("The combos: %s"), crd_holding_label(holding).text)
                                : crd_figure("%s", _("The combos"));
    CrdCombo combos[CRD_N_COMBOS];
    crd_list_combos(report, combos, crd_holding_combos(holding, report->scenario.deck, combos),
                    title.text);
}

CrdChart *crd_card_map_new(const char *id, const char *title, CrdDeck deck)
{
    CrdChart *chart = crd_chart_new(id, CRD_CHART_KIND_HEAT, title);
    chart->n_rows = CRD_N_SUITS;
    chart->n_columns = crd_count_bits(crd_deck_ranks(deck));
    return chart;
}

CrdMark *crd_card_map_add(CrdChart *chart, CrdCard card)
{
    CrdMark *mark = crd_chart_add_mark(chart, crd_card_name(card).text);
    mark->label = crd_chart_keep(chart, crd_card_symbol(card).text);
    mark->subject = (CrdSubject){CRD_SUBJECT_CARD, .card = card};
    mark->row = crd_card_suit(card);
    mark->column = CRD_ACE - (int)crd_card_rank(card);
    return mark;
}
