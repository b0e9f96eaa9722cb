#include "app/model/edits.h"
#include "app/page/page-controls.h"
#include "pages/equity/equity-charts.h"

#include <glib/gi18n.h>

static void show_if_left_out(CrdModel *model, GtkWidget *button)
{
    const CrdReport *report = crd_model_get_report(model);
    const char *chart =
        g_variant_get_string(gtk_actionable_get_action_target_value(GTK_ACTIONABLE(button)), NULL);
    gtk_widget_set_visible(button, report->view.question.page == CRD_PAGE_EQUITY &&
                                       !crd_report_solo(report) &&
                                       crd_equity_gives_way(report, chart));
}

/* A button for each chart that the page may have no room for. */
static void add(const CrdControlPlaces *places)
{
    const char *const charts[][2] = {{CRD_CHART_CURVES, _("Curves")},
                                     {CRD_CHART_SHOWDOWN, _("Wins and Ties")}};
    for (size_t i = 0; i < G_N_ELEMENTS(charts); i++) {
        GtkWidget *button = g_object_new(
            GTK_TYPE_BUTTON, "label", charts[i][1], "has-frame", FALSE, "visible", FALSE,
            "tooltip-text", _("Fill the Window with This Chart"), "action-target",
            g_variant_new_string(charts[i][0]), "action-name", "win.solo", NULL);
        gtk_widget_add_css_class(button, "link-like");
        gtk_widget_set_parent(button, places->filter_row);
        g_signal_connect_object(places->model, "report", G_CALLBACK(show_if_left_out), button, 0);
    }
}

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
    .add = add,
    .counts_whole_deals = true,
    .add_mark_items = has_working,
    .press = press,
};
