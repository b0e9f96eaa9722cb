#include "pages/hits/blockers.h"

#include "report/card-list.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

static CrdTable *tabulate(const CrdReport *report, const CrdChart *chart)
{
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "card");
    crd_table_add_bar_column(table, "removes", CRD_COLUMN_COUNT);
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share");
    CRD_FOR_EACH_MARK (mark, chart) {
        if (crd_cards_have(crd_scenario_open_to(&report->scenario, CRD_YOU), mark->subject.card) ||
            mark->pinned.share.whole.value > 0) {
            crd_table_add_text(table, mark->key);
            crd_table_add_count(table, mark->share.part);
            crd_table_add_share(table, mark->share);
        }
    }
    return table;
}

CrdScenario crd_blockers_scenario(const CrdScenario *scenario)
{
    CrdScenario known = *scenario;
    known.street = crd_count_bits(scenario->board.cards);
    known.filter = NULL;
    known.players[CRD_YOU].cards = 0;
    return known;
}

CrdChart *crd_blockers_chart_new(CrdReport *report, CrdNamedHits hits)
{
    static const char *const titles[] = {N_("Blockers on the flop"), N_("Blockers on the turn"),
                                         N_("Blockers on the river")};
    const CrdScenario *scenario = &report->scenario;
    const CrdScenario known = crd_blockers_scenario(scenario);
    hits.set.counts = crd_hits_counts(report)->unblocked;
    double combos[CRD_N_COMBOS];
    crd_hits_sum_by_combo(hits.set.counts, hits.set.bars, combos);
    double removed[CRD_N_CARDS] = {0};
    double total = 0;
    double most = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const CrdHand hand = crd_combo_hand(combo);
        removed[hand.first] += combos[combo];
        removed[hand.second] += combos[combo];
        total += combos[combo];
        most = MAX(most, MAX(removed[hand.first], removed[hand.second]));
    }

    CrdChart *chart =
        crd_card_map_new(CRD_CHART_BLOCKERS, _(titles[known.street - CRD_FLOP]), scenario->deck);
    chart->caption = crd_hits_caption(report, &known, hits);
    if (report->selection)
        chart->caption.question =
            crd_chart_print(chart, "%s · %s", chart->caption.question, report->selection);
    if (scenario->players[CRD_YOU].cards)
        chart->remark = _("Counted with your cards, which are outlined, back in the deck.");
    if (crd_hits_counts(report)->whole_now)
        chart->remark = scenario->players[CRD_YOU].cards
                            ? _("Counted without the other ranges, and with your cards, which are "
                                "outlined, back in the deck.")
                            : _("Counted without the other ranges.");
    chart->tabulate = tabulate;
    chart->note =
        crd_chart_print(chart,
                        ngettext("what each card removes of %s combo: %s",
                                 "what each card removes of %s combos: %s", crd_plural(total)),
                        crd_format_number(total).text, hits.name);
    chart->measure = CRD_MEASURE_COUNT;
    chart->measured = N_("Figures are the combos that holding the card removes.");
    const CrdTone tone = crd_seat_tone(report->view.question.player);
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, tone, _("combos removed by holding the card"));
    for (CrdCardSet rest = crd_deck_cards(scenario->deck); rest;) {
        const CrdCard card = crd_cards_pop(&rest);
        CrdMark *mark = crd_card_map_add(chart, card);
        if (!crd_cards_have(crd_scenario_open_to(scenario, CRD_YOU), card)) {
            crd_mark_add_detail(mark, NULL, crd_text_datum(_("Not in the deck")));
            continue;
        }
        mark->share = crd_share(removed[card], total);
        mark->tone = tone;
        mark->heat = most > 0 ? removed[card] / most : 0;
        mark->selected = crd_cards_have(scenario->players[CRD_YOU].cards, card);
        mark->figure = crd_datum(crd_format_part, mark->share);
        crd_mark_add_detail(mark, NULL,
                            crd_datum_in(_("Removes %s"), crd_format_three_ways, mark->share));
    }
    return chart;
}
