#include "app/model/edits.h"
#include "app/page/page-controls.h"
#include "pages/equity/equity-charts.h"

static bool has_working(GMenu *menu, const CrdMarkId *mark, const CrdSubject *subject)
{
    return *mark->key && (g_str_equal(mark->chart.text, CRD_CHART_NEXT_CARD) ||
                          g_str_equal(mark->chart.text, CRD_CHART_SEATS) ||
                          g_str_equal(mark->chart.text, CRD_CHART_SHOWDOWN));
}

/* A card of the map is dealt to the first slot that is not in play, in place of any card that is
 * set aside there. */
static bool press(CrdModel *model, const CrdMarkId *mark, GError **error)
{
    const CrdSubject subject = crd_view_subject(model, mark);
    if (subject.kind != CRD_SUBJECT_CARD || !g_str_equal(mark->chart.text, CRD_CHART_NEXT_CARD))
        return false;
    g_auto(CrdScenario) draft = crd_model_draft(model);
    const CrdScenario in_play = crd_scenario_in_play(&draft);
    const int slot = MIN(crd_lowest_bit(~(unsigned)draft.board.filled), (int)draft.street);
    if (slot < CRD_BOARD_CARDS && crd_cards_have(crd_scenario_unseen(&in_play), subject.card)) {
        crd_scenario_deal_to_slot(&draft, slot, subject.card);
        crd_model_edit(model, &draft, NULL, error);
    }
    return true;
}

const CrdPageControls crd_equity_controls = {
    .counts_whole_deals = true,
    .add_mark_items = has_working,
    .press = press,
};
