#include "report/card-map.h"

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
