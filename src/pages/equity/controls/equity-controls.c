#include "app/model/edits.h"
#include "app/page/page-controls.h"
#include "notation/filter-edit.h"
#include "pages/equity/controls/view-bar.h"
#include "pages/equity/equity-charts.h"

static bool has_working(GMenu *menu, const CrdMarkId *mark, const CrdSubject *subject)
{
    return *mark->key && (g_str_equal(mark->chart.text, CRD_CHART_NEXT_CARD) ||
                          g_str_equal(mark->chart.text, CRD_CHART_SEATS) ||
                          g_str_equal(mark->chart.text, CRD_CHART_SHOWDOWN));
}

/* To the first slot that is not in play, in place of any card that is set aside there. */
static void deal_card(CrdModel *model, CrdCard card, GError **error)
{
    g_auto(CrdScenario) draft = crd_model_draft(model);
    const CrdScenario in_play = crd_scenario_in_play(&draft);
    const int slot = MIN(crd_lowest_bit(~(unsigned)draft.board.filled), (int)draft.street);
    if (slot < CRD_BOARD_CARDS && crd_cards_have(crd_scenario_unseen(&in_play), card)) {
        crd_scenario_deal_to_slot(&draft, slot, card);
        crd_model_edit(model, &draft, NULL, error);
    }
}

/* The page then shows the hands on that flop. A flop that is no longer in the table is passed over.
 */
static void deal_flop(CrdModel *model, CrdCardSet flop)
{
    g_auto(CrdScenario) draft = crd_model_draft(model);
    if (flop & ~(crd_scenario_unseen(&draft) | draft.board.cards))
        return;
    const CrdScenario in_play = crd_scenario_in_play(&draft);
    if (crd_count_bits(in_play.board.cards) < CRD_FLOP) {
        CrdCard cards[CRD_N_CARDS];
        const int n_cards = crd_cards_list(flop, cards);
        crd_scenario_set_cards(&draft, CRD_ROLE_BOARD, 0);
        for (int slot = 0; slot < n_cards; slot++)
            crd_scenario_set_board_slot(&draft, slot, cards[slot]);
    }
    CrdView view = *crd_model_get_view(model);
    crd_equity_edit(&view)->view = CRD_EQUITY_BY_HAND;
    crd_equity_edit(&view)->n_dealt++;
    view.layout = (CrdLayout){.working = view.layout.working};
    crd_model_edit_with_view(model, &draft, &view);
}

static bool press(CrdModel *model, const CrdMarkId *mark, GError **error)
{
    const CrdSubject subject = crd_view_subject(model, mark);
    if (subject.kind == CRD_SUBJECT_CARD && g_str_equal(mark->chart.text, CRD_CHART_NEXT_CARD)) {
        deal_card(model, subject.card, error);
    } else if (subject.kind == CRD_SUBJECT_CARDS &&
               g_str_equal(mark->chart.text, CRD_CHART_FLOPS)) {
        deal_flop(model, subject.cards);
    } else if (subject.kind == CRD_SUBJECT_BOARDS) {
        g_autofree char *text = crd_filter_text_toggling(
            crd_model_get_scenario(model), subject.boards.dimension, subject.boards.value);
        crd_edit_filter(model, text, NULL, error);
    } else {
        return false;
    }
    return true;
}

const CrdPageControls crd_equity_controls = {
    .add = crd_equity_view_bar_add,
    .counts_whole_deals = true,
    .add_mark_items = has_working,
    .press = press,
};
